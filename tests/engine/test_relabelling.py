from dataclasses import replace

import pytest

from tests.checker import broken_guarantees, made, offensive
from tests.helpers import EVERY_CELL
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Rule
from wordsearch.engine.make import editing

FRUIT = ("pineapple", "banana", "cherry", "mango", "lemon", "grape", "quince", "plum")


@pytest.fixture(scope="module")
def without_plum():
    return made(FRUIT, rule=Rule.BOGGLE, every_cell=True, spanning=True, size=(7, 6))


def changed(puzzle, **changes):
    return finish(editing.with_words(puzzle, replace(puzzle.recipe, **changes), offensive()))


@pytest.mark.parametrize(
    "words", [FRUIT[:-1], ("Pine-apple", *FRUIT[1:]), (FRUIT[0], *reversed(FRUIT[1:]))]
)
def test_the_same_letters_keep_the_grid(without_plum, words):
    puzzle = changed(without_plum, words=words, clues=tuple(word.upper() for word in words))
    assert puzzle.grid == without_plum.grid
    assert not any(broken_guarantees(replace(puzzle.recipe, words=puzzle.words), puzzle))
    assert puzzle.words == tuple(word for word in words if word != "plum")
    assert puzzle.clues == tuple(word.upper() for word in puzzle.words)


@pytest.mark.parametrize(
    "changes",
    [
        {"words": (*FRUIT, "fig")},
        {"words": tuple(word.replace("lemon", "melon") for word in FRUIT)},
        {"words": tuple(word for word in FRUIT if word != "mango")},
        {"words": FRUIT[::-1]},
        {"message": "Yum"},
        {"pick": 7},
        {"spanning": False},
    ],
)
def test_anything_else_takes_a_new_grid(without_plum, changes):
    assert changed(without_plum, **changes) is None


def test_no_word_can_be_moved():
    puzzle = finish(editing.adopt(EVERY_CELL)).puzzle
    with pytest.raises(editing.EditRefused, match="no cell is spare"):
        finish(editing.move_word(puzzle, 2, puzzle.answers[2][::-1], offensive()))


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        (("orchard", "plum", "fig", "pear"), (True, True)),
        (("fig", "orchard", "plum", "pear"), (True, False)),
        (("orchard", "plum", "fig"), (False, False)),
        (("orchard", "plum", "fig", "pear", "kiwi"), (True, True)),
    ],
)
def test_an_adopted_puzzle_claims_only_what_is_true(words, kind):
    puzzle = finish(editing.adopt(replace(EVERY_CELL, words=words))).puzzle
    assert (puzzle.every_cell, puzzle.spanning) == kind
    assert (puzzle.recipe.every_cell, puzzle.recipe.spanning) == kind
