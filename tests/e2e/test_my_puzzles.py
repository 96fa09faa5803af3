import json

import pytest
from playwright.sync_api import expect

from tests.app.kept import record
from tests.app.test_migration import FIXTURE
from tests.e2e.steps import PHONE, button, enter, scrolls_sideways, wait_for_python

COUNT_REQUESTS = """navigator.storage.persist = async () => {
    sessionStorage.requests = Number(sessionStorage.requests || 0) + 1;
    return false;
}"""
IS_KEPT = """words => Object.entries(localStorage).some(([key, value]) =>
    key.startsWith("wordsearch:puzzle:") && JSON.parse(value).draft.words === words)"""


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def names(page):
    return page.locator("#kept-puzzles h2")


def store(page, values):
    page.evaluate("values => { Object.assign(localStorage, values) }", values)


def test_keep_rename_delete_back_up_and_restore_on_a_phone(visit, site):
    page = visit("#/solve", **PHONE)
    button(page, "Clear").click()
    enter(page, "OWL/HEN", "owl\nhen")
    link(page, "My puzzles").click()
    assert page.locator(".masthead").bounding_box()["height"] == 52
    button(page, "Rename owl, hen").click()
    page.keyboard.type("Birds")
    page.keyboard.press("Enter")
    expect(button(page, "Rename Birds")).to_be_focused()
    assert not scrolls_sideways(page)

    button(page, "Delete Birds").click()
    expect(button(page, "Undo")).to_be_in_viewport()
    page.keyboard.press("Control+z")
    expect(names(page)).to_have_text(["Birds"])
    address = link(page, "Birds").get_attribute("href")
    with page.expect_download() as download:
        button(page, "Back up").click()

    other = visit(address)
    expect(other.locator("#error")).to_contain_text("not on this device")
    other.goto(site + "#/puzzles")
    other.get_by_label("Restore").set_input_files(download.value.path())
    expect(other.locator("#report")).to_contain_text("Added 1 puzzle.")
    link(other, "Birds").click()
    other.reload()
    expect(other.locator("#tally")).to_contain_text("Found 2 of 2")


@pytest.mark.exhaustive
def test_the_list_follows_another_tab_and_dates_are_in_the_user_s_time_zone(visit, site):
    page = visit("#/puzzles", timezone_id="Pacific/Auckland", locale="en-GB")
    other = page.context.new_page()
    other.goto(site + "manifest.json")
    store(other, {"wordsearch:puzzle:a": record(title="Pets")})  # at 22:13 UTC on the 14th
    expect(page.locator("#puzzle-a")).to_contain_text("15 Nov 2023")
    other.evaluate("localStorage.clear()")
    expect(link(page, "Make a puzzle")).to_be_visible()


@pytest.mark.exhaustive
def test_the_browser_is_asked_once_to_keep_the_store(new_page, site):
    page = new_page()
    page.add_init_script(COUNT_REQUESTS)
    page.goto(site + "#/solve")
    wait_for_python(page)
    assert page.evaluate("sessionStorage.requests") is None
    for words in ("owl", "hen"):
        enter(page, "OWL/HEN", words)
        page.wait_for_function(IS_KEPT, arg=words)
        expect(page.locator("#answers bdi")).to_have_text(words)
        page.wait_for_function("() => sessionStorage.requests")
        page.reload()
        wait_for_python(page)
        assert page.evaluate("sessionStorage.requests") == "1"


@pytest.mark.exhaustive
def test_a_full_store_leads_to_my_puzzles_and_saves_again_once_there_is_room(visit):
    page = visit("#/solve")
    large = json.loads(record(title="Large")) | {"padding": ""}
    page.evaluate(
        """record => {
            for (let size = 2 ** 22; size >= 1; size /= 2) {
                try {
                    const padding = record.padding + "x".repeat(size);
                    localStorage["wordsearch:puzzle:large"] = JSON.stringify({...record, padding});
                    record.padding = padding;
                } catch {}
            }
        }""",
        large,
    )
    enter(page, "OWL/HEN", "owl\nhen")
    page.locator("#unsaved").get_by_role("link").click()
    expect(page.locator("#fullness")).to_contain_text("100%")
    button(page, "Delete Large").click()
    expect(page.locator("#no-room")).to_be_hidden()
    page.reload()
    expect(names(page)).to_have_text(["owl, hen"])


def test_all_that_an_earlier_release_stored_opens(visit):
    page = visit("#/solve")
    store(page, FIXTURE)
    # That release kept the edits to a link in the browser's history.
    page.evaluate("""history.replaceState('{"grid": "CAT"}', "")""")
    page.reload()
    expect(page.locator("#tally")).to_contain_text("Found 16 of 16")
    expect(page.locator("#error")).to_be_hidden()
    link(page, "My puzzles").click()
    expect(names(page)).to_have_count(9)
    link(page, "Colours").click()
    expect(page.locator("#board [role=gridcell]:empty")).to_have_count(3)
    link(page, "Play").click()
    expect(page.locator("#recent")).to_contain_text("1 of 3")
