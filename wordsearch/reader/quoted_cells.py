"""A spreadsheet's cells that hold line breaks, each put back on one line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordsearch.core.jobs import Job, batches

_QUOTED_START = r'"(?:[^"]|"")*+'
_ENDS_IN_OPEN_CELL = re.compile(rf'(?:(?:{_QUOTED_START}"|[^",;\t]*+)[,;\t] ?)*+{_QUOTED_START}')
_CLOSES_CELL = re.compile(r'(?:[^"]|"")*+"(?:[,;\t]|\s*$)')
_MOST_LINES = 30  # of one row


class Joined(NamedTuple):
    lines: list[str]  # as many as before: those that were moved are empty
    moved: dict[int, int]  # for the index of each of those, the index of its row's first line


def with_cells_joined(lines: Sequence[str]) -> Job[Joined]:
    joined = Joined(list(lines), {})
    for _, indices in batches(range(len(lines)), 500):
        yield 0
        for at in indices:
            if '"' in joined.lines[at]:
                _join_row(joined, at)
    return joined


def _join_row(joined: Joined, first: int) -> None:
    """Move lines up to the first until its quotes are closed, if they close as a cell's do."""
    lines, last = joined.lines, first
    while _ENDS_IN_OPEN_CELL.fullmatch(lines[first]):
        below = range(last + 1, min(first + _MOST_LINES, len(lines)))
        closing = next((at for at in below if '"' in lines[at].replace('""', "")), None)
        if closing is None or not _CLOSES_CELL.match(lines[closing]):
            return
        for at in range(last + 1, closing + 1):
            lines[first] = f"{lines[first].rstrip()} {lines[at]}"
            lines[at], joined.moved[at] = "", first
        last = closing
