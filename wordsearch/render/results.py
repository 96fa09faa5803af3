"""What is said of results, in the lobby and to friends."""

from wordsearch.core.edition import Edition, GameLevel
from wordsearch.core.languages import languages
from wordsearch.core.sentences import ENGLISH, current_language, gettext, pgettext
from wordsearch.play.results import Result
from wordsearch.render.dates import day_and_month
from wordsearch.render.game import clock


def level_name(level: GameLevel) -> str:
    return {
        GameLevel.EASY: pgettext("level of a game", "Easy"),
        GameLevel.MEDIUM: pgettext("level of a game", "Medium"),
        GameLevel.HARD: pgettext("level of a game", "Hard"),
    }[level]


def language_name(code: str) -> str:
    """Name a language in itself. A link from a later release may have one that is unknown."""
    return languages()[code].name if code in languages() else code


def with_language(text: str, language: str) -> str:
    """Add the name of a game's language to what is said of it, unless it is the interface's."""
    return text if language == current_language() else f"{text} · {language_name(language)}"


def occasion(edition: Edition) -> str:
    """Give a daily's date, or another puzzle's level, and any language but the interface's."""
    return with_language(_day_or_level(edition), edition.language)


def occasion_for_others(edition: Edition) -> str:
    """Give the occasion for friends, who may play in any language. Only English goes unsaid."""
    if edition.language == current_language() == ENGLISH:
        return _day_or_level(edition)
    return f"{_day_or_level(edition)} · {language_name(edition.language)}"


def _day_or_level(edition: Edition) -> str:
    return day_and_month(edition.day) if edition.day else level_name(edition.level)


def figure_of(result: Result) -> str:
    """Give what a best is measured by: the time or, in Find them all, the share of the words."""
    if result.edition.game.is_scored:
        return gettext("{percent}%", percent=100 * result.found // (result.total or 1))
    return clock(result.seconds)


def done_text(result: Result, shows_time: bool) -> str:
    if result.edition.game.is_scored:
        return gettext("Found {share}", share=figure_of(result))
    if shows_time and not result.earlier_tries:  # or the time would be that of the last try alone
        return gettext("Done in {time}", time=clock(result.seconds))
    return pgettext("daily", "Done")
