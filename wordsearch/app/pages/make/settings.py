"""The Make page's settings. Each kind of puzzle shows only those that apply to it."""

from functools import partial

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.make import actions
from wordsearch.app.pages.make.draft import OWN_SHAPE, Sizing
from wordsearch.app.pages.make.painting import choose_shape, painter
from wordsearch.app.pages.make.recipes import level_of
from wordsearch.app.pages.make.shape_names import shape_options
from wordsearch.app.pages.make.starters import messages_to_offer
from wordsearch.app.pages.make.state import MakeState
from wordsearch.app.parts import controls, drafts
from wordsearch.app.parts.controls import labelled, row
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.recipe import Overlap
from wordsearch.core.rules import Direction
from wordsearch.core.sentences import gettext, pgettext

_AS_TEXT = "\ufe0e"  # keeps an arrow from being drawn as an emoji


def settings(state: MakeState) -> list[Content]:
    if state.draft.every_cell:
        return [
            _winding(state),
            _size_and_shape(state),
            _message(state, gettext("Takes the spare cells")),
            _language(state),
            _more_options(state, el("div", _lettering(state))),
        ]
    return [
        _level(level_of(state.draft)),
        _size_and_shape(state),
        _message(state, gettext("Spelt by the unused letters")),
        _filler(state),
        _language(state),
        _more_options(state, _hiding(state)),
    ]


def _winding(state: MakeState) -> Node:
    return el(
        "div",
        drafts.tick_box(state, "diagonal_steps", gettext("Diagonal steps")),
        drafts.tick_box(state, "spanning", gettext("The first word spans the board")),
    )


@remembered
def _level(chosen: str) -> Node:
    levels = [
        ("easy", pgettext("level", "Easy")),
        ("medium", pgettext("level", "Medium")),
        ("classic", pgettext("level", "Classic")),
        ("hard", pgettext("level", "Hard")),
    ]
    return controls.radio_buttons("level", gettext("Level"), levels, chosen, actions.choose_level)


def _size_and_shape(state: MakeState) -> list[Node | None]:
    is_painted = state.draft.shape == OWN_SHAPE
    sizes = [
        (Sizing.AUTO, pgettext("size", "Automatic")),
        (Sizing.SMALLEST, pgettext("size", "Smallest")),
        (Sizing.FIXED, pgettext("size", "Choose…")),
    ]
    if state.draft.every_cell:  # its board is always the smallest
        sizes = [choice for choice in sizes if choice[0] is not Sizing.SMALLEST]
    size = drafts.menu(state, "size", sizes, disabled=is_painted)
    shape = drafts.menu(state, "shape", shape_options(), on_input=choose_shape)

    def side(field: str, label: str) -> Node:
        box = drafts.text_line(state, field, type="number", min=1, max=MAX_MADE_SIDE)
        return labelled(label, box, class_="row")

    return [
        row(
            labelled(gettext("Size"), size, class_="field-box grow"),
            labelled(gettext("Shape"), shape, class_="field-box grow"),
        ),
        row(
            side("rows", gettext("Rows")),
            side("cols", gettext("Columns")),
            id="dimensions",
            hidden=not (is_painted or state.draft.size is Sizing.FIXED),
        ),
        painter(state),
    ]


def _message(state: MakeState, hint: str) -> list[Node]:
    box = drafts.text_line(state, "message", maxlength=1000, placeholder=hint)
    offered = _theme_messages(messages_to_offer(state.draft), state.draft.message.strip())
    return [labelled(gettext("Hidden message"), box), offered]


@remembered
def _theme_messages(messages: tuple[str, ...], chosen: str) -> Node:
    switches = [
        controls.button(
            message,
            partial(actions.toggle_message, message=message),
            id=f"theme-message-{number}",
            aria_pressed=str(message == chosen).lower(),
        )
        for number, message in enumerate(messages)
    ]
    return el(
        "div",
        switches,
        id="theme-messages",
        role="group",
        aria_label=gettext("Messages that go with the theme"),
        hidden=not messages,
    )


def _filler(state: MakeState) -> Node:
    filler = drafts.tick_box(state, "allow_filler", gettext("Allow filler between its letters"))
    return el("div", filler, id="filler-field", hidden=not state.draft.message.strip())


def _language(state: MakeState) -> Node:
    return controls.beside(gettext("Language"), drafts.language_menu(state))


def _more_options(state: MakeState, of_the_kind: Content) -> Node:
    every_word = pgettext("how many of the list", "all")
    pick = drafts.text_line(state, "pick", type="number", min=1, placeholder=every_word)
    return controls.fold(
        gettext("More options"),
        of_the_kind,
        controls.beside(gettext("Use only this many of the list"), pick),
        controls.beside(gettext("Seed"), drafts.text_line(state, "seed", type="number")),
        id="more-options",
    )


def _lettering(state: MakeState) -> list[Node]:
    return [
        drafts.tick_box(state, "lower_case", gettext("Lower case")),
        drafts.tick_box(state, "remove_accents", gettext("Remove accents")),
        drafts.tick_box(
            state,
            "remove_articles",
            # Translators: a tick box. The list still shows “der Hund”, and the grid has HUND.
            gettext("Remove articles"),
            title=gettext("The list shows “der Hund”, and the grid hides only HUND"),
        ),
    ]


def _hiding(state: MakeState) -> list[Node]:
    """Give the settings for how a classic puzzle hides its words."""
    draft = state.draft
    decoys = drafts.tick_box(state, "decoys", gettext("Near-miss decoys"))
    overlaps = [
        (Overlap.NONE, pgettext("crossings", "Avoid them")),
        (Overlap.SOME, pgettext("crossings", "Some")),
        (Overlap.MOST, pgettext("crossings", "Many")),
    ]
    is_mirrored = bool(draft.puzzle and draft.puzzle.grid.right_to_left)
    return [
        labelled(gettext("Rule"), drafts.menu(state, "rule", controls.rule_choices())),
        row(
            _directions(draft.ways, draft.rule.directions, is_mirrored),
            el("div", decoys, _lettering(state)),
            class_="spread",
        ),
        controls.beside(gettext("Crossings"), drafts.menu(state, "overlap", overlaps)),
    ]


@remembered
def _directions(
    chosen: tuple[Direction, ...], possible: tuple[Direction, ...], is_mirrored: bool
) -> Node:
    def arrow(way: Direction, sign: str, label: str) -> Node:
        box = el(
            "input",
            id=f"way-{way.name}",
            type="checkbox",
            checked=way in chosen,
            disabled=way not in possible,
            aria_label=label,
            on_input=partial(actions.allow_direction, way=way),
        )
        return el("label", box, el("span", sign + _AS_TEXT, aria_hidden="true"))

    return el(
        "div",
        arrow(Direction.UL, "↖", pgettext("direction", "Up and backwards")),
        arrow(Direction.BU, "↑", pgettext("direction", "Up")),
        arrow(Direction.UR, "↗", pgettext("direction", "Up and forwards")),
        arrow(Direction.RL, "←", pgettext("direction", "Backwards")),
        el("span"),
        arrow(Direction.LR, "→", pgettext("direction", "Forwards")),
        arrow(Direction.DL, "↙", pgettext("direction", "Down and backwards")),
        arrow(Direction.TD, "↓", pgettext("direction", "Down")),
        arrow(Direction.DR, "↘", pgettext("direction", "Down and forwards")),
        id="ways",
        class_=classes("ways", mirrored=is_mirrored),
        dir="ltr",  # the arrows follow the grid, and not the page
        role="group",
        aria_label=gettext("Directions"),
    )
