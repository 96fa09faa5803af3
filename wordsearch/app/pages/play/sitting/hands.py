"""Pointers and keys on the board: one pointer or a key makes gestures, and two fingers zoom."""

import math
from dataclasses import replace

from wordsearch.app.effects import (
    Announce,
    Effect,
    FocusBoard,
    RevealCell,
    RippleCells,
    ScrollBoard,
    ScrollNearEdge,
    ZoomBoard,
)
from wordsearch.app.events import Key, Pointer
from wordsearch.app.page import Step
from wordsearch.app.pages.play.sitting import cues
from wordsearch.app.pages.play.sitting.moves import moved
from wordsearch.app.pages.play.state import BOARD, Sitting, on_sitting
from wordsearch.app.parts.board import moved_cursor, point_on
from wordsearch.core.grid import Grid, Path
from wordsearch.core.sentences import gettext
from wordsearch.play.game import Ruling
from wordsearch.play.gestures import Gesture, Motion
from wordsearch.play.marking import Marking
from wordsearch.play.typed import typed_path
from wordsearch.render.game import verdict_text
from wordsearch.render.places import place_of

_MOST_ZOOM = 3.0
_ZOOM_STEP = 1.4


@on_sitting
def point(sitting: Sitting, pointer: Pointer) -> Step[Sitting] | None:
    if pointer.phase == "down":
        return _pointer_down(sitting, pointer)
    if pointer.id not in sitting.pointers:
        return None
    if pointer.phase != "move":
        return _pointer_ended(sitting, pointer)
    if len(sitting.pointers) > 1:
        return _pinch(sitting, pointer)
    gesture = Gesture(Motion.SLIDE, *point_on(sitting.game.grid, pointer))
    step = _make(_holding(sitting, pointer), gesture)
    if step.state.marking.is_dragging:
        return Step(step.state, *step.effects, ScrollNearEdge(BOARD, pointer.x, pointer.y))
    return step


@on_sitting
def press(sitting: Sitting, key: Key) -> Step[Sitting] | None:
    grid = sitting.game.grid
    if key.name in ("Enter", " "):
        return _make(sitting, Gesture(Motion.ENTER, *grid.position(sitting.cursor)))
    if key.name == "Escape":
        return _make(sitting, Gesture(Motion.ESCAPE))
    is_typing = key.name == "Backspace" or (len(key.name) == 1 and key.name.isalpha())
    if is_typing and key.is_plain and sitting.game.is_scored and not sitting.game.is_over:
        return _type(sitting, key.name)
    cursor = moved_cursor(grid, sitting.cursor, key)
    if cursor is None:
        return None
    gesture = Gesture(Motion.CURSOR, *grid.position(cursor))
    return _make(
        replace(sitting, cursor=cursor), gesture, RevealCell(BOARD, cursor, in_window=True)
    )


@on_sitting
def clear(sitting: Sitting) -> Step[Sitting]:
    return _make(sitting, Gesture(Motion.ESCAPE), FocusBoard(BOARD))


@on_sitting
def submit(sitting: Sitting) -> Step[Sitting]:
    return _make(sitting, Gesture(Motion.SUBMIT), FocusBoard(BOARD))


@on_sitting
def zoom_in(sitting: Sitting) -> Step[Sitting]:
    return Step(sitting, ZoomBoard(BOARD, _ZOOM_STEP, _MOST_ZOOM))


@on_sitting
def zoom_out(sitting: Sitting) -> Step[Sitting]:
    return Step(sitting, ZoomBoard(BOARD, 1 / _ZOOM_STEP, _MOST_ZOOM))


def _type(sitting: Sitting, key: str) -> Step[Sitting]:
    """Trace one letter more or less. The cursor follows, so that Enter submits the word."""
    before, grid = sitting.marking, sitting.game.grid
    traced = before.selection.path
    letters = grid.text(traced) + key.upper()
    path = traced[:-1] if key == "Backspace" else typed_path(before.selection, letters)
    if not path and key != "Backspace":
        remark = gettext("{letters} cannot be traced here.", letters=letters)
        sitting = replace(sitting, marking=before.tracing(()), feedback=remark)
        return Step(sitting, Announce(""), *cues.MISS.effects(sitting.settings))
    cursor = path[-1] if path else sitting.cursor
    sitting = replace(sitting, marking=before.tracing(path), cursor=cursor)
    return Step(sitting, *_felt(sitting, before), Announce(_spoken(grid, path)))


