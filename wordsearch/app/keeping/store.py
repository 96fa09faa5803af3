"""Values kept as JSON in the browser's storage, or in memory alone where it refuses them."""

import json
import zlib
from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")
Value = dict[str, Any]

VERSION = 1
PUZZLE_PREFIX = "puzzle:"
ASIDE = "aside:"
ASKED_TO_PERSIST = "asked-to-persist"
DICTIONARY = "dictionary"  # the key of its name in the store, and of its words as a large text
# What a reader may raise when it is handed a value of the wrong shape.
WRONG_SHAPE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)


class Storage(Protocol):
    """Text by key. A write that is refused returns False."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> Iterable[str]: ...


class Store:
    """No value that we cannot read is ever overwritten.

    One from a later release stays where it is, and ours stays in memory. One of the wrong shape
    is copied to a key that begins with "aside:" before its own key is used again.
    Nothing is removed to make room: what is refused waits in memory until there is some.
    """

    def __init__(
        self, storage: Storage, now: Callable[[], float], changed: Callable[[], None]
    ) -> None:
        """`changed` hears when there is something to flush, and when `is_saving` may differ."""
        self.now = now
        self._storage, self._changed = storage, changed
        self._waiting: dict[str, Callable[[], Value]] = {}
        self._unsaved: dict[str, str] = {}
        self._damaged: dict[str, str] = {}

    @property
    def is_saving(self) -> bool:
        """Say whether the browser has taken everything that was saved."""
        return not self._unsaved

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def is_saved(self, key: str) -> bool:
        """Tell whether the browser holds the latest value with this key."""
        return self.text(key) is not None and key not in self._unsaved

    def keys(self, start: str) -> list[str]:
        self.flush()
        every_key = dict.fromkeys([*self._storage.keys(), *self._unsaved])
        return [key for key in every_key if key.startswith(start)]

    def text(self, key: str) -> str | None:
        """Give a value just as it is stored."""
        self._flush(key)
        return self._unsaved.get(key) or self._storage.read(key)

    def load(self, key: str, read: Callable[[Value], T]) -> T | None:
        """Give what `read` makes of a value, or None if there is none that it can read."""
        text = self.text(key)
        if text is None or is_from_later_release(text):
            return None
        try:
            return read(json.loads(text))
        except WRONG_SHAPE:
            self._damaged[key] = text
            return None

    def save(self, key: str, value: Value) -> bool:
        """Write a value now. False means that it will last only as long as the tab."""
        return self.save_text(key, text_of_value(value))

    def save_text(self, key: str, text: str) -> bool:
        """Write a value just as it was once stored."""
        self._waiting.pop(key, None)
        is_saved = self._make_way(key) and self._storage.write(key, text)
        if is_saved:
            self._unsaved.pop(key, None)
        else:
            self._unsaved[key] = text
        self._changed()
        return is_saved

    def save_soon(self, key: str, make_value: Callable[[], Value]) -> None:
        """Write a value at the next flush, so that typing does not write at every key."""
        self._waiting[key] = make_value
        self._changed()

    def forget(self, key: str) -> None:
        self._waiting.pop(key, None)
        self._unsaved.pop(key, None)
        self._storage.remove(key)
        self.save_again()
        self._changed()

    def save_again(self) -> None:
        """Offer the browser all that it has refused, since there may be room now."""
        for key, text in list(self._unsaved.items()):
            if key not in self._waiting:
                self.save_text(key, text)

    def give_way(self, key: str) -> None:
        """Let a value from another tab stand. A puzzle that was refused here becomes a copy."""
        if key in self._unsaved and self._storage.read(key) is not None:
            text = self._unsaved.pop(key)
            if key.startswith(PUZZLE_PREFIX):
                self.save_text(key + checksum(text), text)
            self._changed()

    def texts_under(self, key: str) -> dict[str, str]:
        """Give a value by its key, and also the one that it is kept from overwriting, if any."""
        text, held = self.text(key), self._storage.read(key)
        texts = {key: text} if text else {}
        is_unreadable = is_from_later_release(held or "") or self._damaged.get(key) == held
        if held and held != text and is_unreadable:
            texts[aside_key(key, held)] = held
        return texts

    def flush(self) -> None:
        for key in list(self._waiting):
            self._flush(key)

    def _flush(self, key: str) -> None:
        if make_value := self._waiting.pop(key, None):
            self.save(key, make_value())

    def _make_way(self, key: str) -> bool:
        """Set a damaged value aside. False means that what is stored must not be overwritten."""
        text = self._storage.read(key)
        if text is None:
            return True
        if is_from_later_release(text):
            return False
        if self._damaged.get(key) == text:
            return self._storage.write(aside_key(key, text), text)
        return True


def text_of_value(value: Value) -> str:
    return json.dumps({"version": VERSION, **value}, ensure_ascii=False, separators=(",", ":"))


def read_stored(text: str | None, read: Callable[[Value], T]) -> T | None:
    """Give what `read` makes of a stored text, or None if it is damaged or from a later release."""
    if text is None or is_from_later_release(text):
        return None
    try:
        return read(json.loads(text))
    except WRONG_SHAPE:
        return None


def aside_key(key: str, text: str) -> str:
    """Name the place for a value that cannot be read. The same value always gets the same place."""
    return f"{ASIDE}{key}:{checksum(text)}"


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='surrogatepass')):08x}"


def is_from_later_release(text: str) -> bool:
    try:
        return bool(json.loads(text)["version"] > VERSION)
    except WRONG_SHAPE:
        return False
