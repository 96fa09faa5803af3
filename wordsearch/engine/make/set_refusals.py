"""Why a class set or a book is not what was asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch.core.errors import DoesNotFit, InputError
from wordsearch.core.limits import MAX_LEVEL_COPIES, MAX_SHEETS
from wordsearch.core.recipe import Remedy, Size
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes, quoted, with_semicolons
from wordsearch.engine.make.refusals import WordTooLong

_MOST_NAMED = 20  # words, or lists


class SetSizeOutOfRange(InputError):
    def __str__(self) -> str:
        return gettext("From 1 to {most} puzzles can be made at a time.", most=MAX_SHEETS)


class LevelCopiesOutOfRange(InputError):
    def __str__(self) -> str:
        return gettext("Each level can have from 1 to {most} copies.", most=MAX_LEVEL_COPIES)


class TooFewGrids(InputError):
    def __init__(self, count: int, size: Size) -> None:
        self.count, self.size = count, size

    def __str__(self) -> str:
        return ngettext(
            "Only {count:,} different grid of these words could be made in {rows} × {cols}.",
            "Only {count:,} different grids of these words could be made in {rows} × {cols}.",
            self.count,
            rows=self.size[0],
            cols=self.size[1],
        )


class LeftOutOfBook(InputError):
    def __init__(self, title: str, cause: InputError) -> None:
        self.title, self.cause = title, cause

    def __str__(self) -> str:
        return gettext("{title} is left out.", title=quoted(self.title)) + f" {self.cause}"


@dataclass(eq=False)
class SeveralLeftOut(InputError):
    """Lists that are left out of a book for the same kind of cause."""

    refusals: Sequence[LeftOutOfBook]

    @property
    def remedies(self) -> list[Remedy]:
        """Give the changes that work for every one of them."""
        first, *others = (_remedies_of(refusal.cause) for refusal in self.refusals)
        return [remedy for remedy in first if all(remedy in other for other in others)]

    def __str__(self) -> str:
        first = self.refusals[0]
        sentence = ngettext(
            "{count:,} list is left out: {titles}. In {first}, for example: {reason}",
            "{count:,} lists are left out for the same reason: {titles}. "
            "In {first}, for example: {reason}",
            len(self.refusals),
            titles=listed_in_quotes([refusal.title for refusal in self.refusals], most=10),
            first=quoted(first.title),
            reason=first.cause.reason if isinstance(first.cause, DoesNotFit) else first.cause,
        )
        return " ".join([sentence, *(f"{remedy.promise}." for remedy in self.remedies)])


@dataclass(eq=False)
class NoListMade(InputError):
    problems: Sequence[InputError]

    def __str__(self) -> str:
        return " ".join([gettext("No list could be made."), *map(str, self.problems)])


@dataclass(eq=False)
class ShortWordsLeftOut(InputError):
    """Not a refusal of the puzzle, which is made of its other words."""

    words: Sequence[str]

    def __str__(self) -> str:
        return ngettext(
            "{words} is left out, because a hidden word needs at least two cells.",
            "{words} are left out, because a hidden word needs at least two cells.",
            len(self.words),
            words=listed_in_quotes(self.words),
        )


@dataclass(eq=False)
class UnchosenWords(InputError):
    """Not a refusal: the words that an every-cell puzzle had no cells for."""

    words: Sequence[str]

    def __str__(self) -> str:
        return ngettext(
            "{words} is left out, so that the other words fill the board exactly.",
            "{words} are left out, so that the other words fill the board exactly.",
            len(self.words),
            words=listed_in_quotes(self.words, most=_MOST_NAMED),
        )


@dataclass(eq=False)
class UnchosenInBook(InputError):
    """Not a refusal: the titles of every-cell puzzles, each with the words that it goes without."""

    lists: Sequence[tuple[str, Sequence[str]]]

    def __str__(self) -> str:
        losses = [
            gettext("{words} from {title}", words=listed_in_quotes(words), title=quoted(title))
            for title, words in self.lists[:_MOST_NAMED]
        ]
        if more := len(self.lists) - len(losses):
            losses.append(
                ngettext("some from {count:,} more list", "some from {count:,} more lists", more)
            )
        return gettext(
            "So that each board is filled exactly, words are left out: {losses}.",
            losses=with_semicolons(losses),
        )


def grouped(refusals: Sequence[LeftOutOfBook]) -> list[InputError]:
    """Give one problem for each kind of cause."""
    by_kind: dict[type, list[LeftOutOfBook]] = {}
    for refusal in refusals:
        by_kind.setdefault(kind_of_cause(refusal.cause), []).append(refusal)
    return [SeveralLeftOut(alike) if alike[1:] else alike[0] for alike in by_kind.values()]


def kind_of_cause(refusal: InputError) -> type:
    cause = refusal.cause if isinstance(refusal, DoesNotFit) else refusal
    return WordTooLong if isinstance(cause, WordTooLong) else type(cause)


def _remedies_of(refusal: InputError) -> Sequence[Remedy]:
    return refusal.remedies if isinstance(refusal, DoesNotFit) else ()
