"""Why words that have the right number of letters still cannot be laid on a board."""

from dataclasses import dataclass

from wordsearch.core.errors import InputError
from wordsearch.core.recipe import Size
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes, quoted

_MOST_HOSTS_NAMED = 20


@dataclass(eq=False)
class TwoPlaces(InputError):
    """A word can be read along another, however they lie. Each subclass says how."""

    word: str
    other: str
    other_hosts: list[str]  # along which it can be read as well
    more: list[str]  # the other words that can be read along one

    def __str__(self) -> str:
        sentences = [self._how(quoted(self.word), quoted(self.other))]
        sentences.append(self._advice())
        if self.more:
            more = listed_in_quotes(self.more)
            sentences.append(gettext("Inside other words as well: {words}.", words=more))
        return " ".join(sentences)

    def _advice(self) -> str:
        if not self.other_hosts:
            return gettext("Change or remove one of the two.")
        return gettext(
            "{word} can be read in {others} too, so change or remove it.",
            word=quoted(self.word),
            others=listed_in_quotes(self.other_hosts, _MOST_HOSTS_NAMED),
        )

    def _how(self, word: str, other: str) -> str:
        raise NotImplementedError


class LiesInside(TwoPlaces):
    def _how(self, word: str, other: str) -> str:
        return gettext(
            "{word} lies inside {other}, so it would have two places.", word=word, other=other
        )


class LiesInsideBackwards(TwoPlaces):
    def _how(self, word: str, other: str) -> str:
        return gettext(
            "{word} lies backwards inside {other}, so it would have two places.",
            word=word,
            other=other,
        )


class IsReverse(TwoPlaces):
    def _how(self, word: str, other: str) -> str:
        return gettext(
            "{word} is {other} backwards, so each would have two places.", word=word, other=other
        )


class HasSameLetters(TwoPlaces):
    def _how(self, word: str, other: str) -> str:
        return gettext(
            "{word} and {other} put the same letters in the grid, so each would have two places.",
            word=word,
            other=other,
        )


@dataclass(eq=False)
class SpanningWordTooShort(InputError):
    word: str
    letters: int
    needed: int
    size: Size

    def __str__(self) -> str:
        return gettext(
            "The spanning word {word} has {letters} letters, but it takes {needed} to touch two "
            "opposite sides of {rows} × {columns}. Put a longer word first.",
            word=quoted(self.word),
            letters=self.letters,
            needed=self.needed,
            rows=self.size[0],
            columns=self.size[1],
        )


@dataclass(eq=False)
class ShapeInParts(InputError):
    parts: int

    def __str__(self) -> str:
        return ngettext(
            "The shape is in {count:,} part, and no way was found to fill it with whole words.",
            "The shape is in {count:,} separate parts, and no way was found to fill each with "
            "whole words. Join the parts.",
            self.parts,
        )


@dataclass(eq=False)
class NoWayAcross(InputError):
    word: str

    def __str__(self) -> str:
        return gettext(
            "The shape is in separate parts, and none lets the spanning word {word} touch two "
            "opposite sides. Join the parts.",
            word=quoted(self.word),
        )


@dataclass(eq=False)
class UnevenColours(InputError):
    surplus: int  # of one colour's cells, were the board a chessboard
    odd: int  # words of odd length, and letters of the message

    def __str__(self) -> str:
        return gettext(
            "Without diagonal steps these words cannot cover this shape. Coloured like a "
            "chessboard, it has {surplus:,} more cells of one colour. Each needs a word of odd "
            "length or a letter of the message, and those come to only {odd:,}.",
            surplus=self.surplus,
            odd=self.odd,
        )


@dataclass(eq=False)
class NoLayoutFound(InputError):
    spanning_word: str  # or ""

    def __str__(self) -> str:
        if self.spanning_word:
            return gettext(
                "No way was found to cover this board with winding words of these lengths, while "
                "{word} touches two opposite sides.",
                word=quoted(self.spanning_word),
            )
        return gettext("No way was found to cover this board with winding words of these lengths.")


@dataclass(eq=False)
class KeepsSecondPlace(InputError):
    word: str
    lender: str  # the word whose cells it mostly borrowed, or "" for the message

    def __str__(self) -> str:
        if self.lender:
            return gettext(
                "No grid was found in which every word has only one place: {word} could most often "
                "be traced a second way, with letters of {lender}. Change one of the two.",
                word=quoted(self.word),
                lender=quoted(self.lender),
            )
        return gettext(
            "No grid was found in which every word has only one place: {word} could most often be "
            "traced a second way, with letters of the message. Change the word or the message.",
            word=quoted(self.word),
        )


@dataclass(eq=False)
class TooRepetitive(InputError):
    word: str

    def __str__(self) -> str:
        return gettext(
            "{word} repeats its letters so often that it could be traced in too many ways to "
            "check. Change or remove it.",
            word=quoted(self.word),
        )


class KeepsSpellingOthers(InputError):
    def __str__(self) -> str:
        return gettext(
            "Every grid that was found also spelt something that it must not, such as an "
            "offensive word. Change a word or two."
        )
