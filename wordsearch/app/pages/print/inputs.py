"""The Print page's settings. The few that most users need show, and the rest fold away."""

from functools import partial
from typing import Any

from wordsearch.app.effects import Output
from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.pages.print import actions, outputs
from wordsearch.app.pages.print.book_inputs import book_lists, front_pages, grid_sizes
from wordsearch.app.pages.print.setting_names import trim_names
from wordsearch.app.pages.print.state import Printout, PrintState
from wordsearch.app.pages.print.style_samples import style_samples
from wordsearch.app.parts import controls
from wordsearch.app.parts.controls import Handler, Options, beside, button, fold, row, stack
from wordsearch.core.limits import MAX_LEVEL_COPIES, MAX_SHEETS
from wordsearch.core.sentences import gettext, ngettext, pgettext
from wordsearch.formats.address import qr_obstacle
from wordsearch.paper.page_setup import LONGEST_LABEL, KeyStyle

_LABEL_LINE = 32  # characters that a box shows on one line, on a narrow phone


def inputs(state: PrintState, usual_labels: dict[str, str]) -> Node:
    is_book = state.is_book
    folds = el(
        "div",
        fold(gettext("Size of the book"), _trim(state), grid_sizes(state), hidden=not is_book),
        fold(gettext("Front pages"), front_pages(state), hidden=not is_book),
        fold(gettext("Letters and list"), _letters_and_list(state)),
        fold(gettext("Answers and QR code"), _keys(state), _qr_code(state)),
        _labels(usual_labels, state.settings_in_use.labels, bool(state.dropped_labels)),
        class_="folds",
    )
    return stack(
        _printouts(state),
        _copies(state),
        book_lists(state),
        style_samples(state.setup.style),
        _loose_paper(state),
        folds,
        _other_files(state),
        class_="inputs",
    )


def _printouts(state: PrintState) -> Node:
    printouts: list[tuple[str, str]] = [
        (Printout.SHEET, gettext("Worksheet")),
        (Printout.SET, gettext("Class set")),
    ]
    if not (state.class_set and state.class_set.puzzle.has_chains):  # which has no levels
        printouts.append((actions.AT_THREE_LEVELS, gettext("Three levels")))
    return controls.radio_buttons(
        "kind",
        gettext("What to print"),
        printouts,
        actions.AT_THREE_LEVELS if state.has_levels else state.printout,
        actions.choose_printout,
        id="kinds",
        hidden=state.is_book,
    )


def _copies(state: PrintState) -> list[Node]:
    def box(name: str, most: int, action: Handler) -> Node:
        typed = getattr(state.class_set, name) if state.class_set else ""
        return el(
            "input",
            id=name.replace("_", "-"),
            type="number",
            min=1,
            max=most,
            value=typed,
            on_input=action,
        )

    copies = box("copies", MAX_SHEETS, actions.type_copies)
    of_each = box("level_copies", MAX_LEVEL_COPIES, actions.type_level_copies)
    is_plain_set = state.printout is Printout.SET and not state.has_levels
    stars = gettext("The same words in easy, medium and hard grids, marked only by stars.")
    return [
        beside(gettext("Different copies"), copies, hidden=not is_plain_set),
        el("p", stars, class_="note", hidden=not state.has_levels),
        beside(gettext("Grids at each level"), of_each, hidden=not state.has_levels),
    ]


def _loose_paper(state: PrintState) -> Node:
    papers = [("a4", "A4"), ("letter", pgettext("paper size", "Letter"))]
    return beside(gettext("Paper"), _menu(state, "paper", papers), hidden=state.is_book)


def _trim(state: PrintState) -> Node:
    return beside(gettext("Trim size"), _menu(state, "trim", list(trim_names().items())))


