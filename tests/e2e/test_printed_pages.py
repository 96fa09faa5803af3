"""Chromium prints the preview's pages, and draws pictures for a layout program."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.e2e.steps import button, enter, wait_for_python
from tests.printed_pages import SHOWN_PAGES, check_pictures, check_printed, write_pages

MARGINS = "@page { size: letter; margin: 12mm; }"  # as a printer or its dialog may impose


def downloaded(page, control):
    with page.expect_download() as download:
        control.dispatch_event("click")
    return download.value.path().read_bytes()


@pytest.mark.sampled(1)
@pytest.mark.parametrize("paper", ["a4", "letter", "6x9"])
def test_a_file_on_its_own_paper_and_on_other_paper_with_margins(new_page, tmp_path, paper):
    page = new_page()
    page.goto(write_pages(tmp_path / "pages.html", paper))
    shown = page.wait_for_function(SHOWN_PAGES).json_value()
    check_printed(page.pdf(prefer_css_page_size=True), shown)
    page.add_style_tag(content=MARGINS)
    check_printed(page.pdf(prefer_css_page_size=True), shown, margin=12)


def test_the_preview_of_a_book(visit):
    page = visit("#/print")
    expect(page.locator("#print")).to_be_enabled()
    check_printed(page.pdf(prefer_css_page_size=True), page.evaluate(SHOWN_PAGES))


@pytest.mark.exhaustive
def test_pictures(visit):
    page = visit("#/make")
    button(page, "Print").click()
    expect(page.locator("#summary")).to_contain_text("2 pages")
    zipped = downloaded(page, page.locator("#pictures"))
    page.locator("#save-picture").dispatch_event("click")
    check_pictures(zipped, downloaded(page, button(page, "Key as PNG")))


@pytest.mark.exhaustive
def test_a_picture_is_saved_offline_after_one_visit(visit, host):
    page = visit(host.address + "#/solve", service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller !== null")
    host.stop()
    page.reload()
    wait_for_python(page)
    enter(page, "CAT/DOG", "cat")
    expect(page.locator("#understood")).to_contain_text("2 × 3")
    button(page, "Save").click()
    assert b"@font-face" in downloaded(page, button(page, "Key as SVG"))
    board = Image.open(io.BytesIO(downloaded(page, button(page, "Board as PNG"))))
    assert board.crop((50, 50, 150, 150)).getextrema() == (0, 255)  # the first cell has a letter
