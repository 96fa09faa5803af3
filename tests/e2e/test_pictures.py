"""Picture puzzles: made, played and printed."""

import pypdf
import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import PHONE, button, fetched, scrolls_sideways


def test_a_two_language_picture_puzzle_is_made_played_and_printed(visit):
    page = visit("#/make", **PHONE)
    assert "data/pictures" not in fetched(page)
    button(page, "Pictures…").click()
    page.get_by_label("Hide words in").select_option("de")
    page.get_by_label("Picture and translation").check()
    page.get_by_label("Translate into").select_option("fr")
    page.get_by_role("button", name="On the farm").click()
    expect(page.locator("#listed li").first).to_have_text("🐄Kuh vache")
    expect(button(page, "Pictures…")).to_be_focused()

    button(page, "Play").click()
    cards = page.locator("#goals li")
    expect(cards.first).to_have_text("🐄vache")
    expect(cards.last).to_be_in_viewport(ratio=1)
    assert "emoji.ttf" not in fetched(page) and not scrolls_sideways(page)
    place = cards.last.bounding_box()
    for _ in range(3):
        button(page, "Hint").click()
    expect(page.locator("#goals .found bdi")).to_have_text("Kuh")
    assert cards.last.bounding_box() == place

    page.go_back()
    with page.expect_download() as download:
        button(page, "PDF").click()
    sheet, key = (each.extract_text() for each in pypdf.PdfReader(download.value.path()).pages)
    assert "🐄" in sheet and "vache" in sheet and "Kuh" not in sheet
    assert "🐄" in key and "Kuh" in key


@pytest.mark.exhaustive
@pytest.mark.parametrize(("scheme", "device"), [("light", {}), ("dark", PHONE)])
def test_axe_finds_nothing_in_the_dialog_or_the_game(visit, scheme, device):
    page = visit("#/make", color_scheme=scheme, **device)
    button(page, "Pictures…").click()
    expect(page.locator("#pictures-farm")).to_be_visible()
    check_accessible(page)
    page.locator("#pictures-farm").click()
    expect(page.locator("#heading")).to_have_text("On the farm")
    button(page, "Play").click()
    for _ in range(3):
        button(page, "Hint").click()
    check_accessible(page)
