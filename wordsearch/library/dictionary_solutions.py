"""The two kinds of `Solution` that a dictionary gives."""

from dataclasses import dataclass
from typing import Any

from wordsearch.core.jobs import finish
from wordsearch.engine.cover.cover import Cover
from wordsearch.engine.findings import Found
from wordsearch.engine.finds import Find
from wordsearch.engine.solver import solve
from wordsearch.formats.puzzle_json import document_of
from wordsearch.library.dictionary_reports import cover_report, finds_report
from wordsearch.library.puzzle import Cell
from wordsearch.library.solution import Solution


@dataclass(frozen=True, repr=False, eq=False)
class FindsSolution(Solution):
    """The solution of a list, which may be empty, followed by the dictionary's other words."""

    _finds: tuple[Find, ...]

    @property
    def _found(self) -> Found:
        return super()._found | {find.word: find.paths for find in self._finds if find.paths}

    @property
    def _has_list(self) -> bool:
        return bool(self._model.puzzle.words)

    @property
    def undecided(self) -> list[str]:
        return [*super().undecided, *(find.word for find in self._finds if not find.paths)]

    @property
    def leftovers(self) -> str:
        """Give the letters that the list does not use or, with no list, that no find uses."""
        if self._has_list:
            return super().leftovers
        used = {cell for find in self._finds for path in find.paths for cell in path}
        grid = self.puzzle.model.grid
        return grid.text(cell for cell in range(len(grid.cells)) if cell not in used)

    @property
    def message(self) -> str:
        return super().message if self._has_list else ""

    def _document(self) -> dict[str, Any]:
        document = document_of(finish(solve(self.puzzle.model)))
        group_of = {find.word: find.group for find in self._finds}
        for entry in document["words"]:
            if entry["word"] in group_of:
                entry["find"] = group_of[entry["word"]]
        if self._has_list:
            of_list = super()._document()
            document |= {name: of_list[name] for name in ("leftover", "leftover_certain")}
        return document

    def __str__(self) -> str:
        list_report = super().__str__() if self._has_list else ""
        return finds_report(self.puzzle.model, self._finds, list_report)


@dataclass(frozen=True, repr=False, eq=False)
class GuessedSolution(Solution):
    """The likeliest cover of an every-cell board, or as much of it as is revealed."""

    _cover: Cover
    _unrevealed: int

    @property
    def missing(self) -> list[str]:
        """Give the kept words that have no place."""
        return list(self._cover.unplaced)

    @property
    def unexplained(self) -> list[Cell]:
        return list(map(self.puzzle.model.grid.position, self._cover.unexplained))

    def _document(self) -> dict[str, Any]:
        document = super()._document()
        guessed = {piece.text for piece in self._cover.pieces if not piece.is_kept}
        for entry in document["words"]:
            entry["guess"] = entry["word"] in guessed
        document["leftover_certain"] &= not self.is_guess
        return document | {"guess": self.is_guess, "unexplained": self.unexplained}

    def __str__(self) -> str:
        return cover_report(self._model, self._cover, self._unrevealed)
