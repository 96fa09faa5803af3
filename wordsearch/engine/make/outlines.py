"""An outline is a board before any word is laid: a grid with one mark in each of its cells."""

from collections.abc import Iterable

from wordsearch.core.grid import Grid
from wordsearch.core.recipe import Size

INSIDE = "x"


def outline_of(size: Size, mask: Iterable[object]) -> Grid:
    """Mark the cells for which `mask` is true. Another grid's cells will do for one."""
    return Grid(*size, tuple(INSIDE if inside else "" for inside in mask))
