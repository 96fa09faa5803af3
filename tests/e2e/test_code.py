import pytest
from playwright.sync_api import expect

from tests.e2e.steps import PHONE, button, scrolls_sideways, wait_for_python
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
    wait_for_python(page)
    expect(page.locator("#code")).to_have_value(RIGHT["visited_set"])
    expect(page.locator("#verdict")).not_to_contain_text("No mistake found")
    assert page.url.endswith("#/code")
    page.get_by_role("link", name="My puzzles", exact=True).click()
    expect(page.locator("#kept-puzzles > li")).to_have_count(2)


@pytest.mark.exhaustive
def test_stop_ends_a_line_that_never_ends_and_the_next_run_works(visit):
    page = visit("#/code")
    paste(page, "def exist(board, word):\n    return sum(itertools.count())\n")
    button(page, "Run and check").click()
    expect(page.locator("#progress")).to_contain_text("Checking")
    button(page, "Stop").click()
    button(page, "Undo").click()
    button(page, "Run and check").click()
    expect(page.locator("#verdict")).to_contain_text("No mistake found")


@pytest.mark.sampled(1)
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


def run_sample(page, name):
    page.get_by_label("Start from…").select_option(label=name)
    button(page, "Run and check").click()


@pytest.mark.exhaustive
@pytest.mark.parametrize(("width", "height"), [(640, 360), (844, 390)])
def test_a_phone_held_sideways_shows_the_board_the_line_and_the_buttons(visit, width, height):
    page = visit("#/code", **PHONE | {"viewport": {"width": width, "height": height}})
    run_sample(page, "Bug 1: with a visited set")
    expect(page.locator("#verdict")).to_contain_text("Wrong answer")
    expect_on_screen(page, "#verdict h2", "#board", "#strip", "#narration", ".main-buttons")


@pytest.mark.exhaustive
def test_on_a_phone_a_syntax_error_shows_with_its_line_and_leads_back_to_it(visit):
    page = visit("#/code", **PHONE)
    paste(page, "def exist(board, word):\n" + "    x = 1\n" * 30 + "    if x\n        return 1\n")
    button(page, "Run and check").tap()
    expect(page.locator("#verdict")).to_contain_text("Line 32")
    expect_on_screen(page, "#verdict", ".cm-line.trouble")
    button(page, "Edit line 32").tap()
    page.keyboard.type(":")
    expect(page.locator(".cm-line", has_text="if x:")).to_be_in_viewport()


@pytest.mark.exhaustive
def test_on_a_phone_a_long_line_is_whole_in_the_editor_and_in_the_strip(visit):
    page = visit("#/code", **PHONE)
    line = "if len(word) < 0 or len(board) < 0 or len(board[0]) < 0 or board[9][9] == word:"
    paste(page, f"def exist(board, word):\n    {line}\n        return True\n")
    fits = "box => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight"
    assert page.locator(".cm-scroller").evaluate(fits)
    button(page, "Run and check").tap()
    expect(page.locator("#strip .running")).to_contain_text(line)
    assert page.locator("#strip").evaluate(fits)
    assert page.locator("#strip .running > span").evaluate(fits)
    expect_on_screen(page, "#verdict", "#next")


@pytest.mark.exhaustive
def test_on_a_laptop_a_six_by_six_board_and_the_variables_have_room(visit):
    page = visit("#/code", viewport={"width": 1280, "height": 720})
    paste(page, RIGHT["visited_set"])
    # The search goes 14 calls deep, and has no other way to try.
    page.locator("#grid").fill("aaaaaa\nxxxxxa\naaaaaa\naxxxxx\nxxxxxx\nxxxxxx")
    page.locator("#words").fill("a" * 14 + "b")
    button(page, "Run and check").click()
    button(page, "Jump to backtrack").click()
    assert page.locator("#board [role=grid]").bounding_box()["height"] >= 200
    expect_on_screen(page, "#board", ".main-buttons", "#variables dl > :nth-last-child(2)")
