"""Our PDFs as PDFium, the library in Chrome, reads and draws them."""

from typing import NamedTuple

import pypdfium2
from PIL import ImageOps

from wordsearch.core.jobs import finish
from wordsearch.paper.drawing import POINT
from wordsearch.paper.fonts import installed_fonts
from wordsearch.paper.pdf import write_pdf


class Character(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float


def written(pages, own_font=None):
    return finish(write_pdf(pages, installed_fonts(own_font)))


def opened(pages, own_font=None):
    return pypdfium2.PdfDocument(written(pages, own_font))


def lines_of(page):
    return page.get_textpage().get_text_range().splitlines()


def characters_of(page):
    """Each character in the order in which it is read, with its place in millimetres."""
    text, raw = page.get_textpage(), pypdfium2.raw
    for index in range(text.count_chars()):
        if not raw.FPDFText_IsGenerated(text, index):
            x, y = raw.c_double(), raw.c_double()
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            right = text.get_charbox(index, loose=True)[2]
            char = chr(raw.FPDFText_GetUnicode(text, index))
            yield Character(
                char, x.value * POINT, right * POINT, (page.get_height() - y.value) * POINT
            )


def picture_of(page, dots_per_millimetre=10):
    return page.render(scale=dots_per_millimetre * POINT).to_pil()


def ink_box(page, dots_per_millimetre=10):
    """The left, top, right and bottom of all that is not white, in millimetres."""
    box = ImageOps.invert(picture_of(page, dots_per_millimetre).convert("L")).getbbox()
    return box and [side / dots_per_millimetre for side in box]
