import pypdfium2
import pytest

from sitebuild.templates import PAGES
from tests.e2e.steps import link_to
from tests.e2e.test_offline import installed
from tests.helpers import puzzle_of

pytestmark = pytest.mark.exhaustive


def downloaded(page):
    with page.expect_download() as download:
        page.click("#download")
    return download.value.path().read_bytes()


def test_what_a_pdf_needs_is_kept_on_first_use_and_no_sooner(visit, host):
    page = installed(visit(host.address + "#/solve", service_workers="allow"))
    on_demand = {name.rpartition("/")[2] for name in host.asked if "on-demand" in name}
    always = ("chardet", "documents", "paper", "shared", *PAGES)
    assert on_demand == {f"{name}.zip.z" for name in always}
    page.goto(host.address + link_to("print", puzzle_of("كتاب/قلمس", "كتاب قلم")))
    page.wait_for_selector(".page .entry:has-text('كتاب')")
    online = downloaded(page)
    assert "كتاب" in pypdfium2.PdfDocument(online)[0].get_textpage().get_text_range()
    assert not [name for name in host.asked if "devanagari" in name]

    host.stop()
    page.context.set_offline(True)
    page.reload()
    page.wait_for_selector(".page .entry:has-text('كتاب')")
    assert downloaded(page) == online
