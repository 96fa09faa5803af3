"""Why a file, a text or an address cannot be read."""

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext, ngettext


class NotAWebAddress(InputError):
    """A base URL has no host, or is not http or https."""

    def __str__(self) -> str:
        return gettext("The base URL must be a web address, such as https://example.org/puzzles/")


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


class NoGrid(InputError):
    """Nothing in a text can be taken for a grid."""

    def __str__(self) -> str:
        return gettext("There is no grid in the input.")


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
