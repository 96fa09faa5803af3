"""The geometry of a blank board, with sets of cells as big integers.

A diagonal step passes through a *junction*, the point where 2 × 2 cells meet, which is known by the
first of them. Two steps cross just when they pass through the same junction.
"""

from collections.abc import Iterable, Iterator

from wordsearch.core.rules import Rule
from wordsearch.engine.bitboard import Bitboard, bits_of, first_and_last, mask_of
from wordsearch.engine.make.every_cell.boards import BlankBoard
from wordsearch.engine.make.outlines import INSIDE


class Terrain:
    def __init__(self, board: BlankBoard, rule: Rule) -> None:
        self.board, self.rule = board, rule
        self.bitboard = Bitboard(board.outline, rule)
        self.width = width = self.bitboard.width
        self.inside = inside = self.bitboard.holding[INSIDE]
        bits = list(bits_of(inside))
        self.around = {bit: self.bitboard.around(bit) & inside for bit in bits}
        # For each cell: its neighbours, each with the junction on the way there, if there is one.
        self.exits = {
            bit: [(to, self.junction_between(bit, to)) for to in bits_of(self.around[bit])]
            for bit in bits
        }
        self._dark = mask_of([bit for bit in bits if sum(divmod(bit, width)) % 2])
        junctions = inside & inside >> 1 & inside >> width & inside >> width + 1
        # The cells of passages and tips that are one cell wide.
        self.narrows = inside & ~(
            junctions | junctions << 1 | junctions << width | junctions << width + 1
        )
        rows, cols = {bit: bit // width for bit in bits}, {bit: bit % width for bit in bits}
        self.opposite_sides = [first_and_last(rows), first_and_last(cols)]
        (top, bottom), (left, right) = self.opposite_sides
        self.rim = top | bottom | left | right

    def junction_between(self, bit: int, to: int) -> int:
        """Return, as a set, the junction that a step passes through, or 0 if it is not diagonal."""
        if abs(to - bit) in (1, self.width):
            return 0
        return 1 << (bit + to - self.width - 1) // 2

    def spread(self, cells: int, crossed: int = 0) -> int:
        """Return `cells` and all that are one step away, avoiding the `crossed` junctions."""
        width = self.width
        reached = cells | cells << 1 | cells >> 1 | cells << width | cells >> width
        if self.rule.diagonal:
            clear = ~crossed
            reached |= (cells & clear) << width + 1 | cells >> width + 1 & clear
            reached |= (cells >> 1 & clear) << width | (cells >> width & clear) << 1
        return reached

    def ripples(self, start: int, within: int, crossed: int = 0) -> list[int]:
        """List the cells that are at most 0, 1, 2… steps from `start`, until there are no more."""
        ripples = [start & within]
        while (wider := self.spread(ripples[-1], crossed) & within) != ripples[-1]:
            ripples.append(wider)
        return ripples

    def regions(self, cells: int, crossed: int = 0) -> Iterator[int]:
        """Split cells into the parts between which no word can pass."""
        while cells:
            region = self.ripples(cells & -cells, cells, crossed)[-1]
            yield region
            cells ^= region

    def colour_surplus(self, regions: Iterable[int]) -> int:
        """Count how many more cells each region has of one colour of a chessboard, in all.

        Side-steps alternate colours, so only a thread of odd length can take up one of them.
        """
        dark = self._dark
        return sum(abs(2 * (cells & dark).bit_count() - cells.bit_count()) for cells in regions)

    def shortest_crossing(self) -> int | None:
        """Count the fewest cells that join two opposite sides, if any do."""
        lengths = [
            length
            for side, opposite in self.opposite_sides
            for length, reached in enumerate(self.ripples(side, self.inside), 1)
            if reached & opposite
        ]
        return min(lengths, default=None)
