"""The sizes of a book's grids: alike where that is sensible, and no larger than pages allow."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.recipe import Recipe, Size
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.sizes import LARGEST_SIZE, Sizes, fits

LargestGrid = Callable[[Recipe], Size]  # the most rows and columns that a list's page has room for

# To be like the others, a grid may grow by this share of its side, or lose so many rows or columns.
_MOST_GROWTH = 0.25
_MOST_GIVEN_UP = 2
_DENSEST = 1.05  # letters a cell; a brief search seldom packs more
_MOST_STRETCHED = 1.5  # a grid's longer side, against its shorter


@dataclass(frozen=True)
class SizePlan:
    """What is meant for one list whose size is automatic."""

    wanted: Size  # if its page were large enough
    largest: Size
    aim: Size  # within both

    @property
    def is_squeezed(self) -> bool:
        return self.aim != self.wanted


def plan_sizes(
    recipes: Sequence[Recipe], largest: LargestGrid, made: Sequence[Size] = ()
) -> Job[dict[int, SizePlan]]:
    """Plan, by index, for each recipe that leaves its size to us. Some grids may be `made`."""
    sides, limits, plans = {}, {}, {}
    for index, recipe in enumerate(recipes):
        yield index / len(recipes)
        if recipe.every_cell:
            if plan := _every_cell_plan(recipe, largest):
                plans[index] = plan
        elif recipe.size == "auto" and (side := _own_side(recipe)):
            sides[index] = side
            rows, cols = _within(largest(recipe), LARGEST_SIZE)
            limits[index] = (min(rows, cols),) * 2 if recipe.shape else (rows, cols)

    votes = Counter(side for own in sides.values() for side in _suitable_sides(own))
    votes.update(map(max, made))
    common = max(sorted(votes), key=votes.__getitem__, default=0)
    alike = {index for index, own in sides.items() if common in _suitable_sides(own)}
    oblongs = [limits[index] for index in alike if not recipes[index].shape]
    shared = _shared_limit([_within((common, common), limit) for limit in oblongs])

    for index, side in sides.items():
        wanted = (common, common) if index in alike else (side, side)
        aim = _within(wanted, limits[index])
        if index in alike and not recipes[index].shape:
            aim = _within(aim, shared)
        plans[index] = SizePlan(wanted, limits[index], aim)
    return plans


def sizes_to_try(recipe: Recipe, plan: SizePlan) -> Iterator[Size]:
    """Yield the aim, then all that the page has room for, and then ever larger sizes."""
    if not plan.is_squeezed:
        yield plan.aim
        return
    sizes = [plan.aim, _within(plan.wanted, plan.largest)]
    side = max(plan.wanted)
    longest = max(side, int(_MOST_STRETCHED * min(plan.largest)))
    size = _within(plan.largest, (longest, longest))
    while min(size) < side:
        sizes.append(size)
        size = _within(_grown(size), (longest, longest))
    measures = _measures(recipe)
    yield from (size for size in dict.fromkeys(sizes) if measures.density(size) <= _DENSEST)


def _every_cell_plan(recipe: Recipe, largest: LargestGrid) -> SizePlan | None:
    """Plan for a board that cannot be like the others, since its letters decide its size."""
    from wordsearch.engine.make.every_cell_lists import fitting_sizes  # few books need it

    if not (sizes := fitting_sizes(recipe)):
        return None
    room = largest(recipe)
    aim = next((size for size in sizes if fits(size, room)), sizes[0])
    return SizePlan(sizes[0], room, aim)


def _grown(size: Size) -> Size:
    """Add a row and a column or, to a grid that is long and thin, just the one that it lacks."""
    rows, cols = size
    return rows + (rows <= _MOST_STRETCHED * cols), cols + (cols <= _MOST_STRETCHED * rows)


def _measures(recipe: Recipe) -> Sizes:
    return Sizes(Ingredients(replace(recipe, filler_after_message=True), offensive=""))


def _own_side(recipe: Recipe) -> int:
    """Give the side that a list would have by itself, with filler, or 0 if it has none."""
    try:
        measures = _measures(recipe)
    except InputError:  # the maker says why
        return 0
    side, _ = next(measures.roomy_squares(), (0, 0))
    return side


def _suitable_sides(own: int) -> range:
    return range(own, min(own + max(2, int(_MOST_GROWTH * own)), MAX_MADE_SIDE) + 1)


def _shared_limit(limits: Sequence[Size]) -> Size:
    """Give a size that suits all of these pages, but for any that have far less room than most."""
    if not limits:
        return LARGEST_SIZE

    def least(counts: Sequence[int]) -> int:
        floor = sorted(counts)[len(counts) // 2] - _MOST_GIVEN_UP
        return min(count for count in counts if count >= floor)

    return least([rows for rows, _ in limits]), least([cols for _, cols in limits])


def _within(size: Size, largest: Size) -> Size:
    return max(min(size[0], largest[0]), 1), max(min(size[1], largest[1]), 1)
