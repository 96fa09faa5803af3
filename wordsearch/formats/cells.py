"""Cells as files write them, made into a grid."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch.core.grid import Grid
from wordsearch.core.limits import check_grid_size, check_puzzle

NO_CELL = "·"  # written where a shape leaves a gap


def grid_of_cells(rows: Sequence[Sequence[str]]) -> Grid:
    """Build a grid within the limits, with a gap wherever a cell holds the mark for one."""
    check_grid_size(len(rows), max(map(len, rows), default=0))
    grid = Grid.from_rows(rows)
    check_puzzle(list(set(grid.cells)), ())
    if NO_CELL in grid.cells:
        return replace(grid, cells=tuple("" if cell == NO_CELL else cell for cell in grid.cells))
    return grid
