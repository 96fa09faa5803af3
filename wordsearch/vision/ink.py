"""Which pixels are ink, under uneven light. Rows go through C whole: no loop here is per pixel."""

from collections.abc import Callable
from dataclasses import dataclass

from wordsearch.core.jobs import Job

BLOCK = 8  # pixels a side over which the light counts as even
_REACH = 2  # blocks around a pixel in which there must be some bare paper
_INK_SHARE = 0.42  # of the way from the paper to the darkest pixel near by
_FAINTEST = 0.14  # of the paper's brightness
_INVERTED = bytes(range(255, -1, -1))
_HALVED_WITH_TOP_BIT = bytes(0x80 | value >> 1 for value in range(256))
_TOP_BIT_CLEAR = bytes(value < 0x80 for value in range(256))

Blocks = list[list[int]]


@dataclass(frozen=True)
class Bitmap:
    """Holds one byte a pixel: its brightness, or in a mask 1 for ink and 0 for none."""

    width: int
    height: int
    pixels: bytes

    def row(self, y: int) -> bytes:
        return self.pixels[y * self.width : (y + 1) * self.width]

    def inverted(self) -> "Bitmap":
        return Bitmap(self.width, self.height, self.pixels.translate(_INVERTED))


@dataclass(frozen=True)
class Ink:
    """Tells where a bitmap has ink, and how bright the paper is under it."""

    mask: Bitmap
    paper: Bitmap  # its brightness, one pixel to a block


def is_light_on_dark(bitmap: Bitmap) -> bool:
    """Guess whether the print is light: where there is contrast, most pixels are paper."""
    votes = 0
    for y in range(0, bitmap.height, 29):
        row = bitmap.row(y)
        for x in range(0, bitmap.width - 64, 64):
            values = sorted(row[x : x + 64])
            if values[-1] - values[0] > 60:
                votes += 1 if 2 * values[32] < values[0] + values[-1] else -1
    return votes > 0


def find_ink(bitmap: Bitmap) -> Job[Ink]:
    """Mark each pixel that is clearly darker than the paper around it."""
    brightest: Blocks = []
    darkest: Blocks = []
    for top in range(0, bitmap.height, BLOCK):
        yield 0.4 * top / bitmap.height
        rows = [bitmap.row(min(top + down, bitmap.height - 1)) for down in (1, 4, 6)]
        rows = [row + row[-1:] * (-len(row) % BLOCK) for row in rows]
        samples = [row[across::BLOCK] for row in rows for across in (0, 3, 5)]
        brightest.append(list(map(max, *samples)))
        darkest.append(list(map(min, *samples)))
    # Widening the bright and narrowing it again erases letters, but not a shadow's edge.
    paper = yield from _nearby(min, (yield from _nearby(max, brightest)))
    darkest = yield from _nearby(min, darkest)

    bands = []
    for index, (lights, darks) in enumerate(zip(paper, darkest, strict=True)):
        yield 0.6 + 0.4 * index / len(paper)
        limits = bytes(
            max(0, int(light - max(_INK_SHARE * (light - dark), _FAINTEST * light + 5))) >> 1
            for light, dark in zip(lights, darks, strict=True)
        )
        line = bytearray(len(limits) * BLOCK)
        for across in range(BLOCK):
            line[across::BLOCK] = limits
        band = bitmap.pixels[index * BLOCK * bitmap.width : (index + 1) * BLOCK * bitmap.width]
        # One subtraction compares every pixel: only one under its limit loses its top bit.
        difference = int.from_bytes(band.translate(_HALVED_WITH_TOP_BIT)) - int.from_bytes(
            line[: bitmap.width] * (len(band) // bitmap.width)
        )
        bands.append(difference.to_bytes(len(band)).translate(_TOP_BIT_CLEAR))
    return Ink(
        Bitmap(bitmap.width, bitmap.height, b"".join(bands)),
        Bitmap(len(paper[0]), len(paper), b"".join(map(bytes, paper))),
    )


def _nearby(extreme: Callable[..., int], blocks: Blocks) -> Job[Blocks]:
    """Replace each block's value by the extreme of those within reach."""
    result = []
    for y in range(len(blocks)):
        yield 0.5
        row = list(map(extreme, blocks[y], *blocks[max(0, y - _REACH) : y + _REACH + 1]))
        padded = row[:1] * _REACH + row + row[-1:] * _REACH
        result.append(list(map(extreme, *(padded[shift:] for shift in range(2 * _REACH + 1)))))
    return result
