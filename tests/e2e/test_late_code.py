"""A linked game starts on the least Python, and the rest comes behind it."""

import pytest
from playwright.sync_api import expect

from tests.e2e.steps import (
    PHONE,
    HeldBack,
    button,
    enter,
    link_to,
    wait_for_every_page,
    wait_for_game,
    wait_until_it_would_print,
    without_python,
)
from tests.e2e.test_files import PUZZLE, drop
from tests.e2e.test_games import Finger, an_extra, answers, made
from wordsearch.core.edition import GameKind

LATE_CODE = "**/on-demand/*.zip.z"


def open_game(page, site, puzzle):
    page.goto(site + link_to("play", puzzle))
    wait_for_game(page)


@pytest.mark.parametrize("game", GameKind)
def test_a_game_is_finished_though_the_connection_drops_once_it_has_begun(new_page, site, game):
    page = new_page(reduced_motion="reduce", **PHONE)
    puzzle = made(game)
    page.route(LATE_CODE, lambda route: route.abort())
    open_game(page, site, puzzle)
    player = Finger(page, puzzle)
    player.use("Hint")
    for places in answers(puzzle):
        player.mark(places)
    expect(button(page, "Share your result")).to_be_visible()
    expect(page.locator("#trouble")).to_be_hidden()

    player.use("Share your result")
    expect(page.locator("#trouble")).to_contain_text("could not be loaded")
    player.use("Close")
    expect(page.locator("#trouble")).to_be_hidden()
    player.use("Share your result")
    expect(button(page, "Try again")).to_be_visible()
    page.unroute(LATE_CODE)
    player.use("Try again")
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_page_shows_only_when_its_code_has_come_and_only_if_it_is_still_wanted(new_page, site):
    page = new_page()
    code_of_make = HeldBack(page, "make.zip.z")
    open_game(page, site, made(GameKind.CLASSIC))
    page.evaluate("location.hash = '#/make'")
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    expect(page.locator("[data-page=make]")).to_have_attribute("hidden", "")

    page.get_by_role("link", name="Solve").click()
    enter(page, "CAT/YES", "cat")
    expect(page.locator("#message")).to_have_text("YES")
    page.evaluate("location.hash = '#/solve/v1/damaged'")
    expect(page.locator("#trouble")).to_be_visible()
    banner = page.locator("#trouble span").element_handle()
    code_of_make.release()
    wait_for_every_page(page)
    assert banner.evaluate("banner => banner.isConnected")  # so no page has been entered again
    expect(page.locator("#loading")).to_be_hidden()


def test_a_file_that_the_start_can_do_without_is_no_failure_to_start(new_page, site):
    page = without_python(new_page())
    page.goto(site + "#/solve")
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    page.evaluate("fetch('data/missing.json').then(() => {})")
    expect(page.locator("#trouble")).to_be_hidden()


def test_without_a_service_worker_every_page_opens_after_the_connection_drops(new_page, site):
    page = new_page()
    open_game(page, site, made(GameKind.CLASSIC))
    wait_for_every_page(page)
    page.context.set_offline(True)
    page.evaluate("location.hash = '#/learn'")
    expect(page.locator("#step-count")).to_have_text("Step 1 of 4")
    page.get_by_role("link", name="Solve").click()
    expect(page.locator("#message")).to_have_text("PUMICE")


def test_the_browser_prints_a_worksheet_once_a_failing_server_is_back(new_page, site):
    page, puzzle = new_page(), made(GameKind.CLASSIC)
    paper = HeldBack(page, "paper.zip.z")
    with page.expect_event("requestfailed", lambda request: "paper.zip.z" in request.url):
        paper.release(fails=True)
        open_game(page, site, puzzle)
    paper.release()
    wait_until_it_would_print(page, puzzle.title)


def test_a_sign_in_page_in_place_of_a_page_s_code_counts_as_no_connection(new_page, site):
    page = new_page()
    page.route(LATE_CODE, lambda route: route.fulfill(body="<h1>Accept our terms</h1>"))
    open_game(page, site, made(GameKind.CLASSIC))
    page.get_by_role("link", name="All games").click()
    expect(page.locator("#trouble")).to_contain_text("Check the connection")
    page.unroute(LATE_CODE)
    button(page, "Try again").click()
    expect(page.locator("#lobby")).to_be_visible()


def test_a_sign_in_page_is_not_taken_for_the_dictionary(new_page, site):
    page, puzzle = new_page(reduced_motion="reduce", **PHONE), made(GameKind.FIND_ALL)
    sign_in = {"body": "\n<h1>Accept our terms</h1>", "content_type": "text/html; charset=utf-8"}
    page.route("**/english.txt", lambda route: route.fulfill(**sign_in), times=1)
    open_game(page, site, puzzle)
    word, places = an_extra(GameKind.FIND_ALL)
    Finger(page, puzzle).mark(places)
    expect(page.locator("#extras")).to_contain_text(word)


def test_a_file_dropped_on_the_home_page_needs_no_code_that_is_still_to_come(new_page, site):
    page = new_page()
    HeldBack(page, "code.zip.z")  # the first of the other pages, which come in turn
    page.goto(site)
    page.wait_for_selector("html[data-ready]")
    drop(page, PUZZLE)
    expect(page.locator("#message")).to_have_text("HI")
