"""Puzzles, sets and solutions as Python values."""

import copy
import json
import pickle

import pytest

from wordsearch import make, solve

WORDS = ["otter", "heron", "badger"]


@pytest.mark.parametrize(
    "change",
    [
        lambda solved: solved.puzzle.grid[0].__setitem__(0, "#"),
        lambda solved: solved.puzzle.grid.reverse(),
        lambda solved: solved.puzzle.answers.clear(),
        lambda solved: solved.puzzle.answers["otter"].pop(),
        lambda solved: solved.paths.pop("otter"),
        lambda solved: solved.paths["otter"][0].sort(),
    ],
)
def test_grids_and_paths_refuse_to_change_even_after_pickling(change):
    solution = solve(make(WORDS, seed=1))
    with pytest.raises(TypeError, match="read-only"):
        change(solution)
    with pytest.raises(TypeError, match="read-only"):
        change(pickle.loads(pickle.dumps(solution)))


def test_the_other_lists_are_copies_and_no_attribute_can_be_set():
    solution = solve(make(WORDS, seed=1))
    solution.found.clear()
    solution.puzzle.words.clear()
    assert solution.found == solution.puzzle.words == WORDS
    with pytest.raises(AttributeError):
        solution.paths = {}


def test_a_grid_is_built_once_and_is_lists_that_can_be_copied():
    puzzle = make(WORDS, seed=1)
    assert puzzle.grid is puzzle.grid
    assert json.loads(json.dumps(puzzle.grid)) == puzzle.grid
    mine = copy.deepcopy(puzzle.grid)
    mine[0][0] = "#"
    assert mine != puzzle.grid
