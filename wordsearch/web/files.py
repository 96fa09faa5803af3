"""Files from the site itself, and to the user's device."""

import asyncio
import zlib
from pathlib import Path
from typing import Any

import pyodide_js
from pyodide.ffi import JsException

from wordsearch.core.jobs import Runner
from wordsearch.documents.archives import add_archive
from wordsearch.documents.document import Document
from wordsearch.web.dom import document, to_js, window
from wordsearch.web.refusals import FileNotReadable, SiteFileNotLoaded

_fetched: dict[str, str] = {}
_archives: dict[str, asyncio.Future[None]] = {}


async def fetch(path: str) -> Any:
    try:
        response = await window.fetch(path)
        if response.ok:
            return await response.blob()
    except JsException:
        pass
    raise SiteFileNotLoaded(path)


async def site_text(path: str) -> str:
    if path not in _fetched:
        _fetched[path] = str(await (await fetch(path)).text())
    return _fetched[path]


async def site_bytes(path: str) -> bytes:
    return bytes((await (await fetch(path)).arrayBuffer()).to_bytes())


async def load_archive(name: str) -> None:
    """Fetch an archive of modules that most visits do not need, so that they can be imported."""
    if name not in _archives:
        _archives[name] = asyncio.ensure_future(_fetch_archive(name))
    await asyncio.shield(_archives[name])  # it goes on for other tasks if this one is dropped


async def _fetch_archive(name: str) -> None:
    try:
        packed = await site_bytes(f"runtime/on-demand/{name}.zip.z")
    except SiteFileNotLoaded:
        del _archives[name]  # so that the next task tries again
        raise
    archive = Path(f"{name}.zip").absolute()
    archive.write_bytes(zlib.decompress(packed))
    for library in add_archive(archive):
        # An import would compile it on the spot, which Chrome before 115 refuses to do.
        await pyodide_js._api.loadDynlib(str(library))


async def read_file(file: Any, encoding: str | None, runner: Runner) -> Document:
    await load_archive("documents")
    from wordsearch.documents.opening import LIBRARIES, check_file_size, kind_of, read_document

    check_file_size(file.size)
    try:
        data = (await file.arrayBuffer()).to_bytes()
    except JsException as error:
        raise FileNotReadable from error
    if library := LIBRARIES.get(kind_of(data)):
        await load_archive(library)
    return await runner.run(read_document(data, encoding, window.navigator.language))


def blob_of(content: str | bytes, media_type: str) -> Any:
    return window.Blob.new(to_js([content]), to_js({"type": media_type}))


def download(blob: Any, name: str) -> None:
    anchor = document.createElement("a")
    anchor.href, anchor.download = window.URL.createObjectURL(blob), name
    anchor.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, anchor.href)
