"""Print's controls, each followed as far as the pages."""

import json
import re

import pytest

from tests.app.tab import Device, Tab
from tests.app.test_print import BOOK, ROCKS, book, class_set, grids, kept, link, pages
from tests.checker import LISTS, made
from wordsearch.app import effects
from wordsearch.app.pages.print.page import PAGE
from wordsearch.core.recipe import level_of

YEAR = 365 * 24 * 3600
CLUED = made(("otter", "heron", "badger"), clues=("Swims", "Wades", "Digs"))


def written(tab, page):
    return list(tab.state.preview.layout.pages.drawings[page].texts())


def levels(tab):
    return [level_of(puzzle.recipe) for puzzle in tab.state.batch.puzzles]


def test_each_style_gives_other_pages():
    tab, seen = Tab(PAGE, link(ROCKS)), set()
    for style in ("Classroom", "Large print", "Plain", "Newspaper"):
        tab.fill(style, True)
        seen.add(pages(tab)[0])
    assert len(seen) == 4


@pytest.mark.parametrize("label", ["Typeface for early readers", "Grid lines"])
def test_a_tick_box_follows_the_style_until_it_is_changed(label):
    tab = Tab(PAGE, link(ROCKS))
    assert not tab.value(label)
    tab.fill("Classroom", True)
    by_style = pages(tab)
    assert tab.value(label)
    tab.fill(label, False)
    assert pages(tab) != by_style
    assert not tab.reloaded().value(label)

    tab = tab.reloaded()
    tab.fill(label, True)
    tab.fill("Plain", True)
    assert not tab.value(label)
    tab.fill(label, True)
    tab.fill("Newspaper", True)
    assert tab.value(label)


def test_a_list_can_be_sorted_and_in_capitals():
    tab = Tab(PAGE, link(made(("otter", "heron", "badger"))))
    tab.fill("List in alphabetical order", True)
    tab.fill("List in capitals", True)
    assert written(tab, 0)[-3:] == ["BADGER", "HERON", "OTTER"]


def test_answer_lines_are_offered_only_for_clues():
    assert not Tab(PAGE, link(ROCKS)).shows("Answer lines after clues")
    tab = Tab(PAGE, link(CLUED))
    without = pages(tab)
    tab.fill("Answer lines after clues", True)
    assert pages(tab)[0] != without[0]


@pytest.mark.parametrize(("keys", "key_pages"), [("0", 0), ("1", 6), ("2", 3), ("4", 2), ("6", 1)])
def test_keys_to_a_page(keys, key_pages):
    tab = Tab(PAGE, link(ROCKS))
    tab.fill("Class set", True)
    tab.fill("Different copies", "6")
    tab.fill("Answer key", keys)
    assert len(pages(tab)) == 6 + key_pages
    assert tab.shows("Answers are") == bool(key_pages)


def test_a_change_brings_the_pages_that_it_changes_into_view():
    tab = Tab(PAGE, link(ROCKS))
    tab.fill("Answers are", "no-filler")
    assert tab.last(effects.RevealAny) == effects.RevealAny("pages", (1,))
    assert len("".join(written(tab, 1))) < len("".join(written(tab, 0)))
    tab.visit("#/print")
    tab.fill("Copyright page", "Mine")
    assert tab.last(effects.RevealAny).children == (1,)
    tab.fill("Classroom", True)
    assert "No. 1" in pages(tab)[tab.last(effects.RevealAny).children[0]]


def test_one_tap_gives_a_list_at_three_levels_and_a_class_set_stays_as_it_was():
    tab = class_set(link(ROCKS), 2)
    copies = grids(tab)
    tab.fill("Three levels", True)
    tab.fill("Grids at each level", "2")
    tab = tab.reloaded()
    assert (tab.value("Three levels"), tab.shows("Different copies")) == (True, False)
    assert levels(tab) == ["easy", "easy", "medium", "medium", "hard", "hard"]
    tab.fill("Class set", True)
    assert grids(tab) == copies


