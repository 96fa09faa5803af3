"""The short address of a daily, which holds only its game, its date and its language."""

import re
from dataclasses import dataclass
from datetime import date

from wordsearch.core.edition import Daily, GameKind
from wordsearch.core.sentences import ENGLISH
from wordsearch.formats.refusals import NoSuchDaily

_GAME = "|".join(GameKind)
# A word or a year, however it was typed, where a full link has its version.
_START = re.compile(r"#/play/(?!kept/)(?:[A-Za-z]{3}|[0-9]{4}-)")
_ENDING = r"(?:/([a-z]{2,3}))?\W*$"  # any language but English, and a sentence's punctuation
_TODAY = re.compile(rf"#/play/today/({_GAME}){_ENDING}")
_DATED = re.compile(rf"#/play/({_GAME})/([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}){_ENDING}")


@dataclass(frozen=True)
class DailyLink:
    game: GameKind
    day: date | None = None  # without one, it is whichever day the link is opened
    language: str = ENGLISH

    def daily(self, today: date) -> Daily:
        return Daily(self.game, self.day or today, self.language)


def is_daily_link(text: str) -> bool:
    """Tell whether a link sets out to name a daily, rightly or not."""
    return bool(_START.search(text))


def write_daily_link(link: DailyLink | Daily, base_url: str = "") -> str:
    path = f"{link.game}/{link.day}" if link.day else f"today/{link.game}"
    return f"{base_url}#/play/{path}{language_suffix(link.language)}"


def language_suffix(language: str) -> str:
    """Give what ends a daily's address and its key. English ones were released with nothing."""
    return "" if language == ENGLISH else f"/{language}"


def read_daily_link(text: str) -> DailyLink:
    if parts := _TODAY.search(text):
        return DailyLink(GameKind(parts[1]), None, parts[2] or ENGLISH)
    if not (parts := _DATED.search(text)):
        raise NoSuchDaily
    try:
        return DailyLink(GameKind(parts[1]), date.fromisoformat(parts[2]), parts[3] or ENGLISH)
    except ValueError:
        raise NoSuchDaily from None
