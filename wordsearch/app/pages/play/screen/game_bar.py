"""The slim bar that takes the masthead's place during a game."""

from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.pages.play.sitting.menu_actions import open_menu
from wordsearch.app.parts.controls import button
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.play.game import Game
from wordsearch.render.game import clock, found_of_total, untitled
from wordsearch.render.html import Html, tag
from wordsearch.render.results import occasion

_BACK_ARROW = "M15 5l-7 7 7 7"
_THREE_LINES = "M5 7h14M5 12h14M5 17h14"


@remembered
def game_bar(game: Game | None, seconds: int | None) -> Node:
    """Draw the bar. Without `seconds`, the clock is hidden."""
    title = (game and game.puzzle.title) or untitled()
    found, total = (len(game.found), len(game.goals.words)) if game else (0, 0)
    heading = el(
        "h1",
        title,
        id="title",
        lang=game.language if game and game.puzzle.title else None,
        dir="auto",
        style=f"--letters: {len(title)}" if game else "",
    )
    figures = el(
        "p",
        el("span", gettext("Found:"), " ", class_="unseen"),
        el("b", found_of_total(found, total) if game else "", id="count"),
        " ",
        el("span", clock(seconds or 0), id="clock", role="timer", hidden=seconds is None),
        class_="figures",
    )
    menu = button(
        _icon(_THREE_LINES),
        open_menu,
        id="open-menu",
        aria_label=gettext("Menu"),
        aria_haspopup="dialog",
    )
    return el(
        "div",
        el("a", _icon(_BACK_ARROW), href="#/play", aria_label=gettext("All games")),
        heading,
        figures,
        el("p", _occasion(game.puzzle) if game else "", id="occasion"),
        menu,
        class_="game-bar",
        style=f"--done: {found / total}" if game else "",
    )


def _occasion(puzzle: Puzzle) -> str:
    return occasion(puzzle.edition) if puzzle.edition else ""


def tab_title(puzzle: Puzzle) -> str:
    """Name the game in the browser's tab and history."""
    parts = [puzzle.title or untitled(), _occasion(puzzle), "wordsearch"]
    return " · ".join(part for part in parts if part)


def _icon(outline: str) -> Html:
    return tag("svg", tag("path", d=outline), viewBox="0 0 24 24", aria_hidden="true")
