"""A grid as the search sees it: each cell is a *spot*, which is one bit of an integer.

Spots run along the shorter side first, so that few words are half-way across any line.
"""

from collections.abc import Iterable
from itertools import pairwise

from wordsearch.core.grid import Grid, Path
from wordsearch.core.rules import Rule
from wordsearch.core.wildcards import QUESTION_MARKS, WILDCARD
from wordsearch.engine.bitboard import first_and_last

Trail = tuple[int, ...]  # a path, as spots

_WIDEST_NARROW = 4  # cells


class Board:
    def __init__(self, grid: Grid, rule: Rule) -> None:
        self.alphabet = grid.alphabet
        self._width = width = min(grid.rows, grid.cols) + 1  # a spare spot parts the lines
        # Almost any word spans so narrow a board, so that says nothing about it.
        self.is_narrow = min(grid.rows, grid.cols) <= _WIDEST_NARROW
        self._cell_at: dict[int, int] = {}
        self.keys: dict[int, str] = {}  # the folded letters, by spot, lowest first
        is_wide = grid.cols > grid.rows
        for line in range(max(grid.rows, grid.cols)):
            for place in range(width - 1):
                cell = place * grid.cols + line if is_wide else line * grid.cols + place
                letter = grid.cells[cell]
                if key := WILDCARD if letter in QUESTION_MARKS else self.alphabet.key(letter):
                    self._cell_at[line * width + place] = cell
                    self.keys[line * width + place] = key
        self.spots = mask(self.keys)
        self.wild = mask(spot for spot, key in self.keys.items() if key == WILDCARD)
        steps = [way.down * width + way.across for way in rule.directions]
        self.neighbours = {
            spot: [spot + step for step in steps if spot + step in self.keys] for spot in self.keys
        }
        self.around = {spot: mask(others) for spot, others in self.neighbours.items()}
        self._opposite_sides = [
            first_and_last({spot: spot // width for spot in self.keys}),
            first_and_last({spot: spot % width for spot in self.keys}),
        ]

    def path(self, trail: Iterable[int]) -> Path:
        return tuple(self._cell_at[spot] for spot in trail)

    def spans(self, spots: int) -> bool:
        """Tell whether the spots touch two opposite sides."""
        (top, bottom), (left, right) = self._opposite_sides
        return bool((spots & top and spots & bottom) or (spots & left and spots & right))

    def diagonals(self, trail: Trail) -> tuple[int, int]:
        """Return the squares that a trail cuts across, and how often it crosses itself.

        A square is four spots, and is known by the first. Two steps in one square cross.
        """
        squares = crossings = 0
        for one, other in pairwise(trail):
            step = abs(one - other)
            if step != 1 and step != self._width:
                square = 1 << min(one, other) - (step < self._width)
                crossings += bool(squares & square)
                squares |= square
        return squares, crossings

    def crossable(self, free: int) -> int:
        """Return the squares that a step between two free spots could cut across."""
        below = free >> self._width
        return (free & below >> 1) | (free >> 1 & below)


def mask(spots: Iterable[int]) -> int:
    """Return distinct spots as the bits of one integer."""
    return sum([1 << spot for spot in spots])


def lowest(spots: int) -> int:
    return (spots & -spots).bit_length() - 1
