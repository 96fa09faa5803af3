import re
from dataclasses import replace

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.checker import LISTS, made
from tests.e2e.steps import PHONE, HeldBack, button, link_to, scrolls_sideways
from tests.e2e.test_offline import installed
from tests.paper.font_files import file_of, font_of
from wordsearch.cli.main import main
from wordsearch.cli.site import write_site
from wordsearch.formats.link import read_link
from wordsearch.paper.drawing import Typeface

ROCKS = made(LISTS["rocks10"], title="Rocks")
HINDI = ("स्वास्थ्य", "विद्यालय", "किताब", "परिवार")
HAS_USUAL_FONTS = "n => [...document.fonts].filter(f => f.family.startsWith('paper-')).length >= n"
ONLY_FOR_A_PDF_OR_A_SCRIPT = "fpdf2|fonttools|uharfbuzz|on-demand/fonts"
COUNT_PRINTS = "window.prints = 0; window.print = () => { window.prints += 1 }; 0"


def ready(page, pages=None):
    if pages:
        expect(page.locator("#summary")).to_contain_text(f"{pages} pages.")
    expect(page.locator("#print")).to_be_enabled()


def downloaded(page, name="Download PDF"):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.suggested_filename, pypdfium2.PdfDocument(download.value.path())


def texts(pdf):
    return [sheet.get_textpage().get_text_range() for sheet in pdf]


def pictures(pdf):
    return [sheet.render().to_pil().tobytes() for sheet in pdf]


def by_the_command(folder, text, options):
    (folder / "words.txt").write_text(text, "utf-8")
    main(["make", str(folder / "words.txt"), *options.split(), "-o", str(folder / "out.pdf")])
    return pypdfium2.PdfDocument(folder / "out.pdf")


@pytest.mark.sampled(1)
@pytest.mark.parametrize("words", [LISTS["spanish20"], HINDI], ids=["Latin", "Devanagari"])
def test_a_worksheet_is_downloaded_as_the_command_writes_it(visit, tmp_path, words):
    options = "--title Día --size 14 --seed 5 --paper letter --style classroom --sort-list"
    expected = by_the_command(tmp_path, "\n".join(words), options)
    page = visit(link_to("print", made(words, title="Día", size=(14, 14), seed=5)))
    page.get_by_label("Paper", exact=True).select_option("letter")
    page.get_by_label("Classroom").check()
    page.get_by_text("Letters and list").click()
    page.get_by_label("List in alphabetical order").check()
    name, pdf = downloaded(page)
    assert (name, texts(pdf)) == ("Día.pdf", texts(expected))
    assert all(word in texts(pdf)[0] for word in words)
    assert pictures(pdf) == pictures(expected)


@pytest.mark.exhaustive
def test_a_book_is_downloaded_as_the_command_writes_it(visit, tmp_path):
    lists = [f"# List {n}\n{', '.join(LISTS['kitchen25'][n % 9 :][:10])}" for n in range(1, 18)]
    text = "\n".join([*lists, "# Broken\n" + "x" * 70])
    options = "--book --title Kitchen --author Ann --year 2031 --level rising --seed 1"
    expected = by_the_command(tmp_path, text, options)
    page = visit("#/print")
    expect(page.locator("#kdp")).to_contain_text("at least 24 pages")
    page.get_by_role("textbox", name="Lists").fill(text)
    page.get_by_label("Book title").fill("Kitchen")
    page.get_by_label("Level", exact=True).select_option("rising")
    page.get_by_text("Front pages").click()
    page.get_by_label("Author").fill("Ann")
    page.get_by_label("Copyright year").fill("2031")
    name, pdf = downloaded(page)
    ready(page, len(pdf))
    expect(page.locator("#problems")).to_contain_text("“Broken” is left out")
    expect(page.locator("#kdp summary")).to_have_text("For Amazon KDP: all is well")
    assert (name, texts(pdf)) == ("Kitchen.pdf", texts(expected))
    assert pictures(pdf) == pictures(expected)


