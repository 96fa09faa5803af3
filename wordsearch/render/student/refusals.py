"""Why code cannot be run, or a board cannot be given to it."""

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import quoted
from wordsearch.student.limits import MAX_BOARD_SIDE, MAX_CODE_LENGTH, MAX_WORDS


class NoCode(InputError):
    def __str__(self) -> str:
        return gettext("There is no code to run. Paste a solution, or start from one of ours.")


class CodeTooLong(InputError):
    def __init__(self, length: int) -> None:
        self.length = length

    def __str__(self) -> str:
        return gettext(
            "This code has {length:,} characters, and the most that can be run is {most:,}.",
            length=self.length,
            most=MAX_CODE_LENGTH,
        )


class NoGrid(InputError):
    def __str__(self) -> str:
        return gettext("Your board has no letters. Type or paste its rows into Grid.")


class NoWords(InputError):
    def __str__(self) -> str:
        return gettext("Your board has no words to look for. Type one into Words.")


class TooManyWords(InputError):
    def __init__(self, count: int) -> None:
        self.count = count

    def __str__(self) -> str:
        return gettext(
            "Your board has {count:,} words, and your code can be given at most {most:,}.",
            count=self.count,
            most=MAX_WORDS,
        )


class BoardTooLarge(InputError):
    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols

    def __str__(self) -> str:
        return gettext(
            "Your board is {rows}×{cols}, and your code can be given at most {most}×{most}.",
            rows=self.rows,
            cols=self.cols,
            most=MAX_BOARD_SIDE,
        )


class NotOneCharacter(InputError):
    """A cell is a hole or a tile. Rows and columns count from 0, as in the code."""

    def __init__(self, row: int, col: int, text: str) -> None:
        self.row, self.col, self.text = row, col, text

    def __str__(self) -> str:
        if not self.text:
            return gettext(
                "Your board has a hole at ({row}, {col}). Your code needs a letter in every cell.",
                row=self.row,
                col=self.col,
            )
        return gettext(
            "Your board has {text} at ({row}, {col}). Your code needs one character in each cell.",
            text=quoted(self.text),
            row=self.row,
            col=self.col,
        )
