"""The board: rows of cells in HTML, and the marks under them in SVG, one unit to a cell."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from html import escape

from wordsearch.core.grid import Grid, Path
from wordsearch.core.letters import letters_of
from wordsearch.render.html import Html, join, tag

DRAWN_WHOLE = 1_300  # cells; a larger board is drawn through a window that follows the scroll
COLOURS = 7  # c0 to c6 in board.css
MARK_RADIUS = 0.39
_CORNERS = ((0.31, -0.31), (-0.31, -0.31), (0.31, 0.31), (-0.31, 0.31), (0, -0.44))


@dataclass(frozen=True)
class Mark:
    path: Path
    style: str
    bends: bool = False  # drawn as a band even where it happens to be straight
    badges: tuple[int, ...] = ()  # digits, in the corners of the first cell
    is_chain: bool = False  # drawn as linked beads, which stay apart on a board full of words


def colour(index: int) -> str:
    return f"c{index % COLOURS}"


def row_cells(
    grid: Grid,
    row: int,
    cols: range,
    styles: Mapping[int, str],
    labels: Mapping[int, str] | None = None,
) -> Html:
    """Write some cells of a row. A screen reader says a cell's label in place of its letter."""
    cells = []
    for col in cols:
        cell = row * grid.cols + col
        letter, style = grid.cells[cell], styles.get(cell, "")
        if len(letter) > 1 and len(letters_of(letter)) > 1:
            style = f"{style} tile".lstrip()
        extra = f' class="{style}"' if style else ""
        if labels and cell in labels:
            extra += f' aria-label="{escape(labels[cell])}"'
        if len(cols) < grid.cols:
            extra += f' aria-colindex="{col + 1}"'
        cells.append(f'<div role="gridcell"{extra}>{escape(letter)}</div>')
    return Html("".join(cells))


def ruler(count: int, first: int) -> Html:
    return Html("".join(f"<span>{number}</span>" for number in range(first, first + count)))


def centre(grid: Grid, cell: int) -> tuple[float, float]:
    row, col = grid.position(cell)
    return (grid.cols - 1 - col if grid.right_to_left else col) + 0.5, row + 0.5


def capsule(grid: Grid, mark: Mark) -> Html:
    """Draw a straight path as a rounded outline, and a bent one as a band with a ring."""
    if mark.is_chain:
        return _chain(grid, mark)
    path = mark.path
    x, y = centre(grid, path[0])
    end_x, end_y = centre(grid, path[-1])
    if mark.bends or (len(path) > 2 and grid.direction_of(path) is None):
        points = " ".join("{},{}".format(*centre(grid, cell)) for cell in path)
        return tag(
            "g",
            tag("polyline", points=points, class_="band"),
            tag("circle", cx=x, cy=y, r=MARK_RADIUS, class_="start"),
            class_=f"mark {mark.style}",
        )
    length = math.hypot(end_x - x, end_y - y)
    angle = math.degrees(math.atan2(end_y - y, end_x - x))
    return Html(
        f'<rect class="mark {mark.style}" x="-{MARK_RADIUS}" y="-{MARK_RADIUS}" rx="{MARK_RADIUS}" '
        f'width="{length + 2 * MARK_RADIUS:.2f}" height="{2 * MARK_RADIUS}" '
        f'transform="translate({x} {y}) rotate({angle:.0f})"/>'
    )


def _chain(grid: Grid, mark: Mark) -> Html:
    centres = [centre(grid, cell) for cell in mark.path]
    points = [f"{x},{y}" for x, y in centres]
    links = tag("polyline", points=" ".join(points), class_="links")
    # A line of no length is drawn as its two round ends, which make a disc.
    beads = tag("path", d="".join(f"M{point}h0" for point in points), class_="beads")
    ring = tag("circle", cx=centres[0][0], cy=centres[0][1], r=MARK_RADIUS, class_="start")
    return tag("g", tag("g", links, beads, class_="chain"), ring, class_=f"mark {mark.style}")


def capsules(grid: Grid, marks: Iterable[Mark]) -> Html:
    return join((capsule(grid, mark), _badges(grid, mark)) for mark in marks)


def _badges(grid: Grid, mark: Mark) -> Iterator[Html]:
    for digit, (across, down) in zip(mark.badges, _CORNERS, strict=False):
        x, y = centre(grid, mark.path[0])
        # Drawn large and scaled down, since browsers enlarge text that seems tiny.
        place = f"translate({x + across:.2f} {y + down:.2f}) scale(.011)"
        parts = tag("circle", r=19), tag("text", digit, y=10)
        yield tag("g", parts, class_="badge", transform=place)
