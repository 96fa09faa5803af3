"""A German and an Arabic daily, from the front door to the finish."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import PHONE, drag, wait_for_python, without_python
from tests.editions.materials import catalogue, daily
from wordsearch.catalogue import theme_languages
from wordsearch.core.built_site import load_translations
from wordsearch.core.edition import GameKind
from wordsearch.core.sentences import gettext, speaking
from wordsearch.render.dates import with_weekday

DAY, NOON = date(2027, 3, 7), datetime(2027, 3, 7, 12)


def said(language, words):
    load_translations(language)
    with speaking(language):
        return words()


def play(page, puzzle):
    expect(page.locator("#title")).to_have_text(puzzle.title)
    for path in puzzle.answers:
        places = [puzzle.grid.position(cell) for cell in path]
        drag(page, *(places if puzzle.rule.bends else (places[0], places[-1])))
    expect(page.locator("#streak")).to_be_visible()


@pytest.mark.sampled(1)
@pytest.mark.parametrize("locale", ["de-DE", "ar-EG"])
def test_both_dailies_are_played_from_the_front_door_with_no_english_data(new_page, site, locale):
    language, fetched = locale[:2], []
    page = new_page(locale=locale, **PHONE)
    page.on("request", lambda request: fetched.append(request.url))
    classic, every_cell = (daily(game, DAY, language) for game in list(GameKind)[:2])
    page.clock.set_system_time(NOON)
    page.goto(site)
    expect(page.locator(".door-games li")).to_have_count(2)
    expect(page.locator("#door-to-classic")).to_contain_text(classic.title)

    page.locator("#door-to-classic").click()
    wait_for_python(page)
    expect(page.locator(f"[role=gridcell]:lang({language})")).to_have_count(len(classic.grid.cells))
    play(page, classic)
    expect(page.locator("#message")).to_have_text(classic.message)
    page.locator("#next").click()
    play(page, every_cell)
    theme = catalogue(language).by_id[every_cell.edition.theme]
    expect(page.locator("#revealed-theme")).to_contain_text(theme.name)

    page.locator(".game-bar > a").click()
    expect(page.locator(".daily.done")).to_have_count(2)
    check_accessible(page)
    assert [url for url in fetched if "/data/" in url and "offensive" not in url] == []


@pytest.mark.parametrize("language", theme_languages())
def test_before_python_is_up_the_date_is_written_as_the_lobby_writes_it(new_page, site, language):
    page = without_python(new_page(locale=language))
    page.clock.set_fixed_time(NOON)
    page.goto(site)
    expect(page.locator("#door-date")).to_have_text(said(language, lambda: with_weekday(DAY)))


@pytest.mark.parametrize(
    ("interface", "language", "suffix", "name"),
    [("en", "de", "/de", "Deutsch"), ("de", "en", "", "English")],
)
def test_a_title_page_has_the_link_s_theme_and_rules_in_the_interface_s_words(
    new_page, site, interface, language, suffix, name
):
    page = without_python(new_page(locale=interface))
    page.clock.set_fixed_time(NOON)
    page.goto(f"{site}#/play/every-cell/{DAY}{suffix}")
    title_page = page.locator("#title-page")
    expect(title_page).to_contain_text(daily(GameKind.EVERY_CELL, DAY, language).title)
    expect(title_page.locator("time")).to_contain_text(name)
    extras = said(interface, lambda: gettext("Other words of four letters or more earn hints."))
    expect(title_page.get_by_text(extras)).to_have_count(int(language == "en"))


def test_leaving_a_title_page_fetches_no_other_language_s_dailies(new_page, site):
    page, fetched = without_python(new_page(locale="de")), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(site + "#/play/today/classic/de")
    expect(page.locator("#title-page")).to_be_visible()
    page.goto(site + "#/solve")
    expect(page.locator("#title-page")).to_have_count(0)
    assert [url for url in fetched if url.endswith("data/dailies.json")] == []
