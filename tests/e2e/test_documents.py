import pytest
from playwright.sync_api import expect

from tests.documents.office_files import fixture
from tests.e2e.steps import button, wait_for_python
from tests.e2e.test_files import pick
from tests.e2e.test_offline import installed

LIBRARIES = ("pypdf", "mammoth", "openpyxl")


def words(page):
    return page.get_by_role("textbox", name="Words")


def libraries_asked_of(host):
    return [name for name in LIBRARIES if f"runtime/on-demand/{name}.zip.z" in host.asked]


@pytest.mark.exhaustive
def test_each_library_comes_when_it_is_first_needed_and_stays_for_offline_use(visit, host):
    page = installed(visit(host.address + "#/solve", service_workers="allow"))
    assert libraries_asked_of(host) == []
    pick(page, fixture("worksheets.docx"))
    expect(page.locator("#message")).to_have_text("HIS")
    assert libraries_asked_of(host) == ["mammoth"]
    host.stop()

    page.reload()
    wait_for_python(page)
    button(page, "Clear").click()
    pick(page, fixture("worksheets.docx"))
    expect(page.locator("#message")).to_have_text("HIS")
    page.get_by_label("Page to read").select_option(label="Page 2 of 2: Fruit")
    expect(words(page)).to_have_value("fig\npear\nlime")
    button(page, "Undo").click()
    expect(page.get_by_label("Page to read")).to_have_value("1")
    expect(words(page)).to_have_value("cat\ndog\nhen")


@pytest.mark.exhaustive
def test_a_pdf_that_the_browser_printed(visit, new_page):
    sheet = new_page()
    sheet.set_content(fixture("worksheets.html").decode())
    page = visit("#/solve")
    pick(page, sheet.pdf())
    expect(page.locator("#message")).to_have_text("HIS")
    page.get_by_label("Page to read").select_option("2")
    expect(page.locator("#message")).to_have_text("Y")


def test_a_workbook_as_a_puzzle_and_as_a_book(visit, site):
    page = visit("#/solve")
    pick(page, fixture("workbook.xlsx"))
    expect(page.locator("#message")).to_have_text("HIS")
    expect(page.get_by_label("Page to read")).to_have_value("2")
    pick(page, fixture("locked.docx"))
    expect(page.locator("#error")).to_contain_text("password")
    page.goto(f"{site}#/print")
    expect(page.locator("[data-page=print]")).to_be_visible()
    pick(page, fixture("lists.xlsx"))
    expect(page.locator("#lists")).to_have_value(
        "# Pets\ncat\ndog\nrabbit\n\n# Fruit\nfig\npear\nbanana"
    )


@pytest.mark.exhaustive
def test_a_table_copied_from_a_web_page_keeps_its_rows(visit):
    page = visit("#/solve")
    rows = ("".join(f"<td><p>{letter}</p></td>" for letter in row) for row in ("CATH", "DOGI"))
    source = page.context.new_page()
    source.set_content(f"<table><tr>{'<tr>'.join(rows)}</table><ul><li>cat<li>dog</ul>")
    source.keyboard.press("ControlOrMeta+a")
    source.keyboard.press("ControlOrMeta+c")
    page.bring_to_front()
    page.get_by_role("textbox", name="Grid").click()
    page.keyboard.press("ControlOrMeta+v")
    expect(page.locator("#message")).to_have_text("HI")
    expect(words(page)).to_have_value("cat\ndog")
    button(page, "Undo").click()
    expect(page.locator("#message")).to_have_text("PUMICE")


@pytest.mark.exhaustive
def test_the_browser_s_language_gives_the_code_page(visit):
    page = visit("#/solve", locale="zh-CN")
    pick(page, "学 校 老\n朋 友 师\n\n学校\n朋友".encode("gbk"))
    expect(page.locator("#message")).to_have_text("老师")
    expect(page.get_by_label("Encoding")).to_have_value("GB18030")
    pick(page, "學 校 你\n朋 友 好\n\n學校\n朋友".encode("cp950"))
    expect(words(page)).not_to_have_value("学校\n朋友")
    page.get_by_label("Encoding").select_option(label="Chinese, traditional (cp950)")
    expect(page.locator("#message")).to_have_text("你好")
