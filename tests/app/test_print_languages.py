"""Print words pages in the puzzle's language, and a book has one of its own."""

from dataclasses import replace

import pytest

from tests.app.tab import Host, Tab
from tests.app.test_print import ROCKS, book, class_set, grids, link, titles, visited_with
from tests.app.test_print_outputs import downloads
from tests.paper.in_languages import labels_in
from wordsearch.app.browser_printing import worksheet_at_once
from wordsearch.app.page import Visit
from wordsearch.app.pages.make.page import PAGE as MAKE
from wordsearch.app.pages.play.page import PAGE as PLAY
from wordsearch.app.pages.print.page import PAGE
from wordsearch.app.pages.solve.page import PAGE as SOLVE
from wordsearch.core import sentences
from wordsearch.core.errors import InputError
from wordsearch.core.puzzle import in_language
from wordsearch.formats.link import Link, write_link

GERMAN = in_language(ROCKS, "de")
ENGLISH_LABEL = "Words run in these directions:"


@pytest.fixture
def german(monkeypatch):
    """Give its labels, and leave the page to fetch them."""
    labels = labels_in("de")
    monkeypatch.setattr(sentences, "_translations", {"en": sentences._translations["en"]})
    return labels


class Connection(Host):
    async def fetch_bytes(self, path):
        if path.endswith(".mo.z"):
            if self.tab.is_offline:
                raise InputError("Check the connection.")
            self.tab.fetched += (path,)
        return await super().fetch_bytes(path)


class WatchedTab(Tab):
    host, is_offline, fetched = Connection, False, ()


class OfflineTab(WatchedTab):
    is_offline = True


def test_a_sheet_fetches_its_own_language_and_no_other(german):
    assert WatchedTab(PAGE, link(ROCKS)).fetched == ()
    assert WatchedTab(PAGE, link(in_language(ROCKS, "it"))).fetched == ()
    tab = WatchedTab(PAGE, link(GERMAN))
    assert tab.fetched == ("languages/de/sentences.mo.z",)
    assert german["straight"] in tab.text("#pages")
    assert tab.find("#label-date").attributes["placeholder"] == german["date"]
    assert tab.text("#summary") == "2 pages. Print at 100%."


@pytest.mark.parametrize("button", ["Download PDF", "Print"])
def test_offline_the_page_says_that_the_wording_is_lacking_and_tries_again(german, button):
    tab = OfflineTab(PAGE, link(GERMAN))
    assert ENGLISH_LABEL in tab.text("#pages")
    assert "(Deutsch) could not be loaded" in tab.text("#problems")
    tab.is_offline = False
    tab.click(button)
    assert german["straight"] in tab.text("#pages") and not tab.shows("#problems")
    assert len(downloads(tab)) == (button == "Download PDF")


@pytest.mark.parametrize(("name", "page"), [("make", MAKE), ("solve", SOLVE), ("play", PLAY)])
def test_the_browsers_print_command_finds_the_wording_at_hand(german, name, page):
    Tab(PAGE, link(ROCKS))  # for the fonts
    tab = Tab(page, write_link(name, Link(GERMAN)))
    sheet = worksheet_at_once(page.printable(tab.state), Visit(tab.store))
    assert german["straight"] in sheet.markup


def test_the_same_grid_in_another_language_is_another_class_set(german):
    device = class_set(link(ROCKS), 2).device
    tab = class_set(link(GERMAN), 3, device)
    assert [puzzle.language for puzzle in tab.state.batch.puzzles] == ["de"] * 3
    assert ENGLISH_LABEL not in tab.text("#pages")
    tab.fill("Three levels", True)
    assert {puzzle.language for puzzle in tab.state.batch.puzzles} == {"de"}


def test_a_books_language_reaches_every_page_and_is_kept(german):
    tab = book()
    before = grids(tab)
    tab.fill("Language", "de")
    assert {puzzle.language for puzzle in tab.state.batch.puzzles} == {"de"}
    assert german["contents"] in tab.text("#pages") and ENGLISH_LABEL not in tab.text("#pages")
    shown, again = tab.text("#pages"), tab.reloaded()
    assert (again.value("Language"), again.text("#pages")) == ("de", shown)
    again.click("Clear")
    assert again.value("Language") == "de"

    tab = book()
    tab.fill("Language", "de")
    tab.click("Undo")
    assert (tab.value("Language"), grids(tab)) == ("en", before)


def test_a_list_without_a_title_is_numbered_in_the_books_language(german):
    tab = book("cat\ndog\nrabbit\n\n# Birds\nowl\nhen")
    assert titles(tab) == ["Puzzle 1", "Birds"]
    tab.fill("Language", "de")
    assert titles(tab) == ["Rätsel 1", "Birds"]


@pytest.mark.parametrize(
    ("browser", "paper"), [("es-CO", "letter"), ("fr-CA", "letter"), ("es-ES", "a4"), ("de", "a4")]
)
def test_the_usual_paper_follows_the_browsers_region_and_not_the_puzzle(browser, paper):
    assert Tab(visited_with(language=browser), link(GERMAN)).value("Paper") == paper


@pytest.mark.parametrize("is_typing", [False, True])
def test_a_new_book_has_the_interfaces_language(is_typing):
    labels_in("fr")
    with sentences.speaking("fr"):
        visit = replace(Visit(Tab(MAKE).store), is_typing=is_typing)
        assert PAGE.enter(PAGE.blank, visit).state.draft.language == "fr"
