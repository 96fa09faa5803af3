"""Editing by hand: holding a word or choosing a cell, and then having the edit checked and made."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wordsearch.app import editing
from wordsearch.app.effects import Announce, Focus, Reveal, RevealCell
from wordsearch.app.page import OFFENSIVE_WORDS, Action, Host, Step, Task
from wordsearch.app.pages.make import ghost
from wordsearch.app.pages.make.state import NO_EDIT, HandEdit, MakeState
from wordsearch.core.grid import Path
from wordsearch.core.letters import letters_of
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import quoted
from wordsearch.engine.make.editing import EditRefused, move_word, retype_filler
from wordsearch.render.places import course_of, place_of

GRID_ID, LETTER_BOX_ID = "letters", "letter"


def editable(state: MakeState) -> Puzzle | None:
    """Give the puzzle, if it may be edited now."""
    return state.draft.made if state.is_editing else None


def with_edit(state: MakeState, edit: HandEdit) -> MakeState:
    return replace(state, last_edit=edit, edited_version=state.history.present)


def toggle_editing(state: MakeState) -> Step[MakeState]:
    state = replace(state, wants_to_edit=not state.is_editing, last_edit=NO_EDIT)
    return Step(state, Reveal("board") if state.is_editing else None)


def hold(state: MakeState, *, word: int) -> Step[MakeState] | None:
    """Pick a word up, for the keys to move."""
    if not (puzzle := editable(state)):
        return None
    place = puzzle.answers[word]
    said = gettext(
        "Holding {word} at {course}. Arrows move it, Space turns it, Enter drops it, "
        "and Escape puts it back.",
        word=quoted(puzzle.words[word]),
        course=course_of(puzzle.grid, place),
    )
    state = with_edit(replace(state, cursor=place[0]), HandEdit(word=word, ghost=place))
    return Step(
        state, Focus(GRID_ID), RevealCell("board", place[0]), Reveal("edit-bar"), Announce(said)
    )


def move_ghost(state: MakeState, puzzle: Puzzle, word: int, path: Path | None) -> Step[MakeState]:
    if path is None:
        return Step(state, Announce(gettext("It does not fit that way.")))
    course = course_of(puzzle.grid, path)
    if ghost.clashes(puzzle, word, path):
        said = gettext("At {course}. Another word is in the way.", course=course)
    else:
        said = gettext("At {course}.", course=course)
    state = with_edit(replace(state, cursor=path[0]), HandEdit(word=word, ghost=path))
    return Step(state, RevealCell("board", path[0]), Announce(said))


def turn(state: MakeState, *, clockwise: bool = True) -> Step[MakeState] | None:
    puzzle, edit = editable(state), state.edit
    if not puzzle or edit.word is None:
        return None
    return move_ghost(state, puzzle, edit.word, ghost.turned(puzzle, edit.ghost, clockwise))


def drop(state: MakeState) -> Step[MakeState] | None:
    puzzle, edit = editable(state), state.edit
    if not puzzle or edit.word is None:
        return None
    if edit.ghost == puzzle.answers[edit.word]:
        return let_go(state)
    dropped = HandEdit(word=edit.word, ghost=edit.ghost, is_due=True)
    return Step(with_edit(state, dropped), Focus(GRID_ID))


def let_go(state: MakeState) -> Step[MakeState]:
    """End the edit under way, and leave the puzzle as it is."""
    said = Announce(gettext("The word stays where it was.")) if state.edit.ghost else None
    return Step(with_edit(state, NO_EDIT), Focus(GRID_ID), said)


def choose_cell(state: MakeState, cell: int) -> Step[MakeState]:
    """Offer a text box for a cell's letter, since only that brings up a phone's keyboard."""
    return Step(with_edit(replace(state, cursor=cell), HandEdit(cell=cell)), Focus(LETTER_BOX_ID))


def type_letter(state: MakeState, text: str, *, cell: int) -> MakeState:
    """Put the letter that was just typed in a cell, on whichever side of the last it stands."""
    letters = letters_of(text.strip())
    if len(letters) > 1 and letters[-1] == state.edit.letter:
        letters = letters[:-1]
    letter = letters[-1] if letters else ""
    return with_edit(state, HandEdit(cell=cell, letter=letter, is_due=bool(letter)))


def edit_tasks(state: MakeState) -> Iterator[Task]:
    puzzle = editable(state)
    if puzzle and state.edit.is_due:
        yield Task(_make_edit, (puzzle, state.edit), refused=_refused)


async def _make_edit(host: Host, puzzle: Puzzle, edit: HandEdit) -> Action[MakeState] | None:
    offensive = await host.fetch_text(OFFENSIVE_WORDS)
    try:
        if edit.word is not None:
            moved = await host.run(move_word(puzzle, edit.word, edit.ghost, offensive))
            return partial(_word_moved, puzzle=moved, word=edit.word)
        if edit.cell is not None:
            retyped = await host.run(retype_filler(puzzle, edit.cell, edit.letter, offensive))
            return partial(_cell_retyped, puzzle=retyped, cell=edit.cell)
    except EditRefused as refusal:
        return partial(_refused, reason=str(refusal), cells=refusal.cells)
    return None


def _word_moved(state: MakeState, *, puzzle: Puzzle, word: int) -> Step[MakeState]:
    place = puzzle.answers[word]
    said = gettext(
        "{word} is now at {course}.",
        word=quoted(puzzle.words[word]),
        course=course_of(puzzle.grid, place),
    )
    edit = HandEdit(word=word, ghost=place) if state.edit.stays_held else NO_EDIT
    return Step(with_edit(_with_puzzle(state, puzzle), edit), Announce(said))


def _cell_retyped(state: MakeState, *, puzzle: Puzzle, cell: int) -> Step[MakeState]:
    said = gettext(
        "The letter at {place} is now {letter}.",
        place=place_of(puzzle.grid, cell),
        letter=puzzle.grid.cells[cell],
    )
    edit = replace(state.edit, is_due=False)
    return Step(with_edit(_with_puzzle(state, puzzle), edit), Announce(said))


def _with_puzzle(state: MakeState, puzzle: Puzzle) -> MakeState:
    if puzzle == state.draft.puzzle:
        return state
    return editing.with_history(state, state.history.change(puzzle=puzzle, base=puzzle).settle())


def _refused(state: MakeState, reason: str, cells: Path = ()) -> Step[MakeState]:
    edit = replace(state.edit, is_due=False, letter="", refusal=reason, refused_cells=cells)
    return Step(with_edit(state, edit), Reveal("edit-bar"))
