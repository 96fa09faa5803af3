"""Values kept in the browser, or in memory alone where it refuses. docs/formats.md lists them."""

import json
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException

from wordsearch.web.dom import listen, window

_PREFIX = "wordsearch:"
# Blocked or full storage throws. Storage that is switched off is null, or not there at all.
_REFUSALS = (JsException, AttributeError)
_unsaved: dict[str, Any] = {}


def load(key: str) -> Any:
    if key in _unsaved:
        return _unsaved[key]
    try:
        return json.loads(window.localStorage.getItem(_PREFIX + key) or "null")
    except (*_REFUSALS, ValueError):
        return None


def save(key: str, value: Any) -> bool:
    """False if storage is blocked or full. The value then lasts as long as the tab."""
    try:
        window.localStorage.setItem(_PREFIX + key, json.dumps(value, ensure_ascii=False))
    except _REFUSALS:
        _unsaved[key] = value
        return False
    _unsaved.pop(key, None)
    return True


def forget(key: str) -> None:
    _unsaved.pop(key, None)
    if key in keys(key):
        window.localStorage.removeItem(_PREFIX + key)


def keys(start: str) -> list[str]:
    try:
        stored = list(window.Object.keys(window.localStorage))
    except _REFUSALS:
        stored = []
    ours = [key.removeprefix(_PREFIX) for key in stored if key.startswith(_PREFIX)]
    return [key for key in dict.fromkeys([*ours, *_unsaved]) if key.startswith(start)]


def watch(changed: Callable[[str], None]) -> None:
    """Hear which key another tab has written."""
    listen(window, "storage", lambda event: changed((event.key or "").removeprefix(_PREFIX)))