def test_a_class_set_with_qr_codes_and_other_labels(visit, serve, tmp_path):
    write_site(tmp_path, "https://example.org/puzzles/")
    with serve(tmp_path) as address:
        page = visit(address + "#/make")
        button(page, "Print").click()
        page.get_by_text("Answers and QR code").click()
        page.get_by_label("QR code to play").check()
        page.get_by_label("Answer key", exact=True).select_option("4")
        page.get_by_text("Reword the labels").click()
        page.get_by_label("In place of “Name”").fill("<Nombre>")
        page.get_by_label("Class set").check()
        page.get_by_label("Different copies").fill("5")
        ready(page, 7)
        pdf = downloaded(page)[1]
        assert ["<Nombre>" in text for text in texts(pdf)] == [True] * 5 + [False] * 2
        grids = set()
        for number in range(5):
            [code] = zxingcpp.read_barcodes(pdf[number].render(scale=150 / 72).to_pil())
            opened = read_link(code.text).puzzle
            assert not (opened.solvable or opened.hints)
            assert code.text.startswith("https://example.org/puzzles/#/play/")
            shown = page.locator(".page .letters").nth(number).text_content()
            assert "".join(opened.grid.cells) == shown
            grids.add(opened.grid)
        assert len(grids) == 5


@pytest.mark.exhaustive
def test_each_part_is_fetched_only_when_it_is_needed(new_page, site):
    page, asked = new_page(), []

    def asked_for(pattern):
        return [url for url in asked if re.search(pattern, url)]

    page.on("request", lambda request: asked.append(request.url))
    python = HeldBack(page, "*.wasm")
    with page.expect_request("**/*.wasm"):
        page.goto(site + link_to("print", ROCKS))
    expect(page.get_by_label("Classroom")).to_be_visible()
    assert not asked_for(f"paper|{ONLY_FOR_A_PDF_OR_A_SCRIPT}")
    python.release()
    ready(page, 2)
    assert asked_for("paper.zip") and not asked_for(ONLY_FOR_A_PDF_OR_A_SCRIPT)
    downloaded(page)
    assert asked_for("fpdf2") and not asked_for("on-demand/fonts")
    page.goto(site + link_to("print", made(HINDI)))
    expect(page.locator(".page .entry").first).to_contain_text(HINDI[0])
    assert asked_for("devanagari") == asked_for("on-demand/fonts") != []


@pytest.mark.exhaustive
def test_offline_the_preview_prints_and_a_first_download_waits_for_a_connection(new_page, host):
    page = new_page(service_workers="allow")
    page.goto(host.address + "#/solve")
    installed(page)
    out_of_reach = host.folder.rename(host.root / "away")  # a stopped host could not come back
    page.goto(host.address + "?again" + link_to("print", ROCKS))
    page.get_by_label("Classroom").check()
    ready(page, 2)
    expect(page.locator("#problems")).to_be_hidden()
    assert ROCKS.words[0] in texts(pypdfium2.PdfDocument(page.pdf()))[0]
    button(page, "Download PDF").click()
    expect(page.locator("#failure")).to_contain_text("Check the connection")
    expect(button(page, "Print instead")).to_be_in_viewport()

    page.goto(host.address + "?again" + link_to("print", made(HINDI)))
    expect(page.locator("#problems")).to_contain_text("A font could not be loaded")
    expect(page.locator(".page .entry").first).to_contain_text(HINDI[0])
    button(page, "Download PDF").click()
    expect(page.locator("#failure")).to_be_visible()
    out_of_reach.rename(host.folder)
    assert HINDI[0] in texts(downloaded(page, "Try again")[1])[0]
    expect(page.locator("#problems")).to_be_hidden()


@pytest.mark.exhaustive
def test_the_fonts_for_the_browsers_print_command_are_tried_again(new_page, site):
    page = new_page()
    fonts = HeldBack(page, "paper-fonts/*.ttf*")
    with page.expect_event("requestfailed", lambda request: "paper-fonts" in request.url):
        fonts.release(fails=True)
        page.goto(site + link_to("solve", ROCKS))
    fonts.release()
    page.wait_for_function(HAS_USUAL_FONTS, arg=len(Typeface))


