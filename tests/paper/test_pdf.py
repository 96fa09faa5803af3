"""Each kind of mark, written as a PDF and read back by other libraries."""

import io
import os
import subprocess
import sys
from dataclasses import replace

import pypdf
import pytest
from fontTools.ttLib import TTFont
from pytest import approx

from tests.paper.font_files import file_of, font_of
from tests.paper.pdf_reading import characters_of, ink_box, lines_of, opened, picture_of, written
from wordsearch.paper.drawing import (
    BLACK,
    POINT,
    Align,
    Drawing,
    Letters,
    Pages,
    Polygon,
    QrCode,
    Rectangle,
    Stroke,
    Text,
    Typeface,
)
from wordsearch.paper.font_refusals import MissingCharacters
from wordsearch.paper.fonts import installed_fonts
from wordsearch.paper.pdf import write_pdf
from wordsearch.paper.refusals import LetterTooLarge

LINES = {
    "Latin": "AVATAR crème brûlée, Łódź, Tiếng Việt",
    "Greek": "θάλασσα και ψάρι",
    "Cyrillic": "ёж и йогурт",
    "Hebrew": "שָׁלוֹם בית ספר",
    "Arabic": "السلام لا إله مَدْرَسَة می\u200cخواهم",
    "Devanagari": "स्वास्थ्य उज्ज्वल किताब धर्म माँ",
    "Thai": "น้ำ ที่นี่ ผู้ใหญ่ กตัญญู",
}


def pages_of(*marks):
    return Pages("Title", (Drawing(200, 100, marks),))


def text_of(line, **settings):
    return replace(Text(100, 50, (line,), Typeface.SANS, 12), **settings)


def page_of(*marks):
    return opened(pages_of(*marks))[0]


def from_the_left(page):
    return "".join(char.text for char in sorted(characters_of(page), key=lambda char: char.left))


@pytest.mark.parametrize("typeface", Typeface)
@pytest.mark.parametrize("script", LINES)
def test_text_is_copied_as_it_was_typed(script, typeface):
    text = text_of(LINES[script], typeface=typeface, right_to_left=script in ("Hebrew", "Arabic"))
    assert lines_of(page_of(text)) == [LINES[script]]


@pytest.mark.parametrize("typeface", [Typeface.SANS, Typeface.SERIF_BOLD, Typeface.EARLY])
@pytest.mark.parametrize("script", LINES)
def test_a_line_is_as_wide_as_it_was_measured_and_lies_as_it_is_aligned(script, typeface):
    width = installed_fonts().width(LINES[script], typeface) * 12 * POINT
    text = text_of(LINES[script], typeface=typeface, right_to_left=script in ("Hebrew", "Arabic"))
    for align, left in (
        (Align.LEFT, 100),
        (Align.CENTRE, 100 - width / 2),
        (Align.RIGHT, 100 - width),
    ):
        page = page_of(replace(text, align=align))
        assert min(char.left for char in characters_of(page)) == approx(left, abs=0.05)
        assert ink_box(page)[::2] == approx([left, left + width], abs=0.6)


def test_lines_follow_at_the_leading():
    page = page_of(text_of("", lines=("a", "", "b"), leading=7))
    assert [(char.text, round(char.baseline, 2)) for char in characters_of(page)] == [
        ("a", 50),
        ("b", 64),
    ]


@pytest.mark.parametrize(
    ("line", "right_to_left", "shown"),
    [
        ("אב 12 גד", True, "דג 12 בא"),
        ("אב ab 12 גד", True, "דג ab 12 בא"),
        ("1. ab אב גד!", False, "1. ab דג בא!"),
        ("1. ab", True, "ab .1"),
        ("بت ١٢", True, "١٢ تب"),
        ("\u2067אב!\u2069 ab", False, "!בא ab"),
    ],
)
def test_text_runs_both_ways_in_one_line(line, right_to_left, shown):
    assert from_the_left(page_of(text_of(line, right_to_left=right_to_left))) == shown


def test_brackets_are_mirrored_in_right_to_left_text():
    opening = picture_of(page_of(text_of("(", right_to_left=True)))
    assert opening == picture_of(page_of(text_of(")")))
    assert opening != picture_of(page_of(text_of("(")))


@pytest.mark.parametrize(
    "line", ["{nb} **a** __b__ [c](d)", ") Tj ET \\ ( <41> %", "/F1 endstream"]
)
def test_text_stays_text(line):
    data = written(Pages(line, pages_of(text_of(line)).drawings, author=line))
    reader = pypdf.PdfReader(io.BytesIO(data), strict=True)
    assert reader.pages[0].extract_text() == reader.metadata.title == reader.metadata.author == line


def test_what_is_not_drawn_leaves_no_trace():
    plain = written(pages_of(text_of("abcde")))
    assert written(pages_of(text_of("\ufeffa\xadb\x07c\u200bd\u2028e"))) == plain


def test_a_cell_is_centred_and_does_not_join_its_neighbours():
    def grid(*cells, **narrowed):
        return Letters((cells,), (60, 50, 40), (50,), Typeface.SANS, 24, narrowed)

    left, _, right, _ = ink_box(page_of(grid("", "H", "")))
    assert (left + right) / 2 == approx(50, abs=0.1)
    assert ink_box(page_of(grid("", "H", "", H=12)))[2] - 50 == approx((right - 50) / 2, abs=0.1)
    apart = [grid("ع", "", ""), grid("", "ه", ""), grid("", "", "ك")]
    assert picture_of(page_of(grid("ع", "ه", "ك"))) == picture_of(page_of(*apart))


