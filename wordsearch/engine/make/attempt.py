"""One size of board, tried for a given number of steps."""

from dataclasses import dataclass
from random import Random

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, stage
from wordsearch.engine.make.bending import BendingLayout
from wordsearch.engine.make.filling import fill
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.layout import Layout
from wordsearch.engine.make.packing import Packer
from wordsearch.engine.make.straight import StraightLayout

_ROOMY = 0.9  # letters a cell, up to which words are first spread out
_RESTART_AFTER = 200  # steps, times the square of the number of letters


@dataclass(frozen=True)
class Attempt:
    grid: Grid | None
    places: list[Path]
    left_out: list[int]  # without a grid: the words unplaced at the end
    steps: int


def attempt(ingredients: Ingredients, outline: Grid, budget: int) -> Job[Attempt]:
    """A larger budget only lets the same search run on, so a size that has worked works again."""
    recipe = ingredients.recipe
    rng = Random(f"{recipe.seed} {outline.rows} {outline.cols}")
    exact = bool(ingredients.message) and not recipe.filler_after_message
    lap = max(_RESTART_AFTER * ingredients.total**2, 50_000)
    spent, left_out = 0, list(range(len(ingredients.words)))
    while spent < budget:
        layout = _empty_layout(ingredients, outline, rng)
        packer = Packer(layout, len(ingredients.message), exact)
        if ingredients.total <= _ROOMY * layout.inside.bit_count():
            yield from packer.spread_out(recipe.overlap)
        until = min(lap, budget - spent)
        while True:
            for _ in packer.anneal(until):
                yield (spent + layout.steps) / budget
            if not packer.is_done():
                break
            done = (spent + layout.steps) / budget
            filled = yield from stage(fill(layout, ingredients), done, done)
            if filled.grid:
                return Attempt(filled.grid, filled.places, [], spent + layout.steps)
            for word in dict.fromkeys(filled.culprits):
                layout.spoilt.append((word, layout.lift(word)))
            if layout.steps >= until:
                break
            if ingredients.total <= _ROOMY * layout.inside.bit_count():
                yield from packer.spread_out(recipe.overlap)
        spent += layout.steps
        left_out = min(left_out, packer.unplaced(), key=len)
    return Attempt(None, [], left_out, spent)


def _empty_layout(ingredients: Ingredients, outline: Grid, rng: Random) -> Layout:
    recipe, words, containers = ingredients.recipe, ingredients.letters, ingredients.containers
    if recipe.rule.bends:
        return BendingLayout(outline, recipe.rule, recipe.ways, words, containers, rng)
    unwanted = [*words, *(tuple(word) for word in ingredients.offensive.straight if len(word) <= 4)]
    return StraightLayout(outline, recipe.ways, words, containers, rng, unwanted)
