"""The browser as a task's host."""

import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from wordsearch.app.events import File
from wordsearch.app.keeping.store import Store
from wordsearch.app.page import Action, OpenFigure
from wordsearch.core.sentences import current_language
from wordsearch.documents.document import Document
from wordsearch.web import (
    archives,
    fonts,
    large_texts,
    local_storage,
    site_files,
    svg_figure,
    user_files,
)
from wordsearch.web.dom import Element, can_vibrate, to_js, window
from wordsearch.web.slices import SlicedRunner

if TYPE_CHECKING:
    from wordsearch.app.sandbox import Sandbox
    from wordsearch.vision.adapters import Photo, Recogniser


class BrowserHost(SlicedRunner):
    """Serves one task. `app.page.Host` says what each method does."""

    def __init__(self, store: Store, send: Callable[[Action[Any]], object], bar: Element) -> None:
        super().__init__(bar)
        self.store, self._send = store, send

    def send(self, action: Action[Any]) -> None:
        self._send(action)

    def now(self) -> float:
        return time.time()

    def utc_offset(self) -> float:
        return float(-60 * window.Date.new().getTimezoneOffset())  # Python here knows no time zone

    def can_vibrate(self) -> bool:
        return can_vibrate()

    def window_size(self) -> tuple[float, float]:
        return window.innerWidth, window.innerHeight

    def end_early_play(self) -> str:
        return str(window.endEarlyPlay())

    async def fetch_text(self, path: str) -> str:
        return await site_files.site_text(path)

    async def fetch_bytes(self, path: str) -> bytes:
        return await site_files.site_bytes(path)

    async def load_archive(self, name: str) -> None:
        await archives.load_archive(name)

    async def add_font(self, family: str, data: bytes) -> bool:
        return await fonts.add_font(family, data)

    async def read_document(self, file: File, encoding: str | None = None) -> Document:
        return await user_files.read_file(file.handle, encoding, self)

    async def open_photo(self, file: File) -> "Photo":
        from wordsearch.web.photo.canvas import open_photo  # most visits bring no photo

        return await open_photo(file.handle)

    async def open_svg(self, svg: str, columns: int, rows: int) -> OpenFigure:
        return await svg_figure.open_svg(svg, columns, rows)

    @staticmethod
    @cache
    def recogniser() -> "Recogniser":
        from wordsearch.web.photo.recogniser import Tesseract

        return Tesseract()

    @staticmethod
    @cache
    def sandbox() -> "Sandbox":
        from wordsearch.web.sandbox import BrowserSandbox

        return BrowserSandbox()

    async def keep_large_text(self, key: str, text: str) -> bool:
        return await large_texts.keep(key, text)

    async def large_text(self, key: str) -> str | None:
        return await large_texts.load(key)

    async def read_bytes(self, file: File, most: int) -> bytes | None:
        if file.handle.size > most:
            return None
        return bytes((await file.handle.arrayBuffer()).to_bytes())

    async def is_storage_persistent(self, ask: bool = False) -> bool:
        return await local_storage.is_persistent(ask)

    def written_date(self, moment: float) -> str:
        return str(_format("dateStyle", "medium").format(moment * 1000.0))

    def written_time(self, moment: float) -> str:
        return str(_format("timeStyle", "short").format(moment * 1000.0))


@cache
def _format(part: str, length: str) -> Any:
    # The browser's own locale knows the user's country, so it serves if its language is ours.
    own = window.Intl.DateTimeFormat.new().resolvedOptions().locale
    locale = own if own.partition("-")[0] == current_language() else current_language()
    options = {part: length, "calendar": "gregory", "numberingSystem": "latn"}
    return window.Intl.DateTimeFormat.new(locale, to_js(options))
