"""A user's corrections, carried from one reading of a photo to the next.

After Turn or Crop the grid may lie another way up, or have more or fewer outer rows and columns,
so the two grids are laid over each other where their letters agree.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from wordsearch.core.grid import Grid
from wordsearch.core.letters import lower, upper
from wordsearch.vision.lattice import RowCol
from wordsearch.vision.voting import UNREAD

_LEAST_AGREEING = 0.7  # of the letters that lie on each other
_LEAST_OVERLAP = 0.4  # of the smaller grid's letters
_FEWEST_LETTERS = 7  # fewer may agree by chance
_MOST_REPEATS = 8  # places of one pair of letters that are looked at
_SHIFTS_TRIED = 3  # for each way up

LetterAt = dict[RowCol, str]


def carry_corrections(
    corrections: Mapping[int, str], old: Grid, new: Grid
) -> dict[int, str] | None:
    """Move letters from cells of the old grid to the same cells of the new one, in its case.

    Return None if the grids are not one puzzle. A cell that was cropped away is left out.
    """
    new_cell_of = match_cells(old, new)
    if new_cell_of is None:
        return None
    in_case = lower if "".join(new.cells).islower() else upper
    return {
        new_cell_of[cell]: in_case(letter)
        for cell, letter in corrections.items()
        if cell in new_cell_of
    }


def match_cells(old: Grid, new: Grid) -> dict[int, int] | None:
    """Return the new cell for each old one that is still there, or None for another puzzle."""
    new_letters = _legible(new, [new.position(cell) for cell in range(len(new.cells))])
    positions = [old.position(cell) for cell in range(len(old.cells))]
    most_agreeing, best = 0, None
    for _ in range(4):
        old_letters = _legible(old, positions)
        for down, across in _likely_shifts(old_letters, new_letters):
            agreeing = _count_agreeing(old_letters, new_letters, down, across)
            if agreeing > most_agreeing:
                most_agreeing = agreeing
                best = [(row + down, col + across) for row, col in positions]
        positions = [(col, -row) for row, col in positions]  # a quarter turn
    if best is None:
        return None
    return {
        cell: row * new.cols + col for cell, (row, col) in enumerate(best) if new.contains(row, col)
    }


def _legible(grid: Grid, positions: list[RowCol]) -> LetterAt:
    pairs = zip(positions, grid.cells, strict=True)
    return {position: letter.lower() for position, letter in pairs if letter != UNREAD}


def _likely_shifts(old: LetterAt, new: LetterAt) -> list[RowCol]:
    """Find the shifts that lay the most pairs of letters on the same pair."""
    positions_of: defaultdict[str, list[RowCol]] = defaultdict(list)
    for pair, position in _pairs(new):
        positions_of[pair].append(position)
    votes: Counter[RowCol] = Counter()
    for pair, (row, col) in _pairs(old):
        for new_row, new_col in positions_of[pair][:_MOST_REPEATS]:
            votes[new_row - row, new_col - col] += 1
    return [(0, 0), *(shift for shift, _ in votes.most_common(_SHIFTS_TRIED))]


def _pairs(letters: LetterAt) -> Iterator[tuple[str, RowCol]]:
    """Yield each letter joined to the one on its right."""
    for (row, col), letter in letters.items():
        if (row, col + 1) in letters:
            yield letter + letters[row, col + 1], (row, col)


def _count_agreeing(old: LetterAt, new: LetterAt, down: int, across: int) -> int:
    """Count the letters that agree under a shift, or give 0 if they are too few to trust."""
    overlap = agreeing = 0
    for (row, col), letter in old.items():
        if other := new.get((row + down, col + across)):
            overlap += 1
            if letter == other:
                agreeing += 1
    is_trusted = (
        overlap >= _LEAST_OVERLAP * min(len(old), len(new))
        and agreeing >= _LEAST_AGREEING * overlap
        and agreeing >= _FEWEST_LETTERS
    )
    return agreeing if is_trusted else 0
