"""Class sets and books of every-cell puzzles on Print."""

from dataclasses import replace

import pytest

from tests.app.tab import Tab
from tests.app.test_print import class_set, grids, link
from tests.checker import made
from wordsearch.app.pages.print.page import PAGE
from wordsearch.core.rules import Rule

FRUIT = ("orchards", "cherry", "banana", "melon", "apricot", "damson", "quince", "plum")


def fruit(**settings):
    return made(FRUIT, rule=Rule.BOGGLE, every_cell=True, spanning=True, **settings)


@pytest.mark.parametrize("settings", [{}, {"shape": "heart"}, {"message": "Yum", "size": (7, 6)}])
@pytest.mark.parametrize("has_recipe", [True, False])
def test_a_class_set_is_of_the_puzzle_s_kind_and_is_kept(settings, has_recipe):
    first = fruit(**settings)
    tab = class_set(link(first if has_recipe else replace(first, recipe=None)), 4)
    copies = tab.state.batch.puzzles
    assert {(one.words, one.every_cell, one.spanning) for one in copies} == {
        (first.words, True, True)
    }
    assert len(set(grids(tab))) == 4
    assert tab.reloaded().state.batch.puzzles[1:] == copies[1:]
    assert "Three levels" not in tab.text("#kinds")


def test_copies_of_an_edited_puzzle_are_classic():
    tab = class_set(link(replace(fruit(), words=FRUIT[:3])), 3)
    assert [one.every_cell for one in tab.state.batch.puzzles] == [False] * 3


def test_a_book_can_be_of_every_cell_puzzles_and_keeps_their_grids(change_maker):
    tab = Tab(PAGE, "#/print")
    classic = grids(tab)
    tab.fill("Level", "spanning")
    book = tab.state.batch
    assert [one.spanning for one in book.puzzles] == [True] * len(classic)
    assert "words are left out" in book.notes[0]
    asked = change_maker()
    again = tab.reloaded()
    assert (grids(again), again.state.batch.notes, asked) == (grids(tab), book.notes, [])
    assert all(one.spanning for one in again.state.batch.puzzles)
