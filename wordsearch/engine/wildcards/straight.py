"""Straight search with question marks. The grid's lines are laid end to end, as one text."""

import re
from bisect import bisect_right
from itertools import accumulate

from wordsearch.core.alphabet import BLANK
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.rules import Rule
from wordsearch.engine.straight import lines
from wordsearch.engine.wildcards.budget import Budget
from wordsearch.engine.wildcards.finder import Finder, Places
from wordsearch.engine.wildcards.spelling import UNKNOWN, Speller, Spelling


class StraightFinder(Finder):
    def __init__(
        self, grid: Grid, rule: Rule, speller: Speller, budget: Budget, *, has_patterns: bool
    ) -> None:
        """Unless it `has_patterns` to find, only the lines with an unknown cell matter."""
        self._lines: list[range] = []
        texts = []
        for way in rule.directions:
            for line in lines(grid.rows, grid.cols, way):
                end = line.stop if line.stop >= 0 else None
                text = speller.codes[line.start : end : line.step]
                if has_patterns or UNKNOWN in text:
                    self._lines.append(line)
                    texts.append(text + BLANK)
        self._starts = [0, *accumulate(map(len, texts))]
        super().__init__(speller, budget, "".join(texts))
        self._cost = 1 + len(self._text) // 20_000  # one shift, where a bend takes several

    def _moved_on(self, positions: int) -> int:
        return positions << 1

    def _places(self, spelling: Spelling, ends: int) -> Job[Places]:
        length = fewest = len(spelling)
        paths: list[Path] = []
        self._budget.spend(ends.bit_length() // 200)
        for last in re.finditer("1", f"{ends:b}"[::-1]):
            start = last.end() - length
            unknown_cells = self._text.count(UNKNOWN, start, last.end())
            if unknown_cells < fewest:
                fewest, paths = unknown_cells, []
            if unknown_cells == fewest:
                paths.append(self._path_from(start, length))
            if self._budget.spend(length + 2 if unknown_cells == fewest else 1):
                yield 0
        return Places(paths, fewest)

    def _path_from(self, start: int, length: int) -> Path:
        line = bisect_right(self._starts, start) - 1
        first = start - self._starts[line]
        return tuple(self._lines[line][first : first + length])
