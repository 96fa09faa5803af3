"""Rows into a grid's cells: words beside them, numbers, borders and margins come off."""

import math
import re
from collections.abc import Sequence
from itertools import groupby, zip_longest
from string import ascii_uppercase

from wordsearch.core.letters import letters_of
from wordsearch.formats.fields import quoted_field
from wordsearch.reader.grid_layouts.joined_rows import with_tile
from wordsearch.reader.grid_layouts.rows import (
    Row,
    Spacing,
    as_spaces,
    is_letter_or_number,
    is_number,
    is_tile,
)

Cells = list[list[str]]
_ROW_NUMBER = re.compile(r"^ *\d+[.:)]?(?= )")
_LINES_OF_COLUMN_NUMBERS = ((0, 0), (1, 0), (1, 1), (0, 1), (2, 0))  # above and below
_BORDERS = set("-|#*+=!:")


def framed(rows: Sequence[Row]) -> Cells:
    """Return these rows' cells. A shape keeps its gaps, and a ragged row its length."""
    cells = _placed(rows) or [list(row.cells) for row in rows]
    if any(row.spacing is not Spacing.JOINED for row in rows):
        cells = _without_numbers(_without_margins(cells))
    return _without_borders(_without_margins(cells))


def with_words_aside(rows: Sequence[Row]) -> list[Row]:
    """Move a table's columns of words out of its rows' cells."""
    if not all(row.spacing is Spacing.DELIMITED for row in rows):
        return list(rows)
    table = zip_longest(*(row.cells for row in rows), fillvalue="")
    columns = [list(filter(None, column)) for column in table]
    if not any(map(_holds_words, columns)):
        return list(rows)

    def is_of_grid(at: int) -> bool:
        numbers_words = all(map(is_number, columns[at])) and _holds_words(
            columns[min(at + 1, len(columns) - 1)]
        )
        return bool(columns[at]) and not _holds_words(columns[at]) and not numbers_words

    stretches = [list(ats) for are, ats in groupby(range(len(columns)), is_of_grid) if are]
    widest = max(stretches, key=len, default=[0])
    start, end = widest[0], widest[-1] + 1
    moved = []
    for row in rows:
        beside = [*row.cells[:start], *row.cells[end:]]
        words = [quoted_field(cell) if "," in cell else cell for cell in beside if cell]
        moved.append(row._replace(cells=row.cells[start:end], aside="\t".join(words)))
    return moved


def _holds_words(column: list[str]) -> bool:
    longer = [cell for cell in column if not is_letter_or_number(cell)]
    if not all(map(is_tile, longer)):
        return True
    return 2 * len(longer) > len(column) and (len(longer) > 1 or len(longer[0]) > 2)


def _placed(rows: Sequence[Row]) -> Cells | None:
    """Place spaced letters by column, if they outline a shape. One short row is just ragged."""
    rows = [row for row in rows if not all(map(is_number, row.cells))]  # column numbers
    if len(rows) > 2 and is_number(rows[1].cells[0]) and _names_columns(list(rows[0].cells)):
        del rows[0]
    if len({len(row.cells) for row in rows}) < 2 or not all(row.outline for row in rows):
        return None
    outlines = [_ROW_NUMBER.sub(as_spaces, row.outline) for row in rows]
    # Qu takes the room of one letter, and its second may stand out on either side.
    for written in ("Qu", "Qu ", " Qu"):
        lines = [with_tile(letters_of(outline.replace("Qu", written))) for outline in outlines]
        if cells := _by_column(lines):
            return cells
    return None


def _by_column(lines: Sequence[Sequence[str]]) -> Cells | None:
    columns = [[at for at, letter in enumerate(line) if not letter.isspace()] for line in lines]
    if not all(columns):
        return None
    left = min(places[0] for places in columns)
    pitch = math.gcd(*(at - left for places in columns for at in places))
    if pitch < 2:
        return None
    width = (max(places[-1] for places in columns) - left) // pitch + 1
    gapped = sum(places[-1] - left >= pitch * len(places) for places in columns)
    is_padded = len(set(map(len, lines))) == 1
    if gapped < 2 and not (is_padded and sum(len(places) < width for places in columns) > 1):
        return None
    return [[*(c.strip() for c in line[left::pitch]), *[""] * width][:width] for line in lines]


def _without_margins(rows: Cells) -> Cells:
    if all(row and row[0] and row[-1] for row in rows):
        return rows
    filled = [[at for at, cell in enumerate(row) if cell] or [0] for row in rows]
    left, right = min(places[0] for places in filled), max(places[-1] for places in filled)
    return [row[left : right + 1] for row in rows]


def _without_numbers(rows: Cells) -> Cells:
    middle = rows[len(rows) // 2][1:-1] or rows[-1][1:]
    is_of_digits = all(cell.isdigit() for cell in middle if cell)
    for above, below in _LINES_OF_COLUMN_NUMBERS:
        if body := _without_row_numbers(rows, above, below, is_of_digits):
            return body
    if is_of_digits:
        return rows
    first = 1 if _counts_up(rows[0]) else 0
    last = -1 if _counts_up(rows[-1]) else None
    return rows[first:last] or rows


def _without_row_numbers(rows: Cells, above: int, below: int, is_of_digits: bool) -> Cells | None:
    """Return the cells, if the rows are numbered between so many lines of column numbers."""
    body = rows[above : len(rows) - below]
    outside = [*rows[:above], *rows[len(rows) - below :]]
    if not body or not all(body) or not all(map(_names_columns, outside)):
        return None
    top, firsts = list(filter(None, rows[0])), [row[0] for row in body]
    lacks_corner = above and len(top) < len(body[0])
    are_lettered = lacks_corner and _counts_up(top) and _names_columns(firsts)
    are_numbered = _counts_up(firsts) and (lacks_corner or not is_of_digits)
    if not (are_lettered or are_numbered):
        return None
    is_right_too = len(body[0]) > 2 and _counts_up([row[-1] for row in body])
    return [row[1:-1] if is_right_too else row[1:] for row in body]


def _counts_up(texts: Sequence[str]) -> bool:
    """Tell whether these are numbers from 0 or 1 upwards, or the last digits of those."""
    if len(texts) < 2 or not all(map(is_number, texts)):
        return False
    numbers = [int(text.rstrip(".:)")) for text in texts]
    counted = range(numbers[0], numbers[0] + len(numbers))
    return numbers[0] < 2 and numbers in (list(counted), [number % 10 for number in counted])


def _names_columns(row: list[str]) -> bool:
    text = "".join(row).lstrip("#")
    return text.isdigit() or ascii_uppercase.startswith(text.upper()[:26])


def _without_borders(rows: Cells) -> Cells:
    """Remove an outer column that is all one mark, which stands nowhere inside."""
    inside = {cell for row in rows for cell in row[1:-1]}
    if not inside or len(rows) < 2:
        return rows

    def is_border(column: int) -> bool:
        marks = {row[column] if row else "" for row in rows}
        return len(marks) == 1 and marks <= _BORDERS - inside

    left = 1 if is_border(0) else 0
    right = -1 if is_border(-1) else None
    return [row[left:right] for row in rows]
