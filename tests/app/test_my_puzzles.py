import json
import random

import pytest

from tests.app.kept import device_with, my_puzzles, names, record
from tests.app.tab import Device, Tab
from wordsearch.app.effects import Focus
from wordsearch.app.markup import html_of
from wordsearch.app.pages.solve.page import PAGE as SOLVE


def rename(tab, old, new):
    tab.click(f"Rename {old}")
    tab.fill("Name", new)
    tab.press("Enter", on="Name", target="text")


def test_with_no_puzzles_the_page_offers_to_make_one():
    tab = my_puzzles(Device())
    assert tab.find("Make a puzzle").attributes["href"] == "#/make"
    assert tab.shows("Restore")
    assert not tab.shows("Search my puzzles")


def test_a_puzzle_goes_by_its_name_its_title_its_words_or_its_rows_newest_first():
    tab = my_puzzles(
        device_with(
            a=record(words="", day=1),
            b=record(title="Pets", name="Week 12", day=4),
            c=record("otter: Swims, dives\nmole, vole\nhare\nstoat", day=2),
            d=record(title="Pets", day=3),
        )
    )
    assert names(tab) == ["Week 12", "Pets", "otter, mole, vole, hare", "CAT / DOG"]
    assert "Solve · 2023-11-18" in tab.text("#puzzle-b")
    assert ">DOG</text>" in html_of(tab.find("#puzzle-b"))


def test_what_is_typed_on_a_page_is_listed_and_opens_again():
    solve = Tab(SOLVE)
    solve.click("Clear")
    solve.fill("Grid", "OWL\nHEN")
    solve.fill("Words", "owl\nhen")
    solve.click("Clear")
    address = my_puzzles(solve.device).find("owl, hen").attributes["href"]
    page, _, puzzle_id = address.partition("/kept/")
    assert page == "#/solve"
    assert Tab(SOLVE, page, solve.device, puzzle_id).value("Grid") == "OWL\nHEN"


@pytest.mark.parametrize(
    ("stored", "said"), [({}, "not on this device"), ({"puzzle:gone": "[1]"}, "cannot be opened")]
)
def test_an_editing_page_says_when_it_does_not_show_the_puzzle_asked_for(stored, said):
    assert said in Tab(SOLVE, "#/solve", Device(stored), "gone").text("#error")


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("CAFE", ["Français"]),
        ("francais thé", ["Français"]),
        ("nino", ["Week 12"]),
        ("STRASSE", ["Week 12"]),
        ("ежик", ["Week 12"]),
        ("mixed", ["Week 12"]),
        ("zebra", ["Long"]),
        ("cafe zebra", []),
        ("eight", []),
        ("  ", ["Français", "Week 12", "Long"]),
    ],
)
def test_search_finds_names_titles_and_every_word_whatever_the_case_and_accents(query, found):
    tab = my_puzzles(
        device_with(
            a=record("cafe\u0301\nTHE", title="Français", day=3),
            b=record("Niño\nStraße\nЁжик", title="Mixed", name="Week 12", day=2),
            c=record("aardvark\n" * 9_000 + "zebra", title="Long", day=1),
        )
    )
    tab.fill("Search my puzzles", query)
    assert names(tab) == found
    assert ("No puzzle has" in tab.text("#tally")) == (not found)


def test_a_name_is_text_and_outlasts_editing():
    tab = my_puzzles(device_with(a=record(title="Pets")))
    rename(tab, "Pets", "  <b>Week</b>  12 ")
    assert "&lt;b&gt;Week" in html_of(tab.view)
    assert tab.last(Focus).id == "puzzle-a-rename"
    Tab(SOLVE, "#/solve", tab.device, "a").type("Words", "\ncow")
    tab.visit()
    assert names(tab) == ["<b>Week</b> 12"]
    rename(tab, "<b>Week</b> 12", "")
    assert names(tab) == ["Pets"]


def test_escape_leaves_the_name_as_it_was():
    tab = my_puzzles(device_with(a=record(title="Pets")))
    tab.click("Rename Pets")
    tab.fill("Name", "Farm")
    tab.press("Escape", on="Name", target="text")
    assert names(tab) == ["Pets"]


def test_each_copy_is_a_puzzle_of_its_own():
    tab = my_puzzles(device_with(a=record(title="Pets")))
    tab.click("Copy Pets")
    tab.click("Copy Pets")
    assert sorted(names(tab)) == ["Pets", "Pets (copy 2)", "Pets (copy)"]
    copy = tab.find("Pets (copy)").attributes["href"].rpartition("/")[2]
    Tab(SOLVE, "#/solve", tab.device, copy).type("Words", "\ncow")
    assert tab.device.stored["puzzle:a"] == record(title="Pets")


def test_twins_show_as_one_and_are_renamed_and_deleted_together():
    tab = my_puzzles(device_with(a=record(day=1), b=record(day=2), c=record(name="Mine")))
    assert names(tab) == ["cat, dog", "Mine"]
    rename(tab, "cat, dog", "Pets")
    assert names(tab) == ["Pets", "Mine"]
    tab.click("Delete Pets")
    assert list(tab.device.stored) == ["puzzle:c"]
    assert tab.text("#report") == "Deleted “Pets”."
    assert tab.last(Focus).id == "puzzle-c-open"
    tab.click("Undo")
    assert names(tab) == ["Pets", "Mine"]


