"""The language of the themes that Make and Print offer, and of what is made from them."""

import pytest

from tests.app.interface import interface_in
from tests.app.picking import choose_theme, tiles
from tests.app.tab import Tab
from tests.app.test_make import puzzle
from wordsearch.app.pages.make.page import PAGE as MAKE
from wordsearch.app.pages.print.page import PAGE as PRINT
from wordsearch.catalogue import built_in_catalogue, theme_languages
from wordsearch.core.jobs import finish
from wordsearch.reader.books import read_book
from wordsearch.reader.puzzles import read_word_source

FRENCH, SPACE = built_in_catalogue("fr"), built_in_catalogue().by_id["space"]
LANGUAGE = "Language of the themes"


def pick(tab, theme):
    tab.fill(LANGUAGE, theme.language)
    tab.fill("#theme-search", theme.name)
    tab.click(f"#theme-tile-{theme.id}")


def test_a_french_theme_in_the_english_interface_makes_a_french_puzzle_in_one_step():
    tab, theme = Tab(MAKE), FRENCH.themes[7]
    before = puzzle(tab)
    tab.click("#theme")
    assert tab.value(LANGUAGE) == "en"
    pick(tab, theme)
    assert (puzzle(tab).language, puzzle(tab).words) == ("fr", theme.sheet_words)
    choose_theme(tab, FRENCH.themes[8])  # the picker now opens at the puzzle's language
    tab.click("Undo")
    tab.click("Undo")
    assert puzzle(tab) == before


def test_an_english_theme_makes_an_english_puzzle_after_a_french_one():
    tab = Tab(MAKE)
    for theme in FRENCH.themes[7], SPACE:
        tab.click("#theme")
        pick(tab, theme)
    assert puzzle(tab).language == "en"


@pytest.mark.parametrize(("interface", "offered"), [("fr", "fr"), ("it", "en")])
@pytest.mark.parametrize(("page", "opener"), [(MAKE, "#theme"), (PRINT, "Add themes…")])
def test_a_first_visit_is_offered_the_interface_s_themes(page, opener, interface, offered):
    with interface_in(interface):
        tab = Tab(page)
        tab.click(opener)
        assert tab.value(LANGUAGE) == offered
        assert tiles(tab) and set(tiles(tab)) <= set(built_in_catalogue(offered).by_id)


def test_another_language_drops_the_group_and_the_search():
    tab = Tab(MAKE)
    tab.click("#theme")
    tab.fill(SPACE.group, True)
    tab.fill(LANGUAGE, "fr")
    assert {FRENCH.by_id[one].group for one in tiles(tab)} == set(FRENCH.groups)


def test_a_book_takes_the_language_of_the_themes_that_begin_it():
    tab = Tab(PRINT)
    tab.click("Add themes…")
    pick(tab, FRENCH.themes[7])
    pick(tab, SPACE)
    assert tab.state.draft.language == "fr"
    assert [one.title for one in tab.state.batch.puzzles] == [FRENCH.themes[7].name, "Space"]


@pytest.mark.sampled(1)
@pytest.mark.parametrize("language", theme_languages()[1:])
def test_every_theme_is_read_back_from_a_book_and_from_make_s_box(language):
    tab, themes = Tab(PRINT), built_in_catalogue(language).themes
    tab.patience = 0  # so that no grid is made
    tab.fill("Lists", "# Pets\ncat, dog")
    tab.click("Add themes…")
    tab.fill(LANGUAGE, language)
    tab.click(f"Add all {len(themes)}")
    lists = finish(read_book(tab.value("Lists"))).lists[1:]
    assert [(one.title.split(), one.message.split(), one.words) for one in lists] == [
        (theme.name.split(), theme.message.split(), (theme.spanning, *theme.words[:15]))
        for theme in themes
    ]
    for theme in themes:
        assert finish(read_word_source("\n".join(theme.sheet_words))).words == theme.sheet_words
