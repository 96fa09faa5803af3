import pytest
from playwright.sync_api import expect

from tests.e2e.steps import PHONE, button, scrolls_sideways
from tests.student.corpus import RIGHT, WRONG

TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}


def editor(page):
    page.wait_for_selector(".cm-editor")
    return page.get_by_role("textbox", name="Your code")


def paste(page, code):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("code => navigator.clipboard.writeText(code)", code)
    editor(page).click()
    page.keyboard.press("Control+V")


def expect_on_screen(page, *names):
    for name in names:
        expect(page.locator(name)).to_be_in_viewport(ratio=0.99)
    assert not scrolls_sideways(page)


def test_a_student_pastes_a_wrong_solution_watches_it_and_replaces_it(visit):
    page = visit("#/learn")
    page.get_by_role("link", name="Your code").click()
    expect(page.locator(".masthead [aria-current]")).to_have_text("Learn")
    paste(page, WRONG["never_marks"])
    expect(page.locator("#code")).to_have_value(WRONG["never_marks"])
    page.keyboard.press("Control+Enter")
    expect(page.locator("#verdict")).to_contain_text("using a cell twice")
    expect_on_screen(page, "#code-editor", "#run", "#verdict", "#board", ".player", "#memory")

    button(page, "First step").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#step-count")).to_contain_text("Step 2 of")
    expect(page.locator("#announcer")).to_contain_text("Step 2 of")
    editor(page).press("Enter")
    expect(page.locator("#stale")).to_be_visible()

    page.keyboard.press("Control+A")
    page.evaluate("code => navigator.clipboard.writeText(code)", RIGHT["visited_set"])
    page.keyboard.press("Control+V")
    button(page, "Run and check").click()
    expect(page.locator("#verdict")).to_contain_text("No mistake found")
    button(page, "See how much work it does").click()
    expect(page.locator("#work-lesson")).to_be_in_viewport()

    page.reload()
    page.wait_for_selector("html[data-ready]")
    expect(page.locator("#code")).to_have_value(RIGHT["visited_set"])
    expect(page.locator("#verdict")).not_to_contain_text("No mistake found")
    assert page.url.endswith("#/code")
    page.get_by_role("link", name="My puzzles", exact=True).click()
    expect(page.locator("#kept-puzzles > li")).to_have_count(2)


def test_stop_ends_a_line_that_never_ends_and_the_next_run_works(visit):
    page = visit("#/code")
    paste(page, "def exist(board, word):\n    return sum(itertools.count())\n")
    button(page, "Run and check").click()
    expect(page.locator("#progress")).to_contain_text("Checking")
    button(page, "Stop").click()
    button(page, "Undo").click()
    button(page, "Run and check").click()
    expect(page.locator("#verdict")).to_contain_text("No mistake found")


@pytest.mark.parametrize("phone", [PHONE, TALL_PHONE])
def test_a_phone_shows_the_verdict_and_then_the_board_with_its_line(visit, phone):
    page = visit("#/code", **phone)
    page.get_by_label("Start from…").select_option(label="Bug 1: with a visited set")
    button(page, "Run and check").tap()
    expect(page.locator("#verdict")).to_contain_text("Wrong answer")
    expect_on_screen(page, "#verdict")
    page.locator(".main-buttons").evaluate("row => row.scrollIntoView({block: 'end'})")
    button(page, "Next").tap()
    expect_on_screen(page, "#board", "#strip", "#narration", ".main-buttons")
