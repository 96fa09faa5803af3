"""Why what a book says about one of its lists cannot be followed."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import listed, quoted


@dataclass(eq=False)
class UnknownLevel(InputError):
    title: str
    level: str
    choices: Sequence[str]

    def __str__(self) -> str:
        return gettext(
            "{title} asks for the level {level}. The levels are {choices}.",
            title=quoted(self.title),
            level=quoted(self.level),
            choices=listed(self.choices, most=len(self.choices)),
        )


@dataclass(eq=False)
class LevelOfEveryCell(InputError):
    title: str

    def __str__(self) -> str:
        return gettext(
            "{title} asks for a level, but an every-cell puzzle has none.", title=quoted(self.title)
        )


@dataclass(eq=False)
class UnknownShape(InputError):
    title: str
    shape: str
    choices: Sequence[str]

    def __str__(self) -> str:
        return gettext(
            "{title} asks for the shape {shape}. The shapes are {choices}.",
            title=quoted(self.title),
            shape=quoted(self.shape),
            choices=listed(self.choices, most=len(self.choices)),
        )
