"""The values in which code may keep its marks."""

import re
from collections.abc import Iterator
from types import FrameType
from typing import Any

from wordsearch.student.case import Case
from wordsearch.student.worker.checking.cures import containers


class Store:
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


def stores_of_loop(frame: FrameType, case: Case) -> Iterator[Any]:
    """Leave out plain lists, as the cells in them may be those still to be tried."""
    return (one for one in containers(frame) if not isinstance(one, list) or _is_matrix(one, case))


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
