"""The cells that a witness holds, read as a path."""

from functools import cache

from wordsearch.student.worker.path_inference.holders import Holding
from wordsearch.student.worker.path_inference.locating import Locator, cell_at
from wordsearch.student.worker.path_inference.spelling import (
    NO_PATH,
    Spelling,
    SpeltPath,
    Testimony,
)

_Cells = tuple[int | None, ...]  # None is off the board


def testimony_of_holder(witness: Holding, locator: Locator, spelling: Spelling) -> Testimony | None:
    """Give None if what is held is ever no path, but for a last cell that is being tried."""
    testimony, case = Testimony(), spelling.case
    cell_of = cache(lambda numbers: cell_at(locator.position(numbers, case), case))
    reader = _InOrder(spelling) if witness.is_ordered else _InAnyOrder(spelling)
    for number, held in witness.changes:
        spelt = reader.read(tuple(map(cell_of, held)))
        if spelt is None:
            return None
        testimony.say(number, spelt)
        if len(spelt.cells) > 1:
            testimony.pursued.add(spelt.cells[:-1])
    return testimony


class _InOrder:
    def __init__(self, spelling: Spelling) -> None:
        self._spelling = spelling
        self._trails: dict[_Cells, SpeltPath] = {(): NO_PATH}

    def read(self, cells: _Cells) -> SpeltPath | None:
        known = len(cells)
        while cells[:known] not in self._trails:
            known -= 1
        spelt = self._trails[cells[:known]]
        for end in range(known + 1, len(cells) + 1):
            longer = self._spelling.extended(spelt, cells[end - 1])
            if longer is None:
                return spelt if end == len(cells) else None
            self._trails[cells[:end]] = spelt = longer
        return spelt


class _InAnyOrder:
    """A set has no order, but it is one that was seen before with one cell more."""

    def __init__(self, spelling: Spelling) -> None:
        self._spelling = spelling
        self._latest = NO_PATH
        self._has_jumped = False
        # For each set, its orders by their last cell.
        self._orders: dict[frozenset[int], dict[int, SpeltPath]] = {frozenset(): {-1: NO_PATH}}

    def read(self, held: _Cells) -> SpeltPath | None:
        cells = frozenset(cell for cell in held if cell is not None)
        spelt = self._from_latest(cells)
        # A search that jumps between paths may come to the same set by another order.
        self._has_jumped |= spelt is None
        if self._has_jumped:
            other = self._from_any(cells)
            spelt = spelt or other
        if spelt:
            self._latest = spelt
        return spelt

    def _from_latest(self, cells: frozenset[int]) -> SpeltPath | None:
        """A search that goes deep first only ever takes cells off its path, or adds one."""
        path, text = self._latest
        if cells == set(path[: len(cells)]):
            return SpeltPath(path[: len(cells)], text[: len(cells)])
        added = cells.difference(path)
        if len(added) == 1 and len(cells) == len(path) + 1:
            longer = self._spelling.extended(self._latest, min(added))
            if longer and self._spelling.is_lawful(longer.cells):
                self._orders.setdefault(cells, {})[longer.cells[-1]] = longer
                return longer
        return None

    def _from_any(self, cells: frozenset[int]) -> SpeltPath | None:
        origins = [
            (shorter, cell)
            for cell in sorted(cells)
            for shorter in self._orders.get(cells - {cell}, {}).values()
        ]
        found = [
            one for shorter, cell in origins if (one := self._spelling.extended(shorter, cell))
        ]
        found = [one for one in found if self._spelling.is_lawful(one.cells)] or found
        if not found:
            return origins[0][0] if origins else None
        self._orders.setdefault(cells, {}).update({one.cells[-1]: one for one in found})
        return found[0]
