"""The brute-force checker finds nothing wrong with made puzzles, and would if there were."""

import sys
from dataclasses import replace

import pytest

from tests.checker import broken_guarantees, survey
from tests.every_cell_recipes import random_every_cell_recipe
from wordsearch.core.grid import Grid
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe
from wordsearch.core.rules import Rule

MOST = 200 if sys.platform == "emscripten" else 1000  # Pyodide is much slower


@pytest.mark.parametrize(
    ("count", "first_seed"), [(100, 1), pytest.param(MOST - 100, 121, marks=pytest.mark.exhaustive)]
)
def test_seeded_puzzles_keep_every_guarantee(count, first_seed):
    tally = survey(count, random_every_cell_recipe, first_seed)
    assert (tally["sound"], tally["broken"]) == (count, 0)
    # Some requests are impossible: three-letter words, say, for a board of 44 cells.
    assert tally["refused"] <= 0.06 * count


def faults_of(rows, answers, **settings):
    """Check a board whose words are whatever the answers spell."""
    grid = Grid.from_rows([[cell.strip() for cell in row] for row in rows.split("/")])
    words = tuple(grid.text(path).lower() for path in answers)
    recipe = replace(Recipe(words, rule=Rule.BOGGLE, every_cell=True), **settings)
    return list(broken_guarantees(recipe, Puzzle(grid, words, recipe.rule, answers=answers)))


SQUARES = (0, 1, 5, 4), (2, 3, 7, 6)
ROWS = (0, 1, 2, 3), (4, 5, 6, 7)


def test_the_checker_passes_a_sound_puzzle():
    assert faults_of("FRNE/GOTW", SQUARES, spanning=True, size=(2, 4)) == []


@pytest.mark.parametrize(
    ("rows", "answers", "settings", "fault"),
    [
        ("FRNE/GOTW", SQUARES[:1], {}, "the leftovers are netw"),
        ("FRNE/GOTW", SQUARES[:1], {"message": "newt"}, "the leftovers are netw"),
        ("FRNE/GOTW", (SQUARES[0], (5, 2, 3, 7, 6)), {}, "words share a cell"),
        ("FRNE/GOTW", ((0, 5, 1, 4), SQUARES[1]), {}, "two steps cross"),
        ("FRNE/GOTW", ((0, 4, 1, 6), (5, 2, 3, 7)), {}, "two steps cross"),
        ("FRNE/GOGW", SQUARES, {}, "frog has 2 sets of cells"),
        ("FRNE/GOGW", SQUARES[:1], {"message": "ne gw"}, "frog has 2 sets of cells"),
        ("FRNE/GOTW", ((0, 1, 4, 5), SQUARES[1]), {"rule": Rule.SNAKE}, "frgo is not where"),
        ("FROG/NEWT", ROWS, {}, "frog is straight"),
        ("FRN/GOE/STW", ((0, 1, 4, 3), (2, 5, 8, 7, 6)), {"spanning": True}, "not span"),
        ("SHIT/ABCD", SQUARES, {}, "shit appears"),
        ("FRNE/GOTW", SQUARES, {"words": ("frog", "newt", "toad")}, "a word was dropped"),
        ("FRNE/GOTW", SQUARES, {"words": ("frog", "toad")}, "a word was invented"),
        ("FRNE/GOTW", SQUARES, {"words": ("newt", "frog"), "spanning": True}, "spanning word was"),
        ("FRNE/GOTW", SQUARES, {"size": (4, 2)}, "the size is another"),
        ("FRNE/GOTW", SQUARES, {"painted": (True,) * 7 + (False,)}, "the shape is another"),
        ("FRNE/GOTW", SQUARES, {"lower_case": True}, "the case is another"),
    ],
)
def test_the_checker_catches_each_broken_guarantee(rows, answers, settings, fault):
    assert any(fault in found for found in faults_of(rows, answers, **settings))


def test_the_checker_lets_a_word_run_straight_only_where_it_must():
    assert faults_of("FROG", ROWS[:1]) == []
    across = ROWS[0], (4, 5, 9, 8), (6, 7, 11, 10), (12, 13, 14, 15)
    faults = faults_of("FROG/ABCD/EHIJ/KLMN", across, rule=Rule.SNAKE, spanning=True)
    assert faults == ["klmn is straight"]


def test_many_of_the_seeded_puzzles_are_a_whole_list_on_an_automatic_rectangle():
    recipes = map(random_every_cell_recipe, range(1, 201))
    assert sum(one.size == "auto" and not (one.shape or one.pick) for one in recipes) >= 35
