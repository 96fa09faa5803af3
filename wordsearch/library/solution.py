"""A solved puzzle as the library's users see it."""

import json
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from wordsearch.core.jobs import finish
from wordsearch.engine.advice import advise
from wordsearch.engine.findings import Found
from wordsearch.engine.solution import Solution as Solved
from wordsearch.formats.puzzle_json import document_of
from wordsearch.library.notes import Note
from wordsearch.library.puzzle import Cell, Puzzle
from wordsearch.library.read_only import ReadOnlyDict, ReadOnlyList
from wordsearch.library.report import MISSING_NAMED, report
from wordsearch.play.playable import playable


@dataclass(frozen=True, repr=False, eq=False)
class Solution:
    """What `solve` returns. `str` of it is a report, with likely typos for the missing words."""

    puzzle: Puzzle  # with the words that were looked for
    _model: Solved

    @property
    def _found(self) -> Found:
        return self._model.found

    @property
    def found(self) -> list[str]:
        return list(self._found)

    @property
    def missing(self) -> list[str]:
        """Give the words that surely are not in the grid."""
        return list(self._model.missing)

    @property
    def undecided(self) -> list[str]:
        """Give the bending words that were too hard to trace or rule out."""
        return list(self._model.undecided)

    @property
    def leftovers(self) -> str:
        """Give the letters that no word uses, in reading order."""
        return self._model.leftover_text

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.puzzle.notes

    @cached_property
    def paths(self) -> dict[str, list[list[Cell]]]:
        """Give each found word's cells: every occurrence, or one path if the rule bends."""
        position = self.puzzle.model.grid.position
        return ReadOnlyDict(
            (word, ReadOnlyList(ReadOnlyList(map(position, path)) for path in paths))
            for word, paths in self._found.items()
        )

    @property
    def found_as(self) -> dict[str, str]:
        """Give the grid's letters for each word spelt otherwise there, as BAER or BAR for Bär."""
        return {word: letters for word in self._found if (letters := self._model.found_as(word))}

    @property
    def filled_in(self) -> dict[Cell, str]:
        """Give the letter of each `?` cell that the found words leave in no doubt."""
        position = self.puzzle.model.grid.position
        return {position(cell): letter for cell, letter in self._model.filled_in.items()}

    @property
    def message(self) -> str:
        """Give the message if the grid holds it or, with none named, a few certain leftovers."""
        return playable(self._model).message

    @property
    def is_guess(self) -> bool:
        """Tell whether the words were guessed, under `every_cell`, and so may be wrong."""
        return self.puzzle.model.guess

    @property
    def unexplained(self) -> list[Cell]:
        """Give the cells for which a guess has no word."""
        return []

    def to_json(self) -> str:
        """Write the puzzle's JSON, with what a dictionary had to do with it."""
        return json.dumps(self._document(), ensure_ascii=False)

    def _document(self) -> dict[str, Any]:
        return document_of(self._model)

    def __reduce__(self) -> tuple[object, ...]:
        """Leave out the cached paths, whose copies could be changed."""
        return type(self), tuple(getattr(self, field.name) for field in fields(self))

    def __str__(self) -> str:
        advice = finish(advise(self._model, self._model.missing[:MISSING_NAMED]))
        return report(self._model, advice)

    def __repr__(self) -> str:
        undecided = f" undecided={len(self.undecided)}" if self.undecided else ""
        return f"<Solution found={len(self.found)} missing={len(self.missing)}{undecided}>"

    def _repr_svg_(self) -> str:
        """Draw the grid in a notebook, with the words marked."""
        return self.puzzle.export("svg", answers=True).data.decode()
