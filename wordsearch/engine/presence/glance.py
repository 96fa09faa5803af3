"""Tells in a few steps whether a word has a path, if that is easy to see.

It goes cell by cell, outwards from where `prefixes` left off. That is quicker than to finish the
word's reach and trace it, but it does not come upon the same path, on which dailies depend.
"""

from wordsearch.engine.bitboard import Bitboard
from wordsearch.engine.prefixes import LOOK_AHEAD

_MOST_STEPS = 40
_USED = ""


class Glance:
    def __init__(self, board: Bitboard) -> None:
        self._code_at, self._offsets = list(board.code_at), board.offsets
        self._steps_left = 0

    def has_path(self, spelling: str, at: int, cells: int) -> bool | None:
        """Judge a hopeful spelling whose letter `at` can be in `cells`. None means "not yet"."""
        if len(spelling) <= at + 1 + LOOK_AHEAD and len(set(spelling)) == len(spelling):
            return True  # a walk spells it, and no cell can serve twice
        self._steps_left = _MOST_STEPS
        onwards, backwards = spelling[at + 1 :], spelling[:at][::-1]
        while cells:
            start = cells.bit_length() - 1
            if self._goes_on(start, onwards, start, backwards):
                return True
            if self._steps_left < 0:
                return None
            cells ^= 1 << start
        return False

    def _goes_on(self, bit: int, codes: str, start: int, then: str) -> bool:
        """Tell whether unused cells spell `codes` on from `bit`, and `then` on from `start`."""
        last = bit
        if not codes:
            if not then:
                return True
            last, codes, then = start, then, ""
        self._steps_left -= 1
        if self._steps_left < 0:
            return False
        code_at, code = self._code_at, codes[0]
        own, code_at[bit] = code_at[bit], _USED
        for step in self._offsets:
            if code_at[last + step] == code and self._goes_on(last + step, codes[1:], start, then):
                code_at[bit] = own
                return True
        code_at[bit] = own
        return False
