"""The editor on the page for a student's code."""

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import PHONE, HeldBack, button, fetched, wait_for_python
from tests.e2e.test_offline import installed
from wordsearch.content import code_samples

SAMPLE = code_samples()[0].code
SOLUTION = "def exist(board, word):\n  return False\n"
# Its line 64 runs last, from line 2, far below what the editor has room for.
LONG = (
    "def exist(board, word):\n    return _far()\n" + "\n" * 60 + "def _far():\n    return 1 / 0\n"
)


def opened(visit, **options):
    page = visit("#/code", **options)
    expect(editor(page)).to_be_visible()
    return page


def editor(page):
    return page.locator(".cm-content")


def holds(page, text):
    expect(page.locator("textarea#code")).to_have_value(text)


def shows(page, text):
    assert page.locator(".cm-line").all_text_contents() == text.split("\n")


def write(page, text):
    editor(page).focus()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def paste(page, text):
    page.context.grant_permissions(["clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    press(page, "Control+v")


def test_only_this_page_fetches_the_editor(visit):
    page = visit("#/learn")
    assert "editor.js" not in fetched(page)
    page.get_by_role("link", name="Your code").click()
    expect(editor(page)).to_contain_text("class Solution:")
    expect(page.locator(".cm-line .keyword").first).to_have_text("class")
    expect(page.locator(".cm-gutterElement:visible").first).to_have_text("1")


def test_keys_indent_and_comment_and_the_text_is_kept(visit):
    page = opened(visit)
    write(page, "def f(a):")
    page.keyboard.type("\nif a:\nb = 'x'\nelse:\nc\nd")
    press(page, "Shift+Tab", "Control+/")
    text = "def f(a):\n    if a:\n        b = 'x'\n    else:\n        c\n    # d"
    holds(page, text)
    page.reload()
    expect(editor(page)).to_contain_text("# d")
    shows(page, text)

    write(page, "def f():\n\tpass\nx")
    press(page, "Tab")
    holds(page, "def f():\n\tpass\n\tx")


@pytest.mark.exhaustive
def test_escape_and_then_tab_leave_however_long_the_pause(visit):
    page = opened(visit)
    expect(editor(page)).to_have_accessible_description(page.locator("#hint").inner_text())
    expect(page.get_by_text("Escape, then Tab, leaves")).to_be_visible()
    write(page, "x")
    press(page, "Escape")
    page.evaluate("() => { const later = Date.now() + 60_000; Date.now = () => later; }")
    press(page, "Tab")
    expect(editor(page)).not_to_be_focused()
    press(page, "Shift+Tab")
    expect(editor(page)).to_be_focused()
    press(page, "Tab")
    holds(page, "    x")
    press(page, "Escape", "Shift+Tab")
    expect(editor(page)).not_to_be_focused()


@pytest.mark.exhaustive
def test_undo_is_the_pages_own_and_puts_the_caret_at_the_change(visit):
    page = opened(visit)
    write(page, "# 🐍 first\nlast = 1")
    press(page, "Home")
    page.keyboard.type("ab")
    press(page, "Control+Home", "Control+z")
    page.keyboard.type("!")
    shows(page, "# 🐍 first\n!last = 1")
    from_the_menu = "{inputType: 'historyUndo', bubbles: true, composed: true, cancelable: true}"
    editor(page).evaluate(
        f"box => box.dispatchEvent(new InputEvent('beforeinput', {from_the_menu}))"
    )
    shows(page, "# 🐍 first\nlast = 1")
    button(page, "Undo").click()
    holds(page, SAMPLE)
    expect(editor(page)).to_contain_text("class Solution:")


@pytest.mark.exhaustive
def test_typing_over_marked_and_coloured_lines_breaks_no_policy(visit):
    page = opened(visit)
    button(page, "Run and check").click()
    expect(page.locator(".cm-line.running")).to_have_count(1)
    editor(page).focus()
    press(page, "Control+a", "x")
    shows(page, "x")


@pytest.mark.exhaustive
def test_a_dropped_file_is_opened_by_the_page_and_not_also_inserted(visit):
    page = opened(visit)
    dropped = page.evaluate_handle(
        """text => {
            const data = new DataTransfer();
            data.items.add(new File([text], "mine.py"));
            return data;
        }""",
        SOLUTION,
    )
    editor(page).dispatch_event("drop", {"dataTransfer": dropped})
    holds(page, SOLUTION)
    button(page, "Undo").click()
    holds(page, SAMPLE)


@pytest.mark.exhaustive
def test_a_pasted_solution_replaces_the_sample_and_other_text_goes_in_at_the_caret(visit):
    page = opened(visit)
    editor(page).click()
    paste(page, SOLUTION.replace("\n", "\r\n"))
    holds(page, SOLUTION)
    paste(page, "# more")
    shows(page, SOLUTION + "# more")


@pytest.mark.exhaustive
def test_control_enter_runs_and_other_keys_do_not_drive_the_player(visit):
    page = opened(visit)
    editor(page).focus()
    press(page, "Control+Enter")
    expect(page.locator(".cm-line.running")).to_have_count(1)
    holds(page, SAMPLE)
    button(page, "Last step").click()
    expect(button(page, "Run and check")).to_be_visible()
    position = page.locator("#step-count").inner_text()
    editor(page).focus()
    press(page, "ArrowLeft", "Home")
    expect(page.locator("#step-count")).to_have_text(position)
    press(page, "Space")
    holds(page, " " + SAMPLE)
    expect(page.locator(".cm-line.running")).to_have_count(0)


@pytest.mark.exhaustive
def test_marked_lines_scroll_the_editor_and_never_the_window(visit):
    page = opened(visit)
    write(page, LONG)
    press(page, "Control+Enter")
    trouble = page.locator(".cm-line.trouble")
    button(page, "Last step").click()
    expect(trouble).to_have_text("    return 1 / 0")
    expect(trouble).to_be_in_viewport()
    expect(page.locator(".cm-gutterElement.trouble")).to_have_text("64")
    expect(page.locator(".cm-line.waiting")).to_have_text("    return _far()")
    scrolled = page.evaluate("scrollY")
    button(page, "First step").dispatch_event("click")
    expect(page.locator(".cm-line.running")).to_be_in_viewport()
    assert page.evaluate("scrollY") == scrolled


def test_what_is_typed_before_python_and_the_editor_are_up_is_kept_with_its_caret(new_page, site):
    page = new_page()
    python, script = HeldBack(page, "*.wasm"), HeldBack(page, "editor.js")
    page.goto(site + "#/code")
    page.locator("textarea#code").fill("a = 1")
    python.release()
    wait_for_python(page)
    page.keyboard.type("23")
    press(page, "ArrowLeft")
    script.release()
    expect(editor(page)).to_be_focused()
    page.keyboard.type("_")
    shows(page, "a = 12_3")
    holds(page, "a = 12_3")


@pytest.mark.exhaustive
def test_offline_the_plain_box_serves_until_the_editor_has_once_been_fetched(new_page, site):
    page = new_page(service_workers="allow")
    page.goto(site + "#/learn")
    installed(page)
    page.context.set_offline(True)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("editor.js")):
        page.get_by_role("link", name="Your code").click()
    page.locator("textarea#code").fill("a = 1")
    page.context.set_offline(False)
    expect(editor(page)).to_have_text("a = 1")


@pytest.mark.exhaustive
def test_the_editor_is_kept_offline_after_its_first_use(visit, host):
    page = installed(visit(host.address + "#/solve", service_workers="allow"))
    page.goto(host.address + "#/code")
    expect(editor(page)).to_be_visible()
    page.wait_for_selector("iframe", state="attached")  # by when the sandbox has its files too
    host.stop()
    page.reload()
    expect(editor(page)).to_contain_text("class Solution:")


@pytest.mark.exhaustive
def test_on_a_phone_the_caret_goes_where_the_finger_does_and_type_is_large_enough(visit):
    page = opened(visit, **PHONE)
    page.locator(".cm-line .defined", has_text="search").tap()
    expect(page.locator(".cm-line").first).to_have_css("font-size", "16px")
    expect(editor(page)).to_have_attribute("autocorrect", "off")
    page.keyboard.type("_")
    expect(page.locator(".cm-line .defined", has_text="_")).to_have_count(1)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("scheme", "device"), [("light", {}), ("dark", PHONE)])
def test_axe_finds_nothing(visit, scheme, device):
    page = opened(visit, color_scheme=scheme, reduced_motion="reduce", **device)
    check_accessible(page)
    write(page, "def exist(board, word):\n    return _f('a', 1)  # b\ndef _f(a, b):\n    1 / 0")
    press(page, "Control+Enter")
    button(page, "Last step").click()
    expect(page.locator(".cm-line.trouble")).to_have_count(1)
    check_accessible(page)
