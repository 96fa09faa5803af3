"""Fonts that the page's CSS can name."""

from pyodide.ffi import JsException

from wordsearch.web.dom import document, to_js, window

_added: set[str] = set()


async def add_font(family: str, data: bytes) -> bool:
    if family not in _added:
        # A face that claims every weight is never thickened, so it is drawn as it was measured.
        face = window.FontFace.new(family, to_js(data), to_js({"weight": "1 1000"}))
        try:
            document.fonts.add(await face.load())
        except JsException:
            return False
        _added.add(family)
    return True
