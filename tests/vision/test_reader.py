from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageFont

from tests import photos
from tests.helpers import SEASIDE, grid_of
from tests.photos import FONTS, Look
from tests.vision.stand_ins import CapitalMatcher, list_in, page_in
from wordsearch.vision.adapters import Crop
from wordsearch.vision.refusals import NoGridInPhoto, NoWordsInPhoto

WORDS = ("BEACH", "BOAT", "CRAB", "DUNE", "KITE", "SEA")
MISREAD = grid_of(SEASIDE).with_cell(17, "R")  # in SEA


class UnsureOfShortWords(CapitalMatcher):
    """Tesseract is often unsure of a short word that it has read rightly."""

    async def read(self, line, allowed=""):
        symbols = await super().read(line, allowed)
        if len(symbols) > len("SEA "):
            return symbols
        return [replace(symbol, confidence=0.1) for symbol in symbols]


def capitals(words):
    return tuple(word.upper() for word in words)


@pytest.mark.parametrize("look", [Look(tilt=3, shade=0.4), Look(ruled=True, dark=True)])
def test_a_worksheet_gives_its_grid_and_its_words(look):
    puzzle, image = photos.worksheet(look)
    page = page_in(image)
    assert page.photo_grid.grid == puzzle.grid
    assert page.words == capitals(puzzle.words)


def test_a_blotted_letter_is_in_doubt_and_the_lattice_says_where_it_is():
    _, image = photos.worksheet(Look(side=2000))
    ImageDraw.Draw(image).rectangle((330, 345, 435, 450), 250)  # row 2, column 3
    photo_grid = page_in(image).photo_grid
    assert photo_grid.grid.cells[14] == "?"
    assert 14 in photo_grid.doubts
    centre = photo_grid.lattice.frames[14].centre * image.width / photo_grid.size[0]
    assert abs(centre - (382 + 397j)) < 10


def test_a_crop_follows_its_part_of_the_photo_through_a_turn():
    (puzzle, small), (_, large) = (photos.worksheet(Look(size=(n, n)), n) for n in (11, 16))
    both = Image.new("L", (2250, 1500))
    both.paste(small, (0, 0))
    both.paste(large, (1125, 0))
    assert page_in(both, 1, Crop(0, 0, 0.5, 1).turned()).photo_grid.grid == puzzle.grid


def test_a_word_that_a_misread_letter_hides_is_still_listed():
    recogniser = UnsureOfShortWords()
    whole = photos.page(Look(), MISREAD, WORDS)
    assert page_in(whole, recogniser=recogniser).words == WORDS
    assert list_in(photos.list_page(Look(), WORDS, 2), MISREAD, recogniser) == WORDS


def test_a_grid_in_the_photo_of_a_list_gives_no_words():
    assert list_in(photos.page(Look(letter=0.85), MISREAD, WORDS), MISREAD) == WORDS


@pytest.mark.parametrize(("font", "count"), [(FONTS[0], 150), (FONTS[2], 40)])
def test_columns_of_capitals_are_a_list_and_no_grid(font, count):
    words = photos.theme_words(count)
    page = page_in(photos.list_page(Look(font), words, 5), recogniser=CapitalMatcher(font))
    assert page.photo_grid is None
    misread = {word: read for word, read in zip(words, page.words, strict=True) if read != word}
    # The stand-in takes two letters that touch, as L and A do, for one.
    assert all(len(read) == len(word) - 1 for word, read in misread.items()), misread


def test_a_long_list_does_not_outweigh_the_small_grid_beside_it():
    image = photos.list_page(Look(FONTS[2]), photos.theme_words(40), 1)
    image.paste(photos.page(Look(FONTS[2], side=1000), MISREAD, ()), (350, 100))
    grid = page_in(image, recogniser=CapitalMatcher(FONTS[2])).photo_grid.grid
    assert (grid.rows, grid.row(0)) == (10, MISREAD.row(0))


def test_a_grid_typed_with_no_spaces_is_still_a_grid():
    image = Image.new("L", (600, 800), 250)
    rows, font = SEASIDE.replace("/", "\n"), ImageFont.truetype(FONTS[2], 48)
    ImageDraw.Draw(image).text((100, 60), rows, 20, font, spacing=12)
    grid = page_in(image, recogniser=CapitalMatcher(FONTS[2])).photo_grid.grid
    assert (grid.rows, grid.row(9)) == (10, tuple("FOTLKSBOAT"))


def test_a_page_with_no_list_has_no_words():
    notes = [(180, 1650, "SEA"), (1100, 1900, "HAT"), (180, 1780, "LOOK FOR ALL THE HIDDEN THINGS")]
    assert page_in(photos.page(Look(), grid_of(SEASIDE), (), "BEACH", notes)).words == ()


def test_a_title_and_a_logo_are_not_listed():
    logo = [(680, 1860, "BRIGHT"), (680, 1910, "PRESS")]
    assert page_in(photos.page(Look(), grid_of(SEASIDE), WORDS, "SHELL", logo)).words == WORDS


def test_a_photo_with_no_print_is_refused():
    puzzle, _ = photos.worksheet(Look())
    with pytest.raises(NoGridInPhoto, match="No grid of letters"):
        page_in(Image.linear_gradient("L"))
    with pytest.raises(NoWordsInPhoto, match="No words could be read"):
        list_in(Image.linear_gradient("L"), puzzle.grid)
