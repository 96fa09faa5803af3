"""The grammar of the text that `write_text` writes."""

import re

from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_SIDE, check_grid_size, check_word_count
from wordsearch.formats.fields import QUOTED, fields_of, unquoted
from wordsearch.formats.head_lines import MAX_HEAD_LINES, read_head
from wordsearch.formats.puzzle_text import BARE_WORD, WORDS_HEADING, is_bare_cell
from wordsearch.reader.account import Role, column_of
from wordsearch.reader.exact.own_parts import (
    LABEL,
    LINES_A_STEP,
    FileParts,
    NotOurs,
    size_of_line,
)

_WORD_LINE = re.compile(rf"({QUOTED}|{BARE_WORD.pattern})(?:: (.+))?")


def read_own_text(lines: list[str]) -> Job[FileParts]:
    """Read the head, an empty line, the grid, an empty line, `Words:` and a word to a line."""
    head, used = read_head(lines)
    if "rule" not in head:
        raise NotOurs
    parts = FileParts(head)
    at = used[-1] + 1
    while at < len(lines) and LABEL.match(lines[at]):  # labels that we do not know
        at += 1
    at = yield from _read_grid(lines, _next_filled(lines, at), parts)
    heading = _next_filled(lines, at)
    if lines[heading].rstrip() != WORDS_HEADING:
        raise NotOurs
    parts.roles[heading] = Role.SETTING
    for at in range(heading + 1, len(lines)):
        if at % LINES_A_STEP == 0:
            check_word_count(len(parts.words))
            yield at / len(lines)
        if line := lines[at].rstrip():
            entry = _WORD_LINE.fullmatch(line)
            if not entry:
                raise NotOurs
            parts.words.append(unquoted(entry[1]))
            parts.clues.append((entry[2] or "").strip())
            parts.roles[at] = Role.WORD
    parts.columns = (column_of(Role.WORD, parts.words), column_of(Role.CLUE, parts.clues))
    return parts


def _next_filled(lines: list[str], start: int) -> int:
    for at in range(start, min(start + MAX_HEAD_LINES, len(lines))):
        if lines[at].strip():
            return at
    raise NotOurs


def _read_grid(lines: list[str], at: int, parts: FileParts) -> Job[int]:
    """Read spaced letters, or a size and quoted cells. Return the index of the line after them."""
    if size := size_of_line(lines[at].rstrip()):
        parts.roles[at] = Role.SETTING
        at += 1
    while at < len(lines) and (line := lines[at].rstrip()):
        yield 0
        row = fields_of(line, ",") if size else line.split(" ", MAX_SIDE)
        is_ours = line.startswith('"') if size else all(map(is_bare_cell, set(row)))
        if not is_ours or (parts.rows and len(row) != len(parts.rows[0])):
            raise NotOurs
        parts.rows.append(row)
        check_grid_size(len(parts.rows), len(row))
        parts.roles[at] = Role.ROW
        at += 1
    found = (len(parts.rows), len(parts.rows[0]) if parts.rows else 0)
    is_whole = found == size if size else min(found) > 1
    if not is_whole:
        raise NotOurs
    return at
