"""Keeps a part of the document in step with a view."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from wordsearch.app import patches
from wordsearch.app.edits import changed_stretch
from wordsearch.app.markup import Node, Route, with_value
from wordsearch.app.parts.board import Cells
from wordsearch.web.cells import CellsOnScreen
from wordsearch.web.dom import Element, document, length_in_browser, to_js, window

if TYPE_CHECKING:
    from wordsearch.web.code_editor import EditorOnScreen


class Patcher:
    def __init__(self, root: Element, drawn: Node) -> None:
        """Begin from the view that the root already holds."""
        self.root, self.drawn = root, drawn
        self.composing: Element = None  # the box in which an input method is at work
        self.boards: dict[str, CellsOnScreen] = {}
        self.editors: dict[str, EditorOnScreen] = {}
        self.is_drawing = False
        self._is_first = True
        self._held_view: Node | None = None
        self._held_calls: list[Callable[[], None]] | None = None

    @contextmanager
    def holding_back(self) -> Iterator[None]:
        """Draw only the last of several views, so that those between never touch a text box."""
        calls = self._held_calls = []
        try:
            yield
        finally:
            view, self._held_view, self._held_calls = self._held_view, None, None
        if view:
            self.draw(view)
        for call in calls:
            call()

    def when_drawn(self, call: Callable[[], None]) -> None:
        if self._held_calls is None:
            call()
        else:
            self._held_calls.append(call)

    def draw(self, view: Node) -> None:
        if self._held_calls is not None:
            self._held_view = view
            return
        focused = document.activeElement
        changes = list(patches.patches(self.drawn, view))
        if self._is_first:  # the boxes may have been filled in before Python was up
            changes += patches.settings(view)
        self.drawn, self._is_first = view, False
        self.is_drawing = True
        try:
            for route, change in changes:
                self._apply(self._element_at(route), change)
        finally:
            self.is_drawing = False
        if changes and focused and not focused.isConnected:
            self._refocus(focused.id)

    def note_value(self, route: Route, value: str | bool) -> None:
        """Record what the user has put in a control, to compare the next view with."""
        self.drawn = with_value(self.drawn, route, value)

    def route_to(self, element: Element) -> Route:
        number_among, route = window.Array.prototype.indexOf.call, []
        while element != self.root:
            parent = element.parentElement
            route.append(number_among(parent.children, element))
            element = parent
        return tuple(reversed(route))

    def _element_at(self, route: Route) -> Element:
        if not route:
            return self.root
        return self.root.querySelector(":scope" + "".join(f">:nth-child({n + 1})" for n in route))

    def _apply(self, element: Element, change: patches.Change) -> None:
        match change:
            case patches.SetAttribute(name, None):
                element.removeAttribute(name)
            case patches.SetStyle(css):
                element.style.cssText = css
            case patches.SetAttribute(name, text):
                element.setAttribute(name, text)
            case patches.SetValue(bool(is_ticked)):
                element.checked = is_ticked
            case patches.SetValue(str(text)):
                self._set_text(element, text)
            case patches.SetContent(html):
                element.innerHTML = html
            case patches.Insert(before, html):
                if before >= 0 and (following := element.children.item(before)):
                    following.insertAdjacentHTML("beforebegin", html)
                else:
                    element.insertAdjacentHTML("beforeend", html)
            case patches.Remove(child):
                element.children.item(child).remove()
            case patches.DrawWidget(Cells() as cells):
                self._board_of(element).show(cells)
            case patches.DrawWidget(display) if element.matches(".code-editor > textarea"):
                self._show_editor(element, display)

    def _set_text(self, box: Element, text: str) -> None:
        before = box.value
        if before == text or box == self.composing:
            return
        box.value = text
        if box == document.activeElement and box.type in ("textarea", "text"):
            # After Undo, the caret belongs where the text has changed.
            caret = length_in_browser(text[: changed_stretch(before, text)[2]])
            box.setSelectionRange(caret, caret)
        elif (editor := self.editors.get(box.id)) and editor.box == box:
            editor.follow_box()

    def _board_of(self, element: Element) -> CellsOnScreen:
        name = element.closest(".board").id
        if name not in self.boards or self.boards[name].element != element:
            self.boards[name] = CellsOnScreen(element)
        return self.boards[name]

    def _show_editor(self, box: Element, display: Any) -> None:
        editor = self.editors.get(box.id)
        if editor and editor.box == box:
            editor.show(display)
            return
        from wordsearch.web.code_editor import EditorOnScreen  # only one page has any

        if editor:
            editor.close()
        self.editors[box.id] = EditorOnScreen(box, display, lambda: box == self.composing)

    def _refocus(self, name: str) -> None:
        """Give the focus to the element that has taken the place of the one that had it."""
        if name and (again := document.getElementById(name)):
            again.focus(to_js({"preventScroll": True}))
