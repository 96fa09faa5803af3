"""The lobby's tasks: it reads the store, follows the date, and fetches what new games need."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial

from wordsearch.app.days import follow_days
from wordsearch.app.effects import ReturnToBookmark
from wordsearch.app.fetching import get_ready, load_catalogue
from wordsearch.app.keeping.dailies import load_started_dailies, streak_saver
from wordsearch.app.keeping.results import load_standing
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.play.lobby.kept_games import load_games
from wordsearch.app.pages.play.lobby.state import Fold, Lobby, Today, on_lobby
from wordsearch.app.pages.play.state import PlayState
from wordsearch.catalogue import theme_language
from wordsearch.editions.screens import Screen, screen_of


def lobby_tasks(lobby: Lobby, is_hidden: bool) -> Iterator[Task]:
    if not is_hidden:
        yield Task(_follow_day, (lobby.news,))
    if not lobby.games:
        yield Task(_read_games)
    if lobby.today and lobby.games:
        yield Task(_return_to_bookmark)
    for language in dict.fromkeys([theme_language(), lobby.language]):
        if language in lobby.catalogues:
            yield Task(get_ready, (language,))
        else:
            yield Task(_fetch_catalogue, (language, lobby.catalogue_tries), refused=_note_refusal)


async def _follow_day(host: Host, _news: int) -> None:
    standing = await host.run(load_standing(host.store))
    started = await host.run(load_started_dailies(host.store))
    has_room = screen_of(*host.window_size()) is not Screen.PHONE

    def show(day: date) -> None:
        saver = streak_saver(day, standing, host.store)
        today = Today(day, theme_language(), standing, started, saver)
        host.send(partial(_show_today, today=today, has_room=has_room))

    await follow_days(host, show)


@on_lobby
def _show_today(lobby: Lobby, *, today: Today, has_room: bool) -> Lobby:
    if has_room and not lobby.has_been_shown:
        lobby = replace(lobby, unfolded=frozenset(Fold))
    return replace(lobby, today=today, has_been_shown=True)


async def _read_games(host: Host) -> Action[PlayState]:
    games = await host.run(load_games(host.store))
    return on_lobby(lambda lobby: replace(lobby, games=games))


async def _return_to_bookmark(_host: Host) -> Action[PlayState]:
    """Go back to where the player was, now that all of the lobby is drawn. An error comes first."""
    return lambda state: None if state.error else Step(state, ReturnToBookmark())


async def _fetch_catalogue(host: Host, language: str, _tries: int) -> Action[PlayState]:
    fetched = {language: await load_catalogue(host, language)}
    return on_lobby(lambda lobby: replace(lobby, catalogues={**lobby.catalogues, **fetched}))


@on_lobby
def _note_refusal(lobby: Lobby, reason: str) -> Lobby:
    return replace(lobby, catalogue_refusal=reason)
