import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import PHONE, button

PETS = ("cat", "dog", "guinea pig", "rat", "newt", "pony")


@pytest.mark.sampled(1)
@pytest.mark.parametrize(("scheme", "device"), [("light", {}), ("dark", PHONE)])
def test_axe_finds_nothing(visit, site, scheme, device):
    page = visit("#/solve", color_scheme=scheme, reduced_motion="reduce", **device)
    expect(page.locator("#message")).to_be_visible()
    check_accessible(page)
    button(page, "Share").click()
    check_accessible(page)
    button(page, "Close").click()

    button(page, "Play it").click()
    expect(page.locator("#count")).to_have_text("0 of 10")
    button(page, "Menu").click()
    page.get_by_text("How to play").click()
    check_accessible(page)
    button(page, "Solve").click()
    check_accessible(page)
    page.keyboard.press("Escape")
    for hints in (4, 26):
        for _ in range(hints):
            button(page, "Hint").click()
        check_accessible(page)
    page.goto(site + "#/play")
    expect(page.locator("#recent li")).to_have_count(1)
    check_accessible(page)

    page.goto(site + "#/make")
    expect(button(page, "Play")).to_be_enabled()
    check_accessible(page)
    rows = [f"{pet},Is it a {pet}?,animals" for pet in PETS]
    table = "\n".join(["Pets", "", "word,clue,topic", *rows, "Page 1 of 1"])
    page.get_by_role("textbox", name="Words").fill(table)
    page.get_by_role("button", name="words with clues").click()
    expect(button(page, "More lines")).to_be_visible()
    expect(button(page, "Play")).to_be_enabled()
    check_accessible(page)
    page.get_by_text("More options").click()
    page.get_by_label("Shape", exact=True).select_option("own")
    page.get_by_label("Show answers").check()
    button(page, "Save").click()
    check_accessible(page)
    button(page, "Close").click()
    check_accessible(page)
    button(page, "Print").click()
    expect(page.locator("#print")).to_be_enabled()
    check_accessible(page)
    page.get_by_role("link", name="Make a puzzle book").click()
    page.get_by_label("Book title").fill("岩石")
    expect(page.locator("#missing")).to_be_visible()
    for fold in page.locator("#kdp summary, .folds summary").all():
        fold.click()
    page.evaluate("scrollTo(0, 0)")
    check_accessible(page)

    page.goto(site + "#/learn")
    page.get_by_label("Lesson").select_option(label="A shared prefix")
    button(page, "Jump to backtrack").click()
    check_accessible(page)
    page.get_by_role("switch", name="Predict the next step").check()
    button(page, "Show me").click()
    check_accessible(page)

    page.goto(site + "#/code")
    page.wait_for_selector(".cm-editor")
    check_accessible(page)
    button(page, "Run and check").click()
    expect(page.locator("#work")).to_be_visible()
    check_accessible(page)
    page.get_by_label("Start from…").select_option(label="Bug 3: marking in place")
    button(page, "Run and check").click()
    expect(page.locator("#verdict")).to_contain_text("Wrong answer")
    check_accessible(page)

    page.goto(site + "#/puzzles")
    page.get_by_role("button", name="Copy").first.click()
    page.get_by_role("button", name="Rename").first.click()
    check_accessible(page)
