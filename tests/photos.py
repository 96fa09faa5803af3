"""Worksheets drawn for the tests, then tilted, shaded and blurred like photos."""

import io
import math
import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from tests.checker import made
from tests.photo_words import WORDS_IN
from tests.sample_themes import sample_themes
from wordsearch.core.grid import Grid
from wordsearch.core.languages import languages
from wordsearch.core.letters import lower, upper, without_accents

MODULES = Path(__file__).parent.parent / "node_modules"
FONTS = [
    next(MODULES.glob(f"@fontsource/{name}/files/*-latin-{weight}-normal.woff2"))
    for name, weight in [
        ("atkinson-hyperlegible-next", 400),
        ("atkinson-hyperlegible-next", 700),
        ("atkinson-hyperlegible-mono", 400),
        ("newsreader", 400),
    ]
]
# Those have only Western Latin. This also has the rest of it, Cyrillic and Greek.
NOTO = MODULES / "@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf"


@dataclass(frozen=True)
class Look:
    font: Path = FONTS[0]
    size: tuple = (12, 12)
    lower_case: bool = False
    ruled: bool = False
    letter: float = 0.6  # of a cell
    tilt: float = 0  # degrees
    perspective: float = 0
    curve: float = 0
    shade: float = 0
    blur: float = 0
    thumb: bool = False
    dark: bool = False
    side: int = 1500  # pixels of the longer edge


def random_look(rng, fonts=FONTS):
    is_photo = rng.random() < 0.7
    return Look(
        rng.choice(fonts),
        (rng.randint(11, 20), rng.randint(11, 20)),
        rng.random() < 0.3,
        rng.random() < 0.4,
        rng.uniform(0.5, 0.8),
        *(
            is_photo * rng.uniform(*span)
            for span in [(-12, 12), (0, 0.12), (0, 0.02), (0, 0.6), (0, 1.4)]
        ),
        is_photo and rng.random() < 0.3,
        not is_photo and rng.random() < 0.3,
        rng.choice([1600, 2400, 4000] if is_photo else [800, 1200]),
    )


def worksheet(look, seed=1):
    """Return a puzzle and its photo."""
    theme = sample_themes()[seed % len(sample_themes())]
    puzzle = made(theme.sheet_words, size=look.size, pick=9, lower_case=look.lower_case, seed=seed)
    return puzzle, page(look, puzzle.grid, puzzle.words, theme.name, seed=seed)


def worksheet_in(language, look, seed=1):
    """Return a grid in a language, its words as they are printed, and its photo.

    Half of the filler is drawn evenly from the alphabet, so rare letters abound.
    """
    rng, (rows, cols) = random.Random(f"{language} {seed}"), look.size
    words = rng.sample([word for word in WORDS_IN[language] if len(word) > 2], 9)
    if language == "el" and not look.lower_case and seed % 3:  # as Greek capitals mostly are
        words = list(map(without_accents, words))
    in_case = lower if look.lower_case else upper
    hidden = [_drawable(in_case(word, language == "tr"), look.font) for word in words]
    alphabet = _drawable(in_case(languages()[language].letters, language == "tr"), look.font)
    lines = [
        [rng.choice(rng.choice([alphabet, "".join(hidden)])) for _ in range(cols)]
        for _ in range(rows)
    ]
    for line, word in zip(rng.sample(lines, len(hidden)), hidden, strict=True):
        start = rng.randint(0, cols - len(word))
        line[start : start + len(word)] = word[:: rng.choice([1, -1])]
    grid = Grid(rows, cols, tuple(letter for line in lines for letter in line))
    printed = words if look.lower_case else hidden
    return grid, printed, page(look, grid, printed, words[0].title(), seed=seed)


def _drawable(text, font):
    """Many typefaces have no capital ẞ, and print the small one among capitals."""
    return text if ord("ẞ") in _characters(font) else text.replace("ẞ", "ß")


@cache
def _characters(font):
    return TTFont(font).getBestCmap()


