"""What every browser must make of our pages and pictures."""

import io
import re
import warnings
from collections import Counter
from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps

import wordsearch
from tests.checker import LISTS

# Each page's text, its size, and the box around all that is on it, in hundredths of a millimetre.
SHOWN_PAGES = """document.fonts.status === 'loaded' &&
    [...document.querySelectorAll('.page > svg')].map((page) => {
        page.parentNode.style.contentVisibility = 'visible';
        const {x, y, width, height} = page.getBBox(), size = page.viewBox.baseVal;
        page.parentNode.style.contentVisibility = '';
        return [page.textContent, [size.width, size.height], [x, y, x + width, y + height]];
    })"""
_PIXELS_IN_A_MILLIMETRE = 4
_MILLIMETRES_IN_A_POINT = 25.4 / 72


def write_pages(path, paper):
    """Write a class set on loose paper, and a book on any other."""
    if paper in ("a4", "letter"):
        pages = wordsearch.class_set(LISTS["states50"], copies=2, seed=1)
    else:
        pages = wordsearch.book({"Rocks": LISTS["rocks10"], "Zoo": LISTS["animals20"]}, seed=1)
    with warnings.catch_warnings(action="ignore"):  # that so short a book could not be sold
        pages.save(path, paper=paper)
    return path.as_uri()


def check_printed(pdf, shown, margin=0):
    """Each sheet has one page's text, and the whole page as large as fits within its margins."""
    sheets = pypdfium2.PdfDocument(pdf)
    assert len(sheets) == len(shown) > 1
    for sheet, (text, size, box) in zip(sheets, shown, strict=True):
        assert _letters(sheet.get_textpage().get_text_range()) == _letters(text)
        sides = [side * _MILLIMETRES_IN_A_POINT for side in sheet.get_size()]
        scale = min((side - 2 * margin) / own for side, own in zip(sides, size, strict=True))
        corner = [(side - own * scale) / 2 for side, own in zip(sides, size, strict=True)]
        expected = [start + edge * scale for start, edge in zip(corner * 2, box, strict=True)]
        if text:  # a book has blank pages of its own
            inked = _inked_box(sheet)
            assert inked == pytest.approx(expected, abs=6), (inked, expected)  # lines include air


def font_names(pdf):
    return {name.decode() for name in re.findall(rb"/FontName */(?:\w{6}\+)?([\w-]+)", pdf)}


def check_pictures(zipped, saved_png):
    """The ZIP's letters are outlines, so Save's, which are text, must have waited for the font."""
    with ZipFile(io.BytesIO(zipped)) as archive:
        [name] = (name for name in archive.namelist() if name.startswith("png/keys/"))
        outlined = Image.open(io.BytesIO(archive.read(name)))
    lettered = Image.open(io.BytesIO(saved_png))
    assert outlined.size == lettered.size
    assert outlined.info["dpi"] == lettered.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    ink = sum(outlined.histogram()[:128])
    assert 0.03 < ink / (outlined.width * outlined.height) < 0.2
    assert sum(ImageChops.difference(outlined, lettered).histogram()[160:]) < 0.05 * ink


def _letters(text):
    return Counter(filter(str.isalnum, text))


def _inked_box(sheet):
    image = sheet.render(scale=_PIXELS_IN_A_MILLIMETRE * _MILLIMETRES_IN_A_POINT).to_pil()
    box = ImageOps.invert(image.convert("L")).getbbox()
    return [edge / _PIXELS_IN_A_MILLIMETRE for edge in box]
