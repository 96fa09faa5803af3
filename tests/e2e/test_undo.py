"""What only a browser shows of Undo and of redrawing: the caret, the keys and input methods."""

import pytest
from playwright.sync_api import expect

from tests.e2e.steps import PHONE, button, cell, enter

WHOLE = "Pets\n\nC A T H\nD O G I\n\nWords:\ncat\ndog"


def selection(box):
    return box.evaluate("box => [box.selectionStart, box.selectionEnd]")


def test_typing_keeps_its_caret_its_selection_and_its_composition(visit):
    page = visit("#/solve")
    words = page.get_by_role("textbox", name="Words")
    enter(page, "ねこX/DOG", "dg\nhen")
    words.evaluate("box => box.setSelectionRange(1, 1)")
    page.keyboard.type("o")
    words.evaluate("box => box.setSelectionRange(4, 7)")
    expect(page.locator("#tally")).to_have_text("Found 1 of 2 words")
    assert selection(words) == [4, 7]

    browser = page.context.new_cdp_session(page)
    for text, tally in (("ね", "Found 2 of 2 words"), ("ねk", "Found 1 of 2 words")):
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        browser.send("Input.imeSetComposition", {"text": text, **ends})
        expect(page.locator("#tally")).to_have_text(tally)
    browser.send("Input.insertText", {"text": "ねこ"})
    expect(words).to_have_value("dog\nねこ")
    expect(page.locator("#message")).to_have_text("X")


def test_the_usual_keys_undo_a_paste_and_redo_it(visit):
    page = visit("#/solve", permissions=["clipboard-read", "clipboard-write"])
    grid = page.get_by_role("textbox", name="Grid")
    button(page, "Clear").click()
    page.keyboard.type("SUNA\nSEAB")
    page.evaluate("text => navigator.clipboard.writeText(text)", WHOLE)
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+v")
    expect(page.locator("#message")).to_have_text("HI")
    page.keyboard.press("Control+z")
    expect(grid).to_have_value("SUNA\nSEAB")
    page.keyboard.press("Control+y")
    expect(page.locator("#message")).to_have_text("HI")
    button(page, "Undo").click()
    page.reload()
    expect(grid).to_have_value("SUNA\nSEAB")


@pytest.mark.exhaustive
def test_my_dictionary_outlasts_a_reload(visit):
    page = visit("#/solve")
    page.get_by_label("Dictionary", exact=True).select_option("own")
    own = {"name": "mine.txt", "mimeType": "text/plain", "buffer": b"marble\nchalk"}
    page.get_by_label("Dictionary file").set_input_files(own)
    expect(page.locator("#finds bdi")).to_have_text(["marble"])
    page.reload()
    expect(page.locator("#finds bdi")).to_have_text(["marble"])


@pytest.mark.exhaustive
def test_on_a_phone_a_tool_shows_its_result_and_its_cells_together(visit):
    page = visit("#/solve", **PHONE)

    def is_uncovered(locator):
        return locator.evaluate(
            """element => {
                const { x, y, width, height } = element.getBoundingClientRect();
                return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }"""
        )

    page.get_by_text("Search for one word").click()
    page.get_by_role("searchbox").fill("felsite")
    expect(page.locator("#search-result")).to_contain_text("row 7")
    assert is_uncovered(page.locator("#search-result")) and is_uncovered(cell(page, 6, 0))
    page.get_by_text("Search for one word").click()
    page.get_by_text("Read from the board").click()
    page.get_by_label("Length", exact=True).fill("5")
    expect(page.locator("#read-result")).to_contain_text("TNILF")
    assert is_uncovered(page.locator("#read-result")) and is_uncovered(cell(page, 0, 0))
