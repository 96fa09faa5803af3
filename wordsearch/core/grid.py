"""A rectangle of cells, each known by its flat index in reading order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from wordsearch.core.alphabet import Alphabet
from wordsearch.core.letters import composed, is_right_to_left
from wordsearch.core.refusals import UnevenRows
from wordsearch.core.rules import Direction

Path = tuple[int, ...]


@dataclass(frozen=True)
class Grid:
    """A cell holds one letter or tile as typed, or "" outside a shape."""

    rows: int
    cols: int
    cells: tuple[str, ...]

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[str]]) -> "Grid":
        """Build a grid, and refuse the first row that is not as long as most."""
        lengths = [len(row) for row in rows]
        usual = max(dict.fromkeys(lengths), key=lengths.count, default=0)
        for number, length in enumerate(lengths, 1):
            if length != usual:
                raise UnevenRows(number, length, lengths.index(usual) + 1, usual)
        return cls(len(rows), usual, tuple(cell for row in rows for cell in row))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the cells, and not what has been worked out from them."""
        return Grid, (self.rows, self.cols, self.cells)

    @cached_property
    def alphabet(self) -> Alphabet:
        return Alphabet(self.cells)

    @cached_property
    def codes(self) -> str:
        """Return the text that the engines search, which has one character for each cell."""
        return "".join(map(self.alphabet.code_of.__getitem__, self.cells))

    @cached_property
    def right_to_left(self) -> bool:
        """Column 0 holds a row's first letter in any script; if true, it is drawn on the right."""
        return is_right_to_left("".join(self.cells[:2000]))

    @property
    def outline(self) -> tuple[bool, ...]:
        """Tell which cells lie inside the shape."""
        return tuple(map(bool, self.cells))

    def row(self, index: int) -> tuple[str, ...]:
        return self.cells[index * self.cols : (index + 1) * self.cols]

    def to_rows(self) -> list[list[str]]:
        return [list(self.row(index)) for index in range(self.rows)]

    def position(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self.cols)

    def contains(self, row: int, col: int) -> bool:
        return 0 <= row < self.rows and 0 <= col < self.cols

    def text(self, cells: Iterable[int]) -> str:
        return "".join(self.cells[cell] for cell in cells)

    def key_along(self, path: Path) -> str:
        """Return the folded letters along a path."""
        return composed("".join(self.alphabet.keys([self.cells[cell] for cell in path])))

    def ray(self, row: int, col: int, direction: Direction, length: int) -> Path:
        """Walk up to `length` cells in a straight line, as far as the edge of grid or shape."""
        cells: list[int] = []
        while len(cells) < length and self.contains(row, col) and self.cells[row * self.cols + col]:
            cells.append(row * self.cols + col)
            row, col = row + direction.down, col + direction.across
        return tuple(cells)

    def direction_of(self, path: Path) -> Direction | None:
        """Return the way a path runs, or None if it bends or is a single cell."""
        if len(path) < 2:
            return None
        (row, col), (next_row, next_col) = map(self.position, path[:2])
        direction = Direction((next_row - row, next_col - col))
        return direction if self.ray(row, col, direction, len(path)) == path else None

    def with_cell(self, cell: int, letter: str) -> "Grid":
        return Grid(self.rows, self.cols, (*self.cells[:cell], letter, *self.cells[cell + 1 :]))
