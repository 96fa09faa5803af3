"""Whether a word is missed because a cell stays marked.

The evidence is a cure: the code is run again while its marks are wiped for it, and finds the word.
"""

import re
from collections import Counter
from inspect import CO_GENERATOR
from types import FrameType
from typing import Any

from wordsearch.student.case import Case
from wordsearch.student.worker.checking.cures import containers, is_found
from wordsearch.student.worker.checking.walks import paths_spelling
from wordsearch.student.worker.running import Program


def cell_left_marked(program: Program, case: Case, word: str) -> int | None:
    """Give a cell that the word needs and that stays marked, if that is why it is missed."""
    needed = {cell for path in paths_spelling(case, word) for cell in path}
    tidier = _Tidier(case)
    if is_found(program, case, word, tidier):
        return next((cell for cell in tidier.left if cell in needed), None)
    # A search that is one loop has no call to return from.
    watcher = _Watcher(case, wipes=False)
    is_found(program, case, word, watcher)
    if watcher.only_adds_marks and is_found(program, case, word, _Watcher(case, wipes=True)):
        return next((cell for cell in watcher.marked if cell in needed), None)
    return None


class _Store:
    """A value that may hold marks, and what it held when we met it."""

    def __init__(self, value: Any, case: Case) -> None:
        self._value, self._case = value, case
        self._is_matrix = _is_matrix(value, case)
        self._before: Any = [list(row) for row in value] if self._is_matrix else value.copy()

    def marks(self) -> list[int]:
        """Give the cells that have been marked since then."""
        value, before = self._value, self._before
        if self._is_matrix:
            margin = (len(before) - self._case.height) // 2
            places: list[object] = [
                (row - margin, col - margin)
                for row, (old, new) in enumerate(zip(before, value, strict=False))
                for col in range(min(len(old), len(new)))
                if old[col] != new[col]
            ]
        elif isinstance(value, dict):
            places = [key for key in value if value[key] == 1 and before.get(key) != 1]
        elif isinstance(value, set):
            places = list(value - before)
        elif len(value) == len(before) == len(self._case.letters):  # a flag for each cell
            places = [cell for cell, flag in enumerate(value) if flag != before[cell]]
        else:
            places = value[len(before) :]
        return [cell for place in places if (cell := _cell_at(place, self._case)) is not None]

    def wipe(self) -> None:
        if self._is_matrix:
            for old, new in zip(self._before, self._value, strict=False):
                new[:] = old
        elif isinstance(self._value, list):
            self._value[:] = self._before
        else:
            self._value.clear()
            self._value.update(self._before)


class _Tidier:
    """Wipes the marks that each call leaves behind it."""

    def __init__(self, case: Case) -> None:
        self.left: list[int] = []
        self._case = case
        self._stores_of_calls: list[list[_Store]] = []

    def __call__(self, frame: FrameType, event: str, *_: object) -> None:
        if frame.f_code.co_flags & CO_GENERATOR:
            return  # it "returns" at each `yield`, with its marks rightly in place
        if event == "call":
            self._stores_of_calls.append([_Store(one, self._case) for one in containers(frame)])
        elif event == "return":
            for store in self._stores_of_calls.pop():
                if marks := store.marks():
                    self.left += marks
                    store.wipe()


class _Watcher:
    """Notes each mark as it is made or taken back, and may wipe it at once."""

    def __init__(self, case: Case, *, wipes: bool) -> None:
        self.marked: list[int] = []
        self._case, self._wipes, self._has_unmarked = case, wipes, False
        self._stores: dict[int, tuple[_Store, set[int]]] = {}  # by `id`, with their last marks
        self._additions: Counter[int] = Counter()

    @property
    def only_adds_marks(self) -> bool:
        """A set that gains just one cell may be a path's own copy, which needs no un-marking."""
        return not self._has_unmarked and max(self._additions.values(), default=0) > 1

    def __call__(self, frame: FrameType, *_: object) -> None:
        for value in containers(frame):
            if isinstance(value, list) and not _is_matrix(value, self._case):
                continue  # the cells in it may be those still to be tried
            store, last = self._stores.get(id(value)) or (_Store(value, self._case), set())
            marks = set(store.marks())
            self._stores[id(value)] = store, marks
            self._has_unmarked |= bool(last - marks)
            self._additions[id(value)] += bool(marks - last)
            self.marked += sorted(marks - last)
            if marks and self._wipes:
                store.wipe()


def _is_matrix(value: object, case: Case) -> bool:
    """Tell whether it has the shape of the board, with or without a margin all round."""
    return isinstance(value, list) and any(
        len(value) == case.height + extra
        and all(isinstance(row, list) and len(row) == case.width + extra for row in value)
        for extra in (0, 2)
    )


def _cell_at(place: object, case: Case) -> int | None:
    """Read a cell from such as `(1, 2)`, `"1,2"` or a flat index."""
    match place:
        case (int(row), int(col)) if 0 <= row < case.height and 0 <= col < case.width:
            return row * case.width + col
        case (int(col), int(row)) if 0 <= row < case.height and 0 <= col < case.width:
            return row * case.width + col
        case str() if numbers := re.fullmatch(r"(\d+)\D+(\d+)", place):
            return _cell_at(tuple(map(int, numbers.groups())), case)
        case int(cell) if 0 <= cell < len(case.letters):
            return cell
    return None