@pytest.mark.parametrize("seed", range(8))
def test_undo_returns_to_every_earlier_store_and_redo_to_every_later_one(seed):
    rng = random.Random(seed)
    tab = my_puzzles(device_with(**{f"p{n}": record(f"word{n % 9}", day=n) for n in range(12)}))
    stores = [dict(tab.device.stored)]
    for step in range(8):
        name, action = rng.choice(names(tab)), rng.choice(["Rename", "Copy", "Delete"])
        if action == "Rename":
            rename(tab, name, f"Name {step}")
        else:
            tab.click(f"{action} {name}")
        stores.append(dict(tab.device.stored))
        assert stores[-1] != stores[-2]
    for store in reversed(stores[:-1]):
        tab.press("z", command=True)
        assert tab.device.stored == store
    for store in stores[1:]:
        tab.click("Redo")
        assert tab.device.stored == store


def test_undo_does_not_remove_a_copy_that_has_been_worked_on():
    tab = my_puzzles(device_with(a=record(title="Pets")))
    tab.click("Copy Pets")
    copy = tab.find("Pets (copy)").attributes["href"].rpartition("/")[2]
    Tab(SOLVE, "#/solve", tab.device, copy).type("Words", "\ncow")
    tab.click("Undo")
    assert names(tab) == ["Pets (copy)", "Pets"]
    assert "left as it is" in tab.text("#report")


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"version": 2}, "A puzzle from a later release"),
        ({"page": "crossword"}, "A puzzle from a later release"),
        ({"draft": [1]}, "A damaged puzzle"),
        ({"draft": {"grid": 5}}, "A damaged puzzle"),
        ({"changed": 1e999}, "A damaged puzzle"),
        ({"picture": [1]}, "A damaged puzzle"),
        ({"name": None}, "A damaged puzzle"),
    ],
)
def test_a_record_that_cannot_be_read_is_shown_as_such_and_left_alone(change, name):
    text = json.dumps(json.loads(record()) | change)
    tab = my_puzzles(device_with(a=text, b=record(title="Pets")))
    assert names(tab) == ["Pets", name]
    assert not tab.shows(f"Rename {name}")
    assert tab.device.stored["puzzle:a"] == text
    tab.click(f"Delete {name}")
    tab.click("Undo")
    assert tab.device.stored["puzzle:a"] == text


def test_the_list_follows_another_tab_and_keeps_a_name_that_is_being_typed():
    device = device_with(a=record(title="Pets"), b=record(title="Farm"))
    tab, other = my_puzzles(device), my_puzzles(device)
    tab.click("Rename Pets")
    tab.fill("Name", "Week 1")
    other.click("Delete Farm")
    tab.hear("puzzle:b")
    tab.click("Save")
    assert names(tab) == ["Week 1"]


def test_a_long_list_comes_a_page_at_a_time_and_is_searched_whole():
    tab = my_puzzles(device_with(**{f"p{n}": record(f"word{n}x", day=-n) for n in range(49)}))
    assert tab.text("#tally") == "1 to 24 of 49 puzzles"
    tab.click("Older")
    tab.click("Older")
    assert names(tab) == ["word48x"]
    tab.click("Delete word48x")
    assert tab.text("#tally") == "25 to 48 of 48 puzzles"
    tab.fill("Search my puzzles", "word3x")
    assert names(tab) == ["word3x"]


def test_a_full_store_evicts_nothing_and_saves_what_it_refused_once_there_is_room():
    device = device_with(a=record("long\n" * 500, title="Long"), b=record(title="Pets"))
    device.room = sum(map(len, device.stored.values()))
    before, tab = dict(device.stored), my_puzzles(device)
    tab.click("Copy Pets")
    assert device.stored == before
    assert "not saved" in tab.text("#no-room")
    tab.click("Delete Long")
    assert not tab.shows("#no-room")
    assert sorted(names(my_puzzles(device))) == ["Pets", "Pets (copy)"]


def test_the_page_says_how_full_the_store_is_and_whether_the_browser_will_keep_it():
    tab = my_puzzles(Device({"dictionary": "x" * 2_000_000}))
    assert "About 40%" in tab.text("#fullness")
    assert "may clear" in tab.text("#persistence")
    tab.click("Ask it to keep them")
    assert "has agreed" in tab.text("#persistence")


def test_going_away_takes_a_typed_name_and_ends_a_search():
    tab = my_puzzles(device_with(a=record(), b=record("owl")))
    tab.fill("#query", "cat")
    tab.click("Rename cat, dog")
    tab.fill("Name", "Pets")
    tab.leave()
    tab.visit()
    assert sorted(names(tab)) == ["Pets", "owl"]


@pytest.mark.parametrize("action", ["Copy", "Delete"])
def test_acting_on_another_puzzle_takes_a_typed_name(action):
    tab = my_puzzles(device_with(a=record(title="Pets"), b=record(title="Farm")))
    tab.click("Rename Pets")
    tab.fill("Name", "Week 1")
    tab.click(f"{action} Farm")
    assert "Week 1" in names(tab)
