"""Printing and downloading. Each waits for the preview, and takes the very pages that it shows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wordsearch.app import editing
from wordsearch.app.effects import (
    Announce,
    Download,
    Effect,
    Focus,
    OpenPrintDialog,
    Output,
    Reveal,
)
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.print.draft import ClassSet
from wordsearch.app.pages.print.orders import LaidOutOrder, PrintOrder, PrintRequest
from wordsearch.app.pages.print.state import PrintState
from wordsearch.app.paper_figures import zip_of
from wordsearch.app.paper_pdf import pdf_of
from wordsearch.core.sentences import gettext
from wordsearch.formats.file_names import file_stem

_LONGEST_TITLE = 45  # characters, so that the kind is not cut off a file's name


def ask_for(state: PrintState, *, output: Output) -> Step[PrintState]:
    state = replace(state, wanted=output, failed=None)
    finished = state.finished
    layout = finished.layout if finished else None
    is_makeshift = layout and (
        layout.lacks_wording or (layout.lacks_a_font and output is not Output.PAPER)
    )
    if finished and (finished.is_stopped or is_makeshift):
        return Step(replace(state, preview=None))  # so that the pages are laid out again
    if finished and finished.error:
        return Step(replace(state, wanted=None), Reveal("error"))
    if finished and output is Output.PAPER:  # Safari asks first, unless this comes from a click
        return _deliver(state, effect=OpenPrintDialog())
    return Step(state)


def cancel(state: PrintState) -> PrintState:
    return replace(state, wanted=None)


def hand_out(state: PrintState) -> PrintState:
    """Keep a book for good, with its settings and the year that its copyright page shows."""
    if not (state.is_book and state.finished and state.finished.layout):
        return state
    year = state.draft.year or str(state.this_year)
    history = state.history.amend(year=year, settings=state.settings_in_use.for_book)
    return editing.with_history(state, history.hand_out())


def output_tasks(state: PrintState) -> Iterator[Task]:
    """Ask for the output of the present preview, so that a change of setting begins it again."""
    proof = state.finished if state.wanted else None
    if proof and proof.layout:
        yield Task(_make, (state.wanted, proof.order, proof.layout), bar="writing", refused=_fail)


async def _make(
    host: Host, output: Output, order: PrintOrder, layout: LaidOutOrder
) -> Action[PrintState]:
    if output is Output.PAPER:
        return partial(_deliver, effect=OpenPrintDialog())
    name = file_stem(_named_by_kind(layout.pages.title, order.request))
    if output is Output.PDF:
        if layout.missing:
            return _point_to_fonts
        pdf = await pdf_of(host, layout.pages, layout.text, order.font_data)
        return partial(_deliver, effect=Download(f"{name}.pdf", pdf, "application/pdf"))
    figures = await zip_of(host, layout.handouts, order.setup, order.font_data)
    return partial(_deliver, effect=Download(f"{name}.zip", figures, "application/zip"))


def _named_by_kind(title: str, request: PrintRequest) -> str:
    """Keep a puzzle's worksheet, class set and levels from having one name."""
    if not isinstance(request, ClassSet):
        return title
    if request.has_levels:
        return gettext("{title} three levels", title=title[:_LONGEST_TITLE])
    return gettext("{title} class set", title=title[:_LONGEST_TITLE])


def _deliver(state: PrintState, *, effect: Effect) -> Step[PrintState]:
    said = None
    if isinstance(effect, Download):
        said = Announce(gettext("Downloaded {name}.", name=effect.name))
    return Step(hand_out(replace(state, wanted=None)), effect, said)


def _point_to_fonts(state: PrintState) -> Step[PrintState]:
    return Step(replace(state, wanted=None), Focus("font-file"))


def _fail(state: PrintState, reason: str) -> Step[PrintState]:
    assert state.wanted
    return Step(replace(state, wanted=None, failed=(state.wanted, reason)), Reveal("failure"))
