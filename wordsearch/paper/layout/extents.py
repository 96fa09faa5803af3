"""How far marks reach on their page."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordsearch.paper.drawing import (
    POINT,
    Letters,
    Mark,
    Point,
    Polygon,
    QrCode,
    Rectangle,
    Stroke,
    Text,
)
from wordsearch.paper.fonts import Fonts

_ABOVE, _BELOW = 0.8, 0.25  # ems of ink, from the baseline


class Extent(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


def extent_of(marks: Iterable[Mark], fonts: Fonts) -> Extent:
    xs, ys = zip(*(point for mark in marks for point in _outermost(mark, fonts)), strict=True)
    return Extent(min(xs), min(ys), max(xs), max(ys))


def _outermost(mark: Mark, fonts: Fonts) -> Iterator[Point]:
    match mark:
        case Text():
            em = mark.points * POINT
            width = em * max(fonts.width(line, mark.typeface) for line in mark.lines)
            left = mark.x - width * mark.align.share_left_of_x
            yield left, mark.y - _ABOVE * em
            yield left + width, mark.y + (len(mark.lines) - 1) * mark.leading + _BELOW * em
        case Letters():
            em = mark.points * POINT
            yield min(mark.xs) - em / 2, mark.ys[0] - _ABOVE * em
            yield max(mark.xs) + em / 2, mark.ys[-1] + _BELOW * em
        case Stroke():
            half = mark.width / 2
            for x, y in (point for line in mark.lines for point in line):
                yield from ((x - half, y - half), (x + half, y + half))
        case Polygon():
            yield from mark.corners
        case Rectangle():
            half = mark.edge_width / 2
            yield mark.x - half, mark.y - half
            yield mark.x + mark.width + half, mark.y + mark.height + half
        case QrCode():
            side = (mark.runs[-1][0] + 1) * mark.module
            yield from ((mark.x, mark.y), (mark.x + side, mark.y + side))
