"""Results and started dailies as the browser keeps them. docs/formats.md describes both."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any

from wordsearch.core.edition import Daily
from wordsearch.formats.daily_link import language_suffix
from wordsearch.formats.edition_text import read_edition, write_edition
from wordsearch.formats.saved_game import GAME_PREFIX, read_seconds
from wordsearch.play.results import Result

DAILY_PREFIX = "daily:"
RESULT_PREFIX = "result:"  # of a recent result, which has a value to itself
MONTH_PREFIX = "results:"  # of the older results of one month


@dataclass(frozen=True)
class StartedDaily:
    link: str
    game_id: str
    begun: date


def game_id_of(game_key: str) -> str:
    return game_key.removeprefix(GAME_PREFIX)


def daily_key(daily: Daily) -> str:
    return f"{DAILY_PREFIX}{daily.game}/{daily.day}{language_suffix(daily.language)}"


def result_key(result: Result) -> str:
    return RESULT_PREFIX + result.game_id


def month_key(result: Result) -> str:
    return f"{MONTH_PREFIX}{result.finished.year}-{result.finished.month:02}"


def holds_results(key: str) -> bool:
    return key.startswith((RESULT_PREFIX, MONTH_PREFIX))


def write_daily(daily: StartedDaily) -> dict[str, Any]:
    return {"link": daily.link, "game": daily.game_id, "begun": daily.begun.isoformat()}


def read_daily(value: Any) -> StartedDaily:
    """Read a started daily. One of the wrong shape raises, as `Store.load` expects."""
    if not value["link"].startswith("#/play/v"):
        raise ValueError("This is not a puzzle's link.")
    return StartedDaily(value["link"], str(value["game"]), date.fromisoformat(value["begun"]))


def write_results(results: Iterable[Result]) -> dict[str, Any]:
    rows = [
        [game_id, write_edition(edition), finished.isoformat(), *map(int, figures)]
        for game_id, edition, finished, *figures in results
    ]
    return {"results": rows}


def read_results(value: Any) -> tuple[Result, ...]:
    """Read what `write_results` wrote. A value of the wrong shape raises."""
    return tuple(map(_read_row, value["results"]))


def _read_row(row: Any) -> Result:
    game_id, edition, finished, *figures = row
    seconds, hints, found, total, saw_answers, is_on_time, earlier_tries = figures
    result = Result(
        str(game_id),
        read_edition(edition),
        date.fromisoformat(finished),
        int(read_seconds(seconds)),
        int(hints),
        int(found),
        int(total),
        bool(saw_answers),
        bool(is_on_time),
        int(earlier_tries),
    )
    if result.edition.day == date.min or not 0 <= result.found <= result.total:
        raise ValueError("No game ends like this.")
    return result
