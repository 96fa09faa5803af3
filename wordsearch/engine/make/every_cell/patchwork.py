"""Threads laid side by side on a board. They share no cell, and never cross."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from random import Random
from typing import NamedTuple

from wordsearch.engine.bitboard import bits_of
from wordsearch.engine.make.every_cell.lengths import thread_lengths
from wordsearch.engine.make.every_cell.terrain import Terrain
from wordsearch.engine.make.ingredients import Ingredients

SPANNING_WORD = 0
_LETTERS_A_TURN = 3
_LONGEST_RUN = 3  # steps
_MOST_ON_RIM = 0.6  # of the spanning word


class Place(NamedTuple):
    bits: tuple[int, ...]  # in the order of the letters
    cells: int
    junctions: int  # that its diagonal steps pass through
    runs: tuple[int, ...]  # the number of steps in each of its straight stretches

    @property
    def is_stiff(self) -> bool:
        """Tell whether it turns too seldom, or runs straight for too long, to look winding."""
        has_few_turns = len(self.runs) - 1 < (len(self.bits) + 1) // _LETTERS_A_TURN
        return len(self.bits) > 2 and (has_few_turns or max(self.runs) > _LONGEST_RUN)

    def turned_round(self) -> "Place":
        return self._replace(bits=self.bits[::-1])


class Patchwork:
    """Threads are known by their index, which for a word is its index in the list."""

    def __init__(self, ingredients: Ingredients, terrain: Terrain, rng: Random) -> None:
        self.ingredients, self.terrain, self.rng = ingredients, terrain, rng
        self.lengths = thread_lengths(ingredients)
        self.words = range(len(ingredients.words))
        self.message_threads = range(len(self.words), len(self.lengths))
        self.places: dict[int, Place] = {}
        self.loose = list(range(len(self.lengths)))  # the threads that have no place
        self.free = terrain.inside
        self.crossed = 0  # the junctions that a diagonal step passes through
        self.holding: defaultdict[str, int] = defaultdict(int)  # the cells of each letter of words
        self.steps = 0  # the work done so far, in units of about equal time

    def place_along(self, bits: Sequence[int]) -> Place:
        junctions = sum(self.terrain.junction_between(bit, to) for bit, to in pairwise(bits))
        runs = tuple(len(list(run)) for _, run in groupby(to - bit for bit, to in pairwise(bits)))
        return Place(tuple(bits), sum(1 << bit for bit in bits), junctions, runs)

    def looks_poor(self, thread: int, place: Place) -> bool:
        """Tell whether a thread hardly winds here, or spans the board by creeping along its rim."""
        if thread != SPANNING_WORD or not self.ingredients.recipe.spanning:
            return place.is_stiff
        has_middle = (self.terrain.inside & ~self.terrain.rim).bit_count() >= len(place.bits)
        on_rim = (place.cells & self.terrain.rim).bit_count()
        return place.is_stiff or (has_middle and on_rim > _MOST_ON_RIM * len(place.bits))

    def put(self, thread: int, place: Place) -> None:
        """Lay a loose thread on free cells."""
        self.places[thread] = place
        self.loose.remove(thread)
        self._toggle(thread, place)

    def lift(self, thread: int) -> Place:
        """Take a thread off the board, and return where it lay."""
        place = self.places.pop(thread)
        self.loose.append(thread)
        self._toggle(thread, place)
        return place

    def restore(self, places: dict[int, Place]) -> None:
        """Go back to a copy of `places` that was taken when the board was covered."""
        for thread in [thread for thread, place in self.places.items() if place != places[thread]]:
            self.lift(thread)
        for thread in list(self.loose):
            self.put(thread, places[thread])

    def threads_on(self, cells: int) -> list[int]:
        """List the threads that lie on any of the cells."""
        self.steps += len(self.places) // 8
        return [thread for thread, place in self.places.items() if place.cells & cells]

    def message_cells(self) -> int:
        places = self.places
        return sum(places[thread].cells for thread in self.message_threads if thread in places)

    def holding_with_message(self) -> defaultdict[str, int]:
        """Give the cells of each letter of a covered board. The message runs in reading order."""
        holding = self.holding.copy()
        bits = bits_of(self.message_cells())
        for bit, letter in zip(bits, self.ingredients.message, strict=True):
            holding[letter] |= 1 << bit
        return holding

    def _toggle(self, thread: int, place: Place) -> None:
        self.free ^= place.cells
        self.crossed ^= place.junctions
        self.steps += 1 + len(place.bits) // 2
        if thread in self.words:
            for bit, letter in zip(place.bits, self.ingredients.letters[thread], strict=True):
                self.holding[letter] ^= 1 << bit
