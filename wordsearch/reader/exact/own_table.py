"""The grammar of the CSV that `write_csv` writes, also after a spreadsheet has saved it again."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_SIDE, check_grid_size, check_word_count
from wordsearch.formats.fields import unguarded
from wordsearch.formats.head_lines import MAX_HEAD_LINES, HeadLine, head_among
from wordsearch.formats.puzzle_text import TABLE_HEADER
from wordsearch.reader.account import Column, Role, column_of
from wordsearch.reader.exact.own_parts import (
    LABEL,
    LINES_A_STEP,
    FileParts,
    NotOurs,
    size_of_line,
)
from wordsearch.reader.grid_layouts.rows import LONGEST_TYPED_TILE

_Added = defaultdict[int, list[str]]  # cells that someone put beside ours, by column


class _SheetRow(NamedTuple):
    lines: range  # several, where a cell holds a line break
    cells: dict[int, str]  # those that are not empty, by column


def read_own_table(lines: list[str], delimiter: str) -> Job[FileParts]:
    """Read the head, a size, the grid, `Word,Clue` and a word to a row."""
    rows = _sheet_rows(lines, delimiter)
    added: _Added = defaultdict(list)
    parts, size_row = _read_head(rows, added)
    yield from _read_grid(rows, size_row, parts, added)
    header = _read_header(rows, parts)
    names = list(header.cells.values())
    word_column, clue_column = (list(header.cells)[names.index(name)] for name in TABLE_HEADER)
    if word_column in added or clue_column in added:
        raise NotOurs
    for count, row in enumerate(rows):
        if count % LINES_A_STEP == 0:
            check_word_count(len(parts.words))
            yield row.lines.start / len(lines)
        if word_column in row.cells:
            parts.words.append(row.cells.pop(word_column))
            parts.clues.append(row.cells.pop(clue_column, ""))
            _note(row, Role.WORD, parts, added)
    ours = {word_column: (Role.WORD, parts.words), clue_column: (Role.CLUE, parts.clues)}
    columns: list[Column] = []
    for index in range(max([*header.cells, *added]) + 1):
        role, cells = ours.get(index, (Role.PASSED_OVER, added[index]))
        columns.append(column_of(role, cells, header.cells.get(index, "")))
    parts.columns = tuple(columns)
    return parts


def _sheet_rows(lines: list[str], delimiter: str) -> Iterator[_SheetRow]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, strict=True)
    start = 0
    for fields in reader:
        if len(fields) > 2 * MAX_SIDE:
            raise NotOurs
        texts = (field.replace("\n", " ").strip() for field in fields)
        cells = {column: unguarded(text) for column, text in enumerate(texts) if text}
        yield _SheetRow(range(start, reader.line_num), cells)
        start = reader.line_num


def _note(row: _SheetRow, role: Role, parts: FileParts, added: _Added) -> None:
    """Give a row's lines their role. The cells that are still in it are not ours."""
    parts.roles.update(dict.fromkeys(row.lines, role))
    for column, cell in row.cells.items():
        added[column].append(cell)


def _read_head(rows: Iterator[_SheetRow], added: _Added) -> tuple[FileParts, _SheetRow]:
    """Read the labelled rows. Return them, and the row that states the size."""
    above: dict[int, _SheetRow] = {}
    head_lines: list[HeadLine] = []
    for row in islice(rows, MAX_HEAD_LINES):
        label, value = _take_label_and_value(row.cells)
        has_rule = any(line.label == "rule" for line in head_lines)
        if has_rule and not label and any(map(size_of_line, row.cells.values())):
            parts = FileParts(head_among(head_lines))
            if "rule" not in parts.head:
                raise NotOurs
            for line in parts.head.values():
                _note(above[line.at], Role.SETTING, parts, added)
            return parts, row
        if label:
            above[row.lines.start] = row
            head_lines.append(HeadLine(row.lines.start, label, value))
    raise NotOurs


def _take_label_and_value(cells: dict[int, str]) -> tuple[str, str]:
    """Remove the first cell that is a label, and the next one, and return their texts."""
    columns = iter(list(cells))
    for column in columns:
        if LABEL.fullmatch(cells[column]):
            return cells.pop(column)[:-1].lower(), cells.pop(next(columns, -1), "")
    return "", ""


def _read_grid(
    rows: Iterator[_SheetRow], size_row: _SheetRow, parts: FileParts, added: _Added
) -> Job[None]:
    """Read the rows below the size. We write no empty cell, so our columns are the full ones."""
    sizes = {
        column: size for column, cell in size_row.cells.items() if (size := size_of_line(cell))
    }
    left = min(sizes)
    height, width = sizes[left]
    check_grid_size(height, width)
    del size_row.cells[left]
    _note(size_row, Role.SETTING, parts, added)
    block = []
    for row in islice(rows, height):
        yield 0
        block.append(row)
    if len(block) < height:
        raise NotOurs
    full = [at for at in block[0].cells if at >= left and all(at in row.cells for row in block)]
    short = [at for at in full if any(len(row.cells[at]) <= LONGEST_TYPED_TILE for row in block)]
    if len(short) == width:  # the others hold notes, wherever they were put
        full = short
    longest = [max(len(row.cells[column]) for row in block) for column in full]
    # One more column of letters means that the grid has grown and its size line has not.
    if len(full) < width or (full[width:] and min(longest[width:]) <= max(longest[:width])):
        raise NotOurs
    for row in block:
        parts.rows.append([row.cells.pop(column) for column in full[:width]])
        _note(row, Role.ROW, parts, added)


def _read_header(rows: Iterator[_SheetRow], parts: FileParts) -> _SheetRow:
    """Find the row that names the columns. Only a caption may stand between it and the grid."""
    for row in islice(rows, MAX_HEAD_LINES):
        if set(TABLE_HEADER) <= set(row.cells.values()):
            parts.roles.update(dict.fromkeys(row.lines, Role.SETTING))
            return row
        if len(row.cells) > 1:
            break
    raise NotOurs
