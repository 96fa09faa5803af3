"""Where a new game comes from: the day, or a theme."""

import random
from collections.abc import Iterator
from datetime import date

from wordsearch.app.days import local_day
from wordsearch.app.effects import Redirect, hand_over
from wordsearch.app.fetching import load_materials
from wordsearch.app.keeping.dailies import start_daily, started_daily
from wordsearch.app.keeping.results import load_standing
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.play.state import PlayState, Wish
from wordsearch.catalogue import Catalogue
from wordsearch.core.edition import Edition
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.editions.dailies import (
    FIRST_DAY,
    dailies_on,
    daily_edition,
    is_offered,
    is_out,
    make_daily,
)
from wordsearch.editions.level_themes import themes_for
from wordsearch.editions.screens import screen_of
from wordsearch.formats.daily_link import read_daily_link
from wordsearch.formats.link import Link, write_link
from wordsearch.formats.saved_game import game_key
from wordsearch.formats.saved_results import StartedDaily, game_id_of
from wordsearch.play.results import Standing
from wordsearch.render.dates import with_year


class DailyTooEarly(InputError):
    def __str__(self) -> str:
        return gettext(
            "The daily puzzles began on {date}, so there is none for that day. Here are today’s.",
            date=with_year(FIRST_DAY),
        )


class DailyStillToCome(InputError):
    def __init__(self, day: date) -> None:
        self.day = day

    def __str__(self) -> str:
        return gettext(
            "The puzzle for {date} is not out yet. Here are today’s.", date=with_year(self.day)
        )


class DailyNotInLanguage(InputError):
    def __str__(self) -> str:
        return gettext("That game has no daily puzzle in that language. Here are today’s.")


def new_game_tasks(state: PlayState) -> Iterator[Task]:
    if state.is_opening_daily:
        yield Task(_open_daily, (state.address,))
    if state.wish:
        yield Task(_make_wished, (state.wish, state.token), bar="busy")


async def _open_daily(host: Host, address: str) -> Action[PlayState]:
    """Put a daily's full link in place of its short one, so that Back and a reload both work."""
    today = local_day(host)
    daily = read_daily_link(address).daily(today)
    started = started_daily(daily, host.store)
    if not started:
        if not is_offered(daily):
            raise DailyNotInLanguage
        if not is_out(daily.day, today):
            raise DailyTooEarly if daily.day < FIRST_DAY else DailyStillToCome(daily.day)
        catalogue, offensive, english = await load_materials(host, daily.game, daily.language)
        puzzle = await host.run(make_daily(daily, catalogue, offensive=offensive, english=english))
        made = StartedDaily(write_link("play", Link(puzzle)), game_id_of(game_key(puzzle)), today)
        started = start_daily(daily, made, host.store)
    return lambda state: Step(state, Redirect(started.link))


async def _make_wished(host: Host, wish: Wish, token: str) -> Action[PlayState]:
    catalogue, offensive, english = await load_materials(host, wish.game, wish.language)
    from wordsearch.editions.making import make_edition  # which came with the materials

    chance, theme = random.Random(token), wish.theme
    if not theme:
        standing = await host.run(load_standing(host.store), 0, 0)
        theme = _surprise(wish, catalogue, standing, local_day(host), chance)
    job = make_edition(
        Edition(wish.game, wish.level, theme, language=wish.language),
        catalogue,
        seed=chance.getrandbits(32),
        screen=screen_of(*host.window_size()),
        offensive=offensive,
        english=english,
    )
    puzzle = await host.run(job)
    return lambda state: Step(state, hand_over("play", Link(puzzle)))


def _surprise(
    wish: Wish, catalogue: Catalogue, standing: Standing, today: date, chance: random.Random
) -> str:
    """Pick one of the themes that have gone longest unplayed, and spoil none of today's."""
    themes = [theme.id for theme in themes_for(wish.level, catalogue)]
    chance.shuffle(themes)
    todays = map(daily_edition, dailies_on(today, wish.language))
    avoided = {wish.last_theme, *(edition.theme for edition in todays)}
    played = standing.theme_last_played(wish.language)
    return min(themes, key=lambda theme: (theme in avoided, played.get(theme, date.min)))
