"""Grids whose extent the text gives away: by a size, by slashes, or by holding nothing else."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from wordsearch.core.jobs import Job, finish
from wordsearch.core.limits import MAX_CELLS, MAX_SIDE
from wordsearch.formats.fields import fields_of
from wordsearch.reader.grid_layouts.joined_rows import cells_of_width, joined_row, joined_widths
from wordsearch.reader.grid_layouts.layout import GridLayout, layout_of, poured
from wordsearch.reader.grid_layouts.rows import Row, Spacing, is_tile
from wordsearch.reader.grid_layouts.separated_rows import separated_row
from wordsearch.reader.grid_layouts.stated_size import StatedSize
from wordsearch.reader.line_kinds import Kind, Line
from wordsearch.reader.weighing import share

_NEAR = 15  # lines between a size and its run of letters
_FIRST_FEW = 9


def of_stated_size(
    texts: Sequence[str], lines: Sequence[Line], size: StatedSize
) -> Iterator[GridLayout]:
    """Propose rows of quoted cells, which are taken as they are, or one run of all the letters."""
    count, first = size.rows * size.cols, size.lines[-1].at + 1
    if not 0 < count <= MAX_CELLS:
        return
    quoted = [
        Row(Line(at, text, Kind.TEXT, 0), Spacing.DELIMITED, fields_of(text, ","))
        for at, text in enumerate(texts[first : first + size.rows], first)
        if text.startswith('"')
    ]
    if [len(row.cells) for row in quoted] == [size.cols] * size.rows:
        yield GridLayout(quoted, [list(row.cells) for row in quoted])

    near = [line for line in lines if abs(line.at - first) < _NEAR]
    for line in [size.lines[0]._replace(text=size.letters)] if size.letters else near:
        could_hold_all = count <= len(line.text) <= 4 * count
        if could_hold_all and line.text.count(",") in (0, count - 1):
            letters = cells_of_width(re.sub(r"[\s,;]", "", line.text), count)
            if letters:
                yield poured([Row(line, Spacing.JOINED, letters)], letters, size.cols)


def on_one_line(lines: Sequence[Line]) -> Iterator[GridLayout]:
    """Propose rows between slashes, or between spaces if the line is all that there is."""
    for line in islice((line for line in lines if "/" in line.text or len(lines) == 1), _FIRST_FEW):
        has_slashes = "/" in line.text
        parts = line.text.split("/" if has_slashes else None)
        if not 1 < len(parts) <= MAX_SIDE or "," in line.text or line.kind is not Kind.TEXT:
            continue
        rows = finish(rows_of([line._replace(text=part.strip()) for part in parts]))
        layout = layout_of(rows)
        side = min(layout.width, layout.height)
        is_even = not layout.ragged_rows and side > (1 if has_slashes else 3)
        has_one_slip = has_slashes and layout.ragged_rows == 1 and side > 2
        if is_even or has_one_slip:
            yield GridLayout([rows[0]._replace(line=line)], layout.cells, is_poured=True)


def rows_of(lines: Sequence[Line]) -> Job[list[Row]]:
    """Read lines that are known to be rows, with the spacing that most of the first few have."""
    first = lines[:_FIRST_FEW]
    widths = Counter(width for line in first for width in joined_widths(line))
    width = max(widths, key=lambda width: (widths[width], width), default=0)
    are_joined = share(_is_joined(line, width) for line in first) > 0.5
    rows: list[Row] = []
    for line in lines:
        yield len(rows) / len(lines)
        row = None if are_joined else separated_row(line, any_tiles=True)
        if not row or (len(row.cells) == 1 and not is_tile(row.cells[0])):
            row = joined_row(line, width)
        rows.append(joined_row(line, 0) if row.aside else row)  # no word stands beside these
    # Column numbers may stand above or below joined rows of letters.
    lettered = [row for row in rows if not "".join(row.cells).isdigit()]
    return lettered if are_joined and len(lettered) >= len(rows) - 2 > 1 else rows


def _is_joined(line: Line, width: int) -> bool:
    row = joined_row(line, width)
    return not (row.aside or row.is_cramped or separated_row(line))
