"""A board for all the words of a list that its own size or shape cuts short."""

from dataclasses import replace

from wordsearch.core.recipe import Recipe, Remedy
from wordsearch.engine.make.every_cell.boards import possible_boards
from wordsearch.engine.make.every_cell.choosing import words_to_pick
from wordsearch.engine.make.every_cell.obstacles import board_obstacle
from wordsearch.engine.make.every_cell.terrain import Terrain
from wordsearch.engine.make.ingredients import Ingredients


def way_to_keep_all(recipe: Recipe) -> Remedy | None:
    """Find an automatic size that all the letters fill and nothing rules out. It makes no grid."""
    pool = Ingredients(recipe, offensive="")
    if words_to_pick(pool):
        return None
    letters = pool.total + len(pool.message)
    changes = []
    if isinstance(recipe.size, tuple) and not recipe.painted:
        changes.append(Remedy(size="auto"))
    if recipe.shape or recipe.painted:
        changes.append(Remedy(size="auto", rectangle=True))
    for change in changes:
        for board in possible_boards(change.applied_to(recipe), letters):
            if board.area != letters or pool.containers:
                continue
            if not board_obstacle(pool, Terrain(board, recipe.rule)):
                return replace(change, board=board.size)
    return None