def page(look, grid, words, title="", notes=(), seed=1):
    """Draw a grid over its list. A note is more text, as (x, y, text) on a page of 1500 by 2000."""
    sheet = Image.new("L", (1500, 2000), 250)
    pen, (rows, cols) = ImageDraw.Draw(sheet), (grid.rows, grid.cols)
    cell = 1260 / max(rows, cols)
    left = (1500 - cols * cell) / 2
    pen.text((750, 130), title, 20, ImageFont.truetype(look.font, 80), "mm")
    font = ImageFont.truetype(look.font, cell * look.letter)
    for index, letter in enumerate(grid.cells):
        x, y = left + index % cols * cell, 240 + index // cols * cell
        pen.text((x + cell / 2, y + cell * (0.5 + look.letter / 3)), letter, 20, font, "ms")
        if look.ruled:
            pen.rectangle((x, y, x + cell + 1, y + cell + 1), outline=70, width=2)
    pen.rectangle((left - 12, 228, 1512 - left, 252 + rows * cell), outline=20, width=3)
    draw_words(pen, look, words, 330 + rows * cell)
    for x, y, text in notes:
        pen.text((x, y), text, 20, ImageFont.truetype(look.font, 42))
    return photographed(sheet, look, random.Random(seed))


def theme_words(count):
    """Return so many different words of five to eight capitals."""
    words = (word.upper() for theme in sample_themes() for word in theme.sheet_words)
    plain = [word for word in words if word.isascii() and word.isalpha() and 5 <= len(word) <= 8]
    return tuple(dict.fromkeys(plain))[:count]


def list_page(look, words, columns):
    """Draw a page that is only columns of words in capitals."""
    sheet = Image.new("L", (1500, 2000), 250)
    pen, font = ImageDraw.Draw(sheet), ImageFont.truetype(look.font, 34)
    rows = math.ceil(len(words) / columns)
    for number, word in enumerate(words):
        pen.text((80 + number // rows * 280, 100 + number % rows * 44), word.upper(), 20, font)
    return photographed(sheet, look, random.Random(1))


def draw_words(pen, look, words, top):
    for number, word in enumerate(words):
        place = 180 + number // 3 * 420, top + number % 3 * 70
        text = word.upper() if word.isascii() and not look.lower_case else word
        pen.text(place, text, 20, ImageFont.truetype(look.font, 42))


def photographed(sheet, look, rng):
    if look.thumb:
        ImageDraw.Draw(sheet).ellipse((-160, 1560, 150, 1900), 120)
    if look.tilt or look.perspective:
        grain = Image.frombytes("L", (40, 700), rng.randbytes(40 * 700)).point(
            lambda v: 70 + v // 5
        )
        table = grain.resize((1900, 2400), Image.BICUBIC)
        table.paste(sheet, (200, 200))
        strips = []
        for x in range(0, 1900, 50):
            a, b = (look.curve * 2400 * math.sin(edge / 600) for edge in (x, x + 50))
            strips.append(((x, 0, x + 50, 2400), (x, a, x, 2400 + a, x + 50, 2400 + b, x + 50, b)))
        table = table.transform(table.size, Image.MESH, strips, Image.BICUBIC, fillcolor=90)
        k = 2 * look.perspective
        squeeze = (1 + k, k * 950 / 2400, -k * 950, 0, 1 + k, 0, 0, k / 2400)
        table = table.transform(table.size, Image.PERSPECTIVE, squeeze, Image.BICUBIC, fillcolor=90)
        sheet = table.rotate(look.tilt, Image.BICUBIC, fillcolor=90)
    if look.shade:
        light = Image.frombytes(
            "L", (3, 4), bytes(int(255 * (1 - look.shade * rng.random())) for _ in range(12))
        )
        sheet = ImageChops.multiply(sheet, light.resize(sheet.size, Image.BICUBIC))
    sheet = sheet.filter(ImageFilter.GaussianBlur(look.blur))
    sheet = sheet.resize((look.side * sheet.width // sheet.height, look.side), Image.LANCZOS)
    if look.shade:
        noise = Image.frombytes("L", sheet.size, rng.randbytes(sheet.width * sheet.height))
        sheet = Image.blend(sheet, noise, 0.05)
    return ImageOps.invert(sheet) if look.dark else sheet


def as_file(image, sideways=False):
    """A JPEG for Playwright. A phone stores an upright photo sideways, with a tag that says so."""
    data, exif = io.BytesIO(), Image.Exif()
    if sideways:
        image, exif[0x0112] = image.transpose(Image.ROTATE_90), 6
    image.save(data, "JPEG", quality=82, exif=exif)
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": data.getvalue()}
