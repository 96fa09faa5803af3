"""Any value as a short text, in a time that does not depend on its size.

Nothing here runs the student's code or changes a value: containers are read through the methods of
the built-in type, objects are shown by their attributes, and iterators by their type alone.
"""

from collections import Counter, deque
from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from itertools import chain, islice
from operator import is_
from types import NoneType
from typing import Any, NamedTuple

from wordsearch.student.step_tables import LONGEST_TEXT
from wordsearch.student.worker.running import MODULE_NAME
from wordsearch.student.worker.variables import attributes_of

_ROOM = 110  # characters, roughly
_LEAST_INNER_ROOM = 44
_MOST_ITEMS = 26
_DEEPEST = 3
_MOST_BITS = 200  # enough for a mask of the largest board
_WRITTEN_BY_PYTHON = {bool, NoneType, float, complex}

# A container's length, and its items as far as they can be shown.
Contents = tuple[int, list[Any]]


class _Shape(NamedTuple):
    opening: str
    closing: str
    contents: Callable[[Any], Contents]
    joint: str = ""  # if items are names and values in turn, what goes between the two
    shows_its_end: bool = False
    can_change: bool = True


class Description:
    """A value's text, and the containers that it was read from."""

    __slots__ = ("parts", "text", "value", "work")

    def __init__(self, value: object) -> None:
        self.value = value
        self.parts: list[tuple[_Shape, Any, int, list[Any]]] = []
        self.work = 0  # the number of items written
        text = self._write(value, _ROOM, 0)
        self.text = text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"

    @property
    def can_change(self) -> bool:
        """Tell whether the value is a list, a dict or another thing that changes in place."""
        return bool(self.parts) and self.parts[0][1] is self.value

    def differs_from(self, other: "Description") -> bool:
        """A long list can grow and still be written as it was."""
        if self.can_change and other.can_change and self.parts[0][2] != other.parts[0][2]:
            return True
        return self.text != other.text

    def is_current(self) -> bool:
        """Tell whether the text still holds, which is much quicker than writing it again."""
        for shape, container, length, items in self.parts:
            length_now, items_now = shape.contents(container)
            if length_now != length or not all(map(is_, items, items_now)):
                return False
        return True

    def _write(self, value: Any, room: int, depth: int) -> str:
        self.work += 1
        kind: type = type(value)
        if kind is int:
            return repr(value) if value.bit_length() <= _MOST_BITS else "<huge int>"
        if kind is str:
            return repr(value) if len(value) <= room else repr(value[:room] + "…")
        if kind in _WRITTEN_BY_PYTHON:
            return repr(value)
        shape = _shape_of(kind)
        if shape is None:
            return self._write_other(value, room)
        length, items = shape.contents(value)
        if shape.can_change:
            # Of what is folded away, only whether it is empty matters.
            self.parts.append((shape, value, length, items if depth < _DEEPEST else []))
        if not length:
            return "set()" if shape.opening == "{" and not shape.joint else _around(shape, "")
        if depth >= _DEEPEST:
            return _around(shape, "…")
        write = self._write_pairs if shape.joint else self._write_items
        inside = ", ".join(write(shape, length, items, room, depth))
        return _around(shape, inside + "," if kind is tuple and length == 1 else inside)

    def _write_items(
        self, shape: _Shape, length: int, items: list[Any], room: int, depth: int
    ) -> list[str]:
        """Write as many items as fit. A stack's top is its end, so both ends are shown."""
        inner_room = max(room // length, _LEAST_INNER_ROOM)
        start: list[str] = []
        end: list[str] = []
        while room > 0 and len(start) + len(end) < len(items):
            is_from_end = shape.shows_its_end and len(end) < len(start)
            item = items[-1 - len(end)] if is_from_end else items[len(start)]
            text = self._write(item, inner_room, _DEEPEST if _has_names(item) else depth + 1)
            (end if is_from_end else start).append(text)
            room -= len(text) + 2
        gap = ["…"] if len(start) + len(end) < length else []
        return [*start, *gap, *reversed(end)]

    def _write_pairs(
        self, shape: _Shape, length: int, items: list[Any], room: int, depth: int
    ) -> list[str]:
        """Write as many pairs as fit. A trie's node shows its letters, and not what lies below."""
        is_object = shape.joint == "="
        inner_room = max(room // length, _LEAST_INNER_ROOM)
        texts: list[str] = []
        for name, value in zip(items[::2], items[1::2], strict=True):
            if room <= 0:
                break
            is_folded = _has_names(value) and not (is_object and issubclass(type(value), dict))
            if not (is_object and type(name) is str):
                name = self._write(name, inner_room, depth + 1)
            text = self._write(value, inner_room, _DEEPEST if is_folded else depth + 1)
            texts.append(name + shape.joint + text)
            room -= len(texts[-1]) + 2
        return texts if len(texts) == length else [*texts, "…"]

    def _write_other(self, value: Any, room: int) -> str:
        kind = type(value)
        if kind is range:
            bounds = (value.start, value.stop, value.step)[: 2 if value.step == 1 else 3]
            return "range" + self._write(bounds, room, 0)
        if kind in (bytes, bytearray):
            return repr(value[: room // 4]) + ("…" if len(value) > room // 4 else "")
        if issubclass(kind, Enum):
            return f"{kind.__name__}.{value._name_}"
        return f"<{kind.__name__}>"


def _around(shape: _Shape, inside: str) -> str:
    return shape.opening + inside + shape.closing


def _has_names(value: object) -> bool:
    kind: type = type(value)
    shape = _shape_of(kind)
    return shape is not None and bool(shape.joint)


@lru_cache(maxsize=256)
def _shape_of(kind: type) -> _Shape | None:
    name = kind.__name__
    if issubclass(kind, list):
        return _Shape("[", "]", _both_ends(list), shows_its_end=True)
    if issubclass(kind, tuple):
        opening = "(" if kind is tuple else f"{name}("
        return _Shape(opening, ")", _both_ends(tuple), shows_its_end=True, can_change=False)
    if issubclass(kind, deque):
        return _Shape("deque([", "])", _both_ends(deque), shows_its_end=True)
    if issubclass(kind, set):
        return _Shape("{", "}", _start(set))
    if issubclass(kind, frozenset):
        return _Shape("frozenset({", "})", _start(frozenset), can_change=False)
    if issubclass(kind, Counter):
        return _Shape("Counter({", "})", _pairs, ": ")
    if issubclass(kind, dict):
        return _Shape("{", "}", _pairs, ": ")
    if kind.__module__ == MODULE_NAME and not issubclass(kind, Enum):
        return _Shape(f"{name}(", ")", lambda value: _pairs(attributes_of(value)), "=")
    return None


def _both_ends(base: Any) -> Callable[[Any], Contents]:
    def contents(value: Any) -> Contents:
        length = base.__len__(value)
        if length <= _MOST_ITEMS:
            return length, [*base.__iter__(value)]
        half = _MOST_ITEMS // 2
        end = [base.__getitem__(value, index) for index in range(-half, 0)]
        return length, [*islice(base.__iter__(value), half), *end]

    return contents


def _start(base: Any) -> Callable[[Any], Contents]:
    return lambda value: (base.__len__(value), [*islice(base.__iter__(value), _MOST_ITEMS)])


def _pairs(value: Any) -> Contents:
    return dict.__len__(value), [*chain.from_iterable(islice(dict.items(value), _MOST_ITEMS))]