def _holding(sitting: Sitting, pointer: Pointer) -> Sitting:
    return replace(sitting, pointers={**sitting.pointers, pointer.id: (pointer.x, pointer.y)})


def _pointer_down(sitting: Sitting, pointer: Pointer) -> Step[Sitting]:
    sitting = _holding(sitting, pointer)
    if len(sitting.pointers) > 1:
        return _make(sitting, Gesture(Motion.CANCEL))
    return _make(sitting, Gesture(Motion.PRESS, *point_on(sitting.game.grid, pointer)))


def _pointer_ended(sitting: Sitting, pointer: Pointer) -> Step[Sitting]:
    others = {id: place for id, place in sitting.pointers.items() if id != pointer.id}
    sitting = replace(sitting, pointers=others)
    if pointer.phase == "cancel":
        return _make(sitting, Gesture(Motion.CANCEL))
    if sitting.marking.pressed is not None:
        sitting = replace(sitting, cursor=sitting.marking.pressed)
    return _make(sitting, Gesture(Motion.LIFT))


def _pinch(sitting: Sitting, pointer: Pointer) -> Step[Sitting]:
    """Zoom as two fingers part, and move the board with the point between them."""
    before, now = sitting.pointers[pointer.id], (pointer.x, pointer.y)
    other = next(place for id, place in sitting.pointers.items() if id != pointer.id)
    factor = (math.dist(now, other) + 1) / (math.dist(before, other) + 1)
    return Step(
        _holding(sitting, pointer),
        ZoomBoard(BOARD, factor, _MOST_ZOOM),
        ScrollBoard(BOARD, (before[0] - now[0]) / 2, (before[1] - now[1]) / 2),
    )


def _make(sitting: Sitting, gesture: Gesture, *effects: Effect) -> Step[Sitting]:
    """Make a gesture, and tell the player what came of it."""
    before, marking = sitting.marking, sitting.marking.after(gesture)
    if marking is before:
        return Step(sitting, *effects)
    sitting, game, path = replace(sitting, marking=marking), marking.game, marking.selection.path
    effects = (*effects, *_felt(sitting, before))
    if marking.verdict:
        sitting = replace(sitting, feedback=verdict_text(game, marking.verdict))
        effects = (*effects, Announce(""))  # the letters that were read out are selected no more
    elif path != before.selection.path and not marking.is_dragging:
        return Step(sitting, *effects, Announce(_spoken(game.grid, path)))
    if game is before.game:
        return Step(sitting, *effects)
    unmoved = sitting.with_game(before.game)  # so that `moved` can tell what is new
    return moved(unmoved, game, *effects)


def _felt(sitting: Sitting, before: Marking) -> list[Effect]:
    """Give a gesture its sound and vibration. Those of a find come from `moved`."""
    verdict, path = sitting.marking.verdict, sitting.marking.selection.path
    if not verdict:
        has_changed = path and len(path) != len(before.selection.path)
        return cues.trace_cue(len(path)).effects(sitting.settings) if has_changed else []
    if verdict.ruling is Ruling.EXTRA:
        return [RippleCells(BOARD, verdict.path), *cues.EXTRA.effects(sitting.settings)]
    if verdict.ruling in (Ruling.FOUND, Ruling.UNCHECKED):
        return []
    return cues.MISS.effects(sitting.settings)


def _spoken(grid: Grid, path: Path) -> str:
    if not path:
        return gettext("Cleared.")
    if len(path) == 1:
        place = place_of(grid, path[0])
        return gettext("Started on {letter}, {place}.", letter=grid.text(path), place=place)
    return gettext("Selected {letters}.", letters=" ".join(grid.cells[cell] for cell in path))
