"""The shapes of a drawing as PDF operators.

A PDF measures in points from the bottom left corner, so each function takes the page's height.
"""

import math
from collections.abc import Sequence
from functools import cache

from wordsearch.paper.drawing import POINT, Point, Polygon, QrCode, Rectangle, Stroke

_ARC = 4 * (math.sqrt(2) - 1) / 3  # how far along its tangents a quarter circle's handles lie


def position(x: float, y: float, page_height: float) -> str:
    return f"{x / POINT:.2f} {(page_height - y) / POINT:.2f}"


@cache
def fill_colour(colour: str) -> str:
    """A grey is written as one, so that a printer sees no colour in a black-and-white book."""
    red, green, blue = (f"{part / 255:.3g}" for part in bytes.fromhex(colour[1:]))
    return f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"


def draw_stroke(stroke: Stroke, page_height: float) -> str:
    if not stroke.lines:
        return ""
    paths = (_through(line if len(line) > 1 else line * 2, page_height) for line in stroke.lines)
    return f"{_pen(stroke.colour, stroke.width)} 1 J 1 j {' '.join(paths)} S"


def draw_polygon(polygon: Polygon, page_height: float) -> str:
    return f"{fill_colour(polygon.fill)} {_through(polygon.corners, page_height)} f"


def draw_rectangle(rectangle: Rectangle, page_height: float) -> str:
    fill = fill_colour(rectangle.fill) if rectangle.fill else ""
    has_edge = rectangle.edge and rectangle.edge_width > 0
    edge = f"{_pen(rectangle.edge, rectangle.edge_width)} 0 j" if rectangle.edge else ""
    if not fill and not has_edge:
        return ""
    paint = "B" if fill and has_edge else "f" if fill else "S"
    return f"{fill} {edge} {_outline(rectangle, page_height)} {paint}"


def draw_qr_code(code: QrCode, page_height: float) -> str:
    """Fill the modules as one shape, in whole units, so that no seam shows between them."""
    module = code.module / POINT
    scale = f"{module:.4f} 0 0 {-module:.4f} {position(code.x, code.y, page_height)} cm"
    runs = " ".join([f"{column} {row} {length} 1 re" for row, column, length in code.runs])
    return f"q 0 g {scale} {runs} f Q"


def _pen(colour: str, width: float) -> str:
    return f"{fill_colour(colour).upper()} {width / POINT:.2f} w"


def _through(points: Sequence[Point], page_height: float) -> str:
    first, *others = (position(x, y, page_height) for x, y in points)
    return " ".join([f"{first} m", *(f"{point} l" for point in others)])


def _outline(rectangle: Rectangle, page_height: float) -> str:
    left, top, width, height = rectangle.x, rectangle.y, rectangle.width, rectangle.height
    right, bottom = left + width, top + height
    radius = min(rectangle.radius, width / 2, height / 2)
    if not radius:
        return f"{position(left, bottom, page_height)} {width / POINT:.2f} {height / POINT:.2f} re"
    handle = radius * (1 - _ARC)  # from the corner
    curves = (
        (
            (right - radius, top),
            (right - handle, top),
            (right, top + handle),
            (right, top + radius),
        ),
        (
            (right, bottom - radius),
            (right, bottom - handle),
            (right - handle, bottom),
            (right - radius, bottom),
        ),
        (
            (left + radius, bottom),
            (left + handle, bottom),
            (left, bottom - handle),
            (left, bottom - radius),
        ),
        ((left, top + radius), (left, top + handle), (left + handle, top), (left + radius, top)),
    )
    path = [f"{position(left + radius, top, page_height)} m"]
    for curve in curves:
        start, *others = (position(x, y, page_height) for x, y in curve)
        path.append(f"{start} l {' '.join(others)} c")
    return " ".join([*path, "h"])
