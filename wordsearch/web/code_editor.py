"""Puts the editor in the place of a plain box for code, once it has been fetched.

The box stays in the document, unseen, and always holds the same text. So an edit reaches the page
as any other box's does.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import js_import

from wordsearch.app.edits import changed_stretch
from wordsearch.app.parts.code_editor import CodeDisplay
from wordsearch.app.retrying import until_it_loads
from wordsearch.web.dom import Element, document, length_in_browser, to_js, window
from wordsearch.web.refusals import SiteFileNotLoaded
from wordsearch.web.site_files import fetch

_SCRIPT = "runtime/on-demand/editor.js"
_SECONDS_BETWEEN_LOOKS = 0.1


class EditorOnScreen:
    def __init__(
        self, box: Element, display: CodeDisplay, is_composing: Callable[[], bool]
    ) -> None:
        self.box, self._display, self._is_composing = box, display, is_composing
        self._editor: Any = None
        self._loading = asyncio.ensure_future(self._load())

    def show(self, display: CodeDisplay) -> None:
        before, self._display = self._display, display
        if self._editor:
            self._draw(scrolls=display.line_in_view != before.line_in_view)

    def follow_box(self) -> None:
        """Take a text that the page has put in the box, as one small change."""
        if not self._editor:
            return
        view = self._editor.view
        before, text = view.state.doc.toString(), self.box.value
        start, old_end, new_end = changed_stretch(before, text)
        change = {
            "from": length_in_browser(before[:start]),
            "to": length_in_browser(before[:old_end]),
            "insert": text[start:new_end],
        }
        caret = {"anchor": length_in_browser(text[:new_end])}
        has_focus = bool(view.hasFocus)
        view.dispatch(to_js({"changes": change, "selection": caret, "scrollIntoView": has_focus}))
        if not has_focus:
            self._editor.reveal(text.count("\n", 0, start) + 1)

    def focus(self, select_all: bool = False) -> None:
        if not self._editor:
            self.box.focus()
            if select_all:
                self.box.select()
            return
        view = self._editor.view
        view.focus()
        if select_all:
            view.dispatch(to_js({"selection": {"anchor": 0, "head": view.state.doc.length}}))

    def edit_line(self, line: int) -> None:
        caret = length_in_browser("\n".join(self.box.value.split("\n")[:line]))
        self.focus()
        if self._editor:
            selection = {"selection": {"anchor": caret}, "scrollIntoView": True}
            self._editor.view.dispatch(to_js(selection))
        else:
            self.box.setSelectionRange(caret, caret)

    def close(self) -> None:
        self._loading.cancel()
        if self._editor:
            self._editor.view.destroy()

    async def _load(self) -> None:
        module = await until_it_loads(_fetch_module, asyncio.sleep)
        while self._is_composing():  # a swap would break off the word that is being written
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        box = self.box
        had_focus, scrolled = box == document.activeElement, box.scrollTop
        self._editor = module.replaceTextArea(box, self._display.hint)
        self._editor.view.scrollDOM.scrollTop = scrolled
        if had_focus:
            self.focus()
        self._draw(scrolls=True)

    def _draw(self, scrolls: bool) -> None:
        display = self._display
        self._editor.display(to_js({"indent": display.indent, "marks": display.marks}))
        if scrolls and display.line_in_view:
            self._editor.reveal(display.line_in_view)


async def _fetch_module() -> Any:
    await fetch(_SCRIPT)  # first, since a browser never tries a failed import again
    try:
        [module] = await js_import(window.URL.new(_SCRIPT, document.baseURI).href)
    except JsException as error:
        raise SiteFileNotLoaded(_SCRIPT) from error
    return module
