"""The solver's verdict on a grid: what can be read in it that nobody put there."""

from collections.abc import Sequence
from itertools import islice

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.engine.bitboard import Bitboard
from wordsearch.engine.echoes import every_trail, is_stretch, reads_along
from wordsearch.engine.make.ingredients import Ingredients, Offensive
from wordsearch.engine.search import locate
from wordsearch.engine.solver import solve

_TRAILS_CHECKED = 400
_TRAILS_BETWEEN_PAUSES = 60


def find_accidents(
    grid: Grid,
    ingredients: Ingredients,
    places: list[Path],
    message: Path,
    offensive: Offensive,
) -> Job[list[Path]]:
    """Second copies of listed words, and offensive words. A lost word or message counts too."""
    rule, words = ingredients.recipe.rule, ingredients.words
    accidents: list[Path] = []
    found = yield from _every_path(grid, words, rule)
    for index, word in enumerate(words):
        own, paths = set(places[index]), found.get(word, [])
        containers = [places[other] for other in ingredients.containers.get(index, ())]
        strays = [p for p in paths if set(p) != own and not is_stretch(p, containers)]
        is_certain = any(set(path) == own for path in paths)
        if rule.bends and len(paths) >= _TRAILS_CHECKED:
            is_certain = False
        if strays or not is_certain:
            accidents += strays or [places[index]]

    # An offensive word is the user's own only as a part of one word that they typed.
    cells = iter(message)
    typed = [*places, *(tuple(islice(cells, length)) for length in ingredients.message_lengths)]
    readings = [(offensive.straight, Rule.EIGHT)]
    if rule is Rule.SNAKE:  # with diagonal bends nearly anything can be traced
        readings.append((offensive.bending, Rule.SNAKE))
    for unwanted, reading in readings:
        for paths in (yield from _every_path(grid, unwanted, reading)).values():
            accidents += [path for path in paths if not reads_along(path, typed)]
    if message and not accidents:
        leftovers = (yield from solve(Puzzle(grid, words, rule))).leftovers
        if leftovers.cells[: len(message)] != message or leftovers.path_dependent:
            accidents.append(message)
    return accidents


def _every_path(grid: Grid, words: Sequence[str], rule: Rule) -> Job[dict[str, list[Path]]]:
    found = yield from locate(grid, words, rule)
    if rule.bends:
        board = Bitboard(grid, rule)
        for word, paths in found.items():
            for count, trail in enumerate(islice(every_trail(grid, board, word), _TRAILS_CHECKED)):
                paths.append(trail or paths[0])  # a pause counts too, so a hard search ends
                if not trail or not count % _TRAILS_BETWEEN_PAUSES:
                    yield 1
    return found
