"""A small board on which a shape of one's own is painted."""

from dataclasses import replace
from functools import partial

from wordsearch.app import editing
from wordsearch.app.events import Key, Pointer
from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.pages.make.draft import OWN_SHAPE
from wordsearch.app.pages.make.recipes import canvas_size, read_painted, write_painted
from wordsearch.app.pages.make.state import MakeState, Stroke
from wordsearch.app.parts.board import NO_GRID, Cells, board, cell_under, moved_cursor
from wordsearch.app.parts.controls import button, row, stack
from wordsearch.core.grid import Grid
from wordsearch.core.recipe import Size
from wordsearch.core.sentences import gettext

_INSIDE, _OUTSIDE = "●", "·"


def choose_shape(state: MakeState, shape: str) -> MakeState:
    """Painting begins from the shape on show. From a rectangle, an earlier painting comes back."""
    draft, puzzle = state.draft, state.draft.made
    if shape != OWN_SHAPE or not puzzle or (draft.painted and not draft.shape):
        return editing.change(state, shape=shape)
    grid = puzzle.grid
    painted = write_painted(grid.outline, grid.cols)
    rows, cols = str(grid.rows), str(grid.cols)
    return editing.change(state, shape=shape, rows=rows, cols=cols, painted=painted)


def painter(state: MakeState) -> Node | None:
    if state.draft.shape != OWN_SHAPE:
        return None
    grid = _canvas(state)
    styles = {cell: "painted" for cell, dot in enumerate(grid.cells) if dot == _INSIDE}
    canvas = board(
        "canvas",
        gettext("Cells of the shape"),
        Cells(grid, styles, _cursor_on(grid, state)),
        layers={},
        field_settings={"on_pointer": _point, "data_grabs": True},
        grid_settings={"on_key": _press},
    )
    paint_all = partial(editing.set_field, field="painted")
    hint = gettext("Tap or drag to take cells out of the shape, or to put them back.")
    return stack(
        el("p", hint, class_="note"),
        canvas,
        row(
            button(gettext("Fill all"), partial(paint_all, value="1"), class_="small"),
            button(gettext("Empty all"), partial(paint_all, value="0"), class_="small"),
        ),
        id="painting",
    )


def _point(state: MakeState, pointer: Pointer) -> MakeState | None:
    if not state.stroke and pointer.phase != "down":
        return None
    grid, stroke = _canvas(state), state.stroke
    if stroke and pointer.phase in ("up", "cancel"):
        return _keep(state, stroke, grid)
    cell = cell_under(grid, pointer)
    if cell is None or (stroke and stroke.inside[cell] == stroke.paints_inside):
        return None
    return replace(state, stroke=_over(stroke or _begun_at(grid, cell), cell), canvas_cursor=cell)


def _press(state: MakeState, key: Key) -> MakeState | None:
    grid = _canvas(state)
    cursor = _cursor_on(grid, state)
    if key.name in ("Enter", " ") and grid.cells:
        return _keep(state, _over(_begun_at(grid, cursor), cursor), grid)
    moved = moved_cursor(grid, cursor, key)
    return None if moved is None else replace(state, canvas_cursor=moved)


def _begun_at(grid: Grid, cell: int) -> Stroke:
    inside = tuple(dot == _INSIDE for dot in grid.cells)
    return Stroke(inside, paints_inside=not inside[cell])


def _over(stroke: Stroke, cell: int) -> Stroke:
    inside = (*stroke.inside[:cell], stroke.paints_inside, *stroke.inside[cell + 1 :])
    return replace(stroke, inside=inside)


def _keep(state: MakeState, stroke: Stroke, grid: Grid) -> MakeState:
    painted = write_painted(stroke.inside, grid.cols)
    return editing.change(replace(state, stroke=None), painted=painted)


def _cursor_on(grid: Grid, state: MakeState) -> int:
    return state.canvas_cursor if state.canvas_cursor < len(grid.cells) else 0


def _canvas(state: MakeState) -> Grid:
    size = canvas_size(state.draft)
    return _dots(size, state.draft.painted, state.stroke) if size else NO_GRID


@remembered
def _dots(size: Size, painted: str, stroke: Stroke | None) -> Grid:
    inside = read_painted(painted, size)
    if stroke and len(stroke.inside) == len(inside):
        inside = stroke.inside
    return Grid(*size, tuple(_INSIDE if is_inside else _OUTSIDE for is_inside in inside))
