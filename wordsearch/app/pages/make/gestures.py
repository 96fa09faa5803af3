"""What the pointer and the keys do on the board."""

from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.effects import Focus, RevealCell
from wordsearch.app.events import Key, Pointer
from wordsearch.app.page import Step
from wordsearch.app.pages.make import by_hand, ghost
from wordsearch.app.pages.make.by_hand import editable, with_edit
from wordsearch.app.pages.make.state import NO_EDIT, Grip, HandEdit, MakeState
from wordsearch.app.parts.board import cell_under, direction_of_key, moved_cursor, point_on
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.make.editing import filler_cells, words_at


def point(state: MakeState, pointer: Pointer) -> MakeState | Step[MakeState] | None:
    puzzle, edit = editable(state), state.edit
    if not puzzle or edit.is_due:
        return None
    if pointer.phase == "down":
        cell = cell_under(puzzle.grid, pointer)
        return None if cell is None else _press_on(replace(state, cursor=cell), puzzle, cell)
    if not edit.grip or edit.word is None:
        is_tap = pointer.phase == "up" and cell_under(puzzle.grid, pointer) == state.cursor
        return _choose(state, puzzle, state.cursor) if is_tap else None
    if pointer.phase == "move":
        return _drag(state, puzzle, edit.grip, pointer)
    if pointer.phase == "cancel":
        return with_edit(state, replace(edit, ghost=edit.grip.path, grip=None))
    return with_edit(state, _released(puzzle, edit, edit.word, edit.grip))


def click(state: MakeState) -> Step[MakeState] | None:
    """Give the letter box the focus again: a tap moves it to the board after the finger is up."""
    edit = state.edit
    is_chosen = edit.cell is not None and not (edit.is_due or edit.refusal)
    return Step(state, Focus(by_hand.LETTER_BOX_ID)) if is_chosen else None


def press(state: MakeState, key: Key) -> MakeState | Step[MakeState] | None:
    shown, puzzle, edit = state.shown, editable(state), state.edit
    if not shown:
        return None
    if puzzle and edit.word is not None:
        return _press_holding(state, puzzle, edit.word, key)
    cursor = state.cursor if state.cursor < len(shown.grid.cells) else 0
    if (moved := moved_cursor(shown.grid, cursor, key)) is not None:
        return Step(replace(state, cursor=moved, last_edit=NO_EDIT), RevealCell("board", moved))
    if not puzzle or key.command != key.alt:  # AltGr, which types letters, is both at once
        return None
    if key.name in ("Enter", " "):
        if words := words_at(puzzle, cursor):
            starting_here = [word for word in words if puzzle.answers[word][0] == cursor]
            return by_hand.hold(state, word=(starting_here or words)[0])
        return _choose(state, puzzle, cursor)
    if key.name == "Escape":
        return by_hand.let_go(state)
    return by_hand.type_letter(state, key.name, cell=cursor) if len(key.name) == 1 else None


def press_in_letter_box(state: MakeState, key: Key) -> Step[MakeState] | None:
    """Give the board back the keys that are no letters."""
    if key.name in ("Enter", "Escape"):
        return by_hand.let_go(state)
    if undone := editing.undo_by_key(state, replace(key, target="")):
        return Step(undone.state, Focus(by_hand.GRID_ID), *undone.effects)
    puzzle = editable(state)
    if not puzzle or (moved := moved_cursor(puzzle.grid, state.cursor, key)) is None:
        return None
    return Step(replace(state, cursor=moved, last_edit=NO_EDIT), Focus(by_hand.GRID_ID))


def _press_holding(state: MakeState, puzzle: Puzzle, word: int, key: Key) -> Step[MakeState] | None:
    if not key.is_plain:
        return None
    if way := direction_of_key(puzzle.grid, key):
        return by_hand.move_ghost(state, puzzle, word, ghost.stepped(puzzle, state.edit.ghost, way))
    if key.name == " ":
        return by_hand.turn(state, clockwise=not key.shift)
    if key.name == "Enter":
        return by_hand.drop(state)
    return by_hand.let_go(state) if key.name == "Escape" else None


def _choose(state: MakeState, puzzle: Puzzle, cell: int) -> MakeState | Step[MakeState] | None:
    if cell in filler_cells(puzzle):
        return by_hand.choose_cell(state, cell)
    if words_at(puzzle, cell):
        return None
    # The check of this edit says why the cell cannot be retyped.
    return with_edit(state, HandEdit(cell=cell, is_due=True))


def _press_on(state: MakeState, puzzle: Puzzle, cell: int) -> MakeState:
    """Take hold of the ghost on a cell, or else of the word there."""
    word, path = state.edit.word, state.edit.ghost
    was_held = cell in path
    if not was_held:
        if not (words := words_at(puzzle, cell)):
            return with_edit(state, NO_EDIT)
        word, path = words[0], puzzle.answers[words[0]]
    turns = cell == path[-1] and puzzle.grid.direction_of(path) is not None
    grip = Grip(path, cell, turns=turns, was_held=was_held)
    return with_edit(state, HandEdit(word=word, ghost=path, grip=grip))


def _drag(state: MakeState, puzzle: Puzzle, grip: Grip, pointer: Pointer) -> MakeState | None:
    where = point_on(puzzle.grid, pointer)
    if not grip.turns:
        path = ghost.dragged(puzzle, grip.path, grip.cell, where)
    elif cell_under(puzzle.grid, pointer) == grip.cell:
        path = grip.path
    else:
        path = ghost.swung(puzzle, grip.path, where)
    if path is None or path == state.edit.ghost:
        return None
    return with_edit(state, replace(state.edit, ghost=path, grip=replace(grip, has_moved=True)))


def _released(puzzle: Puzzle, edit: HandEdit, word: int, grip: Grip) -> HandEdit:
    """Drop a word that was dragged. A second tap where words cross takes the next of them."""
    is_at_home = edit.ghost == puzzle.answers[word]
    if grip.has_moved:
        return replace(edit, grip=None, is_due=not is_at_home, stays_held=True)
    if grip.was_held and is_at_home:
        crossing = words_at(puzzle, grip.cell)
        word = crossing[(crossing.index(word) + 1) % len(crossing)]
        return HandEdit(word=word, ghost=puzzle.answers[word])
    return replace(edit, grip=None)
