"""Paths on a board, by the rules or with one of them broken."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from os.path import commonprefix

from wordsearch.core.grid import Path
from wordsearch.student.case import Case

_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
_CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


class Liberty(Enum):
    """Something that the rules forbid and that wrong code often allows."""

    REUSE = auto()  # of a cell, even by staying on it
    WRAP = auto()  # from one end of a row or a column to its other end
    RUN_ON = auto()  # between the end of a row and the start of the next, as a flat index does
    DIAGONAL = auto()


@cache
def next_cells(height: int, width: int, liberty: Liberty | None = None) -> tuple[Path, ...]:
    """Give, for each cell, the cells that are one step from it."""
    return tuple(_steps_from(cell, height, width, liberty) for cell in range(height * width))


def _steps_from(cell: int, height: int, width: int, liberty: Liberty | None) -> Path:
    row, col = divmod(cell, width)
    steps = _SIDES + _CORNERS if liberty is Liberty.DIAGONAL else _SIDES
    places = [(row + down, col + across) for down, across in steps]
    if liberty is Liberty.WRAP:
        places = [(row % height, col % width) for row, col in places]
    elif liberty is Liberty.RUN_ON:
        places = [divmod(row * width + col, width) for row, col in places]
    elif liberty is Liberty.REUSE:
        places.append((row, col))
    cells = (row * width + col for row, col in places if 0 <= row < height and 0 <= col < width)
    return tuple(dict.fromkeys(cells))


def paths_spelling(case: Case, word: str, liberty: Liberty | None = None) -> Iterator[Path]:
    """Give each path that spells a word, whether or not it takes the liberty."""
    letters, onward = case.letters, next_cells(case.height, case.width, liberty)

    def extensions(path: Path) -> Iterator[Path]:
        if len(path) == len(word):
            yield path
            return
        for cell in onward[path[-1]] if path else range(len(letters)):
            if letters[cell] == word[len(path)] and (liberty is Liberty.REUSE or cell not in path):
                yield from extensions((*path, cell))

    return extensions(())


def furthest_followed(paths: Sequence[Path], taken: set[Path]) -> tuple[Path, int]:
    """Give the path that the search gets furthest along, and how many of its cells it takes."""

    def followed(path: Path) -> int:
        return max((len(commonprefix([path, one])) for one in taken), default=0)

    furthest = max(paths, key=followed, default=())
    return furthest, followed(furthest)


def is_legal(case: Case, path: Path) -> bool:
    onward = next_cells(case.height, case.width)
    is_joined = all(after in onward[before] for before, after in pairwise(path))
    return is_joined and len(set(path)) == len(path)
