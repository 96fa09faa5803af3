"""An every-cell puzzle stays one in every format, and an edited one no longer says so."""

import json
from dataclasses import replace

import pytest

from tests.formats.saving import WRITERS, read, reopened
from tests.helpers import EVERY_CELL, puzzle_of
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import recipe_of
from wordsearch.engine.answer_key import answer_key, with_every_answer
from wordsearch.formats.stored import read_stored_puzzle, write_puzzle
from wordsearch.reader.exact.saved_sets import split_saved


def kind_on_key(puzzle):
    shown = finish(answer_key(puzzle)).puzzle
    return shown.every_cell, shown.spanning


@pytest.mark.parametrize("spanning", [False, True])
def test_the_kind_of_a_puzzle_and_of_its_recipe_reopens(spanning):
    puzzle = finish(with_every_answer(replace(EVERY_CELL, spanning=spanning)))
    puzzle = replace(puzzle, recipe=recipe_of(puzzle))
    for form in ("text", "csv", "json", "make", "print"):
        assert reopened(puzzle, form) == puzzle, form
    for form in ("play", "solve"):
        assert kind_on_key(reopened(puzzle, form)) == (True, spanning)
    assert read_stored_puzzle(json.loads(json.dumps(write_puzzle(puzzle)))) == puzzle


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("order", [(0, 1, 2, 3), (0, 2, 1, 3)])
def test_double_letters_keep_the_order_in_which_they_were_hidden(form, order):
    puzzle = puzzle_of("BO/OK", "book", "boggle", every_cell=True, answers=(order,))
    assert finish(answer_key(reopened(puzzle, form))).places == ((order,),)


def test_a_classic_puzzle_says_nothing_of_its_kind():
    classic = replace(EVERY_CELL, every_cell=False, spanning=False)
    written = WRITERS["text"](classic) + WRITERS["json"](classic) + str(write_puzzle(classic))
    assert not any(word in written for word in ("Kind", "every_cell", "spanning"))


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("Kind:", "Kind:", (True, True)),
        ("plum\n", "", (False, False)),
        ("plum\n", "plum\nchard\n", (False, False)),
        ("plum\n", "plus\n", (False, False)),
        ("Rule: boggle", "Rule: eight", (False, False)),
        ("\n\nO", "\nMessage: Hi\n\nO", (False, False)),
        ("orchard\nplum\n", "plum\norchard\n", (True, False)),
        ("every_cell ", "", (False, False)),
    ],
)
def test_the_key_of_an_edited_file_claims_only_what_is_still_true(old, new, kind):
    text = WRITERS["text"](EVERY_CELL)
    assert old in text
    edited = read(text.replace(old, new))
    assert kind_on_key(edited) == kind
    assert reopened(edited, "play").every_cell is kind[0]


def test_a_message_may_take_the_cells_that_the_words_leave():
    puzzle = replace(EVERY_CELL, words=EVERY_CELL.words[:-1], message="Pear!")
    assert kind_on_key(puzzle) == (True, True)


def test_texts_of_every_cell_puzzles_are_told_apart():
    assert len(split_saved(WRITERS["text"](EVERY_CELL) * 2)) == 2
