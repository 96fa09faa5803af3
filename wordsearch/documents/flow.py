"""Paragraphs and tables as lines of text. Web pages and word processors' files all come here."""

from dataclasses import dataclass, field
from itertools import zip_longest

from wordsearch.core.limits import MAX_SIDE, MAX_TABLE_DEPTH, check_size
from wordsearch.documents.document import Document, Leaf
from wordsearch.documents.refusals import DocumentTooIntricate
from wordsearch.documents.tables import TabbedTable

_HEADING_MARK = "# "
_MOST_WRAPPED_LINES = 3  # a cell with more holds a list, not one clue


@dataclass
class _Cell:
    """The lines of a table's cell, or of a page."""

    lines: list[str] = field(default_factory=list)
    holds_table: bool = False
    language: str = ""  # of a page's puzzle


@dataclass
class _Table:
    rows: list[list[_Cell]] = field(default_factory=list)
    # For each column with a cell merged downwards, the number of the last row that it covers.
    covered_until: dict[int, int] = field(default_factory=dict)
    open_cell: _Cell | None = None


class Flow:
    """Is told of text, line ends and tables in reading order, and gives a document."""

    def __init__(self) -> None:
        self._pages = [_Cell()]
        self._tables: list[_Table] = []  # those that are open, from the outside in
        self._pieces: list[str] = []  # of the line being written
        self._mark = ""  # a heading's or a list item's, for the next line with text
        self._size = 0
        self._is_paragraph_empty = False

    def write(self, text: str) -> None:
        self._count(len(text))
        self._pieces.append(text)
        if text.strip():
            self._is_paragraph_empty = False

    def begin_paragraph(self) -> None:
        self.end_line()
        self._is_paragraph_empty = True

    def end_paragraph(self) -> None:
        self.end_line(keeps_blank=self._is_paragraph_empty)

    def begin_heading(self) -> None:
        self.end_line()
        self.end_line(keeps_blank=True)
        self.mark_line(_HEADING_MARK)

    def mark_line(self, mark: str) -> None:
        """End the line, and put a mark such as a bullet before the next text."""
        self.end_line()
        self._mark = mark

    def end_line(self, keeps_blank: bool = False) -> None:
        line = "".join(self._pieces).rstrip()
        self._pieces.clear()
        if line and self._mark:
            line, self._mark = self._mark + line.lstrip(), ""
        if line or keeps_blank:
            self._current_cell().lines.append(line)

    def name_language(self, language: str) -> None:
        self._pages[-1].language = language

    def end_page(self) -> None:
        self.end_line()
        if not self._tables:
            self._pages.append(_Cell())

    def begin_table(self) -> None:
        self.mark_line("")
        if len(self._tables) == MAX_TABLE_DEPTH:
            raise DocumentTooIntricate
        self._tables.append(_Table())

    def begin_row(self) -> None:
        self.mark_line("")
        if self._tables:
            self._tables[-1].rows.append([])
            self._tables[-1].open_cell = None

    def begin_cell(self, columns: int = 1, rows: int = 1) -> None:
        """Begin a cell. One that is merged has its text in its first place, and the rest empty."""
        self.mark_line("")
        if not self._tables:
            return
        table = self._tables[-1]
        if not table.rows:
            table.rows.append([])
        row, row_number = table.rows[-1], len(table.rows)
        width_before = len(row)
        while table.covered_until.get(len(row), 0) >= row_number:
            row.append(_EMPTY_CELL)
        table.open_cell = _Cell()
        for place in range(min(max(columns, 1), MAX_SIDE)):
            if rows > 1:
                table.covered_until[len(row)] = row_number + rows - 1
            row.append(_EMPTY_CELL if place else table.open_cell)
        self._count(len(row) - width_before)

    def end_table(self) -> None:
        self.mark_line("")
        if self._tables:
            rows = self._tables.pop().rows
            around = self._current_cell()
            around.lines += ["", *_lines_of_table(rows), ""]
            around.holds_table = True

    def document(self) -> Document:
        """Give a leaf for each page that has text."""
        self.end_line()
        while self._tables:
            self.end_table()
        pages = [(lines, page.language) for page in self._pages if (lines := _tidied(page.lines))]
        leaves = (
            Leaf("\n".join(lines), name=_heading_of(lines), page=number, language=language)
            for number, (lines, language) in enumerate(pages, 1)
        )
        return Document(tuple(leaves))

    def _current_cell(self) -> _Cell:
        """Text that is in a table but in none of its cells, such as a caption, goes before it."""
        open_cells = (table.open_cell for table in reversed(self._tables) if table.open_cell)
        return next(open_cells, self._pages[-1])

    def _count(self, size: int) -> None:
        self._size += size
        check_size(self._size)


_EMPTY_CELL = _Cell()


def _lines_of_table(rows: list[list[_Cell]]) -> list[str]:
    if _only_arranges(rows):
        return [line for row in rows for cell in row for line in _set_apart(cell)]
    table = TabbedTable()
    for row in rows:
        columns = [[" ".join(line.split()) for line in cell.lines if line] for cell in row]
        if _holds_lists(columns):
            for side_by_side in zip_longest(*columns, fillvalue=""):
                table.add_row(list(side_by_side))
        else:
            table.add_row([" ".join(lines).removeprefix(_HEADING_MARK) for lines in columns])
    return [table.text()]


def _only_arranges(rows: list[list[_Cell]]) -> bool:
    """Tell whether a table is there to place other things, such as a grid beside its words."""
    cells = [cell for row in rows for cell in row]
    if any(cell.holds_table for cell in cells) or all(len(row) < 2 for row in rows):
        return True
    return len(rows) == 1 and any(len(_tidied(cell.lines)) > 1 for cell in cells)


def _set_apart(cell: _Cell) -> list[str]:
    lines = _tidied(cell.lines)
    return ["", *lines, ""] if len(lines) > 1 or cell.holds_table else lines


def _holds_lists(columns: list[list[str]]) -> bool:
    """Tell a row whose cells hold lists from a word whose clue runs over a few lines."""
    heights = [len(lines) for lines in columns if lines]
    return bool(heights) and (heights[0] > 1 or max(heights) > _MOST_WRAPPED_LINES)


def _tidied(lines: list[str]) -> list[str]:
    """Drop blank lines at either end, and all but one of a run."""
    kept: list[str] = []
    for line in lines:
        if line or (kept and kept[-1]):
            kept.append(line)
    return kept[:-1] if kept and not kept[-1] else kept


def _heading_of(lines: list[str]) -> str:
    heading = next((line for line in lines if line.startswith(_HEADING_MARK)), "")
    return heading.removeprefix(_HEADING_MARK)
