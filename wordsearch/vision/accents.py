"""The accent above a letter: finding its ink, and naming it by its shape."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from wordsearch.core.jobs import finish
from wordsearch.vision.alphabets import Accent
from wordsearch.vision.blobs import Blob, find_blobs
from wordsearch.vision.glyphs import PATCH, Glyph
from wordsearch.vision.ink import Bitmap

_FAINTEST = 60  # out of 255; an accent is thin, so blur leaves it paler than its letter
_IS_INK = bytes(darkness >= _FAINTEST for darkness in range(256))
_HIGHEST = 14  # pixels above the body
_WIDEST = 25
_WIDEST_GAP = 6
_USUAL_HEIGHT = 6
_LEAST_INK = 4  # pixels, were they black

Dot = tuple[int, int, float]  # x, y and darkness


class AccentShape(NamedTuple):
    """An accent's ink, in measures that size, weight and blur change little."""

    slope: float  # from -1, rising as ´ does, to 1, falling as ` does
    arch: float  # from -1, as ˇ, to 1, as ^
    gap: float  # 0 for one piece, and 1 for two side by side
    width: float  # about 0 for a dot, and 1 for the widest


_TYPICAL = {
    Accent.ACUTE: [AccentShape(-0.7, 0.05, 0, 0.15)],
    Accent.GRAVE: [AccentShape(0.7, 0.05, 0, 0.15)],
    Accent.CIRCUMFLEX: [AccentShape(0, 0.65, 0.1, 0.55)],
    Accent.CARON: [AccentShape(0, -0.7, 0.15, 0.5)],
    Accent.BREVE: [
        AccentShape(0, -0.6, 0.25, 0.6),
        AccentShape(0, -0.45, 0.7, 0.9),
    ],  # Cyrillic's has knobs
    Accent.TILDE: [AccentShape(0.25, 0, 0.1, 0.75)],
    Accent.DIAERESIS: [AccentShape(0, 0, 0.9, 0.85)],
    Accent.DOT: [AccentShape(0, 0, 0, 0.05)],
    Accent.RING: [
        AccentShape(0, 0, 0.3, 0.45),
        AccentShape(0, 0.6, 0.35, 0.5),
    ],  # half of it, if it touches
}


def shape_above(glyph: Glyph, line: int, *, tangled: bool = False) -> AccentShape | None:
    """Measure the ink above the row where a body begins, if there is enough for an accent.

    With `tangled`, measure the end of what hangs from a rule or a letter, if it comes too near.
    """
    dots = _ink_above(glyph, line, tangled)
    return _measure(dots) if sum(darkness for *_, darkness in dots) >= _LEAST_INK else None


def has_upturn(glyph: Glyph, line: int, plain: int) -> bool:
    """Tell whether the right end of an arm rises above its middle, as that of Ґ does."""
    ink = glyph.ink_from(max(line - 5, 0))
    tops = [ink.pixels[x :: ink.width].find(1) for x in range(ink.width)]
    end = min((top for top in tops[-ink.width // 4 :] if top >= 0), default=ink.height)
    return tops[ink.width // 2] - end > 0.09 * plain


def has_accent_beside(glyph: Glyph, *, on_left: bool) -> bool:
    """Tell whether a stroke stands free by a top corner, as in Ό and ď."""
    box = glyph.box
    edge, inwards = (box.left, 1) if on_left else (box.right, -1)
    return any(
        blob.mass > 7
        and 3 < blob.height < 0.45 * box.height
        and blob.width < 11
        and -7 < blob.top - box.top < 3
        and -9 < (blob.centre.real - edge) * inwards < 0.3 * box.width
        for blob in finish(find_blobs(glyph.all_ink()))
    )


def nearest_accents(shape: AccentShape, accents: Iterable[Accent]) -> list[tuple[float, Accent]]:
    """Return the accents, each after its distance from a shape, with the nearest first."""
    return sorted((min(math.dist(shape, t) for t in _TYPICAL[a]), a) for a in accents)


def _ink_above(glyph: Glyph, line: int, tangled: bool) -> list[Dot]:
    top, bottom = max(line - _HIGHEST, 0), line - 1  # the row before the body holds its blur
    rows = [_without_rule(glyph.patch.row(y), glyph.box) for y in range(top, bottom)]
    mask = Bitmap(PATCH, len(rows), b"".join(rows).translate(_IS_INK))

    def is_accent(blob: Blob) -> bool:
        return (
            (blob.top == 0 or blob.width > _WIDEST) == tangled
            and blob.height > 1
            and len(rows) - blob.bottom < (_WIDEST_GAP / 2 if tangled else _WIDEST_GAP)
            and abs(blob.centre.real - glyph.box.centre.real) < 10
        )

    return [
        (x, y, rows[y][x] / 255)
        for blob in filter(is_accent, finish(find_blobs(mask)))
        for y in range(max(blob.bottom - _USUAL_HEIGHT, 0) if tangled else blob.top, blob.bottom)
        for x in range(blob.left, blob.right)
        if rows[y][x] >= _FAINTEST
    ]


def _without_rule(row: bytes, letter: Blob) -> bytes:
    """Give a row's darkness, less that of any rule, which goes on to both sides of the letter."""
    middle = min(max(round(letter.centre.real), 20), PATCH - 20)
    paper = max(*row[middle - 17 : middle - 13], *row[middle + 13 : middle + 17])
    return bytes(max(paper - level, 0) for level in row)


def _measure(dots: list[Dot]) -> AccentShape:
    # Squaring lets the core of a stroke count for more than its blur.
    weights = [darkness**2 for *_, darkness in dots]
    total = sum(weights)

    def mean(values: Iterable[float]) -> float:
        return sum(value * weight for value, weight in zip(values, weights, strict=True)) / total

    def centred(values: list[float]) -> list[float]:
        middle = mean(values)
        return [value - middle for value in values]

    def correlation(a: list[float], b: list[float]) -> float:
        spread = math.sqrt(mean(p * p for p in a) * mean(q * q for q in b))
        return mean(p * q for p, q in zip(a, b, strict=True)) / (spread or 1)

    xs, ys = centred([x for x, _, _ in dots]), centred([y for _, y, _ in dots])
    spread = math.sqrt(mean(x * x for x in xs))
    columns = [0.0] * PATCH
    for (x, _, _), weight in zip(dots, weights, strict=True):
        columns[x] += weight
    middle = round(mean(x for x, _, _ in dots))
    sides = min(max(columns[: middle + 1]), max(columns[middle:]))
    return AccentShape(
        slope=correlation(xs, ys),
        arch=correlation(centred([x * x for x in xs]), ys),
        gap=1 - columns[middle] / (sides or 1),
        width=min(max((spread - 1) / 3, 0), 1),
    )
