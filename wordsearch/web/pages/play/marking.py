"""Pointers and keys on the board, turned into selections."""

import math
from collections.abc import Callable

from wordsearch.core.grid import Path
from wordsearch.play.selection import Selection
from wordsearch.render import phrases
from wordsearch.render.board import Mark
from wordsearch.web.board import BoardView
from wordsearch.web.dom import Event, announce, listen

_MOST_ZOOM = 3.0
_EDGE = 18  # pixels; a drag this near the frame scrolls the board


class Marking:
    """`offer(path, final)` says whether a path was taken. Only a final one is remarked on."""

    def __init__(
        self,
        board: BoardView,
        offer: Callable[[Path, bool], bool],
        leads_on: Callable[[Path], bool],
    ) -> None:
        self.board, self._offer, self._leads_on = board, offer, leads_on
        self.selection: Selection | None = None
        self._pointers: dict[int, tuple[float, float]] = {}
        self._pressed: int | None = None  # the cell under a press that has not yet moved on
        self._dragging = False
        self._zoom = 1.0
        listen(board.field, "pointerdown", self._down)
        listen(board.field, "pointermove", self._moved)
        listen(board.field, "pointerup pointercancel", self._up)
        # Otherwise the end of a quick drag counts as a fling, which swallows the next tap.
        listen(board.field, "touchmove", lambda event: self.selection and event.preventDefault())
        listen(board.cells, "keydown", self._key_pressed)
        board.on_cursor = self._cursor_moved

    def use(self, selection: Selection | None) -> None:
        self.selection, self._pressed, self._dragging = selection, None, False
        self._pointers.clear()
        self._show()

    def reset_zoom(self) -> None:
        self._zoom = 1.0
        self.board.host.style.removeProperty("--zoom")

    def zoom_by(self, factor: float) -> None:
        """Zoom about the middle of the frame; out only until the board's width fits."""
        host, field = self.board.host, self.board.field
        least = min(1.0, (host.clientWidth - 6) * self._zoom / (field.offsetWidth or 1))
        before, self._zoom = self._zoom, min(max(self._zoom * factor, least), _MOST_ZOOM)
        box, scale = self.board.scroller, self._zoom / before
        sign = -1 if self.board.grid.right_to_left else 1
        x, y = box.scrollLeft + sign * box.clientWidth / 2, box.scrollTop + box.clientHeight / 2
        self.board.host.style.setProperty("--zoom", str(self._zoom))
        box.scrollTo(x * scale - sign * box.clientWidth / 2, y * scale - box.clientHeight / 2)
        self.board.refresh()

    def tap(self, cell: int) -> None:
        selection = self.selection
        if not selection:
            return
        again = selection.path == (cell,)
        is_end = not again and selection.reach(cell)
        if not is_end:
            selection.start(None if again else cell)
        is_final = is_end and not selection.rule.bends
        if selection.path and self._offer(selection.path, is_final):
            if not self._leads_on(selection.path):
                selection.start(None)
        elif is_final:
            selection.start(None)
        else:
            self._describe()
        self._show()

    def _show(self) -> None:
        selection = self.selection
        marks = [Mark(selection.path, "probe", selection.rule.bends)] if selection else []
        self.board.mark("probe", [mark for mark in marks if mark.path])

    def _describe(self) -> None:
        grid, path = self.board.grid, self.selection.path if self.selection else ()
        if len(path) == 1:
            announce(f"Started on {grid.text(path)}, {phrases.place(grid, path[0])}.")
        else:
            announce(f"Selected {' '.join(grid.cells[c] for c in path)}." if path else "Cleared.")

    def _down(self, event: Event) -> None:
        if not self.selection or event.button:
            return
        self.board.field.setPointerCapture(event.pointerId)
        self._pointers[event.pointerId] = event.clientX, event.clientY
        self._pressed = self.board.cell_at(event) if len(self._pointers) == 1 else None
        if self._dragging:  # a second finger means pan or zoom
            self._dragging = False
            self.selection.start(None)
            self._show()
        elif self._pressed is not None and not self.selection.path:
            self.board.mark("probe", [Mark((self._pressed,), "probe")])

    def _moved(self, event: Event) -> None:
        selection = self.selection
        if not selection or event.pointerId not in self._pointers:
            return
        if len(self._pointers) > 1:
            self._pan(event)
            return
        self._pointers[event.pointerId] = event.clientX, event.clientY
        row, col = self.board.point_of(event)
        if self._pressed is not None:
            pressed_row, pressed_col = self.board.grid.position(self._pressed)
            if math.hypot(row - pressed_row - 0.5, col - pressed_col - 0.5) < 0.75:
                return
            if not (selection.rule.bends and selection.path[-1:] == (self._pressed,)):
                selection.start(self._pressed)
            self._pressed, self._dragging = None, True
        if self._dragging:
            before = selection.path
            selection.drag(row, col)
            if selection.path != before:
                self._show()
            self._scroll_near_edge(event)

    def _up(self, event: Event) -> None:
        if self._pointers.pop(event.pointerId, None) is None or not self.selection:
            return
        lifted = event.type == "pointerup"
        if self._dragging:
            if lifted and len(self.selection.path) > 1:
                self._offer(self.selection.path, True)
            if self.selection:
                self.selection.start(None)
        elif lifted and self._pressed is not None:
            self.board.move_cursor(self._pressed)
            self.tap(self._pressed)
        self._pressed, self._dragging = None, False
        self._show()

    def _pan(self, event: Event) -> None:
        before, now = self._pointers[event.pointerId], (event.clientX, event.clientY)
        other = next(place for key, place in self._pointers.items() if key != event.pointerId)
        self._pointers[event.pointerId] = now
        self.zoom_by((math.dist(now, other) + 1) / (math.dist(before, other) + 1))
        self.board.scroller.scrollBy((before[0] - now[0]) / 2, (before[1] - now[1]) / 2)

    def _scroll_near_edge(self, event: Event) -> None:
        box, x, y = self.board.scroller.getBoundingClientRect(), event.clientX, event.clientY
        across = (x > box.right - _EDGE) - (x < box.left + _EDGE)
        down = (y > box.bottom - _EDGE) - (y < box.top + _EDGE)
        if across or down:
            self.board.scroller.scrollBy(6 * across, 6 * down)

    def _cursor_moved(self, cell: int) -> None:
        selection = self.selection
        if not selection or not selection.path:
            return
        # Arrow keys cannot step diagonally, so there each cell is added with Enter.
        if selection.rule.bends and selection.rule.diagonal:
            return
        if selection.reach(cell):
            self._describe()
        elif not selection.rule.bends:
            selection.start(selection.path[0])
        self._show()

    def _key_pressed(self, event: Event) -> None:
        if event.key in ("Enter", " "):
            event.preventDefault()
            self.tap(self.board.cursor)
        elif event.key == "Escape" and self.selection:
            self.selection.start(None)
            self._describe()
            self._show()
