"""How the book shows what it made of the Lists box, and follows the user's choices."""

import json

import pytest

from tests.app.tab import Device, Tab
from tests.app.test_make_reading import EARLIER, tap
from tests.app.test_print import BOOK, book, grids, kept, pages, titles
from tests.checker import LISTS
from wordsearch.app import effects
from wordsearch.app.events import Paste
from wordsearch.app.pages.print.page import PAGE
from wordsearch.core.answers import known_answers
from wordsearch.reader.account import NO_CHOICES

COLUMNS = "Pets\tBirds\tTrees\ncat\towl\toak\ndog\then\telm\nrat\trobin\tash"


def reopened(name):
    return Tab(PAGE, "#/print", Device({"puzzle:old": EARLIER[name]["stored"]}), "old")


def test_twenty_headings_of_any_kind_give_twenty_puzzles():
    headings = [f"Week {number}" for number in range(1, 19)]
    headings += ["Rain, snow and wind", "Week 13: Tools"]
    words = "\n".join(LISTS["kitchen25"][:3])
    tab = book("\n\n".join(f"{heading}:\n{words}" for heading in headings))
    assert (tab.text("#choices-summary"), titles(tab)) == ("20 lists", headings)


def test_twenty_columns_of_capitalised_words_give_twenty_puzzles():
    words = [word.title() for word in LISTS["kitchen25"]]
    rows = [[f"Week {number}" for number in range(1, 21)]]
    rows += [words[start : start + 20] for start in range(4)]
    tab = book("\n".join("\t".join(row) for row in rows))
    assert (tab.text("#choices-summary"), titles(tab)) == ("20 lists", rows[0])


def test_one_tap_turns_the_lists_and_the_choice_is_kept_and_can_be_undone():
    tab = book(COLUMNS)
    down = grids(tab)
    tap(tab, "lists-across")
    assert titles(tab)[-3:] == ["cat", "dog", "rat"]
    assert pages(Tab(PAGE, "#/print", tab.device, tab.puzzle_id)) == pages(tab)
    tab.click("Undo")
    assert (titles(tab), grids(tab)) == (["Pets", "Birds", "Trees"], down)


@pytest.mark.parametrize("how", ["a file", "a paste"])
def test_choices_go_with_their_lists(how):
    tab = book(COLUMNS)
    tap(tab, "lists-across")
    if how == "a file":
        tab.pick("#file", BOOK)
    else:
        tab.fill("Lists", BOOK)
    assert tab.state.draft.choices == NO_CHOICES


def test_the_first_line_names_the_book_unless_the_user_does():
    tab = book(f"Rainy days\n\n{BOOK}")
    assert titles(tab) == ["Pets", "Birds", "Trees"]
    assert tab.last(effects.SetTitle).text == "Rainy days"
    assert tab.find("Book title").attributes["placeholder"] == "Rainy days"
    tab.type("Book title", "Mine")
    assert "Mine" in pages(tab)[0]
    assert "Rainy days" not in tab.text("#pages")


def test_a_list_without_a_title_is_named_by_its_number():
    assert titles(book("cat\ndog\nrabbit\n\n# Birds\nowl\nhen")) == ["Puzzle 1", "Birds"]


def test_a_clue_with_commas_is_no_list():
    tab = book("# Pets\n\ncat: small, furry, purrs")
    assert [(one.title, one.words) for one in tab.state.batch.puzzles] == [("Pets", ("cat",))]


def test_a_paste_takes_the_place_of_the_example_even_after_a_title_and_a_new_line():
    tab = Tab(PAGE)
    tab.type("Book title", "Mine")
    tab.type("Lists", "\n")
    tab.send("Lists", "paste", Paste(BOOK))
    assert tab.last(effects.Focus) == effects.Focus("lists", select_all=True)
    tab.fill("Lists", tab.value("Lists") + BOOK)  # as a phone's keyboard pastes
    assert tab.value("Lists") == BOOK
    tab.fill("Lists", f"{BOOK}\n# Fish\ncod, eel")
    assert len(titles(tab)) == 4


def test_an_empty_file_changes_nothing():
    tab = book()
    tab.pick("#file", "\n")
    assert "empty" in tab.text("#error")
    assert tab.value("Lists") == BOOK


def test_the_reading_shows_when_no_list_can_be_made():
    tab = book()
    tab.fill("Letters a side", "2")
    assert (pages(tab), tab.text("#choices-summary")) == ([], "3 lists")


@pytest.mark.parametrize("name", [name for name in EARLIER if name.startswith("book")])
def test_a_kept_book_keeps_its_grids_and_words_however_its_text_is_read_now(name):
    tab = reopened(name)
    tab.type("Book title", "Again")
    puzzles = tab.reloaded().state.batch.puzzles
    stored = json.loads(EARLIER[name]["stored"])["draft"]["grids"]
    assert ["".join(one.grid.cells) for one in puzzles] == [grid["cells"] for grid in stored]
    shown = [[one.title, list(one.words), list(one.clues)] for one in puzzles]
    assert shown == EARLIER[name]["puzzles"]
    assert all(all(one.answers) and known_answers(one) == one.answers for one in puzzles)


@pytest.mark.parametrize("how", ["asking", "typing"])
def test_a_kept_book_that_is_read_anew_is_another_book(how):
    tab = reopened("book with a joined list")
    printed = pages(tab)
    assert "keeps the grids" in tab.text("#kept-words")
    if how == "asking":
        tab.click("Read it anew")
    else:
        tab.type("Lists", "s")
    assert (len(titles(tab)), tab.shows("#kept-words"), len(kept(tab))) == (4, False, 2)
    assert pages(Tab(PAGE, "#/print", tab.device, "old")) == printed
