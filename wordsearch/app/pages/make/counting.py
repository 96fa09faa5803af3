"""What the page shows of an every-cell list that is being typed: its letters, and ways to a fit."""

from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.pages.make.failures import remedy_buttons
from wordsearch.app.pages.make.state import MakeState
from wordsearch.app.parts.board import Cells, board
from wordsearch.app.parts.controls import row
from wordsearch.core.grid import Grid
from wordsearch.core.sentences import gettext
from wordsearch.render.board import centre
from wordsearch.render.html import join, tag


def counter(state: MakeState) -> Node | None:
    if not state.draft.every_cell:
        return None
    gauge, failure = state.gauge, state.failure
    sentence = gauge.sentence if gauge else gettext("Each letter takes one cell: 48 fill 8 × 6")
    ways_out = remedy_buttons(failure.remedies, "small") if failure and failure.is_calm else []
    return el(
        "div",
        el("p", sentence, id="letter-count", role="status"),
        row(ways_out, id="ways-out", class_="wrap", hidden=not state.awaits_letters),
        id="counter",
        class_=classes("counter", fits=gauge and gauge.fits),
    )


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
