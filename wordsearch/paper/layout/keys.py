"""Answer keys, one or several to a page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from wordsearch.core.answers import AnswerKey
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.wording import shortened
from wordsearch.paper.drawing import Mark, Purpose
from wordsearch.paper.layout import ornaments
from wordsearch.paper.layout.blocks import Block, stacked
from wordsearch.paper.layout.boards import GridScale, PaperGrid
from wordsearch.paper.layout.entries import ListEntry, key_entries
from wordsearch.paper.layout.kdp_rules import SMALLEST_TYPE
from wordsearch.paper.layout.key_boards import key_board
from wordsearch.paper.layout.looks import Look
from wordsearch.paper.layout.pens import starts_on_the_right
from wordsearch.paper.layout.sheets import SMALLEST_LETTERS
from wordsearch.paper.layout.word_lists import ListColumns, PrintedList, is_too_long

_ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # across and down
_BETWEEN_KEYS = 7
_LARGEST_LIST = 0.45  # of a key's height
_ROOMY_CELL = 7
_SMALLEST_NUMBERED_CELL = 5.5  # in a smaller one, a number that can be read covers the letters
_LONGEST_MESSAGE = 200  # characters


@dataclass(frozen=True)
class HeadedKey:
    key: AnswerKey
    heading: str
    stars: int = 0


@dataclass(frozen=True)
class KeyPages:
    blocks: list[Block]
    too_small_to_share: list[HeadedKey]  # each has a page to itself


def key_pages(keys: Sequence[HeadedKey], look: Look, width: float, height: float) -> Job[KeyPages]:
    """Lay out keys as many to a page as is asked, with letters of one size."""
    across, down = _ARRANGEMENTS[look.setup.keys]
    part_width, part_height = _share(width, across), _share(height, down)
    placed: list[_KeyInBox] = []
    for done, key in enumerate(keys):
        yield done / len(keys) / 2
        shared = _KeyInBox(key, look, part_width, part_height, across * down)
        placed.append(shared if shared.is_legible else _KeyInBox(key, look, width, height, 1))

    pages: list[Block] = []
    # A key that is too small for a printer lowers no other.
    sizes = (box.points for box in placed if box.points >= SMALLEST_TYPE and box.to_a_page > 1)
    common = min(sizes, default=SMALLEST_TYPE)
    for to_a_page, group in groupby(placed, key=lambda key: key.to_a_page):
        run = list(group)
        for first in range(0, len(run), to_a_page):
            yield 0.5 + len(pages) / len(placed) / 2
            boxes = run[first : first + to_a_page]
            blocks = [box.draw(common if to_a_page > 1 else box.points) for box in boxes]
            above = min(_BETWEEN_KEYS, boxes[0].height - max(block.height for block in blocks)) / 2
            marks: list[Mark] = []
            for place, block in enumerate(blocks):
                row, column = divmod(place, across)
                column = across - 1 - column if look.right_to_left else column
                x, y = column * (part_width + _BETWEEN_KEYS), row * (part_height + _BETWEEN_KEYS)
                marks += block.at(x, y + above)
            pages.append(Block(width, height, tuple(marks)))
    return KeyPages(pages, [box.headed for box in placed if box.to_a_page < across * down])


def most_columns_of_a_key(grid: Grid, look: Look, width: float) -> int:
    """Return how wide a grid of these letters can be for two keys abreast that a printer takes."""
    return PaperGrid(grid, look, is_key=True).cells_along(_share(width, 2), SMALLEST_TYPE)


def _share(length: float, keys: int) -> float:
    return (length + _BETWEEN_KEYS) / keys - _BETWEEN_KEYS


@dataclass(frozen=True)
class _KeyInBox:
    headed: HeadedKey
    look: Look
    width: float
    height: float
    to_a_page: int

    @property
    def points(self) -> float:
        least = max(self.look.least_letter_points, 9)
        if self.headed.key.puzzle.has_chains:  # larger letters would spill out of their beads
            least = SMALLEST_TYPE
        return self._paper_grid.comfortable_points(self._largest, least)

    @property
    def is_legible(self) -> bool:
        """Tell whether the letters can be read, and each clue's number can be shown."""
        has_numbers = self._list or self._largest.cell >= _SMALLEST_NUMBERED_CELL
        return self._largest.points >= SMALLEST_LETTERS and bool(has_numbers or not self._numbers)

    def draw(self, points: float) -> Block:
        scale = self._paper_grid.scale(self._largest, points)
        # In a crowded grid a number seems to belong to any letter near it, so the list is better.
        numbers = {} if self._list and scale.cell < _ROOMY_CELL else self._numbers
        board = key_board(self._paper_grid, scale, self.headed.key, numbers)
        is_mirrored = self._paper_grid.grid.right_to_left
        words = self._list.draw().mirrored(is_mirrored) if self._list else None
        return stacked([self._head, board.centred(self.width), words, self._message], self._gap)

    @property
    def _gap(self) -> float:
        return 4 if self.to_a_page == 1 else 2

    @property
    def _text_points(self) -> int:
        body = self.look.body_points
        return max(12, body) if self.to_a_page == 1 else max(8, round(body * 0.72))

    @cached_property
    def _paper_grid(self) -> PaperGrid:
        return PaperGrid(self.headed.key.puzzle.grid, self.look, is_key=True)

    @cached_property
    def _entries(self) -> list[ListEntry]:
        key = self.headed.key
        if is_too_long(key.puzzle.words):
            return []
        entries = key_entries(key.puzzle, self.look.setup)
        return [entry for entry in entries if key.places[entry.index]]

    @cached_property
    def _numbers(self) -> dict[int, int]:
        return {entry.index: entry.number for entry in self._entries if entry.number}

    @cached_property
    def _head(self) -> Block:
        points = self._text_points
        pen = (
            self.look.title(max(18, points)) if self.to_a_page == 1 else self.look.bold(points + 1)
        )
        stars = ornaments.stars(self.headed.stars, pen.em, self.look.inks.accent)
        indent = stars.width + 0.4 * pen.em if stars.marks else 0
        most_lines = 2 if self.to_a_page == 1 else 1  # so that keys side by side stay level
        lines = pen.cut(self.headed.heading, self.width - indent, most_lines)
        marks = (
            *stars.at(0, (pen.leading - stars.height) / 2),
            pen.write(lines, indent, purpose=Purpose.TITLE),
        )
        block = Block(indent + max(map(pen.width, lines)), len(lines) * pen.leading, marks)
        return block.mirrored(starts_on_the_right(self.headed.heading)).centred(self.width)

    @cached_property
    def _message(self) -> Block | None:
        message = shortened(self.headed.key.puzzle.message, _LONGEST_MESSAGE)
        pen = self.look.bold(self._text_points)
        return pen.paragraph(message, self.width, is_centred=True) if message else None

    @cached_property
    def _room(self) -> float:
        """Give the height that the grid and the list share."""
        below = self._message.height + self._gap if self._message else 0
        return self.height - self._head.height - self._gap - below

    @cached_property
    def _list(self) -> ListColumns | None:
        """List the words. A key that shares its page does so only if the sheet does not."""
        has_clues = any(entry.number or entry.card for entry in self._entries)
        is_wanted = self.to_a_page == 1 or has_clues or not self.headed.key.puzzle.show_list
        if not (is_wanted and self._entries):
            return None
        columns = self._fitted(self._entries)
        if not columns and any(entry.card for entry in self._entries):
            return self._fitted([replace(entry, card=None) for entry in self._entries])
        return columns

    def _fitted(self, entries: list[ListEntry]) -> ListColumns | None:
        grid = self._paper_grid.grid
        beside_full_grid = self._room - self._gap - self.width * grid.rows / grid.cols
        for points in range(self._text_points, SMALLEST_TYPE - 1, -1):
            columns = PrintedList(entries, self.look, points).columns(self.width)
            if columns.height <= max(beside_full_grid, 0.3 * self._room):
                break
        return columns if columns.height <= _LARGEST_LIST * self._room else None

    @cached_property
    def _largest(self) -> GridScale:
        below = self._list.height + self._gap if self._list else 0
        return self._paper_grid.largest(self.width, self._room - below)
