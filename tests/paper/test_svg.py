import base64
import io
import re
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont

from wordsearch.paper.drawing import (
    Align,
    Drawing,
    Letters,
    Pages,
    Polygon,
    Purpose,
    QrCode,
    Rectangle,
    Stroke,
    Text,
    Typeface,
)
from wordsearch.paper.fonts import installed_fonts
from wordsearch.paper.html import html_file
from wordsearch.paper.svg import page_markup, svg_file

AWKWARD = "</text></svg><script>&amp; \"'  ]]> \0\x0b\ud800\uffff!"
SHOWN = "</text></svg><script>&amp; \"'  ]]> !"


def text(*lines, typeface=Typeface.SANS, **choices):
    return Text(20, 30, lines, typeface, 12, leading=5, **choices)


def letters(*rows, **narrowed):
    return Letters(rows, (25, 15), (10, 20), Typeface.SANS, 18, narrowed)


def drawn(*marks):
    [svg] = ElementTree.fromstring(page_markup(Drawing(99, 50, marks), installed_fonts()))
    return svg


def embedded(file):
    """Give the characters of each font in a file."""
    faces = re.findall(r"font-family: ([\w-]+);[^}]*base64,([^)]*)", file)
    fonts = {family: TTFont(io.BytesIO(base64.b64decode(data))) for family, data in faces}
    return {family: set(map(chr, font.getBestCmap())) for family, font in fonts.items()}


def test_any_text_stays_text_in_well_formed_xml():
    drawing = Drawing(99, 50, (text(AWKWARD), letters((AWKWARD, ""), ("", "<"))), name=AWKWARD)
    file = ElementTree.fromstring(svg_file(drawing, installed_fonts()).encode())
    page = ElementTree.fromstring(page_markup(drawing, installed_fonts()).encode())
    for root in (file, page):
        assert [element.text for element in root.findall(".//{*}text")] == [SHOWN, SHOWN, "<"]
    assert file.findtext("{*}title") == page[0].get("aria-label") == SHOWN
    assert b"<script" not in html_file(Pages(AWKWARD, (drawing,)), installed_fonts()).encode()


def test_a_file_has_its_true_size():
    file = ElementTree.fromstring(svg_file(Drawing(215.9, 50, ()), installed_fonts()))
    assert [file.get(name) for name in ("width", "height", "viewBox")] == [
        "215.9mm",
        "50mm",
        "0 0 21590 5000",
    ]


def test_each_line_has_its_baseline_and_its_own_fonts():
    [entry] = drawn(text("a river", "ποτάμι", "河", purpose=Purpose.ENTRY))
    assert entry.get("class") == "entry"
    assert "".join(entry.itertext()) == "a river ποτάμι 河"
    assert [(line.get("y"), line.get("font-family")) for line in entry] == [
        ("3000", "paper-sans-latin,sans-serif"),
        ("3500", "paper-sans-full,sans-serif"),
        ("4000", "sans-serif"),
    ]


@pytest.mark.parametrize(
    ("align", "anchors"),
    [(Align.LEFT, [None, "end"]), (Align.CENTRE, ["middle"] * 2), (Align.RIGHT, ["end", None])],
)
def test_left_and_right_mean_the_same_in_either_direction(align, anchors):
    svg = drawn(text("a", align=align), text("א", align=align, right_to_left=True))
    assert [paragraph.get("text-anchor") for paragraph in svg] == anchors


def test_letters_come_in_reading_order_and_a_wide_one_is_smaller():
    [grid] = drawn(letters(("A", "Qu"), ("", "B"), Qu=9))
    assert [(cell.text, cell.get("x"), cell.get("y"), cell.get("font-size")) for cell in grid] == [
        ("A", "2500", "1000", None),
        ("Qu", "1500", "1000", "318"),
        ("B", "1500", "2000", None),
    ]


def test_shapes():
    stroke, polygon, rectangle, code = drawn(
        Stroke((((1, 2), (3, 4)), ((5, 6),)), 0.5),
        Polygon(((0, 0), (1, 0), (0, 1))),
        Rectangle(1, 2, 3, 4, edge="#ff0000", edge_width=0.25),
        QrCode(1, 2, 0.5, ((3, 4, 2),)),
    )
    assert stroke.get("d") == "M100 200L300 400M500 600L500 600"
    assert polygon.get("d") == "M0 0L100 0L0 100Z"
    assert (rectangle.get("fill"), rectangle.get("stroke-width")) == ("none", "25")
    assert (code.get("transform"), code.get("d")) == (
        "translate(100 200) scale(50)",
        "M4 3h2v1h-2z",
    )


def test_a_web_page_holds_the_glyphs_that_it_uses_and_no_others():
    first = Drawing(99, 50, (text("ab", typeface=Typeface.SERIF_BOLD), text("שם")))
    second = Drawing(99, 50, (letters(("X", "Y"), ("Y", "Z")),))
    file = html_file(Pages("Two", (first, second)), installed_fonts())
    assert embedded(file) == {
        "paper-serif-bold-latin": set("ab"),
        "paper-hebrew": set("שם"),
        "paper-sans-latin": set("XYZ"),
    }
    assert "size: 99mm 50mm" in file
    assert not re.search(r"url\((?!data:)|href|src=", file)


def test_a_figure_can_hold_its_fonts_whole():
    file = svg_file(Drawing(99, 50, (text("a"),)), installed_fonts(), subset=False)
    assert embedded(file)["paper-sans-latin"] > set("abcXYZ")
