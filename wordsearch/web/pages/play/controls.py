"""The board's pointers and keys: one pointer or a key makes gestures, and two fingers zoom."""

import math
from collections.abc import Callable

from wordsearch.play.gestures import Action, Gesture
from wordsearch.play.marking import Marking, Verdict
from wordsearch.render import phrases
from wordsearch.render.board import Mark
from wordsearch.web.board import BoardView
from wordsearch.web.dom import Event, announce, listen

_MOST_ZOOM = 3.0
_EDGE = 18  # pixels; a drag this near the frame scrolls the board

Pointers = dict[int, tuple[float, float]]  # each pointer that is down: its place in the window


class Controls:
    def __init__(self, board: BoardView, on_verdict: Callable[[Verdict], None]) -> None:
        self.board, self._on_verdict = board, on_verdict
        self.marking: Marking | None = None
        self._pointers: Pointers = {}
        self._zoom = 1.0
        listen(board.field, "pointerdown", self._down)
        listen(board.field, "pointermove", self._moved)
        listen(board.field, "pointerup pointercancel", self._up)
        # Otherwise the end of a quick drag counts as a fling, which swallows the next tap.
        listen(board.field, "touchmove", lambda event: self.marking and event.preventDefault())
        listen(board.cells, "keydown", self._key_pressed)
        board.on_cursor = lambda cell: self._apply_at(Action.CURSOR, cell)

    def use(self, marking: Marking | None, pointers: Pointers | None = None) -> None:
        """Send gestures to a marking from now on, or to none. `pointers` are down already."""
        self.marking, self._pointers = marking, pointers or {}
        self._show_selection()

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

    def _apply(self, gesture: Gesture) -> None:
        if not (marking := self.marking):
            return
        selected, lit = marking.selection.path, marking.lit_cells
        verdict = marking.apply(gesture)
        if marking.lit_cells != lit:
            self._show_selection()
        if verdict:
            self._on_verdict(verdict)
        elif marking.selection.path != selected and not marking.is_dragging:
            self._announce_selection(marking)

    def _apply_at(self, action: Action, cell: int) -> None:
        self._apply(Gesture(action, *self.board.grid.position(cell)))

    def _show_selection(self) -> None:
        marks = []
        if self.marking and self.marking.lit_cells:
            marks = [Mark(self.marking.lit_cells, "probe", self.marking.selection.rule.bends)]
        self.board.mark("probe", marks)

    def _announce_selection(self, marking: Marking) -> None:
        grid, path = self.board.grid, marking.selection.path
        if len(path) == 1:
            announce(f"Started on {grid.text(path)}, {phrases.place(grid, path[0])}.")
        else:
            announce(f"Selected {' '.join(grid.cells[c] for c in path)}." if path else "Cleared.")

    def _down(self, event: Event) -> None:
        if not self.marking or event.button:
            return
        self.board.field.setPointerCapture(event.pointerId)
        self._pointers[event.pointerId] = event.clientX, event.clientY
        if len(self._pointers) == 1:
            self._apply(Gesture(Action.PRESS, *self.board.point_of(event)))
        else:
            self._apply(Gesture(Action.CANCEL))

    def _moved(self, event: Event) -> None:
        if not self.marking or event.pointerId not in self._pointers:
            return
        if len(self._pointers) > 1:
            self._pan(event)
            return
        self._pointers[event.pointerId] = event.clientX, event.clientY
        self._apply(Gesture(Action.SLIDE, *self.board.point_of(event)))
        if self.marking.is_dragging:
            self._scroll_near_edge(event)

    def _up(self, event: Event) -> None:
        if self._pointers.pop(event.pointerId, None) is None or not self.marking:
            return
        is_lifted = event.type == "pointerup"
        if is_lifted and self.marking.pressed is not None:
            self.board.move_cursor(self.marking.pressed)
        self._apply(Gesture(Action.LIFT if is_lifted else Action.CANCEL))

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

    def _key_pressed(self, event: Event) -> None:
        if event.key in ("Enter", " "):
            event.preventDefault()
            self._apply_at(Action.ENTER, self.board.cursor)
        elif event.key == "Escape":
            self._apply(Gesture(Action.ESCAPE))
