"""What marks a puzzle as one of Play's own games. The values are stored, so none can be renamed."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from wordsearch.core.sentences import ENGLISH


class GameKind(StrEnum):
    CLASSIC = "classic"
    EVERY_CELL = "every-cell"
    FIND_ALL = "find-all"

    @property
    def is_scored(self) -> bool:
        """Tell whether the game is played for points, where the others are played against time."""
        return self is GameKind.FIND_ALL


class GameLevel(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Daily(NamedTuple):
    """Which daily puzzle is meant. Each language has its own."""

    game: GameKind
    day: date
    language: str = ENGLISH


@dataclass(frozen=True)
class Edition:
    game: GameKind
    level: GameLevel
    theme: str  # its id
    day: date | None = None  # of a daily
    language: str = ENGLISH  # of the theme

    @property
    def daily(self) -> Daily | None:
        return Daily(self.game, self.day, self.language) if self.day else None


def has_dictionary(language: str) -> bool:
    """Tell whether the site can judge any word of a language, and not only a theme's."""
    return language == ENGLISH
