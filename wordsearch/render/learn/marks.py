"""What Learn draws on a board, beyond the marks of words."""

from wordsearch.core.grid import Grid
from wordsearch.engine.trace.moment import Moment
from wordsearch.engine.trace.timeline import FAILURES
from wordsearch.render.board import centre
from wordsearch.render.html import Html, join, tag
from wordsearch.render.learn.cell_names import is_numbered

_TICK = "M-.06 0l.04 .05l.08 -.1"
_CROSS = "M-.055 -.055l.11 .11m0 -.11l-.11 .11"
_SIGN_DISTANCE = 0.62  # cells from the one that a try sets out from
_EDGE_DISTANCE = 0.44  # the same for a try that leaves the board, beyond which lie the rulers


def cell_numbers(grid: Grid) -> Html:
    """Write each cell's flat index in its corner, if the board is small enough."""
    if not is_numbered(grid):
        return Html()
    size = round(0.09 + 0.03 * max(grid.rows, grid.cols), 2)
    numbers = []
    for cell, letter in enumerate(grid.cells):
        if letter:
            x, y = centre(grid, cell)
            x, y = round(x - 0.44, 2), round(y - 0.43 + 0.8 * size, 2)
            numbers.append(tag("text", cell, x=x, y=y, font_size=size, class_="index"))
    return join(numbers)


def try_sign(grid: Grid, attempt: Moment) -> Html:
    """Draw a cross, or a tick, on the way to the cell that is tried."""
    fits = attempt.kind not in FAILURES
    before = attempt.path[:-1] if fits else attempt.path
    if before and attempt.direction:
        x, y = centre(grid, before[-1])
        way = attempt.direction.as_seen(grid.right_to_left)
        distance = _EDGE_DISTANCE if attempt.cell is None else _SIGN_DISTANCE
        x, y = x + distance * way.across, y + distance * way.down
    else:
        x, y = centre(grid, attempt.cell or 0)
        x, y = x + 0.3, y - 0.3
    return tag(
        "g",
        tag("circle", r=0.13),
        tag("path", d=_TICK if fits else _CROSS),
        class_="try-sign fits" if fits else "try-sign",
        transform=f"translate({x:.2f} {y:.2f})",
    )