@pytest.mark.exhaustive
def test_a_font_of_ones_own(visit):
    page = visit(link_to("print", replace(ROCKS, title="岩石")))
    expect(page.locator("#missing")).to_contain_text("岩 石")
    font = {"name": "mine.ttf", "mimeType": "font/ttf", "buffer": file_of(font_of("岩石"))}
    page.get_by_label("Choose a font file").set_input_files(font)
    expect(page.locator("#missing")).to_be_hidden()
    name, pdf = downloaded(page)
    assert (name, "岩石" in texts(pdf)[0]) == ("岩石.pdf", True)


@pytest.mark.exhaustive
def test_one_click_on_make_gives_a_pdf(visit):
    page = visit(link_to("make", ROCKS))
    name, pdf = downloaded(page, "PDF")
    assert (name, len(pdf)) == ("Rocks.pdf", 2)
    page.go_back()
    expect(button(page, "Shuffle")).to_be_visible()


@pytest.mark.sampled(1)
@pytest.mark.parametrize("name", ["make", "solve", "play"])
def test_the_browsers_own_print_command_gives_the_worksheet(visit, name):
    page = visit(link_to(name, ROCKS))
    expect(button(page, "Menu" if name == "play" else "Print")).to_be_enabled()
    page.wait_for_function(HAS_USUAL_FONTS, arg=len(Typeface))
    title = page.title()
    from_the_menu = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
    assert (page.locator(".page").count(), page.title()) == (0, title)

    page.evaluate(COUNT_PRINTS)
    page.keyboard.press("Control+p")
    page.wait_for_function("() => window.prints === 1")
    from_the_preview = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
    are_keys = ["Answers" in text for text in texts(from_the_menu)]
    assert are_keys == ([False] if name == "play" else [False, True])
    assert pictures(from_the_menu) == pictures(from_the_preview)


@pytest.mark.exhaustive
@pytest.mark.parametrize("device", [{}, PHONE], ids=["desk", "phone"])
def test_what_a_setting_changes_is_in_view(visit, device):
    page = visit(link_to("print", ROCKS), **device)
    page.get_by_label("Class set").check()
    ready(page, 60)
    page.get_by_text("Answers and QR code").click()
    page.get_by_label("Answers are").select_option("no-filler")
    expect(page.locator(".page").nth(30)).to_be_in_viewport(ratio=0.9)
    expect(button(page, "Download PDF")).to_be_in_viewport()
    page.get_by_role("link", name="Make a puzzle book").click()
    expect(page.get_by_role("group", name="No. 1 · Space")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_role("link", name="My puzzles").first).to_be_in_viewport()


def test_pasted_columns_take_the_example_s_place_and_one_tap_turns_them(visit):
    page = visit("#/print", permissions=["clipboard-read", "clipboard-write"])
    table = "Pets\tBirds\ncat\towl\ndog\then\nrat\trobin"
    expect(button(page, "4 lists")).to_be_visible()
    page.evaluate("text => navigator.clipboard.writeText(text)", table)
    lists = page.get_by_role("textbox", name="Lists")
    lists.press("Control+End")
    lists.press("Enter")
    lists.press("Control+V")
    expect(lists).to_have_value(table)
    button(page, "2 lists").click()
    expect(page.locator("#pages .title")).to_contain_text(["Pets", "Birds"])
    button(page, "Across").click()
    expect(page.locator("#pages .title")).to_contain_text(["cat", "dog"])
    expect(button(page, "Across")).to_be_focused()
    page.keyboard.press("Control+Z")
    expect(button(page, "Down")).to_have_attribute("aria-pressed", "true")


@pytest.mark.exhaustive
def test_a_class_set_is_the_same_after_a_reload_and_fits_a_phone(visit):
    page = visit(link_to("print", made(LISTS["rocks10"], title="Rocks")), **PHONE)
    page.get_by_label("Class set").check()
    page.get_by_label("Different copies").fill("3")
    ready(page, 6)
    sheets = page.locator("#pages").inner_html()
    page.reload()
    ready(page, 6)
    assert page.locator("#pages").inner_html() == sheets
    assert page.title() == "Rocks"
    assert not scrolls_sideways(page)
    page.evaluate("window.print = () => { window.wasPrinted = true }; 0")
    button(page, "Print").click()
    assert page.evaluate("window.wasPrinted")
    page.get_by_role("link", name="Solve").click()
    page.wait_for_function("() => document.adoptedStyleSheets.length === 0")
