"""What a puzzle goes without, of all that the user gave it."""

from collections.abc import Sequence

from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes
from wordsearch.engine.solution import Solution


def omissions(solution: Solution, may_name: bool = True) -> list[str]:
    """Say what a game or a worksheet of this puzzle goes without: words, or its message."""
    notes = []
    if solution.missing:
        notes.append(omitted_as_missing(solution.missing, may_name))
    if solution.undecided:
        notes.append(_omitted_as_undecided(solution.undecided, may_name))
    if solution.has_lost_message:
        notes.append(lost_message())
    return notes


def lost_message() -> str:
    return gettext("The unused letters do not spell this puzzle’s message, so it is left out.")


def omitted_as_missing(words: Sequence[str], may_name: bool = True) -> str:
    """Say which words are left out because they are not in the grid, or else how many."""
    if may_name:
        return gettext("Not in the grid, so left out: {words}.", words=listed_in_quotes(words))
    return ngettext(
        "Not in the grid, so left out: {count:,} word.",
        "Not in the grid, so left out: {count:,} words.",
        len(words),
    )


def _omitted_as_undecided(words: Sequence[str], may_name: bool) -> str:
    if may_name:
        return gettext("Too hard to trace, so left out: {words}.", words=listed_in_quotes(words))
    return ngettext(
        "Too hard to trace, so left out: {count:,} word.",
        "Too hard to trace, so left out: {count:,} words.",
        len(words),
    )


def typed_twice(words: Sequence[str]) -> str:
    """Name the words that a list holds more than once, if there are any."""
    if not words:
        return ""
    names = listed_in_quotes(list(dict.fromkeys(words)))
    return gettext("Typed twice, and used once: {words}.", words=names)
