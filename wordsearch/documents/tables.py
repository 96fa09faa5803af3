"""A table as the text that a spreadsheet would give for it."""

import csv
import io

from wordsearch.core.limits import check_size

_MOST_EMPTY_ROWS = 3  # in a run; more say nothing more


class TabbedTable:
    """Takes rows of cells, and gives them as lines with tabs between the cells."""

    def __init__(self) -> None:
        self._rows: list[list[str]] = []
        self._empty_rows = 0  # since the last row with text
        self._width = self._characters = 0

    def add_row(self, cells: list[str]) -> None:
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            self._empty_rows += 1
            return
        if self._rows:
            self._rows += [[]] * min(self._empty_rows, _MOST_EMPTY_ROWS)
        self._rows.append(cells)
        self._empty_rows = 0
        self._width = max(self._width, len(cells))
        self._characters += sum(map(len, cells))
        check_size(self._characters + self._width * len(self._rows))

    def text(self) -> str:
        """Give rows of equal length, without the empty rows and columns around them."""
        margin = min((_empty_cells_before(row) for row in self._rows if row), default=0)
        written = io.StringIO()
        writer = csv.writer(written, dialect="excel-tab", lineterminator="\n")
        for row in self._rows:
            padding = [""] * (self._width - len(row)) if row else []
            writer.writerow(row[margin:] + padding)
        return written.getvalue().removesuffix("\n")


def _empty_cells_before(row: list[str]) -> int:
    return next(column for column, cell in enumerate(row) if cell)
