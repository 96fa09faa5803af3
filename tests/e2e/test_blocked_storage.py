"""With the browser's own setting, which refuses IndexedDB and service workers too."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import QUICK_START, find_chromium
from tests.e2e.steps import drag, enter, link_to
from tests.helpers import puzzle_of

BLOCK_SITE_DATA = {"profile": {"default_content_setting_values": {"cookies": 2}}}


@pytest.fixture
def page(chromium, tmp_path):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(BLOCK_SITE_DATA))
    # The headless shell reads no preferences, so the whole of Chromium is asked for.
    with chromium.launch_persistent_context(
        tmp_path, channel="chromium", executable_path=find_chromium(), args=[QUICK_START]
    ) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


def test_a_link_is_played_and_the_page_says_that_nothing_is_saved(page, site):
    page.goto(site + link_to("play", puzzle_of("CATH/DOGI", "cat dog", message="Hi")))
    expect(page.locator("html")).to_have_attribute("data-ready", "")
    expect(page.locator("#unsaved")).to_be_visible()
    drag(page, (0, 0), (0, 2))
    drag(page, (1, 0), (1, 2))
    expect(page.locator("#message")).to_have_text("Hi")
    expect(page.locator("#trouble")).to_be_hidden()


@pytest.mark.exhaustive
def test_typed_work_lasts_as_long_as_the_tab(page, site):
    page.goto(site + "#/solve")
    expect(page.locator("#message")).to_have_text("PUMICE")
    enter(page, "CAT/YES", "cat")
    expect(page.locator("#unsaved")).to_be_visible()
    page.get_by_role("link", name="Learn").click()
    expect(page.locator("#step-count")).to_contain_text("Step 1")
    page.get_by_role("link", name="Solve").click()
    expect(page.locator("#message")).to_have_text("YES")
