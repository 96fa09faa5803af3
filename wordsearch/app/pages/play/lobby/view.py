"""The lobby on the page: today's puzzles first, and the rest below or folded away."""

from collections.abc import Callable
from functools import partial

from wordsearch.app.markup import Content, Node, el, remembered
from wordsearch.app.pages.play.lobby import actions
from wordsearch.app.pages.play.lobby.calendar_view import calendar_view
from wordsearch.app.pages.play.lobby.recent_view import recent_view
from wordsearch.app.pages.play.lobby.state import Fold, Lobby, Today
from wordsearch.app.pages.play.lobby.today_view import status_of, today_view
from wordsearch.app.parts.controls import button, radio_buttons, row
from wordsearch.app.parts.game_emblems import game_class, game_line, game_name
from wordsearch.app.parts.theme_picker import theme_language_menu, theme_picker
from wordsearch.core.edition import GameKind, GameLevel
from wordsearch.core.sentences import gettext
from wordsearch.editions.dailies import dailies_on
from wordsearch.editions.rota import games_in
from wordsearch.play.results import Standing
from wordsearch.render.results import figure_of, level_name


def lobby_view(lobby: Lobby, today: Today) -> Node:
    shows_times, catalogue = lobby.shows_times, lobby.catalogues.get(today.language)
    past_days = partial(
        calendar_view, today, lobby.games, catalogue, lobby.calendar_day, shows_times
    )
    bests = partial(_bests, today.standing, today.language)
    return el(
        "div",
        today_view(today, lobby.games, catalogue, shows_times),
        _new_puzzle(lobby, today),
        el(
            "div",
            _fold(lobby, Fold.CALENDAR, gettext("Past days"), past_days),
            _fold(lobby, Fold.BESTS, gettext("Your bests"), bests),
            _backup_note() if today.standing.results else None,
            class_="record",
        ),
        recent_view(lobby.games, lobby.recent_shown, shows_times) if lobby.games else None,
        id="lobby",
        class_="lobby",
    )


def _backup_note() -> Node:
    text = gettext("Your streak and bests are kept only on this device.")
    link = el("a", gettext("Back them up"), href="#/puzzles", id="to-backup")
    return el("p", text, " ", link, id="backup-note", class_="note")


def _fold(lobby: Lobby, fold: Fold, label: str, draw: Callable[[], Content]) -> Node:
    """Draw what is inside only while it shows."""
    is_open = fold in lobby.unfolded
    return el(
        "details",
        el("summary", label, id=f"{fold}-summary"),
        draw() if is_open else None,
        id=f"{fold}-fold",
        open=is_open,
        on_toggle=partial(actions.unfold, fold=fold),
    )


def _new_puzzle(lobby: Lobby, today: Today) -> Node:
    game, level = lobby.game, lobby.choice.level
    games = [(each.value, game_name(each)) for each in games_in(lobby.language)]
    levels = [(each.value, level_name(each)) for each in GameLevel]
    dailies = dailies_on(today.day, today.language)
    is_next = not any(status_of(daily, today, lobby.games).is_open for daily in dailies)
    return el(
        "section",
        row(
            el("h2", gettext("New puzzle")),
            theme_language_menu(lobby.language, actions.choose_language),
            class_="spread",
        ),
        radio_buttons("new-game", gettext("Game"), games, game, actions.choose_game, id="games"),
        el("p", game_line(game), class_="note"),
        row(
            radio_buttons("new-level", gettext("Level"), levels, level, actions.choose_level),
            button(
                gettext("Surprise me"),
                actions.start,
                id="surprise",
                class_="go next" if is_next else "go",
            ),
            class_="wrap",
        ),
        _fold(lobby, Fold.THEMES, gettext("Choose a theme"), partial(_themes, lobby, today)),
        class_=f"new-puzzle {game_class(game)}",
    )


def _themes(lobby: Lobby, today: Today) -> Node:
    if catalogue := lobby.catalogues.get(lobby.language):
        return theme_picker(
            catalogue,
            lobby.browsing,
            browse=actions.browse,
            choose=actions.start,
            done=today.standing.themes_done(lobby.game, lobby.language),
            turn=today.day.toordinal(),
        )
    again = button(gettext("Try again"), actions.fetch_themes, class_="link")
    said: Content = [lobby.catalogue_refusal, " ", again] if lobby.catalogue_refusal else None
    return el("p", said or gettext("Fetching the themes…"), id="no-themes", role="status")


@remembered
def _bests(standing: Standing, language: str) -> Node:
    """Draw the bests, which all languages share, of the games on offer and of any other played."""

    def best(game: GameKind, level: GameLevel) -> Node:
        if result := standing.best(game, level):
            return el("td", figure_of(result))
        return el("td", el("span", "–", role="img", aria_label=gettext("None yet")), class_="none")

    levels = [el("th", level_name(level), scope="col") for level in GameLevel]
    rows = [
        el(
            "tr",
            el("th", el("i", class_="pip done"), game_name(game), scope="row"),
            [best(game, level) for level in GameLevel],
            class_=game_class(game),
        )
        for game in GameKind
        if game in games_in(language) or any(standing.best(game, level) for level in GameLevel)
    ]
    note = gettext("Your quickest first finish, or largest share of the words, with no hints.")
    head = el("thead", el("tr", el("td"), levels))
    return el("table", el("caption", note, class_="note"), head, el("tbody", rows), id="bests")
