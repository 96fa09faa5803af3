"""Copying, and pasting a table."""

import re
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException

from wordsearch.app.effects import CopyText
from wordsearch.app.page import Action
from wordsearch.core.errors import InputError
from wordsearch.core.limits import MAX_BYTES
from wordsearch.web.archives import load_archive
from wordsearch.web.dom import to_js, window
from wordsearch.web.slices import SlicedRunner
from wordsearch.web.user_files import blob_of

_TABLE = re.compile(r'<table[\s>]|role="row"|</text>', re.IGNORECASE)


def copy(request: CopyText, act: Callable[[Action[Any]], object]) -> None:
    """Write to the clipboard. Safari allows it only while the user's click is being handled."""
    try:
        writing = _write(request)
    except (JsException, AttributeError):  # there is no clipboard without HTTPS
        act(request.refused)
    else:
        writing.then(lambda _: act(request.done), lambda _: act(request.refused))


def needs_html(plain: str, html: str) -> bool:
    """Tell whether a paste holds a table that its plain text may not show as one."""
    has_rows = all("\t" in line for line in plain.splitlines() or [""])  # as a spreadsheet gives
    return not has_rows and len(html) <= MAX_BYTES and _TABLE.search(html) is not None


async def text_of_html(plain: str, html: str) -> str:
    """Give a paste's text with its tables as rows or, failing that, its plain text."""
    try:
        await load_archive("documents")
        from wordsearch.documents.html_text import read_html

        leaves = (await SlicedRunner().run(read_html(html))).leaves
    except InputError:
        return plain
    return "\n\n".join(leaf.text for leaf in leaves) or plain


def _write(request: CopyText) -> Any:
    clipboard = window.navigator.clipboard
    if not request.html:
        return clipboard.writeText(request.text)
    forms = {"text/html": request.html, "text/plain": request.text}
    blobs = {media_type: blob_of(text, media_type) for media_type, text in forms.items()}
    return clipboard.write(to_js([window.ClipboardItem.new(to_js(blobs))]))
