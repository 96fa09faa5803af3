"""tests/runtime repeats this on the page's Python, whose fontTools is trimmed."""

from pathlib import Path

from wordsearch.core.jobs import finish
from wordsearch.documents.pdf import read_pdf
from wordsearch.paper.drawing import Drawing, Pages, Text, Typeface
from wordsearch.paper.font_catalogue import CATALOGUE, read_catalogue
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.pdf import write_pdf

SITE = Path(__file__).parents[2] / "wordsearch" / "site"


def test_each_script_is_written():
    built_in = read_catalogue(
        (SITE / CATALOGUE).read_text("utf-8"), lambda path: (SITE / path).read_bytes()
    )
    lines = ("Tiếng", "ψάρι", "ёж", "שלום", "كتاب", "स्वास्थ्य", "น้ำ", "a (كتاب) book")
    text = Text(10, 10, lines, Typeface.SERIF_BOLD, 12, leading=8)
    data = finish(write_pdf(Pages("Words", (Drawing(99, 99, (text,)),)), Fonts(built_in)))
    [leaf] = finish(read_pdf(data)).leaves
    assert leaf.text.splitlines() == list(lines)
