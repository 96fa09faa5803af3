"""Any value as a short text, in a time that does not depend on its size.

Nothing here runs the student's code or changes a value: containers are read through the methods of
the built-in type, objects are shown by their attributes, and iterators by their type alone.
"""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable
from enum import Enum
from functools import lru_cache
from itertools import chain, islice
from operator import is_
from types import NoneType, SimpleNamespace
from typing import Any, NamedTuple

from wordsearch.student.step_tables import LONGEST_TEXT
from wordsearch.student.worker.running import MODULE_NAME
from wordsearch.student.worker.variables import attributes_of, has_state_outside_dict, state_of

_ROOM = 110  # characters, roughly
_ROOM_FOR_A_TRIE = 180
_ROOM_FOR_A_PAIR = 12  # with its value folded
_LEAST_INNER_ROOM = 44
_MOST_ITEMS = 26
_FOLDED = 4  # at this depth, a container is written as its brackets alone
_MOST_BITS = 200  # enough for a mask of the largest board
_WRITTEN_BY_PYTHON = {bool, NoneType, float, complex}

_Reader = Callable[[Any], Iterable[Any]]


class _Shape(NamedTuple):
    """How containers of one type are read and written."""

    opening: str
    closing: str
    length: Callable[[Any], int]
    items: _Reader
    items_from_end: _Reader | None = None
    names: _Reader | None = None
    joint: str = ""  # between a name and its item
    can_change: bool = True
    holder: Callable[[Any], Any] | None = None  # gives what is read in the value's place