def test_a_missing_character_is_refused_before_anything_is_drawn():
    grid = Letters((("A", "犬"),), (10, 20), (10,), Typeface.SANS, 12, {})
    progress = []
    with pytest.raises(MissingCharacters) as refusal:
        progress.extend(write_pdf(pages_of(text_of("cat 猫"), grid), installed_fonts()))
    assert refusal.value.characters == "猫犬"
    assert not any(progress)


@pytest.mark.parametrize("is_truetype", [True, False])
def test_the_user_s_font_sets_what_ours_lack(is_truetype):
    own = file_of(font_of("猫𠮷", is_truetype=is_truetype))
    page = opened(pages_of(text_of("猫𠮷", points=10 / POINT)), own)[0]
    assert lines_of(page) == ["猫𠮷"]
    assert ink_box(page) == approx([100, 43, 117, 50], abs=0.21)


def test_a_letter_that_no_glyph_could_hold_is_refused():
    with pytest.raises(LetterTooLarge, match="starts “x"):
        written(pages_of(text_of("x" + "\u0301" * 300)))


def test_progress_only_grows():
    marks = [text_of(line) for line in LINES.values()]
    progress = list(write_pdf(Pages("", pages_of(*marks).drawings * 3), installed_fonts()))
    assert progress == approx(sorted(progress))
    assert progress[0] == 0 and progress[-1] <= 1


@pytest.mark.parametrize(
    ("mark", "box", "inked", "blank"),
    [
        (Stroke((((20, 20), (60, 20)),), 10), [15, 15, 65, 25], (16, 20), (15.5, 15.5)),
        (Stroke((((20, 20),),), 10), [15, 15, 25, 25], (20, 20), (15.5, 15.5)),
        (Polygon(((10, 10), (50, 10), (10, 40))), [10, 10, 50, 40], (12, 12), (45, 35)),
        (Rectangle(10, 20, 30, 40, fill=BLACK), [10, 20, 40, 60], (10.5, 20.5), (9, 19)),
        (Rectangle(10, 20, 30, 40, 8, fill=BLACK), [10, 20, 40, 60], (13, 23), (11.5, 21.5)),
        (
            Rectangle(10, 20, 30, 40, edge=BLACK, edge_width=2),
            [9, 19, 41, 61],
            (9.2, 19.2),
            (25, 40),
        ),
        (QrCode(10, 20, 2, ((0, 0, 3), (2, 1, 1))), [10, 20, 16, 26], (13, 25), (11, 25)),
    ],
)
def test_a_shape_is_drawn_in_its_place(mark, box, inked, blank):
    page = page_of(mark)
    picture = picture_of(page).convert("L")
    assert ink_box(page) == approx(box, abs=0.21)
    assert [picture.getpixel((x * 10, y * 10)) for x, y in (inked, blank)] == [0, 255]


def test_no_seam_shows_between_the_modules_of_a_qr_code():
    solid = QrCode(10.03, 10.03, 0.437, tuple((row, 0, 40) for row in range(40)))
    inside = picture_of(page_of(solid), 7).convert("L").crop((75, 75, 185, 185))
    assert inside.getextrema()[1] < 8


def test_only_colours_are_written_as_colours():
    def operators(colour):
        marks = Stroke((((1, 1),),), 1, colour), text_of("a", colour=colour)
        page = pypdf.PdfReader(io.BytesIO(written(pages_of(*marks)))).pages[0]
        assert "/Group" not in page and "/ExtGState" not in page["/Resources"]
        return {name for _, name in page.get_contents().operations} & {b"g", b"G", b"rg", b"RG"}

    assert operators("#cccccc") == {b"g", b"G"}
    assert operators("#cc2200") == {b"rg", b"RG"}
    filled = picture_of(page_of(Rectangle(0, 0, 9, 9, fill="#cc2201")))
    assert filled.getpixel((9, 9))[:3] == (0xCC, 0x22, 0x01)


def test_a_font_holds_only_what_is_used():
    page = pypdf.PdfReader(io.BytesIO(written(pages_of(text_of("abba"))))).pages[0]
    [font] = page["/Resources"]["/Font"].values()
    file = font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"]
    assert TTFont(io.BytesIO(file.get_data()))["maxp"].numGlyphs < 10


def test_a_file_says_what_it_is_and_how_to_print_it_and_nothing_more():
    blank = (Drawing(100, 50, (), "One"), Drawing(50, 100, ()))
    reader = pypdf.PdfReader(io.BytesIO(written(Pages("Zoë's\n猫", blank, "Ann"))), strict=True)
    assert reader.metadata == {"/Title": "Zoë's 猫", "/Author": "Ann", "/Creator": "wordsearch"}
    assert reader.viewer_preferences.print_scaling == "/None"
    assert reader.outline == []
    assert [round(page.mediabox.width * POINT) for page in reader.pages] == [100, 50]


def test_the_same_pages_give_the_same_bytes_anywhere():
    program = (
        "import sys; from tests.paper.test_pdf import *;"
        "sys.stdout.buffer.write(written(pages_of(*map(text_of, LINES.values()))))"
    )
    elsewhere = {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "SOURCE_DATE_EPOCH": "1"}
    data = subprocess.check_output([sys.executable, "-c", program], env=os.environ | elsewhere)
    assert data == written(pages_of(*map(text_of, LINES.values())))
