"""Which boards are worth trying, and why one is not."""

import math
from collections.abc import Iterator

from wordsearch.core.grid import Grid
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.recipe import Size
from wordsearch.core.shapes import shape_mask
from wordsearch.core.wording import counted, listed, quoted
from wordsearch.engine.bitboard import Bitboard, shifted
from wordsearch.engine.make.ingredients import Ingredients

COMFORTABLE = 0.52  # letters a cell
HOPELESS = 1.36  # the best packings known reach 1.3
_RECOGNISABLE = 13  # cells a side, for a shape
_EASIEST_OVERLAP = 0.08  # of the letters, when the free cells must come out exactly


class Sizes:
    def __init__(self, ingredients: Ingredients) -> None:
        self._ingredients, self._recipe = ingredients, ingredients.recipe
        self._total, self._message = ingredients.total, len(ingredients.message)
        self.exact = bool(self._message) and not self._recipe.filler_after_message
        self._outlines: dict[Size, Grid] = {}

    def outline(self, size: Size) -> Grid:
        if size not in self._outlines:
            mask = self._recipe.painted or shape_mask(self._recipe.shape, *size)
            self._outlines[size] = Grid(*size, tuple("x" if inside else "" for inside in mask))
        return self._outlines[size]

    def area(self, size: Size) -> int:
        return self.outline(size).cells.count("x")

    def density(self, size: Size) -> float:
        """The words' letters, for each cell that the message leaves them."""
        return self._total / max(self.area(size) - self._message, 0.01)

    def obstacle(self, size: Size) -> str:
        """Why no search could fill this board, or "" if one might."""
        ingredients, area = self._ingredients, self.area(size)
        longest = len(ingredients.letters[ingredients.longest])
        if longest > (room := self._longest_run(size, longest)):
            where = "the board has" if self._recipe.rule.bends else "the longest line has"
            if not self._recipe.rule.bends and room < max(size):
                where = "the longest line in an allowed direction has"
            word = quoted(ingredients.words[ingredients.longest])
            others = [
                quoted(w)
                for w, cells in zip(ingredients.words, ingredients.letters, strict=True)
                if len(cells) > room
            ]
            others.remove(word)
            also = f" Too long as well: {listed(others)}." if others else ""
            return f"{word} has {longest} letters, but {where} only {counted(room, 'cell')}.{also}"
        if self._message + longest > area:
            return f"The message has {self._message} letters, which leaves no room for the words."
        if self.exact and area > self._total + self._message:
            more = area - self._message - round(self._total * (1 - _EASIEST_OVERLAP / 2))
            return (
                f"More cells would be left over than the message has letters: add about "
                f"{counted(more, 'letter')} of words, or lengthen the message by {more}."
            ) + f" Or take {more} cells out of the shape." * bool(self._recipe.painted)
        return ""

    def squares(self, densest: float) -> Iterator[Size]:
        """Possible squares, growing from the first that is no denser than this."""
        first = max(2, math.isqrt(int(self._total / densest) + self._message))
        if self._recipe.shape and densest == COMFORTABLE:
            first = max(first, _RECOGNISABLE)
        for side in range(min(first, MAX_MADE_SIDE), MAX_MADE_SIDE + 1):
            size = side, side
            is_roomy = self.density(size) <= densest or side == MAX_MADE_SIDE
            if is_roomy and not self.obstacle(size):
                yield size

    def for_message(self) -> Iterator[tuple[float, Size] | None]:
        """Boards that could leave just the message, with how awkward each is; None is a pause."""
        most = self._total + self._message
        for rows in range(2, MAX_MADE_SIDE + 1):
            slack = 2 + rows // 8 if self._recipe.shape else MAX_MADE_SIDE
            for cols in range(max(2, rows - slack), min(rows + slack, MAX_MADE_SIDE) + 1):
                if 0.7 * most <= rows * cols <= most * (2.6 if self._recipe.shape else 1):
                    size = rows, cols
                    overlap = (most - self.area(size)) / self._total
                    if 0 <= overlap <= 0.26 and not self.obstacle(size):
                        lopsided = abs(math.log(rows / cols)) + 0.01 * (rows > cols)
                        yield lopsided + 4 * abs(overlap - _EASIEST_OVERLAP), size
                    yield None

    def least_square_area(self) -> int:
        """The cells of the smallest square in which the longest word has a line."""
        longest = len(self._ingredients.letters[self._ingredients.longest])
        squares = ((side, side) for side in range(2, MAX_MADE_SIDE + 1))
        return next((self.area(s) for s in squares if self._longest_run(s, longest) >= longest), 0)

    def _longest_run(self, size: Size, enough: int) -> int:
        if self._recipe.rule.bends:
            return self.area(size)
        board = Bitboard(self.outline(size), self._recipe.rule)
        inside, length = board.holding["x"], 0
        runs = dict.fromkeys(map(board.offset, self._recipe.ways), inside)
        while any(runs.values()) and length < enough:
            length += 1
            runs = {step: shifted(ends, step) & inside for step, ends in runs.items()}
        return length
