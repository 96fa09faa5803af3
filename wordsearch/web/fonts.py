"""Fonts that the page's CSS can name."""

from pyodide.ffi import JsException

from wordsearch.web.dom import document, to_js, window

_added: set[str] = set()


async def add_font(family: str, data: bytes) -> bool:
    if family not in _added:
        try:
            document.fonts.add(await window.FontFace.new(family, to_js(data)).load())
        except JsException:
            return False
        _added.add(family)
    return True
