"""Which boards are worth trying, and why one is not."""

import math
from bisect import bisect_right
from collections.abc import Iterator

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.recipe import Size
from wordsearch.core.shapes import shape_mask
from wordsearch.engine.bitboard import Bitboard, shifted
from wordsearch.engine.make import refusals
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.outlines import INSIDE, outline_of

LARGEST_SIZE = MAX_MADE_SIDE, MAX_MADE_SIDE
COMFORTABLE = 0.52  # letters a cell
HOPELESS = 1.36  # the best packings known reach 1.3
_RECOGNISABLE = 13  # cells a side, for a shape
_MOST_STRETCHED = 2  # a shape's longer side, against its shorter
_HANDSOME_SHAPE = 1.2  # the same, for one that looks right
_HANDSOME_RECTANGLE = 1.5
_ZOOMS = [1 + step / 400 for step in range(-15, 16)]
# With an exact message, the share of the words' letters that must lie on another's cell:
_EASIEST_OVERLAP = 0.03  # for straight words; bending ones do best with none
_MOST_OVERLAP = 0.26
_OVERLAP_COST = 12  # against the logarithm of a board's proportions


def fits(size: Size, largest: Size) -> bool:
    return size[0] <= largest[0] and size[1] <= largest[1]


class Sizes:
    """Measures boards against the words and the message of one recipe."""

    def __init__(self, ingredients: Ingredients) -> None:
        self._ingredients, self._recipe = ingredients, ingredients.recipe
        self._total, self._message = ingredients.total, len(ingredients.message)
        overlap = 0 if self._recipe.rule.bends else round(_EASIEST_OVERLAP * self._total)
        self._easiest_area = self._total + self._message - overlap
        self._outlines: dict[Size, Grid] = {}

    def outline(self, size: Size) -> Grid:
        if size not in self._outlines:
            mask = self._recipe.painted or shape_mask(self._recipe.shape, *size, self._zoom(size))
            self._outlines[size] = outline_of(size, mask)
        return self._outlines[size]

    def area(self, size: Size) -> int:
        return self.outline(size).cells.count(INSIDE)

    def density(self, size: Size) -> float:
        """Return the number of the words' letters for each cell that the message leaves them."""
        return self._total / max(self.area(size) - self._message, 0.01)

    def obstacle(self, size: Size) -> InputError | None:
        """Return why no search could fill this board, or None if one might."""
        ingredients, area = self._ingredients, self.area(size)
        longest = len(ingredients.letters[ingredients.longest])
        room = self._longest_run(size, longest)
        if longest > room:
            return self._too_long_for(size, room)
        if self._message + longest > area:
            return refusals.MessageTooLong(self._message)
        if ingredients.is_exact and area > self._total + self._message:
            return refusals.BoardTooLargeForMessage(area, self._total + self._message)
        return None

    def roomy_squares(self) -> Iterator[Size]:
        """Yield squares with a comfortable amount of filler, large enough to show their shape."""
        return self.squares(COMFORTABLE, _RECOGNISABLE if self._recipe.shape else 2)

    def squares(self, densest: float, least_side: int = 2) -> Iterator[Size]:
        """Yield possible squares, growing from the first that is no denser than this."""
        first = max(least_side, math.isqrt(int(self._total / densest) + self._message))
        for side in range(min(first, MAX_MADE_SIDE), MAX_MADE_SIDE + 1):
            size = side, side
            is_roomy = self.density(size) <= densest or side == MAX_MADE_SIDE
            if is_roomy and not self.obstacle(size):
                yield size

    def for_message(self, count: int, only_handsome: bool = False) -> Job[list[Size]]:
        """Rank the few boards that could best leave just the message: squarish, easy to fill."""
        ranked: list[tuple[float, Size]] = []
        for size in sorted(self._near_the_letters(), key=_lopsidedness):
            if len(ranked) == count and ranked[-1][0] <= _lopsidedness(size):
                break
            yield 0
            if only_handsome and not self._is_handsome(size):
                continue
            area = self.area(size)
            overlap = (self._total + self._message - area) / self._total
            if overlap <= _MOST_OVERLAP and not self.obstacle(size):
                difficulty = _OVERLAP_COST * abs(area - self._easiest_area) / self._total
                ranked = sorted([*ranked, (_lopsidedness(size) + difficulty, size)])[:count]
        return [size for _, size in ranked]

    def _too_long_for(self, size: Size, room: int) -> refusals.WordTooLong:
        refusal: type[refusals.WordTooLong]
        if self._recipe.rule.bends:
            refusal = refusals.LongerThanBoard
        elif room < max(size):
            refusal = refusals.LongerThanAllowedLines
        else:
            refusal = refusals.LongerThanAnyLine
        ingredients, longest = self._ingredients, self._ingredients.longest
        others = [
            ingredients.words[index]
            for index, letters in enumerate(ingredients.letters)
            if len(letters) > room and index != longest
        ]
        letters = len(ingredients.letters[longest])
        return refusal(ingredients.words[longest], letters=letters, room=room, others=others)

    def _is_handsome(self, size: Size) -> bool:
        """Tell whether a board is nearly square, and its shape reaches the top and the bottom."""
        most = _HANDSOME_SHAPE if self._recipe.shape else _HANDSOME_RECTANGLE
        if max(size) > most * min(size):
            return False
        outline = self.outline(size)
        return any(outline.row(0)) and any(outline.row(outline.rows - 1))

    def _near_the_letters(self) -> Iterator[Size]:
        """Yield sizes with about as many cells as the words and the message have letters."""
        shape, letters = self._recipe.shape, self._total + self._message
        sample = shape_mask(shape, 20, 20)
        box = letters * len(sample) / sum(sample)  # the cells of a rectangle around such a shape
        # That is only roughly so for a shape, and words that cross need fewer cells.
        least, most = 0.7 * box, (1.25 if shape else 1) * box
        for rows in range(2, MAX_MADE_SIDE + 1):
            for cols in range(2, MAX_MADE_SIDE + 1):
                is_true_to_shape = not shape or max(rows, cols) <= _MOST_STRETCHED * min(rows, cols)
                if is_true_to_shape and least <= rows * cols <= most:
                    yield rows, cols

    def _zoom(self, size: Size) -> float:
        """Return how much to enlarge a shape, so that it has the cells that a message needs."""
        shape = self._recipe.shape
        if not (shape and self._ingredients.is_exact):
            return 1
        small_enough = bisect_right(
            _ZOOMS, self._easiest_area, key=lambda zoom: sum(shape_mask(shape, *size, zoom))
        )
        return _ZOOMS[max(small_enough - 1, 0)]

    def _longest_run(self, size: Size, enough: int) -> int:
        """Count the cells that one word could have, stopping at `enough` for a straight one."""
        if self._recipe.rule.bends:
            return self.area(size)
        board = Bitboard(self.outline(size), self._recipe.rule)
        inside, length = board.holding[INSIDE], 0
        runs = dict.fromkeys(map(board.offset, self._recipe.ways), inside)
        while any(runs.values()) and length < enough:
            length += 1
            runs = {step: shifted(ends, step) & inside for step, ends in runs.items()}
        return length


def _lopsidedness(size: Size) -> float:
    """Return 0 for a square. Of two boards alike, the wider is a little better than the taller."""
    rows, cols = size
    return abs(math.log(rows / cols)) + (0.01 if rows > cols else 0)
