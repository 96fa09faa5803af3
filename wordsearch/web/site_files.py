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
        file = await response.blob()
    except JsException as error:
        raise SiteFileNotLoaded(path) from error
    # A Wi-Fi network's sign-in page, or a host's page for any address, may come in a file's place.
    if not response.ok or (not path.endswith(".html") and await _is_web_page(file)):
        raise SiteFileNotLoaded(path)
    return file


async def _is_web_page(file: Any) -> bool:
    """Go by the start as well as the type, since a host may call any unknown file HTML."""
    if not file.type.startswith("text/html"):
        return False
    return str(await file.slice(0, 200).text()).lstrip().startswith("<")


async def site_text(path: str) -> str:
    if path not in _texts:
        _texts[path] = str(await (await fetch(path)).text())
    return _texts[path]


async def site_bytes(path: str) -> bytes:
    return bytes((await (await fetch(path)).arrayBuffer()).to_bytes())
