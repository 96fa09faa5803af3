import random
import string

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.checker import LISTS, made
from tests.e2e.steps import PHONE, button, link_to, scrolls_sideways
from wordsearch.cli.main import main
from wordsearch.cli.site import write_site
from wordsearch.core.rules import Rule
from wordsearch.formats.link import read_link

POINTS = {"a4": (595, 842), "letter": (612, 792), "6x9": (432, 648)}
# Anything that sticks out of its page's text area, or out of its own box.
OVERFLOWING = """[...document.querySelectorAll('.leaf, .leaf :is(li, ol, svg)')].filter(part => {
    const [inner, outer] = [part, part.closest('.leaf')].map(e => e.getBoundingClientRect());
    return inner.bottom > outer.bottom + 1 || inner.right > outer.right + 1
        || inner.left < outer.left - 1 || part.scrollWidth > part.clientWidth + 1;
}).map(part => part.outerHTML.slice(0, 80))"""
rng = random.Random(1)
LONG_WORDS = tuple(
    "".join(rng.choices(string.ascii_uppercase, k=rng.randint(10, 14))) for _ in range(60)
)
HEBREW = ("שלום", "מחשב", "חתול", "שולחן")


def printed(page, paper):
    """The PDF and the text of each of its pages, none of which is blank or overfull."""
    page.emulate_media(media="print")
    page.evaluate("document.fonts.ready")
    assert page.evaluate(OVERFLOWING) == []
    pdf = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
    page.emulate_media(media="null")
    texts = [sheet.get_textpage().get_text_range() for sheet in pdf]
    assert all(len(text) > 20 for text in texts)
    assert all(sheet.get_size() == pytest.approx(POINTS[paper], abs=1.5) for sheet in pdf)
    return pdf, texts


def ready(page, pages):
    expect(page.locator("#summary")).to_contain_text(f"{pages} pages.")
    expect(page.locator("#print")).to_be_enabled()


def test_worksheets(visit, site):
    page = visit()
    clues = tuple(
        f"A clue about the {word}, long enough that it may need to wrap"
        for word in LISTS["rocks10"]
    )
    for puzzle in [
        made(LONG_WORDS, size=(30, 30), title="A very long title " * 6),
        made(LISTS["animals20"], shape="heart", message="Well done, all of you!"),
        made(LISTS["russian20"], title="Животные", rule=Rule.SNAKE),
        made(HEBREW, size=(20, 6), title="מילים"),
        made(LISTS["rocks10"], clues=clues),
    ]:
        page.goto(site + link_to("print", puzzle))
        expect(page.locator(".page li").first).to_contain_text(puzzle.words[0])
        for paper in ("a4", "letter"):
            page.get_by_label("Paper").select_option(paper)
            ready(page, 2)
            sheet, key = printed(page, paper)[1]
            assert "Answers" in "".join(key.split())
            assert "Well done" not in sheet
            if puzzle.words != HEBREW:
                assert all(word in sheet and word in key for word in puzzle.words)


def test_large_print_labels_and_a_class_set_with_qr_codes(visit, serve, tmp_path):
    write_site(tmp_path, "https://example.org/puzzles/")
    with serve(tmp_path) as address:
        page = visit(address + "#/make")
        button(page, "Print").click()
        page.get_by_label("Paper").select_option("a4")
        page.get_by_label("QR code to play").check()
        page.get_by_text("Reword the labels").click()
        page.get_by_label("In place of “Name”").fill("<Nombre>")
        page.get_by_label("Answer key", exact=True).select_option("4")
        page.get_by_label("Class set").check()
        page.get_by_label("Different copies").fill("5")
        ready(page, 7)
        pdf, texts = printed(page, "a4")
        assert ["<Nombre>" in text for text in texts] == [True] * 5 + [False] * 2
        assert "Answers: No. 5" in texts[6]
        grids = set()
        for number in range(5):
            [code] = zxingcpp.read_barcodes(pdf[number].render(scale=150 / 72).to_pil())
            opened = read_link(code.text).puzzle
            grid = opened.grid
            assert not (opened.solvable or opened.hints)
            assert code.text.startswith("https://example.org/puzzles/#/play/")
            assert "".join(grid.cells) == page.locator(".figure svg").nth(number).text_content()
            grids.add(grid)
        assert len(grids) == 5

        page.get_by_label("Large print").check()
        ready(page, 10)  # such keys get a page each
        page.emulate_media(media="print")
        scale = page.locator(".figure svg").first.evaluate("svg => svg.getScreenCTM().a")
        assert scale * 25.6 * 0.75 >= 18
        page.emulate_media(media="null")
        page.get_by_label("Large print").uncheck()
        page.goto(address + link_to("print", made(LISTS["states50"], size=(34, 34))))
        expect(page.locator("#problems")).to_contain_text("too dense")
        page.goto(address + link_to("print", made(LISTS["animals20"], size=(30, 30))))
        page.get_by_label("Large print").check()
        expect(page.locator("#problems")).to_contain_text("Large print needs letters of 18 pt")


def test_a_book(visit):
    page = visit("#/print")
    expect(page.locator("#no-qr")).to_contain_text("only on this machine")
    lists = [f"# List {n}\n{', '.join(LISTS['kitchen25'][n % 9 :][:14])}" for n in range(1, 34)]
    page.get_by_role("textbox", name="Lists").fill("\n".join([*lists, "# Broken\n" + "x" * 70]))
    ready(page, 2 + 33 + 9)
    expect(page.locator("#problems")).to_contain_text("“Broken” is left out")
    texts = printed(page, "6x9")[1]
    assert "33. List 33 35" in " ".join(texts[1].split())
    assert "List 33" in texts[34]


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
    expect(page.locator("#pages .page").first).to_contain_text("Birds")
    button(page, "Across").click()
    expect(page.locator("#pages .page").first).to_contain_text("dog")
    expect(button(page, "Across")).to_be_focused()
    page.keyboard.press("Control+Z")
    expect(button(page, "Down")).to_have_attribute("aria-pressed", "true")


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
    button(page, "Print or save as PDF").click()
    assert page.evaluate("window.wasPrinted")
    page.get_by_role("link", name="Solve").click()
    page.wait_for_function("() => document.adoptedStyleSheets.length === 0")


def test_the_command_writes_the_same_pages(new_page, tmp_path, capsys):
    (tmp_path / "words").write_text("\n".join(LISTS["spanish20"]), "utf-8")
    main(
        ["make", str(tmp_path / "words"), "--copies", "3", "--format", "html", "--paper", "letter"]
    )
    (tmp_path / "set.html").write_text(capsys.readouterr().out, "utf-8")
    page, requests = new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "set.html").as_uri())
    assert len(printed(page, "letter")[1]) == 6
    assert [url for url in requests if not url.startswith("data:")] == [page.url]
