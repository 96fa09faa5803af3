"""An every-cell puzzle on the Play page."""

from dataclasses import replace
from itertools import pairwise

import pytest

from tests.app.playing import PETS, PlayTab, link_to
from tests.helpers import EVERY_CELL, WINDING, grid_of, puzzle_of
from wordsearch.core.jobs import finish
from wordsearch.engine.solver import solve
from wordsearch.play.game import Ruling, new_game
from wordsearch.render.chains import colours_apart
from wordsearch.render.game import kind_text


def game_of(puzzle):
    return new_game(finish(solve(puzzle)))


@pytest.mark.parametrize(
    ("puzzle", "rules"),
    [
        (PETS, ""),
        (replace(EVERY_CELL, spanning=False), "Every letter is used once."),
        (EVERY_CELL, "Every letter is used once. One word touches two opposite sides."),
        (replace(WINDING, spanning=False), "Words share no letters, and the rest spell a message."),
    ],
)
def test_a_game_says_the_rules_of_its_kind(puzzle, rules):
    assert PlayTab(link_to(puzzle)).text("#kind") == rules


@pytest.mark.parametrize("words", [EVERY_CELL.words[:-1], (*EVERY_CELL.words, "kiwi")])
def test_a_game_does_not_repeat_a_false_claim(words):
    assert kind_text(game_of(replace(EVERY_CELL, words=words))) == ""


@pytest.mark.parametrize("trace", [(0, 1, 2, 3), (0, 2, 1, 3), (3, 1, 2, 0)])
def test_any_order_that_spells_a_word_counts_and_the_answer_is_drawn(trace):
    puzzle = puzzle_of("BO/OK", "book", "boggle", every_cell=True, answers=((0, 2, 1, 3),))
    assert game_of(puzzle).marked(trace).found == {0: (0, 2, 1, 3)}


def test_a_word_does_not_count_on_cells_that_another_needs():
    answers = ((0, 1), (2, 3))
    game = game_of(puzzle_of("AT/TO", "at to", "snake", every_cell=True, answers=answers))
    assert game.judge((0, 2)).ruling is Ruling.HIDES_ELSEWHERE


def test_neighbours_get_different_colours():
    rows = [(2 * row, 2 * row + 1) for row in range(8)]
    # The first and the eighth word would have the same colour, and here they touch.
    paths = [rows[0], *rows[2:], rows[1]]
    colours = colours_apart(grid_of("/".join(["AB"] * 8)), paths)
    from_the_top = [colours[paths.index(row)] for row in rows]
    assert all(above != below for above, below in pairwise(from_the_top))
