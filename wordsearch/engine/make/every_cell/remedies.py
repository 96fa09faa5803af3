"""Changes to a refused every-cell recipe. Only those that have given a puzzle are offered."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_EVERY_CELL_LETTERS
from wordsearch.core.recipe import Remedy
from wordsearch.engine.make.every_cell.boards import possible_boards
from wordsearch.engine.make.every_cell.choosing import WordChoice, compatible_words, words_to_pick
from wordsearch.engine.make.every_cell.count import count_pool
from wordsearch.engine.make.every_cell.search import EveryCellSearch, budget_for
from wordsearch.engine.make.ingredients import Ingredients

_BUDGET_SHARES = 6  # each change that is tried gets one of so many
_SMALLER_BOARDS = 3  # that are tried
_SIZES_APART = 3
_SIZE_FOR_A_LONG_LIST = 15, 15


def find_remedies(pool: Ingredients, offensive: str) -> Job[list[Remedy]]:
    """Return each change of one setting that gives a puzzle, with the words that it leaves out."""

    def tried(remedy: Remedy) -> Job[Remedy | None]:
        changed = Ingredients(remedy.applied_to(pool.recipe), offensive)
        if not count_pool(changed).fits:
            return None
        budget = budget_for(changed) // _BUDGET_SHARES
        made = yield from EveryCellSearch(changed, offensive, budget).run()
        if not made:
            return None
        unused = tuple(word for word in pool.words if word not in made[0].words)
        return remedy if changed.recipe.pick else replace(remedy, left_out=unused)

    remedies = []
    for alternatives in (*([remedy] for remedy in _other_settings(pool)), _other_amounts(pool)):
        for remedy in alternatives:
            if working := (yield from tried(remedy)):
                remedies.append(working)
                break
    return remedies


def _other_settings(pool: Ingredients) -> Iterator[Remedy]:
    recipe = pool.recipe
    has_size = isinstance(recipe.size, tuple)
    if has_size and not recipe.painted:
        yield Remedy(size="auto")
    if not recipe.rule.diagonal:
        yield Remedy(diagonal_steps=True)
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
    smaller = [
        board for board in boards if most / 2 < board.area < most and choice.fills(board.area)
    ]
    smaller.sort(key=lambda board: -board.area)
    # The nearest loses the fewest words, and if that is too hard so is the next.
    yield from (Remedy(size=board.size) for board in smaller[::_SIZES_APART][:_SMALLER_BOARDS])
