"""The Print page: what to do with the pages, the pages as they will come out, and the settings."""

from dataclasses import replace
from functools import partial

from wordsearch.app.effects import Output
from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.pages.print import actions, outputs, previewing
from wordsearch.app.pages.print.fitting import fit_offer
from wordsearch.app.pages.print.inputs import inputs
from wordsearch.app.pages.print.own_fonts import font_notes
from wordsearch.app.pages.print.state import Printout, PrintState, Proof
from wordsearch.app.parts import controls
from wordsearch.app.parts.controls import button, row, stack
from wordsearch.core.sentences import gettext, ngettext

# New pages change none of the inputs, so they need not redraw them.
_inputs = remembered(inputs)


def view(state: PrintState) -> Node:
    return el(
        "section",
        el("h1", gettext("Print"), class_="unseen"),
        _buttons(state),
        _stage(state),
        stack(_outcome(state), _inputs(replace(state, preview=None)), class_="panel"),
        class_=classes("printing", enlarged=state.is_enlarged),
        data_page="print",
        data_title=gettext("Print"),
        on_key=actions.press_key,
        on_drop=actions.open_file,
    )


def _buttons(state: PrintState) -> Node:
    """Offer the PDF first, unless only the browser has the fonts. It may be asked for early."""
    finished, lacks_fonts = state.finished, bool(state.missing_characters)
    has_pages = bool(finished and finished.pages)
    download = button(
        gettext("Download PDF"),
        partial(outputs.ask_for, output=Output.PDF),
        id="download",
        class_=classes("grow", primary=not lacks_fonts),
        disabled=not state.history.token or bool(finished and not has_pages),
    )
    print_button = button(
        gettext("Print"),
        partial(outputs.ask_for, output=Output.PAPER),
        id="print",
        class_=classes(primary=lacks_fonts),
        disabled=not has_pages,
    )
    return row(download, print_button, class_="outputs")


def _outcome(state: PrintState) -> list[Node | list[Node]]:
    """Describe the pages on show, even while others are made, so the boxes below keep still."""
    preview, finished = state.preview or Proof(state.order), state.finished
    count = len(preview.layout.pages.drawings) if preview.layout else 0
    summary = ngettext("{count:,} page. Print at 100%.", "{count:,} pages. Print at 100%.", count)
    enlarge = button(
        gettext("Enlarge"),
        actions.toggle_enlarged,
        id="enlarge",
        class_="link",
        aria_pressed="true" if state.is_enlarged else "false",
    )
    is_stopped = finished and finished.is_stopped
    again = gettext("Stopped. Start again")
    no_key = gettext("This puzzle was shared with Solve switched off, so it prints without a key.")
    return [
        row(
            el("p", summary if count else "", id="summary", role="status"),
            enlarge if count else None,
            class_="spread note",
        ),
        controls.error(state.notice or preview.error),
        button(again, previewing.start_again, id="again", hidden=not is_stopped),
        _failure(state),
        font_notes(state),
        controls.notice("\n\n".join(preview.notes), id="problems", tabindex=0),
        fit_offer(state),
        controls.notice(_remade_note(state), id="remade"),
        el("p", no_key, id="no-key", class_="note", hidden=not state.is_locked),
        _printer_check(preview),
    ]


def _failure(state: PrintState) -> Node:
    output, reason = state.failed or (Output.PDF, "")
    sentence = gettext("Nothing was downloaded. {reason}", reason=reason) if reason else ""
    return stack(
        el("p", sentence, role="alert"),
        row(
            button(gettext("Try again"), partial(outputs.ask_for, output=output)),
            button(gettext("Print instead"), partial(outputs.ask_for, output=Output.PAPER)),
            class_="wrap",
        ),
        id="failure",
        class_="notice error",
        hidden=not reason,
    )


def _printer_check(preview: Proof) -> Node:
    """Sum up the check in one line, since many books are not meant for sale."""
    layout = preview.layout if preview.order.front else None
    problems = layout.pages.printer_problems if layout else ()
    if problems:
        verdict = ngettext(
            "For Amazon KDP: {count:,} thing to change",
            "For Amazon KDP: {count:,} things to change",
            len(problems),
        )
    else:
        verdict = gettext("For Amazon KDP: all is well")
    passed = gettext(
        "The page count, margins, gutter and smallest type meet the rules for a paperback. "
        "Upload the PDF as the manuscript, with no bleed. The cover is a file of its own."
    )
    return controls.fold(
        verdict,
        [el("p", sentence) for sentence in problems or [passed]],
        id="kdp",
        class_=classes(passed=not problems),
        hidden=not layout,
    )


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


def _stage(state: PrintState) -> Node:
    preview, has_begun = state.preview, bool(state.history.token)
    is_reading = bool(state.opening or state.font_file)
    is_busy = has_begun and (not state.finished or is_reading)
    is_writing = not is_busy and state.wanted in (Output.PDF, Output.PICTURES)
    is_stale = preview and preview.order != state.order
    is_pdf = state.wanted is Output.PDF
    writing = gettext("Making the PDF") if is_pdf else gettext("Making the pictures")
    pages = el(
        "div",
        preview.pages if preview else (),
        id="pages",
        class_=classes("pages", stale=is_stale, many=state.printout is not Printout.SHEET),
        role="region",
        aria_label=gettext("Preview"),
        tabindex=0,
    )
    return el(
        "div",
        controls.progress_bar(gettext("Making the pages"), is_busy, previewing.stop),
        controls.progress_bar(writing, is_writing, outputs.cancel, id="writing", is_named=True),
        pages,
        class_="stage",
    )
