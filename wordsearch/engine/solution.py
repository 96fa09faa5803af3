"""What solving a puzzle gives, and what its words are worth."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from wordsearch.core.letters import fold, letters_of, without_signs
from wordsearch.core.message import MessagePlace, find_message
from wordsearch.core.notes import without_note
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.readings import is_spelt_otherwise
from wordsearch.core.wildcards import WILDCARD, count_question_marks, senses_of
from wordsearch.engine.findings import Found
from wordsearch.engine.leftovers import Leftovers, are_few
from wordsearch.engine.own_places import OwnPlaces

if TYPE_CHECKING:
    from wordsearch.engine.wildcards.match import Match
    from wordsearch.engine.wildcards.unknown_cells import CellLetters

_BOGGLE_SCORES = (0, 0, 0, 1, 1, 2, 3, 5, 11)


@dataclass(frozen=True)
class Solution:
    puzzle: Puzzle
    found: Found
    missing: list[str]  # surely not in the grid
    undecided: list[str]  # neither found nor ruled out within the search's budget
    leftovers: Leftovers
    matches: Mapping[str, "Match"] = field(default_factory=dict)  # found through a question mark
    unknown_cells: Mapping[int, "CellLetters"] = field(default_factory=dict)  # that words use
    # What a word would match if the question marks that close it were letters.
    longer_matches: Mapping[str, "Match"] = field(default_factory=dict)

    def drops_marks(self, word: str) -> bool:
        """Tell whether a found word has a question mark that was taken as punctuation."""
        sense = self.matches[word].sense if word in self.matches else ""
        return count_question_marks(word) > count_question_marks(sense)

    def other_spelling(self, word: str) -> str:
        """Give a found word's letters if they lack its article, or have two for its Ä or ß."""
        grid, paths = self.puzzle.grid, self.found.get(word)
        return grid.text(paths[0]) if paths and is_spelt_otherwise(word, grid, paths[0]) else ""

    def found_as(self, word: str) -> str:
        """Give a found word's letters if they are an `other_spelling`, or only lack accents."""
        grid, paths = self.puzzle.grid, self.found.get(word)
        if not paths or (word.isascii() and word.isalpha()):
            return ""
        return (
            grid.text(paths[0]) if grid.alphabet.drops_accents(word) else self.other_spelling(word)
        )

    @property
    def filled_in(self) -> Mapping[int, str]:
        """Give the letter of each unknown cell that the found words leave in no doubt."""
        return {cell: given.letter for cell, given in self.unknown_cells.items() if given.letter}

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

    @cached_property
    def message_place(self) -> MessagePlace | None:
        """Give where the puzzle's own message lies, going by the places on its answer key."""
        if not self.puzzle.message:
            return None
        own_places, words = OwnPlaces(self.puzzle, self.found), range(len(self.puzzle.words))
        return find_message(self.puzzle, (path for word in words for path in own_places.of(word)))

    @property
    def has_lost_message(self) -> bool:
        """Tell whether the puzzle names a message that its unused letters do not spell.

        Without its words, nobody can tell which letters those are.
        """
        return bool(self.puzzle.message and self.puzzle.words) and not self.message_place


def word_length(word: str) -> int:
    """Count letters, not cells: the tile Qu counts as two. Of marks, only wildcards count."""
    if word.isascii() and word.isalpha():
        return len(word)
    text = without_note(senses_of(word)[0])
    return len(letters_of(without_signs(fold(text, sharp_s=True)))) + text.count(WILDCARD)


def boggle_score(word: str) -> int:
    return _BOGGLE_SCORES[min(word_length(word), len(_BOGGLE_SCORES) - 1)]
