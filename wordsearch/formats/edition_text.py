"""An edition as a few words, for links and for what the browser keeps."""

import re
from datetime import date

from wordsearch.core.edition import Edition, GameKind, GameLevel
from wordsearch.core.sentences import ENGLISH

_OF_ANOTHER_LANGUAGE = re.compile("([a-z]{2,3})/(.+)")  # a theme, such as de/haustiere


def write_edition(edition: Edition) -> str:
    theme = edition.theme if edition.language == ENGLISH else f"{edition.language}/{edition.theme}"
    day = [edition.day.isoformat()] if edition.day else []
    return " ".join([edition.game, edition.level, theme, *day])


def read_edition(text: str) -> Edition:
    """Read what `write_edition` wrote. Any other text raises a `ValueError`."""
    game, level, theme, *rest = text.split()
    day = date.fromisoformat(rest[0]) if rest else None
    parts = _OF_ANOTHER_LANGUAGE.fullmatch(theme)
    language, theme = parts.groups() if parts else (ENGLISH, theme)
    return Edition(GameKind(game), GameLevel(level), theme, day, language)
