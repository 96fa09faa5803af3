"""The date, the streak and today's puzzles."""

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.play.lobby.kept_games import KeptGames, edition_in
from wordsearch.app.pages.play.lobby.state import Today
from wordsearch.app.parts.daily_status import DailyStatus, daily_status, status_label
from wordsearch.app.parts.english_games import english_games
from wordsearch.app.parts.game_emblems import game_class, game_emblem, game_line, game_name
from wordsearch.app.parts.streak_view import streak_saver_link, streak_view
from wordsearch.catalogue import Catalogue
from wordsearch.core.edition import Daily, Edition, GameKind
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.editions.dailies import dailies_on, daily_edition
from wordsearch.formats.daily_link import write_daily_link
from wordsearch.formats.saved_game import GAME_PREFIX, SavedGame
from wordsearch.render.dates import with_weekday
from wordsearch.render.game import found_of_total
from wordsearch.render.results import done_text


@remembered
def today_view(
    today: Today, games: KeptGames | None, catalogue: Catalogue | None, shows_times: bool
) -> Node:
    dailies = dailies_on(today.day, today.language)
    statuses = {daily: status_of(daily, today, games) for daily in dailies}
    left = [daily for daily in dailies if statuses[daily].is_open]
    begun = [daily for daily in dailies if statuses[daily] is DailyStatus.BEGUN]
    next_daily = next(iter(begun or left), None)
    cards = [
        _card(daily, today, games, catalogue, shows_times, is_next=daily == next_daily)
        for daily in dailies
    ]
    header = el(
        "header",
        el("p", gettext("Today"), class_="kicker"),
        el("h1", with_weekday(today.day), id="today"),
        streak_view(today.standing, today.day, can_be_saved=bool(today.streak_saver)),
    )
    return el(
        "section",
        header,
        el("ul", cards, id="dailies"),
        el("p", _prospect(today, len(left)), id="prospect", class_="note"),
        english_games(today.language, today.day),
        class_="today",
    )


def theme_label(edition: Edition, catalogue: Catalogue | None, is_done: bool) -> Content:
    """Name a daily's theme. That of Every cell is a secret until it is finished."""
    theme = catalogue.by_id.get(edition.theme) if catalogue else None
    if not theme:
        return None
    if edition.game is GameKind.EVERY_CELL and not is_done:
        teaser = el("q", theme.teaser, lang=theme.language)
        return [el("span", "?", class_="sign secret", aria_hidden="true"), teaser]
    sign = el("span", theme.emblem, class_="sign", aria_hidden="true", style=f"--hue: {theme.hue}")
    return [sign, el("span", theme.name, lang=theme.language)]


def status_of(daily: Daily, today: Today, games: KeptGames | None) -> DailyStatus:
    return daily_status(today.standing.daily(daily), _saved(daily, today, games))


def _saved(daily: Daily, today: Today, games: KeptGames | None) -> SavedGame | None:
    started = today.started_daily(daily)
    record = games.records.get(GAME_PREFIX + started.game_id) if games and started else None
    return record.summary if record else None


def _card(
    daily: Daily,
    today: Today,
    games: KeptGames | None,
    catalogue: Catalogue | None,
    shows_times: bool,
    is_next: bool,
) -> Node:
    game, result, started = daily.game, today.standing.daily(daily), today.started_daily(daily)
    edition = (started and edition_in(started.link)) or daily_edition(daily)
    saved = _saved(daily, today, games)
    status = daily_status(result, saved)
    badge: Content = el("span", status_label(status), class_=classes("go", next=is_next))
    if result:
        badge = el("span", done_text(result, shows_times), class_="done-mark")
    elif saved and status is DailyStatus.BEGUN:
        bar = el("progress", value=saved.found, max=saved.total, aria_hidden="true")
        so_far = el("span", found_of_total(saved.found, saved.total), bar, class_="so-far")
        badge = [badge, " ", so_far]
    link = el(
        "a",
        game_emblem(game),
        el("h2", game_name(game)),
        el("p", theme_label(edition, catalogue, bool(result)), class_="theme"),
        el("p", game_line(game), class_="rule"),
        el("p", badge, id=f"status-{game}", class_="status"),
        id=f"daily-{game}",
        href=write_daily_link(daily),
        class_=classes("daily", game_class(game), done=result),
    )
    return el("li", link)


def _prospect(today: Today, games_left: int) -> Content:
    if today.streak_saver:
        return streak_saver_link(today.streak_saver)
    if not games_left:
        if len(dailies_on(today.day, today.language)) == len(GameKind):
            return gettext("That is all for today. There are three more at midnight.")
        return gettext("That is all for today. There are more at midnight.")
    if today.day in today.standing.streak_days:
        return ""
    if streak := today.standing.streak(today.day):
        return ngettext(
            "Finish any one to make it {count:,} day in a row.",
            "Finish any one to make it {count:,} days in a row.",
            streak + 1,
        )
    return gettext("Finish any one to start a streak.")
