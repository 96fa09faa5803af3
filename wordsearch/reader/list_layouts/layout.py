"""A word list's layout, and the entries that a line gives under it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from wordsearch.formats.word_entries import CluedWord
from wordsearch.reader.account import Role
from wordsearch.reader.line_kinds import Kind, Line, is_quoted, is_sentence
from wordsearch.reader.list_layouts.habits import Habits
from wordsearch.reader.list_layouts.pieces import one_word, without_html, words_in
from wordsearch.reader.list_layouts.separators import WORD_THEN_CLUE, Separator
from wordsearch.reader.markers import is_marker, without_marker
from wordsearch.reader.telltales import LEAD
from wordsearch.reader.word_forms import with_ending

_LONGEST_ROW = 5_000  # characters in which a cell's quotes are looked for
_CLOZE = re.compile(r"\{\{c\d+::([^:{}]{1,99})(?:::[^{}]{0,99})?\}\}")  # Anki's gap to fill
_NO_CLUE_YET = re.compile(r"(?::| [-–—=]) {0,9}$")


@dataclass(frozen=True)
class Context:
    """What is known about a list from outside its own lines."""

    found: frozenset[str] = frozenset()  # the texts of the sample that lie in the grid
    tried_until: int = -1  # the index of the sample's last line
    grid_at: int | None = None  # the index of the grid's first row, if the text held one
    has_title: bool = False


@dataclass(frozen=True)
class ListLayout:
    habits: Habits
    context: Context
    separator: Separator
    columns: tuple[Role, ...]
    names: tuple[str, ...]  # of the columns; each may be empty
    fixed: Mapping[int, Role] = field(default_factory=dict)  # by index: the head, and choices
    splits_phrases: bool = False
    ending_columns: tuple[int, ...] = ()  # such as "-e", each for the column before it

    @property
    def has_clues(self) -> bool:
        return Role.CLUE in self.columns

    def rows(self, text: str) -> Iterator[list[str]]:
        """Cut a line into rows of cells. Only a spreadsheet's markers stay, as a column."""
        if not self.separator.is_delimiter:
            text = without_marker(text, self.habits.bare_markers)
        has_html = self.habits.html and not is_quoted(text)
        for cells in self.separator.rows(text):
            yield list(map(without_html, cells)) if has_html else cells

    def cells(self, line: Line) -> list[str]:
        return next(self.rows(line.text))

    def cells_by_column(self, sample: Sequence[Line]) -> list[list[str]]:
        """Return the filled cells of each column, below the head."""
        columns: list[list[str]] = [[] for _ in self.columns]
        for line in sample:
            if line.kind is not Kind.TEXT or self.fixed.get(line.at, Role.WORD) is not Role.WORD:
                continue
            for cells in self.rows(line.text):
                is_instruction = len(cells) == 1 < len(columns) and is_sentence(cells[0])
                for column, cell in zip(columns, cells, strict=False):
                    if cell and not is_instruction:
                        column.append(cell)
        return columns

    def entries(self, text: str) -> Iterator[CluedWord]:
        """Yield the words of a line, each with its clue or an empty one."""
        if not self.has_clues and (lead := LEAD.match(text)):
            yield from _clueless(text[lead.end() :], self.habits.bare_markers)
            return
        for cells in self.rows(text):
            if "{{c" in text[:_LONGEST_ROW] and (
                clozes := list(filter(None, map(_CLOZE.search, cells)))
            ):
                yield clozes[0][1], _CLOZE.sub("_____", clozes[0].string)
            elif (
                len(cells) == 1 and self.has_clues and (typed := WORD_THEN_CLUE.cells(cells[0]))[1:]
            ):
                yield one_word(typed[0]), typed[1]  # a line that was added to a table by hand
            else:
                yield from self._entries_of_row(cells, text)

    def _entries_of_row(self, cells: list[str], text: str) -> Iterator[CluedWord]:
        is_table, bare_markers = self.separator.is_delimiter, self.habits.bare_markers
        first = next(filter(None, cells), "")
        still_marked = bare_markers and is_table and not is_marker(first)
        if len(cells) == 1 and not (is_table and self.has_clues):
            words = _NO_CLUE_YET.sub("", without_marker(cells[0], still_marked))
            yield from _clueless(words, bare_markers)
            return
        by_role = list(zip(self.columns, cells, strict=False))
        clue = next((cell for role, cell in by_role if role is Role.CLUE), "")
        endings = {at - 1: cells[at] for at in self.ending_columns if at < len(by_role)}
        for at, (role, cell) in enumerate(by_role):
            if role is not Role.WORD or not cell:
                continue
            if at in endings and self.columns[at + 1] is Role.SETTING:
                cell = with_ending(cell, endings[at])
            if self.has_clues or (is_table and f'"{cell}"' in text[:_LONGEST_ROW]):
                yield one_word(without_marker(cell, still_marked)), clue
            else:
                yield from _clueless(without_marker(cell, still_marked), still_marked)


def _clueless(text: str, bare_markers: bool) -> Iterator[CluedWord]:
    return ((word, "") for word in words_in(text, bare_markers))
