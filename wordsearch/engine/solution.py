"""What solving a puzzle gives, and what its words are worth."""

from dataclasses import dataclass

from wordsearch.core.letters import fold, letters_of, without_marks
from wordsearch.core.notes import without_note
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.findings import Found
from wordsearch.engine.leftovers import Leftovers, are_few

_BOGGLE_SCORES = (0, 0, 0, 1, 1, 2, 3, 5, 11)


@dataclass(frozen=True)
class Solution:
    puzzle: Puzzle
    found: Found
    missing: list[str]  # surely not in the grid
    undecided: list[str]  # neither found nor ruled out within the search's budget
    leftovers: Leftovers

    @property
    def is_complete(self) -> bool:
        """Tell whether every word was found."""
        return not (self.missing or self.undecided)

    @property
    def leftover_text(self) -> str:
        return self.puzzle.grid.text(self.leftovers.cells)

    @property
    def leaves_few(self) -> bool:
        return are_few(len(self.leftovers.cells), self.puzzle.grid)


def word_length(word: str) -> int:
    """Count letters, not cells: the tile Qu counts as two. Notes and marks do not count."""
    if word.isascii() and word.isalpha():
        return len(word)
    return len(letters_of(without_marks(fold(without_note(word)))))


def boggle_score(word: str) -> int:
    return _BOGGLE_SCORES[min(word_length(word), len(_BOGGLE_SCORES) - 1)]
