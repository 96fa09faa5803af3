"""A grid's letters as outlines, for programs that ignore the fonts inside an SVG file."""

import zlib
from dataclasses import replace
from functools import lru_cache

from wordsearch.paper.drawing import POINT, Letters, Point
from wordsearch.paper.font import Font
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.svg_shapes import UNITS_IN_A_MILLIMETRE, units
from wordsearch.paper.svg_text import distinct_cells, letters_markup
from wordsearch.render.html import Html, join, tag

_OUTLINES_KEPT = 2_000


def outlined_letters(letters: Letters, fonts: Fonts, language: str) -> Html:
    """Draw each letter once, and use it in every cell that has it. What no font has stays text."""
    outlines = _outlines(letters, fonts)
    # Named by their shapes, so that figures which are put into one document cannot clash.
    names = {cell: f"letter-{zlib.crc32(path.encode()):x}" for cell, path in outlines.items()}
    paths = {names[cell]: path for cell, path in outlines.items()}
    xs = [units(x) for x in letters.xs]
    uses = [
        f'<use xlink:href="#{names[cell]}" x="{x}" y="{y}"/>'
        for y, row in zip(map(units, letters.ys), letters.rows, strict=True)
        for x, cell in zip(xs, row, strict=True)
        if cell in names
    ]
    rest = tuple(tuple("" if cell in names else cell for cell in row) for row in letters.rows)
    return join(
        tag("defs", (tag("path", id=name, d=path) for name, path in paths.items())),
        tag("g", Html("".join(uses)), fill=letters.colour),
        letters_markup(replace(letters, rows=rest), fonts, language)
        if any(map(any, rest))
        else None,
    )


def _outlines(letters: Letters, fonts: Fonts) -> dict[str, str]:
    """Return the path of each cell whose characters we have."""
    cells = distinct_cells(letters)
    stack = fonts.stack("".join(cells), letters.typeface)
    outlines = {}
    for cell in cells:
        runs = fonts.cell_runs(cell, letters.typeface, stack)
        known = tuple((font, text) for font, text in runs if font)
        if len(known) == len(runs):
            outlines[cell] = _outline(known, letters.narrowed.get(cell, letters.points))
    return outlines


@lru_cache(_OUTLINES_KEPT)
def _outline(runs: tuple[tuple[Font, str], ...], points: float) -> str:
    """Return a path for these stretches of text, around the middle of their baseline."""
    em = points * POINT * UNITS_IN_A_MILLIMETRE
    pen, x = _Pen(), -em * sum(font.width(text) for font, text in runs) / 2
    for font, text in runs:
        pen.scale = em / font.harfbuzz.face.upem
        shaped = font.shape(text)
        for glyph, place in zip(shaped.glyph_infos, shaped.glyph_positions, strict=True):
            pen.origin = x + place.x_offset * pen.scale, -place.y_offset * pen.scale
            font.harfbuzz.draw_glyph_with_pen(glyph.codepoint, pen)
            x += place.x_advance * pen.scale
    return "".join(pen.commands)


class _Pen:
    """Takes a glyph from HarfBuzz, which names the methods and measures upwards."""

    def __init__(self) -> None:
        self.commands: list[str] = []
        self.origin: Point = (0, 0)
        self.scale = 1.0

    def moveTo(self, *points: Point) -> None:
        self._add("M", points)

    def lineTo(self, *points: Point) -> None:
        self._add("L", points)

    def qCurveTo(self, *points: Point) -> None:
        self._add("Q", points)

    def curveTo(self, *points: Point) -> None:
        self._add("C", points)

    def closePath(self) -> None:
        self._add("Z", ())

    def _add(self, command: str, points: tuple[Point, ...]) -> None:
        left, baseline = self.origin
        places = (f"{left + x * self.scale:.1f} {baseline - y * self.scale:.1f}" for x, y in points)
        self.commands.append(command + " ".join(places))
