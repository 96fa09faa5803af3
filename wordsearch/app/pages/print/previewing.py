"""The tasks that lead to the preview: they read a book, find the puzzles and lay them out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from wordsearch.app.box_reading import TYPING_PAUSE, BoxRead, read_box
from wordsearch.app.effects import RevealAny, SetTitle, UsePaper
from wordsearch.app.markup import Node, el
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.print.books import book_puzzles
from wordsearch.app.pages.print.class_sets import set_puzzles, sheet_puzzle
from wordsearch.app.pages.print.draft import ClassSet
from wordsearch.app.pages.print.kept_grids import KeptGrid
from wordsearch.app.pages.print.state import (
    MAKING_SHARE,
    Batch,
    BookRequest,
    Layout,
    PrintOrder,
    PrintRequest,
    PrintState,
    Proof,
)
from wordsearch.app.paper_fonts import fonts_for
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.paper.drawing import Pages
from wordsearch.reader.account import Choices
from wordsearch.reader.books import read_book
from wordsearch.reader.opened import Book

if TYPE_CHECKING:
    from wordsearch.paper.fonts import Fonts

_EDITING_PAUSE = 0.25  # seconds
_PAGES_AT_ONCE = 4
_LAID_OUT = 0.85  # of the progress bar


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
    return replace(
        state,
        preview=Proof(state.order, is_stopped=True),
        opening=None,
        font_file=None,
        wanted=None,
    )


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
    await host.load_archive("paper")
    from wordsearch.paper.html import page_css
    from wordsearch.paper.layout.books import book
    from wordsearch.paper.layout.looks import typefaces_of
    from wordsearch.paper.layout.wording import all_text
    from wordsearch.paper.layout.worksheets import worksheets

    await host.pause()
    preparing = prepare_handouts(batch.puzzles, qr_base=order.qr_base, qr_hints=order.qr_hints)
    handouts = await host.run(preparing, MAKING_SHARE, MAKING_SHARE)
    setup, front = order.setup, order.front
    text = all_text(batch.puzzles, setup, front)
    fonts = await fonts_for(host, text, order.font_data, typefaces=typefaces_of(setup))
    job = book(front, handouts, setup, fonts) if front else worksheets(handouts, setup, fonts)
    pages = await host.run(job, MAKING_SHARE, _LAID_OUT)
    layout = Layout(handouts, pages, text, _missing_characters(pages, fonts))
    proof = Proof(order, layout, is_partial=True, notes=(*batch.notes, *pages.notes))
    nodes = await host.run(page_nodes(pages, fonts), _LAID_OUT, 1)
    effects = UsePaper(page_css(setup.paper)), SetTitle(pages.title)
    host.send(lambda state: Step(_begin_to_show(state, proof, nodes), *effects))
    # The browser takes too long over hundreds of pages at once.
    for count in range(_PAGES_AT_ONCE, len(nodes) + _PAGES_AT_ONCE, _PAGES_AT_ONCE):
        host.send(partial(_show, nodes=nodes, count=count))
        await host.pause()


def page_nodes(pages: Pages, fonts: "Fonts") -> Job[tuple[Node, ...]]:
    """Give each page an element of its own, so that one that stays the same is not drawn again."""
    from wordsearch.paper.svg import page_markup

    nodes = []
    for done, drawing in enumerate(pages.drawings):
        yield done / len(pages.drawings)
        nodes.append(el("div", page_markup(drawing, fonts)))
    return tuple(nodes)


def _missing_characters(pages: Pages, fonts: "Fonts") -> str:
    """Give now the words with which a PDF would be refused."""
    try:
        fonts.require("".join(text for drawing in pages.drawings for text in drawing.texts()))
    except InputError as refusal:
        return str(refusal)
    return ""


def _begin_to_show(state: PrintState, proof: Proof, nodes: tuple[Node, ...]) -> PrintState:
    """Leave the old pages in place until new ones cover them, so that the preview keeps still."""
    old = state.preview.pages[: len(nodes)] if state.preview else ()
    changed = [at for at, node in enumerate(old) if node.children != nodes[at].children]
    changed += range(len(old), len(nodes))
    return replace(state, preview=replace(proof, pages=old, changed=tuple(changed)))


def _show(state: PrintState, *, nodes: tuple[Node, ...], count: int) -> Step[PrintState]:
    """Show the first `count` pages and, once that is all of them, bring a changed one into view."""
    assert state.preview
    pages, changed = nodes[:count] + state.preview.pages[count:], state.preview.changed
    is_partial = count < len(nodes)
    state = replace(state, preview=replace(state.preview, pages=pages, is_partial=is_partial))
    return Step(state, RevealAny("pages", changed) if changed and not is_partial else None)


def _fail(state: PrintState, reason: str) -> PrintState:
    return replace(state, preview=Proof(state.order, error=reason), wanted=None)
