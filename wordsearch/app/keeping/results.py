"""The results in the store. They stand apart from their games, which can be restarted or removed.

A new result has a key to itself, so two tabs never write the same one. After a month it is filed
with the others of its month, and its finished game is dropped, so years of play take little room.
"""

from datetime import date, timedelta
from functools import lru_cache

from wordsearch.app.keeping.dailies import started_daily
from wordsearch.app.keeping.store import Store, read_stored
from wordsearch.core.jobs import Job
from wordsearch.formats.saved_game import GAME_PREFIX, read_game
from wordsearch.formats.saved_results import (
    RESULT_PREFIX,
    daily_key,
    holds_results,
    month_key,
    read_results,
    result_key,
    write_results,
)
from wordsearch.play.results import Result, Standing

_KEPT_WHOLE = timedelta(days=30)


def load_standing(store: Store) -> Job[Standing]:
    keys = sorted(filter(holds_results, store.keys("")), reverse=True)  # filed ones win a tie
    results: list[Result] = []
    for number, key in enumerate(keys):
        yield number / len(keys)
        results += results_in(store.text(key))
    return Standing(results)


@lru_cache(maxsize=1024)
def results_in(text: str | None) -> tuple[Result, ...]:
    """Read a stored value, which seldom changes. One that cannot be read has no results."""
    return read_stored(text, read_results) or ()


def is_on_record(result: Result, standing: Standing, store: Store) -> bool:
    """Tell whether this very finish is the one that counts, as when its game is opened again.

    A result is filed only once its finished game is gone, so a filed one is of another finish.
    """
    first = standing.first_finish(result)
    if not first or first not in results_in(store.text(result_key(result))):
        return False
    return first.earlier_tries == result.earlier_tries


def keep_result(result: Result, store: Store) -> None:
    _add(result, result_key(result), store)


def file_old_results(today: date, store: Store) -> Job[None]:
    for key in store.keys(RESULT_PREFIX):
        yield 0
        results = results_in(store.text(key))
        if len(results) == 1 and today - results[0].finished > _KEPT_WHOLE:
            _file(key, results[0], store)


def _file(key: str, result: Result, store: Store) -> None:
    game_key = GAME_PREFIX + result.game_id
    game = store.load(game_key, read_game)
    if game and game.is_over:
        if store.now() - game.played < _KEPT_WHOLE.total_seconds():
            return  # it has been looked at lately
        store.forget(game_key)
    if (daily := result.edition.daily) and store.text(game_key) is None:
        started = started_daily(daily, store)
        if started and started.game_id == result.game_id:
            store.forget(daily_key(daily))
    if _add(result, month_key(result), store):
        store.forget(key)


def _add(result: Result, key: str, store: Store) -> bool:
    """Add a result to those under a key. False means that the browser has not taken it."""
    others = store.load(key, read_results) or ()
    return store.save(key, write_results(Standing([*others, result]).results))
