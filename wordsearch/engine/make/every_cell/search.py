"""The search through boards and choices of words for one recipe, within a budget of steps."""

from collections import Counter
from dataclasses import replace
from random import Random

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job, with_progress
from wordsearch.engine.make.every_cell import layout_refusals as refusals
from wordsearch.engine.make.every_cell.boards import BlankBoard
from wordsearch.engine.make.every_cell.choosing import WordChoice, compatible_words
from wordsearch.engine.make.every_cell.count import boards_to_fill
from wordsearch.engine.make.every_cell.faults import FaultCause
from wordsearch.engine.make.every_cell.obstacles import board_obstacle, word_inside_another
from wordsearch.engine.make.every_cell.patchwork import Patchwork
from wordsearch.engine.make.every_cell.refusals import NoPickFitsAnyBoard
from wordsearch.engine.make.every_cell.repair import Mended, Mender
from wordsearch.engine.make.every_cell.terrain import Terrain
from wordsearch.engine.make.ingredients import Ingredients

FULL_BUDGET = 1_500_000  # steps for a usual board; docs/benchmarks.md says how long they take
_STEPS_A_CELL = 40_000
_ROUND_STEPS_A_CELL = 1_500
# A larger board has more faults, and each look at it takes longer, so it gets more than that:
_STEPS_A_PAIR_OF_CELLS = 15
_ROUND_STEPS_A_PAIR_OF_CELLS = 8
_MOST_ROUNDS = 60
_ROUNDS_ON_THE_BEST = 2  # before other boards, which may leave out more words, get their turns
_BOARDS_A_ROUND = 40  # that are looked over for one without an obstacle


def budget_for(pool: Ingredients) -> int:
    """Return the steps after which the search is given up, for letters that fit some board."""
    best, *_ = boards_to_fill(pool, WordChoice(pool, range(len(pool.words))))
    usual = min(FULL_BUDGET, _STEPS_A_CELL * best.area)  # a tiny board has few ways to be covered
    return usual + _STEPS_A_PAIR_OF_CELLS * best.area**2


class EveryCellSearch:
    """Takes a fresh start in each round: words that gave fewer faults, or another board.

    The letters must fit some board. A lower `limit` only stops the same search sooner, so what it
    finds is found again.
    """

    def __init__(self, pool: Ingredients, offensive: str, limit: int) -> None:
        self._pool, self._offensive, self._limit = pool, offensive, limit
        self._rng = Random(f"{pool.recipe.seed} every cell")
        self._spent = 0
        self._terrains: dict[BlankBoard, Terrain] = {}
        self._complaints: Counter[tuple[FaultCause, str, str]] = Counter()
        self._obstacle: InputError | None = None  # the first that was met
        self._last_searched: Terrain | None = None

    def run(self) -> Job[tuple[Ingredients, Mended] | None]:
        """Return the words that were used and their grid, or None if there is a `reason`."""
        for round_number in range(_MOST_ROUNDS):
            if self._spent >= self._limit:
                break
            if start := (yield from self._start(round_number)):
                ingredients, terrain = start
                if mended := (yield from self._search(ingredients, terrain)):
                    return ingredients, mended
        return None

    @property
    def reason(self) -> InputError:
        """Say why the search gave nothing."""
        pool, terrain = self._pool, self._last_searched
        if not terrain:
            unlucky_draws = NoPickFitsAnyBoard(pool.recipe.pick)
            return self._obstacle or word_inside_another(pool) or unlucky_draws
        cause, word, lender = max(
            self._complaints,
            key=self._complaints.__getitem__,
            default=(FaultCause.STRAIGHT, "", ""),
        )
        if cause is FaultCause.SECOND_PLACE:
            return refusals.KeepsSecondPlace(word, lender)
        if cause is FaultCause.TOO_MANY_TRAILS:
            return refusals.TooRepetitive(word)
        if cause is FaultCause.BANNED:
            return refusals.KeepsSpellingOthers()
        if (parts := len(list(terrain.regions(terrain.inside)))) > 1:
            return refusals.ShapeInParts(parts)
        return refusals.NoLayoutFound(pool.words[0] if pool.recipe.spanning else "")

    def _start(self, round_number: int) -> Job[tuple[Ingredients, Terrain] | None]:
        """Choose a round's words and board, among those that nothing rules out."""
        pool = self._pool
        words = compatible_words(pool, self._rng, hosts_first=not round_number % 2)
        blame: Counter[str] = Counter()
        for (_, word, _), count in self._complaints.items():
            blame[word] += count
        choice = WordChoice(pool, sorted(words, key=lambda word: blame[pool.words[word]]))
        boards = boards_to_fill(pool, choice)
        self._spent += 20 * len(pool.words)
        if boards and round_number >= _ROUNDS_ON_THE_BEST:
            first = (round_number - _ROUNDS_ON_THE_BEST + 1) % len(boards)
            boards = boards[first:] + boards[:first]
        for board in boards[:_BOARDS_A_ROUND]:
            yield self._progress()
            if board not in self._terrains:
                self._terrains[board] = Terrain(board, pool.recipe.rule)
            ingredients, terrain = self._only(choice.words_for(board.area)), self._terrains[board]
            self._spent += 10 * board.area
            if not (obstacle := board_obstacle(ingredients, terrain)):
                return ingredients, terrain
            self._obstacle = self._obstacle or obstacle
        return None

    def _only(self, words: list[int]) -> Ingredients:
        pool = self._pool
        chosen = tuple(pool.words[word] for word in words)
        clues = tuple(pool.clues[word] for word in words) if pool.clues else ()
        recipe = replace(pool.recipe, words=chosen, clues=clues, pick=0)
        return Ingredients(recipe, self._offensive, lettering=pool.lettering)

    def _search(self, ingredients: Ingredients, terrain: Terrain) -> Job[Mended | None]:
        self._last_searched = terrain
        patchwork = Patchwork(ingredients, terrain, self._rng)
        mender, area = Mender(patchwork), terrain.board.area
        budget = area * (_ROUND_STEPS_A_CELL + _ROUND_STEPS_A_PAIR_OF_CELLS * area)
        if ingredients.words == self._pool.words:  # no other words are to be had, so persevere
            budget += self._spent
        job = mender.run(min(budget, self._limit - self._spent))
        mended = yield from with_progress(job, lambda: self._progress(patchwork.steps))
        self._spent += patchwork.steps
        name_of: dict[int | None, str] = {None: ""} | dict(enumerate(ingredients.words))
        for (cause, word, lender), count in mender.complaints.items():
            self._complaints[cause, name_of[word], name_of[lender]] += count
        return mended

    def _progress(self, under_way: int = 0) -> float:
        return min((self._spent + under_way) / self._limit, 1)
