"""A board as a self-contained SVG in black and white."""

import re
from collections.abc import Sequence
from html import escape

from wordsearch.core.grid import Grid, Path
from wordsearch.core.letters import letters_of
from wordsearch.core.sentences import pgettext
from wordsearch.render.board import centre
from wordsearch.render.html import Html, join, tag

LETTER_SIZE = 0.64  # of a cell
EDGE = 0.25  # cells of margin all round
_UNIT = 40  # a cell, in the picture's own units: text this size is hinted well
_FONTS = "'Atkinson Hyperlegible Next', Verdana, 'DejaVu Sans', sans-serif"
_NOT_XML = re.compile("[\0-\x1f\ufffe\uffff]")


def board_svg(grid: Grid, answers: Sequence[Sequence[Path]] = (), numbered: bool = False) -> Html:
    """Draw the grid, and outline each word's places in `answers`."""
    edge = round(EDGE * _UNIT)
    width, height = grid.cols * _UNIT + 2 * edge, grid.rows * _UNIT + 2 * edge
    frame = tag(
        "rect",
        x=2 - edge,
        y=2 - edge,
        width=width - 4,
        height=height - 4,
        rx=8,
        fill="#fff",
        stroke="none" if "" in grid.cells else "#000",
        stroke_width=2,
    )
    outlines = (_outline(grid, path) for paths in answers for path in paths)
    numbers = (
        _number(
            grid,
            path[0],
            number,
            [p[0] for before in answers[: number - 1] for p in before].count(path[0]),
        )
        for number, paths in enumerate(answers if numbered else (), 1)
        for path in paths
    )
    shown = {cell: escape(_NOT_XML.sub("", cell)) for cell in set(grid.cells)}
    sizes = {cell: f' font-size="{_UNIT * 0.46:g}"' for cell in shown if len(letters_of(cell)) > 1}
    letters = []
    for cell, letter in enumerate(grid.cells):
        if letter:
            x, y = _point(grid, cell)
            letters.append(
                f'<text x="{x}" y="{y + 9}"{sizes.get(letter, "")}>{shown[letter]}</text>'
            )
    return tag(
        "svg",
        frame,
        tag(
            "g",
            outlines,
            fill="none",
            stroke="#000",
            stroke_width=1.8,
            stroke_linecap="round",
            stroke_linejoin="round",
        ),
        tag(
            "g",
            Html("".join(letters)),
            numbers,
            fill="#000",
            font_size=round(_UNIT * LETTER_SIZE, 1),
            text_anchor="middle",
        ),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{-edge} {-edge} {width} {height}",
        width=width,
        height=height,
        font_family=_FONTS,
        direction="ltr",
        role="img",
        aria_label=pgettext("picture", "Answers") if answers else pgettext("picture", "Letters"),
    )


def _point(grid: Grid, cell: int) -> tuple[int, int]:
    x, y = centre(grid, cell)
    return round(x * _UNIT), round(y * _UNIT)


def _outline(grid: Grid, path: Path) -> Html:
    if len(path) > 2 and grid.direction_of(path) is None:
        points = " ".join("{},{}".format(*_point(grid, cell)) for cell in path)
        x, y = _point(grid, path[0])
        return join(
            tag("polyline", points=points, stroke_width=30),
            tag("polyline", points=points, stroke_width=26.4, stroke="#fff"),
            tag("circle", cx=x, cy=y, r=14),
        )
    (x1, y1), (x2, y2) = _point(grid, path[0]), _point(grid, path[-1])
    length = ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5
    r = 13.4 if x1 != x2 and y1 != y2 else 15  # neighbouring diagonals lie closer together
    dx, dy = ((y1 - y2) * r / length, (x2 - x1) * r / length) if length else (0, r)
    a, b, c, d = (
        f"{x + side * dx:.1f} {y + side * dy:.1f}"
        for x, y, side in ((x1, y1, 1), (x2, y2, 1), (x2, y2, -1), (x1, y1, -1))
    )
    return tag("path", d=f"M{a}L{b}A{r} {r} 0 0 0 {c}L{d}A{r} {r} 0 0 0 {a}")


def _number(grid: Grid, cell: int, number: int, taken: int) -> Html:
    """Put a number in a corner of the word's first cell; `taken` corners are in use already."""
    x, y = _point(grid, cell)
    x, y = x + (16 if taken & 1 else -16), y + (16 if taken & 2 else -16)
    return join(
        tag("circle", cx=x, cy=y, r=8.5),
        tag(
            "text",
            number,
            x=x,
            y=y + 4,
            font_size=11.5,
            font_family="Arial, sans-serif",
            font_weight=700,
            fill="#fff",
        ),
    )
