"""What the lobby's controls do."""

import zlib
from dataclasses import replace
from datetime import date

from wordsearch.app.effects import Announce, Focus
from wordsearch.app.page import Step
from wordsearch.app.pages.play.lobby.state import Fold, Lobby, on_lobby
from wordsearch.app.pages.play.state import PlayState, Wish, wish_for
from wordsearch.app.parts.theme_picker import Browsing
from wordsearch.catalogue import Theme
from wordsearch.core.edition import GameKind, GameLevel
from wordsearch.core.sentences import gettext

_MORE_RECENT = 12  # games


@on_lobby
def choose_game(lobby: Lobby, game: str) -> Lobby:
    return replace(lobby, choice=replace(lobby.choice, game=GameKind(game)))


@on_lobby
def choose_level(lobby: Lobby, level: str) -> Lobby:
    return replace(lobby, choice=replace(lobby.choice, level=GameLevel(level)))


@on_lobby
def choose_language(lobby: Lobby, language: str) -> Lobby:
    return _asking_again(replace(lobby, language=language, browsing=Browsing()))


def start(state: PlayState, *, theme: Theme | None = None) -> PlayState | None:
    if not (lobby := state.lobby):
        return None
    wish = Wish(lobby.game, lobby.choice.level, lobby.language, theme.id if theme else "")
    return wish_for(state, wish=wish)


def browse(state: PlayState, browsing: Browsing) -> PlayState:
    return replace(state, lobby=state.lobby and replace(state.lobby, browsing=browsing))


@on_lobby
def unfold(lobby: Lobby, is_open: bool, *, fold: Fold) -> Lobby:
    lobby = replace(lobby, unfolded=lobby.unfolded | {fold} if is_open else lobby.unfolded - {fold})
    return _asking_again(lobby) if is_open and fold is Fold.THEMES else lobby


@on_lobby
def fetch_themes(lobby: Lobby) -> Step[Lobby]:
    return Step(_asking_again(lobby), Focus(f"{Fold.THEMES}-summary"))


def _asking_again(lobby: Lobby) -> Lobby:
    if not lobby.catalogue_refusal:
        return lobby
    return replace(lobby, catalogue_refusal="", catalogue_tries=lobby.catalogue_tries + 1)


@on_lobby
def pick_day(lobby: Lobby, *_: object, day: date) -> Lobby:
    return replace(lobby, calendar_day=day)


@on_lobby
def show_more(lobby: Lobby, *, next_key: str) -> Step[Lobby]:
    lobby = replace(lobby, recent_shown=lobby.recent_shown + _MORE_RECENT)
    return Step(lobby, Focus(f"{button_id(next_key)}-link"))


@on_lobby
def remove(lobby: Lobby, *, game_key: str) -> Step[Lobby] | None:
    if not lobby.games:
        return None
    return Step(replace(lobby, games=lobby.games.without(game_key)), Announce(gettext("Removed.")))


@on_lobby
def undo_removal(lobby: Lobby, *, game_key: str = "") -> Step[Lobby] | None:
    """Bring back a game or, without a key, the one that was last removed."""
    if not lobby.games or not lobby.games.removed:
        return None
    game_key = game_key or list(lobby.games.removed)[-1]
    lobby = replace(lobby, games=lobby.games.with_back(game_key))
    return Step(lobby, Focus(button_id(game_key)), Announce(gettext("Undone.")))


def button_id(game_key: str) -> str:
    """Name the button that removes a game or brings it back. A stored key may be any text."""
    return f"remove-{zlib.crc32(ascii(game_key).encode()):x}"
