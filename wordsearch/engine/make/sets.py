"""Many puzzles of the same words: a class set, at one level or at three."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from wordsearch.core.errors import DoesNotFit
from wordsearch.core.jobs import Job, finish, stage
from wordsearch.core.limits import MAX_LEVEL_COPIES, MAX_SHEETS
from wordsearch.core.puzzle import Puzzle, recipe_of
from wordsearch.core.recipe import THREE_LEVELS, Recipe, at_level
from wordsearch.core.wildcards import has_pattern
from wordsearch.engine.answer_key import with_every_answer
from wordsearch.engine.make.maker import make
from wordsearch.engine.make.set_refusals import (
    LevelCopiesOutOfRange,
    SetSizeOutOfRange,
    TooFewGrids,
)

_SPARE_SEEDS = 5
_STEPS_FOR_EXACTNESS = 1_000_000


def class_set(
    first: Puzzle, recipe: Recipe, count: int, offensive: str, others: Sequence[Puzzle] = ()
) -> Job[list[Puzzle]]:
    """Return `first`, and other grids of the same words and size, from the seeds that follow.

    `others` are those that the set has already, and come next after `first`.
    """
    check_count(count)
    size = first.grid.rows, first.grid.cols
    is_inferred = not first.recipe and recipe == recipe_of(first)
    recipe = recipe_for_copies(first if is_inferred else replace(first, recipe=recipe))
    puzzles = {puzzle.grid: puzzle for puzzle in (first, *others)}
    misses, seed = 0, recipe.seed
    while len(puzzles) < count:
        seed, before = seed + 1, len(puzzles)
        try:
            job = make(replace(recipe, seed=seed), offensive, seek_remedies=False)
            other = yield from stage(job, before / count, (before + 1) / count)
            puzzles.setdefault(other.grid, on_terms_of(first, other))
        except DoesNotFit:
            pass
        misses = 0 if len(puzzles) > before else misses + 1
        if misses > _SPARE_SEEDS:
            raise DoesNotFit(TooFewGrids(len(puzzles), size))
    return list(puzzles.values())


def recipe_for_copies(first: Puzzle) -> Recipe:
    """Return a puzzle's recipe, held to the very words, size and kind that the puzzle has."""
    size, words = (first.grid.rows, first.grid.cols), first.words
    if has_pattern(words):  # C?T was found as CAT, and would be hidden as CT
        from wordsearch.engine.wildcards.filling_in import with_letters_filled_in

        words = finish(with_letters_filled_in(first)).words
    if not first.recipe:  # its answers show whether it has lost accents or articles
        first = finish(with_every_answer(first))
    return replace(
        recipe_of(first),
        words=words,
        clues=first.clues,
        title=first.title,
        message=first.message,
        pick=0,
        size=size,
        every_cell=first.every_cell,
        spanning=first.spanning,
    )


def on_terms_of(first: Puzzle, copy: Puzzle) -> Puzzle:
    """Let a copy be handed out as the first is: with or without its list, hints and Solve."""
    return replace(copy, show_list=first.show_list, hints=first.hints, solvable=first.solvable)


def level_set(recipe: Recipe, copies: int, offensive: str) -> Job[list[Puzzle]]:
    """Return so many easy grids of one list, then as many medium ones, and as many hard ones."""
    check_level_copies(copies)
    puzzles = []
    for done, level in enumerate(THREE_LEVELS):
        since, until = done / len(THREE_LEVELS), (done + 1) / len(THREE_LEVELS)
        first = yield from stage(first_at_level(recipe, level, offensive), since, since)
        job = class_set(first, recipe_of(first), copies, offensive)
        puzzles += yield from stage(job, since, until)
    return puzzles


def first_at_level(recipe: Recipe, level: str, offensive: str) -> Job[Puzzle]:
    """Make a recipe's puzzle at another level. Its message gets filler if it then needs some."""
    recipe = at_level(recipe, level)
    if exact := (yield from exact_if_possible(recipe, offensive)):
        return exact
    return (yield from make(replace(recipe, filler_after_message=bool(recipe.message)), offensive))


def exact_if_possible(recipe: Recipe, offensive: str) -> Job[Puzzle | None]:
    """Look briefly for a puzzle that leaves just its message, if the recipe asks for one."""
    if recipe.message and not recipe.filler_after_message:
        with suppress(DoesNotFit):
            job = make(recipe, offensive, seek_remedies=False, most_steps=_STEPS_FOR_EXACTNESS)
            return (yield from job)
    return None


def check_level_copies(copies: int) -> None:
    """Refuse a set at three levels that has no puzzles, or too many."""
    if not 1 <= copies <= MAX_LEVEL_COPIES:
        raise LevelCopiesOutOfRange


def check_count(count: int) -> None:
    """Refuse a set or a book of no puzzles, or of too many."""
    if not 1 <= count <= MAX_SHEETS:
        raise SetSizeOutOfRange
