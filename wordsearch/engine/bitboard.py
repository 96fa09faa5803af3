"""Sets of cells as big integers, so that one shift moves every cell at once.

Each row is followed by two spare bits that no letter holds, so a step off the side lands nowhere,
and each direction has an offset of its own even on a board one cell wide.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from wordsearch.core.alphabet import BLANK
from wordsearch.core.grid import Grid, Path
from wordsearch.core.rules import Direction, Rule

DEAD_ENDS_A_PAUSE = 256


def mask_of(bits: Sequence[int]) -> int:
    packed = bytearray(max(bits, default=0) // 8 + 1)
    for bit in bits:
        packed[bit >> 3] |= 1 << (bit & 7)
    return int.from_bytes(packed, "little")


def first_and_last(line_of: dict[int, int]) -> tuple[int, int]:
    """Return the bits of the first and of the last line, given each bit's row or column."""
    first, last = min(line_of.values(), default=0), max(line_of.values(), default=0)
    return (
        mask_of([bit for bit, line in line_of.items() if line == first]),
        mask_of([bit for bit, line in line_of.items() if line == last]),
    )


def bits_of(mask: int) -> Iterator[int]:
    """Yield the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def shifted(mask: int, offset: int) -> int:
    return mask << offset if offset >= 0 else mask >> -offset


class LetterMasks(dict[str, int]):
    """The cells that hold each code, packed when first asked for."""

    def __init__(self, bits: dict[str, list[int]]) -> None:
        self._bits = bits

    def __missing__(self, code: str) -> int:
        self[code] = mask_of(self._bits.get(code, ()))
        return self[code]


class Bitboard:
    def __init__(self, grid: Grid, rule: Rule) -> None:
        self.width = grid.cols + 2
        self.diagonal = rule.diagonal
        self._margin = self.width + 1  # room for a step up and left from the first cell
        self.offsets = [self.offset(way) for way in rule.directions]
        self._neighbours = sum(1 << self._margin + offset for offset in self.offsets)
        rows = (grid.codes[row * grid.cols : (row + 1) * grid.cols] for row in range(grid.rows))
        edge = BLANK * self._margin
        self.code_at = edge + (2 * BLANK).join(rows) + edge  # by bit
        bits = defaultdict(list)
        for bit, code in enumerate(self.code_at):
            bits[code].append(bit)
        bits.pop(BLANK, None)
        self.holding = LetterMasks(bits)

    def offset(self, direction: Direction) -> int:
        return direction.down * self.width + direction.across

    def bit(self, cell: int) -> int:
        return self._margin + cell + 2 * (cell // (self.width - 2))

    def path(self, bits: Iterable[int]) -> Path:
        margin, width = self._margin, self.width
        return tuple([bit - margin - (bit - margin) // width * 2 for bit in bits])

    def spread(self, cells: int) -> int:
        """Return every cell one step from any of `cells`."""
        if self.diagonal:
            sideways = cells << 1 | cells >> 1
            cells |= sideways
            return sideways | cells << self.width | cells >> self.width
        right_and_down = cells << 1 | cells << self.width
        return right_and_down | right_and_down >> self._margin  # which moves those to up and left

    def around(self, bit: int) -> int:
        """Return the cells one step from this one."""
        return self._neighbours << bit - self._margin

    def reach(self, masks: Sequence[int]) -> list[int]:
        """Return where a walk through `masks` can be at each letter. A walk may reuse cells."""
        reach = [masks[0]]
        for mask in masks[1:]:
            reach.append(self.spread(reach[-1]) & mask)
        return reach

    def first_trail(self, reach: Sequence[int]) -> list[int] | None:
        """Return the first of `trails`, if it comes with no retreat, as it mostly does."""
        neighbours, margin = self._neighbours, self._margin
        bit = reach[-1].bit_length() - 1
        trail = [bit]
        for cells in reach[-2::-1]:
            options = cells >> bit - margin & neighbours
            base = bit - margin - 1
            while (bit := base + options.bit_length()) in trail:
                options ^= 1 << bit - base - 1
                if not options:
                    return None
            trail.append(bit)
        return trail

    def trails(self, reach: Sequence[int]) -> Iterator[list[int] | None]:
        """Yield every walk that uses no cell twice, last letter first, and None as a pause.

        Going backwards through `reach`, a step always exists, so only reuse forces a retreat.
        """
        neighbours, margin = self._neighbours, self._margin
        depth = len(reach) - 1
        options, base = reach[depth], 0
        trail: list[int] = []
        untried: list[tuple[int, int]] = []
        retreats = 0
        while True:
            if options:
                top = options.bit_length() - 1
                options ^= 1 << top
                bit = base + top
                if bit in trail:
                    continue
                if not depth:
                    yield [*trail, bit]
                    continue
                untried.append((options, base))
                trail.append(bit)
                depth -= 1
                base = bit - margin
                options = reach[depth] >> base & neighbours
            elif trail:
                options, base = untried.pop()
                trail.pop()
                depth += 1
                retreats += 1
                if not retreats % DEAD_ENDS_A_PAUSE:
                    yield None
            else:
                return
