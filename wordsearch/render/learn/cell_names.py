"""What a lesson calls each cell: always something that can be read off the board."""

from wordsearch.core.grid import Grid, Path
from wordsearch.core.sentences import ngettext

_LONGEST_NUMBERED_SIDE = 6  # with more cells than this, a phone has no room for their numbers


def is_numbered(grid: Grid) -> bool:
    """Tell whether each cell shows its flat index. Every board shows its rows and columns."""
    return max(grid.rows, grid.cols) <= _LONGEST_NUMBERED_SIDE


def row_and_column(grid: Grid, cell: int) -> str:
    return "({},{})".format(*grid.position(cell))


def cell_name(grid: Grid, cell: int) -> str:
    return str(cell) if is_numbered(grid) else row_and_column(grid, cell)


def cell_names(grid: Grid, cells: Path, most: int) -> str:
    """Name the first few cells, and count the rest."""
    names = ", ".join(cell_name(grid, cell) for cell in cells[:most])
    if len(cells) <= most:
        return names
    return ngettext(
        "{items} and {count:,} more", "{items} and {count:,} more", len(cells) - most, items=names
    )
