"""Advice on a missing word: in sentences, and on the board."""

from wordsearch.core.grid import Grid, Path
from wordsearch.core.letters import script_of
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes, quoted
from wordsearch.engine.advice import Advice, Suspect
from wordsearch.render.board import Mark
from wordsearch.render.places import course_of, place_of


def summary(grid: Grid, advice: Advice) -> str:
    """State a fact if one suspect stands out; otherwise, lead in to a list of them."""
    if not advice.is_sure:
        return ngettext(
            "no typo stands out, and the word may not be there at all, but this place is close",
            "no typo stands out, and the word may not be there at all, but these places are close",
            len(advice.suspects),
        )
    suspect = advice.suspects[0]
    if suspect.is_look_alike:
        return _look_alike(grid, suspect)
    if not suspect.may_be_grid:
        verdict = gettext("probably a typo in the word")
    elif suspect.respelling:
        verdict = gettext("probably a typo in the grid or the word")
    else:
        verdict = gettext("probably a typo in the grid")
    return gettext("{verdict}: {evidence}", verdict=verdict, evidence=difference(grid, suspect))


def difference(grid: Grid, suspect: Suspect) -> str:
    """Say how the grid and the word differ at one place."""
    miss = suspect.miss
    if not suspect.may_be_grid:
        return gettext(
            "the grid has {spelling} from {course}",
            spelling=quoted(suspect.respelling),
            course=course_of(grid, miss.path),
        )
    if len(miss.cells) == 1:
        return _wrong_cell(grid, suspect)
    return _wrong_cells(grid, suspect)


def suspect_marks(advice: Advice, only: int | None = None) -> list[Mark]:
    """Mark each suspect's path and cells, numbered as in the list; or `only` that one's."""
    paths = []
    numbers: dict[Path, list[int]] = {}  # one cell can be suspected in several ways
    for number, suspect in enumerate(advice.suspects):
        if only in (None, number):
            miss = suspect.miss
            paths.append(Mark(miss.path, "near"))
            ringed = miss.cells[:1] if suspect.is_look_alike else miss.cells or miss.path
            numbers.setdefault(ringed, []).append(number + 1)
    return paths + [
        Mark(cells, "wrong", badges=() if advice.is_sure else tuple(digits))
        for cells, digits in numbers.items()
    ]


def _wrong_cell(grid: Grid, suspect: Suspect) -> str:
    place = place_of(grid, suspect.miss.cells[0])
    present, needed = grid.text(suspect.miss.cells), "".join(suspect.miss.letters)
    if suspect.also_explains:
        return gettext(
            "{place} is {present}, and the word needs {needed}, which would find {words} too",
            place=place,
            present=present,
            needed=needed,
            words=listed_in_quotes(suspect.also_explains),
        )
    return gettext(
        "{place} is {present}, and the word needs {needed}",
        place=place,
        present=present,
        needed=needed,
    )


def _wrong_cells(grid: Grid, suspect: Suspect) -> str:
    place = place_of(grid, suspect.miss.cells[0])
    present, needed = grid.text(suspect.miss.cells), "".join(suspect.miss.letters)
    if suspect.also_explains:
        return gettext(
            "from {place} the grid has {present}, and the word needs {needed}, "
            "which would find {words} too",
            place=place,
            present=present,
            needed=needed,
            words=listed_in_quotes(suspect.also_explains),
        )
    return gettext(
        "from {place} the grid has {present}, and the word needs {needed}",
        place=place,
        present=present,
        needed=needed,
    )


def _look_alike(grid: Grid, suspect: Suspect) -> str:
    cell, *others = suspect.miss.cells
    place = place_of(grid, cell)
    present, needed = _letter_name(grid.cells[cell]), _letter_name(suspect.miss.letters[0])
    if others:
        return ngettext(
            "look-alike letters: {place} is {present}, but the word has {needed}, "
            "and likewise in {count:,} more cell",
            "look-alike letters: {place} is {present}, but the word has {needed}, "
            "and likewise in {count:,} more cells",
            len(others),
            place=place,
            present=present,
            needed=needed,
        )
    return gettext(
        "look-alike letters: {place} is {present}, but the word has {needed}",
        place=place,
        present=present,
        needed=needed,
    )


def _letter_name(letter: str) -> str:
    """Name a letter with its alphabet, which is all that tells it from its look-alikes."""
    match script_of(letter):
        case "LATIN":
            return gettext("a Latin {letter}", letter=letter)
        case "CYRILLIC":
            return gettext("a Cyrillic {letter}", letter=letter)
        case "GREEK":
            return gettext("a Greek {letter}", letter=letter)
    return letter
