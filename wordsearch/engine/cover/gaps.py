"""The cost of leaving cells unexplained.

A *gap* is a connected patch of such cells. It is cheap if a path through it reads like a word of
the dictionary's language, as a name does, and dear if it is small, branched or unpronounceable.
"""

from collections import Counter, defaultdict
from itertools import pairwise
from math import log
from operator import itemgetter
from typing import NamedTuple

from wordsearch.core.wildcards import WILDCARD
from wordsearch.engine.bitboard import bits_of
from wordsearch.engine.cover import costs
from wordsearch.engine.cover.board import Board
from wordsearch.engine.cover.costs import rounded

_EDGE = " "  # before and after a word
_SMOOTHING = 60  # pairs' worth of belief that any letter may follow any other
_LONGEST_READ = 11  # cells; a larger gap is judged by its letters alone
_READINGS = 16  # that are followed at once
_ORDER = 0.3  # what a letter saves, as a rule, by being in a good order
_UNREAD = 0.3  # for each letter of a gap that is not read as one name


class Gap(NamedTuple):
    spots: int
    around: int  # it can grow until all of these are taken
    estimate: float  # of its cost, while it can


class Gaps:
    def __init__(self, board: Board, sample: list[str]) -> None:
        self._board = board
        text = _EDGE.join(["", *sample, ""])
        letters, pairs = Counter(text), Counter(pairwise(text))
        present = {_EDGE, *"".join(board.keys.values())}
        share = {one: (letters[one] + 1) / (len(text) + len(present)) for one in present}

        def chance(before: str, after: str) -> float:
            if after == WILDCARD:
                return 1
            seen = pairs[before[-1], after[0]] + _SMOOTHING * share[after[0]]
            return seen / (letters[before[-1]] + _SMOOTHING)

        keys = board.keys
        self.letter_costs = {
            spot: 0 if key == WILDCARD else rounded(min(-log(share[key[0]]) - _ORDER, costs.STRAY))
            for spot, key in keys.items()
        }
        self._first = {spot: chance(_EDGE, key) for spot, key in keys.items()}
        self._last = {spot: chance(key, _EDGE) for spot, key in keys.items()}
        self._steps = {
            spot: [(other, 1 << other, chance(keys[spot], keys[other])) for other in others]
            for spot, others in board.neighbours.items()
        }
        self._costs: dict[int, float] = {}
        self._grown: dict[tuple[tuple[Gap, ...], int], tuple[tuple[Gap, ...], float]] = {}

    def grown(self, gaps: tuple[Gap, ...], spot: int) -> tuple[tuple[Gap, ...], float]:
        """Add a spot to the open gaps, and tell by how much their estimates rise."""
        if (gaps, spot) not in self._grown:
            spots, around, before = 1 << spot, self._board.around[spot], 0.0
            for gap in gaps:
                if gap.around >> spot & 1:
                    spots, around = spots | gap.spots, around | gap.around
                    before += gap.estimate
            new = Gap(spots, around, self._estimate(spots))
            apart = [gap for gap in gaps if not gap.spots & spots]
            self._grown[gaps, spot] = (*apart, new), new.estimate - before
        return self._grown[gaps, spot]

    def cost(self, spots: int) -> float:
        """Return the cost of a gap that can grow no more."""
        if spots not in self._costs:
            size = spots.bit_count()
            cost = costs.STRAY * size
            if size > _LONGEST_READ:
                cost = self._estimate(spots) + _UNREAD * size
            elif size >= costs.USUAL_SHORTEST:
                chance = self._chance_as_word(spots)
                if chance:
                    cost = min(cost, costs.NAME - log(chance))
                if size >= 2 * costs.USUAL_SHORTEST:
                    cost = min(cost, self._estimate(spots) + costs.NAME + _UNREAD * size)
            self._costs[spots] = rounded(cost)
        return self._costs[spots]

    def is_stray(self, spots: int) -> bool:
        """Tell whether a closed gap is likelier to be loose letters than any name."""
        return self.cost(spots) >= costs.STRAY * spots.bit_count()

    def _estimate(self, spots: int) -> float:
        letters = sum(map(self.letter_costs.__getitem__, bits_of(spots)))
        size = spots.bit_count()
        names = costs.NAME * max(size / costs.LETTERS_A_NAME, 1)
        return rounded(min(names + letters, costs.STRAY * size))

    def _chance_as_word(self, spots: int) -> float:
        """Add up, over the likeliest paths through all the spots, the chance of their letters."""
        steps = {
            spot: [step for step in self._steps[spot] if step[1] & spots] for spot in bits_of(spots)
        }
        readings = [((spot, 1 << spot), self._first[spot]) for spot in steps]
        for _ in range(len(steps) - 1):
            longer: dict[tuple[int, int], float] = defaultdict(float)
            for (spot, visited), chance in readings:
                for other, bit, step in steps[spot]:
                    if not visited & bit:
                        longer[other, visited | bit] += chance * step
            readings = sorted(longer.items(), key=itemgetter(1), reverse=True)[:_READINGS]
        return sum(chance * self._last[spot] for (spot, _), chance in readings)
