"""The Make page's boxes and settings."""

from functools import partial

from wordsearch.app import editing
from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.opening import file_note
from wordsearch.app.pages.make import actions, making
from wordsearch.app.pages.make.draft import OWN_SHAPE, Sizing
from wordsearch.app.pages.make.painting import choose_shape, painter
from wordsearch.app.pages.make.recipes import level_of
from wordsearch.app.pages.make.state import MakeState
from wordsearch.app.parts import controls, drafts
from wordsearch.app.parts.account import account_panel, kept_words_note
from wordsearch.app.parts.controls import Options, button, file_button, labelled, row, stack
from wordsearch.content import themes
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.recipe import Overlap
from wordsearch.core.rules import Direction
from wordsearch.core.sentences import gettext, pgettext

_AS_TEXT = "\ufe0e"  # keeps an arrow from being drawn as an emoji


def toolbar(state: MakeState) -> Node:
    return row(
        button(pgettext("puzzle", "New"), actions.start_new, id="new", class_="grow"),
        file_button(gettext("Open a file"), editing.open_file, "grow", id="file"),
        drafts.undo_buttons(state),
        class_="toolbar",
    )


def inputs(state: MakeState) -> Node:
    title = gettext("Title")
    read_title = state.listed.title if state.listed and not state.kept_recipe else ""
    words = drafts.text_area(
        state,
        "words",
        rows=7,
        placeholder=gettext("One to a line, or with commas"),
        aria_describedby="words-help",
        on_input=actions.type_words,
        on_paste=actions.paste_words,
    )
    caption = row(
        el("label", gettext("Words"), for_="words"),
        el("span", gettext("A line can be “word: clue”"), id="words-help", class_="note"),
        class_="spread",
    )
    return stack(
        controls.error(state.notice, id="file-error"),
        file_note(state),
        drafts.whereabouts(state),
        _starters(),
        drafts.text_line(
            state, "title", maxlength=200, aria_label=title, placeholder=read_title or title
        ),
        el("div", caption, words, class_="field-box"),
        _account(state),
        _level(level_of(state.draft)),
        _size_and_shape(state),
        _message(state),
        _more_options(state),
        _book_link(),
        class_="inputs",
    )


def _account(state: MakeState) -> Node:
    if not state.kept_recipe:
        return account_panel(state, state.listed)
    sentence = gettext(
        "This puzzle keeps the words that it was made with. "
        "If you change its list, that will be read in another way."
    )
    return kept_words_note(sentence, making.read_anew)


@remembered
def _starters() -> Node:
    named = [(str(number), theme.name) for number, theme in enumerate(themes())]
    return controls.menu(
        [("", gettext("Starter lists…")), *named],
        "",
        actions.load_starter,
        id="theme",
        aria_label=gettext("Starter list"),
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
    size = drafts.menu(state, "size", sizes, disabled=is_painted)
    shape = drafts.menu(state, "shape", _shapes(), on_input=choose_shape)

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


def _shapes() -> Options:
    return [
        ("", pgettext("shape", "Rectangle")),
        ("circle", pgettext("shape", "Circle")),
        ("heart", pgettext("shape", "Heart")),
        ("star", pgettext("shape", "Star")),
        ("diamond", pgettext("shape", "Diamond")),
        ("triangle", pgettext("shape", "Triangle")),
        ("cross", pgettext("shape", "Cross")),
        ("hexagon", pgettext("shape", "Hexagon")),
        ("ring", pgettext("shape", "Ring")),
        ("house", pgettext("shape", "House")),
        ("tree", pgettext("shape", "Tree")),
        (OWN_SHAPE, pgettext("shape", "Paint my own")),
    ]


def _message(state: MakeState) -> list[Node]:
    hint = gettext("Spelt by the unused letters")
    box = drafts.text_line(state, "message", maxlength=1000, placeholder=hint)
    filler = drafts.tick_box(state, "allow_filler", gettext("Allow filler after it"))
    return [
        labelled(gettext("Hidden message"), box),
        el("div", filler, id="filler-field", hidden=not state.draft.message.strip()),
    ]


def _more_options(state: MakeState) -> Node:
    draft = state.draft
    switches = [
        drafts.tick_box(state, "decoys", gettext("Near-miss decoys")),
        drafts.tick_box(state, "lower_case", gettext("Lower case")),
        drafts.tick_box(state, "remove_accents", gettext("Remove accents")),
    ]
    overlaps = [
        (Overlap.NONE, pgettext("crossings", "Avoid them")),
        (Overlap.SOME, pgettext("crossings", "Some")),
        (Overlap.MOST, pgettext("crossings", "Many")),
    ]
    every_word = pgettext("how many of the list", "all")
    pick = drafts.text_line(state, "pick", type="number", min=1, placeholder=every_word)
    is_mirrored = bool(draft.puzzle and draft.puzzle.grid.right_to_left)
    options = stack(
        labelled(gettext("Rule"), drafts.menu(state, "rule", controls.rule_choices())),
        row(
            _directions(draft.ways, draft.rule.directions, is_mirrored),
            el("div", switches),
            class_="spread",
        ),
        labelled(gettext("Crossings"), drafts.menu(state, "overlap", overlaps), "row spread"),
        labelled(gettext("Use only this many of the list"), pick, "row spread"),
        labelled(gettext("Seed"), drafts.text_line(state, "seed", type="number"), "row spread"),
    )
    return el("details", el("summary", gettext("More options")), options, id="more-options")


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
        role="group",
        aria_label=gettext("Directions"),
    )


@remembered
def _book_link() -> Node:
    book = el("a", gettext("Make a puzzle book"), href="#/print")
    return el("p", gettext("Many lists?"), " ", book, class_="note")
