"""The tasks that lead to the preview: they read a book, find the puzzles and lay them out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wordsearch.app.box_reading import TYPING_PAUSE, BoxRead, read_box
from wordsearch.app.effects import Effect, SetTitle, UsePaper
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.print.books import book_puzzles
from wordsearch.app.pages.print.class_sets import set_puzzles, sheet_puzzle
from wordsearch.app.pages.print.draft import ClassSet
from wordsearch.app.pages.print.kept_grids import KeptGrid
from wordsearch.app.pages.print.state import (
    MAKING_SHARE,
    Batch,
    BookRequest,
    PrintOrder,
    PrintRequest,
    PrintState,
    Proof,
)
from wordsearch.core.puzzle import Puzzle
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.paper.page_setup import Style
from wordsearch.reader.account import Choices
from wordsearch.reader.books import read_book
from wordsearch.reader.opened import Book
from wordsearch.render.paper import documents
from wordsearch.render.paper.page_setup import PAPERS, PageSetup

_EDITING_PAUSE = 0.25  # seconds
_PAGES_AT_ONCE = 4
_PIXELS = 96 / 25.4  # in a millimetre
_LARGEST_SCALE = 0.8
_WIDEST_OF_MANY = 420  # pixels, so that the pages of a set or a book stand side by side


def preview_tasks(state: PrintState) -> Iterator[Task]:
    request, batch, finished = state.request, state.batch, state.finished
    if state.is_book and not state.read and not (finished and finished.is_stopped):
        is_typing = bool(state.history.present.typing)
        yield Task(_read, (state.draft.lists, state.draft.choices, is_typing))
    elif finished:
        return
    elif batch and batch.request == request:
        yield Task(_lay_out, (batch, state.order), bar="busy", refused=_fail)
    else:
        is_an_edit = batch is not None and type(batch.request) is type(request)
        has_paused = state.history.present.typing.endswith("lists")  # before they were read
        delay = _EDITING_PAUSE if is_an_edit and not has_paused else 0
        arguments = request, state.read, state.spare_grids, delay
        yield Task(_find_puzzles, arguments, bar="busy", refused=_fail)


def stop(state: PrintState) -> PrintState:
    return replace(state, preview=Proof(state.order, is_stopped=True), opening=None)


def start_again(state: PrintState) -> PrintState:
    return replace(state, preview=None)


async def _read(host: Host, text: str, choices: Choices, is_typing: bool) -> Action[PrintState]:
    if is_typing:
        await host.sleep(TYPING_PAUSE)
    read = await read_box(host, read_book, text, choices)
    return lambda state: replace(state, last_read=read)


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
    await host.pause()
    preparing = prepare_handouts(batch.puzzles, qr_base=order.qr_base, qr_hints=order.qr_hints)
    handouts = await host.run(preparing, MAKING_SHARE, MAKING_SHARE)
    if isinstance(order.request, BookRequest):
        job, name = documents.book(order.book_title, handouts, _setup(order)), order.book_title
    else:
        job, name = documents.worksheets(handouts, _setup(order)), batch.puzzles[0].title
    document = await host.run(job, MAKING_SHARE, 0.9)
    pages, notes = tuple(document.pages), (*batch.notes, *document.notes)
    effects: list[Effect] = [_paper(order), SetTitle(name.strip() or order.setup.label("title"))]
    # The browser takes too long over hundreds of pages at once.
    for shown in [*range(_PAGES_AT_ONCE, len(pages), _PAGES_AT_ONCE), len(pages)]:
        await host.pause()
        preview = Proof(order, pages[:shown], is_partial=shown < len(pages), notes=notes)
        host.send(partial(_show, preview=preview, effects=effects))
        effects = []


def _show(state: PrintState, *, preview: Proof, effects: list[Effect]) -> Step[PrintState]:
    return Step(replace(state, preview=preview), *effects)


def _fail(state: PrintState, reason: str) -> PrintState:
    return replace(state, preview=Proof(state.order, error=reason))


def _setup(order: PrintOrder) -> PageSetup:
    setup = order.setup
    return PageSetup(
        paper=setup.paper,
        name_line=setup.name_line,
        large_print=setup.style is Style.LARGE_PRINT,
        keys=setup.keys,
        labels=setup.labels,
    )


def _paper(order: PrintOrder) -> UsePaper:
    width = PAPERS[order.setup.paper][0] * _PIXELS
    widest = width * _LARGEST_SCALE
    if not isinstance(order.request, Puzzle):
        widest = min(widest, _WIDEST_OF_MANY)
    return UsePaper(_setup(order).css(), box="pages", width=width, widest=widest)
