"""The shapes of a drawing as SVG."""

from collections.abc import Sequence

from wordsearch.paper.drawing import Point, Polygon, QrCode, Rectangle, Stroke
from wordsearch.render.html import Html, tag

# Whole numbers of these are exact enough, and no type is near a browser's smallest font size.
UNITS_IN_A_MILLIMETRE = 100


def units(millimetres: float) -> int:
    return round(millimetres * UNITS_IN_A_MILLIMETRE)


def stroke_markup(stroke: Stroke) -> Html:
    return tag(
        "path",
        d="".join(_through(line) if len(line) > 1 else _through(line * 2) for line in stroke.lines),
        fill="none",
        stroke=stroke.colour,
        stroke_width=units(stroke.width),
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def polygon_markup(polygon: Polygon) -> Html:
    return tag("path", d=_through(polygon.corners) + "Z", fill=polygon.fill)


def rectangle_markup(rectangle: Rectangle) -> Html:
    return tag(
        "rect",
        x=units(rectangle.x),
        y=units(rectangle.y),
        width=units(rectangle.width),
        height=units(rectangle.height),
        rx=units(rectangle.radius) or None,
        fill=rectangle.fill or "none",
        stroke=rectangle.edge,
        stroke_width=units(rectangle.edge_width) if rectangle.edge else None,
    )


def qr_markup(code: QrCode) -> Html:
    """Draw the modules as one shape, so that no seam shows between them."""
    module = code.module * UNITS_IN_A_MILLIMETRE
    return tag(
        "path",
        class_="qr",
        transform=f"translate({units(code.x)} {units(code.y)}) scale({module:g})",
        d="".join(f"M{column} {row}h{length}v1h-{length}z" for row, column, length in code.runs),
    )


def _through(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{units(x)} {units(y)}" for x, y in points)
