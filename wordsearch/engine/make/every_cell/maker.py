"""An every-cell recipe made into a puzzle, or refused with the reason and changes that work."""

from wordsearch.core.errors import DoesNotFit
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe
from wordsearch.engine.make.every_cell.count import count_pool
from wordsearch.engine.make.every_cell.refusals import RuleMustBend
from wordsearch.engine.make.every_cell.remedies import find_remedies
from wordsearch.engine.make.every_cell.repair import Mended
from wordsearch.engine.make.every_cell.search import EveryCellSearch, budget_for
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.refusals import SizeOutOfRange


def make_every_cell(
    recipe: Recipe, offensive: str, seek_remedies: bool, most_steps: int | None
) -> Job[Puzzle]:
    """Do as `engine.make.maker.make` does. Directions, overlap, decoys and filler are ignored."""
    if not recipe.rule.bends:
        raise RuleMustBend
    pool = Ingredients(recipe, offensive)
    reason = count_pool(pool).refusal
    if isinstance(reason, SizeOutOfRange):
        raise reason
    if not reason:
        budget = budget_for(pool)
        search = EveryCellSearch(pool, offensive, min(most_steps or budget, budget))
        if made := (yield from stage(search.run(), 0, 0.9)):
            return _puzzle(recipe, *made)
        reason = search.reason
    if not seek_remedies:
        raise DoesNotFit(reason)
    remedies = yield from stage(find_remedies(pool, offensive), 0.9, 0.9)
    raise DoesNotFit(reason, remedies)


def _puzzle(recipe: Recipe, ingredients: Ingredients, mended: Mended) -> Puzzle:
    return Puzzle(
        mended.grid,
        ingredients.words,
        rule=recipe.rule,
        title=recipe.title,
        clues=ingredients.clues,
        message=" ".join(recipe.message.split()),
        guess_message=bool(ingredients.message),
        answers=tuple(mended.places),
        recipe=recipe,
        every_cell=True,
        spanning=recipe.spanning,
        language=recipe.language,
    )
