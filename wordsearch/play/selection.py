"""The cells being marked, whether by dragging, tapping or keys."""

import math
from collections.abc import Collection

from wordsearch.core.grid import Grid, Path
from wordsearch.core.rules import Direction, Rule

# A diagonal drag brushes the corners of other cells, so only a cell's middle takes a trace.
_MIDDLE = 0.42


class Selection:
    def __init__(self, grid: Grid, rule: Rule, ways: Collection[Direction]) -> None:
        self.grid, self.rule = grid, rule
        self._ways = rule.directions if rule.bends else [way for way in Direction if way in ways]
        self.path: Path = ()

    def start(self, cell: int | None) -> None:
        self.path = (cell,) if cell is not None and self.grid.cells[cell] else ()

    def drag(self, row: float, col: float) -> None:
        """Follow a pointer, whose place is measured in cells from the board's corner."""
        if not self.path:
            return
        if not self.rule.bends:
            self.path = self._snapped(row, col)
        elif self.grid.contains(math.floor(row), math.floor(col)):
            off_centre = math.hypot(row % 1 - 0.5, col % 1 - 0.5)
            if off_centre < _MIDDLE or not self.rule.diagonal:
                self.reach(int(row) * self.grid.cols + int(col))

    def reach(self, cell: int) -> bool:
        """Run on to a cell, or back to one; False if no allowed line leads there."""
        if not self.path:
            return False
        if self.rule.bends and cell in self.path:
            self.path = self.path[: self.path.index(cell) + 1]
            return True
        kept = self.path[:-1] if self.rule.bends else ()
        line = self._line(self.path[len(kept)], cell)
        if not line or not set(line).isdisjoint(kept):
            return False
        self.path = kept + line
        return True

    def _line(self, start: int, end: int) -> Path:
        (row, col), (end_row, end_col) = map(self.grid.position, (start, end))
        length = max(abs(end_row - row), abs(end_col - col)) + 1
        rays = (self.grid.ray(row, col, way, length) for way in self._ways)
        return next((ray for ray in rays if ray[-1] == end), ())

    def _snapped(self, row: float, col: float) -> Path:
        start_row, start_col = self.grid.position(self.path[0])
        down, across = row - start_row - 0.5, col - start_col - 0.5

        def along(way: Direction) -> float:
            return (down * way.down + across * way.across) / math.hypot(way.down, way.across)

        way = max(self._ways, key=along)
        steps = round(along(way) / math.hypot(way.down, way.across))
        return self.grid.ray(start_row, start_col, way, max(steps, 0) + 1)
