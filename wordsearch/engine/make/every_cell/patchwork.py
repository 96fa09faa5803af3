"""Threads laid side by side on a board. They share no cell, and never cross."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from wordsearch.engine.make.every_cell.terrain import Terrain
from wordsearch.engine.make.ingredients import Ingredients

SPANNING_WORD = 0


class Place(NamedTuple):
    bits: tuple[int, ...]  # in the order of the letters
    cells: int
    blocks: int  # that its diagonal steps pass through
    turns: int


def thread_lengths(ingredients: Ingredients) -> list[int]:
    """List the lengths of the threads: the words', and then 1 for each letter of the message."""
    return [*map(len, ingredients.letters), *[1] * len(ingredients.message)]


def totals_of(lengths: Iterable[int]) -> int:
    """Return a number in which bit n is set if some of the lengths add up to n."""
    totals = 1
    for length in lengths:
        totals |= totals << length
    return totals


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
        self.crossed = 0  # the blocks that a diagonal step passes through
        self.steps = 0  # the work done so far, in units of about equal time

    def put(self, thread: int, bits: Sequence[int]) -> None:
        """Lay a loose thread on free cells."""
        blocks = sum(self.terrain.block_between(bit, to) for bit, to in pairwise(bits))
        moves = [to - bit for bit, to in pairwise(bits)]
        turns = sum(move != following for move, following in pairwise(moves))
        place = Place(tuple(bits), sum(1 << bit for bit in bits), blocks, turns)
        self.places[thread] = place
        self.loose.remove(thread)
        self.free ^= place.cells
        self.crossed ^= blocks

    def lift(self, thread: int) -> Place:
        """Take a thread off the board, and return where it lay."""
        place = self.places.pop(thread)
        self.loose.append(thread)
        self.free ^= place.cells
        self.crossed ^= place.blocks
        return place

    def restore(self, places: dict[int, Place]) -> None:
        """Go back to a copy of `places` that was taken when the board was covered."""
        self.places, self.loose, self.free = dict(places), [], 0
        self.crossed = sum(place.blocks for place in places.values())

    def threads_on(self, cells: int) -> list[int]:
        """List the threads that lie on any of the cells."""
        self.steps += len(self.places) // 8
        return [thread for thread, place in self.places.items() if place.cells & cells]

    def message_cells(self) -> int:
        places = self.places
        return sum(places[thread].cells for thread in self.message_threads if thread in places)

    def letters(self) -> dict[int, str]:
        """Give the letter of each cell of a covered board. The message runs in reading order."""
        message_bits = sorted(self.places[thread].bits[0] for thread in self.message_threads)
        letters = dict(zip(message_bits, self.ingredients.message, strict=True))
        for word, spelling in enumerate(self.ingredients.letters):
            letters.update(zip(self.places[word].bits, spelling, strict=True))
        return letters
