"""A puzzle as the library's users see it: plain lists, dicts and strings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from wordsearch.core import puzzle as core
from wordsearch.core.answers import AnswerKey
from wordsearch.core.jobs import finish
from wordsearch.core.recipe import level_of
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.solver import solve
from wordsearch.formats.link import Link, write_link
from wordsearch.library.checked_options import address
from wordsearch.library.exporting import Exportable
from wordsearch.library.notebook import puzzle_html
from wordsearch.library.notes import Note
from wordsearch.library.options import Level, RuleName
from wordsearch.library.read_only import ReadOnlyDict, ReadOnlyList
from wordsearch.play.playable import puzzle_to_play

Cell = tuple[int, int]  # a row and a column, counted from 0


@dataclass(frozen=True, repr=False)
class Puzzle(Exportable):
    """What `make` and `read` return. It never changes: `grid` and `answers` are read-only."""

    model: core.Puzzle  # as the layers below know it; no part of the public interface
    notes: tuple[Note, ...] = field(default=(), compare=False)

    @cached_property
    def grid(self) -> list[list[str]]:
        """Give the rows of cells. A cell outside the puzzle's shape is ""."""
        return ReadOnlyList(map(ReadOnlyList, self.model.grid.to_rows()))

    @cached_property
    def answers(self) -> dict[str, list[Cell]]:
        """Give each word's cells, from its first letter. A word that is not there is left out."""
        return ReadOnlyDict(
            (word, ReadOnlyList(map(self.model.grid.position, paths[0])))
            for word, paths in zip(self.model.words, self._key.places, strict=True)
            if paths
        )

    @property
    def words(self) -> list[str]:
        return list(self.model.words)

    @property
    def clues(self) -> dict[str, str]:
        """Give the clue of each word that has one."""
        pairs = zip(self.model.words, self.model.clues, strict=False)
        return {word: clue for word, clue in pairs if clue}

    @property
    def size(self) -> tuple[int, int]:
        return self.model.grid.rows, self.model.grid.cols

    @property
    def title(self) -> str:
        return self.model.title

    @property
    def message(self) -> str:
        """Give the hidden message, or "" if the letters that its words leave do not spell it."""
        can_be_checked = self.model.message and self.model.words
        return self._key.puzzle.message if can_be_checked else self.model.message

    @property
    def language(self) -> str | None:
        """Give the code of its language, if it has one."""
        return self.model.language or None

    @property
    def rule(self) -> RuleName:
        return self.model.rule.value

    @property
    def every_cell(self) -> bool:
        """Tell whether it is an every-cell puzzle: its words and message use each cell once."""
        return self.model.every_cell and self._key.puzzle.every_cell

    @property
    def spanning(self) -> bool:
        """Tell whether it is an every-cell puzzle whose first word touches two opposite sides."""
        return self.model.spanning and self._key.puzzle.spanning

    @property
    def level(self) -> Level | None:
        """Give the level that it was made at, if that is known and has a name."""
        name = level_of(self.model.recipe) if self.model.recipe else ""
        return cast(Level, name) if name else None

    @property
    def seed(self) -> int | None:
        """Give the seed that it was made from, if that is known."""
        return self.model.recipe.seed if self.model.recipe else None

    def link(self, base_url: str) -> str:
        """Return the link that plays this puzzle on the copy of the site at `base_url`."""
        game = puzzle_to_play(finish(solve(self.model)))
        page = "play" if game.words else "solve"
        return write_link(page, Link(game), address("base_url", base_url))

    def __reduce__(self) -> tuple[object, ...]:
        """Leave out the cached lists, whose copies could be changed."""
        return Puzzle, (self.model, self.notes)

    def __repr__(self) -> str:
        facts = ["{}×{}".format(*self.size), f"words={len(self.model.words)}"]
        if self.title:
            facts.insert(0, repr(self.title))
        facts += [kind for kind in core.KIND_FLAGS if getattr(self, kind)]
        if self.seed is not None:
            facts.append(f"seed={self.seed}")
        return f"<Puzzle {' '.join(facts)}>"

    def _repr_html_(self) -> str:
        """Show the title, the grid and the list in a notebook."""
        return puzzle_html(self.model, self.export("svg").data)

    def _repr_svg_(self) -> str:
        """Draw the grid where a console shows no HTML."""
        return self.export("svg").data.decode()

    @cached_property
    def _key(self) -> AnswerKey:
        return finish(answer_key(self.model))

    def _models(self) -> Sequence[core.Puzzle]:
        return [self.model]
