"""Turns the browser's events into a page's actions. app/events.py describes the handlers."""

import asyncio
from collections.abc import Callable
from typing import Any, Literal

from wordsearch.app.events import File, Key, Paste, Pointer
from wordsearch.app.markup import along
from wordsearch.app.page import Action
from wordsearch.web import clipboard
from wordsearch.web.dom import Element, Event, document, listen, window
from wordsearch.web.patcher import Patcher

_PHASES: dict[str, Literal["down", "move", "up", "cancel"]] = {
    "pointerdown": "down",
    "pointermove": "move",
    "pointerup": "up",
    "pointercancel": "cancel",
}


class Listener:
    """A few listeners serve the whole page, since a listener is never freed."""

    def __init__(self, patcher: Patcher, act: Callable[[Action[Any]], bool]) -> None:
        self._patcher, self._root, self._act = patcher, patcher.root, act
        self._pasting: asyncio.Future[None] | None = None  # a task lives only while it is held
        root = self._root
        listen(root, "click", lambda event: self._send("click", event.target))
        listen(root, "input", lambda event: self._edited(event.target))
        listen(root, "change", lambda event: self._picked(event.target))
        listen(root, "compositionstart compositionend", self._composed)
        listen(root, "beforeinput", self._before_input)
        listen(root, "toggle", self._toggled, capture=True)
        listen(root, "pointerover focusin", lambda event: self._send("point", event.target))
        listen(root, "pointerout focusout", self._left)
        listen(root, " ".join(_PHASES), self._pointed)
        listen(root, "scroll", lambda _: self.follow_scroll(), capture=True)
        listen(window, "resize", lambda _: self.follow_scroll())
        listen(document, "keydown", self._key_pressed)
        listen(document, "paste", self._pasted, capture=True)  # before the editor takes it
        listen(window, "dragover drop", self._dragged)

    def follow_scroll(self) -> None:
        if self._root.isConnected:
            for board in self._patcher.boards.values():
                board.follow_scroll()

    def _send(self, name: str, target: Element, *arguments: object) -> bool:
        """Offer an event to each handler around its element, from the inside out."""
        holder = target.closest(f"[data-on-{name}]")
        # Removing an element can move the focus, at a time when no route can be trusted.
        if not holder or not self._root.contains(holder) or self._patcher.is_drawing:
            return False
        for node in reversed(along(self._patcher.drawn, self._patcher.route_to(holder))):
            handler = node.handlers.get(name)
            if handler and self._act(lambda state: handler(state, *arguments)):  # noqa: B023
                return True
        return False

    def _send_from_anywhere(self, name: str, event: Event, argument: object) -> bool:
        """Offer an event that may come from outside the page, though not from a dialog over it."""
        target, dialog = event.target, document.querySelector("dialog[open]")
        if not self._root.isConnected or (dialog and dialog != self._root):
            return False
        is_inside = hasattr(target, "closest") and self._root.contains(target)
        return self._send(name, target if is_inside else self._root, argument)

    def _edited(self, control: Element) -> None:
        if control.hasAttribute("data-on-input"):
            value = value_of(control)
            self._patcher.note_value(self._patcher.route_to(control), value)
            self._send("input", control, value)

    def _picked(self, control: Element) -> None:
        if control.type == "file" and control.files.length:
            file = _file_of(control.files.item(0))
            control.value = ""  # so that the same file can be picked again
            self._send("file", control, file)

    def _composed(self, event: Event) -> None:
        self._patcher.composing = event.target if event.type == "compositionstart" else None
        if event.type == "compositionend":
            self._edited(event.target)

    def _before_input(self, event: Event) -> None:
        """Take Undo and Redo from the browser's menus too, which would garble a draft's box."""
        if event.inputType in ("historyUndo", "historyRedo"):
            is_redo = event.inputType == "historyRedo"
            key = Key("z", command=True, shift=is_redo, target=_kind_of(event.target))
            if self._send("key", event.target, key):
                event.preventDefault()

    def _toggled(self, event: Event) -> None:
        if event.target.hasAttribute("data-on-toggle"):
            self._send("toggle", event.target, bool(event.target.open))

    def _left(self, event: Event) -> None:
        holder = event.target.closest("[data-on-leave]")
        if holder and not (event.relatedTarget and holder.contains(event.relatedTarget)):
            self._send("leave", holder)

    def _pointed(self, event: Event) -> None:
        holder = event.target.closest("[data-on-pointer]")
        if not holder or (event.type == "pointerdown" and event.button):
            return
        if event.type == "pointerdown" and holder.hasAttribute("data-grabs"):
            holder.setPointerCapture(event.pointerId)
        box, x, y = holder.getBoundingClientRect(), event.clientX, event.clientY
        across, down = (x - box.left) / (box.width or 1), (y - box.top) / (box.height or 1)
        pointer = Pointer(_PHASES[event.type], across, down, event.pointerId, x, y)
        self._send("pointer", holder, pointer)

    def _key_pressed(self, event: Event) -> None:
        # Autofill sends a keydown that is no keyboard's.
        if not self._root.isConnected or not hasattr(event, "key") or event.isComposing:
            return
        key = Key(
            event.key,
            command=event.ctrlKey or event.metaKey,
            shift=event.shiftKey,
            alt=event.altKey,
            target=_kind_of(event.target),
        )
        if key.command and not key.name.isascii() and event.code.startswith("Key"):
            key = Key(event.code[3:], True, key.shift, key.alt, key.target)  # Ctrl+я is Ctrl+Z
        if self._send_from_anywhere("key", event, key):
            event.preventDefault()

    def _pasted(self, event: Event) -> None:
        if not self._root.isConnected:
            return
        data = event.clipboardData
        text, html = data.getData("text"), data.getData("text/html")
        box = event.target
        is_for_lines = _kind_of(box) == "draft" and box.matches(":not(.code-editor) > textarea")
        if is_for_lines and self._root.contains(box) and clipboard.needs_html(text, html):
            event.preventDefault()
            self._pasting = asyncio.ensure_future(self._paste_table(box, text, html))
            return
        # A spreadsheet's cells come with a picture of them.
        file = _file_of(data.files.item(0)) if data.files.length and "\n" not in text else None
        if self._send_from_anywhere("paste", event, Paste(text, file)) and file:
            event.preventDefault()

    async def _paste_table(self, box: Element, plain: str, html: str) -> None:
        text = await clipboard.text_of_html(plain, html)
        if box.isConnected:
            self._send("paste", box, Paste(text))  # which may select all that the box holds
            box.setRangeText(text, box.selectionStart, box.selectionEnd, "end")
            self._edited(box)

    def _dragged(self, event: Event) -> None:
        if self._root.isConnected and "Files" in event.dataTransfer.types:
            event.preventDefault()
            if event.type == "drop" and event.dataTransfer.files.length:
                self._send_from_anywhere("drop", event, _file_of(event.dataTransfer.files.item(0)))


def value_of(control: Element) -> str | bool:
    return bool(control.checked) if control.type in ("checkbox", "radio") else str(control.value)


def _file_of(file: Any) -> File:
    is_photo = file.type.startswith("image/") and file.type != "image/svg+xml"  # that is text
    return File(file.name, is_photo, file)


def _kind_of(target: Element) -> Literal["text", "draft", "select", "button", ""]:
    if not hasattr(target, "matches"):
        return ""
    if target.matches(".code-editor"):  # all that shows of an event from within the editor
        return "draft"
    if target.matches("textarea, [type=text], [type=search], [type=number]"):
        return "draft" if target.hasAttribute("data-field") else "text"
    if target.matches("select"):
        return "select"
    return "button" if target.matches("button, input, a, summary") else ""
