"""A small board on which a shape of one's own is painted."""

from collections.abc import Callable

from wordsearch.core.grid import Grid
from wordsearch.core.recipe import Size
from wordsearch.web.board import BoardView
from wordsearch.web.dom import Element, Event, listen


def fitted(painted: str, size: Size) -> tuple[bool, ...]:
    """A shape kept as rows of 1 and 0 between slashes, cut or extended to a size."""
    rows = painted.split("/") + [""] * size[0]
    gaps = ("0", "") if "0" in painted else ()  # new cells lie outside a shape that has begun
    return tuple(
        row[col : col + 1] not in gaps for row in rows[: size[0]] for col in range(size[1])
    )


def as_text(mask: tuple[bool, ...], cols: int) -> str:
    digits = "".join("01"[inside] for inside in mask)
    return "/".join(digits[start : start + cols] for start in range(0, len(digits), cols))


class Painter:
    def __init__(self, host: Element, changed: Callable[[str], None]) -> None:
        self.board, self._changed = BoardView(host, "Cells of the shape"), changed
        self._size, self._mask = (0, 0), list[bool]()
        self._ink: bool | None = None  # what a drag in progress paints
        listen(self.board.field, "pointerdown pointermove pointerup pointercancel", self._pointed)
        listen(self.board.cells, "keydown", self._key_pressed)

    def show(self, size: Size, mask: tuple[bool, ...]) -> None:
        self._size, self._mask = size, list(mask)
        cells = tuple("●" if inside else "·" for inside in mask)
        self.board.draw(Grid(*size, cells), {n: "painted" for n, on in enumerate(mask) if on})

    def _paint(self, cell: int, inside: bool) -> None:
        if self._mask[cell] != inside:
            self._mask[cell] = inside
            self.show(self._size, tuple(self._mask))

    def _done(self) -> None:
        self._ink = None
        self._changed(as_text(tuple(self._mask), self._size[1]))

    def _pointed(self, event: Event) -> None:
        cell = self.board.cell_at(event)
        if event.type == "pointerdown" and cell is not None:
            self.board.field.setPointerCapture(event.pointerId)
            self._ink = not self._mask[cell]
        if self._ink is None:
            return
        if event.type in ("pointerup", "pointercancel"):
            self._done()
        elif cell is not None:
            self._paint(cell, self._ink)

    def _key_pressed(self, event: Event) -> None:
        if event.key in ("Enter", " "):
            event.preventDefault()
            self._paint(self.board.cursor, not self._mask[self.board.cursor])
            self._done()
