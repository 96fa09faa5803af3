"""Changes to a refused every-cell recipe. Only those that have given a puzzle are offered."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.core.jobs import Job
from wordsearch.core.recipe import Remedy
from wordsearch.engine.make.every_cell.boards import possible_boards
from wordsearch.engine.make.every_cell.choosing import WordChoice, words_to_pick
from wordsearch.engine.make.every_cell.search import FULL_BUDGET, EveryCellSearch
from wordsearch.engine.make.ingredients import Ingredients

_BUDGET = FULL_BUDGET // 10  # for each change that is tried
_SMALLER_BOARDS = 4  # that are tried
_USUAL_SIZE = 8, 6
_FAR_TOO_LONG = 200  # letters: a smaller board for more than this is the usual one


def find_remedies(pool: Ingredients, offensive: str) -> Job[list[Remedy]]:
    """Return each change of one setting that gives a puzzle, with the words that it leaves out."""

    def tried(remedy: Remedy) -> Job[Remedy | None]:
        changed = Ingredients(remedy.applied_to(pool.recipe), offensive)
        made = yield from EveryCellSearch(changed, offensive, _BUDGET).run()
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
    if letters <= _FAR_TOO_LONG:
        most = recipe.size[0] * recipe.size[1] if isinstance(recipe.size, tuple) else letters
        choice = WordChoice(pool, range(len(pool.words)))
        boards = possible_boards(replace(recipe, size="auto"), letters)
        smaller = [b for b in boards if b.area < min(most, letters) and choice.fills(b.area)]
        smaller.sort(key=lambda board: -board.area)
        yield from (Remedy(size=board.size) for board in smaller[:_SMALLER_BOARDS])
    if letters > _USUAL_SIZE[0] * _USUAL_SIZE[1] and recipe.size != _USUAL_SIZE:
        yield Remedy(size=_USUAL_SIZE)
