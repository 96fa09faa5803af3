"""Our own text and CSV files, read by their exact grammar. docs/formats.md gives it."""

import csv
import re

from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import check_puzzle
from wordsearch.core.puzzle import Puzzle
from wordsearch.formats.cells import grid_of_cells
from wordsearch.formats.head_lines import MAX_HEAD_LINES, Head, is_damaged, with_head
from wordsearch.reader.account import Account, Role
from wordsearch.reader.exact.own_parts import LINES_A_STEP, FileParts, NotOurs
from wordsearch.reader.exact.own_table import read_own_table
from wordsearch.reader.exact.own_text import read_own_text
from wordsearch.reader.lines import is_empty, lines_of
from wordsearch.reader.opened import OpenedPuzzle

_RULE_LABEL = re.compile("rule:", re.IGNORECASE)


def read_own_file(text: str) -> Job[OpenedPuzzle | None]:
    """Read a file that we wrote, or a spreadsheet saved again. Any other text gives None."""
    lines = yield from lines_of(text)
    if not any(map(_RULE_LABEL.search, lines[:MAX_HEAD_LINES])):
        return None
    ours = _without_fences(lines)
    for grammar in (read_own_text(ours), *(read_own_table(ours, mark) for mark in ",;\t")):
        try:
            parts = yield from stage(grammar, 0, 0.7)
        except (NotOurs, csv.Error):
            continue
        return (yield from stage(_opened(parts, lines), 0.7, 1))
    return None


def _without_fences(lines: list[str]) -> list[str]:
    """Empty the first and the last line, if a chat has put code fences there."""
    is_fenced = len(lines) > 2 and lines[0].startswith("```") and lines[-1].strip() == "```"
    return ["", *lines[1:-1], ""] if is_fenced else lines


def head_roles(head: Head, puzzle: Puzzle) -> dict[int, Role]:
    """Give the role of each head line by its index. `puzzle` is what `with_head` returned."""
    roles = {}
    for line in head.values():
        if is_damaged(line, puzzle):
            roles[line.at] = Role.PASSED_OVER
        else:
            roles[line.at] = Role.TITLE if line.label == "title" else Role.SETTING
    return roles


def _opened(parts: FileParts, lines: list[str]) -> Job[OpenedPuzzle]:
    check_puzzle((), parts.words)
    clues = tuple(parts.clues) if any(parts.clues) else ()
    bare = Puzzle(grid_of_cells(parts.rows), tuple(parts.words), clues=clues)
    puzzle = yield from with_head(bare, parts.head)
    known = parts.roles | head_roles(parts.head, puzzle)
    roles: list[Role | None] = []
    for at, line in enumerate(lines):
        if at % LINES_A_STEP == 0:
            yield 1
        roles.append(known.get(at) or (None if is_empty(line) else Role.PASSED_OVER))
    is_table = clues or any(
        column.examples for column in parts.columns if column.role is Role.PASSED_OVER
    )
    account = Account(lines, roles, parts.columns if is_table else ())
    return OpenedPuzzle(puzzle, names_rule=True, account=account)
