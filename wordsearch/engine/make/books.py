"""A book's puzzles, made from its recipes in the same way for the page, library and command."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from wordsearch.core.errors import DoesNotFit, InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_SHEETS
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe, Remedy
from wordsearch.engine.make.book_sizes import (
    LargestGrid,
    SizePlan,
    plan_sizes,
    sizes_to_try,
)
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.maker import make, short_words
from wordsearch.engine.make.remedies import find_remedies
from wordsearch.engine.make.set_refusals import (
    LeftOutOfBook,
    ShortWordsLeftOut,
    UnchosenInBook,
    grouped,
    kind_of_cause,
)
from wordsearch.engine.make.sets import check_count, exact_if_possible
from wordsearch.engine.make.sizes import LARGEST_SIZE, fits

_PLANNING_SHARE = 0.1
_STEPS_FOR_A_SIZE = 100_000  # a book has many lists, and each has other sizes to turn to


@dataclass(frozen=True)
class MadeBook:
    by_list: dict[int, Puzzle]  # by the recipe's index, in order; a list that is left out has none
    problems: list[InputError]  # one for each cause

    @property
    def puzzles(self) -> list[Puzzle]:
        return list(self.by_list.values())


def make_book(recipes: Sequence[Recipe], offensive: str, largest: LargestGrid) -> Job[MadeBook]:
    """Make every puzzle that can be made. An automatic size stays within `largest` if it can."""
    check_count(len(recipes))
    plans = yield from stage(plan_sizes(recipes, largest), 0, _PLANNING_SHARE)
    return (yield from stage(complete_book(recipes, plans, {}, offensive), _PLANNING_SHARE, 1))


def complete_book(
    recipes: Sequence[Recipe],
    plans: Mapping[int, SizePlan],
    made: Mapping[int, Puzzle],
    offensive: str,
) -> Job[MadeBook]:
    """Make the puzzles of those recipes that have none among the `made`."""
    puzzles, left_out = dict(made), dict[int, LeftOutOfBook]()
    grids = {puzzle.grid for puzzle in made.values()}
    unmade = [index for index in range(len(recipes)) if index not in made]
    for done, index in enumerate(unmade):
        yield done / len(unmade)
        job = _unlike(grids, recipes[index], plans.get(index), offensive)
        try:
            puzzles[index] = yield from stage(job, done / len(unmade), (done + 1) / len(unmade))
            grids.add(puzzles[index].grid)
        except InputError as refusal:
            left_out[index] = LeftOutOfBook(recipes[index].title, refusal)

    problems = grouped((yield from stage(_with_remedies(left_out, recipes, offensive), 1, 1)))
    short, unchosen = [], []
    for index, puzzle in sorted(puzzles.items()):
        if len(puzzle.words) < len(recipes[index].words):
            yield 1
            short += short_words(recipes[index])
            if puzzle.every_cell and (words := _unchosen(puzzle, recipes[index])):
                unchosen.append((puzzle.title, words))
    if short:
        problems.append(ShortWordsLeftOut(list(dict.fromkeys(short))))
    if unchosen:
        problems.append(UnchosenInBook(unchosen))
    return MadeBook(dict(sorted(puzzles.items())), problems)


def _unchosen(puzzle: Puzzle, listing: Recipe) -> list[str]:
    from wordsearch.engine.make.every_cell.count import left_out  # few books need it

    return left_out(replace(puzzle, recipe=listing))  # a kept puzzle knows only its own words


def _unlike(
    grids: Collection[Grid], recipe: Recipe, plan: SizePlan | None, offensive: str
) -> Job[Puzzle]:
    """Make a puzzle, and try other seeds if a list of the same words has that very grid."""
    puzzle = yield from _as_planned(recipe, plan, offensive)
    for seed in range(recipe.seed + MAX_SHEETS, recipe.seed + 4 * MAX_SHEETS, MAX_SHEETS):
        if puzzle.grid in grids:
            with suppress(DoesNotFit):
                job = _as_planned(replace(recipe, seed=seed), plan, offensive)
                puzzle = yield from stage(job, 1, 1)
    return puzzle


def _as_planned(recipe: Recipe, plan: SizePlan | None, offensive: str) -> Job[Puzzle]:
    if recipe.every_cell:
        from wordsearch.engine.make import every_cell_lists  # few books need it

        has_room = plan and fits(plan.aim, plan.largest)
        largest = plan.largest if plan and has_room else LARGEST_SIZE
        return (yield from every_cell_lists.make_of_words_that_fit(recipe, offensive, largest))
    # A shape that is stretched until it leaves just the message is no longer itself.
    exact = (
        None if recipe.shape else (yield from stage(exact_if_possible(recipe, offensive), 0, 0.5))
    )
    if exact and (not plan or fits((exact.grid.rows, exact.grid.cols), plan.largest)):
        return exact
    if recipe.message:
        recipe = replace(recipe, filler_after_message=True)
    for size in sizes_to_try(recipe, plan) if plan else ():
        with suppress(DoesNotFit):
            sized = replace(recipe, size=size)
            job = make(sized, offensive, seek_remedies=False, most_steps=_STEPS_FOR_A_SIZE)
            return (yield from stage(job, 0.5, 0.5))
    return (yield from stage(make(recipe, offensive, seek_remedies=False), 0.5, 1))


def _with_remedies(
    left_out: Mapping[int, LeftOutOfBook], recipes: Sequence[Recipe], offensive: str
) -> Job[list[LeftOutOfBook]]:
    """Find what would keep the lists in: for several of one cause, a change that suits them all."""
    counts = Counter(kind_of_cause(refusal.cause) for refusal in left_out.values())
    helped = []
    for index, refusal in left_out.items():
        if recipes[index].every_cell:  # its refusal came with remedies
            helped.append(refusal)
            continue
        recipe, cause = replace(recipes[index], filler_after_message=True), refusal.cause
        if isinstance(cause, DoesNotFit) and counts[kind_of_cause(cause)] == 1:
            remedies = yield from find_remedies(Ingredients(recipe, offensive), offensive)
            cause = DoesNotFit(cause.cause, remedies)
        elif isinstance(cause, DoesNotFit) and isinstance(recipe.size, tuple):
            with suppress(DoesNotFit):
                automatic = Remedy(size="auto")
                yield from make(automatic.applied_to(recipe), offensive, seek_remedies=False)
                cause = DoesNotFit(cause.cause, [automatic])
        helped.append(LeftOutOfBook(refusal.title, cause))
    return helped
