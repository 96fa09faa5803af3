"""The choice between a classic puzzle and an every-cell one."""

from dataclasses import asdict, replace
from functools import partial

from wordsearch.app import editing
from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.pages.make.draft import BoardSettings, blank_draft
from wordsearch.app.pages.make.recipes import Settings
from wordsearch.app.pages.make.starters import starter_text, untouched_starter
from wordsearch.app.pages.make.state import MakeState
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.core.shapes import SHAPES
from wordsearch.render.html import Html, tag

# Each icon is three cells square, and a line of no length is drawn as a dot.
_NINE_DOTS = "".join(f"M{across} {down}h0" for across in (1, 3, 5) for down in (1, 3, 5))
_ONE_STRAIGHT_WORD = "M1 1 5 5"
_TWO_WINDING_WORDS = "M1 3V1h4M1 5l2-2h2v2H3"


def choose_kind(state: MakeState, _: bool, *, every_cell: bool) -> MakeState:
    """Bring back the size and the shape that this kind was left with."""
    draft = state.draft
    if every_cell == draft.every_cell:
        return state
    board = draft.other_board or _first_board(every_cell, draft.shape)
    changes: Settings = asdict(board) | {"every_cell": every_cell, "other_board": draft.board}
    if starter := untouched_starter(draft):
        words = starter_text(starter, replace(draft, **changes))
        changes |= {"words": words, "starter_words": words}
    return editing.change(state, **changes)


def _first_board(every_cell: bool, shape: str) -> BoardSettings:
    return replace(blank_draft(every_cell).board, shape=shape if shape in SHAPES else "")


@remembered
def kind_choice(every_cell: bool) -> Node:
    classic = _card(
        pgettext("kind of puzzle", "Classic"),
        gettext("Words hide among spare letters"),
        every_cell=False,
        is_chosen=not every_cell,
    )
    winding = _card(
        pgettext("kind of puzzle", "Every cell"),
        gettext("Winding words fill the whole board"),
        every_cell=True,
        is_chosen=every_cell,
    )
    label = gettext("Kind of puzzle")
    return el(
        "div", classic, winding, id="kinds", class_="choices", role="radiogroup", aria_label=label
    )


def _card(name: str, description: str, *, every_cell: bool, is_chosen: bool) -> Node:
    id = "kind-every-cell" if every_cell else "kind-classic"
    dot = el(
        "input",
        type="radio",
        id=id,
        name="kind",
        checked=is_chosen,
        aria_labelledby=f"{id}-name",
        aria_describedby=f"{id}-help",
        on_input=partial(choose_kind, every_cell=every_cell),
    )
    icon = _icon(_TWO_WINDING_WORDS if every_cell else _ONE_STRAIGHT_WORD)
    heading = el("b", icon, name, id=f"{id}-name")
    return el("label", dot, heading, el("small", description, id=f"{id}-help"))


def _icon(words: str) -> Html:
    lines = tag("path", d=words, class_="words"), tag("path", d=_NINE_DOTS)
    return tag("svg", lines, viewBox="0 0 6 6", aria_hidden="true")
