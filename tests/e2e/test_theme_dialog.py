import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import PHONE, button, fetched


def test_a_theme_is_chosen_by_keyboard_and_the_focus_comes_back(visit):
    page = visit("#/make")
    expect(page.locator("#heading")).to_have_text("Space")
    assert "themes.json" not in fetched(page)
    opener, search = button(page, "Choose a theme…"), page.get_by_role("searchbox")
    for keys in (
        ["Escape"],
        ["Tab", *"quasar", "ControlOrMeta+a", *"music", "Tab", "Tab", "Enter"],
    ):
        opener.press("Enter")
        expect(search).to_be_visible()
        for key in keys:
            page.keyboard.press(key)
        expect(search).to_be_hidden()
        expect(opener).to_be_focused()
    expect(page.locator("#heading")).to_have_text("Music")


@pytest.mark.exhaustive
def test_going_back_with_the_dialog_open_does_not_leave_it_behind(visit):
    page = visit("#/make")
    page.get_by_role("link", name="Make a puzzle book").click()
    button(page, "Add themes…").click()
    expect(page.get_by_role("searchbox")).to_be_visible()
    page.go_back()
    button(page, "Shuffle").click()
    page.go_forward()
    expect(button(page, "Add themes…")).to_be_visible()
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.exhaustive
@pytest.mark.parametrize(("scheme", "device"), [("light", {}), ("dark", PHONE)])
def test_axe_finds_nothing_at_any_hue(visit, scheme, device):
    page = visit("#/print", color_scheme=scheme, **device)
    button(page, "Add themes…").click()
    page.locator("#theme-more").click()
    page.locator("#theme-tile-music").click()
    expect(page.locator("#theme-outcome")).to_have_text("1 theme is in the book.")
    check_accessible(page)
