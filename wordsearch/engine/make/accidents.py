"""The solver's verdict on a grid: what can be read in it that nobody put there."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.message import unused_cells
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.readings import keys_to_try
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.bitboard import Bitboard
from wordsearch.engine.echoes import every_trail, is_stretch, reads_along
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.offensive import Offensive
from wordsearch.engine.search import KeysByWord, locate
from wordsearch.engine.solver import solve

_TRAILS_CHECKED = 400
_TRAILS_BETWEEN_PAUSES = 60


class Harm(Enum):
    """The guarantee that an accident breaks."""

    SECOND_COPY = auto()
    UNCERTAIN_PLACE = auto()  # a word is not in its place, or has too many trails to check
    OFFENSIVE = auto()
    SPOILT_MESSAGE = auto()


@dataclass(frozen=True)
class Accident:
    harm: Harm
    path: Path
    word: str = ""  # the listed or offensive word that it concerns


def find_accidents(
    grid: Grid,
    ingredients: Ingredients,
    places: Sequence[Path],
    message: Path,
    offensive: Offensive,
) -> Job[list[Accident]]:
    """Find second copies of listed words, offensive words, and a lost word or message."""
    reading_keys = keys_to_try(ingredients.words, grid.alphabet)
    accidents = yield from _second_copies(grid, ingredients, places, reading_keys)
    accidents += yield from _earlier_readings(grid, ingredients, places, reading_keys)
    cells = iter(message)
    said = [tuple(islice(cells, length)) for length in ingredients.message_lengths]
    rule = ingredients.recipe.rule
    accidents += yield from _offensive_words(grid, offensive.straight, Rule.EIGHT, places, said)
    if rule is Rule.SNAKE:  # with diagonal bends nearly anything can be traced
        accidents += yield from _offensive_words(grid, offensive.bending, Rule.SNAKE, places, said)
    if message and not accidents:
        # A search alone could take "book(s)" for the start of BOOKSHOP.
        unsure = ingredients.shortened | ingredients.twins
        answers = tuple(place if index in unsure else () for index, place in enumerate(places))
        puzzle = Puzzle(grid, ingredients.words, rule, answers=answers if unsure else ())
        leftovers = (yield from solve(puzzle, wildcards=False)).leftovers
        if leftovers.cells != unused_cells(grid, places) or leftovers.path_dependent:
            accidents.append(Accident(Harm.SPOILT_MESSAGE, message))
    return accidents


def _second_copies(
    grid: Grid, ingredients: Ingredients, places: Sequence[Path], reading_keys: KeysByWord
) -> Job[list[Accident]]:
    rule = ingredients.recipe.rule
    accidents: list[Accident] = []
    sought = list(ingredients.texts)
    for index, keys in reading_keys.items():
        if (hidden := grid.key_along(places[index])) in keys:
            sought[index] = hidden
    found = yield from _every_path(grid, sought, rule)
    for index, word in enumerate(ingredients.words):
        own, paths = set(places[index]), found.get(sought[index], [])
        containers = [places[other] for other in ingredients.containers.get(index, ())]
        copies = [path for path in paths if set(path) != own and not is_stretch(path, containers)]
        has_too_many_trails = rule.bends and len(paths) >= _TRAILS_CHECKED
        if copies:
            accidents += [Accident(Harm.SECOND_COPY, path, word) for path in copies]
        elif has_too_many_trails or not any(set(path) == own for path in paths):
            accidents.append(Accident(Harm.UNCERTAIN_PLACE, places[index], word))
    return accidents


def _earlier_readings(
    grid: Grid, ingredients: Ingredients, places: Sequence[Path], reading_keys: KeysByWord
) -> Job[list[Accident]]:
    """Find AMIGOS where "amigo(s)" is hidden as AMIGO, since a search would take the longer."""
    word_of: dict[str, str] = {}
    for index, keys in reading_keys.items():
        if (hidden := grid.key_along(places[index])) in keys:
            word_of |= dict.fromkeys(keys[: keys.index(hidden)], ingredients.words[index])
    if not word_of:
        return []
    found = yield from _every_path(grid, list(word_of), ingredients.recipe.rule)
    return [
        Accident(Harm.SECOND_COPY, path, word_of[key])
        for key, paths in found.items()
        for path in paths
        if not is_stretch(path, places)
    ]


def _offensive_words(
    grid: Grid, words: Sequence[str], rule: Rule, places: Sequence[Path], said: Sequence[Path]
) -> Job[list[Accident]]:
    """Find those that are not the user's own: a word of the message, or a part of a whole word.

    `said` are the message's words. One that is scattered excuses nothing, since CLASS may then
    show its last three letters alone.
    """
    found = yield from _every_path(grid, words, rule)
    whole = [*places, *(path for path in said if _is_side_by_side(grid, path))]
    return [
        Accident(Harm.OFFENSIVE, path, word)
        for word, paths in found.items()
        for path in paths
        if not reads_along(path, whole) and path not in said and path[::-1] not in said
    ]


def _is_side_by_side(grid: Grid, cells: Path) -> bool:
    return bool(cells) and grid.ray(*grid.position(cells[0]), Direction.LR, len(cells)) == cells


def _every_path(grid: Grid, words: Sequence[str], rule: Rule) -> Job[dict[str, list[Path]]]:
    found = yield from locate(grid, words, rule)
    if rule.bends:
        board = Bitboard(grid, rule)
        for paths in found.values():
            trails = every_trail(grid, board, grid.key_along(paths[0]))
            for count, trail in enumerate(islice(trails, _TRAILS_CHECKED)):
                paths.append(trail or paths[0])  # a pause counts too, so a hard search ends
                if not trail or not count % _TRAILS_BETWEEN_PAUSES:
                    yield 1
    return found
