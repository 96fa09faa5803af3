"""One guess at which lines are the grid, and at its cells."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from wordsearch.core.grid import Grid
from wordsearch.reader.grid_layouts.framing import Cells, framed, with_words_aside
from wordsearch.reader.grid_layouts.joined_rows import joined_row
from wordsearch.reader.grid_layouts.rows import Row, Spacing
from wordsearch.reader.grid_layouts.separated_rows import separated_row
from wordsearch.reader.kinds import Kind, Line


@dataclass(frozen=True)
class GridLayout:
    rows: Sequence[Row]  # one for each line that is used
    cells: Cells  # these may be ragged
    is_poured: bool = False  # the letters were cut into rows that the lines do not show

    @cached_property
    def width(self) -> int:
        """Return the length of most rows."""
        return Counter(map(len, self.cells)).most_common(1)[0][0]

    @property
    def height(self) -> int:
        return len(self.cells)

    @cached_property
    def indices(self) -> frozenset[int]:
        return frozenset(row.line.at for row in self.rows)

    @property
    def is_joined(self) -> bool:
        return self.rows[0].spacing is Spacing.JOINED

    @property
    def ragged_rows(self) -> int:
        return sum(len(row) != self.width for row in self.cells)

    def evened(self) -> Grid:
        """Return the grid with ragged rows padded or cut, to try words on."""
        gaps = [""] * self.width
        return Grid.from_rows([(row + gaps)[: self.width] for row in self.cells])


def layout_of(rows: Sequence[Row], drawn: Sequence[Line] = ()) -> GridLayout:
    """Frame rows, with those `drawn` lines next to them whose dashes stand for cells."""
    rows = with_words_aside(rows)
    layout = GridLayout(rows, framed(rows))
    marks = {cell for row in layout.cells for cell in row if cell and not cell.isalnum()}
    if not marks or not drawn:
        return layout
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    by_index = {row.line.at: row for row in rows}
    for line in (*drawn, *reversed(drawn)):
        if line.kind is Kind.DRAWN and (line.at - 1 in by_index or line.at + 1 in by_index):
            row = joined_row(line, width) if layout.is_joined else separated_row(line)
            if row and len(row.cells) == width and set(row.cells) - {""} <= marks:
                by_index[line.at] = row
    rows = [by_index[at] for at in sorted(by_index)]
    return GridLayout(rows, framed(rows))


def poured(rows: Sequence[Row], letters: Sequence[str], width: int) -> GridLayout:
    """Cut a stream of letters into rows of one width."""
    cells = [list(letters[at : at + width]) for at in range(0, len(letters), width)]
    return GridLayout(rows, cells, is_poured=True)
