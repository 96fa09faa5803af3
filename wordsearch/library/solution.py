"""A solved puzzle as the library's users see it."""

from functools import cached_property

from wordsearch.core.jobs import finish
from wordsearch.engine.advice import advise
from wordsearch.engine.solver import solve
from wordsearch.library.puzzle import Cell, Puzzle
from wordsearch.library.report import MISSING_NAMED, report
from wordsearch.play.game import puzzle_to_play


class Solution:
    """What `solve` returns. `str` of it is a report, with likely typos for the missing words.

    puzzle: the puzzle with the words that were looked for
    found, missing: the words that are in the grid, and those that surely are not
    undecided: bending words that were too hard to trace or rule out
    leftovers: the letters that no word uses, in reading order
    """

    def __init__(self, puzzle: Puzzle, is_from_dictionary: bool) -> None:
        self._model = finish(solve(puzzle.model))
        self._is_from_dictionary = is_from_dictionary
        self.puzzle = puzzle
        self.notes = puzzle.notes
        self.found = list(self._model.found)
        self.missing = list(self._model.missing)
        self.undecided = list(self._model.undecided)
        self.leftovers = self._model.leftover_text

    @cached_property
    def paths(self) -> dict[str, list[list[Cell]]]:
        """Give each found word's cells: every occurrence, or one path if the rule bends."""
        position = self.puzzle.model.grid.position
        return {
            word: [list(map(position, path)) for path in paths]
            for word, paths in self._model.found.items()
        }

    @property
    def message(self) -> str:
        """Give the puzzle's own message, or else its leftovers if they are few and certain."""
        return "" if self._is_from_dictionary else puzzle_to_play(self._model).message

    def __str__(self) -> str:
        advice = finish(advise(self._model, self._model.missing[:MISSING_NAMED]))
        return report(self._model, advice, self._is_from_dictionary)

    def __repr__(self) -> str:
        undecided = f" undecided={len(self.undecided)}" if self.undecided else ""
        return f"<Solution found={len(self.found)} missing={len(self.missing)}{undecided}>"

    def _repr_svg_(self) -> str:
        """Draw the grid in a notebook, with the words marked."""
        return self.puzzle.export("svg", answers=True).data.decode()
