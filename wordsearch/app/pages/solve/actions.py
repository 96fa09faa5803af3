"""What the user can do with a solution: look into it, correct its puzzle, and hand it on."""

from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.effects import (
    Focus,
    OpenSave,
    OpenShare,
    Output,
    Reveal,
    RevealCell,
    hand_over,
    hand_over_for,
)
from wordsearch.app.events import Key, Pointer
from wordsearch.app.page import Step
from wordsearch.app.pages.solve import tools
from wordsearch.app.pages.solve.draft import Source
from wordsearch.app.pages.solve.state import WORDS_A_PAGE, SolveState, Spotlight, with_grid
from wordsearch.app.parts.board import cell_under, moved_cursor
from wordsearch.core.grid import Path
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Algorithm
from wordsearch.core.sentences import gettext
from wordsearch.engine.advice import Suspect
from wordsearch.engine.solution import Solution
from wordsearch.formats.link import Link
from wordsearch.play.game import playable, puzzle_to_play
from wordsearch.reader.boxes import read_grid, retype_cell, retype_word
from wordsearch.render import phrases

_MOST_CELLS_FOR_EVERY_TRY = 100


def set_hint_mode(state: SolveState, is_on: bool) -> SolveState:
    return replace(editing.change(state, hint_mode=is_on, revealed=frozenset()), chosen="")


def choose(state: SolveState, *, word: str) -> SolveState | Step[SolveState]:
    """Light a word until it is chosen again. In hint mode, that reveals it."""
    if not state.display or (word == state.chosen and not state.display.hides(word)):
        return replace(state, chosen="")
    paths = state.display.solution.found.get(word)
    if state.draft.hint_mode:
        state = editing.change(state, revealed=state.draft.revealed | {word})
    to_cell = RevealCell("board", paths[0][0]) if paths else None
    return Step(replace(state, chosen=word), to_cell, Reveal("board"))


def reveal_next(state: SolveState) -> SolveState | Step[SolveState]:
    words = state.display.words if state.display else []
    word = next((word for word in words if word not in state.draft.revealed), None)
    return choose(state, word=word) if word else state


def show_more(state: SolveState) -> SolveState:
    return replace(state, listed=state.listed + WORDS_A_PAGE)


def point_at(state: SolveState, *, spotlight: Spotlight) -> SolveState:
    return state if spotlight == state.spotlight else replace(state, spotlight=spotlight)


def point_away(state: SolveState) -> SolveState:
    return point_at(state, spotlight=Spotlight())


def point_on_board(state: SolveState, pointer: Pointer) -> SolveState | Step[SolveState]:
    cell = cell_under(state.grid, pointer)
    if pointer.phase == "up" and cell is not None:
        return tools.start_from(state, cell)
    return _light_words_at(state, cell) if pointer.phase in ("down", "move") else state


def press_on_board(state: SolveState, key: Key) -> SolveState | Step[SolveState] | None:
    if key.name in ("Enter", " "):
        return tools.start_from(state, state.cursor)
    if (cell := moved_cursor(state.grid, state.cursor, key)) is None:
        return None
    step = _light_words_at(replace(state, cursor=cell), cell)
    return Step(step.state, *step.effects, RevealCell("board", cell, in_window=True))


def strike(state: SolveState, is_struck: bool, *, path: Path) -> SolveState:
    spared = state.draft.spared
    return editing.change(state, spared=spared - {path} if is_struck else spared | {path})


def use_english(state: SolveState) -> SolveState:
    return editing.change(state, source=Source.ENGLISH)


def correct_cells(state: SolveState, *, suspect: Suspect) -> SolveState | Step[SolveState]:
    if state.is_solving:  # the advice is about an older puzzle
        return state
    letters = dict(zip(suspect.miss.cells, suspect.miss.letters, strict=True))
    return Step(retype(state, letters), Focus("results"))


def correct_word(state: SolveState, *, word: str, right: str) -> SolveState | Step[SolveState]:
    if state.is_solving:
        return state
    words = retype_word(state.draft.words, word, right, state.draft.words_choices)
    return Step(editing.change(state, words=words), Focus("results"))


def retype(state: SolveState, letters: dict[int, str], **also: object) -> SolveState:
    """Change some cells as one step, and keep the layout of the Grid box."""
    text = state.draft.grid
    grid = finish(read_grid(text)) if state.is_solving else state.grid
    for cell, letter in letters.items():
        if cell < len(grid.cells):
            text, grid = retype_cell(text, grid, cell, letter), grid.with_cell(cell, letter)
    return with_grid(editing.change(state, grid=text, **also), grid)


def play(state: SolveState) -> Step[SolveState]:
    return Step(_settled(state), hand_over("play", Link(puzzle_to_play(_solution(state)))))


def print_out(state: SolveState) -> Step[SolveState]:
    return Step(_settled(state), hand_over("print", Link(_solution(state).puzzle)))


def printable(state: SolveState) -> Puzzle | None:
    return _solution(state).puzzle if state.display else None


def press_key(state: SolveState, key: Key) -> Step[SolveState] | None:
    if key.is_print and (puzzle := printable(state)):
        return Step(_settled(state), *hand_over_for(Output.PAPER, puzzle))
    return editing.undo_by_key(state, key)


def save(state: SolveState) -> Step[SolveState]:
    return Step(_settled(state), OpenSave(_solution(state).puzzle))


def share(state: SolveState) -> Step[SolveState]:
    solution, draft = _solution(state), state.draft
    shown = Link(solution.puzzle, hint_mode=draft.hint_mode)
    if draft.source is Source.ENGLISH:
        bare = replace(solution.puzzle, words=())
        shown = replace(shown, puzzle=bare, min_length=state.question.min_length)
    note = phrases.omitted_words(solution)
    if not solution.found:
        note = gettext("No word is found, so this link opens Solve.")
    offer = OpenShare(
        to_play=playable(solution) if solution.found else None,
        as_shown=("solve", shown),
        play_note=note,
        leftover="" if solution.puzzle.message else solution.leftover_text,
    )
    return Step(_settled(state), offer)


def show_how(state: SolveState, *, word: str) -> Step[SolveState]:
    puzzle = _solution(state).puzzle
    lesson = Link(
        Puzzle(puzzle.grid, (word,), puzzle.rule),
        algorithm=Algorithm.DFS if puzzle.rule.bends else Algorithm.SEARCH,
        every_try=not puzzle.rule.bends and len(puzzle.grid.cells) <= _MOST_CELLS_FOR_EVERY_TRY,
    )
    return Step(state, hand_over("learn", lesson))


def _light_words_at(state: SolveState, cell: int | None) -> Step[SolveState]:
    display = state.display
    words = display.words_at.get(cell, []) if display and cell is not None else []
    if display and display.is_discovery:
        words = words[:1]
    lit = point_at(state, spotlight=Spotlight(tuple(words)))
    return Step(lit, Reveal(f"item-{words[0]}", "answers") if words and lit is not state else None)


def _solution(state: SolveState) -> Solution:
    """Give what is on show, with its title."""
    assert state.display
    solution = state.display.solution
    title = state.draft.title.strip() or state.listed_title
    return replace(solution, puzzle=replace(solution.puzzle, title=title))


def _settled(state: SolveState) -> SolveState:
    return replace(state, history=state.history.settle()) if state.history.present.id else state
