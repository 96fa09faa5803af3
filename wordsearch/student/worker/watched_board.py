"""A board of lists that behave as lists do, and that report each use of a cell.

The letters are plain strings, and a copy or a slice is a plain list. What the code does with a
copy is not seen: `copies.py` tells whether the search itself is hidden in that way.
"""

from collections.abc import Callable, Iterable, Iterator
from operator import index as as_int
from typing import Any, SupportsIndex

from wordsearch.student.case import Case
from wordsearch.student.recording import Access

# Takes the access, the cell, the value read or written, and whether an index was negative.
OnTouch = Callable[[Access, int, object, bool], None]


def watched_board(case: Case, on_touch: OnTouch) -> list[Any]:
    board = _Board()
    board.replaced = {}
    for number, letters in enumerate(case.rows):
        row = _Row(letters)
        row.cells = list(range(number * case.width, (number + 1) * case.width))
        row.letters, row.on_touch = case.letters, on_touch
        board.append(row)
    return board


def has_replaced_rows(board: Any) -> bool:
    return bool(board.replaced)


def stop_watching(board: list[Any]) -> None:
    """Let the rest of a run go at the speed of plain lists."""
    for part in (board, *list.__iter__(board)):
        if type(part) in (_Board, _Row):
            part.__class__ = _List


class _List(list[Any]):
    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        """Make `copy` and `deepcopy` give a plain list."""
        return list, (), None, iter(self)


class _Row(_List):
    # The cell at each index. It is None for padding, and the list may end before the row does.
    cells: list[int | None]
    letters: str  # of the whole board
    on_touch: OnTouch
    has_wrapped = False  # the row was last taken from the board by a negative index

    def __getitem__(self, index: Any) -> Any:
        value = list.__getitem__(self, index)
        if isinstance(index, slice):
            self._report_reads(range(len(self))[index])
        else:
            self._report(index, value, is_write=False)
        return value

    def __setitem__(self, index: Any, value: Any) -> None:
        if not isinstance(index, slice):
            list.__setitem__(self, index, value)
            self._report(index, value, is_write=True)
            return
        old = list.copy(self)
        list.__setitem__(self, index, value)
        if len(self) == len(old):
            self.report_changes(old, list.copy(self))
        else:
            self.cells = []

    def __iter__(self) -> Iterator[Any]:
        for index, value in enumerate(list.__iter__(self)):
            self._report(index, value, is_write=False)
            yield value

    def __reversed__(self) -> Iterator[Any]:
        return map(self.__getitem__, reversed(range(len(self))))

    def __contains__(self, value: object) -> bool:
        return value in iter(self)

    def __add__(self, other: Any) -> Any:
        return self.copy() + other

    def __radd__(self, other: Any) -> Any:
        """Note the reads of `sum(board, [])`, and leave the adding to the list on the left."""
        self._report_reads(range(len(self)))
        return NotImplemented

    def copy(self) -> list[Any]:
        return list(self)

    def count(self, value: Any) -> int:
        return self.copy().count(value)

    def index(self, value: Any, *bounds: Any) -> int:
        found = list.index(self, value, *bounds)
        self._report_reads(range(len(self))[bounds[0] if bounds else 0 : found + 1])
        return found

    def insert(self, index: SupportsIndex, value: Any) -> None:
        self._cell_at_every_index().insert(index, None)
        list.insert(self, index, value)

    def pop(self, index: SupportsIndex = -1) -> Any:
        self._cell_at_every_index().pop(index)
        return list.pop(self, index)

    def remove(self, value: Any) -> None:
        remaining = list.copy(self)
        remaining.remove(value)  # for its error
        self.pop(list.index(self, value))

    def __delitem__(self, index: Any) -> None:
        del self._cell_at_every_index()[index]
        list.__delitem__(self, index)

    def reverse(self) -> None:
        self._cell_at_every_index().reverse()
        list.reverse(self)

    def clear(self) -> None:
        self.cells = []
        list.clear(self)

    def sort(self, **options: Any) -> None:
        self[:] = sorted(self, **options)

    def report_changes(self, old: list[Any], new: list[Any]) -> None:
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            if before is not after and not _are_same_text(before, after):
                self._report(index, after, is_write=True)

    def _cell_at_every_index(self) -> list[int | None]:
        self.cells += [None] * (len(self) - len(self.cells))
        return self.cells

    def _report_reads(self, indices: Iterable[int]) -> None:
        for index in indices:
            self._report(index, list.__getitem__(self, index), is_write=False)

    def _report(self, index: SupportsIndex, value: object, *, is_write: bool) -> None:
        index = as_int(index)
        position = index + len(self) if index < 0 else index
        cell = self.cells[position] if position < len(self.cells) else None
        if cell is None:
            return
        access = Access.READ
        if is_write:
            is_own = _are_same_text(value, self.letters[cell])
            access = Access.RESTORE if is_own else Access.OVERWRITE
        self.on_touch(access, cell, value, self.has_wrapped or index < 0)


class _Board(_List):
    replaced: dict[int, _Row]  # the watched row that each index held

    def __getitem__(self, index: Any) -> Any:
        row = list.__getitem__(self, index)
        if type(row) is _Row:
            row.has_wrapped = as_int(index) < 0
        return row

    def __setitem__(self, index: Any, new: Any) -> None:
        """Report the cells that a new row changes. It stays the plain list that it is."""
        old = list.copy(self)
        list.__setitem__(self, index, new)
        if not isinstance(index, slice):
            self._report_replacement(range(len(self))[index], old[index], new)

    def __iter__(self) -> Iterator[Any]:
        for row in list.__iter__(self):
            if type(row) is _Row:
                row.has_wrapped = False
            yield row

    def _report_replacement(self, position: int, old: object, new: object) -> None:
        if type(old) is _Row:
            self.replaced[position] = old
        row = self.replaced.get(position)
        if row and isinstance(old, list) and isinstance(new, list):
            # Rows that only change places have no cell overwritten.
            is_moved = type(new) is _Row and new is not row
            if len(old) == len(new) == len(row) and not is_moved:
                row.report_changes(list.copy(old), list.copy(new))


def _are_same_text(one: object, other: object) -> bool:
    """Compare two values without running an `__eq__` of the student's."""
    return type(one) is type(other) is str and one == other


for _kind in (_List, _Row, _Board):
    _kind.__name__ = _kind.__qualname__ = "list"  # for Python's error messages
    _kind.__module__ = "builtins"
