"""The few stretches of lines that could be the grid. Each function proposes one kind."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice
from typing import NamedTuple

from wordsearch.core.jobs import Job, finish
from wordsearch.core.limits import MAX_CELLS, MAX_SIDE, check_grid_size
from wordsearch.formats.fields import fields_of
from wordsearch.reader.grid_layout import GridLayout, layout_of, poured
from wordsearch.reader.kinds import Kind, Line
from wordsearch.reader.rows import (
    LONGEST_ROW,
    Row,
    Spacing,
    cells_of_width,
    is_tile,
    joined_row,
    joined_widths,
    separated_row,
    tip_of_shape,
)
from wordsearch.reader.stated_size import StatedSize

_MOST_BLOCKS = 4  # of each spacing, tried as the heart of the grid
_LONGEST_TAIL = 4  # times its width: a taller block is most likely a sorted list
_FRAME = 20  # rows or columns that may be numbers and margins
_NEVER_ROWS = (Kind.LABEL, Kind.ANSWERS, Kind.PROSE, Kind.EXPORT_SETTING)

Block = list[Row]  # lines next to each other that look alike as rows


def of_stated_size(
    texts: Sequence[str], lines: Sequence[Line], size: StatedSize
) -> Iterator[GridLayout]:
    """Propose one run of all the letters, or rows of quoted cells, which are taken as they are."""
    if not 0 < size.rows * size.cols <= MAX_CELLS:
        return
    first = size.lines[-1].at + 1
    below = [
        Line(at, text, Kind.TEXT, 0)
        for at, text in enumerate(texts[first : first + size.rows], first)
    ]
    quoted = [Row(line, Spacing.DELIMITED, fields_of(line.text, ",")) for line in below]
    are_exact = [row.line.text[:1] == '"' and len(row.cells) == size.cols for row in quoted]
    if len(quoted) == size.rows and all(are_exact):
        yield GridLayout(quoted, [list(row.cells) for row in quoted])
    runs = (
        [size.lines[0]._replace(text=size.letters)]
        if size.letters
        else [line for line in lines if abs(line.at - first) < 15]
    )
    for line in runs:
        if size.rows * size.cols <= len(line.text) <= 4 * size.rows * size.cols:
            letters = cells_of_width(re.sub(r"[\s,;]", "", line.text), size.rows * size.cols)
            if letters and line.text.count(",") in (
                0,
                len(letters) - 1,
            ):
                yield poured([Row(line, Spacing.JOINED, letters)], letters, size.cols)


def on_one_line(lines: Sequence[Line]) -> Iterator[GridLayout]:
    """Propose rows between slashes, or between spaces if the line is all that there is."""
    for line in islice((line for line in lines if len(lines) == 1 or "/" in line.text), 9):
        text = line.text.strip()
        parts = text.split("/") if "/" in text else text.split() if len(lines) == 1 else []
        if not 1 < len(parts) <= MAX_SIDE or "," in text or line.kind is not Kind.TEXT:
            continue
        rows = finish(rows_of([line._replace(text=part.strip()) for part in parts]))
        layout = layout_of(rows)
        shortest = min(layout.width, layout.height)
        is_even = not layout.ragged_rows and shortest > (1 if "/" in text else 3)
        is_nearly_even = "/" in text and layout.ragged_rows == 1 and shortest > 2
        if is_even or is_nearly_even:
            yield GridLayout([rows[0]._replace(line=line)], layout.cells, is_poured=True)


def rows_of(lines: Sequence[Line]) -> Job[list[Row]]:
    """Read lines that are known to be rows, with the spacing that most of the first few have."""
    first = lines[:9]
    widths = Counter(width for line in first for width in joined_widths(line))
    width = max(widths, key=lambda width: (widths[width], width), default=0)
    joined = [joined_row(line, width) for line in first]
    are_joined = 2 * sum(
        not (row.aside or row.is_cramped or separated_row(row.line)) for row in joined
    ) > len(first)
    rows: list[Row] = []
    for line in lines:
        yield len(rows) / len(lines)
        row = None if are_joined else separated_row(line, any_tiles=True)
        if not row or (len(row.cells) == 1 and not is_tile(row.cells[0])):
            row = joined_row(line, width)
        rows.append(joined_row(line, 0) if row.aside else row)
    # Column numbers may stand above or below joined rows of letters.
    lettered = [row for row in rows if not "".join(row.cells).isdigit()]
    return lettered if are_joined and len(lettered) >= len(rows) - 2 > 1 else rows


def separated_blocks(lines: Sequence[Line]) -> Job[list[list[Block]]]:
    """Return each chain of separated rows, cut into blocks where an empty line stands."""
    rows: list[Row | None] = []
    cells = 0
    for line in lines:
        if len(line.text) > 30 or len(rows) % 100 == 0:
            yield 0
        row = None if line.kind in _NEVER_ROWS else separated_row(line)
        if row and len(list(filter(None, row.cells))) == 1 and line.kind is Kind.NUMBER:
            row = None
        rows.append(row)
        cells += len(row.cells) if row else 0
        if row and cells > 3 * MAX_CELLS:
            check_grid_size(len(lines), len(row.cells))
    for at in [*range(len(rows)), *reversed(range(len(rows)))]:
        for neighbour in rows[max(at - 1, 0) : at + 2]:
            if neighbour and not rows[at] and abs(neighbour.line.at - lines[at].at) == 1:
                rows[at] = tip_of_shape(lines[at], neighbour)
    chains = []
    for are_rows, run in groupby(rows, key=bool):
        if are_rows:
            chain = [row for row in run if row]
            gap = usual_gap(chain)
            starts = accumulate(row.line.gap > gap for row in chain)
            blocks = groupby(zip(starts, chain, strict=True), key=lambda pair: pair[0])
            chains.append([[row for _, row in block] for _, block in blocks])
    return chains


def usual_gap(rows: Sequence[Row]) -> int:
    """Return how many empty lines stand between most of these rows."""
    gaps = sorted(row.line.gap for row in rows[1:])
    return gaps[(len(gaps) - 1) // 3] if gaps else 0


def of_separated_rows(chains: list[list[Block]], drawn: Sequence[Line]) -> Iterator[GridLayout]:
    """Propose the largest blocks, alone and joined to their neighbours."""
    for chain in sorted(chains, key=lambda blocks: -sum(map(_area, blocks)))[:_MOST_BLOCKS]:
        stretches = [[max(chain, key=_area)], chain, chain[1:], chain[:-1], chain[1:-1]]
        for number, blocks in enumerate(stretches):
            rows = [row for block in blocks for row in block]
            if rows and blocks not in stretches[:number] and not _are_several_grids(blocks):
                yield layout_of(rows, drawn)
                yield from _with_rows_mended(blocks)


def _with_rows_mended(blocks: list[Block]) -> Iterator[GridLayout]:
    """Propose widths for rows that are broken over lines, or that have a line for each cell."""
    rows = [row for block in blocks for row in block]
    lengths = [len(row.cells) for row in rows]
    letters = [cell for row in rows for cell in row.cells]
    if "" in letters or (len(set(lengths)) == 1 and lengths[0] > 1):
        return
    ends, total = set(accumulate(lengths)), len(letters)
    widths = list(range(3, min(total // 3, MAX_SIDE) + 1))
    if max(lengths) > 1:  # some rows are whole, unless the grid is a square
        widths = list({max(lengths), math.isqrt(total)})
    if len(blocks) > 1 and len(set(map(_area, blocks))) == 1:
        widths = [_area(blocks[0])]
    for width in widths:
        if total % width == 0 and ends.issuperset(range(width, total, width)):
            yield poured(rows, letters, width)


def _are_several_grids(blocks: list[Block]) -> bool:
    """Tell grids of one size from the halves of a square."""
    height, width = len(blocks[0]), len(blocks[0][0].cells)
    are_alike = len(blocks) > 1 and all(
        (len(block), _area(block)) == (height, height * width) for block in blocks
    )
    return are_alike and min(height, width) > 2 and height * len(blocks) != width


def joined_blocks(lines: Sequence[Line]) -> Job[list[Block]]:
    """Return the runs of lines that are equally long, the likeliest grids first."""
    widths: list[set[int]] = []
    for line in lines:
        if len(line.text) > 100 or len(widths) % 100 == 0:
            yield 0
        if len(line.text) > LONGEST_ROW and not re.search(r"[\s,;]", line.text[:999]):
            check_grid_size(len(lines), len(line.text))
        widths.append(set() if line.kind in _NEVER_ROWS else joined_widths(line) - {1})

    blocks: list[Block] = []
    growing: dict[tuple[int, int], Block] = {}  # by width, and by the gap between its lines
    for line, some in zip(lines, widths, strict=True):
        yield 0.5
        before, growing = growing, {}
        for width in some:
            rows = [joined_row(line, width, words_first) for words_first in (False, True)]
            for gap in (0, 1):
                block = before.get((width, gap), [])
                alike = [row for row in rows if block and look_of(row) == look_of(block[-1])]
                if not alike or line.gap != gap:
                    blocks.append(block := [])
                block.append((alike or rows)[0])
                growing[width, gap] = block
    tall = [block for block in blocks if len(block) > 1]
    lone = [block for block in blocks[:20:2] if not block[0].aside]
    return sorted(tall, key=_squarish_area, reverse=True) or lone


class Look(NamedTuple):
    """What a joined row is like."""

    case: str  # "digits", "small", "title", or else "capitals", which may have small ones too
    is_cramped: bool
    has_aside: bool


def look_of(row: Row) -> Look:
    text = "".join(row.cells).replace("Qu", "")
    if text.isdigit():
        case = "digits"
    elif (
        (text[:1].isupper() and text[1:].islower())
        or text[-1:] in "!:"
        or ("" in row.cells and text.upper() != text != text.lower())
    ):
        case = "title"
    else:
        case = "small" if text.islower() else "capitals"
    return Look(case, row.is_cramped, bool(row.aside))


def of_joined_rows(
    blocks: list[Block], lines: Sequence[Line], drawn: Sequence[Line], size: StatedSize | None
) -> Iterator[GridLayout]:
    """Propose each of the likeliest blocks, and the same with lines more or fewer at its ends."""
    first = min(blocks, key=lambda block: block[0].line.at, default=None)
    position = {line.at: number for number, line in enumerate(lines)}
    seen = set()
    for block in [*blocks[:_MOST_BLOCKS], first] if first else []:
        width, gap = len(block[0].cells), usual_gap(block)
        if width > MAX_SIDE + _FRAME or len(block) > max(_LONGEST_TAIL * width, 40):
            yield layout_of(block)
            continue
        start, end = position[block[0].line.at], position[block[-1].line.at] + 1
        gaps = [line.gap for line in lines]
        above = _reach(block[0], gap, lines[:start][::-1], gaps[1 : start + 1][::-1])
        below = _reach(block[-1], gap, lines[end:], gaps[end:])
        spans = [(start - up, end + down) for up in above for down in below]
        if size and width in size[:2]:
            height = size.rows + size.cols - width
            spans += [span for a, b in spans for span in ((a, a + height), (b - height, b))]
        for top, bottom in spans:
            if 0 <= top < bottom <= len(lines) and (top, bottom, width) not in seen:
                seen.add((top, bottom, width))
                rows = [joined_row(line, width) for line in lines[top:bottom]]
                yield layout_of(rows, drawn)
                if any(len(row.aside) == width for row in rows):
                    yield layout_of([joined_row(row.line, width, True) for row in rows], drawn)


def _reach(edge: Row, gap: int, lines: Sequence[Line], gaps: Sequence[int]) -> list[int]:
    """List how many lines past a block's edge might be rows too: up to each change of look."""
    width = len(edge.cells)
    looks = [(True, gap, look_of(edge))]
    for line, gap_before in zip(lines[:MAX_SIDE], gaps, strict=False):
        row = joined_row(line, width)
        is_even = len(row.cells) == width
        is_third_ragged = not any([is_even, *(look[0] for look in looks[-2:])])
        is_label = line.kind is Kind.PROSE or (line.kind is Kind.LABEL and not is_even)
        is_apart = gap_before > gap and not is_even
        if is_third_ragged or is_apart or not row.cells or is_label:
            break
        looks.append((is_even, gap_before, look_of(row)))
    stops = [
        count
        for count in range(len(looks))
        if count + 1 == len(looks) or looks[count + 1] != (looks[count][0], gap, looks[count][2])
    ]
    # The edge itself may be a word as long as a row, if other words stand right beside it.
    inward = [-1] if gaps and gaps[0] == gap else []
    return list(dict.fromkeys([*stops[:3], *stops[-3:], *inward]))


def _area(block: Block) -> int:
    return sum(len(row.cells) for row in block)


def _squarish_area(block: Block) -> int:
    """Count a block's cells, but not those of a long tail, such as a sorted list has."""
    width = len(block[0].cells)
    return width * min(len(block), 2 * width)
