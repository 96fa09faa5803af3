import re
from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import (
    PHONE,
    HeldBack,
    button,
    cell,
    drag,
    enter,
    link_to,
    scrolls_sideways,
    wait_for_python,
    without_python,
)
from tests.e2e.test_files import PUZZLE, drop
from tests.e2e.test_offline import PETS, installed
from tests.helpers import puzzle_of
from wordsearch import find_paths
from wordsearch.catalogue import built_in_catalogue
from wordsearch.core.edition import Daily, GameKind
from wordsearch.editions.dailies import daily_edition
from wordsearch.formats.link import read_link

PLACES = """[...document.querySelectorAll(".door :is(h1, h2, h3, li, svg), footer")]
    .map((part) => part.getBoundingClientRect().toJSON())"""


def titles_on(day):
    themes = built_in_catalogue().by_id
    classic, every_cell, find_all = (
        themes[daily_edition(Daily(game, day)).theme] for game in GameKind
    )
    return [classic.name, every_cell.teaser, find_all.name]


def test_it_shows_without_javascript(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.get_by_role("link", name="Every cell")).to_be_visible()


def test_a_link_neither_shows_it_nor_fetches_its_files(new_page, host):
    page = without_python(new_page())
    boot = HeldBack(page, "boot.js")
    page.goto(host.address + PETS, wait_until="commit")
    expect(page.locator("footer")).to_be_visible()
    expect(page.locator(".door")).to_be_attached()
    expect(page.locator(".door")).to_be_hidden()
    boot.release()
    expect(page.locator("#count")).to_have_text("0 of 2")
    expect(page.locator(".door")).to_have_count(0)
    assert not [path for path in host.asked if re.search("door|dail|title_page", path)]


@pytest.mark.parametrize(
    ("path", "name", "day", "place"),
    [
        ("today/classic", "Classic", date(2027, 3, 1), 0),
        ("every-cell/2027-03-02", "Every cell", date(2027, 3, 2), 1),
        ("find-all/2026-12-01).", "Find them all", date(2026, 12, 1), 2),
    ],
)
def test_a_short_link_has_a_title_page_before_python_is_up(new_page, site, path, name, day, place):
    page = without_python(
        new_page(timezone_id="America/Los_Angeles", reduced_motion="reduce", **PHONE)
    )
    page.clock.set_fixed_time(datetime.fromisoformat("2027-03-01T23:00-08:00"))
    page.goto(f"{site}#/play/{path}")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    expect(page.locator("#title-page time")).to_contain_text(f"{day.day} {day:%B}")
    expect(page.locator("#title-page .theme")).to_contain_text(titles_on(day)[place])
    expect(page.locator("#title-page")).to_be_in_viewport(ratio=1)
    check_accessible(page)


def test_a_daily_that_is_not_out_has_no_title_page(new_page, site):
    page = without_python(new_page())
    page.clock.set_fixed_time(datetime(2027, 3, 10, 12))
    for path in "classic/2027-03-12", "classic/2026-11-30", "classic/2027-02-30", "today/chess":
        page.goto(site + "#/play/today/classic")
        expect(page.locator("#title-page")).to_be_visible()
        page.goto(f"{site}#/play/{path}")
        expect(page.locator("#title-page")).to_have_count(0)
        expect(page.locator("#waiting")).to_be_visible()


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Los_Angeles"])
def test_it_names_the_day_and_its_themes_before_python_is_up(new_page, site, zone):
    page = without_python(new_page(timezone_id=zone))
    offset = {"Pacific/Kiritimati": "+14:00", "America/Los_Angeles": "-07:00"}[zone]
    page.clock.set_fixed_time(datetime.fromisoformat(f"2028-06-30T23:59{offset}"))
    page.goto(site)
    expect(page.locator("#door-date")).to_contain_text("30 June")
    expect(page.locator(".door-theme")).to_contain_text(titles_on(date(2028, 6, 30)))

    page.clock.set_fixed_time(datetime.fromisoformat(f"2028-07-01T00:01{offset}"))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#door-date")).to_contain_text("1 July")
    expect(page.locator(".door-theme")).to_contain_text(titles_on(date(2028, 7, 1)))


@pytest.mark.sampled(1)
@pytest.mark.parametrize(("scheme", "device"), [("light", PHONE), ("dark", {})])
def test_the_puzzles_are_on_the_first_screen_and_stay_put(new_page, site, scheme, device):
    page = new_page(color_scheme=scheme, **device)
    late = HeldBack(page, "*.wasm", "dailies.json")
    page.goto(site)
    expect(page.locator(".door-games")).to_be_in_viewport(ratio=1)
    page.evaluate("document.fonts.ready.then(() => {})")
    before = page.evaluate(PLACES)
    late.release()
    wait_for_python(page)
    expect(page.locator(".door-theme").first).not_to_be_empty()
    assert page.evaluate(PLACES) == before
    check_accessible(page)


def test_each_way_in_and_the_logo_back(visit):
    page = visit()
    ways = {"Solve a puzzle": "solve", "Make your own": "make", "Learn how it works": "learn"}
    for name, reached in (ways | {"More puzzles": "play", "Print a book": "print"}).items():
        page.locator(".brand").click()
        page.get_by_role("link", name=name).click()
        expect(page.locator("main > [data-page]")).to_have_attribute("data-page", reached)
    expect(page.get_by_label("Book title")).to_be_visible()