def _letters_and_list(state: PrintState) -> Node:
    setup = state.setup

    def look(name: str, label: str, is_shown: bool = True) -> Node:
        action = partial(actions.set_look, name=name)
        return _switch(name, label, getattr(setup, name), action, is_shown)

    early = gettext("Typeface for early readers")
    has_clues = any(any(puzzle.clues) for puzzle in (state.batch.puzzles if state.batch else ()))
    return el(
        "div",
        _switch("early_reader", early, setup.has_early_typeface, actions.use_early_typeface),
        _switch("grid_lines", gettext("Grid lines"), setup.has_grid_lines, actions.use_grid_lines),
        look("sort_list", gettext("List in alphabetical order")),
        look("capitals", gettext("List in capitals")),
        look("answer_lines", gettext("Answer lines after clues"), is_shown=has_clues),
        _setting(state, "name_line", gettext("Name and date line"), is_shown=not state.is_book),
    )


def _keys(state: PrintState) -> list[Node]:
    counts = [
        ("1", gettext("One to a page")),
        ("2", gettext("Two to a page")),
        ("4", gettext("Four to a page")),
        ("6", gettext("Six to a page")),
        ("0", pgettext("answer keys", "None")),
    ]
    styles = [(KeyStyle.SHADED, gettext("Shaded")), (KeyStyle.NO_FILLER, gettext("Without filler"))]
    setup, is_locked = state.setup, state.is_locked
    style = controls.menu(styles, setup.key_style, actions.choose_key_style, id="key-style")
    loose, bound = (
        _menu(state, "keys", counts, disabled=is_locked),
        _menu(state, "book_keys", counts),
    )
    return [
        beside(gettext("Answer key"), loose, hidden=state.is_book),
        beside(gettext("Keys at the back"), bound, hidden=not state.is_book),
        beside(gettext("Answers are"), style, hidden=is_locked or not setup.keys),
    ]


def _qr_code(state: PrintState) -> Node:
    obstacle = qr_obstacle(state.site)
    has_code = bool(state.order.qr_base)
    return el(
        "div",
        _setting(state, "qr", gettext("QR code to play it online"), disabled=bool(obstacle)),
        _setting(state, "qr_hints", gettext("Allow hints there"), is_shown=has_code),
        el("p", obstacle, id="no-qr", class_="note"),
    )


@remembered
def _labels(usual_labels: dict[str, str], reworded: dict[str, str], can_bring_back: bool) -> Node:
    boxes = [
        el(
            "textarea",
            id=f"label-{name}",
            rows=1 + len(usual) // _LABEL_LINE,
            dir="auto",
            maxlength=LONGEST_LABEL,
            placeholder=usual,
            aria_label=gettext("In place of “{label}”", label=usual),
            value=reworded.get(name, ""),
            on_input=partial(actions.reword_label, name=name),
        )
        for name, usual in usual_labels.items()
    ]
    summary, way_back = gettext("Reword the labels"), gettext("Bring my labels back")
    if reworded:
        summary = ngettext(
            "Reword the labels ({count:,} reworded)",
            "Reword the labels ({count:,} reworded)",
            len(reworded),
        )
        way_back = gettext("Use the usual labels")
    is_offered = reworded or can_bring_back
    swap = button(way_back, actions.swap_labels, id="swap-labels", hidden=not is_offered)
    return fold(summary, stack(boxes, id="labels"), swap)


def _other_files(state: PrintState) -> Node:
    figures = partial(outputs.ask_for, output=Output.FIGURES)
    return stack(
        button(gettext("Download pictures (ZIP)"), figures, id="pictures"),
        button(
            gettext("Save as a picture or a file"),
            actions.save_puzzle,
            id="save-picture",
            hidden=state.is_book,
            disabled=state.is_locked,
        ),
        row(el("a", gettext("Make a puzzle book"), href="#/print"), hidden=state.is_book),
    )


def _setting(state: PrintState, name: str, label: str, **options: Any) -> Node:
    action = partial(actions.set_setting, name=name)
    return _switch(name, label, getattr(state.settings_in_use, name), action, **options)


def _switch(
    name: str, label: str, is_on: bool, action: Handler, is_shown: bool = True, **attributes: Any
) -> Node:
    box = controls.tick_box(label, is_on, action, id=name.replace("_", "-"), **attributes)
    return el("div", box, hidden=not is_shown)


def _menu(state: PrintState, name: str, options: Options, **attributes: Any) -> Node:
    action, chosen = partial(actions.set_setting, name=name), getattr(state.settings_in_use, name)
    return controls.menu(options, chosen, action, id=name.replace("_", "-"), **attributes)
