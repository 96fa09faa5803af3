"""A book's grids on Print: their levels, their fit to the page, and what keeps them as they are."""

import json
from functools import partial
from pathlib import Path

import pytest

from tests.app.tab import Device, Tab
from tests.app.test_make_reading import tap
from tests.app.test_print import BOOK, book, grids, kept
from tests.checker import LISTS
from wordsearch.app.pages.print.page import PAGE
from wordsearch.core.jobs import finish
from wordsearch.core.recipe import Recipe, level_of
from wordsearch.engine.make.books import make_book
from wordsearch.paper.fonts import installed_fonts
from wordsearch.paper.layout.books import largest_grid
from wordsearch.reader.book_recipes import book_recipes

STORED = json.loads((Path(__file__).parent / "fixtures/books_without_recipes.json").read_bytes())
KITCHEN = LISTS["kitchen25"]
# In large print, the first two outgrow a page of 6 × 9 inches and the last does not.
LONG = f"# Pots\n{', '.join(KITCHEN[:18])}\n# Pans\n{', '.join(KITCHEN[7:])}\n# Pets\ncat, dog, rat"


def large_print(tab, is_on=True):
    tab.fill("Large print" if is_on else "Newspaper", True)


def puzzles(tab):
    return tab.state.batch.puzzles


def levels(tab):
    return [level_of(puzzle.recipe) for puzzle in puzzles(tab)]


def room_for(tab):
    return partial(largest_grid, setup=tab.state.setup, fonts=installed_fonts())


def all_fit(tab):
    limits = [room_for(tab)(puzzle.recipe) for puzzle in puzzles(tab)]
    pairs = zip(grids(tab), limits, strict=True)
    return all(grid.rows <= rows and grid.cols <= cols for grid, (rows, cols) in pairs)


def made_at_once(tab):
    recipes = book_recipes(tab.state.book.lists, Recipe(()))
    return [one.grid for one in finish(make_book(recipes, "", room_for(tab))).puzzles]


def test_the_page_makes_the_same_book_as_the_library_in_whatever_order_it_is_set():
    tab = book(LONG)
    assert grids(tab) == made_at_once(tab)
    large_print(tab)
    assert grids(tab) == made_at_once(tab)

    other = Tab(PAGE)
    large_print(other)
    other.fill("Lists", LONG)
    assert grids(other) == grids(tab)
    other.fill("Trim size", "8.5x11")
    assert grids(other) == made_at_once(other) != grids(tab)


def test_large_print_remakes_only_what_does_not_fit_and_says_so():
    tab = book(LONG)
    before = grids(tab)
    large_print(tab)
    assert all_fit(tab)
    assert [old == new for old, new in zip(before, grids(tab), strict=True)] == [False, False, True]
    assert tab.text("#fitting").startswith("2 grids have changed")
    assert grids(tab.reloaded()) == grids(tab)


def test_switching_back_and_forth_brings_the_very_grids_back_after_a_reload(change_maker):
    tab = book(LONG)
    usual = grids(tab)
    large_print(tab)
    large = grids(tab)
    asked, tab = change_maker(), tab.reloaded()
    large_print(tab, False)
    assert grids(tab) == usual
    large_print(tab)
    assert (grids(tab), asked) == (large, [])


def test_undo_brings_the_grids_back_and_a_button_fits_them_again():
    tab = book(LONG)
    usual = grids(tab)
    large_print(tab)
    large = grids(tab)
    tab.click("Undo")
    tab.fill("Keys at the back", "2")
    tab = tab.reloaded()
    assert grids(tab) == usual
    assert tab.text("#fitting").startswith("2 grids were made for roomier pages")
    tab.click("#fit-grids")
    assert (grids(tab), tab.shows("#fit-grids")) == (large, False)


def test_a_type_size_and_its_grids_are_one_step_of_undo():
    tab = book(LONG)
    usual = grids(tab)
    tab.fill("Type size", "18")
    assert all_fit(tab) and grids(tab) != usual
    tab.click("Undo")
    assert (grids(tab), tab.value("Type size"), tab.shows("#fitting")) == (usual, "", False)


def test_a_book_that_was_handed_out_changes_only_when_asked_and_then_as_a_copy():
    tab = book(LONG)
    tab.click("#print")
    printed, book_id = grids(tab), tab.puzzle_id
    tab = tab.reloaded()
    large_print(tab)
    assert grids(tab) == printed
    assert "has been printed or saved" in tab.text("#fitting")
    tab.click("#fit-grids")
    assert all_fit(tab) and tab.puzzle_id != book_id
    assert grids(Tab(PAGE, "#/print", tab.device, book_id)) == printed


