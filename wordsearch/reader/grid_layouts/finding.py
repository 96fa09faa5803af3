"""Which lines of a text are the grid: propose layouts, score them, take the best."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, finish
from wordsearch.core.limits import MAX_SIDE, check_grid_size
from wordsearch.core.rules import Rule
from wordsearch.engine.wildcards.entry import search_with_wildcards
from wordsearch.formats.cells import grid_of_cells
from wordsearch.reader.account import Choices, Role
from wordsearch.reader.grid_layouts.joined_proposals import joined_blocks, joined_proposals
from wordsearch.reader.grid_layouts.layout import GridLayout, layout_of
from wordsearch.reader.grid_layouts.rows import Block
from wordsearch.reader.grid_layouts.score import looks_random, score_of
from wordsearch.reader.grid_layouts.separated_proposals import separated_chains, separated_proposals
from wordsearch.reader.grid_layouts.stated_size import StatedSize, stated_size
from wordsearch.reader.grid_layouts.whole_proposals import of_stated_size, on_one_line
from wordsearch.reader.line_kinds import Kind, Line, classified, opens_a_key
from wordsearch.reader.markers import has_marker
from wordsearch.reader.refusals import BrokenRows, SeveralGrids, UnknownRowLength, WrongStatedSize

END_LINES = 2 * MAX_SIDE + 200  # lines from either end of a text in which its grid may lie
_CLOSE = 0.5  # a rival that is behind by less is a doubt
_CHOSEN_ROW = 1_000  # more than any layout scores without it
_ROWS_TRIED = 20
_NO_ROWS = (Kind.LABEL, Kind.ANSWERS, Kind.PROSE, Kind.EXPORT_SETTING)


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
        is_cut_either_way = layout.is_poured and self.rival and self.rival.indices == layout.indices
        is_uncut = layout.width == 1 and layout.height > 8 and not size
        if is_cut_either_way or is_uncut:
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
        if at in self.rival.indices:
            role = Role.ROW
        else:
            role = Role.TITLE if at + 1 == min(self.rival.indices) else Role.WORD
        return (Choices(lines=((line.text.strip(), role),)),)


def size_and_lines(texts: Sequence[str]) -> Job[tuple[StatedSize | None, list[Line]]]:
    """Classify the lines in which a grid may lie, and take a stated size out of them."""
    lines: list[Line] = []
    tail = max(END_LINES, len(texts) - END_LINES)
    for start in chain(range(0, min(END_LINES, len(texts)), 100), range(tail, len(texts), 100)):
        yield 0
        lines += classified(texts, start, start + 100)
    size = stated_size(lines)
    return size, [line for line in lines if not (size and line in size.lines)]


def find_grid(
    texts: Sequence[str], chosen: Mapping[int, Role], rule: Rule
) -> Job[FoundGrid | None]:
    """Find the likeliest grid, given the roles that the user has `chosen` for some lines."""
    size, every = yield from size_and_lines(texts)
    drawn = [line for line in every if line.kind is Kind.DRAWN]
    lines = [line for line in every if line.kind is not Kind.DRAWN]
    key_at = _start_of_key(lines, len(texts))
    chosen_rows = {at for at, role in chosen.items() if role is Role.ROW}
    chosen_otherwise = chosen.keys() - chosen_rows
    free = [line for line in lines if line.at < key_at]
    labels = {line.at for line in free if line.kind in _NO_ROWS}
    barred = chosen_otherwise | (labels - chosen_rows)

    chains = yield from separated_chains(free, barred)
    separated = [block for blocks in chains for block in blocks]
    of_separated = {row.line.at for block in separated if len(block) > 1 for row in block}
    joined = yield from joined_blocks(free, barred | of_separated)
    ranked: list[tuple[float, GridLayout]] = []
    for layout in chain(
        of_stated_size(texts, every, size) if size else (),
        on_one_line(free),
        separated_proposals(chains, drawn),
        joined_proposals(joined, free, drawn, size),
    ):
        yield 0.5
        no_rows = (
            chosen_otherwise | of_separated
            if layout.is_joined and not layout.is_poured
            else chosen_otherwise
        )
        if layout.width and layout.indices.isdisjoint(no_rows) and not layout.is_several_grids:
            ranked.append(((yield from score_of(layout, lines, size, rule)), layout))
    if not ranked:
        return None

    ranked = _best_first(ranked, chosen_rows)
    top, best = ranked[0]
    close = (other for score, other in ranked if top - score < _CLOSE and other.cells != best.cells)
    other_grids = sum(_is_another_grid(block, best, rule) for block in [*separated, *joined[:9]])
    if size and not _is_size_of(size, best, lines):
        size = None
    return FoundGrid(best, size, next(close, None), other_grids)


def _best_first(
    scored: list[tuple[float, GridLayout]], chosen_rows: set[int]
) -> list[tuple[float, GridLayout]]:
    """Sort layouts, with the chosen rows first if they extend the best one or make another."""
    _, best = max(scored, key=lambda pair: pair[0])
    raised = []
    for score, layout in scored:
        is_proper = layout.height > 2 and not (layout.ragged_rows or layout.breaks)
        if is_proper or layout.indices & best.indices:
            score += _CHOSEN_ROW * len(chosen_rows & layout.indices)
        raised.append((score, layout))
    return sorted(raised, key=lambda pair: -pair[0])


def _start_of_key(lines: Sequence[Line], default: int) -> int:
    """Return the index of a heading such as "Answers", if a puzzle could stand above it."""
    rows = 0
    for line in lines:
        if opens_a_key(line) and rows > 2:
            return line.at
        if line.kind is Kind.TEXT:
            rows += 1 + line.text.count("/")
    return default


def _is_size_of(size: StatedSize, layout: GridLayout, lines: Sequence[Line]) -> bool:
    """Tell a size, right or wrong, from a word such as "4x4": it fits, or stands just above."""
    size_at, first, last = size.lines[0].at, min(layout.indices), max(layout.indices)
    between = sum(size_at < line.at < first for line in lines)
    return size.fits(layout.height, layout.width) or (size_at <= last and between <= 2)


def _is_another_grid(block: Block, best: GridLayout, rule: Rule) -> bool:
    """Tell a second grid from words, which could be spoken or lie in the first."""
    if len(block) < 3 or any(row.line.at in best.indices for row in block):
        return False
    other = layout_of(block)
    if other.ragged_rows:
        return False
    rows = ["".join(row) for row in other.cells[:_ROWS_TRIED]]
    if not other.is_joined:
        are_spaced_words = other.width != best.width and _holds_any(best, rows, rule)
        return other.width > 2 and not are_spaced_words
    if any(row.aside or has_marker(row.line.text) for row in block):
        return False
    is_twin = best.is_joined and (other.height, other.width) == (best.height, best.width)
    is_large = (
        other.width > 5 and 5 < other.height <= 2 * other.width and other.cells[0][0].isascii()
    )
    if not (is_large or (is_twin and other.width > 3)):
        return False
    return looks_random(other) or (is_large and not _holds_any(best, rows, rule))


def _holds_any(layout: GridLayout, words: Sequence[str], rule: Rule) -> bool:
    return bool(finish(search_with_wildcards(layout.evened(), words, rule)).found)
