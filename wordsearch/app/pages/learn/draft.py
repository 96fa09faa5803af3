"""What the user has given Learn, as it was typed."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from wordsearch.app.keeping.draft import Draft, Summary, corner_of_grid
from wordsearch.app.keeping.store import Value
from wordsearch.core.rules import Algorithm


class Detail(StrEnum):
    """Which steps the page stops at."""

    BRIEF = "brief"  # only the moves
    EVERY = "every"  # the failed tries too


@dataclass(frozen=True)
class LearnDraft(Draft):
    page = "learn"

    grid: str = ""
    words: str = ""
    diagonals: bool = False
    algorithm: Algorithm = Algorithm.DFS
    detail: Detail = Detail.BRIEF
    wants_to_predict: bool = False

    @property
    def substance(self) -> tuple[str, ...]:
        return self.grid, self.words

    def summary(self) -> Summary:
        return Summary(self.words, corner_of_grid(self.grid))

    @classmethod
    def from_form(cls, form: Value) -> Self:
        """Read the form as it is, since each control's id was the name of its field."""
        return cls.from_stored(form)