class Description:
    """A value's text, and what was read to write it."""

    __slots__ = ("_lengths", "_readings", "can_change", "text", "value", "written")

    def __init__(self, value: object) -> None:
        self.value = value
        self.can_change = False  # in place, as a list can
        self.written = 0  # values, with those inside it
        # Containers that are read in the same way are checked in one go, which is much quicker.
        self._lengths: dict[Callable[[Any], int], tuple[list[Any], list[int]]] = {}
        self._readings: dict[Hashable, tuple[_Reader, list[Any], list[Any]]] = {}
        kind: type = type(value)
        shape = _shape_of(kind)
        text = self._write(value, _ROOM_FOR_A_TRIE if shape and shape.names else _ROOM, 0)
        self.text = text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"

    @property
    def check_count(self) -> int:
        """Count the looks that `is_current` takes. Without any, it is always true."""
        count = len(self._readings)
        for containers, _ in self._lengths.values():
            count += len(containers)
        return count

    def differs_from(self, other: "Description") -> bool:
        """A long list can grow and still be written as it was."""
        if self.can_change and other.can_change and self._length() != other._length():
            return True
        return self.text != other.text

    def is_current(self) -> bool:
        """Tell whether the text still holds, which is much quicker than writing it again."""
        for length_of, (containers, lengths) in self._lengths.items():
            if list(map(length_of, containers)) != lengths:
                return False
        for read, containers, items in self._readings.values():
            is_one = len(containers) == 1
            now = read(containers[0]) if is_one else chain.from_iterable(map(read, containers))
            if not all(map(is_, items, now)):
                return False
        return True

    def _length(self) -> int:
        _, lengths = next(iter(self._lengths.values()))
        return lengths[0]

    def _write(self, value: Any, room: int, depth: int, *, folds_names: bool = False) -> str:
        self.written += 1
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
        if shape.holder:
            value = shape.holder(value)
        length = shape.length(value)
        if shape.can_change:
            self.can_change |= depth == 0
            containers, lengths = self._lengths.setdefault(shape.length, ([], []))
            containers.append(value)
            lengths.append(length)
        if not length:
            return "set()" if kind is set else shape.opening + shape.closing
        if depth >= _FOLDED or (folds_names and shape.names):
            return f"{shape.opening}…{shape.closing}"
        write = self._write_pairs if shape.names else self._write_items
        inside = ", ".join(write(shape, value, length, room, depth + 1))
        return (
            shape.opening + inside + ("," if kind is tuple and length == 1 else "") + shape.closing
        )

    def _write_items(
        self, shape: _Shape, value: Any, length: int, room: int, depth: int
    ) -> list[str]:
        """Write as many items as fit. A stack's top is its end, so both ends are shown."""
        inner_room = max(room // length, _LEAST_INNER_ROOM)
        items = self._read(shape, shape.items, value)
        last_items = items[::-1]
        if shape.items_from_end and length > len(items):
            last_items = self._read(shape, shape.items_from_end, value)
        start: list[str] = []
        end: list[str] = []
        for place in range(len(items)):
            is_from_end = shape.items_from_end and place % 2
            texts, item = (end, last_items[len(end)]) if is_from_end else (start, items[len(start)])
            texts.append(self._write(item, inner_room, depth, folds_names=True))
            room -= len(texts[-1]) + 2
            if room <= 0:
                break
        gap = ["…"] if len(start) + len(end) < length else []
        return start + gap + end[::-1]

    def _write_pairs(
        self, shape: _Shape, value: Any, length: int, room: int, depth: int
    ) -> list[str]:
        """Write as many pairs as fit. The room that they leave goes on the nodes below them."""
        assert shape.names
        is_object = shape.joint == "="
        inner_room = max(room // length, _LEAST_INNER_ROOM)
        names, items = self._read(shape, shape.names, value), self._read(shape, shape.items, value)
        texts: list[str] = []
        for name, item in zip(names, items, strict=True):
            if not (is_object and type(name) is str):
                name = self._write(name, inner_room, depth, folds_names=True)
            spare = room - len(name) - _ROOM_FOR_A_PAIR * (length - len(texts) - 1)
            kind: type = type(item)
            below = _shape_of(kind)
            if below and below.names and spare > _ROOM_FOR_A_PAIR:
                # Room alone limits how deep a trie is shown.
                spare -= len(shape.joint + below.opening + below.closing)
                text = self._write(item, spare, depth - 1)
            else:
                text = self._write(item, inner_room, depth, folds_names=True)
            texts.append(name + shape.joint + text)
            room -= len(texts[-1]) + 2
            if room <= 0:
                break
        return texts if len(texts) == length else [*texts, "…"]

    def _write_other(self, value: Any, room: int) -> str:
        kind = type(value)
        if kind is range:
            bounds = (value.start, value.stop, value.step)[: 2 if value.step == 1 else 3]
            return "range" + self._write(bounds, room, 1)
        if kind in (bytes, bytearray):
            if kind is bytearray:
                self._readings[len(self._readings)] = (iter, [value], list(value[: room // 4]))
            return repr(value[: room // 4]) + ("…" if len(value) > room // 4 else "")
        if issubclass(kind, Enum):
            return f"{kind.__name__}.{attributes_of(value).get('_name_')}"
        return f"<{kind.__name__}>"

    def _read(self, shape: _Shape, read: _Reader, container: object) -> list[Any]:
        items = list(islice(read(container), _MOST_ITEMS))
        if shape.can_change:
            # What follows a container that is read only in part would be out of line.
            group = read if len(items) < _MOST_ITEMS else len(self._readings)
            _, containers, all_items = self._readings.setdefault(group, (read, [], []))
            containers.append(container)
            all_items += items
        return items


@lru_cache(maxsize=256)
def _shape_of(kind: type) -> _Shape | None:
    name = kind.__name__
    if issubclass(kind, list):
        return _Shape("[", "]", list.__len__, list.__iter__, list.__reversed__)
    if issubclass(kind, deque):
        return _Shape("deque([", "])", deque.__len__, deque.__iter__, deque.__reversed__)
    if issubclass(kind, tuple):
        opening = "(" if kind is tuple else f"{name}("
        return _Shape(opening, ")", tuple.__len__, tuple.__iter__, _end_of_tuple, can_change=False)
    if issubclass(kind, set):
        return _Shape("{", "}", set.__len__, set.__iter__)
    if issubclass(kind, frozenset):
        return _Shape("frozenset({", "})", frozenset.__len__, frozenset.__iter__, can_change=False)
    if issubclass(kind, dict):
        opening, closing = ("Counter({", "})") if kind is Counter else ("{", "}")
        return _Shape(opening, closing, dict.__len__, dict.values, None, dict.__iter__, ": ")
    if kind is SimpleNamespace or (kind.__module__ == MODULE_NAME and not issubclass(kind, Enum)):
        shape = _Shape(f"{name}(", ")", dict.__len__, dict.values, None, dict.__iter__, "=")
        if not has_state_outside_dict(kind):
            return shape._replace(holder=attributes_of)
        return shape._replace(length=_attribute_count, items=_attribute_values, names=state_of)
    return None


def _end_of_tuple(value: Any) -> Iterable[Any]:
    end: tuple[Any, ...] = tuple.__getitem__(value, slice(-_MOST_ITEMS, None))
    return end[::-1]


def _attribute_count(value: object) -> int:
    return len(state_of(value))


def _attribute_values(value: object) -> Iterable[Any]:
    return state_of(value).values()
