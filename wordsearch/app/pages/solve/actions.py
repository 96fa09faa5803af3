"""What the user can do with a solution: look into it and correct its puzzle."""

from dataclasses import replace
from itertools import chain

from wordsearch.app import editing
from wordsearch.app.effects import (
    Announce,
    Focus,
    Reveal,
    RevealCell,
    hand_over,
)
from wordsearch.app.events import Key, Pointer
from wordsearch.app.page import Step
from wordsearch.app.pages.solve import tools
from wordsearch.app.pages.solve.draft import WhichDictionary
from wordsearch.app.pages.solve.state import WORDS_A_PAGE, SolveState, Spotlight, with_grid
from wordsearch.app.parts.board import cell_under, moved_cursor
from wordsearch.core.grid import Path
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Algorithm
from wordsearch.engine.advice import Suspect
from wordsearch.formats.link import Link
from wordsearch.reader.boxes import read_grid, retype_cell, retype_word

_MOST_CELLS_FOR_EVERY_TRY = 100


def set_hint_mode(state: SolveState, is_on: bool) -> SolveState:
    return replace(editing.change(state, hint_mode=is_on, revealed=frozenset()), chosen="")


def choose(state: SolveState, *, word: str) -> SolveState | Step[SolveState]:
    """Light a word or a find until it is chosen again. In hint mode, that reveals it."""
    draft, display, finds = state.draft, state.display, state.finds_on_show
    is_on_cover = display and display.cover and word in display.words  # such as a kept word
    is_hidden = draft.hint_mode and word not in draft.revealed and not is_on_cover
    if word == state.chosen and not is_hidden:
        return replace(state, chosen="")
    paths = display.solution.found.get(word) if display else None
    if finds and not paths:
        paths = finds.paths_of(word)
    if is_hidden:
        state = editing.change(state, revealed=draft.revealed | {word})
    return Step(
        replace(state, chosen=word),
        RevealCell("board", paths[0][0]) if paths else None,
        # Beside a dictionary's words the board stays in view by itself.
        Reveal("board") if draft.dictionary is WhichDictionary.NONE else None,
        Announce(word) if is_hidden else None,
    )


def next_hint(state: SolveState) -> str:
    """Give the word that hint mode would reveal next: the list's or the cover's, then a find."""
    draft, finds = state.draft, state.finds_on_show
    if not draft.hint_mode:
        return ""
    words = chain(state.display.hints if state.display else (), finds.number_of if finds else ())
    return next((word for word in words if word not in draft.revealed), "")


def reveal_next(state: SolveState) -> SolveState | Step[SolveState]:
    word = next_hint(state)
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


def show_how(state: SolveState, *, word: str) -> Step[SolveState]:
    grid, rule = state.grid, state.draft.rule
    lesson = Link(
        Puzzle(grid, (word,), rule),
        algorithm=Algorithm.DFS if rule.bends else Algorithm.SEARCH,
        every_try=not rule.bends and len(grid.cells) <= _MOST_CELLS_FOR_EVERY_TRY,
    )
    return Step(state, hand_over("learn", lesson))


def _light_words_at(state: SolveState, cell: int | None) -> Step[SolveState]:
    """Light the list's words at a cell or, where there are none, the first find."""
    display, finds = state.display, state.finds_on_show
    words = display.words_at.get(cell, []) if display and cell is not None else []
    find = finds.first_at.get(cell, "") if finds and cell is not None else ""
    if finds and find and not (words or state.draft.hint_mode):
        spotlight, reveal = Spotlight(find=find), Reveal(f"find-{finds.number_of[find]}", "finds")
    elif words:
        spotlight, reveal = Spotlight(tuple(words)), Reveal(f"item-{words[0]}", "answers")
    else:
        return Step(point_away(state))
    lit = point_at(state, spotlight=spotlight)
    return Step(lit, reveal if lit is not state else None)
