"""A worksheet's puzzle and its copies. The maker is asked only for those not yet made."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from wordsearch.app.page import OFFENSIVE_WORDS, Action, Host
from wordsearch.app.pages.print.draft import ClassSet
from wordsearch.app.pages.print.kept_grids import KeptGrid, keep_grid, puzzle_of
from wordsearch.app.pages.print.orders import MAKING_SHARE, Batch
from wordsearch.app.pages.print.state import PrintState
from wordsearch.app.parts.controls import whole_number
from wordsearch.core.errors import DoesNotFit
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle, recipe_of
from wordsearch.core.recipe import THREE_LEVELS, Recipe
from wordsearch.engine.make import sets
from wordsearch.engine.solver import solve


async def sheet_puzzle(host: Host, opened: Puzzle) -> Action[PrintState]:
    puzzle, notes = await _printable(host, opened, MAKING_SHARE)
    return lambda state: replace(state, batch=Batch(opened, [puzzle], notes))


async def set_puzzles(host: Host, class_set: ClassSet) -> Action[PrintState]:
    if class_set.has_levels:
        return await _at_three_levels(host, class_set)
    count = whole_number(class_set.copies, 0)
    sets.check_count(count)
    first, notes = await _printable(host, class_set.puzzle, 0)
    recipe = sets.recipe_for_copies(first)
    puzzles = [first, *await host.run(_kept_copies(class_set.grids[: count - 1], recipe), 0, 0)]
    if len(puzzles) < count:
        had = len(puzzles)
        if class_set.last_seed is not None:
            recipe = replace(recipe, seed=class_set.last_seed)
        offensive = await host.fetch_text(OFFENSIVE_WORDS)
        job = sets.class_set(first, recipe, count, offensive, others=puzzles[1:])
        puzzles = await host.run(job, 0, MAKING_SHARE)
        added = await host.run(_keep_copies(puzzles[had:], recipe), MAKING_SHARE, MAKING_SHARE)
        class_set = replace(
            class_set,
            grids=(*class_set.grids[: had - 1], *added),
            last_seed=recipe_of(puzzles[-1]).seed,
            is_remade=class_set.is_remade or len(class_set.grids) >= had,
        )
    return partial(_take, class_set=class_set, puzzles=puzzles, notes=notes)


async def _at_three_levels(host: Host, class_set: ClassSet) -> Action[PrintState]:
    count = whole_number(class_set.level_copies, 0)
    sets.check_level_copies(count)
    opened, notes = await _printable(host, class_set.puzzle, 0)
    recipe = sets.recipe_for_copies(opened)
    puzzles, grids, is_remade = [], dict(class_set.level_grids), class_set.is_remade
    for done, level in enumerate(THREE_LEVELS):
        since, until = (MAKING_SHARE * part / len(THREE_LEVELS) for part in (done, done + 1))
        kept = grids.get(level, ())
        copies = await host.run(_kept_copies(kept[:count], recipe), since, since)
        if (had := len(copies)) < count:
            offensive = await host.fetch_text(OFFENSIVE_WORDS)
            job = _more_at_level(opened, level, copies, count, offensive)
            copies = await host.run(job, since, until)
            added = await host.run(_keep_copies(copies[had:], recipe), until, until)
            grids[level], is_remade = (*kept[:had], *added), is_remade or len(kept) > had
        puzzles += copies
    class_set = replace(class_set, level_grids=grids, is_remade=is_remade)
    return partial(_take, class_set=class_set, puzzles=puzzles, notes=notes)


def _more_at_level(
    opened: Puzzle, level: str, copies: Sequence[Puzzle], count: int, offensive: str
) -> Job[list[Puzzle]]:
    """Add to a level's copies until there are so many."""
    if not copies:
        first = yield from stage(_first_at_level(opened, level, offensive), 0, 0)
        copies = [sets.on_terms_of(opened, first)]
    job = sets.class_set(copies[0], recipe_of(copies[-1]), count, offensive, others=copies[1:])
    return (yield from job)


def _first_at_level(opened: Puzzle, level: str, offensive: str) -> Job[Puzzle]:
    """Keep the puzzle's size if that works. With fewer directions, its words may need more room."""
    recipe = sets.recipe_for_copies(opened)
    try:
        return (yield from sets.first_at_level(recipe, level, offensive))
    except DoesNotFit as refusal:
        if not refusal.remedies:
            raise
        remedied = refusal.remedies[0].applied_to(recipe)
        return (yield from sets.first_at_level(remedied, level, offensive))


async def _printable(host: Host, puzzle: Puzzle, until: float) -> tuple[Puzzle, list[str]]:
    await host.load_archive("paper")
    from wordsearch.paper.printable import without_missing

    return without_missing(await host.run(solve(puzzle), 0, until))


def _take(
    state: PrintState, *, class_set: ClassSet, puzzles: list[Puzzle], notes: list[str]
) -> PrintState:
    return replace(state, class_set=class_set, batch=Batch(class_set, puzzles, notes))


def _kept_copies(grids: Sequence[KeptGrid], recipe: Recipe) -> Job[list[Puzzle]]:
    """Give the copies as far as the first that is damaged."""
    copies = []
    for done, kept in enumerate(grids):
        yield done / len(grids)
        if not (copy := puzzle_of(kept, recipe)):
            break
        copies.append(copy)
    return copies


def _keep_copies(copies: Sequence[Puzzle], recipe: Recipe) -> Job[list[KeptGrid]]:
    grids = []
    for done, copy in enumerate(copies):
        yield done / len(copies)
        grids.append(keep_grid(copy, recipe))
    return grids
