"""A request for a puzzle. The same recipe always gives the same puzzle."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from wordsearch.core.rules import Direction, Rule
from wordsearch.core.wording import listed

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


LEVELS = {
    "easy": Level((Direction.LR, Direction.TD), Overlap.NONE, False),
    "medium": Level((Direction.LR, Direction.TD, Direction.DR, Direction.UR), Overlap.SOME, False),
    "classic": Level(tuple(Direction), Overlap.SOME, False),
    "hard": Level(tuple(Direction), Overlap.MOST, True),
}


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
    filler_after_message: bool = False
    lower_case: bool = False
    remove_accents: bool = False
    pick: int = 0  # use only so many of the words
    seed: int = 1

    @property
    def ways(self) -> tuple[Direction, ...]:
        return tuple(way for way in self.rule.directions if way in self.directions)


@dataclass(frozen=True)
class Remedy:
    """Changes that turn a refused recipe into one that gives a puzzle."""

    size: Size | Literal["auto"] | None = None
    allow_filler: bool = False
    rectangle: bool = False  # give up the shape
    pick: int = 0

    @property
    def promise(self) -> str:
        if isinstance(self.size, tuple):
            return f"It fits in {self.size[0]} × {self.size[1]}"
        changes = []
        if self.pick:
            changes.append(f"{self.pick:,} of the words")
        if self.rectangle:
            changes.append("no shape")
        if self.size:
            changes.append("an automatic size")
        if self.allow_filler:
            changes.append("filler after the message")
        return f"It works with {listed(changes)}"

    def applied_to(self, recipe: Recipe) -> Recipe:
        if self.rectangle:
            recipe = replace(recipe, shape="", painted=())
        return replace(
            recipe,
            size=self.size or recipe.size,
            filler_after_message=self.allow_filler or recipe.filler_after_message,
            pick=self.pick or recipe.pick,
        )
