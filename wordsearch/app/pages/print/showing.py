"""Puts laid-out pages into the preview, a few at a time, and brings what has changed into view."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from wordsearch.app.effects import RevealAny, SetTitle, UsePaper
from wordsearch.app.markup import Node, el
from wordsearch.app.page import Host, Step
from wordsearch.app.pages.print.orders import Proof
from wordsearch.app.pages.print.state import PrintState
from wordsearch.core.jobs import Job
from wordsearch.paper.drawing import Drawing, Pages, Purpose, Text

if TYPE_CHECKING:
    from wordsearch.paper.fonts import Fonts

LAID_OUT = 0.85  # of the progress bar; showing takes the rest
_PAGES_AT_ONCE = 4


async def show_pages(host: Host, proof: Proof, pages: Pages, fonts: "Fonts") -> None:
    from wordsearch.paper.html import page_css

    nodes = await host.run(_page_nodes(pages, fonts), LAID_OUT, 1)
    effects = UsePaper(page_css(proof.order.setup.paper)), SetTitle(pages.title)
    host.send(lambda state: Step(_begin_to_show(state, proof, nodes), *effects))
    # The browser takes too long over hundreds of pages at once.
    for count in range(_PAGES_AT_ONCE, len(nodes) + _PAGES_AT_ONCE, _PAGES_AT_ONCE):
        host.send(partial(_show, nodes=nodes, count=count))
        await host.pause()


def _page_nodes(pages: Pages, fonts: "Fonts") -> Job[tuple[Node, ...]]:
    """Give each page an element of its own, so that one that stays the same is not drawn again."""
    from wordsearch.paper.svg import page_markup

    nodes = []
    for done, drawing in enumerate(pages.drawings):
        yield done / len(pages.drawings)
        nodes.append(el("div", page_markup(drawing, fonts)))
    return tuple(nodes)


def _begin_to_show(state: PrintState, proof: Proof, nodes: tuple[Node, ...]) -> PrintState:
    """Leave the old pages in place until new ones cover them, so that the preview keeps still."""
    old = state.preview.pages[: len(nodes)] if state.preview else ()
    changed = [at for at, node in enumerate(old) if node.children != nodes[at].children]
    changed += range(len(old), len(nodes))
    is_front_edited = old and state.preview and state.preview.order.front != proof.order.front
    if proof.layout and not is_front_edited:
        # Unless they are what was edited, a book's front pages show little of a change.
        drawings = proof.layout.pages.drawings
        changed = [at for at in changed if _has_a_list(drawings[at])] or changed
    return replace(state, preview=replace(proof, pages=old, changed=tuple(changed)))


def _has_a_list(page: Drawing) -> bool:
    return any(isinstance(mark, Text) and mark.purpose is Purpose.ENTRY for mark in page.marks)


def _show(state: PrintState, *, nodes: tuple[Node, ...], count: int) -> Step[PrintState]:
    """Show the first `count` pages and, once that is all of them, bring a changed one into view."""
    assert state.preview
    pages, changed = nodes[:count] + state.preview.pages[count:], state.preview.changed
    is_partial = count < len(nodes)
    state = replace(state, preview=replace(state.preview, pages=pages, is_partial=is_partial))
    return Step(state, RevealAny("pages", changed) if changed and not is_partial else None)
