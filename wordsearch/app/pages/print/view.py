"""The Print page: what to print, how, and the pages as they will come out."""

from dataclasses import replace

from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.pages.print import actions, previewing
from wordsearch.app.pages.print.fitting import fit_offer
from wordsearch.app.pages.print.inputs import inputs
from wordsearch.app.pages.print.state import Printout, PrintState, Proof
from wordsearch.app.parts import controls
from wordsearch.app.parts.controls import button, row, stack
from wordsearch.core.sentences import gettext, ngettext

# New pages change none of the inputs, so they need not redraw them.
_inputs = remembered(inputs)


def view(state: PrintState) -> Node:
    finished = state.finished
    print_button = button(
        gettext("Print or save as PDF"),
        actions.print_pages,
        id="print",
        class_="primary",
        disabled=not (finished and finished.pages),
    )
    panel = stack(
        row(el("h1", gettext("Print")), print_button, class_="spread"),
        _printouts(state),
        _outcome(state, finished),
        _inputs(replace(state, preview=None)),
    )
    return el(
        "section",
        panel,
        _stage(state, is_finished=finished is not None),
        class_="printing",
        data_page="print",
        data_title=gettext("Print"),
        on_key=actions.undo_by_key,
        on_drop=actions.open_file,
    )


def _printouts(state: PrintState) -> Node:
    printouts = [
        (Printout.SHEET, gettext("Worksheet")),
        (Printout.SET, gettext("Class set")),
        (Printout.BOOK, gettext("Book")),
    ]
    return controls.radio_buttons(
        "kind",
        gettext("What to print"),
        printouts,
        state.printout,
        actions.choose_printout,
        id="kinds",
        hidden=not state.class_set,
    )


def _outcome(state: PrintState, finished: Proof | None) -> list[Node]:
    """Describe the pages on show, even while others are made, so the boxes below keep still."""
    preview = state.preview or Proof(state.order)
    summary = ngettext(
        "{count:,} page. Print at 100%, with no extra margins.",
        "{count:,} pages. Print at 100%, with no extra margins.",
        len(preview.pages),
    )
    if preview.is_partial:
        summary = gettext("Making the pages…")
    is_stopped = finished and finished.is_stopped
    again = gettext("Stopped. Start again")
    return [
        el("p", summary if preview.pages else "", id="summary", class_="note", role="status"),
        controls.error(state.notice or preview.error),
        button(again, previewing.start_again, id="again", hidden=not is_stopped),
        controls.notice("\n\n".join(preview.notes), id="problems", tabindex=0),
        fit_offer(state),
        controls.notice(_remade_note(state), id="remade"),
    ]


def _remade_note(state: PrintState) -> str:
    if state.is_book and state.draft.is_remade:
        return gettext(
            "This book was saved without its grids. They are made anew, and may differ from "
            "pages that you printed before, so print the keys again with them."
        )
    if state.printout is Printout.SET and state.class_set and state.class_set.is_remade:
        return gettext(
            "This class set was saved with only its first grid. The others are made anew, and may "
            "differ from sheets that you printed before, so print the keys again with them."
        )
    return ""


def _stage(state: PrintState, is_finished: bool) -> Node:
    preview, has_begun = state.preview, bool(state.history.token)
    is_busy = has_begun and (not is_finished or state.opening is not None)
    is_stale = preview and preview.order != state.order
    pages = preview.pages if preview else ()
    return el(
        "div",
        controls.progress_bar(gettext("Making the pages"), is_busy, previewing.stop),
        el("div", pages, id="pages", class_=classes("pages", stale=is_stale)),
        class_="stage",
    )
