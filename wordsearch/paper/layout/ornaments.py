"""Small drawings. They are shapes and not characters, so that they need no font."""

import math
from collections.abc import Sequence

from wordsearch.core.rules import Direction
from wordsearch.paper.drawing import BLACK, WHITE, Mark, Point, Polygon, Rectangle, Stroke
from wordsearch.paper.layout.blocks import THIN, Block
from wordsearch.paper.layout.looks import Inks

_STAR_CORNERS = 10


def stars(count: int, size: float, colour: str) -> Block:
    marks = []
    for star in range(count):
        middle = (star + 0.5) * size, 0.53 * size
        corners = (
            _around(middle, size * (0.21 if n % 2 else 0.47), -90 + n * 360 / _STAR_CORNERS)
            for n in range(_STAR_CORNERS)
        )
        marks.append(Polygon(tuple(corners), colour))
    return Block(count * size, size, tuple(marks))


def arrows(ways: Sequence[Direction], size: float, colour: str) -> Block:
    lines: list[tuple[Point, ...]] = []
    for place, way in enumerate(ways):
        middle = (place + 0.5) * size, size / 2
        degrees = math.degrees(math.atan2(way.down, way.across))
        tip = _around(middle, 0.33 * size, degrees)
        barbs = [_around(tip, 0.26 * size, degrees + turn) for turn in (140, -140)]
        lines += [(_around(middle, -0.33 * size, degrees), tip), (barbs[0], tip, barbs[1])]
    return Block(len(ways) * size, size, (Stroke(tuple(lines), max(THIN, size / 15), colour),))


def magnifier(size: float, inks: Inks) -> Block:
    """Draw a smiling magnifying glass."""
    middle, radius = (0.58 * size, 0.42 * size), 0.36 * size
    x, y = middle
    handle = _around(middle, radius, 135), (0.1 * size, 0.9 * size)
    smile = tuple(_around(middle, 0.55 * radius, degrees) for degrees in range(30, 151, 15))
    eyes = ((x - 0.33 * radius, y - 0.22 * radius),), ((x + 0.33 * radius, y - 0.22 * radius),)
    side = 2 * radius
    marks: tuple[Mark, ...] = (
        Stroke((handle,), 0.14 * size, inks.accent),
        Rectangle(x - radius, y - radius, side, side, radius, WHITE, inks.accent, 0.07 * size),
        Stroke(eyes, 0.08 * size, BLACK),
        Stroke((smile,), 0.035 * size, BLACK),
    )
    return Block(size, size, marks)


def pencil(size: float, inks: Inks) -> Block:
    """Draw a pencil whose point is at the bottom left."""

    def part(*corners: Point) -> tuple[Point, ...]:
        """Place corners that are given along the pencil from its point, and across it."""
        return tuple(
            ((0.08 + along + across) * size, (0.92 - along + across) * size)
            for along, across in corners
        )

    half = 0.09
    wood = part((0, 0), (0.2, half), (0.2, -half))
    body = part((0.2, half), (0.64, half), (0.64, -half), (0.2, -half))
    rubber = part((0.64, half), (0.76, half), (0.76, -half), (0.64, -half))
    outlines = tuple((*corners, corners[0]) for corners in (wood, body, rubber))
    marks: tuple[Mark, ...] = (
        Polygon(wood, WHITE),
        Polygon(body, inks.highlight),
        Polygon(rubber, inks.accent),
        Polygon(part((0, 0), (0.08, 0.4 * half), (0.08, -0.4 * half)), BLACK),
        Stroke(outlines, 0.035 * size, inks.accent),
    )
    return Block(size, size, marks)


def _around(middle: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return middle[0] + radius * math.cos(angle), middle[1] + radius * math.sin(angle)
