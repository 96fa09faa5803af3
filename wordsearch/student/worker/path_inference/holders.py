"""Witnesses that hold the cells of the path: a variable, or the marks on the board."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, compress, count
from operator import is_
from types import CodeType
from typing import Any, NamedTuple

from wordsearch.student.limits import MAX_BOARD_SIDE
from wordsearch.student.recording import Evidence, PathSource
from wordsearch.student.worker.path_inference.locating import Numbers, numbers_in
from wordsearch.student.worker.path_inference.notes import StepNote
from wordsearch.student.worker.path_inference.places import Place
from wordsearch.student.worker.stepping import RunningCall, Step

_LONGEST_SIDE = MAX_BOARD_SIDE + 2  # with padding
MOST_ITEMS = _LONGEST_SIDE**2
_FLAGS = {bool, int}


class Form(NamedTuple):
    """One way for a value to hold cells."""

    kinds: tuple[type, ...]
    items: Callable[[Any], Iterable[Any]]
    is_ordered: bool


def _keys_set(value: dict[Any, Any]) -> Iterator[Any]:
    return (key for key, flag in value.items() if type(flag) not in _FLAGS or flag)


def _flags_set(flags: Any) -> Iterable[int]:
    is_flags = type(flags) in (list, bytearray) and len(flags) <= MOST_ITEMS
    return compress(count(), flags) if is_flags and set(map(type, flags)) <= _FLAGS else ()


def _matrix_set(rows: list[Any]) -> Iterator[tuple[int, int]]:
    for row, flags in enumerate(rows[:_LONGEST_SIDE]):
        for column in _flags_set(flags):
            yield _pair(row, column)


@cache
def _pair(row: int, column: int) -> tuple[int, int]:
    """Give the same object for the same cell, so that a matrix is seen not to have changed."""
    return row, column


def _bits_set(mask: int) -> Iterable[int]:
    is_mask = mask > 0 and mask.bit_length() <= MOST_ITEMS
    return compress(count(), map(int, reversed(f"{mask:b}"))) if is_mask else ()


FORMS = (
    Form((list, tuple, deque), iter, is_ordered=True),
    Form((set, frozenset), iter, is_ordered=False),
    Form((dict, defaultdict), _keys_set, is_ordered=False),
    Form((list, bytearray), _flags_set, is_ordered=False),
    Form((list,), _matrix_set, is_ordered=False),
    Form((int,), _bits_set, is_ordered=False),
)


class Holding:
    """The numbers of what is held, from each step at which that changes."""

    source: PathSource
    is_ordered: bool
    changes: list[tuple[int, tuple[Numbers, ...]]]

    def seen(self) -> Iterable[Numbers]:
        return dict.fromkeys(chain.from_iterable(held for _, held in self.changes))


class Holder(Holding):
    """A variable. It hears of the calls and steps of its function."""

    def __init__(self, place: Place, form: Form) -> None:
        self.code: CodeType = place.code
        self.source = PathSource(Evidence.VARIABLE, place.name)
        self.is_ordered, self.changes = form.is_ordered, []
        self._place, self._form = place, form
        self._items: list[Any] = []
        self._numbers: list[Numbers] = []
        self._depth = 0

    def anew(self) -> "Holder":
        return Holder(self._place, self._form)

    def enter(self, call: RunningCall, number: int) -> None:
        self._depth += 1

    def leave(self, number: int) -> None:
        self._depth -= 1
        if self._depth <= 0:
            self._hold([], number)

    def step(self, step: Step) -> None:
        value = self._place.value_in(step.variables)
        kind = type(value)
        if kind in self._form.kinds:
            fits = kind is int or len(value) <= MOST_ITEMS
            self._hold(list(self._form.items(value)) if fits else [], step.number)

    def _hold(self, items: list[Any], number: int) -> None:
        if len(items) == len(self._items) and all(map(is_, items, self._items)):
            return
        known = dict(zip(map(id, self._items), self._numbers, strict=True))
        self._items = items
        self._numbers = [known.get(id(item)) or numbers_in(item) for item in items]
        self.changes.append((number, tuple(self._numbers)))


class Marks(Holding):
    """The cells that are overwritten, in the order in which they were."""

    source = PathSource(Evidence.OVERWRITTEN_CELLS)
    is_ordered = True

    def __init__(self, notes: list[StepNote]) -> None:
        self.changes = []
        marked: dict[int, Numbers] = {}
        for number, note in enumerate(notes, 1):
            for cell, text in note.writes:
                if text is None:
                    marked.pop(cell, None)
                else:
                    marked.setdefault(cell, numbers_in(cell))
            if note.writes:
                self.changes.append((number, tuple(marked.values())))
