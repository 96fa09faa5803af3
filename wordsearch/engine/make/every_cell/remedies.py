"""Changes to a refused every-cell recipe. Only those that have given a puzzle are offered."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_EVERY_CELL_LETTERS
from wordsearch.core.recipe import Recipe, Remedy, Size
from wordsearch.engine.make.every_cell.boards import possible_boards
from wordsearch.engine.make.every_cell.choosing import WordChoice, compatible_words, words_to_pick
from wordsearch.engine.make.every_cell.count import count_pool
from wordsearch.engine.make.every_cell.repair import Mended
from wordsearch.engine.make.every_cell.search import EveryCellSearch, budget_for
from wordsearch.engine.make.ingredients import Ingredients

_BUDGET_SHARES = 6  # each change that is tried gets one of so many
_SMALLER_BOARDS = 3  # that are tried
_SIZES_APART = 3
_SIZE_FOR_A_LONG_LIST = 15, 15


def find_remedies(pool: Ingredients, offensive: str) -> Job[list[Remedy]]:
    """Return each change of one setting that gives a puzzle. Words go only if none keeps all."""
    remedies = []
    for remedy in _other_settings(pool):
        if working := (yield from _tried(remedy, pool, offensive)):
            remedies.append(working)
    keeping_all = [remedy for remedy in remedies if not remedy.left_out]
    if keeping_all and not words_to_pick(pool):
        return keeping_all
    for remedy in _other_amounts(pool):
        if working := (yield from _tried(remedy, pool, offensive)):
            return [*remedies, working]
    return remedies


def _tried(remedy: Remedy, pool: Ingredients, offensive: str) -> Job[Remedy | None]:
    """Return a remedy that works, with the board that it gives and the words that it leaves out."""
    recipe = pool.recipe
    if not (made := (yield from _made(remedy.applied_to(recipe), offensive))):
        return None
    if words_to_pick(pool):
        return remedy
    ingredients, mended = made
    unused = tuple(word for word in pool.words if word not in ingredients.words)
    board = (mended.grid.rows, mended.grid.cols) if remedy.size == "auto" else None
    remedy = replace(remedy, left_out=unused, board=board)
    if remedy.spare_word:  # to take it off the list must work as well as to ask for the size
        shorter = replace(recipe, words=ingredients.words, clues=ingredients.clues, size="auto")
        if not (yield from _made(shorter, offensive)):
            return None
    return remedy


def _made(recipe: Recipe, offensive: str) -> Job[tuple[Ingredients, Mended] | None]:
    pool = Ingredients(recipe, offensive)
    if not count_pool(pool).fits:
        return None
    return (yield from EveryCellSearch(pool, offensive, budget_for(pool) // _BUDGET_SHARES).run())


def _other_settings(pool: Ingredients) -> Iterator[Remedy]:
    recipe = pool.recipe
    has_size = isinstance(recipe.size, tuple)
    if has_size and not recipe.painted:
        yield Remedy(size="auto")
    # Diagonal steps give more ways to lay words, but also more second places to those much alike.
    yield Remedy(diagonal_steps=not recipe.rule.diagonal)
    if recipe.spanning:
        yield Remedy(no_spanning=True)
    if recipe.shape or recipe.painted:
        yield Remedy(rectangle=True, size="auto" if has_size else None)


def _other_amounts(pool: Ingredients) -> Iterator[Remedy]:
    """Yield other numbers of words to pick, or else smaller boards, the nearest first."""
    recipe, letters = pool.recipe, pool.total + len(pool.message)
    if pick := words_to_pick(pool):
        nearby = (pick + 1, pick - 1, pick + 2, pick - 2)
        yield from (Remedy(pick=other) for other in nearby if 0 < other <= len(pool.words))
        return
    if recipe.shape or recipe.painted:
        return
    most = min(math.prod(recipe.size), letters) if isinstance(recipe.size, tuple) else letters
    if most > MAX_EVERY_CELL_LETTERS:
        yield Remedy(size=_SIZE_FOR_A_LONG_LIST)
        return
    # Without words that lie inside others, a list may fill only a much smaller board.
    choice = WordChoice(pool, compatible_words(pool, Random(recipe.seed), hosts_first=True))
    boards = possible_boards(replace(recipe, size="auto"), letters)
    sizes: dict[int, Size] = {}  # for each area, the one that an automatic size gives
    for board in boards:
        if most / 2 < board.area < most and choice.fills(board.area):
            sizes.setdefault(board.area, board.size)
    areas = sorted(sizes, reverse=True)
    # The nearest loses the fewest words, and if that is too hard so is the next.
    yield from (Remedy(size=sizes[area]) for area in areas[::_SIZES_APART][:_SMALLER_BOARDS])
