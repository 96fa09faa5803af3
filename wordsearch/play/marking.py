"""The one rule that turns gestures into selections, and selections into found words."""

import math
from dataclasses import dataclass, replace

from wordsearch.core.grid import Path
from wordsearch.play.game import Game, Ruling, Verdict
from wordsearch.play.gestures import Gesture, Motion
from wordsearch.play.selection import Selection

_TAP_RADIUS = 0.75  # cells; a press that slides further from its cell's centre is a drag
_TAPS_REMEMBERED = 40


@dataclass(frozen=True)
class Marking:
    """A game, and what the player's hands are in the middle of. Begin one with `new_marking`."""

    game: Game
    selection: Selection
    pressed: int | None = None  # the cell under a press that has not become a drag
    is_dragging: bool = False
    taps: tuple[int, ...] = ()  # the latest cells tapped, oldest first
    verdict: Verdict | None = None  # on the last gesture, if there is one to tell

    @property
    def lit_cells(self) -> Path:
        """Return the cells to show as selected."""
        return self.selection.path or (() if self.pressed is None else (self.pressed,))

    def after(self, gesture: Gesture) -> "Marking":
        """Take a gesture. If it completes a word, the new marking's game has that move."""
        marking = replace(self, verdict=None) if self.verdict else self
        if self.game.is_over:
            return marking
        cell = self._cell_under(gesture)
        match gesture.motion:
            case Motion.PRESS:
                return replace(marking._released(), pressed=cell)
            case Motion.SLIDE:
                return marking._slid(gesture.row, gesture.col)
            case Motion.LIFT:
                return marking._lifted()
            case Motion.CANCEL:
                return marking._released()
            case Motion.CURSOR if cell is not None:
                return marking._following_cursor(cell)
            case Motion.ENTER if cell is not None:
                return marking._tapped(cell)
            case Motion.SUBMIT if self.selection.path:
                return marking._submitted()
            case Motion.ESCAPE:
                return marking._cleared()
        return marking

    def tracing(self, path: Path) -> "Marking":
        """Select cells that were typed, in place of whatever the hands were doing."""
        return Marking(self.game, replace(self.selection, path=path))

    def _cell_under(self, gesture: Gesture) -> int | None:
        grid, row, col = self.game.grid, math.floor(gesture.row), math.floor(gesture.col)
        return row * grid.cols + col if grid.contains(row, col) else None

    def _selecting(self, selection: Selection) -> "Marking":
        return self if selection is self.selection else replace(self, selection=selection)

    def _slid(self, row: float, col: float) -> "Marking":
        selection = self.selection
        if self.pressed is None:
            return self._selecting(selection.dragged(row, col)) if self.is_dragging else self
        pressed_row, pressed_col = self.game.grid.position(self.pressed)
        if math.hypot(row - pressed_row - 0.5, col - pressed_col - 0.5) < _TAP_RADIUS:
            return self
        continues_trace = selection.rule.bends and selection.path[-1:] == (self.pressed,)
        if not continues_trace:
            selection = selection.started(self.pressed)
        return replace(self, selection=selection.dragged(row, col), pressed=None, is_dragging=True)

    def _lifted(self) -> "Marking":
        if self.pressed is not None:
            return self._tapped(self.pressed)._released()
        if self.is_dragging and len(self.selection.path) > 1:
            return self._told(self.game.judge(self.selection.path))._released()
        return self._released()

    def _released(self) -> "Marking":
        marking = self._cleared() if self.is_dragging else self
        return replace(marking, pressed=None, is_dragging=False)

    def _cleared(self) -> "Marking":
        return replace(self, selection=self.selection.cleared(), taps=())

    def _told(self, verdict: Verdict) -> "Marking":
        return replace(self, game=self.game.marked(verdict.path), verdict=verdict)

    def _following_cursor(self, cell: int) -> "Marking":
        selection = self.selection
        # Arrow keys cannot step diagonally, so there each cell is added with Enter.
        if not selection.path or (selection.rule.bends and selection.rule.diagonal):
            return self
        if reached := selection.reaching(cell):
            return self._selecting(reached)
        if selection.rule.bends:
            return self
        return self._selecting(selection.started(selection.path[0]))

    def _tapped(self, cell: int) -> "Marking":
        if self.selection.path == (cell,):
            return self._cleared()
        if self.game.is_hidden_list_game:
            return self._spelt_on(cell)
        selection = self.selection.reaching(cell) or self.selection.started(cell)
        if not selection.path:
            return self._selecting(selection)
        taps = self.taps if self.taps[-1:] == (cell,) else (*self.taps, cell)[-_TAPS_REMEMBERED:]
        return replace(self, selection=selection, taps=taps)._judged_tap()

    def _spelt_on(self, cell: int) -> "Marking":
        """Take a tap where any word may count, so that only the player can say when one ends."""
        path = self.selection.path
        if path[-1:] == (cell,):
            return self._submitted()
        reached = self.selection.reaching(cell)
        if reached and len(reached.path) <= len(path) + 1:
            return self._selecting(reached)
        return self._selecting(self.selection.started(cell))

    def _submitted(self) -> "Marking":
        return self._told(self.game.judge(self.selection.path))._cleared()

    def _judged_tap(self) -> "Marking":
        path, bends = self.selection.path, self.selection.rule.bends
        verdict = self.game.judge(path)
        if verdict.ruling is not Ruling.FOUND:
            verdict = self._find_in_latest_taps() or verdict
        marking, is_found = self._told(verdict), verdict.ruling is Ruling.FOUND
        if is_found and not bends:
            marking = replace(marking, taps=())  # or its end could pair with the next word's start
        is_whole_line = not bends and len(path) > 1
        leads_on = marking.game.leads_on(path)
        if is_whole_line or (is_found and not leads_on):
            marking = marking._selecting(self.selection.cleared())
        # A trace that is still growing is no mistake, so nothing is said about it.
        is_wrong_place = verdict.ruling is Ruling.HIDES_ELSEWHERE and not leads_on
        if is_found or is_whole_line or is_wrong_place:
            return marking
        return replace(marking, verdict=None)

    def _find_in_latest_taps(self) -> Verdict | None:
        """Find a word that the latest taps mark by themselves, whatever was tapped before them.

        A stray tap would otherwise spoil the next word, and the early board would not show that.
        """
        latest, *earlier = reversed(self.taps if self.selection.rule.bends else self.taps[-2:])
        backwards = self.selection.started(latest)
        for cell in earlier:
            if cell in backwards.path or not (longer := backwards.reaching(cell)):
                break
            backwards = longer
            verdict = self.game.judge(backwards.path[::-1])
            if verdict.ruling is Ruling.FOUND:
                return verdict
        return None


def new_marking(game: Game) -> Marking:
    return Marking(game, Selection(game.grid, game.puzzle.rule, game.goals.ways))
