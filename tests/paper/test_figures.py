import io
from dataclasses import replace
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path
from PIL import Image

from tests.helpers import puzzle_of
from wordsearch.core.jobs import finish
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.paper.drawing import POINT, Drawing, Letters, Typeface
from wordsearch.paper.figure_zip import figure_zip
from wordsearch.paper.fonts import installed_fonts
from wordsearch.paper.page_setup import PageSetup
from wordsearch.paper.png import GreyPng
from wordsearch.paper.svg import outlined_svg_file

PETS = puzzle_of("CATH/DOGI", "dog cat", title="Pets")
HREF = "{http://www.w3.org/1999/xlink}href"


def outlined(*cells, **narrowed):
    """Draw one row of letters whose em is 10 mm, which is 1,000 units."""
    xs = tuple(10 * n for n in range(len(cells)))
    letters = Letters((cells,), xs, (15,), Typeface.SANS, 10 / POINT, narrowed)
    return ElementTree.fromstring(outlined_svg_file(Drawing(99, 20, (letters,)), installed_fonts()))


def bounds(svg):
    for use in svg.iterfind(".//{*}use"):
        pen = BoundsPen(None)
        parse_path(svg.find(f".//*[@id='{use.get(HREF)[1:]}']").get("d"), pen)
        yield pen.bounds


def zipped(*puzzles, **choices):
    handouts = finish(prepare_handouts(puzzles))
    data = finish(figure_zip(handouts, PageSetup(**choices), installed_fonts()))
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_each_letter_is_drawn_once_and_only_those_without_a_font_stay_text():
    svg = outlined("A", "河", "A", "", "Ж", "Qש")
    assert len(svg.findall(".//{*}path")) == 3
    assert [use.get("x") for use in svg.iterfind(".//{*}use")] == ["0", "2000", "4000", "5000"]
    assert [(text.text, text.get("x")) for text in svg.iterfind(".//{*}text")] == [("河", "1000")]


def test_an_outline_stands_upright_on_the_middle_of_its_baseline():
    (left, top, right, bottom), small = bounds(outlined("H", "T", T=5 / POINT))
    assert left == pytest.approx(-right, abs=5)
    assert -750 < top < -650
    assert bottom == 0
    assert small[1] == pytest.approx(top / 2, abs=1)


def test_a_conjunct_is_shaped():
    conjunct, first, second = (box[2] - box[0] for box in bounds(outlined("क्ष", "क", "ष")))
    assert conjunct < 0.7 * (first + second)


def test_a_zip_has_each_puzzle_and_key_with_its_list():
    clued = replace(PETS, clues=("It barks", ""), message="Hi!")
    files = zipped(PETS, clued, sort_list=True, capitals=True)
    assert {name: text for name, text in files.items() if name.endswith(".txt")} == {
        "text/puzzles/001-Pets.txt": "\ufeffPets\n\nCAT\nDOG\n",
        "text/keys/001-Pets-key.txt": "\ufeffPets\n\nCAT\nDOG\n",
        "text/puzzles/002-Pets.txt": "\ufeffPets\n\n1. It barks (3)\nCAT\n",
        "text/keys/002-Pets-key.txt": "\ufeffPets\n\n1. DOG\nCAT\n\nHi!\n",
    }
    board, key = files["svg/puzzles/001-Pets.svg"], files["svg/keys/001-Pets-key.svg"]
    assert [svg.count("<use") for svg in (board, key)] == [8, 8]
    assert ["stroke-linecap" in svg for svg in (board, key)] == [False, True]
    assert "font" not in board + key


def test_a_zip_gives_away_nothing_that_a_puzzle_hides():
    files = zipped(replace(PETS, solvable=False, show_list=False, message="Hi!"))
    assert list(files) == ["svg/puzzles/001-Pets.svg", "text/puzzles/001-Pets.txt"]
    assert files["text/puzzles/001-Pets.txt"] == "\ufeffPets\n\n"


def test_names_are_safe_and_sort_in_the_order_of_the_puzzles():
    titles = ["../CON", "", "?", "a\\b\ud800", *["Same"] * 7]
    files = zipped(*(replace(PETS, title=title) for title in titles))
    names = [name.removeprefix("svg/puzzles/") for name in files if "svg/puzzles/" in name]
    assert names[:4] == ["001-CON.svg", "002-Word-search.svg", "003-wordsearch.svg", "004-a-b.svg"]
    assert names == sorted(names)
    assert len(files) == 4 * len(titles)


def test_a_png_is_grey_and_has_300_pixels_to_the_inch():
    png = GreyPng(25.4, 12.7)
    for shade, rows in ((0, 100), (200, 50)):
        finish(png.add_rows(bytes([shade, shade, shade, 255]) * 300 * rows))
    image = Image.open(io.BytesIO(png.finished()))
    assert (image.mode, image.size) == ("L", (300, 150))
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert image.tobytes() == bytes([0]) * 30_000 + bytes([200]) * 15_000


def test_a_png_that_would_be_too_large_keeps_its_size_on_paper_and_says_its_resolution():
    png = GreyPng(2540, 12.7)
    finish(png.add_rows(bytes(4 * png.columns * png.rows)))
    image = Image.open(io.BytesIO(png.finished()))
    assert image.size == (8000, 40)
    assert image.info["dpi"] == pytest.approx((80, 80), abs=0.02)
