"""The card that ends a game: the message, the result, and what to do next."""

from itertools import groupby

from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.pages.play.finish.message_pieces import message_pieces
from wordsearch.core.message import unused_cells
from wordsearch.core.sentences import gettext
from wordsearch.play.game import Game
from wordsearch.play.ranks import counts_as_played
from wordsearch.render.board import colour
from wordsearch.render.game import finish_heading, result_text
from wordsearch.render.html import Html, join, tag

_CONFETTI = 14  # pieces; play.css sends each its own way


@remembered
def finish_card(ended: Game | None, seconds: int, after_game: Node | None) -> Node:
    confetti = [el("i", class_=colour(piece)) for piece in range(_CONFETTI)]
    language = ended.language if ended else None
    is_cheered = ended and counts_as_played(ended)
    return el(
        "div",
        el("div", confetti if is_cheered else None, class_="confetti", aria_hidden="true"),
        el("h2", finish_heading(ended) if ended else gettext("Well done!"), id="well-done"),
        el("p", _message_label(ended), id="message-label"),
        el("p", _message(ended) if ended else None, id="message", lang=language, dir="auto"),
        el("p", result_text(ended, seconds) if ended else None, id="result"),
        after_game,
        id="finale",
        class_="finale",
        tabindex=-1,
        role="group",
        aria_labelledby="well-done result message",
    )


def _message_label(game: Game | None) -> str:
    """Say which letters spell the message. With no game, it only keeps the early board's line."""
    if game and (place := game.message_place()):
        if place.spacing > 1:
            return gettext("One leftover letter in every {spacing} spells:", spacing=place.spacing)
        if len(place.cells) < len(unused_cells(game.grid, game.found.values())):
            return gettext("The first leftover letters spell:")
    return gettext("The leftover letters spell:")


def _message(game: Game) -> Html:
    """Keep each word in one piece, and let each letter that comes from the board fly in."""
    pieces: list[str] = []
    for is_space, run in groupby(message_pieces(game), lambda pair: pair[0].isspace()):
        letters = [
            letter if cell is None else tag("span", letter, class_="flying") for letter, cell in run
        ]
        pieces.append(join(letters) if is_space else tag("span", letters, class_="word"))
    return join(pieces)
