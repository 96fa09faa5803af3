"""Several puzzles that are saved as one file: worksheets, or a book."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Self, overload

from wordsearch.core import puzzle as core
from wordsearch.core.sentences import gettext
from wordsearch.engine.make.sets import check_count
from wordsearch.library import checks
from wordsearch.library.checked_options import Given
from wordsearch.library.exporting import Exportable
from wordsearch.library.notebook import PUZZLES_SHOWN, set_html
from wordsearch.library.notes import Note
from wordsearch.library.puzzle import Puzzle
from wordsearch.paper.page_setup import FrontMatter


class PuzzleSet(Exportable, Sequence[Puzzle]):
    """A sequence of puzzles. On paper they are numbered worksheets, and then their keys."""

    def __init__(self, puzzles: Iterable[Puzzle], notes: Iterable[Note] = ()) -> None:
        self._puzzles: tuple[Puzzle, ...] = checks.list_of(_puzzle)("puzzles", puzzles)
        check_count(len(self._puzzles))
        self.notes = tuple(notes)

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> Puzzle | Self:
        if not isinstance(index, slice):
            return self._puzzles[index]
        part = copy(self)  # so that part of a book keeps its front matter and paper
        part._puzzles = self._puzzles[index]
        return part

    def __len__(self) -> int:
        return len(self._puzzles)

    def __repr__(self) -> str:
        return f"<PuzzleSet puzzles={len(self)}>"

    def _repr_html_(self) -> str:
        """Show the first few puzzles in a notebook."""
        front, _ = self._as_book()
        first_few = [puzzle._repr_html_() for puzzle in self._puzzles[:PUZZLES_SHOWN]]
        return set_html(front.title if front else "", first_few, len(self))

    def _models(self) -> Sequence[core.Puzzle]:
        return [puzzle.model for puzzle in self._puzzles]


class Book(PuzzleSet):
    """What `book` returns. `left_out` has the titles of the lists that gave no puzzle."""

    def __init__(
        self,
        puzzles: Iterable[Puzzle],
        front: FrontMatter,
        paper_options: Given,
        notes: Iterable[Note] = (),
        left_out: Iterable[str] = (),
        seed: int | None = None,
    ) -> None:
        super().__init__(puzzles, notes)
        self._front, self._paper_options = front, paper_options
        self.left_out = list(left_out)
        self.seed = seed  # none, if its puzzles were made already

    @property
    def title(self) -> str:
        return self._front.title

    def __repr__(self) -> str:
        return f"<Book {self.title!r} puzzles={len(self)}>"

    def _as_book(self) -> tuple[FrontMatter | None, Given]:
        return self._front, self._paper_options


def _puzzle(option: str, value: object) -> Puzzle:
    if not isinstance(value, Puzzle):
        sentence = gettext("{value} is not a puzzle.", value=checks.shown(value))
        raise checks.refusal(option, sentence, is_type=True)
    return value
