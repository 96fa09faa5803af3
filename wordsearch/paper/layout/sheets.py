"""One puzzle on a page: which type sizes fit, and where each part goes."""

import math
from dataclasses import dataclass, field
from functools import cached_property

from wordsearch.core.puzzle import Puzzle
from wordsearch.paper.drawing import Rectangle
from wordsearch.paper.layout import headings
from wordsearch.paper.layout.blocks import Block, stacked
from wordsearch.paper.layout.boards import GridScale, PaperGrid
from wordsearch.paper.layout.entries import ListEntry, sheet_entries
from wordsearch.paper.layout.looks import Look
from wordsearch.paper.layout.message_blanks import MessageGuide, message_blanks
from wordsearch.paper.layout.word_lists import ListColumns, PrintedList, is_too_long
from wordsearch.paper.page_setup import Style
from wordsearch.paper.refusals import TooMuchForOnePage

SMALLEST_LETTERS = 5  # points
_GAP, _WIDEST_GAP = 4, 8  # between the parts of a page
_PANEL_PADDING = 3
_LETTERS_TO_LIST = 1.5  # how much larger than its list a grid is set, if nothing else is asked
_NEARLY = 0.92
_POINTS_GIVEN_UP = 6  # by a list, at most, so that the grid keeps the size that was asked for


@dataclass(frozen=True)
class SheetFit:
    """The list as it is set, and the largest grid that then fits above it."""

    columns: ListColumns
    largest: GridScale

    @property
    def list_points(self) -> float:
        return self.columns.printed_list.points


@dataclass(frozen=True)
class Sheet:
    puzzle: Puzzle
    look: Look
    width: float
    height: float
    number: str = ""
    stars: int = 0
    qr_code: Block | None = None
    message_guide: MessageGuide = field(default_factory=MessageGuide)

    @cached_property
    def paper_grid(self) -> PaperGrid:
        return PaperGrid(self.puzzle.grid, self.look)

    @property
    def fits(self) -> bool:
        return self._best_fit is not None

    @property
    def fit(self) -> SheetFit:
        if not self._best_fit:
            raise TooMuchForOnePage
        return self._best_fit

    @cached_property
    def _best_fit(self) -> SheetFit | None:
        """Choose the largest list that leaves the grid's letters large enough."""
        puzzle = self.puzzle
        if is_too_long([puzzle.message]) or (
            puzzle.show_list and is_too_long(puzzle.words, puzzle.clues)
        ):
            return None
        for points in self.look.list_points:
            columns = self.list_columns(points)
            largest = self.paper_grid.largest(self.width, self.room_for_grid(columns))
            if largest.points >= self._wanted_letters(points):
                break
        return SheetFit(columns, largest) if largest.points >= SMALLEST_LETTERS else None

    def _wanted_letters(self, list_points: float) -> float:
        """Return the size of the grid's letters below which it is better to shrink the list."""
        at_full_width = self.paper_grid.largest(self.width, math.inf).points
        least = self.look.least_letter_points
        if least and list_points >= least - _POINTS_GIVEN_UP and at_full_width >= least:
            return least
        return max(SMALLEST_LETTERS, min(list_points * _LETTERS_TO_LIST, _NEARLY * at_full_width))

    def list_columns(self, points: float) -> ListColumns:
        printed_list = PrintedList(
            self._entries,
            self.look,
            points,
            has_ticks=self.puzzle.show_list,
            has_answer_lines=self.look.setup.answer_lines,
        )
        beside = self.qr_code.width + 2 if self.qr_code else 0
        return printed_list.columns(self.width - beside - 2 * self._padding)

    def room_for_grid(self, columns: ListColumns) -> float:
        foot = max(columns.height + 2 * self._padding, self.qr_code.height if self.qr_code else 0)
        blanks = self._blanks(columns)
        below = blanks.height + _GAP if blanks else 0
        return self.height - self._head.height - foot - below - 2 * _GAP

    def draw(self, letter_points: float) -> Block:
        fit = self.fit
        board = self.paper_grid.draw(self.paper_grid.scale(fit.largest, letter_points))
        spare = self.room_for_grid(fit.columns) - board.height
        blanks = self._blanks(fit.columns)
        parts = [self._head, board.centred(self.width), self._foot(spare / 2), blanks]
        heights = [part.height for part in parts if part]
        gap = min(_WIDEST_GAP, (self.height - sum(heights)) / (len(heights) - 1))
        return stacked(parts, gap)

    @cached_property
    def _entries(self) -> list[ListEntry]:
        if self.puzzle.show_list and self.puzzle.words:
            return sheet_entries(self.puzzle, self.look.setup)
        return [ListEntry(f"{self.look.setup.label('count')} {len(self.puzzle.words)}", 0)]

    @cached_property
    def _head(self) -> Block:
        look, width = self.look, self.width
        title = headings.title_of(self.puzzle, look)
        wording = look.setup.label("every_cell_task" if self.puzzle.every_cell else "task")
        task = look.bold().paragraph(wording, width) if look.says_task else None
        kind = headings.kind_line(self.puzzle, look, width)
        directions = headings.directions_line(self.puzzle, look, width)
        parts = [
            headings.name_line(look, width) if look.setup.name_line else None,
            headings.heading(title, self.number, self.stars, look, width),
            stacked([task, kind, directions, headings.spelling_line(self.puzzle, look, width)], 0),
        ]
        return stacked(parts, 2.5)

    def _blanks(self, columns: ListColumns) -> Block | None:
        """On a crowded page, their instruction shrinks with the list."""
        points = min(self.look.body_points, columns.printed_list.points)
        return message_blanks(self.puzzle, self.message_guide, self.look, self.width, points)

    @property
    def _padding(self) -> float:
        """Give the space between the list and the edge of its panel, if the style has one."""
        return _PANEL_PADDING if self.look.setup.style is Style.CLASSROOM else 0

    def _foot(self, spare: float) -> Block:
        words, padding = self.fit.columns.draw(spare), self._padding
        marks, height = words.at(padding, padding), words.height + 2 * padding
        if padding:
            tint = self.look.inks.tint
            marks = Rectangle(0, 0, words.width + 2 * padding, height, 4, fill=tint), *marks
        if code := self.qr_code:
            marks += code.at(self.width - code.width, 0)
            height = max(height, code.height)
        return Block(self.width, height, marks).mirrored(self.puzzle.grid.right_to_left)
