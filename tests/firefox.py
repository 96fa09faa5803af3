"""The core journeys in Firefox: `make test-firefox`. Needs Firefox and geckodriver on PATH.

Playwright drives only its own build of Firefox, so these use WebDriver.
"""

import base64
import shutil

import pypdfium2
import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests import pictures
from tests.e2e.conftest import serving
from tests.e2e.steps import link_to
from tests.e2e.test_play import ENDS, PETS
from wordsearch.cli.site import built_site


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def open(self, address):
        self.driver.get(address)
        self.find("html[data-ready]")

    def until(self, script, *arguments):
        wait = WebDriverWait(self.driver, 60)
        return wait.until(
            lambda driver: driver.execute_script(f"return {script}", *arguments), script
        )

    def find(self, selector):
        return self.until("document.querySelector(arguments[0])", selector)

    def shows(self, selector, text):
        self.until(
            "document.querySelector(arguments[0])?.textContent.includes(arguments[1])",
            selector,
            text,
        )

    def drag(self, *ends):
        first, last = (
            self.find(f"[role=row]:nth-child({r + 1}) > :nth-child({c + 1})") for r, c in ends
        )
        webdriver.ActionChains(self.driver, 30).drag_and_drop(first, last).perform()


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox") or shutil.which("firefox-esr")
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1300, 950)
        yield Firefox(driver)


def test_solve_share_play_and_then_offline(firefox):
    with serving(built_site()) as address:
        firefox.open(address)
        firefox.shows("#message", "PUMICE")
        firefox.find("[data-action=share]").click()
        firefox.open(firefox.find("#share-link").get_property("value"))
        firefox.shows("#count", "0 of 10")
        for ends in ENDS:
            firefox.drag(*ends)
        firefox.shows("#message", "PUMICE")
        firefox.until("navigator.serviceWorker.controller !== null")
    firefox.open(address + "?again" + link_to("play", PETS))
    firefox.drag((0, 0), (0, 2))
    firefox.drag((1, 0), (1, 2))
    firefox.shows("#message", "Hi!")


def test_learn_make_print_and_a_photo(firefox, tmp_path):
    with serving(built_site()) as address:
        firefox.open(address + "#/learn")
        firefox.shows("#step-count", "Step 1 of 4")
        firefox.find("#next").click()
        firefox.shows("#visited", "{0, 1}")

        firefox.open(address + "#/make")
        firefox.find("[data-to=print]:enabled").click()
        firefox.shows("#summary", "2 pages")
        pdf = pypdfium2.PdfDocument(base64.b64decode(firefox.driver.print_page()))
        assert ["comet" in page.get_textpage().get_text_range() for page in pdf] == [True, True]

        firefox.open(address + "#/solve")
        pictures.worksheet(pictures.Look(tilt=5, shade=0.4))[1].save(tmp_path / "photo.jpg")
        firefox.find("#picture").send_keys(str(tmp_path / "photo.jpg"))
        firefox.shows("#tally", "Found 9 of")
