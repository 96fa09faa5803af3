"""What a daily's short link shows until Python has made its board."""

from wordsearch.app.markup import Node, el
from wordsearch.app.parts.date_placeholder import date_placeholder
from wordsearch.app.parts.game_emblems import game_class, game_emblem, game_name
from wordsearch.core.edition import GameKind
from wordsearch.core.sentences import gettext


def title_page(game: GameKind, has_extras: bool) -> Node:
    """Draw all but the date and the theme, which static/title_page.js fills in."""
    name, theme = el("h1", game_name(game)), el("p", el("bdi"), class_="theme")
    rules = el("ol", [el("li", rule) for rule in _rules(game, has_extras)])
    wait = el(
        "p",
        el("b", gettext("Setting out the letters…")),
        el("span", gettext("A first visit can take half a minute."), class_="note"),
        class_="wait",
        role="status",
    )
    return el(
        "section",
        el("header", game_emblem(game), date_placeholder(), name, theme),
        el("div", el("h2", gettext("How to play"), class_="kicker"), rules, class_="rules"),
        wait,
        id="title-page",
        class_=game_class(game),
    )


def _rules(game: GameKind, has_extras: bool) -> list[str]:
    """Give a game's rules at the dailies' level."""
    hints = gettext("If you are stuck for a while, you get a hint.")
    if has_extras:
        hints = gettext("Other words of four letters or more earn hints.")
    return {
        GameKind.CLASSIC: [
            gettext("Find each word on the list. They run across, down and diagonally."),
            gettext("Drag across a word, or tap both of its ends."),
            gettext("After the last word, a hidden message appears."),
        ],
        GameKind.EVERY_CELL: [
            gettext("There is no list. The title is a clue to the theme."),
            gettext("Drag through letters that touch, in any direction. Words can bend."),
            gettext("The theme’s words use every cell once, and one spans the board."),
            hints,
        ],
        GameKind.FIND_ALL: [
            gettext("Find as many words as you can, of four letters or more."),
            gettext("Drag through letters that touch, in any direction. Words can bend."),
            gettext("Longer words score more, and the theme’s own word most."),
        ],
    }[game]
