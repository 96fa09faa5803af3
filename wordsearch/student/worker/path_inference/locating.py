"""The numbers in a value, and the ways in which they may name a cell."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, permutations
from typing import Any

from wordsearch.student.case import Case
from wordsearch.student.worker.variables import attributes_of, is_students_object

Slot = tuple[int, ...]  # the indices that lead to a number within a value
Numbers = tuple[tuple[Slot, int], ...]
Position = tuple[int, int]  # a row and a column, as the code has them: -1 may wrap round

_MOST_FIELDS = 12
_MOST_NUMBERS = 12
_LAST = -1


def numbers_in(value: Any) -> Numbers:
    """Find the whole numbers in an entry of a stack, or in the arguments of a call."""
    found: list[tuple[Slot, int]] = []
    _collect(value, (), found)
    return tuple(found[:_MOST_NUMBERS])


def _collect(value: Any, slot: Slot, found: list[tuple[Slot, int]]) -> None:
    kind = type(value)
    if kind is int:
        found.append((slot, value))
    elif kind is complex and value.real.is_integer() and value.imag.is_integer():
        found += [((*slot, 0), int(value.real)), ((*slot, 1), int(value.imag))]
    elif len(slot) < 3 and kind is not str:
        for index, field in _fields(value, len(slot)):
            _collect(field, (*slot, index), found)


def _fields(value: Any, depth: int) -> list[tuple[int, Any]]:
    """Give the fields that may lead to a cell's numbers. The deeper the value, the fewer do.

    At depth 0 it is the arguments, or an item of a stack, such as `(r, c, i)`: any field may.
    At depth 1 it is one of those: a cell `(r, c)`, or a path, of which the last cell counts.
    At depth 2 it is that last cell, with its row and column.
    """
    if is_students_object(value) and not issubclass(type(value), tuple):
        fields = attributes_of(value).values() if depth < 2 else ()
        return list(enumerate(islice(fields, _MOST_FIELDS)))
    if type(value) is not list and not issubclass(type(value), tuple):
        return []
    base: Any = list if type(value) is list else tuple
    items = base.__getitem__(value, slice(_MOST_FIELDS if depth == 0 else 2))
    if depth < 2 and items:
        last = [(_LAST, base.__getitem__(value, _LAST))]
        return last + [one for one in enumerate(items) if depth == 0 or type(one[1]) is int]
    return list(enumerate(items))


@dataclass(frozen=True)
class Locator:
    row: Slot  # or the flat index, if there is no column
    column: Slot | None
    margin: int = 0  # cells of padding above the board and to its left
    added_width: int = 0  # by all the padding, which a flat index counts

    def position(self, numbers: Numbers, case: Case) -> Position | None:
        values = dict(numbers)
        if self.row not in values:
            return None
        if self.column is None:
            row, column = divmod(values[self.row], case.width + self.added_width)
        elif self.column in values:
            row, column = values[self.row], values[self.column]
        else:
            return None
        if self.margin and min(row, column) < self.margin:
            return None
        return row - self.margin, column - self.margin


def locators_for(seen: Iterable[Numbers]) -> Iterator[Locator]:
    """Propose each pair of numbers in either order, and each number as a flat index."""
    values: dict[Slot, set[int]] = {}
    for numbers in seen:
        for slot, value in numbers:
            values.setdefault(slot, set()).add(value)
    slots = [slot for slot in values if len(values[slot]) > 1][:_MOST_NUMBERS]
    for margin in (0, 1):
        for row, column in permutations(slots, 2):
            yield Locator(row, column, margin)
    for margin, added_width in ((0, 0), (0, 1), (1, 2)):
        for slot in slots:
            yield Locator(slot, None, margin, added_width)


def cell_at(position: Position | None, case: Case) -> int | None:
    """Give the cell that `board[row][column]` is, if it is any."""
    if position is None:
        return None
    row, column = position
    if not (-case.height <= row < case.height and -case.width <= column < case.width):
        return None
    return row % case.height * case.width + column % case.width
