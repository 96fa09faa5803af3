"""Play, Share, Print and Save, and the puzzle that each of them is given."""

from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.effects import OpenSave, OpenShare, Output, hand_over, hand_over_for
from wordsearch.app.events import Key
from wordsearch.app.markup import Node
from wordsearch.app.page import Step
from wordsearch.app.pages.solve.actions import next_hint
from wordsearch.app.pages.solve.draft import WhichDictionary
from wordsearch.app.pages.solve.state import SolveState
from wordsearch.app.parts.controls import button, row, whole_number
from wordsearch.core.puzzle import Puzzle, in_language
from wordsearch.core.sentences import gettext
from wordsearch.engine.finds import USUAL_MIN_LENGTH
from wordsearch.engine.solution import Solution
from wordsearch.formats.link import Link
from wordsearch.play.playable import playable, puzzle_to_play
from wordsearch.render.cover import guess_warning
from wordsearch.render.omissions import omissions


def hand_over_buttons(state: SolveState, first: Node | None) -> Node:
    solution = _on_show(state)
    return row(
        first,
        button(gettext("Play it"), play, disabled=not (solution and solution.found)),
        button(gettext("Share"), share, id="share-puzzle"),
        button(gettext("Print"), print_out),
        button(gettext("Save"), save),
        id="hand-over",
        class_="wrap hand-over",
        hidden=not solution,
    )


def play(state: SolveState) -> Step[SolveState]:
    puzzle = puzzle_to_play(_solution(state))
    if _are_words_hidden(state):
        puzzle = replace(puzzle, show_list=False)
    return Step(_settled(state), hand_over("play", Link(puzzle)))


def print_out(state: SolveState) -> Step[SolveState]:
    return Step(_settled(state), hand_over("print", Link(_for_paper(state))))


def printable(state: SolveState) -> Puzzle | None:
    return _for_paper(state) if _on_show(state) else None


def press_key(state: SolveState, key: Key) -> Step[SolveState] | None:
    if key.is_print and (puzzle := printable(state)):
        return Step(_settled(state), *hand_over_for(Output.PAPER, puzzle))
    return editing.undo_by_key(state, key)


def save(state: SolveState) -> Step[SolveState]:
    return Step(_settled(state), OpenSave(_solution(state).puzzle, _are_words_hidden(state)))


def share(state: SolveState) -> Step[SolveState]:
    solution = _solution(state)
    cover = state.display.cover if state.display else None
    note = " ".join(omissions(solution))
    if not solution.found:
        note = gettext("No word is found, so this link opens Solve.")
    elif solution.puzzle.guess:
        note = guess_warning()
    offer = OpenShare(
        to_play=playable(solution) if solution.found else None,
        as_shown=("solve", _link_as_shown(state, solution.puzzle)),
        play_note=note,
        leftover="" if solution.puzzle.message or cover else solution.leftover_text,
        hides_list=_are_words_hidden(state),
    )
    return Step(_settled(state), offer)


def _link_as_shown(state: SolveState, puzzle: Puzzle) -> Link:
    """Ask for the English dictionary again. The user's own cannot travel, so its words do."""
    draft, listed = state.draft, state.word_list
    link = Link(puzzle, hint_mode=draft.hint_mode)
    if draft.dictionary is not WhichDictionary.ENGLISH:
        return link
    if draft.guesses_cover and listed:
        kept = Puzzle(puzzle.grid, listed.words, puzzle.rule, puzzle.title, listed.clues)
        kept = in_language(kept, puzzle.language)
        return replace(link, puzzle=kept, guesses_cover=True, rejected=draft.rejected)
    if not state.display:
        link = replace(link, puzzle=replace(puzzle, words=()))
    return replace(link, min_length=whole_number(draft.min_length, USUAL_MIN_LENGTH))


def _are_words_hidden(state: SolveState) -> bool:
    """Say whether the words to hand over are a dictionary's, and some are not yet revealed."""
    if state.display:
        return bool(state.display.cover and state.display.hints)
    return bool(next_hint(state))


def _for_paper(state: SolveState) -> Puzzle:
    puzzle = _solution(state).puzzle
    return replace(puzzle, show_list=False, solvable=False) if _are_words_hidden(state) else puzzle


def _on_show(state: SolveState) -> Solution | None:
    """Give the solution of the cover or the list or, with neither, that of the finds."""
    if state.display:
        return state.display.solution
    return state.finds_on_show.solution if state.finds_on_show else None


def _solution(state: SolveState) -> Solution:
    """Give what is on show, with its title and its language."""
    solution = _on_show(state)
    assert solution
    title = state.draft.title.strip() or state.listed_title
    puzzle = in_language(solution.puzzle, state.draft.language)
    return replace(solution, puzzle=replace(puzzle, title=title))


def _settled(state: SolveState) -> SolveState:
    return replace(state, history=state.history.settle()) if state.history.present.id else state
