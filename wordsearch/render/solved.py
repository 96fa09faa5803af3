"""What the page and the command say of a puzzle that was solved."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from wordsearch.core.grid import Grid
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed, with_semicolons
from wordsearch.engine.solution import Solution, boggle_score
from wordsearch.render.points import in_points

if TYPE_CHECKING:
    from wordsearch.engine.finds import Find

# U+FE0E keeps phones from drawing the diagonal arrows as emoji.
ARROWS = {way: arrow + "\ufe0e" for way, arrow in zip(Direction, "→←↓↑↘↙↗↖", strict=True)}


def size_of(grid: Grid) -> str:
    """Give a grid's rows and columns, and how many of its cells lie outside its shape."""
    if gaps := grid.cells.count(""):
        return ngettext(
            "{rows} × {columns} with {count:,} empty cell",
            "{rows} × {columns} with {count:,} empty cells",
            gaps,
            rows=grid.rows,
            columns=grid.cols,
        )
    return gettext("{rows} × {columns}", rows=grid.rows, columns=grid.cols)


def how_often(count: int) -> str:
    """Say how often a word occurs."""
    if count == 1:
        return gettext("once")
    if count == 2:
        return gettext("twice")
    return ngettext("{count:,} time", "{count:,} times", count)


def found_as(letters: str) -> str:
    # Translators: said of a listed word, such as "Bär", that the grid spells otherwise: BAER.
    return gettext("found as {letters}", letters=letters)


def why_undecided() -> str:
    """Explain the remark "undecided" beside a word."""
    return gettext("there are too many paths to try, so it may or may not be there")


def list_tally(solution: Solution) -> str:
    """Say how many words of a list were found."""
    return _with_undecided(_found_of_list(solution), len(solution.undecided))


def finds_tally(finds: Sequence["Find"], rule: Rule) -> str:
    """Say how many words of a dictionary were found."""
    found = [find.word for find in finds if find.paths]
    return _with_undecided(_found_in_dictionary(found, rule), len(finds) - len(found))


def _with_undecided(found: str, count: int) -> str:
    undecided = ngettext("{count:,} undecided", "{count:,} undecided", count)
    return with_semicolons([found, undecided]) if count else found


def _found_in_dictionary(found: Collection[str], rule: Rule) -> str:
    if rule is Rule.BOGGLE:
        return ngettext(
            "Found {count:,} word, worth {score}",
            "Found {count:,} words, worth {score}",
            len(found),
            score=_score(found),
        )
    return ngettext("Found {count:,} word", "Found {count:,} words", len(found))


def _found_of_list(solution: Solution) -> str:
    found = len(solution.found)
    total = found + len(solution.undecided) + len(solution.missing)
    if solution.puzzle.rule is Rule.BOGGLE:
        return ngettext(
            "Found {found:,} of {count:,} word, worth {score}",
            "Found {found:,} of {count:,} words, worth {score}",
            total,
            found=found,
            score=_score(solution.found),
        )
    return ngettext(
        "Found {found:,} of {count:,} word",
        "Found {found:,} of {count:,} words",
        total,
        found=found,
    )


def _score(words: Collection[str]) -> str:
    return in_points(sum(map(boggle_score, words)))


def message_found(solution: Solution) -> str:
    """Give the puzzle's own message and say which leftover letters spell it, if any do."""
    place, message = solution.message_place, solution.puzzle.message
    if not place:
        return ""
    if place.spacing > 1:
        return gettext(
            "One letter in every {spacing} spells the message: {message}",
            spacing=place.spacing,
            message=message,
        )
    if len(place.cells) < len(solution.leftovers.cells):
        return gettext("The first of them spell the message: {message}", message=message)
    return gettext("They spell the message: {message}", message=message)


def message_in_doubt(words: Sequence[str]) -> str:
    """Say that these words put the message in doubt."""
    return ngettext(
        "The message is in doubt: {words} occurs more than once, and one place may be chance.",
        "The message is in doubt: {words} occur more than once, and one place may be chance.",
        len(words),
        words=listed(words),
    )


def missing_among_leftovers() -> str:
    """Warn that the leftover letters are not only the message while words are missing."""
    return gettext("Letters of the words that have no place yet may be among them.")


def message_depends_on_paths() -> str:
    """Explain why bending words leave no message."""
    return gettext(
        "Some words may take other paths, which leave other letters, so there is no message."
    )
