"""The Print page's boxes and settings."""

from functools import partial
from typing import Any

from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.opening import file_note
from wordsearch.app.pages.print import actions
from wordsearch.app.pages.print.state import Printout, PrintState
from wordsearch.app.parts import controls, drafts
from wordsearch.app.parts.account import account_panel, kept_words_note
from wordsearch.app.parts.controls import Options, button, file_button, labelled, row, stack
from wordsearch.core.limits import MAX_MADE_SIDE, MAX_SHEETS
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.formats.address import qr_obstacle
from wordsearch.paper.page_setup import Style
from wordsearch.render.paper.page_setup import usual_labels

_BESIDE = "row spread"


def inputs(state: PrintState) -> Node:
    is_locked = bool(state.class_set and not state.class_set.puzzle.solvable)
    return stack(
        _copies(state),
        _book(state),
        _loose_paper(state, is_locked),
        _switches(state),
        _labels(state.settings.labels),
        button(
            gettext("Save as a picture or a file"),
            actions.save_puzzle,
            id="save-picture",
            hidden=state.is_book,
            disabled=is_locked,
        ),
    )


def _copies(state: PrintState) -> Node:
    box = el(
        "input",
        id="copies",
        type="number",
        min=1,
        max=MAX_SHEETS,
        value=state.class_set.copies if state.class_set else "",
        on_input=actions.type_copies,
    )
    is_set = state.printout is Printout.SET
    return labelled(gettext("Different copies"), box, _BESIDE, hidden=not is_set)


def _book(state: PrintState) -> Node:
    title = gettext("Book title")
    lists = drafts.text_area(
        state,
        "lists",
        rows=8,
        on_input=actions.type_lists,
        on_paste=actions.paste_lists,
        on_drop=actions.open_file,
    )
    heading = row(
        el("label", gettext("Lists"), for_="lists"),
        el("span", gettext("A heading, then its list"), class_="note"),
        class_="spread",
    )
    side = drafts.text_line(
        state, "side", type="number", min=2, max=MAX_MADE_SIDE, placeholder=gettext("auto")
    )
    return stack(
        row(
            file_button(gettext("Open a file"), actions.open_file, "grow", id="file"),
            button(gettext("Clear"), actions.clear),
            drafts.undo_buttons(state),
        ),
        file_note(state),
        drafts.whereabouts(state),
        drafts.text_line(
            state,
            "title",
            id="book-title",
            maxlength=120,
            aria_label=title,
            placeholder=state.read_title or title,
        ),
        el("div", heading, lists, class_="field-box"),
        _account(state),
        labelled(gettext("Level"), drafts.menu(state, "level", _levels()), _BESIDE),
        labelled(gettext("Letters a side"), side, _BESIDE),
        _menu(state, "trim", gettext("Trim size"), _trims()),
        _menu(state, "book_keys", gettext("Keys at the back"), _keys("4", "1", "0")),
        hidden=not state.is_book,
    )


def _account(state: PrintState) -> Node:
    if not state.is_as_kept:
        return account_panel(state, state.book)
    sentence = gettext(
        "This book keeps the grids and the words that it was made with. "
        "If you change it, its lists will be read in another way."
    )
    return kept_words_note(sentence, actions.read_anew)


def _loose_paper(state: PrintState, is_locked: bool) -> Node:
    papers = [("a4", "A4"), ("letter", pgettext("paper size", "Letter"))]
    no_key = gettext("This puzzle was shared with Solve switched off, so it prints without a key.")
    return stack(
        _menu(state, "paper", gettext("Paper"), papers),
        _menu(state, "keys", gettext("Answer key"), _keys("1", "4", "0"), disabled=is_locked),
        el("p", no_key, id="no-key", class_="note", hidden=not is_locked),
        hidden=state.is_book,
    )


def _switches(state: PrintState) -> Node:
    def switch(name: str, label: str, is_shown: bool = True, **attributes: Any) -> Node:
        action, is_on = partial(actions.set_setting, name=name), getattr(state.settings, name)
        box = controls.tick_box(label, is_on, action, id=name.replace("_", "-"), **attributes)
        return el("div", box, hidden=not is_shown)

    obstacle = qr_obstacle(state.site)
    return el(
        "div",
        switch("name_line", gettext("Name and date line"), is_shown=not state.is_book),
        controls.tick_box(
            gettext("Large print"),
            state.setup.style is Style.LARGE_PRINT,
            actions.use_large_print,
            id="large",
        ),
        switch("qr", gettext("QR code to play it online"), disabled=bool(obstacle)),
        switch("qr_hints", gettext("Allow hints there"), is_shown=bool(state.order.qr_base)),
        el("p", obstacle, id="no-qr", class_="note"),
    )


@remembered
def _labels(reworded: dict[str, str]) -> Node:
    boxes = [
        el(
            "input",
            id=f"label-{name}",
            type="text",
            dir="auto",
            maxlength=120,
            placeholder=usual,
            aria_label=gettext("In place of “{label}”", label=usual),
            value=reworded.get(name, ""),
            on_input=partial(actions.reword_label, name=name),
        )
        for name, usual in usual_labels().items()
    ]
    return el("details", el("summary", gettext("Reword the labels")), stack(boxes, id="labels"))


def _menu(state: PrintState, name: str, label: str, options: Options, **attributes: Any) -> Node:
    action, chosen = partial(actions.set_setting, name=name), getattr(state.settings, name)
    menu = controls.menu(options, chosen, action, id=name.replace("_", "-"), **attributes)
    return labelled(label, menu, _BESIDE)


def _levels() -> Options:
    return [
        ("easy", gettext("Easy")),
        ("medium", gettext("Medium")),
        ("classic", gettext("Classic")),
        ("hard", gettext("Hard")),
    ]


def _trims() -> Options:
    return [
        ("6x9", gettext("6 × 9 in")),
        ("8x10", gettext("8 × 10 in")),
        ("8.5x11", gettext("8.5 × 11 in")),
        ("a4", "A4"),
    ]


def _keys(*counts: str) -> Options:
    names = {
        "0": pgettext("answer keys", "None"),
        "1": gettext("One to a page"),
        "4": gettext("Four to a page"),
    }
    return [(count, names[count]) for count in counts]
