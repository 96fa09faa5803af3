"""The Print page: what to do with the pages, the pages as they will come out, and the settings."""

from dataclasses import replace
from functools import partial

from wordsearch.app.effects import Output
from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.pages.print import actions, outputs, previewing
from wordsearch.app.pages.print.book_themes import book_theme_dialog
from wordsearch.app.pages.print.inputs import inputs
from wordsearch.app.pages.print.outcome import outcome
from wordsearch.app.pages.print.state import Printout, PrintState
from wordsearch.app.parts import controls
from wordsearch.app.parts.controls import button, row
from wordsearch.core.sentences import gettext

# New pages change none of the inputs, so they need not redraw them.
_inputs = remembered(inputs)


def view(state: PrintState) -> Node:
    # These change, though the state may not, once the sentences of its language have come.
    usual_labels = state.setup.for_language(state.language).usual_labels
    return el(
        "section",
        el("h1", gettext("Print"), id="print-heading", class_="unseen"),
        _buttons(state),
        el("div", _stage(state), outcome(state), class_="proof"),
        _inputs(replace(state, preview=None), usual_labels),
        book_theme_dialog(state),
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
        disabled=not state.history.has_begun or bool(finished and not has_pages),
    )
    print_button = button(
        gettext("Print"),
        partial(outputs.ask_for, output=Output.PAPER),
        id="print",
        class_=classes(primary=lacks_fonts),
        disabled=not has_pages,
    )
    return row(download, print_button, class_="outputs")


def _stage(state: PrintState) -> Node:
    preview = state.preview
    is_reading = bool(state.opening or state.font_file)
    is_busy = state.history.has_begun and (not state.finished or is_reading)
    is_writing = not is_busy and state.wanted in (Output.PDF, Output.FIGURES)
    is_stale = preview and preview.order != state.order
    is_pdf = state.wanted is Output.PDF
    writing = gettext("Making the PDF") if is_pdf else gettext("Making the pictures")
    is_stopped = state.finished and state.finished.is_stopped
    again = gettext("Stopped. Start again")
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
        controls.error(state.notice or (preview.error if preview else "")),
        button(again, previewing.start_again, id="again", hidden=not is_stopped),
        pages,
        class_="stage",
    )