def test_a_daily_is_a_tap_away_and_its_progress_shows_on_the_way_back(new_page, site):
    page = new_page(**PHONE)
    page.clock.set_system_time(datetime(2027, 3, 1, 8))
    page.goto(site)
    wait_for_python(page)
    before = page.evaluate(PLACES)
    page.get_by_role("link", name="Classic").tap()
    expect(page.locator("#title")).to_have_text(titles_on(date(2027, 3, 1))[0])
    puzzle = read_link(page.url).puzzle
    for word in puzzle.words:
        path = find_paths(puzzle.grid.to_rows(), word)[0]
        drag(page, path[0], path[-1])
    expect(page.locator("#streak")).to_be_visible()
    page.go_back()
    expect(page.locator("#door-classic")).to_have_text("Done")
    expect(page.locator("#door-streak")).to_have_text("1-day streak")
    assert page.evaluate(PLACES) == before
    check_accessible(page)


@pytest.mark.exhaustive
def test_a_draft_waits_on_solve(visit, site):
    page = visit("#/solve")
    enter(page, "CAT/YES", "cat")
    expect(page.locator("#message")).to_have_text("YES")
    page.goto(site)
    page.get_by_role("link", name="Solve a puzzle").click()
    expect(page.locator("#message")).to_have_text("YES")


@pytest.mark.sampled(1)
@pytest.mark.parametrize("way", ["drop", "paste"])
def test_a_file_goes_on_to_solve(visit, way):
    paste = """text => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([text], "pasted.txt"));
        document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
    }"""
    page = visit()
    drop(page, PUZZLE) if way == "drop" else page.evaluate(paste, PUZZLE)
    expect(page.locator("#message")).to_have_text("HI")
    page.go_back()
    expect(page.locator(".door")).to_be_visible()


@pytest.mark.exhaustive
def test_an_unknown_address_is_told(visit, site):
    page = visit("#/nowhere/v1/abc")
    expect(page.get_by_role("alert")).to_contain_text("There is no page at this address")
    page.get_by_role("link", name="Solve a puzzle").click()
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.exhaustive
def test_it_is_kept_offline_but_the_link_preview_is_not(visit, host):
    page = installed(visit(host.address, service_workers="allow"))
    page.evaluate("fetch('data/english.txt').then(() => {})")  # as the door does once it is idle
    assert "static/preview.png" not in host.asked
    host.stop()
    page.reload()
    expect(page.locator(".door-theme").first).not_to_be_empty()
    wait_for_python(page)


def test_every_page_in_a_frame_has_a_way_back(new_page, host):
    page = without_python(new_page())
    page.goto(host.embedding(PETS), wait_until="commit")
    inside = page.frame_locator("iframe")
    back = inside.get_by_role("link", name="Back")
    expect(inside.locator("#count")).to_have_text("0 of 2")
    sheet = link_to("print", puzzle_of("CATH/DOGI", "cat dog"))
    for addresses in ([sheet], [sheet, "#/print"], ["#/", "#/make"], ["#/play"], ["#/solve"]):
        expect(back).to_be_hidden()
        for address in addresses:
            inside.locator("html").evaluate("(_, address) => location.hash = address", address)
        back.click()
        expect(inside.locator("#count")).to_have_text("0 of 2")


def test_a_frame_knows_its_way_back_after_a_reload(new_page, host):
    page = without_python(new_page())
    page.goto(host.embedding(PETS), wait_until="commit")
    inside = page.frame_locator("iframe")
    expect(inside.locator("#count")).to_have_text("0 of 2")
    back, frame = inside.get_by_role("link", name="Back"), page.frames[1]
    frame.evaluate("location.hash = '#/print'")
    expect(back).to_be_visible()
    with frame.expect_navigation(wait_until="commit"):
        frame.evaluate("location.reload()")
    back.click()
    expect(inside.locator("#count")).to_have_text("0 of 2")
    expect(back).to_be_hidden()


@pytest.mark.exhaustive
def test_a_framed_daily_has_nowhere_to_go_back_to(new_page, host):
    page = new_page()
    page.goto(host.embedding("#/play/today/classic"))
    inside = page.frame_locator("iframe")
    expect(inside.locator("#count")).to_contain_text("0 of")
    expect(inside.locator("#way-back")).to_have_attribute("hidden", "")


@pytest.mark.exhaustive
def test_a_framed_game_is_as_it_was_after_printing(new_page, host):
    page = new_page()
    page.goto(host.embedding(PETS))
    inside = page.frame_locator("iframe")
    expect(inside.locator("html")).to_have_attribute("data-ready", "")
    cell(inside, 0, 0).drag_to(cell(inside, 0, 2))
    for name in ("Menu", "Print", "Print the puzzle only"):
        button(inside, name).click()
    expect(inside.locator("#summary")).to_contain_text("page")
    inside.get_by_role("link", name="Back").click()
    expect(inside.locator("#count")).to_have_text("1 of 2")


@pytest.mark.parametrize("width", [320, 390])
@pytest.mark.parametrize("route", ["", "#/solve"])
def test_the_menu_fits_with_text_at_twice_its_size(new_page, site, width, route):
    page = without_python(new_page(viewport={"width": width, "height": 640}))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.goto(site + route)
    expect(page.locator("body")).to_have_css("font-size", "32px")
    links = page.get_by_role("navigation").get_by_role("link")
    expect(links).to_have_count(5)
    for link in links.all():
        expect(link).to_be_in_viewport(ratio=1)
    assert route or not scrolls_sideways(page)
