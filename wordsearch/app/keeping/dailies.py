"""The dailies that have been started. Each is stored once, so it never changes under the player."""

from datetime import date

from wordsearch.app.keeping.store import Store
from wordsearch.app.parts.daily_status import DailyStatus, daily_status
from wordsearch.catalogue import theme_language, theme_languages
from wordsearch.core.edition import Daily, GameKind
from wordsearch.core.jobs import Job
from wordsearch.editions.dailies import dailies_on
from wordsearch.formats.saved_game import GAME_PREFIX, SavedGame, read_game, removed_key
from wordsearch.formats.saved_results import (
    DAILY_PREFIX,
    StartedDaily,
    daily_key,
    read_daily,
    write_daily,
)
from wordsearch.play.results import ONE_DAY, Standing, is_on_time


def started_daily(daily: Daily, store: Store) -> StartedDaily | None:
    return store.load(daily_key(daily), read_daily)


def start_daily(daily: Daily, started: StartedDaily, store: Store) -> StartedDaily:
    """Store a daily unless it has been started already, and give the one that stands."""
    if earlier := started_daily(daily, store):
        return earlier
    store.save(daily_key(daily), write_daily(started))
    return started


def daily_progress(daily: Daily, store: Store) -> SavedGame | None:
    started = started_daily(daily, store)
    return store.load(GAME_PREFIX + started.game_id, read_game) if started else None


def load_started_dailies(store: Store) -> Job[dict[str, StartedDaily]]:
    keys, dailies = store.keys(DAILY_PREFIX), {}
    for number, key in enumerate(keys):
        yield number / len(keys)
        if daily := store.load(key, read_daily):
            dailies[key] = daily
    return dailies


def statuses_on(
    day: date, language: str, standing: Standing, store: Store
) -> dict[GameKind, DailyStatus]:
    return {
        daily.game: daily_status(standing.daily(daily), daily_progress(daily, store))
        for daily in dailies_on(day, language)
    }


def dailies_left(day: date, language: str, standing: Standing, store: Store) -> tuple[Daily, ...]:
    """List a day's dailies that are neither finished nor given up."""
    statuses = statuses_on(day, language, standing, store)
    return tuple(Daily(game, day, language) for game, status in statuses.items() if status.is_open)


def streak_saver(today: date, standing: Standing, store: Store) -> Daily | None:
    """Give a daily of yesterday's that was begun in time, if a streak hangs on finishing it."""
    yesterday = today - ONE_DAY
    if yesterday in standing.streak_days or not standing.streak(yesterday):
        return None
    for language in dict.fromkeys([theme_language(), *theme_languages()]):
        for daily in dailies_left(yesterday, language, standing, store):
            started = started_daily(daily, store)
            is_in_time = started and is_on_time(yesterday, started.begun, today)
            if started and is_in_time and not _was_seen(started, store):
                return daily
    return None


def _was_seen(daily: StartedDaily, store: Store) -> bool:
    """Tell whether a daily's answers have been seen, in this try or in one that was removed."""
    key = GAME_PREFIX + daily.game_id
    tries = store.load(key, read_game), store.load(removed_key(key), read_game)
    return any(saved and saved.saw_answers for saved in tries)
