"""The one rule that turns gestures into selections, and selections into found words."""

import math
from dataclasses import dataclass

from wordsearch.core.grid import Path
from wordsearch.play.game import Game, Outcome
from wordsearch.play.gestures import Action, Gesture
from wordsearch.play.selection import Selection

_TAP_RADIUS = 0.75  # cells; a press that slides further from its cell's centre is a drag
_TAPS_REMEMBERED = 40


@dataclass(frozen=True)
class Verdict:
    """What the player is told about a selection."""

    outcome: Outcome
    word: int | None
    path: Path


class Marking:
    """One player's gestures on one game. A word that they mark is played on that game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.selection = Selection(game.grid, game.puzzle.rule, game.ways)
        self.pressed: int | None = None  # the cell under a press that has not become a drag
        self.is_dragging = False
        self._taps: list[int] = []  # the latest cells tapped, oldest first

    @property
    def lit_cells(self) -> Path:
        """The cells to show as selected."""
        return self.selection.path or (() if self.pressed is None else (self.pressed,))

    def apply(self, gesture: Gesture) -> Verdict | None:
        """Take a gesture, and return the verdict if there is one to tell."""
        if self.game.is_won:
            return None
        cell = self._cell_under(gesture)
        match gesture.action:
            case Action.PRESS:
                self._end_press()
                self.pressed = cell
            case Action.SLIDE:
                self._slide(gesture.row, gesture.col)
            case Action.LIFT:
                return self._lift()
            case Action.CANCEL:
                self._end_press()
            case Action.CURSOR if cell is not None:
                self._follow_cursor(cell)
            case Action.ENTER if cell is not None:
                return self._tap(cell)
            case Action.ESCAPE:
                self._clear()
        return None

    def _cell_under(self, gesture: Gesture) -> int | None:
        grid, row, col = self.game.grid, math.floor(gesture.row), math.floor(gesture.col)
        return row * grid.cols + col if grid.contains(row, col) else None

    def _slide(self, row: float, col: float) -> None:
        selection = self.selection
        if self.pressed is not None:
            pressed_row, pressed_col = self.game.grid.position(self.pressed)
            if math.hypot(row - pressed_row - 0.5, col - pressed_col - 0.5) < _TAP_RADIUS:
                return
            continues_trace = selection.rule.bends and selection.path[-1:] == (self.pressed,)
            if not continues_trace:
                selection.start(self.pressed)
            self.pressed, self.is_dragging = None, True
        if self.is_dragging:
            selection.drag(row, col)

    def _lift(self) -> Verdict | None:
        verdict = None
        if self.pressed is not None:
            verdict = self._tap(self.pressed)
        elif self.is_dragging and len(self.selection.path) > 1:
            verdict = self._judge(self.selection.path)
        self._end_press()
        return verdict

    def _end_press(self) -> None:
        if self.is_dragging:
            self._clear()
        self.pressed, self.is_dragging = None, False

    def _clear(self) -> None:
        self.selection.start(None)
        self._taps = []

    def _follow_cursor(self, cell: int) -> None:
        selection = self.selection
        # Arrow keys cannot step diagonally, so there each cell is added with Enter.
        if not selection.path or (selection.rule.bends and selection.rule.diagonal):
            return
        if not selection.reach(cell) and not selection.rule.bends:
            selection.start(selection.path[0])

    def _tap(self, cell: int) -> Verdict | None:
        selection = self.selection
        if selection.path == (cell,):
            self._clear()
            return None
        if not selection.reach(cell):
            selection.start(cell)
        if not selection.path:
            return None
        if self._taps[-1:] != [cell]:
            self._taps = [*self._taps, cell][-_TAPS_REMEMBERED:]
        verdict = self._judge(selection.path)
        if verdict.outcome is not Outcome.FOUND:
            verdict = self._find_in_latest_taps() or verdict
        is_found = verdict.outcome is Outcome.FOUND
        if is_found and not selection.rule.bends:
            self._taps = []  # or this word's end could pair with the next word's start
        is_whole_line = not selection.rule.bends and len(selection.path) > 1
        leads_on = self.game.leads_on(selection.path)
        if is_whole_line or (is_found and not leads_on):
            selection.start(None)
        # A trace that is still growing is no mistake, so nothing is said about it.
        is_wrong_place = verdict.outcome is Outcome.HIDES_ELSEWHERE and not leads_on
        return verdict if is_found or is_whole_line or is_wrong_place else None

    def _find_in_latest_taps(self) -> Verdict | None:
        """Take a word that the latest taps mark by themselves, whatever was tapped before them.

        A stray tap would otherwise spoil the next word, unseen if the gestures are being recorded.
        """
        rule = self.selection.rule
        latest, *earlier = reversed(self._taps if rule.bends else self._taps[-2:])
        backwards = Selection(self.game.grid, rule, self.game.ways)
        backwards.start(latest)
        for cell in earlier:
            if cell in backwards.path or not backwards.reach(cell):
                break
            verdict = self._judge(backwards.path[::-1])
            if verdict.outcome is Outcome.FOUND:
                return verdict
        return None

    def _judge(self, path: Path) -> Verdict:
        outcome, word = self.game.mark(path)
        return Verdict(outcome, word, path)
