"""How a game fits the window, and how it answers a finger and a keyboard."""

import pytest
from playwright.sync_api import expect

from tests.checker import LISTS, made
from tests.e2e.steps import (
    PHONE,
    button,
    cell,
    drag,
    from_menu,
    link_to,
    middle,
    scrolls_sideways,
    wait_for_game,
)
from tests.helpers import puzzle_of
from tests.play.boards import every_cell, find_all

PETS = puzzle_of("CATH/DOGI", "cat dog", title="Pets", message="Hi!")
STATES = made(LISTS["states50"], size=(22, 22))
WINDOWS = [(360, 640), (390, 844), (640, 360), (844, 390), (820, 1180), (1280, 720)]
SCROLLS = "document.documentElement.scrollHeight > innerHeight"
NOTE_CUES = """
window.cues = { notes: 0, buzzes: [] };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { cues.notes++; start.call(this, when); };
navigator.vibrate = (pattern) => cues.buzzes.push(pattern);
"""


def open_game(page, site, puzzle):
    page.goto(site + link_to("play", puzzle))
    expect(page.get_by_role("grid")).to_have_attribute("aria-rowcount", str(puzzle.grid.rows))


def test_a_game_fits_every_window_with_its_whole_board(visit, site):
    page = visit("#/play", **PHONE)
    for puzzle in (STATES, PETS, every_cell(), find_all()):
        open_game(page, site, puzzle)
        for width, height in WINDOWS:
            page.set_viewport_size({"width": width, "height": height})
            for part in (".field", "#panel", "#hint", "#open-menu"):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.999)
            assert not page.evaluate(SCROLLS) and not scrolls_sideways(page), (width, height)
    page.get_by_role("link", name="All games").click()
    expect(page.get_by_role("navigation", name="Pages")).to_be_visible()


@pytest.mark.exhaustive
def test_the_bubble_stays_above_the_finger_and_in_the_window(visit):
    page = visit(link_to("play", STATES), **PHONE)
    highlight = "getComputedStyle(document.querySelector('.field')).webkitTapHighlightColor"
    assert page.evaluate(highlight) == "rgba(0, 0, 0, 0)"
    page.mouse.move(*middle(page, 5, 10))
    page.mouse.down()
    for col in (0, 21):
        x, y = middle(page, 5, col)
        page.mouse.move(x, y)
        expect(page.locator("#bubble")).to_be_in_viewport(ratio=1)
        box = page.locator("#bubble").bounding_box()
        assert (
            box["y"] + box["height"] < y - 30 and box["x"] - 16 < x < box["x"] + box["width"] + 16
        )


@pytest.mark.exhaustive
def test_the_finish_card_is_in_view_with_whole_words(visit):
    message = "Happy birthday dearest Grandma from everybody in the family"
    letters = ("CAT" + message.replace(" ", "").upper()).ljust(64, "X")
    rows = [letters[start : start + 8] for start in range(0, 64, 8)]
    page = visit(link_to("play", puzzle_of("/".join(rows), "cat", message=message)), **PHONE)
    drag(page, (0, 0), (0, 2))
    expect(page.locator("#finale")).to_be_in_viewport(ratio=0.999)
    assert page.evaluate("scrollY") == 0
    page.evaluate("Promise.all(document.getAnimations().map(a => a.finished))")
    lines_of_words = page.locator("#message .word").evaluate_all(
        "words => words.map(word => [...new Set([...word.children].map(c => c.offsetTop))])"
    )
    assert [len(lines) for lines in lines_of_words] == [1] * 9
    assert lines_of_words[0] != lines_of_words[-1]


def test_hint_the_list_and_the_menu_by_keyboard(visit):
    page = visit(link_to("play", STATES))
    wait_for_game(page)
    page.get_by_role("grid").focus()
    page.keyboard.press("Tab")
    expect(button(page, "Hint")).to_be_focused()
    page.locator("#goals").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#goal-1")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Tab")
    assert page.locator("#goals:focus-within").count() == 0

    button(page, "Menu").press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()
    button(page, "Menu").click()
    page.mouse.click(5, 300)
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_game_works_with_text_at_twice_its_size(visit, site):
    page = visit("#/play", **PHONE)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    open_game(page, site, every_cell())
    cell(page, 0, 0).tap()
    assert page.locator(".field").bounding_box()["width"] > 250
    for name in ("Clear", "Submit", "Menu"):
        button(page, name).scroll_into_view_if_needed()
        expect(button(page, name)).to_be_in_viewport(ratio=0.99)
    assert not scrolls_sideways(page)
    from_menu(page, "Restart")
    expect(button(page, "Undo restart")).to_be_visible()


@pytest.mark.exhaustive
def test_solve_then_back_gives_an_honest_result(visit):
    page = visit(link_to("play", PETS), **PHONE)
    from_menu(page, "Solve")
    expect(button(page, "Keep playing")).to_be_focused()
    button(page, "Show the answers").click()
    expect(page.get_by_role("textbox", name="Grid")).to_be_visible()
    page.go_back()
    expect(button(page, "Menu")).to_be_visible()  # until then, the same grid is Solve's
    drag(page, (0, 0), (0, 2))
    drag(page, (1, 0), (1, 2))
    expect(page.locator("#result")).to_contain_text("answers")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_find_chimes_vibrates_and_ripples(visit, motion, moves):
    page = visit(link_to("play", PETS), reduced_motion=motion, **PHONE)
    page.evaluate(f"() => {{ {NOTE_CUES} }}")
    page.evaluate("() => { Element.prototype.animate = () => { window.hasMoved = true } }")
    button(page, "Menu").click()
    for name in ("Sound", "Vibration"):
        page.get_by_role("switch", name=name).check()
    button(page, "Close").click()
    before = page.evaluate("cues.notes")
    drag(page, (0, 0), (0, 2))
    expect(page.locator("#count")).to_have_text("1 of 2")
    assert page.evaluate("cues.notes") > before > 0
    assert page.evaluate("cues.buzzes.at(-1)") == [30]
    assert page.evaluate("Boolean(window.hasMoved)") == moves
