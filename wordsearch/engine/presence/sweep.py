"""Tells which words of a long list a small board holds, where most of them are there.

This is a bitboard turned about: each cell has an integer whose bits are the *words* that can be
there, so one operation takes the whole list a step further.

A walk that keeps to three directions and never turns straight back cannot meet itself, so such
walks need no record of their cells, and they spell most of what is there. For the other words,
walks in all four directions show where it is worth looking, and only those are traced.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, combinations, pairwise
from operator import and_, or_

from wordsearch.core.alphabet import BLANK
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.letters import CharacterTable

_MOST_CELLS = 400
_MOST_CODES = 8
_LONGEST = 12  # letters; each costs as much as any other, however few words have it
_WORDS_AT_ONCE = 30_000
_END = "\n"  # fills a word up to the length of the longest; no spelling holds it

_Arrivals = dict[int, list[int]]  # by the offset of the last step: for each cell, a set of words


class _Words:
    """A list laid over a board. A set of its words is an integer, read from its top bit."""

    def __init__(self, spellings: Sequence[str], cells: str) -> None:
        self._spellings, self.cells = spellings, cells
        width = max(map(len, spellings)) + 1
        text = "".join([spelling.ljust(width, _END) for spelling in spellings])
        columns = [text[at::width] for at in range(width)]
        ended = [_holding(_END, column) for column in columns]
        self.of_length = [now ^ before for before, now in pairwise([0, *ended])]
        self._fitting = []  # for each position and cell, the words with that cell's letter there
        for column in columns[:-1]:
            by_code = {code: _holding(code, column) for code in set(cells)}
            self._fitting.append([by_code[code] for code in cells])

    def split(self, words: int) -> tuple[list[str], list[str]]:
        """Return the spellings that are in a set, and the others."""
        inside: list[str] = []
        outside: list[str] = []
        digits = f"{words:0{len(self._spellings)}b}"
        for spelling, digit in zip(self._spellings, digits, strict=True):
            (inside if digit == "1" else outside).append(spelling)
        return inside, outside

    def walks(self, steps: Sequence[int]) -> Iterator[tuple[int, _Arrivals]]:
        """Yield each length from 2, and where walks that never turn straight back are by then."""
        arrivals = {0: self._fitting[0]}
        for length, fitting in enumerate(self._fitting[1:], 2):
            before, arrivals = arrivals, {}
            for step in steps:
                leaving = reduce(_either, (at for last, at in before.items() if last != -step))
                moved = [0] * step + leaving if step > 0 else leaving[-step:] + [0] * -step
                arrivals[step] = list(map(and_, moved, fitting))
            yield length, arrivals


def can_sweep(grid: Grid) -> bool:
    """Tell whether a sweep suits a board. Its work grows with the cells and with the letters."""
    return len(grid.cells) <= _MOST_CELLS and len(set(grid.codes)) <= _MOST_CODES


def sweep(grid: Grid, spellings: Sequence[str]) -> Job[tuple[set[str], list[str]]]:
    """Return the spellings that are there, and those that are too short or too long to try."""
    starts = range(0, len(grid.cells), grid.cols)
    cells = "".join(grid.codes[start : start + grid.cols] + BLANK for start in starts)
    steps = (1, -1, grid.cols + 1, -grid.cols - 1)
    suitable: list[str] = []
    unsuitable: list[str] = []
    for spelling in spellings:
        (suitable if 1 < len(spelling) <= _LONGEST else unsuitable).append(spelling)
    there: set[str] = set()
    for done, others in batches(suitable, _WORDS_AT_ONCE):
        for some_steps in (*combinations(steps, 3), steps):
            if others:
                words = _Words(others, cells)
                job = _traced(words, steps) if some_steps is steps else _walked(words, some_steps)
                found, others = words.split((yield from stage(job, done, done)))
                there.update(found)
    return there, unsuitable


def _walked(words: _Words, steps: Sequence[int]) -> Job[int]:
    """Return the words that a walk spells, whether or not it reuses a cell."""
    spelt = 0
    for length, arrivals in words.walks(steps):
        yield 0
        if ending := words.of_length[length]:
            spelt |= ending & reduce(or_, chain(*arrivals.values()))
    return spelt


def _traced(words: _Words, steps: Sequence[int]) -> Job[int]:
    """Return the words that have a path, by going back along their walks."""
    arrivals_at = {length: list(arrivals.items()) for length, arrivals in words.walks(steps)}
    is_used = [False] * (len(words.cells) + max(steps))  # with a spare row for steps off the board
    found = 0

    def go_back(some: int, length: int, cell: int) -> int:
        """Return those of `some` whose first `length` letters have a path that ends here."""
        if length == 1:
            return some
        untraced, is_used[cell] = some, True
        for step, arrived in arrivals_at[length]:
            if not is_used[cell - step] and (fewer := untraced & arrived[cell]):
                untraced ^= go_back(fewer, length - 1, cell - step)
        is_used[cell] = False
        return some ^ untraced

    for length in arrivals_at:
        if ending := words.of_length[length]:
            for cell in range(len(words.cells)):
                yield 0
                found |= go_back(ending & ~found, length, cell)
    return found


def _holding(code: str, column: str) -> int:
    """Return the words that have this code in a column of the list."""
    if code not in column:
        return 0
    return int(column.translate(CharacterTable(lambda other: "01"[other == code])), 2)


def _either(some: list[int], others: list[int]) -> list[int]:
    return list(map(or_, some, others))
