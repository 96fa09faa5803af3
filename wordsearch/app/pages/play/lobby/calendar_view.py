"""A month of past days, with a mark for each game done, and the chosen day's puzzles."""

from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from wordsearch.app.effects import Focus
from wordsearch.app.events import Key
from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.page import Step
from wordsearch.app.pages.play.lobby.actions import pick_day
from wordsearch.app.pages.play.lobby.kept_games import KeptGames
from wordsearch.app.pages.play.lobby.state import Lobby, Today, on_lobby
from wordsearch.app.pages.play.lobby.today_view import status_of, theme_label
from wordsearch.app.parts.arrow_keys import unmirrored
from wordsearch.app.parts.controls import button, row
from wordsearch.app.parts.daily_status import DailyStatus, status_label
from wordsearch.app.parts.game_emblems import daily_name, game_class, game_name
from wordsearch.catalogue import Catalogue, theme_languages
from wordsearch.core.edition import Daily, GameKind
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.editions.dailies import FIRST_DAY, dailies_on, daily_edition
from wordsearch.formats.daily_link import write_daily_link
from wordsearch.play.results import ONE_DAY
from wordsearch.render.dates import month_and_year, weekday_initials, with_weekday
from wordsearch.render.results import done_text, language_name

_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}  # days
_Statuses = dict[Daily, DailyStatus]


@remembered
def calendar_view(
    today: Today,
    games: KeptGames | None,
    catalogue: Catalogue | None,
    picked: date | None,
    shows_times: bool,
) -> Node:
    yesterday_if_this_month = max(today.day - ONE_DAY, today.day.replace(day=1))
    picked = _within(picked or yesterday_if_this_month, today)
    first = picked.replace(day=1)
    next_first = (first + timedelta(days=31)).replace(day=1)
    days = [first + timedelta(days=number) for number in range((next_first - first).days)]
    statuses = {day: _statuses(day, today, games) for day in days if _within(day, today) == day}
    month = el(
        "div",
        [el("span", initial, aria_hidden="true") for initial in weekday_initials()],
        [el("span") for _ in range(first.weekday())],
        [_day(day, statuses.get(day, {}), today, is_picked=day == picked) for day in days],
        id="month",
        role="radiogroup",
        aria_labelledby="month-name",
        on_key=partial(_move, day=picked, today=today),
    )
    links = [
        _daily(daily, status, today, catalogue, shows_times)
        for daily, status in statuses[picked].items()
    ]
    languages = {daily.language for of_day in statuses.values() for daily in of_day}
    return el(
        "div",
        row(
            _turn("‹", gettext("Earlier month"), first - ONE_DAY, today),
            el("p", month_and_year(picked), id="month-name", aria_live="polite"),
            _turn("›", gettext("Later month"), next_first, today),
            class_="spread",
        ),
        month,
        _legend(has_other_languages=len(languages) > 1),
        el("p", with_weekday(picked), id="picked-day", class_="kicker"),
        el("ul", links, id="past-dailies", aria_labelledby="picked-day"),
        class_="calendar",
    )


def _legend(has_other_languages: bool) -> Node:
    meanings = {
        "pip done": pgettext("daily", "Finished"),
        "pip begun": pgettext("daily", "Begun"),
        "swatch": gettext("Counts for a streak"),
    }
    if has_other_languages:
        meanings["pip done foreign"] = gettext("In another language")
    items = [el("span", el("i", class_=sample), text) for sample, text in meanings.items()]
    return el("p", items, id="legend", class_="note", aria_hidden="true")  # each day says its own


def _within(day: date, today: Today) -> date:
    return max(FIRST_DAY, min(day, today.day))


@on_lobby
def _move(lobby: Lobby, key: Key, *, day: date, today: Today) -> Step[Lobby] | None:
    if key.name not in _STEPS or not key.is_plain:
        return None
    day = _within(day + timedelta(days=_STEPS[unmirrored(key)]), today)
    return Step(replace(lobby, calendar_day=day), Focus(f"day-{day}"))


