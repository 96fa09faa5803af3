"""Moves the words of a finished grid so that its message cannot be read before they are found.

A message runs through the unused cells in reading order, so three or more of those side by side
show a piece of it. Filler usually keeps its letters apart. Where there is too little, the packer
shuffles the words again, and the valid grid with the shortest runs of unused cells is kept.
"""

from random import Random

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.message import cells_for_message, unused_cells
from wordsearch.engine.make.filling import fill
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.outlines import outline_of
from wordsearch.engine.make.packing import Packer
from wordsearch.engine.make.straight import StraightLayout

_BUDGET = 400_000  # steps; a crowded board may have no better layout, so the search must end
_RUN_COST = 0.7  # for the packer, which charges 2 for each unused cell too many or too few


def scattered(
    ingredients: Ingredients, grid: Grid, places: list[Path]
) -> Job[tuple[Grid, list[Path]]]:
    """Return a grid that shows less of its message, and its words' places.

    The given ones come back if nothing shows, if nothing better is found, or if the words bend.
    """
    unused = unused_cells(grid, places)
    message = cells_for_message(unused, len(ingredients.message))
    if ingredients.recipe.rule.bends or not message:
        return grid, places
    outline = outline_of((grid.rows, grid.cols), grid.cells)
    layout = StraightLayout(outline, ingredients, Random(f"{ingredients.recipe.seed} scattered"))
    message_bits = sum(1 << layout.board.bit(cell) for cell in message)
    if not _exposure(message_bits):
        return grid, places

    # Start from the words as they lie, and keep as many cells unused, so that the message fits.
    for word, place in enumerate(places):
        layout.put(word, list(map(layout.board.bit, place)))
    least = _exposure(layout.free)
    packer = Packer(
        layout, spare=len(unused), exact=True, cost_of_free=lambda free: _RUN_COST * _exposure(free)
    )
    for _ in packer.moves():
        yield 0
        if packer.is_done() and (exposure := _exposure(layout.free)) < least:
            filled = yield from fill(layout, ingredients)
            if filled.grid:  # there is none if the new layout spells something by accident
                grid, places, least = filled.grid, filled.places, exposure
        if not least or layout.steps >= _BUDGET:
            break
    return grid, places


def _exposure(cells: int) -> int:
    """Score how readable a bitboard's cells are: 1 for each three in a row, and 2 for each four.

    A shift by one bit is a step along a row, so `threes` has a bit where each such run starts.
    """
    threes = cells & (cells >> 1) & (cells >> 2)
    fours = threes & (threes >> 1)
    return threes.bit_count() + 2 * fours.bit_count()
