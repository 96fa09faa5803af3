"""What a solution is given, and what it answers."""

from dataclasses import dataclass
from enum import StrEnum

from wordsearch.core.grid import Path


class Problem(StrEnum):
    """The two exercises, by their numbers on LeetCode."""

    ONE_WORD = "79"  # exist(board, word) -> bool
    MANY_WORDS = "212"  # findWords(board, words) -> list[str]


@dataclass(frozen=True)
class Case:
    """A board with one character to a cell, and its words. `ONE_WORD` is given only the first."""

    rows: tuple[str, ...]
    words: tuple[str, ...]

    def __post_init__(self) -> None:
        if len(set(map(len, self.rows))) != 1 or not self.rows[0]:
            raise ValueError("A board has rows of one length.")

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def letters(self) -> str:
        """Give the letter of each cell, in reading order."""
        return "".join(self.rows)

    def spelling(self, path: Path) -> str:
        letters = self.letters
        return "".join(letters[cell] for cell in path)

    def for_problem(self, problem: Problem) -> "Case":
        """Keep only the words that a solution to this problem is given."""
        return Case(self.rows, self.words[:1]) if problem is Problem.ONE_WORD else self


@dataclass(frozen=True)
class EntryPoint:
    """The function that is called, and the problem that it is taken to solve."""

    name: str  # such as "Solution.exist"
    problem: Problem
    # From this line on, the code only tries the function out, and is not run. 0 if all of it is.
    unused_from: int = 0
    takes_words_first: bool = False


@dataclass(frozen=True)
class Reply:
    """What a solution returned."""

    text: str  # as Python writes it, cut short if it is long
    # The words that it says are there, with any repeats. None if it is no answer to the problem.
    claimed: tuple[str, ...] | None

    def is_right(self, expected: tuple[str, ...]) -> bool:
        """Tell whether it claims just these words, in any order."""
        return self.claimed is not None and sorted(self.claimed) == sorted(expected)
