"""From a layout to a grid: the message, decoys and filler, redrawn until nothing strays."""

from dataclasses import dataclass

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.message import cells_for_message, unused_cells
from wordsearch.engine.make.accidents import find_accidents
from wordsearch.engine.make.filler import wider_filler
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.layout import Layout

_ROUNDS = 60
_STALLS_BEFORE_WIDENING = 8
_DECOY_ROOM = 0.25  # of the board stays plain filler


@dataclass(frozen=True)
class Filled:
    """How the filling of a layout ended. It has a grid only if the check passed."""

    grid: Grid | None
    places: list[Path]
    culprits: list[int]  # without a grid: the words that must move


def fill(layout: Layout, ingredients: Ingredients) -> Job[Filled]:
    """Turn a layout into a grid that passes the check, or name the words that prevent it."""
    rng, outline = layout.rng, layout.outline
    places = [layout.board.path(layout.placed[word]) for word in layout.listed]
    letters = layout.letters()
    free = unused_cells(outline, places)
    message = cells_for_message(free, len(ingredients.message))
    loose = sorted(set(free).difference(message))
    if ingredients.recipe.decoys and loose:
        letters = yield from _with_decoys(layout, ingredients, message)
    for cell, letter in zip(message, ingredients.message, strict=True):
        letters[cell] = letter

    filler, offensive = ingredients.filler, ingredients.offensive
    steps_a_cell = 60 if ingredients.recipe.rule.bends else 20
    is_loose = set(loose).__contains__
    redraw = [cell for cell in loose if not letters[cell]]
    fewest, stalls = len(letters) ** 2, 0
    for _ in range(_ROUNDS):
        for cell in redraw:
            letters[cell] = rng.choice(filler)
        shown = {letter: ingredients.cell(letter) for letter in dict.fromkeys(letters)}
        grid = Grid(outline.rows, outline.cols, tuple(map(shown.__getitem__, letters)))
        found = yield from find_accidents(grid, ingredients, places, message, offensive)
        accidents = [accident.path for accident in found]
        layout.steps += steps_a_cell * len(letters) + 3 * len(offensive.straight)
        if not accidents:
            return Filled(grid, places, [])
        if fixed := [path for path in accidents if not any(map(is_loose, path))]:
            return Filled(None, places, [_culprit(layout, path) for path in fixed])
        redraw = [rng.choice(list(filter(is_loose, path))) for path in accidents]
        if len(accidents) >= 0.9 * fewest:
            stalls += 1
        fewest = min(fewest, len(accidents))
        if stalls >= _STALLS_BEFORE_WIDENING and filler is ingredients.filler:
            filler = wider_filler(filler, ingredients.own_letters)
            offensive = ingredients.offensive_in([*filler, *letters])
    return Filled(None, places, [_culprit(layout, accidents[0])])


def _culprit(layout: Layout, accident: Path) -> int:
    """Pick a word in the accident or, if it is all message, any: a move shifts the message."""
    users = [word for cell in accident for word in layout.users[layout.board.bit(cell)]]
    return layout.rng.choice(users or layout.listed)


def _with_decoys(layout: Layout, ingredients: Ingredients, message: Path) -> Job[list[str]]:
    """Return the letters, with words that are wrong in one late letter laid among them."""
    rng, decoys = layout.rng, []
    reserved = sum(1 << layout.board.bit(cell) for cell in message)
    layout.free ^= reserved
    for letters in rng.sample(ingredients.letters, len(ingredients.letters)):
        if (layout.free | reserved).bit_count() < _DECOY_ROOM * layout.inside.bit_count():
            break
        at = rng.randrange(len(letters) // 2, len(letters))
        others = [letter for letter in ingredients.filler if letter != letters[at]]
        if len(letters) > 3 and others:
            decoy = layout.add_word((*letters[:at], rng.choice(others), *letters[at + 1 :]))
            if bits := layout.roomy_place(decoy, crossing=True):
                layout.put(decoy, bits)
                decoys.append(decoy)
        yield 0
    with_decoys = layout.letters()
    for decoy in decoys:
        layout.lift(decoy)
    layout.free ^= reserved
    return with_decoys
