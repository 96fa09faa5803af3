"""A quick look at a covered patchwork for what breaks a guarantee, or merely looks poor."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from wordsearch.core.rules import Direction
from wordsearch.engine.bitboard import DEAD_ENDS_A_PAUSE, bits_of, shifted
from wordsearch.engine.echoes import reads_along
from wordsearch.engine.make.every_cell.patchwork import SPANNING_WORD, Patchwork
from wordsearch.engine.make.ingredients import WordLetters

_SHORTEST_TO_BEND = 4  # letters
_MOST_PLACES = 8  # that are counted against one word
_MOST_TRAILS = 200  # of one word; the full check follows twice as many
_TRAILS_A_PAUSE = 25  # so much work is a pause in the search for them taken to be


class FaultCause(Enum):
    SECOND_PLACE = auto()
    TOO_MANY_TRAILS = auto()
    STRAIGHT = auto()
    BANNED = auto()


class Fault(NamedTuple):
    cause: FaultCause
    cells: int  # moving a thread that lies on these may mend it
    word: int | None = None


class Ban(NamedTuple):
    """Letters that must not be readable, other than along one word."""

    letters: WordLetters
    bends: bool


class Inspector:
    """Finds the faults of one patchwork as it changes."""

    def __init__(self, patchwork: Patchwork) -> None:
        self._patchwork, self._bitboard = patchwork, patchwork.terrain.bitboard
        self._holding = patchwork.holding
        # Offensive words are too many to look for each time, so only those that came up are here.
        self.bans: list[Ban] = []
        terrain = patchwork.terrain
        self._must_run_straight_across = (
            patchwork.ingredients.recipe.spanning
            and not terrain.rule.diagonal
            and terrain.shortest_crossing() == patchwork.lengths[SPANNING_WORD]
        )

    def faults(self) -> Iterator[Fault]:
        """Yield the faults of the patchwork as it lies now."""
        patchwork = self._patchwork
        self._holding = patchwork.holding_with_message()
        patchwork.steps += 5 + len(patchwork.message_threads)
        for word in patchwork.words:
            if self._is_needlessly_straight(word):
                yield Fault(FaultCause.STRAIGHT, patchwork.places[word].cells, word)
            yield from self._second_places(word)
        for ban in self.bans:
            yield from self._breaches(ban)

    def _is_needlessly_straight(self, word: int) -> bool:
        place = self._patchwork.places[word]
        if len(place.runs) > 1 or len(place.bits) < _SHORTEST_TO_BEND:
            return False
        is_forced = word == SPANNING_WORD and self._must_run_straight_across
        return not (is_forced or place.cells & self._patchwork.terrain.narrows)

    def _second_places(self, word: int) -> Iterator[Fault]:
        own = self._patchwork.places[word].cells
        seen, effort = [own], 0
        for trail in self._trails(self._patchwork.ingredients.letters[word]):
            effort += 1 if trail else _TRAILS_A_PAUSE
            if effort > _MOST_TRAILS:
                yield Fault(FaultCause.TOO_MANY_TRAILS, own, word)
                return
            if trail and (cells := sum(1 << bit for bit in trail)) not in seen:
                seen.append(cells)
                yield Fault(FaultCause.SECOND_PLACE, cells | own, word)
                if len(seen) > _MOST_PLACES:
                    return

    def _breaches(self, ban: Ban) -> Iterator[Fault]:
        patchwork = self._patchwork
        paths = self._trails(ban.letters) if ban.bends else self._lines(ban.letters)
        for bits in filter(None, islice(paths, _MOST_TRAILS)):
            if not reads_along(bits, (patchwork.places[word].bits for word in patchwork.words)):
                yield Fault(FaultCause.BANNED, sum(1 << bit for bit in bits))

    def _trails(self, letters: WordLetters) -> Iterator[list[int] | None]:
        reach = self._bitboard.reach([self._holding[letter] for letter in letters])
        self._patchwork.steps += len(letters) // 2
        for trail in self._bitboard.trails(reach):
            self._patchwork.steps += len(letters) if trail else DEAD_ENDS_A_PAUSE
            yield trail

    def _lines(self, letters: WordLetters) -> Iterator[list[int]]:
        self._patchwork.steps += 3 * len(letters)
        for offset in map(self._bitboard.offset, Direction):
            ends = self._holding[letters[0]]
            for letter in letters[1:]:
                ends = shifted(ends, offset) & self._holding[letter]
            for end in bits_of(ends):
                yield [end - offset * back for back in range(len(letters))]


def blemishes(patchwork: Patchwork) -> list[int]:
    """List the cells of each word that looks poor, and of message letters side by side."""
    places = patchwork.places.items()
    found = [place.cells for thread, place in places if patchwork.looks_poor(thread, place)]
    message = patchwork.message_cells()
    return found + [0b11 << bit for bit in bits_of(message & message >> 1)]
