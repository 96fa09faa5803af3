"""The tasks that lead to the preview: they read a book, find the puzzles and lay them out."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from wordsearch.app.box_reading import BoxRead, read_box
from wordsearch.app.page import Action, Host, Task
from wordsearch.app.pages.print.books import book_puzzles
from wordsearch.app.pages.print.class_sets import set_puzzles, sheet_puzzle
from wordsearch.app.pages.print.draft import ClassSet
from wordsearch.app.pages.print.kept_grids import KeptGrid
from wordsearch.app.pages.print.orders import (
    MAKING_SHARE,
    Batch,
    BookRequest,
    LaidOutOrder,
    PrintOrder,
    PrintRequest,
    Proof,
)
from wordsearch.app.pages.print.showing import LAID_OUT, show_pages
from wordsearch.app.pages.print.state import PrintState
from wordsearch.app.paper_fonts import fonts_for
from wordsearch.app.paper_wording import lacking_wording_note, load_wording
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.paper.drawing import Pages
from wordsearch.reader.books import read_book
from wordsearch.reader.opened import Book

if TYPE_CHECKING:
    from wordsearch.paper.fonts import Fonts

_EDITING_PAUSE = 0.25  # seconds


def preview_tasks(state: PrintState) -> Iterator[Task]:
    request, batch, finished = state.request, state.batch, state.finished
    if state.is_book and not state.read and not (finished and finished.is_stopped):
        is_typing = bool(state.history.typed_field)
        yield Task(read_box, (read_book, state.draft.lists, state.draft.choices, is_typing))
    elif finished:
        return
    elif batch and batch.request == request:
        yield Task(_lay_out, (batch, state.order), bar="busy", refused=_fail)
    else:
        is_an_edit = batch is not None and type(batch.request) is type(request)
        has_paused = state.history.typed_field == "lists"  # before they were read
        delay = _EDITING_PAUSE if is_an_edit and not has_paused else 0
        arguments = request, state.read, state.spare_grids, delay
        yield Task(_find_puzzles, arguments, bar="busy", refused=_fail)


def stop(state: PrintState) -> PrintState:
    """Drop the work that is under way. Pages that are finished stay."""
    preview = state.finished or Proof(state.order, is_stopped=True)
    return replace(state, preview=preview, opening=None, font_file=None, wanted=None)


def start_again(state: PrintState) -> PrintState:
    return replace(state, preview=None)


async def _find_puzzles(
    host: Host,
    request: PrintRequest,
    read: BoxRead[Book] | None,
    spare_grids: tuple[KeptGrid, ...],
    delay: float,
) -> Action[PrintState] | None:
    await host.sleep(delay)
    if isinstance(request, BookRequest):
        return await book_puzzles(host, request, read, spare_grids) if read else None
    if isinstance(request, ClassSet):
        return await set_puzzles(host, request)
    return await sheet_puzzle(host, request)


async def _lay_out(host: Host, batch: Batch, order: PrintOrder) -> None:
    host.show_progress(MAKING_SHARE)
    await host.load_archive("paper")
    from wordsearch.paper.layout.books import book
    from wordsearch.paper.layout.looks import typefaces_of
    from wordsearch.paper.layout.wording import all_text
    from wordsearch.paper.layout.worksheets import worksheets

    await host.pause()
    preparing = prepare_handouts(batch.puzzles, qr_base=order.qr_base, qr_hints=order.qr_hints)
    handouts = await host.run(preparing, MAKING_SHARE, MAKING_SHARE)
    setup, front = order.setup, order.front
    language = front.language if front else batch.puzzles[0].language
    lacks_wording = not await load_wording(host, language)
    text = all_text(batch.puzzles, setup, front)
    fonts = await fonts_for(host, text, order.font_data, typefaces=typefaces_of(setup))
    job = book(front, handouts, setup, fonts) if front else worksheets(handouts, setup, fonts)
    pages = await host.run(job, MAKING_SHARE, LAID_OUT)
    layout = LaidOutOrder(
        handouts,
        pages,
        text,
        _missing_characters(pages, fonts),
        bool(fonts.unfetched),
        lacks_wording,
    )
    notes = [*batch.notes, *pages.notes]
    if lacks_wording:
        notes.append(lacking_wording_note(language))
    if layout.lacks_a_font:
        notes.append(
            gettext("A font could not be loaded, so these pages use one of the browser’s own.")
        )
    proof = Proof(order, layout, is_partial=True, notes=tuple(notes))
    await show_pages(host, proof, pages, fonts)


def _missing_characters(pages: Pages, fonts: "Fonts") -> str:
    """Give now the words with which a PDF would be refused."""
    try:
        fonts.require("".join(text for drawing in pages.drawings for text in drawing.texts()))
    except InputError as refusal:
        return str(refusal)
    return ""


def _fail(state: PrintState, reason: str) -> PrintState:
    return replace(state, preview=Proof(state.order, error=reason), wanted=None)
