"""The rows of a table, from its columns."""

from itertools import pairwise

from wordsearch.documents.pdf_wrapping import (
    MARKED,
    Phrases,
    holds_clues,
    is_wrapped,
    line_lengths,
    unwrapped,
)


def table_rows(columns: list[Phrases]) -> list[list[str]]:
    """Gather a table's phrases into rows of cells, with each wrapped cell joined up."""
    rows: list[list[str]] = []
    bottom = 0.0
    for number, lines in sorted(_cells(columns), key=lambda cell: cell[1][0].baseline):
        if not rows or rows[-1][number] or lines[0].baseline > bottom + 0.8 * lines[0].size:
            rows.append([""] * len(columns))
            bottom = lines[0].baseline
        bottom = max(bottom, lines[-1].baseline)
        rows[-1][number] = unwrapped(lines)
    return rows


def is_drawn_by_column(columns: list[Phrases]) -> bool:
    """Tell whether each column is finished before the next is begun, unlike those of a table."""
    orders = sorted([phrase.order for phrase in column] for column in columns)
    return all(max(first) < min(second) for first, second in pairwise(orders))


def _cells(columns: list[Phrases]) -> list[tuple[int, Phrases]]:
    """List each cell's column and lines. A cell's lines are drawn one straight after another."""
    drawn = [(number, phrase) for number, column in enumerate(columns) for phrase in column]
    if is_drawn_by_column(columns):
        return [(number, [phrase]) for number, phrase in drawn]
    drawn.sort(key=lambda pair: pair[1].order)
    lengths, has_clues = line_lengths(columns), list(map(holds_clues, columns))
    line_height = _line_height(columns)
    cells: list[tuple[int, Phrases]] = []
    for at, (number, phrase) in enumerate(drawn):
        if cells and cells[-1][0] == number and not MARKED.match(phrase.text):
            lines = cells[-1][1]
            # Below a row with an empty last cell, a row's first cell is level with its second.
            starts_row = any(
                other > number and abs(following.baseline - phrase.baseline) < 0.3 * phrase.size
                for other, following in drawn[at + 1 : at + 2]
            )
            is_next_line = 0 < phrase.baseline - lines[-1].baseline < 1.1 * line_height
            is_full = has_clues[number] or is_wrapped(lines[-1], phrase, lengths[number])
            if is_next_line and is_full and not starts_row:
                lines.append(phrase)
                continue
        cells.append((number, [phrase]))
    return cells


def _line_height(columns: list[Phrases]) -> float:
    """Measure the drop from one line of a cell to the next, which no two rows are closer than."""
    drops = [b.baseline - a.baseline for column in columns for a, b in pairwise(column)]
    return min([*drops, 1.6 * columns[0][0].size])
