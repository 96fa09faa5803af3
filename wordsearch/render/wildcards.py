"""What the page and the command say about question marks in words and cells."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from wordsearch.core.grid import Grid, Path
from wordsearch.core.sentences import gettext
from wordsearch.core.wildcards import with_closing_wildcards
from wordsearch.core.wording import with_semicolons
from wordsearch.engine.solution import Solution
from wordsearch.render.places import course_of

if TYPE_CHECKING:
    from wordsearch.engine.wildcards.match import Match
    from wordsearch.engine.wildcards.unknown_cells import CellLetters

_NAMED = 6  # readings of a word, or words for a letter
_PATHS_READ = 200


def place_as_read(grid: Grid, match: "Match | None", path: Path) -> str:
    """Say where a word lies and, if a question mark had a part in that, what it reads there."""
    place = course_of(grid, path)
    if not match:
        return place
    forwards, *backwards = match.readings_at(path)
    if backwards:
        return gettext(
            "{letters} (backwards {other}), {place}",
            letters=forwards,
            other=backwards[0],
            place=place,
        )
    return gettext("{letters}, {place}", letters=forwards, place=place)


def remarks(solution: Solution, word: str) -> Iterator[str]:
    """Tell what else there is to know about the question marks of a word that was found."""
    if word not in solution.found:
        return
    match = solution.matches.get(word)
    if longer := solution.longer_matches.get(word):
        yield gettext(
            "“?” taken as punctuation; with a full stop, “{pattern}” would read {readings}",
            pattern=with_closing_wildcards(word),
            readings=some_of(readings(longer, longer.paths)),
        )
    elif solution.drops_marks(word):
        yield gettext("“?” taken as punctuation")
    if match and solution.puzzle.rule.bends:
        shown = set(match.readings_at(solution.found[word][0]))
        if others := [one for one in readings(match, match.paths) if one not in shown]:
            yield gettext("on other paths it reads {others}", others=some_of(others))


def readings(match: "Match", paths: Sequence[Path]) -> list[str]:
    """List the different things that a word reads along some paths."""
    return list(dict.fromkeys(chain.from_iterable(map(match.readings_at, paths[:_PATHS_READ]))))


def some_of(texts: Sequence[str]) -> str:
    return ", ".join([*texts[:_NAMED], *(["…"] if len(texts) > _NAMED else [])])


def about_unknown_cell(grid: Grid, cell: int, given: "CellLetters") -> str:
    row, col = (number + 1 for number in grid.position(cell))
    letters = with_semicolons(
        gettext("{letter} in {words}", letter=letter, words=some_of(words))
        for letter, words in given.words_by_letter.items()
    )
    if given.letter:
        return gettext(
            "The ? at row {row}, column {col} is {letters}.", row=row, col=col, letters=letters
        )
    if given.is_needed:
        return gettext(
            "Words disagree about the ? at row {row}, column {col}: {letters}.",
            row=row,
            col=col,
            letters=letters,
        )
    return gettext(
        "The ? at row {row}, column {col} is left open, as what could use it fits in more than "
        "one way: {letters}.",
        row=row,
        col=col,
        letters=letters,
    )
