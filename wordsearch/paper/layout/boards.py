"""A grid on paper: how large its letters can be, and its frame, lines and letters."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from wordsearch.core.grid import Grid
from wordsearch.paper.drawing import POINT, Letters, Mark, Point, Rectangle, Stroke
from wordsearch.paper.layout.blocks import THIN, Block
from wordsearch.paper.layout.looks import Look
from wordsearch.paper.layout.pens import one_line
from wordsearch.paper.page_setup import Style

# A letter's em, as a share of its cell.
_TIGHT, _ROOMY, _SPARSE = 0.72, 0.62, 0.48
_TIGHT_IN_A_KEY = 0.8  # nobody has to search it
_WIDEST_LETTER = 0.86  # of a cell, so that conjuncts do not touch
_LARGEST_CELL = 22.5
_PADDING = 0.2  # cells, between the letters and a frame that has no grid lines
_FRAME_WIDTHS = {Style.NEWSPAPER: 0.5, Style.CLASSROOM: 0.9, Style.LARGE_PRINT: 0.8}


@dataclass(frozen=True)
class GridScale:
    cell: float
    points: float


@dataclass(frozen=True)
class PaperGrid:
    grid: Grid
    look: Look
    is_key: bool = False

    @property
    def has_lines(self) -> bool:
        return self.look.setup.has_grid_lines and not self.is_key  # lines would hide the answers

    @cached_property
    def _widths(self) -> dict[str, float]:
        """Give each letter's width in ems."""
        width, typeface = self.look.fonts.width, self.look.letter_typeface
        return {cell: width(one_line(cell), typeface) for cell in set(self.grid.cells)}

    @cached_property
    def _tight(self) -> float:
        """Give the largest share of a cell that a letter's em may take."""
        widest = max([0.1, *self._widths.values()])
        return min(
            _TIGHT_IN_A_KEY if self.is_key else _TIGHT, max(_SPARSE, _WIDEST_LETTER / widest)
        )

    @property
    def _padding(self) -> float:
        return 0 if self.has_lines else _PADDING

    def largest(self, width: float, height: float) -> GridScale:
        """Return the largest cells that fit, and the largest letters that those can hold."""
        across, down = self.grid.cols + 2 * self._padding, self.grid.rows + 2 * self._padding
        cell = max(0, min(width / across, height / down, _LARGEST_CELL))
        return GridScale(cell, cell * self._tight / POINT)

    def cells_along(self, length: float, points: float) -> int:
        """Return how many cells with letters of this size fit in a length."""
        return int(length / (points * POINT / self._tight) - 2 * self._padding)

    def comfortable_points(self, largest: GridScale, least: float) -> float:
        """Return a size with air around each letter, unless it has to be larger than that."""
        return min(largest.points, max(least, _ROOMY * largest.cell / POINT))

    def scale(self, largest: GridScale, points: float) -> GridScale:
        """Return cells for letters of this size, which fill the room unless they would be lost."""
        points = min(points, largest.points)
        return GridScale(min(largest.cell, points * POINT / _SPARSE), points)

    def scale_of_cell(self, cell: float) -> GridScale:
        return GridScale(cell, cell * min(self._tight, _ROOMY) / POINT)

    def middle(self, cell: int, scale: GridScale) -> Point:
        row, column = self.grid.position(cell)
        return self._offset(column + 0.5, scale), self._offset(row + 0.5, scale)

    def _offset(self, cells: float, scale: GridScale) -> float:
        return (cells + self._padding) * scale.cell

    def draw(
        self,
        scale: GridScale,
        under: tuple[Mark, ...] = (),
        over: tuple[Mark, ...] = (),
        shown: set[int] | None = None,
    ) -> Block:
        """Draw the grid with marks under and over its letters, of which all or some are shown."""
        grid, edges = self.grid, 2 * self._padding
        width, height = (grid.cols + edges) * scale.cell, (grid.rows + edges) * scale.cell
        marks = (*self._lines(scale, width, height), *under, self._letters(scale, shown), *over)
        return Block(width, height, marks).mirrored(grid.right_to_left)

    def _letters(self, scale: GridScale, shown: set[int] | None) -> Letters:
        grid, em = self.grid, scale.points * POINT
        texts = {cell: one_line(cell) for cell in self._widths}
        cells = [texts[cell] for cell in grid.cells]
        if shown is not None:
            cells = [text if cell in shown else "" for cell, text in enumerate(cells)]
        room = _WIDEST_LETTER * scale.cell
        narrowed = {
            texts[cell]: room / ems / POINT
            for cell, ems in self._widths.items()
            if ems * em > room * 1.001
        }
        hangs_below_baseline = "".join(self._widths).islower() or grid.right_to_left
        drop = em * (0.29 if hangs_below_baseline else 0.36)
        return Letters(
            tuple(tuple(cells[at : at + grid.cols]) for at in range(0, len(cells), grid.cols)),
            tuple(self._offset(column + 0.5, scale) for column in range(grid.cols)),
            tuple(self._offset(row + 0.5, scale) + drop for row in range(grid.rows)),
            self.look.letter_typeface,
            scale.points,
            narrowed,
        )

    def _lines(self, scale: GridScale, width: float, height: float) -> Iterator[Mark]:
        style, inks = self.look.setup.style, self.look.inks
        weight = max(THIN, _FRAME_WIDTHS.get(style, THIN) * min(1, scale.cell / 9))
        if self.has_lines:
            yield Stroke(self._borders(scale, cells_beside=2), THIN, inks.faint)
        if "" in self.grid.cells:
            yield Stroke(self._borders(scale, cells_beside=1), weight, inks.accent)
        else:
            radius = 0.25 * scale.cell if style is Style.CLASSROOM else 0
            yield Rectangle(0, 0, width, height, radius, edge=inks.accent, edge_width=weight)

    def _borders(self, scale: GridScale, cells_beside: int) -> tuple[tuple[Point, ...], ...]:
        """Return the lines that run between two cells, or those that run beside only one."""
        rows = [[bool(cell) for cell in row] for row in self.grid.to_rows()]
        columns = [list(column) for column in zip(*rows, strict=True)]
        level = [((a, at), (b, at)) for at, a, b in _stretches(rows, cells_beside)]
        upright = [((at, a), (at, b)) for at, a, b in _stretches(columns, cells_beside)]
        return tuple(
            tuple((self._offset(x, scale), self._offset(y, scale)) for x, y in line)
            for line in level + upright
        )


def _stretches(rows: list[list[bool]], cells_beside: int) -> Iterator[tuple[int, int, int]]:
    """Yield each unbroken line between rows: the row below it, and its first and last column."""
    outside = [False] * len(rows[0])
    for at, (above, below) in enumerate(zip([outside, *rows], [*rows, outside], strict=True)):
        start = 0
        for count, run in groupby(map(sum, zip(above, below, strict=True))):
            end = start + len(list(run))
            if count == cells_beside:
                yield at, start, end
            start = end
