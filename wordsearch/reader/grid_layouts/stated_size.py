"""A grid's size where the text gives it, as in 7x8."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordsearch.core.limits import check_grid_size
from wordsearch.reader.line_kinds import Kind, Line, bare

_LINES_SEARCHED = 60
_SIZE = re.compile(
    r"(?i)\W{0,3}(?:(?:size|grid|grid size|rows?)\W{0,4})?(\d{1,6})\s?(?:rows\W{0,2})?"
    r"""(?:([x×*]|by|col\w{0,5})|[\s,;])\W{0,3}(\d{1,6})(?:\s?col\w{0,5})?[\s,;")]*"""
)
_SIDE = re.compile(r"(?i)size\W{1,3}(\d{1,3})")


class StatedSize(NamedTuple):
    rows: int
    cols: int
    is_explicit: bool  # as in 3x4, which can be nothing else
    lines: tuple[Line, ...]
    letters: str = ""  # all the cells, if they follow on the same line

    def fits(self, rows: int, cols: int) -> bool:
        """Tell whether a grid has this size, either way round."""
        return sorted((rows, cols)) == sorted((self.rows, self.cols))


def stated_size(lines: Sequence[Line]) -> StatedSize | None:
    """Return a size that is stated in the first lines."""
    for number in range(min(len(lines), _LINES_SEARCHED)):
        size = _size_at(lines[number : number + 2])
        if size and size.is_explicit:
            check_grid_size(size.rows, size.cols)
            return size
        if size:
            # Bare numbers may be the first row of a grid of digits, or its column numbers.
            below = "".join(
                [size.letters, *(line.text[:50] for line in lines[number : number + 5])]
            )
            has_letters = any(map(str.isalpha, below))
            return size if has_letters and size[:2] not in ((0, 1), (1, 2)) else None
    return None


def _size_at(lines: Sequence[Line]) -> StatedSize | None:
    line, text = lines[0], lines[0].text.strip()
    if both := _SIZE.match(text[:80]):
        rows, cols, letters = int(both[1]), int(both[3]), text[both.end() :]
        if not letters or (letters[0].isalpha() and len(letters.split()[0]) == rows * cols > 3):
            return StatedSize(rows, cols, bool(both[2]), (line,), letters)
    if side := _SIDE.fullmatch(bare(text)):
        return StatedSize(int(side[1]), int(side[1]), True, (line,))
    numbers = [bare(each.text) for each in lines if each.kind is Kind.NUMBER]
    if len(numbers) == 2 and max(map(len, numbers)) < 4:
        return StatedSize(int(numbers[0]), int(numbers[1]), False, tuple(lines))
    return None
