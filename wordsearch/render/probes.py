"""Solve's two tools, each with the Python call that does the same and what that call returns."""

from dataclasses import dataclass

from wordsearch.api import WordSearch
from wordsearch.core.grid import Grid, Path
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.wording import shortened
from wordsearch.render import phrases
from wordsearch.render.html import Html, join, tag

_PLACES_NAMED = 4


@dataclass(frozen=True)
class Probe:
    paths: list[Path]
    answer: str
    call: str
    returned: object

    def html(self) -> Html:
        session = f">>> {self.call}\n{shortened(repr(self.returned), 400)}"
        return join(tag("p", self.answer), tag("pre", session))


def search_probe(grid: Grid, word: str, rule: Rule, paths: list[Path]) -> Probe:
    answer = "Not found."
    if paths:
        places = "; ".join(phrases.course(grid, path) for path in paths[:_PLACES_NAMED])
        often = "" if rule.bends else f" {phrases.times(len(paths))}"
        answer = f"Found{often}: {places}{'; …' if paths[_PLACES_NAMED:] else '.'}"
    if rule is Rule.SNAKE:
        return Probe(paths, answer, f"find_words(board, {[word]!r})", [word] if paths else [])
    direction = (grid.direction_of(paths[0]) or Direction.LR) if paths else None
    if not rule.bends and direction in (None, *Rule.FOUR.directions):
        first = (*grid.position(paths[0][0]), direction.name) if direction else None
        return Probe(paths, answer, f"puzzle.search({word!r})", first)
    cells = [list(map(grid.position, path)) for path in paths[:50]]
    return Probe(paths, answer, f"find_paths(board, {word!r}, {rule.value!r})", cells)


def read_probe(grid: Grid, row: int, col: int, direction: Direction, length: int) -> Probe:
    text = WordSearch(grid.rows, grid.cols, grid.cells).read(row, col, direction.name, length)
    cells = grid.ray(row, col, direction, length)
    if text:
        answer = f"It reads {text}."
    elif length < 1:
        answer = "The length must be at least 1."
    elif cells:
        answer = f"That runs off the edge after {grid.text(cells)}."
    else:
        answer = "That cell is not on the board."
    call = f"puzzle.read({row}, {col}, {direction.name!r}, {length})"
    return Probe([cells] if cells else [], answer, call, text)
