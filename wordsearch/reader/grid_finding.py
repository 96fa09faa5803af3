"""Which lines of a text are the grid: propose layouts, score them, take the best."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_SIDE, check_grid_size
from wordsearch.core.rules import Rule
from wordsearch.formats.cells import grid_of_cells
from wordsearch.reader import grid_proposals as propose
from wordsearch.reader.account import Choices, Role
from wordsearch.reader.grid_layout import GridLayout, layout_of
from wordsearch.reader.grid_score import looks_random, score_of
from wordsearch.reader.kinds import Kind, Line, classified, opens_a_key
from wordsearch.reader.pieces import is_marked
from wordsearch.reader.refusals import BrokenRows, SeveralGrids, UnknownRowLength, WrongStatedSize
from wordsearch.reader.stated_size import StatedSize, stated_size

END_LINES = 2 * MAX_SIDE + 200  # lines from either end of a text in which its grid may lie
_CLOSE = 0.5  # a rival that is behind by less is a doubt


@dataclass(frozen=True)
class FoundGrid:
    layout: GridLayout
    size: StatedSize | None = None
    rival: GridLayout | None = None  # another that is about as good
    other_grids: int = 0

    def grid(self) -> Grid:
        """Build the grid, or refuse with the reason why these rows make none."""
        layout, size = self.layout, self.size
        if self.other_grids:
            raise SeveralGrids(self.other_grids + 1)
        is_cut_either_way = self.rival and self.rival.indices == layout.indices and layout.is_poured
        if is_cut_either_way or (layout.width == 1 and layout.height > 8 and not size):
            raise UnknownRowLength(sum(map(len, layout.cells)))
        check_grid_size(layout.height, layout.width)
        if layout.ragged_rows > 3 and not layout.is_joined:
            raise BrokenRows(min(map(len, layout.cells)), max(map(len, layout.cells)))
        grid = grid_of_cells(layout.cells)
        if size and size.is_explicit and not size.fits(grid.rows, grid.cols):
            raise WrongStatedSize((size.rows, size.cols), (grid.rows, grid.cols))
        return grid

    def doubts(self) -> tuple[Choices, ...]:
        """Name the first line on which the rival disagrees, with the role that it has there."""
        if not self.rival or self.rival.indices == self.layout.indices:
            return ()
        at = min(self.rival.indices ^ self.layout.indices)
        line = next(row.line for row in (*self.layout.rows, *self.rival.rows) if row.line.at == at)
        role = Role.TITLE if at == min(self.rival.indices) - 1 else Role.WORD
        return (
            Choices(lines=((line.text.strip(), Role.ROW if at in self.rival.indices else role),)),
        )


def near_the_ends(lines: Sequence[str]) -> Job[list[Line]]:
    """Classify the lines in which a grid may lie."""
    ends: list[Line] = []
    tail = max(END_LINES, len(lines) - END_LINES)
    for start in chain(range(0, min(END_LINES, len(lines)), 100), range(tail, len(lines), 100)):
        yield 0
        ends += classified(lines, start, start + 100)
    return ends


def find_grid(
    texts: Sequence[str], chosen: Mapping[int, Role], rule: Rule
) -> Job[FoundGrid | None]:
    """Find the likeliest grid, given the roles that the user has `chosen` for some lines."""
    every = yield from near_the_ends(texts)
    size = stated_size(every)
    every = [line for line in every if not (size and line in size.lines)]
    drawn = [line for line in every if line.kind is Kind.DRAWN]
    lines = [line for line in every if line.kind is not Kind.DRAWN]
    # What the user has called something else is no row, and nor is a key below the puzzle.
    key = next((line.at for line in lines[1:] if opens_a_key(line)), len(texts))
    free = [
        line if chosen.get(line.at, Role.ROW) is Role.ROW else line._replace(kind=Kind.PROSE)
        for line in lines
        if line.at < key
    ]
    chains = yield from propose.separated_blocks(free)
    taken = {
        row.line.at for blocks in chains for block in blocks if len(block) > 1 for row in block
    }
    unseparated = [line._replace(kind=Kind.PROSE) if line.at in taken else line for line in free]
    joined = yield from propose.joined_blocks(unseparated)

    ranked: list[tuple[float, GridLayout]] = []
    wanted = {at for at, role in chosen.items() if role is Role.ROW}
    for layout in chain(
        propose.of_stated_size(texts, every, size) if size else (),
        propose.on_one_line(free),
        propose.of_separated_rows(chains, drawn),
        propose.of_joined_rows(joined, unseparated, drawn, size),
    ):
        yield 0.5
        if layout.width:
            score = yield from score_of(layout, lines, size, rule)
            ranked.append((score + 1_000 * len(wanted & layout.indices), layout))
    if not ranked:
        return None
    ranked.sort(key=lambda pair: -pair[0])
    top, best = ranked[0]
    close = (other for score, other in ranked if top - score < _CLOSE and other.cells != best.cells)
    blocks = [*chain.from_iterable(chains), *joined[:9]]
    others = sum(_is_another_grid(block, best) for block in blocks)
    if size and not size.fits(best.height, best.width):
        between = [line for line in lines if size.lines[0].at < line.at < min(best.indices)]
        size = None if between[2:] or size.lines[0].at > max(best.indices) else size  # it is a word
    return FoundGrid(best, size, next(close, None), others)


def _is_another_grid(block: propose.Block, best: GridLayout) -> bool:
    if len(block) < 3 or any(row.line.at in best.indices for row in block):
        return False
    other = layout_of(block)
    if other.ragged_rows or (other.is_joined and any(row.aside for row in block)):
        return False
    if not other.is_joined:
        return other.width > 2
    is_alike = (other.height, other.width) == (best.height, best.width)
    is_alike = is_alike and best.is_joined and not is_marked(block[0].line.text)
    is_large = min(other.height, other.width) > 5 and other.cells[0][0].isascii()
    return ((is_alike and other.width > 3) or is_large) and looks_random(other)
