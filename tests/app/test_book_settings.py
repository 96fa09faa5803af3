"""A book keeps its own settings, and My puzzles tells its editions apart."""

import json

import pytest

from tests.app.tab import Tab
from tests.app.test_book_fitting import LONG
from tests.app.test_print import BOOK, ROCKS, book, class_set, link
from tests.app.test_print_outputs import downloads
from tests.app.test_print_settings import YEAR
from wordsearch.app.pages.print.page import PAGE
from wordsearch.app.pages.puzzles.page import PAGE as MY_PUZZLES

NUMBER = "In place of “No.”"


def fill_in(tab, values):
    for label, value in values.items():
        tab.fill(label, value)


def cards(tab):
    tab.wait(5)
    listing = Tab(MY_PUZZLES, "#/puzzles", tab.device)
    return [listing.text(f"#{twins[0].element_id}") for twins in listing.state.matches]


def test_a_book_gives_the_same_bytes_after_other_books_and_a_reload():
    tab = book(LONG)
    fill_in(tab, {"Large print": True, "Trim size": "8x10", NUMBER: "Nr"})
    tab.fill("QR code to play it online", True)
    tab.click("Download PDF")
    [first], book_id = downloads(tab), tab.puzzle_id

    tab.pick("Open a file", BOOK)
    fill_in(tab, {"Newspaper": True, "Trim size": "6x9", "Keys at the back": "2", NUMBER: "N"})
    fill_in(tab, {"QR code to play it online": False, "List in capitals": True})
    tab.click("Download PDF")
    tab.device.now += 2 * YEAR
    again = Tab(PAGE, "#/print", tab.reloaded().device, book_id)
    again.click("Download PDF")
    assert downloads(again) == [first]


def test_a_new_book_begins_with_the_settings_of_the_last():
    tab = book()
    fill_in(tab, {"Plain": True, "Trim size": "a4"})
    tab.click("Clear")
    tab.fill("Lists", LONG)
    assert (tab.value("Plain"), tab.value("Trim size")) == (True, "a4")


def test_the_keys_of_a_books_label_are_one_step_of_undo():
    tab = book()
    tab.type(NUMBER, "Nummer")
    assert tab.shows("Reword the labels (1 reworded)")
    tab.click("Undo")
    assert (tab.value(NUMBER), tab.value("Lists")) == ("", BOOK)


@pytest.mark.parametrize("address", ["#/print", link(ROCKS)], ids=["book", "worksheet"])
def test_the_usual_labels_come_back_at_one_press_and_so_do_the_users(address):
    tab = Tab(PAGE, address)
    assert not tab.shows("#swap-labels")
    fill_in(tab, {NUMBER: "Nr", "In place of “Answers”": "Lösungen"})
    assert tab.shows("Reword the labels (2 reworded)")
    tab.click("Use the usual labels")
    assert tab.shows("Reword the labels") and "Lösungen" not in tab.text("#pages")
    tab.click("Bring my labels back")
    assert "Lösungen" in tab.text("#pages")


@pytest.mark.parametrize("damage", [7, [], {"trim": "9x99"}, {"labels": {"name": 1}}])
def test_a_book_with_damaged_settings_is_not_opened_as_another_book(damage):
    tab = book()
    tab.wait(5)
    key = f"puzzle:{tab.puzzle_id}"
    record = json.loads(tab.device.stored[key])
    record["draft"]["settings"] = damage
    tab.device.stored[key] = json.dumps(record)
    assert Tab(PAGE, "#/print", tab.device, tab.puzzle_id).shows("#error")


def test_editions_of_a_book_differ_in_my_puzzles():
    tab = book("Title,Word 1,Word 2,Word 3\n1. Pets,cat,dog,rat\n2. Birds,owl,hen,robin")
    tab.fill("Book title", "Seniors")
    tab.click("#print")
    [alone] = cards(tab)
    assert "Pets, Birds" in alone and "Word 1" not in alone and ":" not in alone
    tab.device.now += 120
    fill_in(tab, {"Large print": True, "Trim size": "8.5x11"})
    newer, older = cards(tab)
    assert "2 puzzles · 8.5 × 11 in · Large print" in newer
    assert "2 puzzles · 6 × 9 in · Newspaper" in older
    assert ":00" in older and ":02" in newer


def test_a_sets_card_counts_its_copies():
    tab = class_set(link(ROCKS), 3)
    tab.fill("Three levels", True)
    assert "3 copies · 1 at each level" in cards(tab)[0]
