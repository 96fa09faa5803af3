"""A recipe made into a puzzle, or refused with the reason and a size that works."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from wordsearch.core.errors import DoesNotFit, InputError
from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe, Size
from wordsearch.core.wording import counted, listed, quoted
from wordsearch.engine.leftovers import are_few
from wordsearch.engine.make.attempt import Attempt, attempt
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.sizes import COMFORTABLE, HOPELESS, Sizes
from wordsearch.engine.solver import solve

FULL_BUDGET = 7_000_000  # steps; docs/benchmarks.md says how long they take
_QUICK_BUDGET = 40_000  # and so many more for each letter:
_QUICK_BUDGET_A_LETTER = 300
_USUAL_GAPS = 0.12  # cells that a tight packing leaves, for each letter
_EASY = 0.95  # letters a cell that a quick search packs


@dataclass(frozen=True)
class Made:
    puzzle: Puzzle
    places: list[Path]  # each word's own, in the order of the words
    message: Path
    repeats: list[str]  # typed more than once, and used once


def make(recipe: Recipe, offensive: str) -> Job[Made]:
    """`offensive` is two lines of folded words: never to run straight, and never to bend."""
    ingredients = Ingredients(recipe, offensive)
    _check(recipe, ingredients)
    maker = _Maker(ingredients)
    if isinstance(recipe.size, tuple):
        done = yield from maker.at_size(recipe.size)
    else:
        done = yield from maker.at_any_size(recipe.size == "smallest")
    assert done.grid
    directions = () if recipe.ways == recipe.rule.directions else recipe.ways
    message = " ".join(recipe.message.split())
    puzzle = Puzzle(
        done.grid,
        ingredients.words,
        recipe.rule,
        recipe.title,
        ingredients.clues,
        directions,
        message,
    )
    unused = sum(map(bool, done.grid.cells)) - len(set().union(*done.places))
    if not message and are_few(unused, done.grid):
        puzzle = replace(puzzle, guess_message=False)  # they are only filler
    cells: Path = ()
    if ingredients.message:
        solution = yield from stage(solve(puzzle), 1, 1)
        cells = solution.leftovers.cells[: len(ingredients.message)]
        left = [puzzle.grid.cells[cell] for cell in solution.leftovers.cells]
        wanted = list(map(ingredients.cell, ingredients.message))
        if (left[: len(wanted)] if recipe.filler_after_message else left) != wanted:
            raise DoesNotFit("The message did not come out right. Try another seed.")
    return Made(puzzle, done.places, cells, ingredients.repeats)


def _check(recipe: Recipe, ingredients: Ingredients) -> None:
    if not recipe.ways:
        raise InputError("No direction is left for the words to run in. Switch at least one on.")
    if (
        isinstance(recipe.size, tuple)
        and not 1 <= min(recipe.size) <= max(recipe.size) <= MAX_MADE_SIDE
    ):
        raise InputError(f"A puzzle can have from 1 to {MAX_MADE_SIDE} rows and columns.")


class _Maker:
    def __init__(self, ingredients: Ingredients) -> None:
        self._ingredients, self._sizes = ingredients, Sizes(ingredients)
        self._quick = _QUICK_BUDGET + _QUICK_BUDGET_A_LETTER * ingredients.total
        self._spent = 0

    def at_size(self, size: Size) -> Job[Attempt]:
        sizes = self._sizes
        reason = sizes.obstacle(size)
        if not reason:
            is_hopeless = sizes.density(size) > HOPELESS
            done = yield from self._try(size, self._quick if is_hopeless else FULL_BUDGET)
            if done.grid:
                return done
            reason = self._shortfall(done, size)
        if self._ingredients.recipe.painted:
            raise DoesNotFit(reason)
        self._spent = FULL_BUDGET * 3 // 4
        larger = (
            square
            for square in sizes.squares(_EASY)
            if square[0] ** 2 > size[0] * size[1] or square[0] > min(size)
        )
        other = yield from (self._for_message(False) if sizes.exact else self._first_of(larger))
        if not other or not other.grid:
            raise DoesNotFit(reason)
        rows, cols = other.grid.rows, other.grid.cols
        raise DoesNotFit(f"{reason} It fits in {rows} × {cols}.", (rows, cols))

    def at_any_size(self, smallest: bool) -> Job[Attempt]:
        sizes, largest = self._sizes, (MAX_MADE_SIDE, MAX_MADE_SIDE)
        if sizes.exact:
            best = yield from self._for_message(smallest)
        else:
            best = yield from self._first_of(sizes.squares(_EASY if smallest else COMFORTABLE))
        if not best:
            raise DoesNotFit(self._why_no_size(largest))
        while smallest and not sizes.exact and best.grid and self._spent < FULL_BUDGET:
            size = best.grid.rows - 1, best.grid.cols - 1
            if sizes.obstacle(size) or sizes.density(size) > HOPELESS:
                break
            done = yield from self._try(size, FULL_BUDGET - self._spent)
            if not done.grid:
                break
            best = done
        return best

    def _try(self, size: Size, budget: int) -> Job[Attempt]:
        start, end = (min(steps / FULL_BUDGET, 1) for steps in (self._spent, self._spent + budget))
        job = attempt(self._ingredients, self._sizes.outline(size), budget)
        done = yield from stage(job, start, end)
        self._spent += done.steps
        return done

    def _first_of(self, sizes: Iterable[Size], effort: int = 1) -> Job[Attempt | None]:
        for size in sizes:
            if self._spent > 1.25 * FULL_BUDGET:
                break
            if self._sizes.density(size) <= HOPELESS:
                done = yield from self._try(size, effort * self._quick)
                if done.grid:
                    return done
        return None

    def _for_message(self, smallest: bool) -> Job[Attempt | None]:
        ranked = []
        for candidate in self._sizes.for_message():
            ranked += [candidate] if candidate else []
            yield 0
        sizes = [size for _, size in islice(sorted(ranked), 8)]
        if smallest:
            sizes = sorted(sizes[:5], key=self._sizes.area) + sizes[5:]
        for effort in (2, 8, 24):
            if done := (yield from self._first_of(sizes, effort)):
                return done
        return None

    def _shortfall(self, failed: Attempt, size: Size) -> str:
        ingredients, area = self._ingredients, self._sizes.area(size)
        room = f"{size[0]} × {size[1]}" + (" beside the message" if ingredients.message else "")
        sums = (
            f"The words have {ingredients.total:,} letters and the board {counted(area, 'cell')}."
        )
        if names := [quoted(ingredients.words[word]) for word in failed.left_out]:
            return f"No room was found for {listed(names)} in {room}. {sums}"
        return f"The words do not fit in {room}. {sums} Remove a word, or shorten the message."

    def _why_no_size(self, largest: Size) -> str:
        ingredients, sizes = self._ingredients, self._sizes
        longest = len(ingredients.letters[ingredients.longest])
        word = quoted(ingredients.words[ingredients.longest])
        if sizes.exact and longest <= MAX_MADE_SIDE and sizes.density(largest) <= _EASY:
            needed = sizes.least_square_area()
            more = needed - ingredients.total - len(ingredients.message)
            if more > 0:
                return (
                    f"{word} needs a board of {needed} cells: add about {counted(more, 'letter')} "
                    f"of words, or lengthen the message by {more}. Or allow filler after it."
                )
            more = max(round(_USUAL_GAPS * ingredients.total) - len(ingredients.message), 4)
            return (
                "No board was found that leaves exactly the message: lengthen it by about "
                f"{more} letters, add a few short words, or allow filler after it."
            )
        if sizes.density(largest) < COMFORTABLE and not sizes.obstacle(largest):
            return "These words keep spelling one another by accident. Make them less alike."
        return (not sizes.exact and sizes.obstacle(largest)) or (
            f"The words have {ingredients.total:,} letters: too many or too long for the largest "
            f"board, {MAX_MADE_SIDE} × {MAX_MADE_SIDE}. Use only some of them."
        )
