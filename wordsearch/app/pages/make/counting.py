"""What the page shows of an every-cell list that is being typed: its letters, and ways to a fit."""

import re

from wordsearch.app.effects import Reveal
from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.page import Step
from wordsearch.app.pages.make.failures import remedy_buttons
from wordsearch.app.pages.make.state import MakeState
from wordsearch.app.parts.board import Cells, board
from wordsearch.app.parts.controls import button, row
from wordsearch.core.grid import Grid
from wordsearch.core.sentences import gettext
from wordsearch.render.board import centre
from wordsearch.render.html import join, tag

_SIZE = re.compile(r"(\d+ × \d+)")


def counter(state: MakeState) -> Node | None:
    if not state.draft.every_cell:
        return None
    gauge, loss = state.gauge, state.loss
    sentence = gauge.sentence if gauge else gettext("Each letter takes one cell: 48 fill 8 × 6")
    return el(
        "div",
        el("p", _with_sizes_unbroken(sentence), id="letter-count", role="status"),
        el("p", loss.sentence if loss else None, id="left-out", role="status"),
        row(_next_step(state), id="ways-out", class_="wrap"),
        id="counter",
        class_=classes("counter", fits=_uses_every_word(state)),
    )


def _uses_every_word(state: MakeState) -> bool:
    gauge = state.gauge
    return bool(gauge and gauge.fits and not (gauge.chooses_words or state.loss or state.failure))


def _with_sizes_unbroken(sentence: str) -> list[Content]:
    parts = filter(None, _SIZE.split(sentence))
    return [el("span", part, class_="size") if _SIZE.fullmatch(part) else part for part in parts]


def _next_step(state: MakeState) -> Content:
    failure = state.failure
    if failure and failure.is_calm:
        return remedy_buttons(failure.remedies, "small")
    if failure:  # on a phone, its reason lies far below
        return button(gettext("See why there is no puzzle"), _reveal_failure, class_="link")
    if state.loss and state.loss.remedy:
        return remedy_buttons([state.loss.remedy], "small")
    if _uses_every_word(state):
        return el("span", gettext("There is a letter for every cell."), class_="note")
    return None


def _reveal_failure(state: MakeState) -> Step[MakeState]:
    return Step(state, Reveal("failure"))


@remembered
def unfilled_board(outline: Grid, letters: int) -> Node:
    """Draw a board with a dot for each letter so far, and a ring for each that it still needs."""
    cells = [cell for cell, is_inside in enumerate(outline.cells) if is_inside]
    dots = []
    for number, cell in enumerate(cells):
        x, y = centre(outline, cell)
        dots.append(
            tag("circle", cx=x, cy=y, r=0.3, class_="had" if number < letters else "needed")
        )
    blank = Grid(outline.rows, outline.cols, ("",) * len(outline.cells))
    # It shows only what the count says, so a screen reader is spared its empty cells.
    return board("unfilled", "", Cells(blank), {"under": join(dots)}, inert=True)
