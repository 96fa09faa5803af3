"""Solve's two tools, each with the Python call that does the same and what that call returns."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from wordsearch.api import WordSearch
from wordsearch.core.grid import Grid, Path
from wordsearch.core.letters import fold
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wildcards import count_question_marks
from wordsearch.core.wording import shortened, with_semicolons
from wordsearch.render import wildcards
from wordsearch.render.html import Html, join, tag

if TYPE_CHECKING:
    from wordsearch.engine.wildcards.match import Match

_PLACES_NAMED = 4
_PATHS_RETURNED = 50  # more than the shortened result has room for


@dataclass(frozen=True)
class Probe:
    """What a tool found: on the board, in a sentence, and as Python would give it."""

    paths: list[Path]
    answer: str
    call: str = ""
    returned: object = None

    def html(self) -> Html:
        session = f">>> {self.call}\n{shortened(repr(self.returned), 400)}"
        return join(tag("p", self.answer), tag("pre", session) if self.call else Html())


def search_probe(grid: Grid, word: str, rule: Rule, paths: list[Path]) -> Probe:
    """Show the `paths` that a search for one word has found."""
    answer = _search_answer(grid, rule, paths)
    if stand_ins := [mark for mark in "*_" if mark in word and mark not in grid.cells]:
        hint = gettext("“{mark}” was left out. Type “?” for any one letter.", mark=stand_ins[0])
        answer = f"{answer} {hint}"
    if rule is Rule.SNAKE:
        return Probe(paths, answer, f"find_words(board, {[word]!r})", [word] if paths else [])
    direction = (grid.direction_of(paths[0]) or Direction.LR) if paths else None
    if not rule.bends and direction in (None, *Rule.FOUR.directions):
        first = (*grid.position(paths[0][0]), direction.name) if direction else None
        return Probe(paths, answer, f"puzzle.search({word!r})", first)
    cells = [list(map(grid.position, path)) for path in paths[:_PATHS_RETURNED]]
    return Probe(paths, answer, f"find_paths(board, {word!r}, {rule.value!r})", cells)


def wildcard_probe(
    grid: Grid, word: str, rule: Rule, paths: list[Path], match: "Match | None"
) -> Probe:
    """Show a search for one word in which a question mark may have had a part."""
    sentences = [_search_answer(grid, rule, paths, match)]
    if match and len(read := wildcards.readings(match, match.paths)) > 1:
        sentences.append(gettext("It can read {readings}.", readings=wildcards.some_of(read)))
    if paths and count_question_marks(word) > count_question_marks(match.sense if match else ""):
        sentences.append(gettext("A “?” was taken as punctuation."))
    if not fold(word):  # a list leaves out a word with no letters, so no call gives this
        return Probe(paths, " ".join(sentences))
    cells = [list(map(grid.position, path)) for path in paths[:_PATHS_RETURNED]]
    call = f"solve(board, {[word]!r}, rule={rule.value!r}).paths"
    return Probe(paths, " ".join(sentences), call, {word: cells} if paths else {})


def _search_answer(grid: Grid, rule: Rule, paths: list[Path], match: "Match | None" = None) -> str:
    if not paths:
        return gettext("Not found.")
    places = with_semicolons(
        wildcards.place_as_read(grid, match, path) for path in paths[:_PLACES_NAMED]
    )
    if len(paths) > _PLACES_NAMED:
        return ngettext(
            "Found {count:,} time: {places}; …",
            "Found {count:,} times: {places}; …",
            len(paths),
            places=places,
        )
    if rule.bends:  # the search stops at the first path, so it has no count to give
        return gettext("Found: {places}.", places=places)
    if len(paths) == 1:
        return gettext("Found once: {places}.", places=places)
    if len(paths) == 2:
        return gettext("Found twice: {places}.", places=places)
    return ngettext(
        "Found {count:,} time: {places}.",
        "Found {count:,} times: {places}.",
        len(paths),
        places=places,
    )


def read_probe(grid: Grid, row: int, col: int, direction: Direction, length: int) -> Probe:
    """Read `length` letters in a straight line from a cell."""
    text = WordSearch(grid.rows, grid.cols, grid.cells).read(row, col, direction.name, length)
    cells = grid.ray(row, col, direction, length)
    if text:
        answer = gettext("It reads {letters}.", letters=text)
    elif length < 1:
        answer = gettext("The length must be at least 1.")
    elif cells:
        answer = gettext("That runs off the edge after {letters}.", letters=grid.text(cells))
    else:
        answer = gettext("That cell is not on the board.")
    call = f"puzzle.read({row}, {col}, {direction.name!r}, {length})"
    return Probe([cells] if cells else [], answer, call, text)
