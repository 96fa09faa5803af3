"""Real worksheets and books as PDFs, read back by other libraries and by our own reader."""

import io
import re
from contextlib import suppress
from functools import cache

import pypdf
import pypdfium2
import pytest
import zxingcpp
from pytest import approx

from tests.checker import LISTS, made
from tests.paper.laid_out import sheets_of
from tests.paper.pdf_reading import characters_of, ink_box, lines_of, opened, picture_of, written
from wordsearch.core.jobs import finish
from wordsearch.documents.pdf import read_pdf
from wordsearch.documents.pdf_refusals import NoTextOnPage
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.formats.link import read_link
from wordsearch.paper.drawing import INCH, POINT, Letters
from wordsearch.paper.fonts import installed_fonts
from wordsearch.paper.layout.books import book
from wordsearch.paper.page_setup import PAPERS, FrontMatter, PageSetup, Style
from wordsearch.reader.puzzles import read_puzzle

SITE = "https://example.org/ws/"
WORDS = {
    "Latin": LISTS["spanish20"][:12],
    "Greek": ["γάτα", "σκύλος", "άλογο", "ψάρι", "θάλασσα"],
    "Cyrillic": LISTS["russian20"][:12],
    "Hebrew": ["שלום", "מחשב", "חתול", "שולחן", "בית ספר"],
    "Arabic": ["سلام", "كتاب", "مدرسة", "قلم", "شمس", "كرة القدم"],
    "Hebrew with points": ["שָׁלוֹם", "מַחְשֵׁב", "חָתוּל"],
    "Arabic with vowels": ["مَدْرَسَة", "كِتَاب", "قَلَم"],
    "Devanagari": ["स्वास्थ्य", "उज्ज्वल", "ज्योत्स्ना", "किताब", "विद्यालय", "हिंदी"],
    "Thai": ["น้ำตก", "โรงเรียน", "ผู้ใหญ่", "หนังสือ", "ช้างป่า"],
}


@cache
def sample_book():
    animals = LISTS["animals20"]
    puzzles = [made(animals[n % 8 :][:12], title=f"Zoo {n}", seed=n) for n in range(18)]
    handouts = finish(prepare_handouts(puzzles, qr_base=SITE))
    front, setup = FrontMatter("Zoo", author="Ann Author"), PageSetup("6x9", keys=4)
    pages = finish(book(front, handouts, setup, installed_fonts()))
    return handouts, pages, written(pages)


