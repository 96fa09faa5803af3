"""The stretches of joined rows that could be the grid. Any word could be such a row."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_SIDE, check_grid_size
from wordsearch.reader.grid_layouts.joined_rows import (
    RowLook,
    is_all_unknown,
    joined_row,
    joined_widths,
    look_of,
)
from wordsearch.reader.grid_layouts.layout import GridLayout, layout_of
from wordsearch.reader.grid_layouts.rows import LONGEST_ROW, Block, Row, gap_between
from wordsearch.reader.grid_layouts.stated_size import StatedSize
from wordsearch.reader.line_kinds import Kind, Line

_MOST_BLOCKS = 4  # tried as the heart of the grid
_MOST_STOPS = 4  # tried near a block's edge, and again far from it
_GAPS = (0, 1)  # empty lines between the rows of a block


def joined_blocks(lines: Sequence[Line], barred: set[int]) -> Job[list[Block]]:
    """Return the runs of lines that are alike and equally long, the likeliest grids first."""
    blocks: list[Block] = []
    single_rows: list[Block] = []
    growing: dict[tuple[int, int], Block] = {}  # by width and gap
    for number, line in enumerate(lines):
        if len(line.text) > 30 or number % 50 == 0:
            yield 0.5
        if len(line.text) > LONGEST_ROW and not re.search(r"[\s,;]", line.text[:999]):
            check_grid_size(len(lines), len(line.text))
        before, growing = growing, {}
        for width in () if line.at in barred else joined_widths(line) - {1}:
            either_way = [joined_row(line, width, words_first) for words_first in (False, True)]
            if not either_way[0].aside:
                single_rows.append(either_way[:1])
            for gap in _GAPS:
                above = before.get((width, gap), []) if line.gap == gap else []
                block = growing[width, gap] = _grown(above, either_way)
                if len(block) == 2:
                    blocks.append(block)
    return sorted(blocks, key=_squarish_area, reverse=True) or single_rows[:10]


def _grown(block: Block, either_way: Sequence[Row]) -> Block:
    """Add the reading of a line that is like the block's last row, or else begin a new block."""
    for row in either_way:
        if block and _are_alike(row, block[-1]):
            block.append(row)
            return block
    return [either_way[0]]


def joined_proposals(
    blocks: list[Block], lines: Sequence[Line], drawn: Sequence[Line], size: StatedSize | None
) -> Iterator[GridLayout]:
    """Propose the likeliest blocks and the first, each with lines more or fewer at its ends."""
    first = sorted(blocks, key=lambda block: block[0].line.at)[:1]
    seen = set()
    for block in [*blocks[:_MOST_BLOCKS], *first]:
        width = len(block[0].cells)
        alone = layout_of(block)
        if alone.is_like_a_sorted_list or alone.width > MAX_SIDE:  # not worth trying other ends
            yield alone
            continue
        for start, end in _stretches(block, lines, size):
            if 0 <= start < end <= len(lines) and (start, end, width) not in seen:
                seen.add((start, end, width))
                rows = [joined_row(line, width) for line in lines[start:end]]
                yield layout_of(rows, drawn)
                if any(len(row.aside) == width for row in rows):
                    swapped = [joined_row(row.line, width, words_first=True) for row in rows]
                    yield layout_of(swapped, drawn)


def _stretches(
    block: Block, lines: Sequence[Line], size: StatedSize | None
) -> list[tuple[int, int]]:
    """List where among the lines a grid with this block at its heart might start and end."""
    start = lines.index(block[0].line)
    end, gap = start + len(block), gap_between(block)
    gaps = [line.gap for line in lines]
    above = _extensions(block[0], gap, lines[:start][::-1], gaps[1 : start + 1][::-1])
    below = _extensions(block[-1], gap, lines[end:], gaps[end:])
    stretches = [(start - up, end + down) for up in above for down in below]
    width = len(block[0].cells)
    if size and width in (size.rows, size.cols):
        height = size.rows + size.cols - width
        stretches += [each for a, b in stretches for each in ((a, a + height), (b - height, b))]
    return stretches


class _Step(NamedTuple):
    """A line on the way outwards from a block."""

    is_even: bool
    look: RowLook
    has_aside: bool
    gap: int  # towards the block

    @property
    def appearance(self) -> tuple[bool, RowLook, bool]:
        return self.is_even, self.look, self.has_aside


def _extensions(edge: Row, gap: int, lines: Sequence[Line], gaps: Sequence[int]) -> list[int]:
    """List how many lines past a block's edge might be rows too: up to each change in them."""
    steps = [_Step(True, look_of(edge), bool(edge.aside), gap)]
    for line, gap_before in zip(lines[:MAX_SIDE], gaps, strict=False):
        row = joined_row(line, len(edge.cells))
        is_even = len(row.cells) == len(edge.cells)
        could_be_ragged = (
            row.cells
            and gap_before <= gap
            and line.kind is not Kind.LABEL
            and any(step.is_even for step in steps[-2:])
        )
        if line.kind is Kind.PROSE or not (is_even or could_be_ragged):
            break
        steps.append(_Step(is_even, look_of(row), bool(row.aside), gap_before))
    changes = [
        count
        for count, (near, far) in enumerate(pairwise(steps))
        if far.gap != gap or far.appearance != near.appearance
    ]
    stops = sorted({0, min(1, len(steps) - 1), *changes, len(steps) - 1})
    # The edge itself may be a word as long as a row, if other words stand right next to it.
    inwards = [-1] if gaps and gaps[0] == gap else []
    return list(dict.fromkeys([*stops[:_MOST_STOPS], *stops[-_MOST_STOPS:], *inwards]))


def _are_alike(row: Row, other: Row) -> bool:
    look_alike = look_of(row) == look_of(other) or is_all_unknown(row) or is_all_unknown(other)
    return look_alike and bool(row.aside) == bool(other.aside)


def _squarish_area(block: Block) -> int:
    """Count a block's cells, but not those of a long tail, such as a sorted list has."""
    width = len(block[0].cells)
    return width * min(len(block), 2 * width)
