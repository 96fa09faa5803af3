"""Why the letters of a list fill no board. Each becomes the `cause` of a `DoesNotFit`."""

from dataclasses import dataclass

from wordsearch.core.errors import InputError
from wordsearch.core.limits import MAX_EVERY_CELL_LETTERS
from wordsearch.core.recipe import Size
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import quoted


@dataclass(frozen=True)
class NearBoard:
    size: Size
    difference: int  # how many letters to add or remove


class RuleMustBend(InputError):
    def __str__(self) -> str:
        return gettext("The words of an every-cell puzzle bend, so its rule is snake or boggle.")


@dataclass(eq=False)
class TooManyCells(InputError):
    cells: int

    def __str__(self) -> str:
        return gettext(
            "An every-cell puzzle has at most {most:,} cells, and this board has {cells:,}.",
            most=MAX_EVERY_CELL_LETTERS,
            cells=self.cells,
        )


@dataclass(eq=False)
class TooManyLetters(InputError):
    letters: int

    def __str__(self) -> str:
        return gettext(
            "An every-cell puzzle has at most {most:,} letters, and this list has {letters:,}. "
            "Choose a size, and words will be chosen to fit it.",
            most=MAX_EVERY_CELL_LETTERS,
            letters=self.letters,
        )


@dataclass(eq=False)
class NoBoardFits(InputError):
    letters: int
    has_message: bool
    above: NearBoard | None
    below: NearBoard | None

    def __str__(self) -> str:
        sentences = [_letters_in_all(self.letters, self.has_message)]
        sentences.append(gettext("No board has just that many cells."))
        if self.above:
            sentences.append(
                ngettext(
                    "Add {count:,} letter for {rows} × {columns}.",
                    "Add {count:,} letters for {rows} × {columns}.",
                    self.above.difference,
                    rows=self.above.size[0],
                    columns=self.above.size[1],
                )
            )
        if self.below:
            sentences.append(
                ngettext(
                    "Remove {count:,} letter for {rows} × {columns}.",
                    "Remove {count:,} letters for {rows} × {columns}.",
                    self.below.difference,
                    rows=self.below.size[0],
                    columns=self.below.size[1],
                )
            )
        return " ".join(sentences)


@dataclass(eq=False)
class TooFewLetters(InputError):
    letters: int
    cells: int
    has_message: bool

    def __str__(self) -> str:
        advice = ngettext(
            "Add {count:,} letter to fill the board's {cells:,} cells.",
            "Add {count:,} letters to fill the board's {cells:,} cells.",
            self.cells - self.letters,
            cells=self.cells,
        )
        return " ".join([_letters_in_all(self.letters, self.has_message), advice])


@dataclass(eq=False)
class NoChoiceFits(InputError):
    letters: int  # of all the words
    room: int  # the cells that the message leaves
    spanning_word: str  # or ""

    def __str__(self) -> str:
        return " ".join([self._problem(), self._advice()])

    def _problem(self) -> str:
        if self.spanning_word:
            return gettext(
                "The board has room for {room:,} letters, and no choice of these words that "
                "includes {word} has just that many.",
                room=self.room,
                word=quoted(self.spanning_word),
            )
        return gettext(
            "The board has room for {room:,} letters, and no choice of these words has just that "
            "many.",
            room=self.room,
        )

    def _advice(self) -> str:
        if 2 * self.letters > 3 * self.room:  # far too many to remove by hand
            return gettext("Add words of other lengths to choose from.")
        return ngettext(
            "Remove {count:,} letter, or add words of other lengths to choose from.",
            "Remove {count:,} letters, or add words of other lengths to choose from.",
            self.letters - self.room,
        )


@dataclass(eq=False)
class NoPickFits(InputError):
    pick: int
    room: int

    def __str__(self) -> str:
        if self.pick == 1:
            return gettext(
                "None of these words has just the {room:,} letters that the board has room for.",
                room=self.room,
            )
        return ngettext(
            "No {count:,} of these words have just the {room:,} letters that the board has room "
            "for.",
            "No {count:,} of these words have just the {room:,} letters that the board has room "
            "for.",
            self.pick,
            room=self.room,
        )


@dataclass(eq=False)
class NoPickFitsAnyBoard(InputError):
    pick: int

    def __str__(self) -> str:
        if self.pick == 1:
            return gettext("None of these words fills a board by itself.")
        return ngettext(
            "No {count:,} of these words fill a board exactly.",
            "No {count:,} of these words fill a board exactly.",
            self.pick,
        )


@dataclass(eq=False)
class SpanningWordTooLong(InputError):
    word: str
    letters: int
    room: int

    def __str__(self) -> str:
        return gettext(
            "The spanning word {word} has {letters:,} letters, but the board has room for only "
            "{room:,}.",
            word=quoted(self.word),
            letters=self.letters,
            room=self.room,
        )


def _letters_in_all(letters: int, has_message: bool) -> str:
    if has_message:
        return ngettext(
            "The words and the message have {count:,} letter.",
            "The words and the message have {count:,} letters.",
            letters,
        )
    return ngettext(
        "The words have {count:,} letter.", "The words have {count:,} letters.", letters
    )
