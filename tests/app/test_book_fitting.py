"""A book's grids on Print: their levels, their fit to the page, and what keeps them as they are."""

import json
from functools import partial
from pathlib import Path

import pytest

from tests.app.tab import Device, Tab
from tests.app.test_make_reading import tap
from tests.app.test_print import BOOK, book, grids, kept, pages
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


def test_switching_back_gives_the_same_book_after_a_reload():
    tab = book(LONG)
    usual = grids(tab)
    large_print(tab)
    large, tab = grids(tab), tab.reloaded()
    large_print(tab, False)
    assert grids(tab) == usual
    tab = tab.reloaded()
    large_print(tab)
    assert grids(tab) == large


def test_a_style_and_its_grids_are_one_step_of_undo(change_maker):
    tab = book(LONG)
    usual = grids(tab)
    large_print(tab)
    large, asked = grids(tab), change_maker()
    tab.click("Undo")
    assert (grids(tab), tab.value("Newspaper"), tab.shows("#fitting")) == (usual, True, False)
    tab.click("Redo")
    assert (grids(tab), tab.value("Large print"), asked) == (large, True, [])


def test_a_type_size_and_its_grids_are_one_step_of_undo():
    tab = book(LONG)
    usual = grids(tab)
    tab.fill("Type size", "18")
    assert all_fit(tab) and grids(tab) != usual
    tab.click("Undo")
    assert (grids(tab), tab.value("Type size"), tab.shows("#fitting")) == (usual, "", False)


def test_a_setting_starts_a_copy_of_a_book_that_was_handed_out():
    tab = book(LONG)
    tab.click("#print")
    printed, book_id = pages(tab), tab.puzzle_id
    tab = tab.reloaded()
    large_print(tab)
    assert all_fit(tab) and tab.puzzle_id != book_id
    assert pages(Tab(PAGE, "#/print", tab.device, book_id)) == printed


def test_a_setting_made_for_another_book_or_in_another_tab_changes_no_page():
    tab = book(LONG)
    usual, book_id = pages(tab), tab.puzzle_id
    other = Tab(PAGE, "#/print", tab.device)
    other.click("Clear")
    large_print(other)
    other.wait(5)
    tab.hear("settings:print")
    assert pages(tab) == pages(Tab(PAGE, "#/print", tab.device, book_id)) == usual


def test_a_typed_size_is_obeyed_and_a_small_book_keeps_its_grids():
    for side, lists in (("20", LONG), ("", BOOK)):
        tab = book(lists)
        tab.fill("Letters a side", side)
        before = grids(tab)
        large_print(tab)
        assert (grids(tab), tab.shows("#fitting")) == (before, False)


def opened_without_settings(lists, style, type_size=""):
    """Open a book of full-sized grids, as an earlier release kept it, in the user's style."""
    tab = book(lists)
    tab.wait(5)
    record = json.loads(tab.device.stored[f"puzzle:{tab.puzzle_id}"])
    del record["draft"]["settings"]
    record["draft"]["type_size"] = type_size
    settings = {"version": 1, "book_look": {"style": style}}
    device = Device({"puzzle:old": json.dumps(record), "settings:print": json.dumps(settings)})
    return Tab(PAGE, "#/print", device, "old"), grids(tab)


def test_a_book_without_settings_keeps_its_grids_until_they_are_fitted():
    tab, before = opened_without_settings(LONG, "large-print")
    assert (grids(tab), tab.value("Large print"), tab.shows("#fitting")) == (before, True, False)
    assert kept(tab)["old"].settings is None
    tab.click("Make smaller grids that fit")
    assert all_fit(tab) and not tab.shows("#fit-grids") and not tab.shows("#problems")
    tab.click("Undo")
    assert grids(tab) == before


def test_fitting_is_not_offered_where_it_would_fail():
    tab, _ = opened_without_settings(f"# Pots\n{', '.join(KITCHEN)}", "classroom", "24")
    assert "does not fit at 24 pt" in tab.text("#problems")
    assert not tab.shows("#fit-grids") and not tab.shows("#fitting")


def test_a_shuffle_replaces_every_grid_for_good_and_can_be_undone():
    tab = book(LONG)
    large_print(tab)
    seen = [grids(tab)]
    for _ in range(2):
        tab.click("#shuffle")
        seen.append(grids(tab))
    assert len({grid for some in seen for grid in some}) == 9 and all_fit(tab)
    tab.click("Undo")
    assert grids(tab) == seen[1] == grids(tab.reloaded())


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
    assert tab.text("#fitting").startswith("2 earlier lists have moved to another level")
    tab.type("Lists", ", jug")
    assert tab.text("#fitting").startswith("2 earlier lists")
    tab.fill("Lists", "\n".join(lists[:6]))
    assert puzzles(tab) == before
    tab.fill("Level", "hard")
    assert not tab.shows("#fitting")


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
