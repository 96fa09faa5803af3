"""A grid as typed."""

import re
from contextlib import suppress

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, finish
from wordsearch.core.letters import composed, letters_of
from wordsearch.core.limits import check_grid_size, check_size

_SEPARATORS = re.compile(r"[\s,]+")


def read_grid(text: str) -> Job[Grid]:
    check_size(len(text))
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    check_grid_size(len(lines), max((len(line) // 64 for line in lines), default=0))
    rows = []
    for number, line in enumerate(lines):
        yield number / len(lines)
        separated = _SEPARATORS.search(line)
        rows.append(composed(line).replace(",", " ").split() if separated else letters_of(line))
    tiled = [_join_qu(row) for row in rows] if "Qu" in text else rows
    grid = Grid.from_rows(tiled if len(set(map(len, tiled))) == 1 else rows)
    check_grid_size(grid.rows, grid.cols)
    return grid


def _join_qu(row: list[str]) -> list[str]:
    return "\0".join(row).replace("Q\0u", "Qu").split("\0")


def write_grid(grid: Grid) -> str:
    return "\n".join(" ".join(row) for row in grid.to_rows())


def retype_cell(text: str, grid: Grid, cell: int, letter: str) -> str:
    """The text of a grid with one cell changed, and its layout kept if that can be done."""
    wanted, old = grid.with_cell(cell, letter), grid.cells[cell]
    if len(grid.cells) <= 5_000:
        *before, after = text.split(old, grid.cells[: cell + 1].count(old))
        changed = old.join(before) + letter + after
        with suppress(InputError):
            if finish(read_grid(changed)) == wanted:
                return changed
    return write_grid(wanted)
