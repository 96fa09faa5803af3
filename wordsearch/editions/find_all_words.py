"""The word lists by which a board for Find them all is judged."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from wordsearch.core.dictionary import Dictionary
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.rules import Rule
from wordsearch.engine.make.offensive import read_offensive
from wordsearch.engine.search import locate

_LAST_EVERYDAY_BAND = 20


class SoughtWords:
    """Words in lower case, to be looked for on many small boards."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = frozenset(words)
        self._lines = "\n".join(["", *words, ""])

    def __contains__(self, word: str) -> bool:
        return word in self._words

    def on(self, grid: Grid, rule: Rule, shortest: int = 1) -> Job[dict[str, list[Path]]]:
        # Few words use only the board's letters, and picking those out is quicker than a search.
        letters = "".join(sorted(set(grid.cells)))
        possible = re.findall(f"\n([{letters}]{{{shortest},}})(?=\n)", self._lines)
        return locate(grid, possible, rule)


@dataclass(frozen=True)
class Vocabulary:
    well_known: SoughtWords  # a player is asked for these
    everyday: frozenset[str]  # the words that come to mind most easily
    offensive: SoughtWords  # never asked for, and never in a straight line
    gravest: SoughtWords  # never to be traced at all

    def offensive_paths(self, grid: Grid) -> Job[list[Path]]:
        traced = yield from self.gravest.on(grid, Rule.BOGGLE)
        straight = yield from self.offensive.on(grid, Rule.EIGHT)
        return [paths[0] for paths in (traced | straight).values()]


@lru_cache(maxsize=1)
def vocabulary_of(english: Dictionary, offensive: str) -> Vocabulary:
    everyday = (words for band, words in english.bands.items() if band <= _LAST_EVERYDAY_BAND)
    straight, bending = read_offensive(offensive)
    return Vocabulary(
        well_known=SoughtWords(english.well_known),
        everyday=frozenset().union(*everyday),
        offensive=SoughtWords(straight),
        gravest=SoughtWords(bending),
    )
