"""A day in the life of a regular player."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import PHONE, HeldBack, button, drag
from wordsearch.core.jobs import finish
from wordsearch.editions.dailies import FIRST_DAY
from wordsearch.engine.solver import solve
from wordsearch.formats.link import read_link
from wordsearch.play.game import new_game

FULL_LINK = re.compile("#/play/v1/")


def find_every_word(page):
    expect(page.locator("#count")).to_contain_text("0 of")
    game = new_game(finish(solve(read_link(page.url).puzzle)))
    for word in game.goals.words:
        path = game.own_place(word)
        drag(page, *(divmod(cell, game.grid.cols) for cell in (path[0], path[-1])))


def test_a_daily_is_finished_shared_and_followed_by_the_next_even_offline(new_page, site):
    page = new_page(reduced_motion="reduce", color_scheme="dark", service_workers="allow", **PHONE)
    page.goto(site + "#/play")
    page.wait_for_function(
        "() => performance.getEntriesByType('resource').some(({name}) => /english/.test(name))"
    )
    check_accessible(page)
    page.context.set_offline(True)
    page.locator("#daily-classic").tap()
    find_every_word(page)
    expect(page.locator("#streak")).to_contain_text("1-day streak")
    check_accessible(page)
    button(page, "Share your result").tap()
    link = page.get_by_role("textbox", name="Link", exact=True)
    expect(link).to_have_value(re.compile(r"#/play/classic/\d{4}-\d\d-\d\d$"))
    button(page, "Close").tap()

    page.get_by_role("link", name="Next puzzle").tap()
    expect(page.locator("#game.game-every-cell")).to_be_visible()
    page.go_back()
    expect(page.locator("#finale")).to_be_visible()
    page.go_back()
    expect(page.locator("#status-classic")).to_contain_text("Done in")
    for fold in "Choose a theme", "Past days", "Your bests":
        page.get_by_text(fold).tap()
    expect(page.locator("#bests")).to_be_visible()
    shade = page.locator("#legend .swatch").evaluate("e => getComputedStyle(e).backgroundColor")
    expect(page.locator(".day:has([aria-current])")).to_have_css("background-color", shade)
    check_accessible(page)
    page.get_by_role("radio", name="Find them all", exact=True).check()
    button(page, "Surprise me").tap()
    expect(page.locator("#game.game-find-all")).to_be_visible()


def test_a_short_link_waits_for_python_and_the_calendar_is_one_stop_for_the_keyboard(
    new_page, site
):
    page = new_page(reduced_motion="reduce")
    python = HeldBack(page, "*.wasm")
    page.goto(site + f"#/play/classic/{FIRST_DAY}")
    expect(page.locator("#title-page")).to_be_visible()
    expect(page.locator("#trouble")).to_be_hidden()
    python.release()
    expect(page).to_have_url(FULL_LINK)
    expect(page.locator("#waiting")).to_be_hidden()
    expect(page.locator("#title-page")).to_have_count(0)
    first_day = page.url

    page.goto(site + "#/play/classic/2027-13-01")
    expect(page.locator("#error")).to_contain_text("a real date")
    check_accessible(page)
    earlier = button(page, "Earlier month")
    earlier.focus()
    while not earlier.get_attribute("aria-disabled"):
        earlier.press("Enter")
    for key in "Tab", "Tab", *["ArrowUp"] * 5, "Tab", "Enter":
        page.keyboard.press(key)
    expect(page).to_have_url(first_day)


@pytest.mark.exhaustive
def test_back_from_a_game_returns_to_the_same_place_but_the_menu_leads_to_the_top(visit):
    page = visit("#/play", reduced_motion="reduce", **PHONE)
    page.get_by_text("Past days").tap()
    link = page.locator("#past-find-all")
    for go_back in page.go_back, page.locator(".game-bar > a").tap:
        link.evaluate("link => link.scrollIntoView({block: 'center'})")
        scrolled = page.evaluate("scrollY")
        link.tap()
        expect(page.locator("#game.game-find-all")).to_be_visible()
        go_back()
        expect(link).to_be_focused()
        assert page.evaluate("scrollY") == scrolled > 0

    link.tap()
    expect(page.locator("#game.game-find-all")).to_be_visible()
    page.evaluate("location.hash = '#/puzzles'")
    page.get_by_role("navigation").get_by_role("link", name="Play").tap()
    expect(link).to_be_visible()
    assert page.evaluate("scrollY") == 0


@pytest.mark.exhaustive
def test_a_damaged_link_has_a_way_on(visit):
    page = visit("#/play/v1/abc")
    page.get_by_role("link", name="Carry on without this link").click()
    expect(page.locator("#dailies")).to_be_visible()
    expect(page.locator("#trouble")).to_be_hidden()
