"""What the reader needs from a browser, made with Pillow."""

import string
from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageMath, ImageOps

from tests.photos import FONTS
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Rule
from wordsearch.vision.adapters import WHOLE, Symbol
from wordsearch.vision.blobs import find_blobs
from wordsearch.vision.ink import Bitmap
from wordsearch.vision.reader import read_list, read_page


def page_in(image, turns=0, crop=WHOLE, recogniser=None, language="en"):
    recogniser = recogniser or CapitalMatcher()
    reading = read_page(
        PillowPhoto(image),
        turns,
        crop,
        recogniser,
        PlainRunner(),
        rule=Rule.EIGHT,
        language=language,
    )
    return _awaited(reading)


def list_in(image, grid, recogniser=None, language="en"):
    recogniser = recogniser or CapitalMatcher()
    photo, runner = PillowPhoto(image), PlainRunner()
    return _awaited(
        read_list(
            photo, 0, WHOLE, recogniser, runner, grid=grid, rule=Rule.EIGHT, language=language
        )
    )


def _awaited(coroutine):
    """No stand-in ever waits, so a reading is a job that ends at its first step."""
    return finish(coroutine.__await__())


class PlainRunner:
    async def run(self, job, start=0, end=1):
        return finish(job)

    async def pause(self):
        pass

    def show_progress(self, done):
        assert 0 <= done <= 1


class PillowPhoto:
    def __init__(self, image):
        self._image, self.size = image.convert("L"), image.size

    async def working_copy(self, turns, crop, side, runner):
        turned = self._image.rotate(-90 * turns, expand=True)
        edges = [share * length for share, length in zip(crop, turned.size * 2, strict=True)]
        return PillowCopy(_scaled(turned.crop(edges), side))


class PillowCopy:
    def __init__(self, image):
        self._image = image

    async def pixels(self, side, runner):
        return _bitmap_of(_scaled(self._image, side))

    async def even_out(self, paper, zoom, inverted, runner):
        image = ImageOps.invert(self._image) if inverted else self._image
        light = _image_of(paper).resize((round(paper.width * zoom), round(paper.height * zoom)))
        light = light.crop((0, 0, *image.size))
        even = ImageMath.lambda_eval(lambda v: v["a"] * 255 / (v["b"] + 1), a=image, b=light)
        self._image = even.convert("L")

    def cut(self, frames, size):
        patches = []
        for frame in frames:
            corner, across, down = frame.at(-size[0] / 2, -size[1] / 2), frame.across, frame.down
            matrix = across.real, down.real, corner.real, across.imag, down.imag, corner.imag
            patch = self._image.transform(size, Image.AFFINE, matrix, Image.BILINEAR, fillcolor=255)
            patches.append(_bitmap_of(patch))
        return patches

    def close(self):
        self._image = None


class CapitalMatcher:
    """A recogniser that knows the capitals of one typeface, and takes the nearest for each blob."""

    def __init__(self, font=FONTS[0], letters=string.ascii_uppercase, taken_for=None):
        names = taken_for or {}
        self._capitals = [(names.get(c, c), shape) for c, shape in _capitals(font, letters)]

    async def load(self, model, runner):
        pass

    async def read(self, line, allowed=""):
        ink = ImageOps.invert(_image_of(line))
        blobs = finish(find_blobs(_bitmap_of(ink.point(lambda value: value > 110))))
        words, right = [], -line.height
        for blob in _joined(sorted(blobs, key=lambda blob: blob.left)):
            if blob.height > 16:
                if blob.left - right > 13:
                    words.append([])
                shape = _thumbnail(ink.crop((blob.left, blob.top, blob.right, blob.bottom)))
                gap, letter = min((_gap(shape, known), name) for name, known in self._capitals)
                words[-1].append(Symbol(letter, min(1, 1.15 - 2 * gap), blob.centre.real))
                right = blob.right
        symbols = []
        for word in words:
            symbols += [*word, Symbol(" ", min(symbol.confidence for symbol in word), 0)]
        return symbols


def _joined(blobs):
    """Make one blob of those that are above one another, as the bars of Ξ are."""
    letters = []
    for blob in blobs:
        if letters and blob.right <= letters[-1].right + 1:
            letters[-1].absorb(blob)
        else:
            letters.append(blob)
    return letters


@cache
def _capitals(font, letters):
    shapes = []
    for letter in letters:
        image = Image.new("L", (120, 120))
        ImageDraw.Draw(image).text((10, 10), letter, 255, ImageFont.truetype(font, 80))
        shapes.append((letter, _thumbnail(image.crop(image.getbbox()))))
    return shapes


def _thumbnail(image):
    """Stretch a letter to a square, unless it is as narrow as I."""
    wide = ImageOps.pad(image, (48, 48)) if image.width < 0.2 * image.height else image
    return wide.resize((12, 12), Image.BILINEAR)


def _gap(a, b):
    """How unlike two thumbnails are, from 0 to 1."""
    return sum(ImageChops.difference(a, b).tobytes()) / (255 * a.width * a.height)


def _scaled(image, side):
    zoom = side / max(image.size)
    return image.resize((round(image.width * zoom), round(image.height * zoom)), Image.BILINEAR)


def _bitmap_of(image):
    return Bitmap(*image.size, image.tobytes())


def _image_of(bitmap):
    return Image.frombytes("L", (bitmap.width, bitmap.height), bitmap.pixels)
