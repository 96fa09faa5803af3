"""What follows from a game for its player's record: a daily is started, and a finish is counted."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto

from wordsearch.app.days import local_day
from wordsearch.app.fetching import get_ready, load_catalogue
from wordsearch.app.keeping.dailies import dailies_left, start_daily, started_daily, streak_saver
from wordsearch.app.keeping.results import (
    file_old_results,
    is_on_record,
    keep_result,
    load_standing,
)
from wordsearch.app.page import Host, Task
from wordsearch.app.pages.play.state import PlayState, Sitting
from wordsearch.catalogue import Theme, theme_language
from wordsearch.core.edition import Daily, Edition
from wordsearch.core.errors import InputError
from wordsearch.editions.dailies import daily_edition, is_offered, is_out
from wordsearch.formats.saved_results import StartedDaily, game_id_of
from wordsearch.play.game import Game
from wordsearch.play.ranks import counts_as_played
from wordsearch.play.results import Result, Standing, is_on_time


class Counting(Enum):
    """How the end of a game stands in its player's record."""

    COUNTS = auto()
    FINISHED_BEFORE = auto()
    NO_RESULT = auto()  # it was given up, or ended below the first rank


@dataclass(frozen=True)
class Outcome:
    """The end of one of our own games, beside all the player's others."""

    result: Result  # as it is on record, if it counts
    counting: Counting
    standing: Standing
    today: date
    to_play: tuple[Daily, ...]  # today's in its language that are neither finished nor given up
    streak_saver: Daily | None  # yesterday's unfinished daily, if a streak hangs on it
    theme: Theme | None = None


def daily_and_result_tasks(sitting: Sitting, edition: Edition) -> Iterator[Task]:
    if sitting.game.is_over:
        yield Task(
            _count_finish, (edition, sitting.key, sitting.link, sitting.game, sitting.seconds)
        )
    elif edition.day:
        yield Task(_note_start, (edition, sitting.key, sitting.link))


async def _note_start(host: Host, edition: Edition, key: str, link: str) -> None:
    _as_daily(host, edition, key, link)


def _as_daily(host: Host, edition: Edition, key: str, link: str) -> StartedDaily | None:
    """Give the daily that a game is, if any. A full link is one unless its day has another."""
    if not (daily := edition.daily) or not is_offered(daily):
        return None
    started, today = started_daily(daily, host.store), local_day(host)
    if not started and is_out(daily.day, today) and edition == daily_edition(daily):
        started = start_daily(daily, StartedDaily(link, game_id_of(key), today), host.store)
    return started if started and started.game_id == game_id_of(key) else None


async def _count_finish(
    host: Host, edition: Edition, key: str, link: str, game: Game, seconds: float
) -> None:
    today, daily = local_day(host), _as_daily(host, edition, key, link)
    result = _result(game, edition, key, seconds, today, daily)
    standing = await host.run(load_standing(host.store))
    first = standing.first_finish(result)
    if first and is_on_record(result, standing, host.store):
        result, counting = first, Counting.COUNTS
    elif first:
        counting = Counting.FINISHED_BEFORE
    elif counts_as_played(game):
        keep_result(result, host.store)
        counting, standing = Counting.COUNTS, Standing([*standing.results, result])
    else:
        counting = Counting.NO_RESULT
    to_play = dailies_left(today, edition.language, standing, host.store)
    saver = streak_saver(today, standing, host.store)
    outcome = Outcome(result, counting, standing, today, to_play, saver)
    host.send(lambda state: _with_outcome(state, outcome))

    theme = await _theme_of(host, edition)
    host.send(lambda state: _with_outcome(state, replace(outcome, theme=theme)))
    await get_ready(host, theme_language(edition.language))
    await host.run(file_old_results(today, host.store))


async def _theme_of(host: Host, edition: Edition) -> Theme | None:
    try:
        catalogue = await load_catalogue(host, edition.language)
    except InputError:
        return None  # the card does without its name
    return catalogue.by_id.get(edition.theme) if catalogue.language == edition.language else None


def _with_outcome(state: PlayState, outcome: Outcome) -> PlayState:
    return replace(state, outcome=outcome)


def _result(
    game: Game, edition: Edition, key: str, seconds: float, today: date, daily: StartedDaily | None
) -> Result:
    return Result(
        game_id_of(key),
        edition if daily else replace(edition, day=None),
        finished=today,
        seconds=int(seconds),
        hints=game.hints_in_all_tries,
        found=len(game.own_finds),
        total=len(game.goals.words),
        saw_answers=game.saw_answers,
        is_on_time=bool(daily and edition.day and is_on_time(edition.day, daily.begun, today)),
        earlier_tries=game.earlier_tries,
    )
