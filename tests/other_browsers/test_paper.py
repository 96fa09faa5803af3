"""Printing gives the preview's pages, and pictures have our letters, in WebKit and in Firefox."""

import base64
import json
import subprocess
from pathlib import Path

import pytest

from tests.other_browsers.conftest import Tab
from tests.other_browsers.drivers import start_firefox
from tests.printed_pages import SHOWN_PAGES, check_pictures, check_printed, font_names, write_pages
from wordsearch.paper.page_setup import PAPERS

SYSTEM_PYTHON = "/usr/bin/python3"  # which has WebKit's bindings
READY = "document.querySelector('html[data-ready]') !== null"
PREVIEWED = """parseInt(document.querySelector('#summary').textContent)
    === document.querySelectorAll('.pages:not(.stale) .page').length"""
JOURNEYS = {
    "worksheet": ("#/make", ["!document.querySelector('[data-to=print]:enabled').click()"]),
    "book": ("#/print", []),
}


def print_in_webkit(address, steps, folder, sheet, margin):
    """WebKit takes its paper and margins from the printer, whatever the page asks for."""
    output = folder / "printed.pdf"
    order = {"address": address, "steps": steps, "output": output.as_uri()}
    printed = subprocess.run(
        [SYSTEM_PYTHON, Path(__file__).with_name("print_in_webkit.py")],
        input=json.dumps(order | {"sheet": PAPERS[sheet], "margin": margin}).encode(),
        stdout=subprocess.PIPE,
        check=True,
        timeout=120,
    )
    return output.read_bytes(), json.loads(printed.stdout)


def print_in_firefox(address, steps):
    with start_firefox(blocks_site_data=False) as driver:
        driver.get(address)
        for script in steps:
            result = Tab(driver).until(f"(() => {{ try {{ return {script} }} catch {{}} }})()")
        return base64.b64decode(driver.print_page()), result


@pytest.mark.parametrize(
    ("paper", "sheet", "margin"),
    [("a4", "a4", 0), ("a4", "letter", 6), ("letter", "a4", 6), ("6x9", "6x9", 0)],
)
def test_webkit_fits_each_page_of_a_file_to_one_sheet(tmp_path, paper, sheet, margin):
    address = write_pages(tmp_path / "pages.html", paper)
    check_printed(*print_in_webkit(address, [SHOWN_PAGES], tmp_path, sheet, margin), margin)


@pytest.mark.parametrize("paper", ["a4", "letter", "8x10"])
def test_firefox_prints_a_file(tmp_path, paper):
    check_printed(*print_in_firefox(write_pages(tmp_path / "pages.html", paper), [SHOWN_PAGES]))


@pytest.mark.parametrize("journey", JOURNEYS)
@pytest.mark.parametrize("browser", ["webkit", "firefox"])
def test_the_preview_is_printed_in_its_own_fonts(host, tmp_path, browser, journey):
    route, clicks = JOURNEYS[journey]
    address, steps = host.address + route, [READY, *clicks, PREVIEWED, SHOWN_PAGES]
    if browser == "webkit":
        pdf, shown = print_in_webkit(address, steps, tmp_path, "letter", margin=6)
        check_printed(pdf, shown, margin=6)
    else:
        pdf, shown = print_in_firefox(address, steps)
        check_printed(pdf, shown)
    assert font_names(pdf) >= {"WordsearchSansLatin", "WordsearchSerifBoldLatin"}


def test_pictures(tab, host):
    tab.open(host.address + "#/make")
    tab.find("[data-to=print]:enabled").click()
    tab.shows("#summary", "2 pages")
    zipped = tab.download("#pictures")
    tab.driver.execute_script("arguments[0].click()", tab.find("#save-picture"))
    check_pictures(zipped, tab.download("[aria-label='Key as PNG']"))
