"""How likely each near miss is to be the true one, by Bayes' rule.

A near miss is evidence in so far as its letters would be a coincidence otherwise. A rare letter
that no found word uses is a large coincidence, and a letter of a found word is a smaller one.
"""

import math
from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from wordsearch.core.alphabet import BLANK
from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job, batches
from wordsearch.engine.solution import Solution
from wordsearch.engine.typos.near_misses import NearMiss, Slip

# These are rough beliefs. bench/advice.py measures what comes of them.
_LETTERS = 25  # that a wrong key might type
# Most typos are in the grid: its letters mean nothing to the typist, so slips go unseen.
_IN_THE_GRID = {Slip.WRONG: 0.8 / _LETTERS, Slip.SWAPPED: 0.02}
_IN_THE_LIST = {
    Slip.WRONG: 0.1 / _LETTERS,
    Slip.EXTRA: 0.02 / _LETTERS,
    Slip.DOUBLED: 0.02,
    Slip.DROPPED: 0.02,
    Slip.SWAPPED: 0.02,
}
_DOUBTED = 30  # times as likely to be wrong, for a letter that a photo left in doubt
_CROSSING = 0.7  # what a letter of a found word is worth, against an unused one
_SHARING = 20  # for a typo to lose a second word, against a second typo, when every word is lost
_OPEN_WAYS = 0.7  # of a bending word's next steps are not onto itself or off the board
_MOST_COPIES = 20  # of a found word, compared for the cells that all of them use
_RAREST = 50  # the most that any one letter is worth
_NOT_THERE = 0.05  # the odds that a missing word is no near miss at all, when the rest are found


class Odds:
    """Weights for the explanations of one puzzle's missing words. Only their ratios matter."""

    def __init__(self, solution: Solution, doubtful: Collection[int]) -> None:
        self._solution, self._grid = solution, solution.puzzle.grid
        self._doubtful = set(doubtful)
        self._needed: set[int] = set()
        self._places: set[Path] = set()
        self._first_steps: Counter[int] = Counter()
        self._counts = Counter(self._grid.codes.replace(BLANK, ""))

    def study(self) -> Job[None]:
        """Learn from the words that were found."""
        for _, batch in batches(list(self._solution.found.values()), 500):
            yield 0
            for first, *others in batch:
                self._needed |= set(first).intersection(*others[:_MOST_COPIES])
                self._places.add(first)
                self._first_steps.update(end - start for start, end in pairwise(first[:2]))

    def settle(self, miss: NearMiss) -> None:
        """Count a word as found along this near miss, all but the cells of its slip."""
        self._needed |= set(miss.path) - set(miss.cells)

    def is_needed(self, cell: int) -> bool:
        """Tell whether a word that is found would be lost if this cell changed."""
        return cell in self._needed

    def of_grid_typo(self, miss: NearMiss) -> float:
        """Weigh that the word is right and the grid was mistyped."""
        if not miss.letters or any(map(self.is_needed, miss.cells)):
            return 0
        weight = self._evidence(miss.path) * _IN_THE_GRID[miss.slip]
        is_doubtful = not self._doubtful.isdisjoint(miss.cells)
        return weight * _DOUBTED if is_doubtful and miss.slip is Slip.WRONG else weight

    def of_list_typo(self, miss: NearMiss) -> float:
        """Weigh that the grid is right and the word was mistyped."""
        if any(self._grid.codes[cell] == BLANK for cell in miss.cells):
            return 0  # no word has such a cell in it
        if miss.path in self._places:
            return 0  # it would be a word that the list has already
        return self._evidence(miss.path) * _IN_THE_LIST[miss.slip]

    def of_no_near_miss(self, length: int) -> float:
        """Weigh that the word is absent, is wrong in several letters, or runs by another rule."""
        solution, cells = self._solution, len(self._grid.cells)
        others_missing = (len(solution.missing) - 1) / len(solution.puzzle.words)
        # A near miss is one start among all that the word could have had.
        starts = cells * len(solution.puzzle.rule.directions)
        open_share = (1 - len(self._needed) / cells * (1 - _CROSSING)) ** length
        return (_NOT_THERE + others_missing**2) * length * starts * open_share

    def of_sharing(self) -> float:
        """Return how much likelier a word is to cross a known typo than to have one of its own."""
        words, missing = len(self._solution.puzzle.words), len(self._solution.missing)
        return _SHARING * words / missing

    def _evidence(self, path: Path) -> float:
        """Return how large a coincidence the letters along a path would be."""
        rule, usual = self._solution.puzzle.rule, self._first_steps
        ways = len(rule.directions)
        direction = ways * (usual[path[1] - path[0]] + 1) / (usual.total() + ways)
        turns: float = (_OPEN_WAYS * ways) ** (len(path) - 2) if rule.bends else 1
        return direction * math.prod(map(self._worth, path)) / turns

    def _worth(self, cell: int) -> float:
        """Rate a cell by how rare its letter is in the grid, and lower if a word has taken it."""
        letters, alike = self._counts.total(), self._counts[self._grid.codes[cell]]
        rarity = min(_RAREST, (letters + 2 * _LETTERS) / (alike + 2))
        return rarity * _CROSSING if cell in self._needed else rarity
