"""The daily puzzle of each game and language, which is the same for everyone on a date."""

from datetime import date, timedelta

from wordsearch.catalogue import Catalogue
from wordsearch.core.dictionary import Dictionary
from wordsearch.core.edition import Daily, Edition, GameLevel
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle
from wordsearch.editions.rota import games_in, rota_of
from wordsearch.editions.screens import Screen

FIRST_DAY = date(2026, 12, 1)


def dailies_on(day: date, language: str) -> list[Daily]:
    return [Daily(game, day, language) for game in games_in(language)]


def is_offered(daily: Daily) -> bool:
    """Tell whether a daily's language has its game. A link may name any."""
    return daily.game in games_in(daily.language)


def daily_edition(daily: Daily) -> Edition:
    game, day, language = daily
    theme = rota_of(language).theme_after((day - FIRST_DAY).days, game)
    return Edition(game, GameLevel.MEDIUM, theme, day, language)


def is_out(day: date, today: date) -> bool:
    """Tell whether a day's puzzles open. Tomorrow's do, as a friend may be a time zone ahead."""
    return FIRST_DAY <= day <= today + timedelta(days=1)


def make_daily(
    daily: Daily, catalogue: Catalogue, *, offensive: str, english: Dictionary | None
) -> Job[Puzzle]:
    """Make a day's puzzle. Its board suits a phone, whatever the screen."""
    from wordsearch.editions.making import make_edition  # the lobby need not wait for the maker

    return make_edition(
        daily_edition(daily),
        catalogue,
        seed=daily.day.toordinal(),
        screen=Screen.PHONE,
        offensive=offensive,
        english=english,
    )
