"""One guess at which lines are the grid, and at its cells."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from wordsearch.core.grid import Grid
from wordsearch.reader.grid_layouts.framing import Cells, framed, with_words_aside
from wordsearch.reader.grid_layouts.joined_rows import joined_row
from wordsearch.reader.grid_layouts.rows import Row, Spacing, blocks_of
from wordsearch.reader.grid_layouts.separated_rows import separated_row
from wordsearch.reader.line_kinds import Kind, Line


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

    @property
    def is_like_a_sorted_list(self) -> bool:
        """Tell whether these are so many narrow lines that they may be words of one length."""
        return self.is_joined and self.height > max(4 * self.width, 40)

    @property
    def breaks(self) -> int:
        """Count the places where more empty lines than usual stand between rows."""
        return len(blocks_of(self.rows)) - 1

    @property
    def is_several_grids(self) -> bool:
        """Tell grids under one another from the parts of one that a page break has cut."""
        heights = [len(block) for block in blocks_of(self.rows)]
        if self.is_poured or len(heights) < 2 or min(*heights, self.width) < 3:
            return False
        are_whole = (
            len(set(heights)) == 1 or self.width in heights or min(heights) >= 2 * self.width / 3
        )
        return are_whole and self.height != self.width

    def evened(self) -> Grid:
        """Return the grid with ragged rows padded or cut, to try words on."""
        gaps = [""] * self.width
        return Grid.from_rows([(row + gaps)[: self.width] for row in self.cells])


def layout_of(rows: Sequence[Row], drawn: Sequence[Line] = ()) -> GridLayout:
    """Frame rows, with those `drawn` lines next to them whose dashes stand for cells."""
    rows = with_words_aside(rows)
    layout = GridLayout(rows, framed(rows))
    if not drawn:
        return layout
    marks = {cell for cell in set().union(*layout.cells) if cell and not cell.isalnum()}
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    by_index = {row.line.at: row for row in rows}
    for line in (*drawn, *reversed(drawn)):
        if line.kind is Kind.DRAWN and (line.at - 1 in by_index or line.at + 1 in by_index):
            row = joined_row(line, width) if layout.is_joined else separated_row(line)
            if row and len(row.cells) == width and set(row.cells) - {""} <= marks:
                by_index[line.at] = row
    if len(by_index) == len(rows):
        return layout
    rows = [by_index[at] for at in sorted(by_index)]
    return GridLayout(rows, framed(rows))


def poured(rows: Sequence[Row], letters: Sequence[str], width: int) -> GridLayout:
    """Cut a stream of letters into rows of one width."""
    cells = [list(letters[at : at + width]) for at in range(0, len(letters), width)]
    return GridLayout(rows, cells, is_poured=True)