def test_a_setting_made_for_another_book_or_in_another_tab_changes_no_grid():
    tab = book(LONG)
    usual, book_id = grids(tab), tab.puzzle_id
    other = Tab(PAGE, "#/print", tab.device)
    other.click("Clear")
    large_print(other)
    other.wait(5)
    tab.hear("settings:print")
    for one in (tab, Tab(PAGE, "#/print", tab.device, book_id)):
        assert (grids(one), one.shows("#fit-grids")) == (usual, True)


def test_a_typed_size_is_obeyed_and_a_small_book_needs_no_step_of_undo():
    for side, lists in (("20", LONG), ("", BOOK)):
        tab = book(lists)
        tab.fill("Letters a side", side)
        before, steps = grids(tab), len(tab.state.history.past)
        large_print(tab)
        assert (grids(tab), len(tab.state.history.past)) == (before, steps)
        assert not tab.shows("#fitting")


def test_a_list_that_is_added_takes_the_size_of_the_others():
    tab = book(LONG)
    tab.fill("Lists", f"{LONG}\n# More\n{', '.join(KITCHEN[:14])}")
    assert grids(tab)[3].rows == grids(tab)[0].rows


def test_a_lists_own_settings_remake_only_its_grid_and_outlast_a_reload():
    tab = book()
    pets, _, trees = grids(tab)
    tab.fill("Lists", BOOK.replace("Birds", "Birds\nLevel: easy\nShape: heart\nMessage: Well done"))
    birds = puzzles(tab)[1]
    assert (grids(tab)[0], grids(tab)[2]) == (pets, trees)
    assert (birds.recipe.shape, birds.message) == ("heart", "Well done")
    made, tab = puzzles(tab), tab.reloaded()
    assert puzzles(tab) == made
    tab.fill("Level", "hard")
    assert (levels(tab), puzzles(tab)[1]) == (["hard", "easy", "hard"], birds)


def test_a_wrong_level_is_refused_and_the_line_can_be_read_as_a_word():
    tab = book()
    tab.fill("Lists", BOOK.replace("Birds", "Birds\nLevel: flat"))
    assert "“Birds” asks for the level “flat”. The levels are easy" in tab.text("#error")
    tab.click("#choices-summary")
    tab.fill("Find a line", "flat")
    tap(tab, "line-4-word")
    assert "Level" in puzzles(tab)[1].words[0]
    tap(tab, "line-4-setting")
    assert "asks for the level" in tab.text("#error")


def test_a_rising_level_remakes_only_the_lists_that_an_addition_moves_to_another_level():
    lists = [f"# List {n}\n{', '.join(KITCHEN[n : n + 3])}" for n in range(7)]
    tab = book("\n".join(lists[:6]))
    tab.fill("Level", "rising")
    before, tab = puzzles(tab), tab.reloaded()
    assert levels(tab) == ["easy", "easy", "medium", "medium", "hard", "hard"]
    tab.fill("Lists", "\n".join(lists))
    assert levels(tab) == ["easy"] * 3 + ["medium"] * 2 + ["hard"] * 2
    assert [n for n in range(6) if puzzles(tab)[n] != before[n]] == [2, 4]
    tab.fill("Lists", "\n".join(lists[:6]))
    assert puzzles(tab) == before


@pytest.mark.parametrize(
    ("name", "titles"),
    [
        ("numbered", ["Pets", "Pets again", "Kitchen"]),
        ("with a level line", ["Pets", "Birds"]),
        ("with a wrong level line", ["Pets", "Birds"]),
        ("with a list left out", ["Pets", "Birds"]),
    ],
)
def test_a_book_from_an_earlier_release_opens_with_its_grids_and_its_level(name, titles):
    tab = Tab(PAGE, "#/print", Device({"puzzle:old": STORED[name]}), "old")
    cells = [grid["cells"] for grid in json.loads(STORED[name])["draft"]["grids"]]
    assert ["".join(grid.cells) for grid in grids(tab)] == cells
    assert [puzzle.title for puzzle in puzzles(tab)] == titles
    assert set(levels(tab)) == {"easy"}
    assert tab.state.is_as_kept == (name != "numbered")


def test_an_earlier_releases_grids_come_back_after_large_print():
    tab = Tab(PAGE, "#/print", Device({"puzzle:old": STORED["numbered"]}), "old")
    before = grids(tab)
    large_print(tab)
    assert grids(tab)[:2] == before[:2] and grids(tab) != before
    large_print(tab, False)
    assert (grids(tab), list(kept(tab))) == (before, ["old"])


@pytest.mark.parametrize("others", ["7", "[7]", '[{"rows": 2}]'])
def test_damage_to_the_grids_that_were_set_aside_stops_nothing(others):
    tab = book(LONG)
    large_print(tab)
    key = f"puzzle:{tab.puzzle_id}"
    tab.device.stored[key] = tab.device.stored[key].replace('"others":', f'"others":{others},"x":')
    tab = tab.reloaded()
    large_print(tab, False)
    assert grids(tab) == made_at_once(tab)
