"""The stretches of separated rows that could be the grid."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_CELLS, MAX_SIDE, check_grid_size
from wordsearch.reader.grid_layouts.layout import GridLayout, layout_of, poured
from wordsearch.reader.grid_layouts.rows import Block, Row, blocks_of
from wordsearch.reader.grid_layouts.separated_rows import separated_row, tip_beside_words
from wordsearch.reader.line_kinds import Kind, Line

Chain = list[Block]  # blocks with only empty lines between them
_MOST_CHAINS = 4
_NARROWEST_POURED = 3


def separated_chains(lines: Sequence[Line], barred: set[int]) -> Job[list[Chain]]:
    """Find the separated rows among the lines whose index is not `barred`."""
    rows: list[Row | None] = []
    cells = 0
    for line in lines:
        if len(line.text) > 30 or len(rows) % 100 == 0:
            yield 0
        row = None if line.at in barred else separated_row(line)
        is_count = row and line.kind is Kind.NUMBER and sum(map(bool, row.cells)) == 1
        rows.append(None if is_count else row)
        cells += len(row.cells) if row else 0
        if row and cells > 3 * MAX_CELLS:
            check_grid_size(len(lines), len(row.cells))

    for at in [*range(len(rows)), *reversed(range(len(rows)))]:  # a shape narrows both ways
        for neighbour in filter(None, rows[max(at - 1, 0) : at + 2]):
            is_next = abs(neighbour.line.at - lines[at].at) == 1
            if is_next and not rows[at] and lines[at].at not in barred:
                rows[at] = tip_beside_words(lines[at], neighbour)
    rows = [
        row
        for row, above, line in zip(rows, [None, *rows], lines, strict=False)
        if row or not _stands_beside(line, above)
    ]
    return [blocks_of(list(filter(None, run))) for are_rows, run in groupby(rows, bool) if are_rows]


def _stands_beside(line: Line, above: Row | None) -> bool:
    """Tell whether a line holds only words beside the grid, which do not end it."""
    return bool(above and above.outline and line.text[: len(above.outline)].isspace())


def separated_proposals(chains: list[Chain], drawn: Sequence[Line]) -> Iterator[GridLayout]:
    """Propose each chain's largest block, and the chain with or without its ends."""
    for chain in sorted(chains, key=lambda chain: -sum(map(_area, chain)))[:_MOST_CHAINS]:
        stretches = [[max(chain, key=_area)], chain, chain[1:], chain[:-1], chain[1:-1]]
        for number, blocks in enumerate(stretches):
            if blocks and blocks not in stretches[:number]:
                yield layout_of([row for block in blocks for row in block], drawn)
                yield from _with_rows_mended(blocks)


def _with_rows_mended(blocks: Chain) -> Iterator[GridLayout]:
    """Propose widths for rows that are broken over lines, or that have a line for each cell."""
    rows = [row for block in blocks for row in block]
    lengths = [len(row.cells) for row in rows]
    letters = [cell for row in rows for cell in row.cells]
    if "" in letters or min(lengths) == max(lengths) > 1:
        return
    total = len(letters)
    if len(blocks) > 1 and len(set(map(_area, blocks))) == 1:  # a block for each row
        widths = {_area(blocks[0])}
    elif max(lengths) > 1:  # some rows are whole, or else the grid is a square
        widths = {max(lengths), math.isqrt(total)}
    else:
        widths = set(range(_NARROWEST_POURED, min(total // _NARROWEST_POURED, MAX_SIDE) + 1))
    line_ends = set(accumulate(lengths))
    for width in sorted(widths):
        if total % width == 0 and line_ends.issuperset(range(width, total, width)):
            yield poured(rows, letters, width)


def _area(block: Block) -> int:
    return sum(len(row.cells) for row in block)
