"""Cells, paths and directions in plain words. People count rows and columns from 1."""

from wordsearch.core.grid import Grid, Path
from wordsearch.core.rules import Direction
from wordsearch.core.sentences import gettext, pgettext


def direction_name(way: Direction) -> str:
    match way:
        case Direction.LR:
            return pgettext("direction", "right")
        case Direction.RL:
            return pgettext("direction", "left")
        case Direction.TD:
            return pgettext("direction", "down")
        case Direction.BU:
            return pgettext("direction", "up")
        case Direction.DR:
            return pgettext("direction", "down-right")
        case Direction.DL:
            return pgettext("direction", "down-left")
        case Direction.UR:
            return pgettext("direction", "up-right")
        case Direction.UL:
            return pgettext("direction", "up-left")


def place_of(grid: Grid, cell: int) -> str:
    """Name a cell by its row and column."""
    row, col = grid.position(cell)
    return gettext("row {row}, column {column}", row=row + 1, column=col + 1)


def heading_of(grid: Grid, path: Path) -> str:
    """Say which way a path runs, as seen on the board."""
    if direction := grid.direction_of(path):
        return direction_name(direction.as_seen(grid.right_to_left))
    if len(path) == 1:
        return gettext("one cell")
    return gettext("bending to {place}", place=place_of(grid, path[-1]))


def course_of(grid: Grid, path: Path) -> str:
    """Name a path by where it starts and which way it runs."""
    return gettext(
        "{place}, {heading}", place=place_of(grid, path[0]), heading=heading_of(grid, path)
    )