def _turn(arrow: str, label: str, day: date, today: Today) -> Node:
    # It is never disabled, or it would drop the focus as it was pressed.
    has_puzzles = _within(day, today) == day
    action = partial(pick_day, day=day) if has_puzzles else lambda state: None
    disabled = None if has_puzzles else "true"
    return button(arrow, action, class_="step", aria_label=label, aria_disabled=disabled)


def _statuses(day: date, today: Today, games: KeptGames | None) -> _Statuses:
    """Give a day's dailies that are on offer, and then any that were played in other languages."""
    statuses = {
        daily: status_of(daily, today, games)
        for language in dict.fromkeys([today.language, *theme_languages()])
        for daily in dailies_on(day, language)
    }
    return {
        daily: status
        for daily, status in statuses.items()
        if daily.language == today.language or status is not DailyStatus.NEW
    }


def _day(day: date, statuses: _Statuses, today: Today, is_picked: bool) -> Node:
    if not statuses:
        return el("span", str(day.day), class_="day blank", aria_hidden="true")
    is_in_streak = day in today.standing.streak_days
    choice = el(
        "input",
        type="radio",
        name="day",
        id=f"day-{day}",
        checked=is_picked,
        aria_label=_spoken(day, statuses, is_in_streak),
        aria_current="date" if day == today.day else None,
        on_input=partial(pick_day, day=day),
    )
    pips = [_pip(daily, statuses[daily], today) for daily in _one_of_each_game(statuses)]
    return el(
        "label",
        choice,
        el("span", str(day.day), aria_hidden="true"),
        el("span", pips, class_="pips"),
        class_=classes("day", counts=is_in_streak),
    )


def _one_of_each_game(statuses: _Statuses) -> list[Daily]:
    """Choose the dailies that a day has room to mark: of each game, the one played furthest."""

    def progress(daily: Daily) -> tuple[bool, bool]:
        return statuses[daily] is DailyStatus.DONE, statuses[daily].is_unfinished

    by_game = ([daily for daily in statuses if daily.game is game] for game in GameKind)
    return [max(dailies, key=progress) for dailies in by_game if dailies]


def _pip(daily: Daily, status: DailyStatus, today: Today) -> Node:
    style = classes(
        "pip",
        game_class(daily.game),
        done=status is DailyStatus.DONE,
        begun=status.is_unfinished,
        foreign=daily.language != today.language,
    )
    return el("i", class_=style)


def _spoken(day: date, statuses: _Statuses, is_in_streak: bool) -> str:
    done = [daily_name(daily) for daily in statuses if statuses[daily] is DailyStatus.DONE]
    begun = [daily_name(daily) for daily in statuses if statuses[daily].is_unfinished]
    sentences = [f"{with_weekday(day)}."]
    if done and is_in_streak:
        sentences.append(gettext("Finished {games}.", games=", ".join(done)))
    elif done:
        sentences.append(gettext("Caught up with {games}.", games=", ".join(done)))
    if begun:
        sentences.append(gettext("Begun {games}.", games=", ".join(begun)))
    return " ".join(sentences)


def _daily(
    daily: Daily, status: DailyStatus, today: Today, catalogue: Catalogue | None, shows_times: bool
) -> Node:
    result = today.standing.daily(daily)
    if result:
        badge = el("span", done_text(result, shows_times), class_="done-mark")
    else:
        style = classes("go", next=status is DailyStatus.BEGUN)
        badge = el("span", status_label(status), class_=style)
    if daily.language == today.language:
        edition = result.edition if result else daily_edition(daily)
        name, about = f"past-{daily.game}", theme_label(edition, catalogue, bool(result))
    else:  # another language's themes are not fetched just to name one
        name = f"past-{daily.game}-{daily.language}"
        about = el("span", language_name(daily.language), lang=daily.language)
    link = el(
        "a",
        _pip(daily, status, today),
        el("b", game_name(daily.game)),
        el("small", about),
        badge,
        id=name,
        href=write_daily_link(daily),
    )
    return el("li", link, class_=game_class(daily.game))
