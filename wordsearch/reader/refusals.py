"""Why a text gives no grid, or no book."""

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext, ngettext


class BinaryData(InputError):
    """A text holds characters that only binary data has."""

    def __str__(self) -> str:
        return gettext("This is binary data, not text.")


class TooManyEntries(InputError):
    """A text has more lines and fields than the largest puzzle needs."""

    def __init__(self, cell_limit: int, word_limit: int) -> None:
        self.cell_limit = cell_limit
        self.word_limit = word_limit

    def __str__(self) -> str:
        return gettext(
            "This is past the limits of {cells:,} cells and {words:,} words.",
            cells=self.cell_limit,
            words=self.word_limit,
        )


class WrongLetterCount(InputError):
    """A run of letters does not fill the size that is given for it."""

    def __init__(self, rows: int, cols: int, letters: int) -> None:
        self.rows = rows
        self.cols = cols
        self.letters = letters

    def __str__(self) -> str:
        return ngettext(
            "{rows} × {columns} needs {count:,} letter, but there are {given:,}.",
            "{rows} × {columns} needs {count:,} letters, but there are {given:,}.",
            self.rows * self.cols,
            rows=self.rows,
            columns=self.cols,
            given=self.letters,
        )


class NestedTooDeeply(InputError):
    """Program code has more lists within lists than any puzzle has."""

    def __str__(self) -> str:
        return gettext("These lists are nested too deeply to be a puzzle.")


class UnclosedList(InputError):
    """Program code ends inside a list."""

    def __str__(self) -> str:
        return gettext("A list is cut off: a closing ] is missing.")


class UnknownRowLength(InputError):
    """Letters stand one to a line, and nothing says where a row ends."""

    def __init__(self, letters: int) -> None:
        self.letters = letters

    def __str__(self) -> str:
        return ngettext(
            "There is {count:,} letter, but no sign of where a row ends. "
            "Put the size on a line above, rows first, such as 10x12. If they came from a PDF, "
            "open the PDF itself.",
            "There are {count:,} letters, but no sign of where a row ends. "
            "Put the size on a line above, rows first, such as 10x12. If they came from a PDF, "
            "open the PDF itself.",
            self.letters,
        )


class BrokenRows(InputError):
    """Many rows differ in length, and cannot be put together again."""

    def __init__(self, shortest: int, longest: int) -> None:
        self.shortest = shortest
        self.longest = longest

    def __str__(self) -> str:
        return gettext(
            "The rows are broken up: they have from {shortest:,} to {longest:,} letters. "
            "If you copied them from a PDF, open the PDF itself.",
            shortest=self.shortest,
            longest=self.longest,
        )


class NoRowsOfLetters(InputError):
    def __str__(self) -> str:
        return gettext("There is no grid in the input: it needs one row of letters to a line.")


class LinesBesideGrid(InputError):
    def __init__(self, count: int) -> None:
        self.count = count

    def __str__(self) -> str:
        return ngettext(
            "The grid is complete, but {count:,} other line is with it.",
            "The grid is complete, but {count:,} other lines are with it.",
            self.count,
        )


class SeveralGrids(InputError):
    """A text holds several grids of one size, and nothing says which is meant."""

    def __init__(self, count: int) -> None:
        self.count = count

    def __str__(self) -> str:
        return ngettext(
            "There is {count:,} grid here. Give one at a time.",
            "There are {count:,} grids here. Give one at a time.",
            self.count,
        )


class WrongStatedSize(InputError):
    """A size line disagrees with its grid. Each size is (rows, columns)."""

    def __init__(self, stated: tuple[int, int], actual: tuple[int, int]) -> None:
        self.stated = stated
        self.actual = actual

    def __str__(self) -> str:
        return gettext(
            "The size line says {stated_rows} × {stated_columns}, "
            "but the grid is {rows} × {columns}.",
            stated_rows=self.stated[0],
            stated_columns=self.stated[1],
            rows=self.actual[0],
            columns=self.actual[1],
        )


class TooManyLists(InputError):
    """A book has more word lists than the limit."""

    def __init__(self, limit: int) -> None:
        self.limit = limit

    def __str__(self) -> str:
        return ngettext(
            "A book takes at most {count:,} list.",
            "A book takes at most {count:,} lists.",
            self.limit,
        )


class NoLists(InputError):
    """A book's text cannot be cut into titled lists."""

    def __str__(self) -> str:
        return gettext("Give each list a heading, such as “# Animals”, with its words below.")


class PuzzlesForLists(InputError):
    """A book's text holds saved or printed puzzles, whose grids would be lost."""

    def __str__(self) -> str:
        return gettext(
            "These are finished puzzles, not word lists. Give each list a heading, such as "
            "“# Animals”, with only its words below."
        )


class OnlyClues(InputError):
    """A worksheet of ours that lists clues was given for its words."""

    def __str__(self) -> str:
        return gettext(
            "This sheet has only clues, and not the words that they stand for. "
            "Open the page with its answers, or the list that it was made from."
        )
