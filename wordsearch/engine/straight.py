"""Straight search: every occurrence of each spelling, in one pass over the grid's lines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, batches, finish, stage
from wordsearch.core.limits import MAX_MARKED_CELLS
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.findings import Found
from wordsearch.engine.refusals import TooManyOccurrences

_CELLS_A_STEP = 250
_SPELLINGS_A_STEP = 5_000


def lines(rows: int, cols: int, direction: Direction) -> Iterator[range]:
    """Yield the cells of every full line that runs in `direction`."""
    down, across = direction.down, direction.across
    edge_row, edge_col = (0 if down > 0 else rows - 1), (0 if across > 0 else cols - 1)
    starts = [(edge_row, col) for col in range(cols) if down]
    starts += [(row, edge_col) for row in range(rows) if across]
    for row, col in dict.fromkeys(starts):
        length = min(
            rows - abs(row - edge_row) if down else cols,
            cols - abs(col - edge_col) if across else rows,
        )
        step = down * cols + across if length > 1 else 1
        first = row * cols + col
        yield range(first, first + step * length, step)


@lru_cache(maxsize=16)  # the maker checks many grids of a few sizes
def _every_line(rows: int, cols: int, rule: Rule) -> tuple[range, ...]:
    return tuple(line for way in rule.directions for line in lines(rows, cols, way))


class _Index(NamedTuple):
    """Spellings, and the lengths of those that begin with each `head` letters."""

    wanted: set[str]
    head: int
    lengths_by_head: dict[str, set[int]]


def _index(spellings: Sequence[str], longest: int) -> Job[_Index]:
    head = min(4, min(filter(None, map(len, spellings)), default=1))
    wanted: set[str] = set()
    lengths_by_head: defaultdict[str, set[int]] = defaultdict(set)
    for done, batch in batches(spellings, _SPELLINGS_A_STEP):
        yield done
        for spelling in batch:
            if 0 < len(spelling) <= longest:
                wanted.add(spelling)
                lengths_by_head[spelling[:head]].add(len(spelling))
    return _Index(wanted, head, lengths_by_head)


@lru_cache(maxsize=2)  # the maker looks for the same words each time that it redraws its filler
def _short_index(spellings: tuple[str, ...], longest: int) -> _Index:
    return finish(_index(spellings, longest))


def find_straight(grid: Grid, spellings: Sequence[str], rule: Rule) -> Job[Found]:
    """Find every occurrence: a palindrome from both ends, and one letter in every direction."""
    longest = max(grid.rows, grid.cols)
    if len(spellings) <= _SPELLINGS_A_STEP:
        wanted, head, lengths_by_head = _short_index(tuple(spellings), longest)
    else:
        wanted, head, lengths_by_head = yield from stage(_index(spellings, longest), 0, 0.25)

    found: defaultdict[str, list[Path]] = defaultdict(list)
    marked = 0
    every_line = _every_line(grid.rows, grid.cols, rule)
    for done, some_lines in batches(every_line, max(1, _CELLS_A_STEP // max(longest, 1))):
        yield (1 + 3 * done) / 4
        for line in some_lines:
            text = grid.codes[line.start : line.stop if line.stop >= 0 else None : line.step]
            for at in range(len(text) - head + 1):
                for length in lengths_by_head.get(text[at : at + head], ()):
                    if at + length <= len(text) and (spelling := text[at : at + length]) in wanted:
                        found[spelling].append(tuple(line[at : at + length]))
                        marked += length
        if marked > MAX_MARKED_CELLS:
            raise TooManyOccurrences(MAX_MARKED_CELLS)
    return dict(found)