def test_a_books_level_can_rise():
    tab = book()
    tab.fill("Level", "rising")
    assert (levels(tab)[0], levels(tab)[-1]) == ("easy", "hard")


def test_worksheets_and_books_each_keep_their_own_look():
    tab = Tab(PAGE, link(ROCKS))
    tab.fill("Classroom", True)
    tab.fill("List in capitals", True)
    tab.visit("#/print")
    assert (tab.value("Newspaper"), tab.value("List in capitals")) == (True, False)
    tab.fill("Plain", True)
    assert Tab(PAGE, "#/print", tab.device).value("Plain")
    assert Tab(PAGE, link(CLUED), tab.device).value("Classroom")


@pytest.mark.parametrize(("large", "style"), [(True, "Large print"), (False, "Newspaper")])
def test_settings_from_before_there_were_styles(large, style):
    stored = {"version": 1, "paper": "letter", "keys": "4", "trim": "8x10", "book_keys": "1"}
    stored |= {"copies": "7", "name_line": False, "large": large, "qr": False, "qr_hints": False}
    device = Device({"settings:print": json.dumps(stored | {"labels": {"name": "Nombre"}})})
    sheet, bound = Tab(PAGE, link(ROCKS), device), Tab(PAGE, "#/print", device)
    assert sheet.value(style) and bound.value(style)
    assert [sheet.value(name) for name in ("Paper", "Answer key")] == ["letter", "4"]
    assert [bound.value(name) for name in ("Trim size", "Keys at the back")] == ["8x10", "1"]
    sheet.fill("Plain", True)
    sheet = sheet.reloaded()
    assert (sheet.value("Plain"), sheet.value("In place of “Name”")) == (True, "Nombre")
    assert bound.reloaded().value(style)
    assert sheet.store.keys("aside:") == []


def test_front_pages_belong_to_the_book_and_can_be_undone():
    tab = book()
    usual, made_grids = pages(tab), grids(tab)
    fields = {
        "Subtitle": "For <rainy> days",
        "Author": "Ann Lee",
        "Copyright page": "Mine\nISBN 123",
        "How to play": "Just look.",
        "Table of contents": False,
    }
    for label, value in fields.items():
        tab.fill(label, value)
    again = Tab(PAGE, "#/print", tab.device, tab.puzzle_id)
    assert {"For <rainy> days", "Ann Lee"} <= set(written(again, 0))
    assert written(again, 1) == ["Mine", "ISBN 123"]
    assert "Just look." in written(again, 2)
    assert "Contents" not in again.text("#pages")
    assert grids(again) == made_grids
    for _ in fields:
        tab.click("Undo")
    assert pages(tab) == usual


def test_a_type_size_sets_the_lists():
    tab = book()
    tab.fill("Type size", "16")
    marks = tab.state.preview.layout.pages.drawings[4].marks
    assert {mark.points for mark in marks if getattr(mark, "purpose", "") == "entry"} == {16}


def test_a_book_keeps_the_year_in_which_it_was_handed_out():
    tab = book()
    tab.click("Print")
    tab.device.now += 3 * YEAR
    tab = tab.reloaded()
    assert "Copyright © 2027" in written(tab, 1)
    assert [draft.year for draft in kept(tab).values()] == ["2027"]
    tab.pick("Open a file", BOOK.replace("Pets", "At home"))
    assert "Copyright © 2030" in written(tab, 1)


def test_the_check_for_kdp_gives_each_problem_once_and_says_when_all_is_well():
    assert not Tab(PAGE, link(ROCKS)).shows("#kdp")
    tab = book()
    assert tab.shows("For Amazon KDP: 2 things to change")
    tab.fill("Book title", "Kitchen")
    assert tab.shows("For Amazon KDP: 1 thing to change")
    assert len(re.findall("at least 24 pages", tab.text("#kdp"))) == 1
    assert not tab.shows("#problems")
    words = ", ".join(LISTS["kitchen25"][:6])
    tab.fill("Lists", "\n".join(f"# List {number}\n{words}" for number in range(16)))
    assert tab.shows("For Amazon KDP: all is well")
