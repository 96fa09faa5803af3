"""The blank boards that a recipe could mean, for a given number of letters."""

import math
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from wordsearch.core.grid import Grid
from wordsearch.core.limits import MAX_EVERY_CELL_LETTERS, MAX_MADE_SIDE
from wordsearch.core.recipe import Recipe, Size
from wordsearch.core.shapes import shape_mask
from wordsearch.engine.make.outlines import outline_of

_MOST_STRETCHED = 2  # a rectangle's rows, against its columns
_SMALLEST_SHAPE = 5  # cells a side
_ZOOMS = (1, 1.015, 0.985, 1.03, 0.97, 1.045, 0.955)  # the truest to the shape first


@dataclass(frozen=True)
class BlankBoard:
    size: Size
    mask: tuple[bool, ...] = ()  # which cells are inside the shape; none for a rectangle

    @cached_property
    def area(self) -> int:
        """Count the cells that take a letter."""
        return sum(self.mask) if self.mask else math.prod(self.size)

    @cached_property
    def outline(self) -> Grid:
        return outline_of(self.size, self.mask or shape_mask("", *self.size))


def possible_boards(recipe: Recipe, letters: int) -> list[BlankBoard]:
    """List the boards that suit a recipe's size and shape, the handsomer first.

    A shape that has no size is drawn only at sizes with about so many cells as `letters`.
    """
    if isinstance(recipe.size, tuple):
        if recipe.shape and not recipe.painted:
            return list(_drawings(recipe.shape, recipe.size))
        return [BlankBoard(recipe.size, recipe.painted)]
    boards = _shapes_near(recipe.shape, letters) if recipe.shape else _rectangles()
    return [board for board in boards if board.area <= MAX_EVERY_CELL_LETTERS]


def shapes_to_span(shape: str, letters: int, crossing: int) -> list[BlankBoard]:
    """Draw a shape for so many letters, or smaller, so that `crossing` cells can reach across."""
    near = _shapes_near(shape, letters)
    if any(min(board.size) > crossing for board in near):
        near += _shapes_near(shape, round(_share_inside(shape) * (crossing - 1) ** 2))
    return [board for board in dict.fromkeys(near) if min(board.size) <= crossing]


@cache
def _rectangles() -> list[BlankBoard]:
    """List the well-proportioned rectangles, the squarest first. They stand upright."""
    sizes = [
        (rows, cols)
        for cols in range(2, math.isqrt(MAX_EVERY_CELL_LETTERS) + 1)
        for rows in range(cols, _MOST_STRETCHED * cols + 1)
    ]
    return [BlankBoard(size) for size in sorted(sizes, key=lambda size: size[0] / size[1])]


def _share_inside(shape: str) -> float:
    return _drawings(shape, (20, 20))[0].area / 20**2


def _shapes_near(shape: str, letters: int) -> list[BlankBoard]:
    share = _share_inside(shape)
    middle = max(round(math.sqrt(min(letters, MAX_EVERY_CELL_LETTERS) / share)), _SMALLEST_SHAPE)
    sides = range(max(middle - 2, _SMALLEST_SHAPE), min(middle + 1, MAX_MADE_SIDE) + 1)
    sizes = [(rows, cols) for rows in sides for cols in sides if abs(rows - cols) <= 1 + rows // 10]
    sizes.sort(key=lambda size: abs(size[0] - size[1]))
    return [board for size in sizes for board in _drawings(shape, size) if _fills_its_size(board)]


@lru_cache(maxsize=200)
def _drawings(shape: str, size: Size) -> tuple[BlankBoard, ...]:
    """Draw a shape as it is, and then a little larger and smaller, for other numbers of cells."""
    by_area: dict[int, BlankBoard] = {}
    for zoom in _ZOOMS:
        board = BlankBoard(size, shape_mask(shape, *size, zoom))
        by_area.setdefault(board.area, board)
    return tuple(by_area.values())


def _fills_its_size(board: BlankBoard) -> bool:
    """Tell whether a shape reaches the top, the bottom and, as it is symmetrical, both sides."""
    mask, cols = board.mask, board.size[1]
    return any(mask[:cols]) and any(mask[-cols:]) and any(mask[::cols])
