"""A request for a puzzle. The same recipe always gives the same puzzle."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal

from wordsearch.core.rules import Direction, Rule
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes, with_semicolons

Size = tuple[int, int]


class Overlap(StrEnum):
    """How readily words share letters where there is room not to."""

    NONE = "none"
    SOME = "some"
    MOST = "most"


@dataclass(frozen=True)
class Level:
    directions: tuple[Direction, ...]
    overlap: Overlap
    decoys: bool


# The level "classic" is the default. It has nothing to do with the classic kind of puzzle or game.
LEVELS = {
    "easy": Level((Direction.LR, Direction.TD), Overlap.NONE, False),
    "medium": Level((Direction.LR, Direction.TD, Direction.DR, Direction.UR), Overlap.SOME, False),
    "classic": Level(tuple(Direction), Overlap.SOME, False),
    "hard": Level(tuple(Direction), Overlap.MOST, True),
}
THREE_LEVELS = ("easy", "medium", "hard")  # of a set at three levels, and of a book that rises
RISING = "rising"
BOOK_LEVELS = (*LEVELS, RISING)


@dataclass(frozen=True)
class Recipe:
    words: tuple[str, ...]
    clues: tuple[str, ...] = ()  # none, or one for each word
    title: str = ""
    rule: Rule = Rule.EIGHT
    directions: tuple[Direction, ...] = tuple(Direction)
    overlap: Overlap = Overlap.SOME
    decoys: bool = False
    size: Size | Literal["auto", "smallest"] = "auto"
    shape: str = ""
    painted: tuple[bool, ...] = ()  # a shape of one's own, for a given size
    message: str = ""
    # Whether filler may lie between the message's letters as well as after them. Files and links
    # store this name, so it stays.
    filler_after_message: bool = False
    lower_case: bool = False
    remove_accents: bool = False
    remove_articles: bool = False  # from the grid: "der Hund" is listed whole, and hidden as HUND
    pick: int = 0  # use only so many of the words
    seed: int = 1
    every_cell: bool = False  # the words and the message use each cell once
    spanning: bool = False  # with `every_cell`: the first word touches two opposite sides
    language: str = ""  # a code of `core.languages`, or "" if none was given

    @property
    def ways(self) -> tuple[Direction, ...]:
        return tuple(way for way in self.rule.directions if way in self.directions)


def at_level(recipe: Recipe, level: str) -> Recipe:
    """Return a recipe with the directions, the overlap and the decoys of one of `LEVELS`."""
    return replace(recipe, **vars(LEVELS[level]))


def level_of(recipe: Recipe) -> str:
    """Return the name of a recipe's level, or "" if it is none of `LEVELS`."""
    if recipe.every_cell:
        return ""
    for name, level in LEVELS.items():
        has_its_ways = at_level(recipe, name).ways == recipe.ways
        if has_its_ways and (level.overlap, level.decoys) == (recipe.overlap, recipe.decoys):
            return name
    return ""


@dataclass(frozen=True)
class Remedy:
    """Changes that turn a refused recipe into one that gives a puzzle."""

    size: Size | Literal["auto"] | None = None
    allow_filler: bool = False
    rectangle: bool = False  # give up the shape
    pick: int = 0
    diagonal_steps: bool | None = None  # whether the words of an every-cell puzzle take them
    no_spanning: bool = False
    left_out: tuple[str, ...] = ()  # not a change: the words that the puzzle then goes without
    board: Size | None = field(default=None, compare=False)  # nor is what an automatic size gives

    @property
    def promise(self) -> str:
        """Say what works. The caller adds the full stop, and may first say how to get it."""
        if not self.left_out:
            return self._what_works()
        if isinstance(self.size, tuple):
            return gettext(
                "Without {words}, the rest fit in {rows} × {columns}",
                words=listed_in_quotes(self.left_out),
                rows=self.size[0],
                columns=self.size[1],
            )
        loss = gettext("that leaves out {words}", words=listed_in_quotes(self.left_out))
        return with_semicolons([self._what_works(), loss])

    @property
    def spare_word(self) -> str:
        """Give the one word that this size leaves out, if there is just one."""
        return self.left_out[0] if isinstance(self.size, tuple) and len(self.left_out) == 1 else ""

    def _what_works(self) -> str:
        if isinstance(self.size, tuple):
            return gettext("It fits in {rows} × {columns}", rows=self.size[0], columns=self.size[1])
        if self == Remedy(allow_filler=True):
            return gettext("It works with filler between the letters of the message")
        changes = []
        if self.pick:
            changes.append(
                ngettext("use {count:,} of the words", "use {count:,} of the words", self.pick)
            )
        if self.rectangle:
            changes.append(gettext("give up the shape"))
        if self.size and self.board:
            changes.append(
                gettext(
                    "let the size be automatic, which gives {rows} × {columns}",
                    rows=self.board[0],
                    columns=self.board[1],
                )
            )
        elif self.size:
            changes.append(gettext("let the size be automatic"))
        if self.allow_filler:
            changes.append(gettext("allow filler between the letters of the message"))
        if self.diagonal_steps:
            changes.append(gettext("allow diagonal steps"))
        if self.diagonal_steps is False:
            changes.append(gettext("do without diagonal steps"))
        if self.no_spanning:
            changes.append(gettext("do without a spanning word"))
        return ngettext(
            "It works with this change: {changes}",
            "It works with these changes: {changes}",
            len(changes),
            changes=with_semicolons(changes),
        )

    def applied_to(self, recipe: Recipe) -> Recipe:
        if self.rectangle:
            recipe = replace(recipe, shape="", painted=())
        if self.diagonal_steps is not None:
            recipe = replace(recipe, rule=Rule.BOGGLE if self.diagonal_steps else Rule.SNAKE)
        return replace(
            recipe,
            size=self.size or recipe.size,
            filler_after_message=self.allow_filler or recipe.filler_after_message,
            pick=self.pick or recipe.pick,
            spanning=recipe.spanning and not self.no_spanning,
        )
