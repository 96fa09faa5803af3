"""The search through board sizes for one recipe, within a budget of steps."""

from collections.abc import Iterable

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job, stage
from wordsearch.core.recipe import Size
from wordsearch.engine.make import refusals
from wordsearch.engine.make.attempt import Attempt, attempt
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.sizes import COMFORTABLE, HOPELESS, LARGEST_SIZE, Sizes

FULL_BUDGET = 7_000_000  # steps for one board; docs/benchmarks.md says how long they take
_QUICK_BUDGET = 40_000  # and so many more for each letter:
_QUICK_BUDGET_A_LETTER = 300
_EASY = 0.95  # letters a cell that a quick search packs
# For an exact message: each round's multiple of the quick budget, and how many boards get so far.
_HANDSOME_ROUNDS = ((2, 3), (8, 2))
_ROUNDS = ((2, 8), (8, 6), (30, 4), (90, 3))
_SMALLEST_AMONG = 5  # of the easiest boards for an exact message


class BoardSearch:
    """Tries boards for one recipe until one is filled or `limit` steps are spent.

    A lower limit only stops the same search sooner, so what it finds is found again.
    """

    def __init__(self, ingredients: Ingredients, limit: int) -> None:
        self._ingredients, self._sizes, self._limit = ingredients, Sizes(ingredients), limit
        self._quick = _QUICK_BUDGET + _QUICK_BUDGET_A_LETTER * ingredients.total
        self._spent = 0
        self._resting: dict[Size, tuple[Job[Attempt], int]] = {}  # searches, with their steps
        self.reason: InputError = refusals.WordsKeepRecurring()  # why the last search gave nothing

    def as_asked(self) -> Job[Attempt | None]:
        """Fill a board of the recipe's size, or set `reason` and return None."""
        size = self._ingredients.recipe.size
        if isinstance(size, tuple):
            return (yield from self._at_size(size))
        if self._ingredients.is_exact:
            return (yield from self._for_message(size == "smallest"))
        squares = self._sizes.squares(_EASY) if size == "smallest" else self._sizes.roomy_squares()
        done = yield from self._first_of(squares)
        if not done:
            self.reason = self._why_no_square()
            return None
        return (yield from self._shrunk(done)) if size == "smallest" else done

    def in_place_of(self, size: Size) -> Job[Attempt | None]:
        """Fill a board of some other size, not much larger than it needs to be."""
        if self._ingredients.is_exact:
            return (yield from self._for_message(smallest=False))
        larger = (square for square in self._sizes.squares(_EASY) if square[0] > min(size))
        return (yield from self._first_of(larger))

    def _at_size(self, size: Size) -> Job[Attempt | None]:
        if reason := self._sizes.obstacle(size):
            self.reason = reason
            return None
        is_hopeless = self._sizes.density(size) > HOPELESS
        done = yield from self._try(size, self._quick if is_hopeless else FULL_BUDGET)
        if not done.grid:
            self.reason = self._shortfall(done, size)
            return None
        return done

    def _shrunk(self, best: Attempt) -> Job[Attempt]:
        """Try ever smaller squares, and return the last that is filled."""
        while best.grid and self._spent < FULL_BUDGET:
            size = best.grid.rows - 1, best.grid.cols - 1
            if self._sizes.obstacle(size) or self._sizes.density(size) > HOPELESS:
                break
            done = yield from self._try(size, FULL_BUDGET - self._spent)
            if not done.grid:
                break
            best = done
        return best

    def _for_message(self, smallest: bool) -> Job[Attempt | None]:
        """Let the likeliest boards take ever longer turns, until one leaves just the message."""
        sizes = yield from self._sizes.for_message(_ROUNDS[0][1])
        handsome = yield from self._sizes.for_message(_HANDSOME_ROUNDS[0][1], only_handsome=True)
        by_area = sorted(sizes[:_SMALLEST_AMONG], key=self._sizes.area) if smallest else []
        turns = [(size, _ROUNDS[0][0]) for size in by_area]
        for boards, rounds in ((handsome, _HANDSOME_ROUNDS), (sizes, _ROUNDS)):
            turns += [(size, effort) for effort, count in rounds for size in boards[:count]]
        for size, effort in turns:
            if done := (yield from self._carry_on(size, effort * self._quick)):
                return done
        self.reason = self._why_no_message(has_boards=bool(sizes))
        return None

    def _carry_on(self, size: Size, until: int) -> Job[Attempt | None]:
        """Run a board's search on from where it rested, until it has taken so many steps."""
        if size not in self._resting:
            job = attempt(self._ingredients, self._sizes.outline(size), FULL_BUDGET)
            self._resting[size] = job, 0
        job, steps = self._resting[size]
        try:
            while steps < min(until, FULL_BUDGET) and self._spent < self._limit:
                before, steps = steps, round(next(job) * FULL_BUDGET)
                self._spent += steps - before
                yield min(self._spent / self._limit, 1)
        except StopIteration as stop:
            done: Attempt = stop.value
            if done.grid:
                return done
            steps = FULL_BUDGET
        self._resting[size] = job, steps
        return None

    def _first_of(self, sizes: Iterable[Size]) -> Job[Attempt | None]:
        """Return the first of these boards that a quick search fills."""
        for size in sizes:
            if self._spent >= self._limit:
                break
            if self._sizes.density(size) <= HOPELESS:
                done = yield from self._try(size, self._quick)
                if done.grid:
                    return done
        return None

    def _try(self, size: Size, budget: int) -> Job[Attempt]:
        budget = max(min(budget, FULL_BUDGET, self._limit - self._spent), 1)
        start = min(self._spent / self._limit, 1)
        end = min((self._spent + budget) / self._limit, 1)
        job = attempt(self._ingredients, self._sizes.outline(size), budget)
        done = yield from stage(job, start, end)
        self._spent += done.steps
        return done

    def _shortfall(self, failed: Attempt, size: Size) -> InputError:
        ingredients = self._ingredients
        return refusals.NoRoomFound(
            unplaced=[ingredients.words[word] for word in failed.unplaced],
            size=size,
            has_message=bool(ingredients.message),
            letters=ingredients.total,
            cells=self._sizes.area(size),
        )

    def _why_no_square(self) -> InputError:
        if reason := self._sizes.obstacle(LARGEST_SIZE):
            return reason
        if self._sizes.density(LARGEST_SIZE) < COMFORTABLE:
            return refusals.WordsKeepRecurring()
        return refusals.TooManyLettersToHide(self._ingredients.total)

    def _why_no_message(self, has_boards: bool) -> InputError:
        ingredients = self._ingredients
        if has_boards:
            return refusals.NoExactLayout()
        if self._sizes.density(LARGEST_SIZE) > _EASY:
            return refusals.TooManyLettersToHide(ingredients.total)
        letters = ingredients.total + len(ingredients.message)
        return refusals.NoBoardForMessage(letters, ingredients.words[ingredients.longest])
