"""What a student's code does to a board, drawn in SVG with one unit to a cell."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from wordsearch.core.grid import Grid, Path
from wordsearch.core.wording import shortened
from wordsearch.render.board import centre
from wordsearch.render.html import Html, join, tag
from wordsearch.student.case import Case
from wordsearch.student.recording import Access, Snapshot

Point = tuple[float, float]

_LONGEST_CONTENT = 5  # characters, as in "False"
_SMALL_CELL = 46  # pixels, if there is room
_TO_THE_EDGE = 0.5  # from the middle of a cell
_TURNING_ARROW = "M-.07 -.02a.075 .075 0 1 1 .02 .075M-.085 -.085v.075h.075"


def grid_of(case: Case) -> Grid:
    return Grid(case.height, case.width, tuple(case.letters))


def grid_as_it_stands(case: Case, snapshot: Snapshot) -> Grid:
    """Give the board with what each overwritten cell now holds."""
    cells = list(case.letters)
    for cell, text in snapshot.overwritten:
        cells[cell] = shortened(text, _LONGEST_CONTENT)
    return replace(grid_of(case), cells=tuple(cells))


def overwritten_marks(grid: Grid, case: Case, snapshot: Snapshot) -> Html:
    """Shade each overwritten cell, and keep its own letter in a corner."""
    return join(
        _at(grid, cell, overwritten_sign(), _corner_text(case.letters[cell], 0.36, 0.38, "was"))
        for cell, _ in snapshot.overwritten
    )


def touch_marks(grid: Grid, snapshot: Snapshot) -> Html:
    """Mark the cells that this step has read or restored."""
    signs = {Access.READ: read_sign(), Access.RESTORE: restored_sign()}
    touched = dict.fromkeys((touch.cell, touch.access) for touch in snapshot.touches)
    return join(_at(grid, cell, signs[access]) for cell, access in touched if access in signs)


def path_mark(grid: Grid, path: Path) -> Html:
    """Draw a path, with each cell's places in it. A step that the rules forbid is dashed."""
    if not path:
        return Html()
    first = centre(grid, path[0])
    legal, illegal = [_line(first, first)], list[str]()
    for one, other in pairwise(path):
        start, end = centre(grid, one), centre(grid, other)
        if abs(end[0] - start[0]) + abs(end[1] - start[1]) == 1:
            legal.append(_line(start, end))
        else:
            legal.append(_line(end, end))
            illegal += _leap(grid, start, end)
    numbers: dict[int, list[str]] = {}
    for number, cell in enumerate(path, 1):
        numbers.setdefault(cell, []).append(str(number))
    return join(
        tag("path", d="".join(legal), class_="trail"),
        tag("path", d="".join(illegal), class_="leap") if illegal else None,
        (
            _at(grid, cell, _corner_text(shortened(",".join(own), 6), -0.42, -0.26, "order"))
            for cell, own in numbers.items()
        ),
    )


def small_board(case: Case, path: Path, label: str) -> Html:
    """Draw a whole board as a picture, with a path on it."""
    grid = grid_of(case)
    letters = [
        _at(grid, cell, tag("text", letter, y=17, transform="scale(.01)", class_="letter"))
        for cell, letter in enumerate(grid.cells)
    ]
    return tag(
        "svg",
        tag("rect", width=grid.cols, height=grid.rows, rx=0.08, class_="frame"),
        path_mark(grid, path),
        letters,
        viewBox=f"-.05 -.05 {grid.cols + 0.1} {grid.rows + 0.1}",
        width=_SMALL_CELL * grid.cols,
        height=_SMALL_CELL * grid.rows,
        class_="small-board",
        role="img",
        aria_label=label,
    )


def read_sign() -> Html:
    return tag("circle", r=0.36, class_="read")


def overwritten_sign() -> Html:
    return tag("rect", x=-0.44, y=-0.44, width=0.88, height=0.88, rx=0.06, class_="overwritten")


def restored_sign() -> Html:
    frame = tag("rect", x=-0.44, y=-0.44, width=0.88, height=0.88, rx=0.06, class_="restored")
    return join(frame, tag("g", restored_badge(), transform="translate(.3 -.3)"))


def restored_badge() -> Html:
    return tag("g", tag("circle", r=0.16), tag("path", d=_TURNING_ARROW), class_="restored-badge")


def path_sign() -> Html:
    return tag("path", d=_line((-0.2, 0), (0.2, 0)), class_="trail")


def _leap(grid: Grid, start: Point, end: Point) -> Iterator[str]:
    """Draw a step between opposite edges as going out and coming in, and any other as it is."""
    across, down = end[0] - start[0], end[1] - start[1]
    if abs(across) == grid.cols - 1 > 1 and abs(down) <= 1:
        out = (-_TO_THE_EDGE if across > 0 else _TO_THE_EDGE, 0.0)
    elif abs(down) == grid.rows - 1 > 1 and not across:
        out = (0.0, -_TO_THE_EDGE if down > 0 else _TO_THE_EDGE)
    else:
        yield _line(start, end)
        return
    yield _line((start[0] + out[0], start[1] + out[1]), start)
    yield _line((end[0] - out[0], end[1] - out[1]), end)


def _line(start: Point, end: Point) -> str:
    return "M{} {}L{} {}".format(*start, *end)


def _at(grid: Grid, cell: int, *marks: Html) -> Html:
    return tag("g", marks, transform="translate({} {})".format(*centre(grid, cell)))


def _corner_text(text: str, x: float, y: float, style: str) -> Html:
    # Drawn large and scaled down, since browsers enlarge text that seems tiny.
    return tag("text", text, transform=f"translate({x} {y}) scale(.01)", class_=style)
