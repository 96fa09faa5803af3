import re

import pytest
from playwright.sync_api import expect

from tests.checker import made
from tests.e2e.steps import link_to
from tests.e2e.test_offline import installed
from tests.paper.font_files import file_of, font_of
from wordsearch.paper.drawing import Typeface
from wordsearch.paper.fonts import installed_fonts

pytestmark = pytest.mark.exhaustive

EMS = """(text) => text.getComputedTextLength()
    / parseFloat(text.closest("[font-size]").getAttribute("font-size"))"""
POLISH = made(("żółw", "gęś", "łoś"), title="Twoje zwierzęta")
RUSSIAN = made(("кошка", "собака"))
HINDI = made(("स्वास्थ्य", "बिल्ली"))


def preview(page, address, puzzle):
    page.goto(address + link_to("print", puzzle))
    expect(page.locator(".page .entry").first).to_contain_text(puzzle.words[0])
    expect(page.locator("#print")).to_be_enabled()


def ems_drawn(page, selector):
    return page.locator(f".page {selector} text").first.evaluate(EMS)


def as_measured(text, typeface=Typeface.SANS):
    return pytest.approx(installed_fonts().width(text, typeface), abs=0.01)


def test_a_script_is_fetched_on_first_use_and_drawn_as_it_was_measured(visit, host):
    host.sends_python.clear()
    page = visit(host.address + link_to("print", POLISH), ready=False)
    page.evaluate("document.fonts.ready.then(() => {})")
    assert [path for path in host.asked if re.search("paper|on-demand/fonts|uharfbuzz", path)] == []
    host.sends_python.set()
    for puzzle, first_use in (POLISH, set()), (RUSSIAN, {"sans"}), (HINDI, {"devanagari"}):
        host.asked.clear()
        preview(page, host.address, puzzle)
        fonts = [path.rpartition("/")[2] for path in host.asked if "on-demand/fonts" in path]
        assert {name.partition(".")[0].partition("-")[0] for name in fonts} == first_use
        assert any("uharfbuzz" in path for path in host.asked) == (puzzle is HINDI)
        assert ems_drawn(page, ".entry") == as_measured(puzzle.words[0])


def test_offline_latin_has_its_fonts_and_another_script_is_left_to_the_browser(new_page, host):
    page = new_page(service_workers="allow")  # not `visit`: the failed fetches are logged
    page.goto(host.address + "#/solve")
    installed(page)
    host.stop()
    preview(page, host.address, POLISH)
    assert ems_drawn(page, ".title") == as_measured(POLISH.title, Typeface.SERIF_BOLD)
    preview(page, host.address, RUSSIAN)
    expect(page.locator("#missing")).to_be_hidden()


def test_the_preview_draws_with_the_user_s_font(visit, site):
    page = visit("#/solve")
    puzzle = made(("ねこ", "いぬ"))
    preview(page, site, puzzle)
    expect(page.locator("#missing")).to_contain_text("built-in fonts lack")
    font = file_of(font_of(set(puzzle.grid.cells), advance=700))
    file = {"name": "kana.ttf", "mimeType": "font/ttf", "buffer": font}
    page.get_by_label("Choose a font file").set_input_files(file)
    expect(page.locator(".page .entry text[font-family^=paper-own]").first).to_be_attached()
    expect(page.locator("#missing")).to_be_hidden()
    assert ems_drawn(page, ".entry") == pytest.approx(1.4, abs=0.01)
