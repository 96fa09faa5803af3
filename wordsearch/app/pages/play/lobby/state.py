"""What the lobby knows, and what the player has chosen there."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from wordsearch.app.keeping.store import Store, Value
from wordsearch.app.page import Step
from wordsearch.app.pages.play.lobby.kept_games import KeptGames
from wordsearch.app.pages.play.settings import load_settings
from wordsearch.app.pages.play.state import PlayState, on_part
from wordsearch.app.parts.theme_picker import Browsing
from wordsearch.catalogue import Catalogue, theme_language
from wordsearch.core.edition import Daily, GameKind, GameLevel
from wordsearch.editions.rota import games_in
from wordsearch.formats.saved_results import DAILY_PREFIX, StartedDaily, daily_key, holds_results
from wordsearch.play.results import Standing

_CHOICE_KEY = "settings:lobby"
_RECENT_AT_FIRST = 4  # games


class Fold(StrEnum):
    THEMES = "themes"
    CALENDAR = "calendar"
    BESTS = "bests"


@dataclass(frozen=True)
class Choice:
    """The game and level of a new puzzle, which the device remembers."""

    game: GameKind = GameKind.CLASSIC
    level: GameLevel = GameLevel.MEDIUM


@dataclass(frozen=True)
class Today:
    """The date, and how the player stands on it."""

    day: date
    language: str  # of the dailies that are on offer
    standing: Standing
    started: Mapping[str, StartedDaily]  # the dailies of every day, by their keys
    streak_saver: Daily | None = None  # yesterday's unfinished daily, if a streak hangs on it

    def started_daily(self, daily: Daily) -> StartedDaily | None:
        return self.started.get(daily_key(daily))


@dataclass(frozen=True)
class Lobby:
    choice: Choice = field(default_factory=Choice)
    language: str = field(default_factory=theme_language)  # of a new puzzle
    shows_times: bool = True  # unless the player has hidden the clock
    # Each of these two is None until a task has fetched it.
    today: Today | None = None
    games: KeptGames | None = None
    catalogues: Mapping[str, Catalogue] = field(default_factory=dict)  # fetched, by language
    news: int = 0  # rises when another tab stores a result or starts a daily
    catalogue_tries: int = 0
    catalogue_refusal: str = ""
    unfolded: frozenset[Fold] = frozenset()
    has_been_shown: bool = False  # after which only the player folds and unfolds
    calendar_day: date | None = None
    browsing: Browsing = field(default_factory=Browsing)
    recent_shown: int = _RECENT_AT_FIRST

    @property
    def game(self) -> GameKind:
        """Give the game of a new puzzle: the one chosen, if the language has it."""
        offered = games_in(self.language)
        return self.choice.game if self.choice.game in offered else offered[0]

    def caught_up(self, key: str, store: Store) -> "Lobby":
        """Follow what another tab has stored under a key. With no key, it has cleared them all."""
        if not key:
            return replace(self, games=None, news=self.news + 1)
        if holds_results(key) or key.startswith(DAILY_PREFIX):
            return replace(self, news=self.news + 1)
        return replace(self, games=self.games and self.games.caught_up([key], store))

    def save_changes(self, before: "Lobby", store: Store) -> None:
        if self.choice != before.choice:
            store.save(_CHOICE_KEY, {"game": self.choice.game, "level": self.choice.level})
        if self.games and before.games:
            self.games.save_removals(before.games, store)


def new_lobby(store: Store, last: Lobby | None) -> Lobby:
    """Begin as the last lobby was left, but for what is stored, which a game may have changed."""
    return replace(
        last or Lobby(),
        choice=store.load(_CHOICE_KEY, _read_choice) or Choice(),
        shows_times=load_settings(store).clock,
        today=None,
        games=None,
        catalogue_refusal="",
    )


def on_lobby(
    action: Callable[..., Lobby | Step[Lobby] | None],
) -> Callable[..., Step[PlayState] | None]:
    return on_part("lobby", action)


def _read_choice(value: Value) -> Choice:
    return Choice(GameKind(value["game"]), GameLevel(value["level"]))
