"""A puzzle's own language on the Make and Solve pages."""

from contextlib import ExitStack

import pytest

from tests.app.interface import interface_in
from tests.app.tab import Device, Tab
from tests.checker import made
from wordsearch.app.effects import Go
from wordsearch.app.markup import html_of, walk
from wordsearch.app.pages.make.draft import MakeDraft
from wordsearch.app.pages.make.page import PAGE as MAKE
from wordsearch.app.pages.solve.draft import SolveDraft
from wordsearch.app.pages.solve.page import PAGE as SOLVE
from wordsearch.formats.link import Link, read_link, write_link
from wordsearch.formats.puzzle_text import write_text

PASTE = "BAERX\nKAESE\nFUSSQ\nZWKYV\n\nBär\nKäse\nFuß"


@pytest.fixture
def interface():
    """Set the interface's language until the test ends."""
    with ExitStack() as stack:
        yield lambda language: stack.enter_context(interface_in(language))


def hidden(tab):
    puzzle = tab.state.draft.made
    return " ".join(map(puzzle.grid.text, puzzle.answers))


def grid_of(tab):
    return next(n for _, n in walk(tab.find("#board")) if n.attributes.get("role") == "grid")


def handed_over(tab, button):
    tab.click(button)
    return read_link(tab.last(Go).address).puzzle


@pytest.mark.parametrize(
    ("spoken", "language", "word"),
    [("en", "en", "comet"), ("de", "de", "Komet"), ("it", "en", "comet")],
)
def test_make_begins_with_words_of_the_interface(interface, spoken, language, word):
    interface(spoken)
    tab = Tab(MAKE)
    assert (tab.value("Language"), tab.state.draft.made.words[0]) == (language, word)
    tab.click("New")
    assert tab.value("Language") == spoken


def test_makes_language_is_undone_saved_and_handed_on():
    tab = Tab(MAKE)
    tab.fill("Words", "kedi\ntilki")
    tab.fill("Language", "tr")
    assert hidden(tab) == "KEDİ TİLKİ"
    tab.click("Undo")
    assert (tab.value("Language"), hidden(tab)) == ("en", "KEDI TILKI")
    tab.click("Redo")
    tab = tab.reloaded()
    assert (tab.value("Language"), hidden(tab)) == ("tr", "KEDİ TİLKİ")
    assert handed_over(tab, "Play").language == "tr"


def test_a_kept_grid_stays_unless_another_language_spells_it_otherwise():
    tab = Tab(MAKE)
    tab.fill("Words", "kedi\ntilki\naslan")
    first = handed_over(tab, "Play")
    tab.fill("Language", "de")
    assert (tab.state.draft.made.grid, tab.state.draft.made.language) == (first.grid, "de")
    tab.fill("Language", "tr")
    assert hidden(tab) == "KEDİ TİLKİ ASLAN" and "new grid" in tab.text("#notice")


def test_make_hides_nouns_without_their_articles():
    tab = Tab(MAKE)
    tab.fill("Words", "der Hund\nun ami\nl'eau")
    tab.fill("Remove articles", True)
    assert hidden(tab) == "HUND AMI EAU" and "der Hund" in tab.text("#listed")
    assert Tab(MAKE, write_link("make", Link(tab.state.draft.made))).value("Remove articles")


def test_make_says_when_it_has_guessed_the_spelling():
    tab = Tab(MAKE)
    tab.fill("Words", "björn\nhäst")
    tab.fill("Remove accents", True)
    assert hidden(tab) == "BJOERN HAEST" and "spelling of Deutsch" in tab.text("#notice")
    tab.fill("Language", "sv")
    assert hidden(tab) == "BJÖRN HÄST" and not tab.shows("#notice")


@pytest.mark.parametrize("kind", [MakeDraft, SolveDraft])
@pytest.mark.parametrize("stored", [{}, {"language": "tlh"}])
def test_a_draft_of_another_release_has_no_language(interface, kind, stored):
    interface("de")
    assert kind.from_stored({"words": "cat"} | stored).language == ""


@pytest.mark.parametrize(("page", "name"), [(MAKE, "make"), (SOLVE, "solve")])
@pytest.mark.parametrize("language", ["fr", ""])
def test_a_links_or_a_files_language_wins(interface, page, name, language):
    interface("de")
    puzzle = made("chat chien", language=language)
    assert Tab(page, write_link(name, Link(puzzle))).value("Language") == language
    tab = Tab(page)
    tab.pick("#file", write_text(puzzle))
    assert tab.value("Language") == language


@pytest.mark.parametrize(
    ("page", "name", "listed"), [(MAKE, "make", "#listed"), (SOLVE, "solve", "#answers")]
)
def test_screen_readers_are_told_the_language_of_the_letters(page, name, listed):
    tab = Tab(page, write_link(name, Link(made("chat chien", language="fr"))))
    grid = grid_of(tab).attributes
    assert (grid["lang"], grid["aria-labelledby"]) == ("fr", "board-name")
    assert html_of(tab.find(listed)).count('<bdi lang="fr">') == 2
    tab = Tab(page, write_link(name, Link(made("кот дом", language="en"))))
    assert "lang" not in grid_of(tab).attributes and "lang" not in html_of(tab.find(listed))


def test_solve_begins_each_paste_in_the_interfaces_language_or_the_chosen_one(interface):
    interface("de")
    tab = Tab(SOLVE, write_link("solve", Link(made("chat chien", language="fr"))), Device())
    tab.fill("Grid", PASTE)
    assert tab.value("Language") == "de"
    tab.fill("Language", "sv")
    tab = tab.reloaded()
    tab.fill("Grid", "HUNDX\nKATTQ\nZWKYV\n\nhund\nkatt")
    assert handed_over(tab, "Play it").language == "sv"
    tab.click("Clear")
    assert tab.value("Language") == "de"


@pytest.mark.parametrize("left_in_the_box", ["", "H"])
def test_a_grid_that_is_typed_over_takes_its_language_with_it(left_in_the_box):
    tab = Tab(SOLVE, write_link("solve", Link(made("chat chien", language="fr"))))
    tab.type("Grid", "\bQ")
    assert tab.value("Language") == "fr"
    tab.fill("Grid", left_in_the_box)
    assert tab.value("Language") == "en"
    tab.click("Undo")
    assert tab.value("Language") == "fr"
    tab.fill("Language", "sv")
    tab.fill("Grid", left_in_the_box)
    assert tab.value("Language") == "sv"


def test_solve_says_how_a_word_was_found():
    tab = Tab(SOLVE)
    tab.fill("Grid", PASTE)
    said = tab.text("#answers")
    assert all(f"found as {letters}" in said for letters in ("BAER", "KAESE", "FUSS"))
    tab.fill("Grid", "BAR")
    assert "found without its accents" in tab.text("#answers")


def test_solve_says_that_its_dictionary_is_english(interface):
    interface("de")
    tab = Tab(SOLVE)
    assert "Pferd" in tab.value("Words") and not tab.shows("#english-only")
    tab.fill("Words", "")
    assert tab.shows("#offer-english")
    tab.click("Look in the dictionary")
    assert "only English words" in tab.text("#english-only")
    tab.fill("#example", "4")
    assert "Qu tile (in English)" in tab.text("#example")
    assert tab.value("Language") == "en" and not tab.shows("#english-only")
    russian = made("кот дом", language="en")
    assert Tab(SOLVE, write_link("solve", Link(russian, min_length=3))).shows("#english-only")
