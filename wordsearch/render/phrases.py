"""Places, directions and rules in plain words. People count rows and columns from 1."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from wordsearch.core.grid import Grid, Path
from wordsearch.core.recipe import Remedy
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.sentences import gettext, ngettext, pgettext
from wordsearch.core.wording import listed, listed_in_quotes, quoted, with_semicolons
from wordsearch.engine.make.set_refusals import ShortWordsLeftOut
from wordsearch.engine.solution import Solution, boggle_score

if TYPE_CHECKING:
    from wordsearch.engine.finds import Find

# U+FE0E keeps phones from drawing the diagonal arrows as emoji.
ARROWS = {way: arrow + "\ufe0e" for way, arrow in zip(Direction, "→←↓↑↘↙↗↖", strict=True)}


def rule_names() -> dict[Rule, str]:
    """Name every rule, in the order in which a menu offers them."""
    return {
        Rule.EIGHT: gettext("Straight, diagonals too"),
        Rule.FOUR: gettext("Straight, across and down"),
        Rule.SNAKE: gettext("Bending (snake)"),
        Rule.BOGGLE: gettext("Bending, diagonals too (Boggle)"),
    }


def rule_name(rule: Rule) -> str:
    return rule_names()[rule]


def direction_name(way: Direction) -> str:
    match way:
        case Direction.LR:
            return pgettext("direction", "right")
        case Direction.RL:
            return pgettext("direction", "left")
        case Direction.TD:
            return pgettext("direction", "down")
        case Direction.BU:
            return pgettext("direction", "up")
        case Direction.DR:
            return pgettext("direction", "down-right")
        case Direction.DL:
            return pgettext("direction", "down-left")
        case Direction.UR:
            return pgettext("direction", "up-right")
        case Direction.UL:
            return pgettext("direction", "up-left")


def place(grid: Grid, cell: int) -> str:
    """Name a cell by its row and column."""
    row, col = grid.position(cell)
    return gettext("row {row}, column {column}", row=row + 1, column=col + 1)


def heading(grid: Grid, path: Path) -> str:
    """Say which way a path runs, as seen on the board."""
    if direction := grid.direction_of(path):
        return direction_name(direction.as_seen(grid.right_to_left))
    if len(path) == 1:
        return gettext("one cell")
    return gettext("bending to {place}", place=place(grid, path[-1]))


def course(grid: Grid, path: Path) -> str:
    """Name a path by where it starts and which way it runs."""
    return gettext("{place}, {heading}", place=place(grid, path[0]), heading=heading(grid, path))


def times(count: int) -> str:
    """Say how often a word occurs."""
    if count == 1:
        return gettext("once")
    if count == 2:
        return gettext("twice")
    return ngettext("{count:,} time", "{count:,} times", count)


def points(count: int) -> str:
    """Give a Boggle score with its unit."""
    return ngettext("{count:,} point", "{count:,} points", count)


def size(grid: Grid) -> str:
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


def repeated(words: Sequence[str]) -> str:
    """Name the words that a list holds more than once, if there are any."""
    if not words:
        return ""
    names = listed_in_quotes(list(dict.fromkeys(words)))
    return gettext("Typed twice, and used once: {words}.", words=names)


def too_short(words: Sequence[str]) -> str:
    """Name the words that the maker left out for having only one cell, if there are any."""
    return str(ShortWordsLeftOut(words)) if words else ""


def inside_other_words(words: Sequence[str]) -> str:
    """Name the words whose echoes could spoil a message, if there are any."""
    if not words:
        return ""
    return ngettext(
        "{words} can also be read inside another word. The message needs it found on its own, "
        "and the worksheet says so.",
        "{words} can also be read inside other words. The message needs them found on their own, "
        "and the worksheet says so.",
        len(words),
        words=listed_in_quotes(words),
    )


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


def remedy_label(remedy: Remedy) -> str:
    """Label the button that applies a remedy."""
    if isinstance(remedy.size, tuple):
        size = gettext("{rows} × {columns}", rows=remedy.size[0], columns=remedy.size[1])
        if remedy.spare_word:
            return gettext("Use {size} without {word}", size=size, word=quoted(remedy.spare_word))
        if remedy.left_out:
            return gettext("Choose words for {size}", size=size)
        return gettext("Use {size}", size=size)
    if remedy.board and not remedy.left_out:
        size = gettext("{rows} × {columns}", rows=remedy.board[0], columns=remedy.board[1])
        if remedy.rectangle:
            return gettext("Use a rectangle of {size} for all the words", size=size)
        return gettext("Use {size} for all the words", size=size)
    if remedy == Remedy(pick=remedy.pick):
        return ngettext("Use {count:,} of the words", "Use {count:,} of the words", remedy.pick)
    labels = {
        Remedy(allow_filler=True): gettext("Allow filler"),
        Remedy(diagonal_steps=True): gettext("Allow diagonal steps"),
        Remedy(diagonal_steps=False): gettext("Do without diagonal steps"),
        Remedy(no_spanning=True): gettext("Do without a spanning word"),
        Remedy(size="auto"): gettext("Use an automatic size"),
        Remedy(rectangle=True): gettext("Use a rectangle"),
        Remedy(rectangle=True, size="auto"): gettext("Use a rectangle"),
    }
    return labels.get(replace(remedy, left_out=()), gettext("Make it that way"))


def tally(solution: Solution) -> str:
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
    return points(sum(map(boggle_score, words)))


def doubt(words: Sequence[str]) -> str:
    """Say that these words put the message in doubt."""
    return ngettext(
        "The message is in doubt: {words} occurs more than once, and one place may be chance.",
        "The message is in doubt: {words} occur more than once, and one place may be chance.",
        len(words),
        words=listed(words),
    )


def guessed_language(name: str) -> str:
    if not name:
        return ""
    # Translators: {language} is a language's own name for itself, such as Deutsch or Türkçe.
    return gettext(
        "The grid follows the spelling of {language}. If the words are in another language, "
        "choose that one.",
        language=name,
    )


def found_as(letters: str) -> str:
    # Translators: said of a listed word, such as "Bär", that the grid spells otherwise: BAER.
    return gettext("found as {letters}", letters=letters)


def why_undecided() -> str:
    """Explain the remark "undecided" beside a word."""
    return gettext("there are too many paths to try, so it may or may not be there")


def missing_among_leftovers() -> str:
    """Warn that the leftover letters are not only the message while words are missing."""
    return gettext("Letters of the words that have no place yet may be among them.")


def path_dependent() -> str:
    """Explain why bending words leave no message."""
    return gettext(
        "Some words may take other paths, which leave other letters, so there is no message."
    )
