"""Which chains of cells can be a path, right or wrong, and what a witness says of them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordsearch.core.grid import Path
from wordsearch.student.case import Case


class SpeltPath(NamedTuple):
    """A path, and the letters that the code took it to spell."""

    cells: Path
    text: str


NO_PATH = SpeltPath((), "")


class Spelling:
    """Some solutions search for a word from its end, so the words may be taken both ways.

    One that does not prune goes on whatever the letters are, so its path may spell anything.
    """

    def __init__(self, case: Case, *, both_ways: bool, prunes: bool = True) -> None:
        self.prunes = prunes
        self.case, self.letters = case, case.letters
        self.words = {word: word for word in case.words}  # by how they are spelt on the board
        if both_ways:
            self.words = {word[::-1]: word for word in case.words} | self.words
        self._starts = {word[:end] for word in self.words for end in range(1, len(word) + 1)}

    def extended(self, spelt: SpeltPath, cell: int | None, held: str = "") -> SpeltPath | None:
        """Add a cell, if it is a neighbour and its letter, or what it now holds, comes next."""
        if cell is None or (spelt.cells and not self._are_neighbours(spelt.cells[-1], cell)):
            return None
        for letter in (self.letters[cell], held):
            if letter and (not self.prunes or self.starts_a_word(spelt.text + letter)):
                return SpeltPath((*spelt.cells, cell), spelt.text + letter)
        return None

    def starts_a_word(self, text: str) -> bool:
        return text in self._starts

    def is_lawful(self, path: Path) -> bool:
        """Tell whether a path's last step is one that the exercise allows."""
        if len(path) < 2:
            return True
        (row, column), (next_row, next_column) = (divmod(one, self.case.width) for one in path[-2:])
        return abs(next_row - row) + abs(next_column - column) == 1 and path.count(path[-1]) == 1

    def _are_neighbours(self, cell: int, other: int) -> bool:
        """A wrong solution may step diagonally or round an edge."""
        height, width = self.case.height, self.case.width
        down, across = other // width - cell // width, other % width - cell % width
        return (down + 1) % height <= 2 and (across + 1) % width <= 2


@dataclass
class Testimony:
    """A witness's account of a run: each step at which the path changes, and the new one."""

    changes: list[tuple[int, SpeltPath]] = field(default_factory=list)
    # The paths from which the code went on. A lone letter may match by chance, but these did not.
    pursued: set[Path] = field(default_factory=set)

    def say(self, step: int, spelt: SpeltPath) -> None:
        if self.changes and self.changes[-1][0] == step:
            self.changes.pop()
        if spelt != self.latest:
            self.changes.append((step, spelt))

    @property
    def latest(self) -> SpeltPath:
        return self.changes[-1][1] if self.changes else NO_PATH

    @property
    def longest(self) -> int:
        return max((len(spelt.cells) for _, spelt in self.changes), default=0)
