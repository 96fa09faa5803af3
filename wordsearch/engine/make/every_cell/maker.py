"""An every-cell recipe made into a puzzle, or refused with the reason and changes that work."""

from wordsearch.core.errors import DoesNotFit
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe
from wordsearch.engine.make.every_cell.refusals import RuleMustBend
from wordsearch.engine.make.every_cell.remedies import find_remedies
from wordsearch.engine.make.every_cell.search import FULL_BUDGET, EveryCellSearch
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.refusals import SizeOutOfRange


def make_every_cell(
    recipe: Recipe, offensive: str, seek_remedies: bool, most_steps: int | None
) -> Job[Puzzle]:
    """Do as `engine.make.maker.make` does. Directions, overlap, decoys and filler are ignored."""
    if not recipe.rule.bends:
        raise RuleMustBend
    pool = Ingredients(recipe, offensive)
    search = EveryCellSearch(pool, offensive, min(most_steps or FULL_BUDGET, FULL_BUDGET))
    made = yield from stage(search.run(), 0, 0.9)
    if not made:
        if isinstance(search.reason, SizeOutOfRange):
            raise search.reason
        if not seek_remedies:
            raise DoesNotFit(search.reason)
        remedies = yield from stage(find_remedies(pool, offensive), 0.9, 0.9)
        raise DoesNotFit(search.reason, remedies)
    ingredients, mended = made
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
    )
