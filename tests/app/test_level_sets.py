"""One list at three levels on Print."""

from dataclasses import replace

import pytest

from tests.app.tab import Tab
from tests.app.test_print import ROCKS, class_set, grids, link
from tests.helpers import puzzle_of
from wordsearch.app.pages.print.page import PAGE
from wordsearch.core.recipe import level_of


def at_three_levels(puzzle=ROCKS):
    tab = class_set(link(puzzle), 2)
    tab.fill("Three levels", True)
    return tab


def puzzles(tab):
    return tab.state.batch.puzzles


def test_the_same_words_come_at_three_levels_and_outlive_a_change_to_the_maker(change_maker):
    tab = at_three_levels()
    assert [level_of(one.recipe) for one in puzzles(tab)] == ["easy", "medium", "hard"]
    assert {(one.words, one.title) for one in puzzles(tab)} == {(ROCKS.words, "Rocks")}
    asked = change_maker()
    assert puzzles(Tab(PAGE, "#/print", tab.device, tab.puzzle_id)) == puzzles(tab)
    assert asked == []


def test_more_copies_add_to_each_level_and_fewer_drop_none(change_maker):
    tab = at_three_levels()
    first = grids(tab)
    tab = tab.reloaded()
    tab.fill("Grids at each level", "3")
    nine = grids(tab)
    assert (nine[::3], len(set(nine))) == (first, 9)
    asked = change_maker()
    tab.fill("Grids at each level", "1")
    tab.fill("Grids at each level", "3")
    assert (grids(tab), asked) == (nine, [])


def test_the_plain_copies_are_kept_beside_the_levels(change_maker):
    tab = class_set(link(ROCKS), 3)
    plain = grids(tab)
    change_maker()
    tab.fill("Three levels", True)
    tab.fill("Class set", True)
    assert grids(tab.reloaded()) == plain


def test_a_level_gets_a_larger_grid_if_its_directions_need_one():
    tight = puzzle_of("ABC/DEF/GHJ", "abc def ghj aej ceg")
    easy, _, _ = puzzles(at_three_levels(tight))
    assert easy.words == tight.words and easy.grid.rows > tight.grid.rows


def test_every_level_is_locked_if_the_puzzle_is():
    tab = at_three_levels(replace(ROCKS, solvable=False, hints=False))
    assert [(one.solvable, one.hints) for one in puzzles(tab)] == [(False, False)] * 3


@pytest.mark.parametrize("copies", ["0", "101", ""])
def test_a_wrong_number_of_copies_is_refused(copies):
    tab = at_three_levels()
    tab.fill("Grids at each level", copies)
    assert "from 1 to 100 copies" in tab.text("#error")
