"""The site's language follows the browser, can be changed, and is remembered."""

import pytest
from playwright.sync_api import expect

from tests.e2e.steps import PHONE, HeldBack, wait_for_python
from tests.e2e.test_offline import PETS
from wordsearch.core.built_site import load_translations
from wordsearch.core.sentences import gettext, speaking

REFUSE_STORAGE = "Storage.prototype.setItem = () => { throw new Error('refused'); };"
# Notes the language of each frame in which there is any text to see.
WATCH_FRAMES = """
window.painted = new Set();
(function watch() {
    const hasText = document.querySelector("footer")?.checkVisibility();
    if (hasText) painted.add(document.documentElement.lang);
    requestAnimationFrame(watch);
})();
"""


def said(language, english, **fields):
    load_translations(language)
    with speaking(language):
        sentence = gettext(english, **fields)
    assert sentence != english.format(**fields)
    return sentence


def expect_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#languages [aria-current]")).to_have_attribute("lang", language)


@pytest.mark.parametrize(
    ("browsers", "query", "language", "direction"),
    [
        (["de-AT", "en"], "", "de", "ltr"),
        (["ja", "AR-eg"], "", "ar", "rtl"),
        (["en-US", "fr"], "", "en", "ltr"),
        (["ja"], "", "en", "ltr"),
        (["de"], "?lang=pt-BR", "pt", "ltr"),
        (["es"], "?lang=constructor", "es", "ltr"),
    ],
)
def test_only_one_language_is_painted_or_fetched(
    new_page, host, browsers, query, language, direction
):
    page = new_page()
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {browsers}}})")
    page.add_init_script(WATCH_FRAMES)
    host.sends_python.clear()
    page.goto(host.address + query)
    page.wait_for_selector(".door-theme:not(:empty)")
    expect_language(page, language)
    expect(page.locator("body")).to_have_css("direction", direction)
    assert page.wait_for_function("() => painted.size && [...painted]").json_value() == [language]
    assert {path.split("/")[1] for path in host.asked if "languages/" in path} == {language} - {
        "en"
    }


@pytest.mark.exhaustive
def test_nothing_is_painted_until_the_words_have_come_and_english_if_they_never_do(new_page, site):
    page = new_page(locale="de")
    words = HeldBack(page, "body.html")
    page.goto(site + "#/solve")
    expect(page.locator("footer")).to_be_attached()
    expect(page.locator("footer")).to_be_hidden()
    words.release(fails=True)
    expect(page.locator("#message")).to_have_text("PUMICE")
    expect_language(page, "en")


def test_the_early_board_is_in_the_language(new_page, host):
    page = new_page(locale="ru", **PHONE)
    host.sends_python.clear()
    page.goto(host.address + PETS)
    count = said("ru", "{found} of {total}", found=0, total=2)
    expect(page.locator("#count")).to_have_text(count)
    expect(page.locator("#hint")).to_have_text(said("ru", "Hint"))
    host.sends_python.set()
    wait_for_python(page)
    expect(page.locator("#count")).to_have_text(count)


@pytest.mark.exhaustive
def test_a_choice_keeps_the_work_and_outlasts_the_visit_and_the_connection(new_page, host):
    page = new_page(locale="de", service_workers="allow")
    page.goto(host.address + "?lang=en#/solve")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.locator("#grid").fill("KATZE\nHUNDE")
    page.get_by_role("link", name="Français").click()
    expect_language(page, "fr")
    wait_for_python(page)
    expect(page.get_by_role("textbox", name=said("fr", "Grid"))).to_have_value("KATZE\nHUNDE")
    assert page.url == host.address + "#/solve"
    host.stop()

    page.goto(host.address + "?again#/play/today/classic/fr")
    page.wait_for_url("**/play/v*/*")
    expect(page.locator("#hint")).to_have_text(said("fr", "Hint"))
    page.goto(host.address)
    page.get_by_role("link", name="Español").click()
    expect(page.locator("#language-trouble")).to_be_in_viewport()
    expect_language(page, "fr")


@pytest.mark.exhaustive
def test_where_storage_is_refused_the_address_holds_the_choice(new_page, site):
    page = new_page()
    page.add_init_script(REFUSE_STORAGE)
    page.goto(site)
    page.get_by_role("link", name="Deutsch").click()
    expect_language(page, "de")
    assert page.url == site + "?lang=de"


@pytest.mark.exhaustive
def test_work_that_could_not_be_saved_keeps_its_tab(new_page, site):
    page = new_page()
    page.context.add_init_script(REFUSE_STORAGE)
    page.goto(site + "#/solve")
    wait_for_python(page)
    page.locator("#grid").fill("KATZE\nHUNDE")
    expect(page.locator("#unsaved")).to_be_visible()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Deutsch").click()
    expect_language(opened.value, "de")
    expect(page.locator("#grid")).to_have_value("KATZE\nHUNDE")
