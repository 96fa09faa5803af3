"""A hidden message is given where the grid holds it, and nowhere else."""

import json
from dataclasses import replace

import pytest

from tests.helpers import puzzle_of
from wordsearch import BookList, WordSearchWarning, book, make, read, solve
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Rule
from wordsearch.engine import solver
from wordsearch.engine.make.editing.adoption import adopt
from wordsearch.engine.make.sets import recipe_for_copies
from wordsearch.formats.link import read_link
from wordsearch.play.game import new_game
from wordsearch.play.playable import playable
from wordsearch.render.game import greeting

LOST = "The unused letters do not spell this puzzle’s message, so it is left out."


def file_of(rows, message="Well!"):
    grid = "\n".join(" ".join(row) for row in rows.split("/"))
    return f"Rule: eight\nMessage: {message}\n\n{grid}\n\nWords:\ncats\n"


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        ("XWXE/CATS/XLXL", "One letter in every 2 spells the message: Well!"),
        ("XWXE/CATS/XLXL/XXXX", "One letter in every 2 spells the message: Well!"),
        ("WELL/CATS/XXXX", "The first of them spell the message: Well!"),
        ("WELL/CATS", "They spell the message: Well!"),
    ],
)
def test_the_report_gives_the_message(rows, line):
    solution = solve(file_of(rows))
    assert (solution.message, str(solution).splitlines()[-1]) == ("Well!", line)


@pytest.mark.parametrize("rows", ["XWXA/CATS/XLXL", "WXXE/CATS/XLXL", "WE_L/CATS"])
def test_a_message_that_an_edit_has_broken_is_left_out_and_said_to_be(rows):
    with pytest.warns(WordSearchWarning, match=LOST):
        solution = solve(file_of(rows))
    assert solution.message == solution.puzzle.message == ""
    assert "Well" not in str(solution)

    linked = read_link(solution.puzzle.link("https://example.org/")).puzzle
    game = new_game(finish(solver.solve(linked)))
    assert (greeting(game), game.message_with_cells()) == (LOST, [])
    adoption = finish(adopt(linked))
    assert (adoption.puzzle.message, adoption.has_lost_message) == ("", True)


def made_under_another_message():
    made = make(["otter", "heron"], message="Well done", allow_filler=True, seed=1)
    return read(json.dumps(json.loads(made.export("json").data) | {"message": "Go home"}))


def test_nor_is_it_printed_from_a_file_that_has_its_answers():
    with pytest.warns(WordSearchWarning, match=LOST):
        page = made_under_another_message().export("html").data.decode()
    assert "unused" not in page and "Go home" not in page


def test_nor_is_it_hidden_in_the_copies_of_a_class_set():
    first = playable(finish(solver.solve(made_under_another_message().model)))
    assert recipe_for_copies(first).message == ""


def test_a_board_whose_other_cells_spell_something_else_is_no_every_cell_puzzle():
    claimed = puzzle_of("CAT/HIS", "cats", rule=Rule.BOGGLE)
    kinds = [
        finish(solver.solve(replace(claimed, every_cell=True, message=message))).puzzle.every_cell
        for message in ("Hi", "Ho")
    ]
    assert kinds == [True, False]


def test_the_maker_names_a_word_that_could_spoil_the_message():
    words = ["rain", "rainbow", "cloud"]
    [note] = make(words, message="Stay dry", allow_filler=True, seed=1).notes
    assert note.text.startswith("“rain” can also be read inside another word.")
    assert not make(words, seed=1).notes


def test_the_instruction_leaves_a_small_book_its_large_print():
    words = "otter heron willow current pebble rapids estuary meander salmon bridge ferry delta"
    river = BookList(words.split(), message="Long, long ago")
    made = book([river], title="Rivers", style="large-print", seed=1)
    with pytest.warns(WordSearchWarning, match="at least 24 pages"):
        pages = made.export("html")
    assert (made[0].size, made.notes, pages.notes) == ((9, 9), (), ())
