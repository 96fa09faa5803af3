"""One size of board, tried for a given number of steps."""

from dataclasses import dataclass, replace
from random import Random

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, T, with_progress
from wordsearch.engine.make.bending import BendingLayout
from wordsearch.engine.make.filling import fill
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.layout import Layout
from wordsearch.engine.make.packing import Packer
from wordsearch.engine.make.straight import StraightLayout
from wordsearch.engine.make.tiling import Tiler

_ROOMY = 0.9  # letters a cell, up to which words are first spread out
_RESTART_AFTER = 200  # steps, times the square of the number of letters
_CROWDED_AFTER = 500_000  # steps; far more than a daily may take


@dataclass(frozen=True)
class Attempt:
    """How the search of one board ended. It has a grid only if it succeeded."""

    grid: Grid | None
    places: list[Path]
    unplaced: list[int]  # without a grid: the words unplaced at the end
    steps: int = 0


def attempt(ingredients: Ingredients, outline: Grid, budget: int) -> Job[Attempt]:
    """Try to fill one board within a budget of steps.

    A larger budget only lets the same search run on, so a size that has worked works again.
    """
    recipe = ingredients.recipe
    rng = Random(f"{recipe.seed} {outline.rows} {outline.cols}")
    restart_after = max(_RESTART_AFTER * ingredients.total**2, 50_000)
    spent, unplaced = 0, list(range(len(ingredients.words)))
    while spent < budget:
        until = min(restart_after, budget - spent)
        if not recipe.rule.bends:
            layout: Layout = StraightLayout(outline, ingredients, rng)
            if not ingredients.is_exact and all(outline.cells):  # a diamond needs its diagonals
                # Annealing keeps the grain of its first layout, so a tighter one starts afresh.
                layout.is_crowded = spent >= _CROWDED_AFTER
                until = until if layout.is_crowded else min(until, _CROWDED_AFTER)
            job = _pack(layout, ingredients, until)
        else:
            layout = BendingLayout(outline, ingredients, rng)
            lay = _tile if ingredients.is_exact else _pack
            job = lay(layout, ingredients, until)
        done = yield from _with_progress(job, layout, spent, budget)
        spent += layout.steps
        if done.grid:
            return replace(done, steps=spent)
        unplaced = min(unplaced, done.unplaced, key=len)
    return Attempt(None, [], unplaced, spent)


def _pack(layout: Layout, ingredients: Ingredients, until: int) -> Job[Attempt]:
    """Lay the words, and then fill in the rest. Words that spoil the result are moved."""
    packer = Packer(layout, len(ingredients.message), ingredients.is_exact)
    while layout.steps < until:
        if ingredients.total <= _ROOMY * layout.inside.bit_count():
            yield from packer.spread_out(ingredients.recipe.overlap)
        yield from packer.anneal(until)
        if not packer.is_done():
            break
        filled = yield from fill(layout, ingredients)
        if filled.grid:
            return Attempt(filled.grid, filled.places, [])
        for word in dict.fromkeys(filled.culprits):
            layout.spoilt.append((word, layout.lift(word)))
    return Attempt(None, [], packer.unplaced())


def _tile(layout: BendingLayout, ingredients: Ingredients, until: int) -> Job[Attempt]:
    """Lay the words and the message together. Added later, it would spell second copies."""
    tiler = Tiler(layout, ingredients.message)
    while (yield from tiler.run(until)):
        filled = yield from fill(layout, ingredients)
        if filled.grid:
            return Attempt(filled.grid, filled.places, [])
        for word in filled.culprits:
            tiler.take_back_to(word)
    return Attempt(None, [], tiler.fewest_unplaced)


def _with_progress(job: Job[T], layout: Layout, spent: int, budget: int) -> Job[T]:
    """Run a job, and report as its progress the share of the budget that is spent."""
    return with_progress(job, lambda: min((spent + layout.steps) / budget, 1))
