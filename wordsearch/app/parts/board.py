"""A board: a grid's cells over layers of marks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wordsearch.app.events import Key, Pointer
from wordsearch.app.markup import Content, Node, classes, el
from wordsearch.core.grid import Grid
from wordsearch.core.languages import html_lang
from wordsearch.core.rules import Direction
from wordsearch.core.sentences import current_language
from wordsearch.render.board import DRAWN_WHOLE

NO_GRID = Grid(0, 0, ())
NO_CURSOR = -1
LAYERS = ("under", "words", "probe", "lit")  # from the bottom up
_ARROW_KEYS = {
    "ArrowRight": Direction.LR,
    "ArrowLeft": Direction.RL,
    "ArrowDown": Direction.TD,
    "ArrowUp": Direction.BU,
}


@dataclass(frozen=True)
class Cells:
    """A widget, since only the browser knows which rows and columns of a large grid are in view."""

    grid: Grid = NO_GRID
    styles: Mapping[int, str] = field(default_factory=dict)  # a CSS class for some of the cells
    cursor: int = 0
    numbered_from: int | None = None  # the number of the first row and column, if they have any
    labels: Mapping[int, str] = field(default_factory=dict)  # for screen readers, of some cells


def board(
    id: str,
    label: str,
    cells: Cells,
    layers: Mapping[str, Content],
    *,
    field_settings: Mapping[str, Any] | None = None,
    grid_settings: Mapping[str, Any] | None = None,
    language: str = "",
    **attributes: Any,
) -> Node:
    """Draw a board. Pointer handlers go in `field_settings`, and keys' in `grid_settings`."""
    grid = cells.grid
    lang = html_lang(language, grid.cells)
    # As an attribute, the label would be spoken in the language of the letters.
    is_foreign = lang not in (None, current_language())
    name = el("span", label, id=f"{id}-name", hidden=True) if is_foreign else None
    marks = el(
        "svg",
        [el("g", layers.get(layer), class_=layer) for layer in LAYERS],
        viewBox=f"0 0 {grid.cols} {grid.rows}",
        aria_hidden="true",
    )
    letters = el(
        "div",
        widget=cells,
        role="grid",
        tabindex=0,
        lang=lang,
        aria_label=None if name else label,
        aria_labelledby=name.id if name else None,
        aria_rowcount=grid.rows,
        aria_colcount=grid.cols,
        **grid_settings or {},
    )
    rulers = [el("div", class_=f"ruler {side}", aria_hidden="true") for side in ("top", "side")]
    playing_field = el("div", marks, letters, class_="field", **field_settings or {})
    style = classes(
        f"board {attributes.pop('class_', '')}".strip(),
        numbered=cells.numbered_from is not None,
        windowed=len(grid.cells) > DRAWN_WHOLE,
        empty=not grid.cells,
    )
    return el(
        "div",
        el("div", el("div", rulers, playing_field, class_="sheet"), class_="scroller"),
        name,
        id=id,
        class_=style,
        dir="rtl" if grid.right_to_left else "ltr",
        style=f"--rows: {grid.rows}; --cols: {grid.cols}" if grid.cells else "",
        **attributes,
    )


def point_on(grid: Grid, pointer: Pointer) -> tuple[float, float]:
    """Give a pointer's row and column, with fractions. It may lie outside the board."""
    across = 1 - pointer.across if grid.right_to_left else pointer.across
    return pointer.down * grid.rows, across * grid.cols


def cell_under(grid: Grid, pointer: Pointer) -> int | None:
    row, col = (int(part // 1) for part in point_on(grid, pointer))
    return row * grid.cols + col if grid.contains(row, col) else None


def direction_of_key(grid: Grid, key: Key) -> Direction | None:
    way = _ARROW_KEYS.get(key.name)
    return way.as_seen(grid.right_to_left) if way and not key.alt else None


def moved_cursor(grid: Grid, cursor: int, key: Key) -> int | None:
    """Give the cell to which a key takes the cursor, or None if it is no such key."""
    if not grid.cells or key.alt:
        return None
    row, col = grid.position(cursor)
    if direction := direction_of_key(grid, key):
        row, col = row + direction.down, col + direction.across
    elif key.name in ("Home", "End"):
        col = 0 if key.name == "Home" else grid.cols - 1
    elif key.name in ("PageUp", "PageDown"):
        row = 0 if key.name == "PageUp" else grid.rows - 1
    else:
        return None
    return row * grid.cols + col if grid.contains(row, col) else cursor
