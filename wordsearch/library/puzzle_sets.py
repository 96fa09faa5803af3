"""Several puzzles that are saved as one file: worksheets, or a book."""

from collections.abc import Iterable, Sequence
from typing import overload

from wordsearch.core import puzzle as core
from wordsearch.core.sentences import gettext
from wordsearch.engine.make.sets import check_count
from wordsearch.library import checks
from wordsearch.library.checked_options import Given
from wordsearch.library.exporting import Exportable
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
    def __getitem__(self, index: slice) -> Sequence[Puzzle]: ...
    def __getitem__(self, index: int | slice) -> Puzzle | Sequence[Puzzle]:
        return self._puzzles[index]

    def __len__(self) -> int:
        return len(self._puzzles)

    def __repr__(self) -> str:
        return f"<PuzzleSet puzzles={len(self)}>"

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
