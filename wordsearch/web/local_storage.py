"""The store that every page shares, kept in the browser's local storage."""

import asyncio
import time
from collections.abc import Callable

from pyodide.ffi import JsException

from wordsearch.app.keeping.store import ASKED_TO_PERSIST, PUZZLE_PREFIX, Store, text_of_value
from wordsearch.web.dom import Event, document, listen, window

_PREFIX = "wordsearch:"
_FLUSH_DELAY = 0.3  # seconds
# Blocked or full storage throws. Storage that is switched off is null, or not there at all.
_REFUSALS = (JsException, AttributeError)


class LocalStorage:
    """Is the `Storage` of app/keeping/store.py."""

    def read(self, key: str) -> str | None:
        try:
            return window.localStorage.getItem(_PREFIX + key) or None
        except _REFUSALS:
            return None

    def write(self, key: str, text: str) -> bool:
        try:
            window.localStorage.setItem(_PREFIX + key, text)
        except _REFUSALS:
            return False
        if key.startswith(PUZZLE_PREFIX):
            self._ask_once_to_persist()
        return True

    def remove(self, key: str) -> None:
        if self.read(key):
            window.localStorage.removeItem(_PREFIX + key)

    def keys(self) -> list[str]:
        try:
            keys = window.Object.keys(window.localStorage).to_py()
        except _REFUSALS:
            return []
        return [key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX)]

    def _ask_once_to_persist(self) -> None:
        # Firefox puts the question to the user, who should not meet it on every visit.
        if not self.read(ASKED_TO_PERSIST) and self.write(ASKED_TO_PERSIST, text_of_value({})):
            self._asking = asyncio.ensure_future(is_persistent(ask=True))


async def is_persistent(ask: bool) -> bool:
    try:
        manager = window.navigator.storage
        return bool(await (manager.persist() if ask else manager.persisted()))
    except _REFUSALS:
        return False


def open_store(changed_elsewhere: Callable[[str], None]) -> Store:
    """Give the store. It is flushed soon after each change, and whenever the tab may be closing."""
    timer: asyncio.TimerHandle | None = None

    def flush() -> None:
        nonlocal timer
        store.flush()
        timer = None

    def changed() -> None:
        nonlocal timer
        document.getElementById("unsaved").hidden = store.is_saving
        if store.has_waiting and not timer:
            timer = asyncio.get_event_loop().call_later(_FLUSH_DELAY, flush)

    def written_elsewhere(event: Event) -> None:
        if not event.newValue:
            store.save_again()
        if not event.key:  # everything has been cleared
            changed_elsewhere("")
        elif event.key.startswith(_PREFIX):
            key = event.key.removeprefix(_PREFIX)
            store.give_way(key)
            changed_elsewhere(key)

    store = Store(LocalStorage(), time.time, changed)
    listen(window, "pagehide visibilitychange", lambda _: store.flush())
    listen(window, "storage", written_elsewhere)
    return store
