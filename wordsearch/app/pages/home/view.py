"""The front door's view. static/door.js fills in the date and the themes, before Python is up."""

from wordsearch.app.markup import Content, Node, el
from wordsearch.app.pages.home.state import HomeState
from wordsearch.app.pages.home.ways_in import ways_in
from wordsearch.app.parts.daily_status import DailyStatus, status_label
from wordsearch.app.parts.date_placeholder import date_placeholder
from wordsearch.app.parts.english_games import english_games
from wordsearch.app.parts.game_emblems import game_class, game_emblem, game_line, game_name
from wordsearch.app.parts.streak_view import streak_length, streak_saver_link
from wordsearch.app.shell import promise, tagline
from wordsearch.catalogue import theme_language
from wordsearch.core.edition import GameKind
from wordsearch.core.sentences import gettext
from wordsearch.editions.rota import games_in
from wordsearch.formats.daily_link import DailyLink, write_daily_link


def view(state: HomeState) -> Node:
    return el(
        "div",
        el("header", el("h1", tagline()), el("p", promise())),
        _today(state),
        el("section", el("h2", gettext("Puzzles of your own"), class_="rubric"), ways_in()),
        class_="door",
        data_page="home",
        data_title=gettext("Daily word searches, a solver and a maker"),
    )


def _today(state: HomeState) -> Node:
    heading, language = el("h2", gettext("Today’s puzzles")), theme_language()
    cards = [_card(game, language, state) for game in games_in(language)]
    return el(
        "section",
        el("div", heading, date_placeholder(id="door-date"), class_="rubric"),
        el("ul", cards, class_="door-games"),
        english_games(language),
        el(
            "p",
            el("a", gettext("More puzzles and past days"), href="#/play", id="door-lobby"),
            el("b", _streak(state), id="door-streak"),
            class_="door-more",
        ),
    )


def _streak(state: HomeState) -> Content:
    if state.streak_saver:
        return streak_saver_link(state.streak_saver)
    return streak_length(state.streak) if state.streak else ""


def _card(game: GameKind, language: str, state: HomeState) -> Node:
    link = el(
        "a",
        game_emblem(game),
        el("h3", game_name(game)),
        el("p", game_line(game)),
        el("p", class_="door-theme", data_game=game, lang=language),
        _status(game, state.statuses[game]),
        id=f"door-to-{game}",
        href=write_daily_link(DailyLink(game, None, language)),
    )
    return el("li", link, class_=game_class(game))


def _status(game: GameKind, status: DailyStatus) -> Node:
    return el(
        "span",
        status_label(status),
        id=f"door-{game}",
        class_="door-go",
        data_over=not status.is_open,
        data_done=status is DailyStatus.DONE,
    )
