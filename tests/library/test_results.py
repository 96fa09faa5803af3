"""Puzzles, sets and solutions as Python values."""

import copy
import json
import pickle

import pytest

import wordsearch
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


def test_a_notebook_shows_the_title_and_the_words_or_clues_as_text():
    shown = make({"otter": "It <swims>", "heron": None}, title="R & <b>", seed=1)._repr_html_()
    assert all(part in shown for part in ("R &amp; &lt;b&gt;", "It &lt;swims&gt;", ">heron<"))
    assert "otter" not in shown and shown.count("<img") == 1


def test_a_notebook_shows_the_first_few_of_a_book():
    shown = wordsearch.book([WORDS] * 5, title="Rainy days", seed=1)._repr_html_()
    assert shown.count("<img") == 3 and "Rainy days" in shown and "2 more" in shown


def test_a_slice_of_a_book_is_a_book():
    book = wordsearch.book([WORDS] * 3, title="Rainy days", seed=1)
    assert (repr(book[1:]), list(book[1:])) == ("<Book 'Rainy days' puzzles=2>", [book[1], book[2]])
    assert book[:2].export("json").data.count(b"\n") == 2
    assert (len(book), list(book[3:])) == (3, [])
    with pytest.raises(wordsearch.InputError):
        book[3:].export("pdf")
