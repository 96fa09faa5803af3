"""Why an edit is refused. Rows and columns are counted from 1, as a user counts them."""

from dataclasses import dataclass

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Path
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import quoted


@dataclass(eq=False)
class EditRefused(InputError):
    """An edit would break a guarantee. `cells` are those that a page may point at."""

    cells: Path


@dataclass(eq=False)
class OffTheBoard(EditRefused):
    word: str

    def __str__(self) -> str:
        return gettext("{word} would not fit on the board there.", word=quoted(self.word))


@dataclass(eq=False)
class EveryCellIsUsed(EditRefused):
    def __str__(self) -> str:
        return gettext("The words of an every-cell puzzle cannot be moved, as no cell is spare.")


@dataclass(eq=False)
class WrongLength(EditRefused):
    word: str
    length: int

    def __str__(self) -> str:
        return ngettext(
            "{word} needs {count} cell.",
            "{word} needs {count} cells.",
            self.length,
            word=quoted(self.word),
        )


@dataclass(eq=False)
class WrongDirection(EditRefused):
    word: str

    def __str__(self) -> str:
        return gettext("{word} may not run that way in this puzzle.", word=quoted(self.word))


@dataclass(eq=False)
class Clash(EditRefused):
    word: str
    other: str
    row: int
    column: int

    def __str__(self) -> str:
        return gettext(
            "{word} would clash with {other} at row {row}, column {column}.",
            word=quoted(self.word),
            other=quoted(self.other),
            row=self.row,
            column=self.column,
        )


@dataclass(eq=False)
class InsideAnotherWord(EditRefused):
    inner: str
    outer: str

    def __str__(self) -> str:
        return gettext(
            "{inner} would lie inside {outer}, but each word needs a place of its own.",
            inner=quoted(self.inner),
            outer=quoted(self.outer),
        )


@dataclass(eq=False)
class SecondCopy(EditRefused):
    word: str

    def __str__(self) -> str:
        return gettext("That would spell {word} a second time.", word=quoted(self.word))


@dataclass(eq=False)
class UncertainPlace(EditRefused):
    word: str

    def __str__(self) -> str:
        return gettext("That would leave {word} without one sure place.", word=quoted(self.word))


class SpellsOffensiveWord(EditRefused):
    """It holds neither the word nor its cells, so that no page can show it."""

    def __str__(self) -> str:
        return gettext("That would spell a word that is not fit for a classroom.")


class MessageSpoilt(EditRefused):
    def __str__(self) -> str:
        return gettext("The unused letters would no longer be sure to spell the message.")


@dataclass(eq=False)
class TooFewCellsForMessage(EditRefused):
    shortage: int

    def __str__(self) -> str:
        return ngettext(
            "That would leave no room for {count} letter of the message.",
            "That would leave no room for {count} letters of the message.",
            self.shortage,
        )


@dataclass(eq=False)
class CellsLeftAfterMessage(EditRefused):
    surplus: int

    def __str__(self) -> str:
        return ngettext(
            "That would leave {count} cell over after the message. Allow filler to fill it.",
            "That would leave {count} cells over after the message. Allow filler to fill them.",
            self.surplus,
        )


@dataclass(eq=False)
class CellOfWord(EditRefused):
    word: str

    def __str__(self) -> str:
        return gettext(
            "That letter is part of {word}. Move the word, or change it in the list.",
            word=quoted(self.word),
        )


class CellOfMessage(EditRefused):
    def __str__(self) -> str:
        return gettext("That letter is part of the hidden message. Change the message instead.")


class CellOffTheBoard(EditRefused):
    def __str__(self) -> str:
        return gettext("That cell is not on the board.")


class NotOneLetter(EditRefused):
    def __str__(self) -> str:
        return gettext("A cell takes exactly one letter.")
