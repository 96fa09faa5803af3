"""The Play page's state: a game from a link or, without one, the lobby."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar

from wordsearch.app.events import File, Opening
from wordsearch.app.page import Step
from wordsearch.app.pages.play.settings import PlaySettings
from wordsearch.core.edition import GameKind, GameLevel
from wordsearch.core.puzzle import Puzzle
from wordsearch.play.game import Game
from wordsearch.play.marking import Marking, new_marking

if TYPE_CHECKING:
    from wordsearch.app.pages.play.finish.after_game import Outcome
    from wordsearch.app.pages.play.lobby.state import Lobby

Part = TypeVar("Part")

BOARD = "board"  # the id of its element
Pointers = Mapping[int, tuple[float, float]]  # each pointer that is down: its place in the window


class Question(Enum):
    """What a game asks before it shows the answers. Solve and Print are named as their pages."""

    SOLVE = "solve"
    PRINT = "print"
    GIVE_UP = "give up"


@dataclass(frozen=True)
class Sitting:
    """A game from when it is opened until it is left."""

    key: str  # where it is stored
    link: str
    marking: Marking
    attempt: int = 0  # rises with each fresh start, so that other tabs let go of the moves before
    seconds: float = 0
    clock_set_to: float = 0  # the time from which the clock last began to count
    feedback: str = ""
    chosen: int | None = None  # the word that Hint is to help with
    cursor: int = 0
    pointers: Pointers = field(default_factory=dict)
    before_restart: tuple[Game, float] | None = None  # with its seconds, until the next move
    is_removed: bool = False  # by another tab; only a move here stores it again
    is_from_later_release: bool = False  # so what is stored can be neither read nor replaced
    lacks_dictionary: bool = False  # because the latest try to fetch it failed
    settings: PlaySettings = field(default_factory=PlaySettings)
    can_vibrate: bool = False
    question: Question | None = None

    @property
    def is_tapping(self) -> bool:
        """Tell whether a trace has been begun by taps or keys, and waits for more."""
        return bool(self.marking.selection.path) and not self.marking.is_dragging

    @property
    def game(self) -> Game:
        return self.marking.game

    def with_game(self, game: Game) -> "Sitting":
        """Keep the selection, unless nothing is left to select."""
        if game.is_over:
            return replace(self, marking=new_marking(game), pointers={})
        return replace(self, marking=replace(self.marking, game=game))

    def with_clock(self, seconds: float) -> "Sitting":
        return replace(self, seconds=seconds, clock_set_to=seconds)

    def without_restart(self) -> tuple[Game, float]:
        """Give the game and its time as they would be had Restart not just been pressed."""
        if not self.before_restart:
            return self.game, self.seconds
        game, seconds = self.before_restart
        return game, seconds if game.is_over else seconds + self.seconds

    def begun_again(self, game: Game, seconds: float, attempt: int) -> "Sitting":
        fresh = Sitting(
            self.key,
            self.link,
            new_marking(game),
            attempt,
            cursor=self.cursor,
            is_from_later_release=self.is_from_later_release,
            settings=self.settings,
            can_vibrate=self.can_vibrate,
        )
        return fresh.with_clock(seconds)


@dataclass(frozen=True)
class GameFile:
    """A file to play."""

    opening: Opening
    link: str = ""  # of its game, once it has been read
    is_refused: bool = False


@dataclass(frozen=True)
class Wish:
    """A puzzle that the player has asked for. Without a theme, it is to be a surprise."""

    game: GameKind
    level: GameLevel
    language: str
    theme: str = ""
    last_theme: str = ""  # of the game just finished


@dataclass(frozen=True)
class PlayState:
    address: str = ""
    linked: Puzzle | None = None  # while its words are being looked for
    sitting: Sitting | None = None
    outcome: "Outcome | None" = None  # once one of our own games has ended and been counted
    lobby: "Lobby | None" = None
    last_lobby: "Lobby | None" = None  # as it was left, for the way back
    is_opening_daily: bool = False  # the one that the address names; the lobby waits behind it
    wish: Wish | None = None  # while it is being made
    token: str = ""  # the visit's, from which a new puzzle gets its seed
    file: GameFile | None = None
    error: str = ""
    is_hidden: bool = False  # whether the tab is out of sight

    @property
    def is_reading_file(self) -> bool:
        return bool(self.file and not self.file.link and not self.file.is_refused)


def wish_for(state: PlayState, *, wish: Wish) -> PlayState:
    return replace(state, wish=wish, file=None, error="")


def open_file(state: PlayState, file: File) -> PlayState:
    return replace(state, file=GameFile(Opening(file)), error="")


def on_part(
    name: str, action: Callable[..., Part | Step[Part] | None]
) -> Callable[..., Step[PlayState] | None]:
    """Turn an action on a field of the state into one on the page. It needs that field set."""

    @wraps(action)
    def lifted(state: PlayState, *args: Any, **kwargs: Any) -> Step[PlayState] | None:
        part = getattr(state, name)
        result = action(part, *args, **kwargs) if part else None
        if result is None:
            return None
        step = result if isinstance(result, Step) else Step(result)
        changed: dict[str, Any] = {name: step.state}
        return Step(replace(state, **changed), *step.effects)

    return lifted


def on_sitting(
    action: Callable[..., Sitting | Step[Sitting] | None],
) -> Callable[..., Step[PlayState] | None]:
    return on_part("sitting", action)
