"""Getting every word onto the board: spread out where there is room, annealed where not.

An annealing move lifts a few words, or forces one in and evicts whatever clashes with it, and then
puts back what it can. It is kept, by the usual odds, for fewer unplaced letters and fewer cells.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wordsearch.core.jobs import Job
from wordsearch.core.recipe import Overlap
from wordsearch.engine.make.layout import Bits, Layout

CROSSING_ODDS = {Overlap.NONE: 0.0, Overlap.SOME: 0.4, Overlap.MOST: 1.0}
_FORCING_UNPLACED_ODDS = 0.2
_MOST_LIFTED = 4
_LEAST_CELLS_A_LETTER = 0.65  # a move is dropped once it would lose even at this rate


class _Tuning(NamedTuple):
    """Set on bench/lists."""

    temperature: float
    forcing_odds: float  # that a move forces a word in, and does not just lift some
    unplaced_cost: float  # of a letter, against 1 for a cell


_USUAL = _Tuning(temperature=1.25, forcing_odds=0.8, unplaced_cost=1.3)
_CROWDED = _Tuning(temperature=1.4, forcing_odds=0.6, unplaced_cost=1.5)
# An exact message leaves almost no play, so that search needs more shaking.
_EXACT = _Tuning(temperature=2.2, forcing_odds=0.3, unplaced_cost=1.2)


class Packer:
    """Lays every word and keeps `spare` cells free: just so many if `exact`, else at least."""

    def __init__(
        self,
        layout: Layout,
        spare: int,
        exact: bool,
        cost_of_free: Callable[[int], float] | None = None,
    ) -> None:
        """With `exact`, `cost_of_free` may tell better sets of free cells from worse."""
        self._cost_of_free = cost_of_free
        self.layout, self._spare, self._exact = layout, spare, exact
        self._tuning = _EXACT if exact else _CROWDED if layout.is_crowded else _USUAL
        self._lengths = [len(letters) for letters in layout.words]
        self._weights: list[float] = [*self._lengths]  # the letters that an unplaced word counts as
        if layout.is_crowded:  # a long word is then the hardest by far to bring back
            mean = sum(self._lengths) / len(self._lengths)
            self._weights = [length * math.sqrt(length / mean) for length in self._lengths]

    def unplaced(self) -> list[int]:
        return [word for word in range(len(self._lengths)) if word not in self.layout.placed]

    def is_done(self) -> bool:
        free = self.layout.free.bit_count()
        leaves_right = free == self._spare if self._exact else free >= self._spare
        return leaves_right and len(self.layout.placed) == len(self._lengths)

    def spread_out(self, overlap: Overlap) -> Job[None]:
        """Give each unplaced word a roomy place, if it can have one."""
        layout = self.layout
        for word in self._longest_first(self.unplaced()):
            if bits := layout.roomy_place(word, layout.rng.random() < CROSSING_ODDS[overlap]):
                layout.put(word, bits)
            yield 0

    def anneal(self, until: int) -> Job[None]:
        """Rearrange the words until done, or until the layout has taken so many steps."""
        layout = self.layout
        for word in self._longest_first(self.unplaced()):
            self._put_back([word], [], math.inf)
            yield 0
        moves = self.moves()
        while layout.steps < until and not self.is_done():
            next(moves)
            yield 0

    def moves(self) -> Iterator[None]:
        """Try one annealing move after another, without end."""
        layout = self.layout
        cost = self._cost(sum(self._weights[word] for word in self.unplaced()))
        while True:
            out = self.unplaced()
            lifted, put = self._disturb(out)
            allowed = cost - self._tuning.temperature * math.log(1 - layout.rng.random())
            waiting = self._longest_first([word for word in (*out, *lifted) if word not in put])
            new_cost = self._put_back(waiting, put, allowed)
            if new_cost <= allowed or (self.is_done() and not self._cost_of_free):
                cost = new_cost
            else:
                for word in put:
                    layout.lift(word)
                for word, bits in lifted.items():
                    layout.put(word, bits)
            layout.steps += 20 + len(self._lengths) // 4 + self._letters([*put, *lifted])
            yield

    def _disturb(self, out: list[int]) -> tuple[dict[int, Bits], list[int]]:
        """Start a move. Return the words lifted, with their places, and any word forced in."""
        layout, rng = self.layout, self.layout.rng
        placed = list(layout.placed)
        if not placed or rng.random() > self._tuning.forcing_odds:
            count = min(rng.randint(1, _MOST_LIFTED), len(placed))
            return {word: layout.lift(word) for word in rng.sample(placed, count)}, []
        word = rng.choice(out if out and rng.random() < _FORCING_UNPLACED_ODDS else placed)
        lifted = {word: layout.lift(word)} if word in layout.placed else {}
        if not (bits := layout.contested_place(word)):
            return lifted, []
        for bit, letter in zip(bits, layout.words[word], strict=True):
            if layout.letter_at[bit] != letter:
                lifted |= {other: layout.lift(other) for other in list(layout.users[bit])}
        if not layout.is_clean(word, bits):
            return lifted, []
        layout.put(word, bits)
        return lifted, [word]

    def _put_back(self, words: list[int], put: list[int], allowed: float) -> float:
        """Lay what words will go, add them to `put`, and return the cost of the result."""
        layout, waiting, failed = self.layout, self._letters(words), 0.0
        for word in words:
            sharing = not self._exact or layout.free.bit_count() - waiting - failed < self._spare
            waiting -= self._lengths[word]
            if bits := layout.tight_place(word, sharing):
                layout.put(word, bits)
                put.append(word)
            else:
                failed += self._weights[word]
            if waiting and not self._exact:
                least_cost = self._cost(failed) + _LEAST_CELLS_A_LETTER * waiting
                if least_cost > allowed:
                    return math.inf
        return self._cost(failed)

    def _cost(self, unplaced_letters: float) -> float:
        free = self.layout.free.bit_count()
        cost = self._tuning.unplaced_cost * unplaced_letters
        if self._exact:
            cost += 2 * abs(free - 0.7 * unplaced_letters - self._spare)
            return cost + self._cost_of_free(self.layout.free) if self._cost_of_free else cost
        return cost - free

    def _letters(self, words: list[int]) -> int:
        return sum(map(self._lengths.__getitem__, words))

    def _longest_first(self, words: list[int]) -> list[int]:
        random = self.layout.rng.random
        return sorted(words, key=lambda word: -self._lengths[word] - 3 * random())
