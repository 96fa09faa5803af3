import random

import pytest
from PIL import Image, ImageDraw, ImageFont

from tests import photos
from tests.photos import FONTS, Look
from wordsearch.core.jobs import finish
from wordsearch.vision.blobs import find_blobs
from wordsearch.vision.growing import find_lattice
from wordsearch.vision.ink import Bitmap, find_ink, is_light_on_dark
from wordsearch.vision.text_boxes import find_text


def surveyed(image):
    bitmap = Bitmap(*image.size, image.tobytes())
    mask = finish(find_ink(bitmap.inverted() if is_light_on_dark(bitmap) else bitmap)).mask
    blobs = finish(find_blobs(mask))
    return mask, blobs, finish(find_lattice(blobs))


@pytest.mark.parametrize(
    "look",
    [
        Look(size=(11, 17), ruled=True, side=900),
        Look(FONTS[1], (14, 12), dark=True, letter=0.8, side=900),
        Look(FONTS[2], (15, 15), lower_case=True, tilt=-14, shade=0.6, blur=1.2),
        Look(FONTS[3], (18, 13), perspective=0.12, curve=0.02, shade=0.4, thumb=True),
    ],
)
def test_the_grid_and_the_text_around_it_are_found(look):
    mask, blobs, lattice = surveyed(photos.worksheet(look)[1])
    assert (lattice.rows, lattice.cols) == look.size
    assert len(finish(find_text(mask, blobs, lattice))) >= 10  # the title and nine words
    assert lattice.turned().turned().frames[0].centre == lattice.frames[-1].centre


def test_prose_and_a_blank_page_are_no_grid():
    image = Image.new("L", (900, 900), 255)
    pen, rng = ImageDraw.Draw(image), random.Random(1)
    for y in range(20, 880, 34):
        text = " ".join(rng.choices(["the", "quick", "brown", "fox", "jumps", "I", "will"], k=14))
        pen.text((20, y), text, 0, ImageFont.truetype(FONTS[0], 24))
    assert surveyed(image)[2] is None
    assert surveyed(Image.new("L", (300, 200), 255))[2] is None


def test_blobs_agree_with_flood_fill():
    rng = random.Random(2)
    for _ in range(50):
        pixels = bytes(rng.random() < 0.4 for _ in range(12 * 9))
        left, masses = {divmod(n, 12) for n, ink in enumerate(pixels) if ink}, []
        while left:
            patch = [left.pop()]
            for y, x in patch:
                near = {(y + dy, x + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)} & left
                left -= near
                patch += near
            masses.append(len(patch))
        assert sorted(blob.mass for blob in finish(find_blobs(Bitmap(12, 9, pixels)))) == sorted(
            masses
        )
