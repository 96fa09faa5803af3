"""Files from and to the user's device."""

from typing import Any

from pyodide.ffi import JsException

from wordsearch.core.jobs import Runner
from wordsearch.documents.document import Document
from wordsearch.web.archives import load_archive
from wordsearch.web.dom import document, to_js, window
from wordsearch.web.refusals import FileNotReadable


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