def grids_read(page, drawing):
    """The characters that start in each cell of each grid that was laid out on this page."""
    characters = [char for char in characters_of(page) if char.text != " "]
    for grid in (mark for mark in drawing.marks if isinstance(mark, Letters)):
        half = abs(grid.xs[1] - grid.xs[0]) / 2
        rows = [[char for char in characters if abs(char.baseline - y) < 0.05] for y in grid.ys]
        yield [
            ["".join(char.text for char in row if abs(char.left - x) <= half) for x in grid.xs]
            for row in rows
        ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("style", Style)
def test_a_worksheet_and_its_key_keep_to_their_paper(style, paper):
    puzzle = made(LISTS["kitchen25"], title="Kitchen")
    pdf = opened(sheets_of([puzzle], SITE, style=style, paper=paper))
    width, height = PAPERS[paper]
    assert len(pdf) == 2
    for page in pdf:
        assert [side * POINT for side in page.get_size()] == approx([width, height], abs=0.01)
        left, top, right, bottom = ink_box(page, 4)
        assert min(left, top, width - right, height - bottom) > INCH / 2


@pytest.mark.parametrize("script", WORDS)
def test_a_worksheet_has_its_grid_and_its_words_as_text(script):
    puzzle = made(WORDS[script])
    pages = sheets_of([puzzle])
    pdf = opened(pages)
    for page, drawing in zip(pdf, pages.drawings, strict=True):
        assert list(grids_read(page, drawing)) == [puzzle.grid.to_rows()]
    text = pdf[0].get_textpage()
    assert [word for word in WORDS[script] if not text.search(word).get_next()] == []


def test_a_worksheet_reads_from_its_title_to_its_list():
    puzzle = made(LISTS["rocks10"], title="Rocks")
    text = " ".join(lines_of(opened(sheets_of([puzzle]))[0]))
    parts = ["Rocks", *map(" ".join, puzzle.grid.to_rows()), *puzzle.words]
    assert sorted(parts, key=text.index) == parts


def test_a_book_has_each_grid_and_then_each_key():
    handouts, pages, data = sample_book()
    pdf = pypdfium2.PdfDocument(data)
    grids = [grid for pair in zip(pdf, pages.drawings, strict=True) for grid in grids_read(*pair)]
    expected = [handout.puzzle.grid.to_rows() for handout in handouts]
    assert grids[-2 * len(expected) :] == expected * 2  # the page on how to play has one too


def test_a_book_keeps_its_gutter_and_margins():
    pdf = pypdfium2.PdfDocument(sample_book()[2])
    assert len(pdf) >= 24 and len(pdf) % 2 == 0
    for number, page in enumerate(pdf, 1):
        assert page.get_size() == (6 * 72, 9 * 72)
        if box := ink_box(page, 4):
            left, top, right, bottom = box[0], box[1], 6 * INCH - box[2], 9 * INCH - box[3]
            gutter, outer = (left, right) if number % 2 else (right, left)
            assert gutter >= 0.75 * INCH and min(outer, top, bottom) >= 0.25 * INCH


def test_every_font_of_a_book_is_embedded_and_nothing_is_a_picture_or_in_colour():
    for page in pypdf.PdfReader(io.BytesIO(sample_book()[2]), strict=True).pages:
        resources, operations = page["/Resources"], page.get_contents().operations
        for name in {operands[0] for operands, operator in operations if operator == b"Tf"}:
            [font] = resources["/Font"][name]["/DescendantFonts"]
            assert font["/FontDescriptor"]["/FontFile2"].get_data()
        assert not {operator for _, operator in operations} & {b"Do", b"gs", b"rg", b"RG"}


def test_each_qr_code_of_a_book_opens_its_puzzle():
    handouts, _, data = sample_book()
    pictures = (picture_of(page, 12) for page in pypdfium2.PdfDocument(data))
    codes = (zxingcpp.read_barcodes(p, zxingcpp.BarcodeFormat.QRCode) for p in pictures)
    links = [code.text for on_page in codes for code in on_page]
    assert links == [handout.link for handout in handouts]
    assert [read_link(link).puzzle.grid for link in links] == [h.puzzle.grid for h in handouts]


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("script", WORDS)
def test_our_reader_gives_a_worksheet_back(script, style):
    puzzle = made(WORDS[script], title="Monday")
    sheet, key = finish(read_pdf(written(sheets_of([puzzle], SITE, style=style)))).leaves
    assert sheet.name == "Monday"
    for leaf in (sheet, key):
        read = finish(read_puzzle(leaf.text)).puzzle
        assert (read.grid, read.words) == (puzzle.grid, puzzle.words), leaf.text


@pytest.mark.parametrize("style", Style)
def test_our_reader_gives_wrapped_clues_back(style):
    rocks = LISTS["rocks10"][:6]
    clues = tuple(f"A stone{' that is very hard indeed' * n}" for n in range(len(rocks)))
    pages = sheets_of([made(rocks, clues=clues)], style=style, answer_lines=True)
    sheet, _ = finish(read_pdf(written(pages))).leaves
    listed = [
        f"{n}. {clue} ({len(rock)})"
        for n, (rock, clue) in enumerate(zip(rocks, clues, strict=True), 1)
    ]
    assert sheet.text.splitlines()[-len(rocks) :] == listed


def test_our_reader_finds_each_puzzle_and_key_of_a_book():
    handouts, _, data = sample_book()
    leaves = []
    for leaf in finish(read_pdf(data)).leaves:
        with suppress(NoTextOnPage):  # a book may end in a blank page
            leaves += finish(leaf.read_later()) if leaf.read_later else [leaf]
    leaves = [leaf for leaf in leaves if leaf.has_grid and "Zoo " in leaf.text]
    for handout, leaf in zip(handouts * 2, leaves, strict=True):
        read = finish(read_puzzle(leaf.text)).puzzle
        assert re.findall(r"Zoo \d+", leaf.text) == [handout.puzzle.title]
        assert read.grid == handout.puzzle.grid, leaf.text
    for handout, leaf in zip(handouts, leaves, strict=False):
        assert finish(read_puzzle(leaf.text)).puzzle.words == handout.puzzle.words, leaf.text
