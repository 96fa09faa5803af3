"""A teacher whose browser speaks English prints a German sheet, and opens it again."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.e2e.steps import button, link_to, wait_until_it_would_print
from tests.e2e.test_print import ready, texts
from tests.paper.in_languages import labels_in
from tests.paper.laid_out import made

pytestmark = pytest.mark.exhaustive

STREET = made("Straße Brücke Ampel", title="„Unterwegs“", language="de")


def test_a_sheet_is_worded_in_its_puzzles_language_and_keeps_it(visit, host):
    label = labels_in("de")["straight"]
    page = visit(host.address + link_to("solve", STREET))
    wait_until_it_would_print(page, label)
    assert label in texts(pypdfium2.PdfDocument(page.pdf()))[0]  # the browser's own command

    button(page, "Print").click()
    ready(page, 2)
    expect(page.locator(".page > svg").first).to_have_attribute("lang", "de")
    expect(page.locator(".page").first).to_contain_text(label)
    with page.expect_download() as download:
        button(page, "Download PDF").click()
    fetched = {path for path in host.asked if path.endswith(".mo.z") or "on-demand/fonts/" in path}
    assert fetched == {"languages/de/sentences.mo.z"}

    page = visit(host.address + "#/solve")
    page.get_by_label("Open a file").set_input_files(download.value.path())
    expect(page.locator("#words")).to_have_value("Straße\nBrücke\nAmpel")
    expect(page.locator("select[data-field=language]")).to_have_value("de")
