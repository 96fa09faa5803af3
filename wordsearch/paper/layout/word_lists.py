"""A list of words or clues, in the columns that make it shortest."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from wordsearch.paper.drawing import BLACK, Align, Mark, Purpose, Rectangle
from wordsearch.paper.layout.blocks import THIN, WRITING_HEIGHT, Block, level_line, stacked
from wordsearch.paper.layout.entries import ListEntry
from wordsearch.paper.layout.looks import Look
from wordsearch.paper.layout.pens import Pen
from wordsearch.paper.layout.picture_cards import PictureRows
from wordsearch.paper.page_setup import Style

# In ems.
_COLUMN_GAP = 1.0
_TICK_INDENT = 1.1
_NARROWEST_WRAPPED = 15
_SPACE_BETWEEN_CLUES = 0.25

_MOST_ENTRIES, _MOST_CHARACTERS = 600, 15_000
_FEWEST_ROWS = 3  # in a list that is long enough
_ANSWER_LINE = 36  # millimetres of handwriting


def is_too_long(words: Sequence[str], clues: Sequence[str] = ()) -> bool:
    """Tell whether a list is so far beyond what a page holds that it is not worth measuring."""
    return len(words) > _MOST_ENTRIES or sum(map(len, [*words, *clues])) > _MOST_CHARACTERS


@dataclass(frozen=True)
class PrintedList:
    entries: Sequence[ListEntry]
    look: Look
    points: float
    has_ticks: bool = False  # before the entries without a number
    has_answer_lines: bool = False

    @cached_property
    def _pen(self) -> Pen:
        return self.look.text(self.points)

    def columns(self, width: float) -> "ListColumns":
        """Measure the list, with any pictures in rows above its other entries."""
        cards = [entry.card for entry in self.entries if entry.card]
        if not cards:
            return self._text_columns(width)
        rest = replace(self, entries=[entry for entry in self.entries if not entry.card])
        below = rest._text_columns(width) if rest.entries else ListColumns(rest, 0, [], [])
        return replace(below, pictures=PictureRows(cards, self._pen, width, self.has_answer_lines))

    def _text_columns(self, width: float) -> "ListColumns":
        """Choose the columns that take the least height, and of those the fewest."""
        natural = [self._indent + self._natural_width(entry) for entry in self.entries]
        narrowest = min(natural) + _COLUMN_GAP * self._pen.em
        most = min(math.ceil(len(natural) / _FEWEST_ROWS), 1 + int(width / narrowest))
        choices = (
            self._unwrapped(natural, count, width) or self._wrapped(count, width)
            for count in range(1, max(most, min(2, len(natural) // _FEWEST_ROWS)) + 1)
        )
        return min(filter(None, choices), key=lambda columns: round(columns.cost, 3))

    @cached_property
    def _single_lines(self) -> list["_EntryLines"]:
        return [self._lines(entry, math.inf) for entry in self.entries]

    @cached_property
    def _indent(self) -> float:
        em, last = self._pen.em, max(entry.number for entry in self.entries)
        if last:
            return max(self.look.bold(self.points).width(str(last)) + 0.5 * em, _TICK_INDENT * em)
        return _TICK_INDENT * em if self.has_ticks else 0

    def _natural_width(self, entry: ListEntry) -> float:
        return self._pen.width(entry.text) + (_ANSWER_LINE if self._has_answer_line(entry) else 0)

    def _has_answer_line(self, entry: ListEntry) -> bool:
        return self.has_answer_lines and bool(entry.number)

    def _unwrapped(self, natural: list[float], count: int, width: float) -> "ListColumns | None":
        """Give each entry one line. Columns are of one width if they can be."""
        gaps = _COLUMN_GAP * self._pen.em * (count - 1)
        rows, longer = divmod(len(natural), count)  # so many columns have one entry more
        ends = list(pairwise(column * rows + min(column, longer) for column in range(count + 1)))
        widths = [max(natural[start:end]) for start, end in ends]
        spare, equal = width - gaps - sum(widths), (width - gaps) / count
        if spare < 0:
            return None
        widths = [equal if equal >= max(widths) else own + spare / count for own in widths]
        columns = [self._single_lines[start:end] for start, end in ends]
        return ListColumns(self, self._indent, columns, widths)

    def _wrapped(self, count: int, width: float) -> "ListColumns | None":
        em, indent = self._pen.em, self._indent
        equal = (width - _COLUMN_GAP * em * (count - 1)) / count
        if count > 1 and equal < _NARROWEST_WRAPPED * em:
            return None
        lines = [self._lines(entry, equal - indent) for entry in self.entries]
        share = sum(entry.height for entry in lines) / count
        columns: list[list[_EntryLines]] = [[] for _ in range(count)]
        above = 0.0
        for entry in lines:
            columns[min(count - 1, int((above + entry.height * 0.49) / share))].append(entry)
            above += entry.height
        return ListColumns(self, indent, columns, [equal] * count)

    def _lines(self, entry: ListEntry, width: float) -> "_EntryLines":
        pen = self._pen
        lines = pen.wrap(entry.text, width)
        height = len(lines) * pen.leading + (_SPACE_BETWEEN_CLUES * pen.em if entry.number else 0)
        if not self._has_answer_line(entry):
            return _EntryLines(entry, lines, height)
        end, baseline = pen.width(lines[-1]), (len(lines) - 1) * pen.leading + pen.baseline
        if end + _ANSWER_LINE <= width:
            return _EntryLines(entry, lines, max(height, WRITING_HEIGHT), (end + 2, baseline))
        below = baseline + WRITING_HEIGHT
        return _EntryLines(entry, lines, height + WRITING_HEIGHT, (0, below))


@dataclass(frozen=True)
class _EntryLines:
    entry: ListEntry
    lines: list[str]
    height: float
    answer_line: tuple[float, float] | None = None  # where it starts, from the text's corner


@dataclass(frozen=True)
class ListColumns:
    """A list that has been measured, and can be drawn."""

    printed_list: PrintedList
    indent: float
    columns: list[list[_EntryLines]]
    widths: list[float]
    pictures: PictureRows | None = None

    @property
    def height(self) -> float:
        return self._text_height + (self.pictures.height if self.pictures else 0)

    @property
    def _text_height(self) -> float:
        return max((sum(entry.height for entry in column) for column in self.columns), default=0)

    @property
    def cost(self) -> float:
        """Give the height, and more for each answer line that is parted from its clue."""
        starts = (entry.answer_line for column in self.columns for entry in column)
        return self.height + WRITING_HEIGHT / 2 * sum(start[0] == 0 for start in starts if start)

    def draw(self, spare: float = 0) -> Block:
        """Draw the list. Any height to spare goes to its pictures, or else between its rows."""
        if not self.pictures:
            return self._draw_text(spare)
        return stacked([self.pictures.draw(spare), self._draw_text(0) if self.columns else None], 0)

    def _draw_text(self, spare: float) -> Block:
        pen = self.printed_list.look.text(self.printed_list.points)
        rows = max(map(len, self.columns))
        extra, gap = min(max(spare, 0) / rows, 0.35 * pen.em), _COLUMN_GAP * pen.em
        marks: list[Mark] = []
        left = 0.0
        for column, width in zip(self.columns, self.widths, strict=True):
            top = extra / 2
            for entry in column:
                marks += self._marks(entry, pen, left, top, left + width)
                top += entry.height + extra
            left += width + gap
        return Block(left - gap, self._text_height + rows * extra, tuple(marks))

    def _marks(
        self, set_entry: _EntryLines, pen: Pen, left: float, top: float, right: float
    ) -> Iterator[Mark]:
        look, start = self.printed_list.look, left + self.indent
        if number := set_entry.entry.number:
            yield look.bold(pen.points).write([str(number)], start - 0.5 * pen.em, top, Align.RIGHT)
        elif self.printed_list.has_ticks:
            side = 0.66 * pen.em
            radius = side / 2 if look.setup.style is Style.CLASSROOM else side / 8
            x, y = start - 0.42 * pen.em - side, top + pen.baseline - side
            yield Rectangle(x, y, side, side, radius, edge=look.inks.accent, edge_width=THIN)
        yield pen.write(set_entry.lines, start, top, purpose=Purpose.ENTRY)
        if set_entry.answer_line:
            x, y = set_entry.answer_line
            yield level_line(start + x, right, top + y + 0.6, THIN, BLACK)
