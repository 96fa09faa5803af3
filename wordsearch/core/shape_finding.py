"""Telling a named shape from its outline, for a puzzle that came without a recipe."""

from operator import ne

from wordsearch.core.grid import Grid
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.shapes import SHAPES, shape_mask

# To fit a message, the maker draws a shape at one of these scales. The likeliest come first.
_ZOOMS = [1 + step / 400 for step in sorted(range(-15, 16), key=abs)]
_MOST_CHANGED = 0.15  # the share of a grid's cells that such a scale can add or take away
_LEAST_SIDE = 5  # below this, every shape looks like a rectangle without its corners


def shape_of(grid: Grid) -> str:
    """Return the name of the shape that has exactly this grid's outline, or ""."""
    size = grid.rows, grid.cols
    if "" not in grid.cells or min(size) < _LEAST_SIDE or max(size) > MAX_MADE_SIDE:
        return ""
    outline = grid.outline
    changed = {name: sum(map(ne, shape_mask(name, *size), outline)) for name in SHAPES}
    for name in sorted(SHAPES, key=changed.__getitem__):
        if changed[name] > _MOST_CHANGED * len(outline):
            break
        if any(shape_mask(name, *size, zoom) == outline for zoom in _ZOOMS):
            return name
    return ""
