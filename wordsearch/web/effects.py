"""Carries out what an action has asked for. app/effects.py says what each request means."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException

from wordsearch.app import effects
from wordsearch.app.keeping.store import PUZZLE_PREFIX
from wordsearch.app.page import Action
from wordsearch.web import board_frame, bookmarks, clipboard, user_files
from wordsearch.web.dom import Element, can_vibrate, document, to_js, use_style_sheet, window
from wordsearch.web.patcher import Patcher


def perform(effect: effects.Effect, patcher: Patcher, act: Callable[[Action[Any]], object]) -> None:
    def element(name: str) -> Element:
        return patcher.root.querySelector(f"#{name}")

    def dialog(name: str) -> Element:
        return element(name) if name else patcher.root

    match effect:
        case effects.Go(address):
            window.location.hash = address
            window.scrollTo(0, 0)
        case effects.Redirect(address):
            window.location.replace(address)
            window.scrollTo(0, 0)
        case effects.Stay(address, puzzle_id) if patcher.root.isConnected:
            with suppress(JsException):  # Safari limits how often this may be called
                step = PUZZLE_PREFIX + puzzle_id if puzzle_id else ""
                window.history.replaceState(step, "", address)
        case effects.Focus(name, select_all) if name in patcher.editors:
            patcher.editors[name].focus(select_all)
        case effects.Focus(name, select_all) if target := element(name):
            target.focus()
            if select_all:
                target.select()
        case effects.ReturnToBookmark():
            bookmarks.return_to_bookmark(patcher.root)
        case effects.EditLine(name, line):
            patcher.editors[name].edit_line(line)
        case effects.Reveal(name, "") if target := element(name):
            target.scrollIntoView(to_js({"block": "nearest"}))
        case effects.Reveal(name, within) if target := element(name):
            _scroll_box(element(within), target)
        case effects.RevealAny(box, children):
            _scroll_to_any(element(box), children)
        case effects.RevealCell(board, cell, in_window):
            patcher.boards[board].reveal(cell, in_window)
        case effects.PrepareBoard(board):
            board_frame.prepare(element(board))
        case effects.ZoomBoard(board, factor, most):
            board_frame.zoom(element(board), factor, most)
            patcher.boards[board].follow_scroll()
        case effects.ScrollBoard(board, right, down):
            element(board).firstElementChild.scrollBy(right, down)
        case effects.ScrollNearEdge(board, x, y):
            board_frame.scroll_near_edge(element(board), x, y)
        case effects.FlyFromBoard(board, name, starts):
            board_frame.fly_from(element(board), element(name), starts)
        case effects.RippleCells(board, cells):
            board_frame.ripple([patcher.boards[board].element_of(cell) for cell in cells])
        case effects.FocusBoard(board) if _has_been_used():
            patcher.boards[board].element.focus(to_js({"preventScroll": True}))
        case effects.PlayNotes(pitches, volume):
            from wordsearch.web.sound import play_notes  # sound is off until it is asked for

            play_notes(pitches, volume)
        case effects.Vibrate(pattern) if can_vibrate():  # a backup may bring the setting here
            window.navigator.vibrate(to_js(list(pattern)))
        case effects.Announce(text):
            document.getElementById("announcer").textContent = text
        case effects.Download(name, content, media_type):
            user_files.download(user_files.blob_of(content, media_type), name)
        case effects.SetTitle(text):
            document.title = text
        case effects.UsePaper(css):
            use_style_sheet(css)
        case effects.DropPaper():
            use_style_sheet("")
        case effects.OpenPrintDialog():
            window.print()
        case effects.ShowDialog(name) if not dialog(name).open:
            dialog(name).showModal()
        case effects.CloseDialog(name):
            dialog(name).close()
        case effects.CopyText():
            clipboard.copy(effect, act)
        case effects.SendLink(text, link):
            sending = window.navigator.share(to_js({"text": text, "url": link}))
            sending.catch(lambda _: None)  # dismissing it is no error


def _scroll_box(box: Element, part: Element) -> None:
    """Scroll a box, and never the window, until a part of it shows."""
    outer, inner = box.getBoundingClientRect(), part.getBoundingClientRect()
    if inner.top < outer.top or inner.bottom > outer.bottom:
        box.scrollTop += inner.top - outer.top - outer.height / 2
    if inner.width < outer.width / 2 and (inner.left < outer.left or inner.right > outer.right):
        box.scrollLeft += inner.left - outer.left - outer.width / 2


def _scroll_to_any(box: Element, children: tuple[int, ...]) -> None:
    outer = box.getBoundingClientRect()
    left, right, top, bottom = outer.left, outer.right, outer.top, outer.bottom
    for child in children:
        inner = box.children.item(child).getBoundingClientRect()
        is_across = left < inner.left + inner.width / 2 < right
        if is_across and top < inner.top + inner.height / 2 < bottom:
            return
    first = box.children.item(children[0]).getBoundingClientRect()
    box.scrollBy(first.left - left, first.top - top)


def _has_been_used() -> bool:
    """Tell whether the user has touched this page. Until then, the focus may be a host page's."""
    activation = getattr(window.navigator, "userActivation", None)
    return not activation or bool(activation.hasBeenActive)
