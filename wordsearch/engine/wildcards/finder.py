"""What the straight and the bending search with question marks have in common."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job
from wordsearch.engine.wildcards.budget import Budget
from wordsearch.engine.wildcards.spelling import UNKNOWN, Speller, Spelling


class Places(NamedTuple):
    """The paths of a spelling that use the fewest unknown cells."""

    paths: list[Path]
    unknown_cells: int = 0  # on each path
    are_all: bool = True  # if not and there are none, the spelling is undecided


NOWHERE = Places([])
UNDECIDED = Places([], are_all=False)


class Finder(ABC):
    """Finds spellings in a text of codes, with sets of its positions as the bits of an integer."""

    def __init__(self, speller: Speller, budget: Budget, text: str) -> None:
        self._speller, self._budget, self._text = speller, budget, text
        self._cost = 1 + len(text) // 4_000  # the steps that it takes to move a set on
        self._masks: dict[str, int] = {}
        self._dead_prefixes: set[Spelling] = set()
        self._unknown = self._mask_of({UNKNOWN})

    def find(self, spelling: Spelling) -> Job[Places]:
        """Rule a spelling out quickly, by a walk that may reuse cells, or else find its places."""
        for length in range(1, len(spelling) + 1):
            if spelling[:length] in self._dead_prefixes:
                return NOWHERE
        reach = -1
        for length, part in enumerate(spelling, 1):
            if part not in self._masks:
                self._masks[part] = self._mask_of(self._speller.codes_for(part))
            reach = self._masks[part] & (self._moved_on(reach) if length > 1 else reach)
            if self._budget.spend(self._cost):
                yield 0
            if not reach:
                self._dead_prefixes.add(spelling[:length])
                return NOWHERE
        return (yield from self._places(spelling, reach))

    def _mask_of(self, codes: Collection[str]) -> int:
        self._budget.spend(len(self._text) // 50)
        digits = {ord(code): "01"[code in codes] for code in set(self._text)}
        return int(self._text.translate(digits)[::-1] or "0", 2)

    @abstractmethod
    def _moved_on(self, positions: int) -> int:
        """Return the positions that are one step on from any of these."""

    @abstractmethod
    def _places(self, spelling: Spelling, ends: int) -> Job[Places]:
        """Find the places of a spelling whose last part can only be at one of the `ends`."""
