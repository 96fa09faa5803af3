"""The streak, as the front door, the lobby and the finish card show it."""

from datetime import date

from wordsearch.app.markup import Node, classes, el
from wordsearch.app.parts.game_emblems import daily_name
from wordsearch.core.edition import Daily
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.formats.daily_link import write_daily_link
from wordsearch.play.results import ONE_DAY, Standing
from wordsearch.render.html import Html

_FLAME = Html(
    '<svg viewBox="0 0 24 30"><path d="M12 1c1 7 10 10 10 18a10 10 0 0 1-20 0c0-4 2-7 4-9 0 3 1 4 '
    '3 5-1-5 0-10 3-14z"/><path d="M12 17c1 3 4 4 4 7a4 4 0 0 1-8 0c0-3 3-4 4-7z"/></svg>'
)


def streak_view(standing: Standing, today: date, can_be_saved: bool = False) -> Node | None:
    """Draw the streak and the longest. Its flame is hollow until today has been added to it.

    One that lacks only yesterday still shows, as long as it `can_be_saved`.
    """
    streak, longest = standing.streak(today), standing.longest_streak(today)
    if can_be_saved:
        streak = standing.streak(today - ONE_DAY)
    if not longest:
        return None
    return el(
        "p",
        el("span", _FLAME, class_="flame", aria_hidden="true"),
        el("b", streak_length(streak) if streak else gettext("No streak")),
        " ",
        el("small", gettext("Longest: {days:,}", days=longest)),
        id="streak",
        class_=classes("streak", lit=today in standing.streak_days and not can_be_saved),
    )


def streak_length(days: int) -> str:
    return ngettext("{count:,}-day streak", "{count:,}-day streak", days)


def streak_saver_link(daily: Daily) -> Node:
    label = gettext("Finish yesterday’s {game} to keep your streak.", game=daily_name(daily))
    return el("a", label, href=write_daily_link(daily))
