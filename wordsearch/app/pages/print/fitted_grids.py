"""Which of a book's grids suit their pages. One that was shaped by its page records that `room`."""

from collections.abc import Mapping, Sequence

from wordsearch.app.pages.print.kept_grids import KeptGrid
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe
from wordsearch.engine.make.book_sizes import SizePlan
from wordsearch.engine.make.books import complete_book
from wordsearch.engine.make.sizes import fits


def with_room(kept: KeptGrid, puzzle: Puzzle, plan: SizePlan | None) -> KeptGrid:
    """Mark a new grid if its page is too small for one of full size."""
    if plan and (plan.is_squeezed or not _fits(puzzle, plan)):
        return kept | {"room": list(plan.largest)}
    return kept


def unsuited(
    kept: Mapping[int, KeptGrid], puzzles: Mapping[int, Puzzle], plans: Mapping[int, SizePlan]
) -> set[int]:
    """Give the lists that need new grids. If all are of full size and fit, none does."""
    planned = puzzles.keys() & plans.keys()
    full_sized = {at for at in planned if "room" not in kept[at] and _fits(puzzles[at], plans[at])}
    if full_sized == planned:
        return set()
    staying = {at for at in full_sized if not plans[at].is_squeezed}
    return {at for at in planned - staying if not _is_made_for(kept[at], plans[at])}


def too_large(
    kept: Mapping[int, KeptGrid], puzzles: Mapping[int, Puzzle], plans: Mapping[int, SizePlan]
) -> dict[int, SizePlan]:
    """Give the plans of grids that are too large, and were not made for such pages."""
    return {
        at: plan
        for at, plan in plans.items()
        if at in puzzles and not _fits(puzzles[at], plan) and not _is_made_for(kept[at], plan)
    }


def can_be_fitted(recipes: Sequence[Recipe], plans: Mapping[int, SizePlan]) -> Job[bool]:
    """Try the list that is most short of room. If that fits, the others are likely to."""

    def share_of_room(at: int) -> float:
        (rows, cols), (wanted_rows, wanted_cols) = plans[at].largest, plans[at].wanted
        return rows * cols / (wanted_rows * wanted_cols)

    at = min(plans, key=share_of_room)
    trial = yield from complete_book([recipes[at]], {0: plans[at]}, {}, offensive="")
    return any(_fits(puzzle, plans[at]) for puzzle in trial.puzzles)


def _is_made_for(kept: KeptGrid, plan: SizePlan) -> bool:
    return kept.get("room") == list(plan.largest)


def _fits(puzzle: Puzzle, plan: SizePlan) -> bool:
    return fits((puzzle.grid.rows, puzzle.grid.cols), plan.largest)
