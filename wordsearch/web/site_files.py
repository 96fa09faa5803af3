"""Files from the site itself."""

from typing import Any

from pyodide.ffi import JsException

from wordsearch.web.dom import window
from wordsearch.web.refusals import SiteFileNotLoaded

_texts: dict[str, str] = {}  # by path


async def fetch(path: str) -> Any:
    """Give a file as a Blob."""
    try:
        response = await window.fetch(path)
        if response.ok:
            return await response.blob()
    except JsException:
        pass
    raise SiteFileNotLoaded(path)


async def site_text(path: str) -> str:
    if path not in _texts:
        _texts[path] = str(await (await fetch(path)).text())
    return _texts[path]


async def site_bytes(path: str) -> bytes:
    return bytes((await (await fetch(path)).arrayBuffer()).to_bytes())
