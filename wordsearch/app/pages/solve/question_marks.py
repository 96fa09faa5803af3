"""Question marks on the Solve page: the letters that fill in cells, and the search tool."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.pages.solve.display import Display
from wordsearch.app.parts.board import Cells
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wildcards import (
    ends_in_question_mark,
    has_question_mark,
    is_pattern,
    is_phrase,
    with_closing_wildcards,
)
from wordsearch.engine.solver import find_places
from wordsearch.render.probes import Probe, search_probe, wildcard_probe
from wordsearch.render.wildcards import about_unknown_cell

if TYPE_CHECKING:
    from wordsearch.engine.wildcards.unknown_cells import CellLetters

_CELLS_NAMED = 12


def with_letters_filled_in(cells: Cells, display: Display | None) -> Cells:
    """Show in each `?` cell the letter that the words give it, set apart from those typed."""
    if not (
        display and display.solution.unknown_cells and display.solution.puzzle.grid == cells.grid
    ):
        return cells
    grid, styles, labels = _filled_in(display)
    return replace(cells, grid=grid, styles=styles, labels=labels)


@remembered
def _filled_in(display: Display) -> tuple[Grid, Mapping[int, str], Mapping[int, str]]:
    grid = display.solution.puzzle.grid
    letters, styles, labels = list(grid.cells), dict(display.cell_styles), dict(display.cell_labels)
    for cell, given in _letters_on_show(display).items():
        if given.letter:
            letters[cell], styles[cell] = given.letter, "filled-in"
            labels[cell] = gettext("{letter}, filled in for a question mark", letter=given.letter)
        elif given.is_needed:
            styles[cell] = "disputed"
            labels[cell] = gettext("question mark, about which words disagree")
    return replace(grid, cells=tuple(letters)), styles, labels


@remembered
def unknown_cells(display: Display | None) -> Node | None:
    """Say what the words make of the `?` cells, with those that they leave in doubt first."""
    by_cell = _letters_on_show(display)
    if not (display and by_cell):
        return None
    grid = display.solution.puzzle.grid
    cells = islice(sorted(by_cell, key=lambda cell: bool(by_cell[cell].letter)), _CELLS_NAMED)
    items = [el("li", about_unknown_cell(grid, cell, by_cell[cell])) for cell in cells]
    if (more := len(by_cell) - _CELLS_NAMED) > 0:
        items.append(el("li", ngettext("and {count:,} more", "and {count:,} more", more)))
    return el("ul", items, id="unknown-cells", class_="unknown-cells note")


def _letters_on_show(display: Display | None) -> Mapping[int, "CellLetters"]:
    """Return the letters that give away no word which hint mode still hides."""
    if not display:
        return {}
    shown = {}
    for cell, given in display.solution.unknown_cells.items():
        if revealed := given.without(display.hides):
            shown[cell] = revealed
    return shown


def probe_word(grid: Grid, word: str, rule: Rule) -> Job[Probe | None]:
    """Search for one word, with wildcards. None means that it is undecided.

    Nobody punctuates a search for a single word, so its closing marks are tried as letters first.
    """
    if ends_in_question_mark(word) and not (is_phrase(word) or is_pattern(word)):
        probe = yield from _probe(grid, with_closing_wildcards(word), rule)
        if not probe or probe.paths:
            return probe
    return (yield from _probe(grid, word, rule))


def _probe(grid: Grid, word: str, rule: Rule) -> Job[Probe | None]:
    (found, undecided), _, matches = yield from find_places(Puzzle(grid, (word,), rule))
    if undecided:
        return None
    paths = found.get(word, [])
    if matches or has_question_mark([word]):
        return wildcard_probe(grid, word, rule, paths, matches.get(word))
    return search_probe(grid, word, rule, paths)
