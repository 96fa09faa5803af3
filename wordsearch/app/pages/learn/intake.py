"""Lessons, links, settings, pastes and files, as drafts."""

from dataclasses import replace
from typing import Any

from wordsearch.app import editing
from wordsearch.app.edits import is_pasted
from wordsearch.app.page import Action, Host
from wordsearch.app.pages.learn.draft import Detail, LearnDraft
from wordsearch.app.pages.learn.state import Exercise, LearnState
from wordsearch.app.parts.board import NO_GRID
from wordsearch.app.parts.grid_and_words import texts_for_boxes
from wordsearch.app.sorting_out import PastedGrid, sort_out_paste
from wordsearch.content import Lesson, lessons
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Algorithm
from wordsearch.formats.link import Link
from wordsearch.reader.boxes import write_grid, write_words
from wordsearch.reader.opened import OpenedPuzzle, WordList


def draft_of_lesson(lesson: Lesson) -> LearnDraft:
    return LearnDraft(
        grid=lesson.grid,
        words=lesson.words,
        algorithm=lesson.algorithm,
        detail=Detail.EVERY if lesson.every_try else Detail.BRIEF,
    )


def draft_of_link(link: Link) -> LearnDraft:
    puzzle = link.puzzle
    return LearnDraft(
        grid=write_grid(puzzle.grid),
        words=write_words(puzzle.words),
        diagonals=puzzle.rule.diagonal,
        algorithm=link.algorithm or (Algorithm.DFS if puzzle.rule.bends else Algorithm.SEARCH),
        detail=Detail.EVERY if link.every_try else Detail.BRIEF,
    )


def lesson_number(exercise: Exercise) -> int | None:
    """Find the lesson that has this board and these words, however they came to be there."""
    if exercise.diagonals:
        return None
    grid = exercise.grid.replace(" ", "")
    for number, lesson in enumerate(lessons()):
        is_same_rule = lesson.algorithm.bends == exercise.algorithm.bends
        if is_same_rule and (lesson.grid.replace(" ", ""), lesson.words) == (grid, exercise.words):
            return number
    return None


def choose_lesson(state: LearnState, number: str) -> LearnState:
    if not number:
        return state
    draft = draft_of_lesson(lessons()[int(number)])
    return editing.show(state, replace(draft, wants_to_predict=state.draft.wants_to_predict))


def choose_algorithm(state: LearnState, name: str) -> LearnState:
    return change_setting(state, algorithm=Algorithm(name))


def choose_detail(state: LearnState, name: str) -> LearnState:
    return change_setting(state, detail=Detail(name))


def allow_diagonals(state: LearnState, is_allowed: bool) -> LearnState:
    return change_setting(state, diagonals=is_allowed)


def type_into(state: LearnState, text: str, *, box: str) -> LearnState:
    # A grid that could not be read stays unsorted, so that correcting it is enough.
    is_unsorted = unsorted_box(state) == box or is_pasted(getattr(state.draft, box), text)
    state = editing.type_into(state, text, field=box)
    return replace(state, unsorted_paste=(box, text) if is_unsorted and text.strip() else None)


def unsorted_box(state: LearnState) -> str:
    """Name the box that holds a paste which may be a whole puzzle, if there is one."""
    if not state.unsorted_paste:
        return ""
    box, text = state.unsorted_paste
    return box if getattr(state.draft, box) == text else ""


def board_to_ask(state: LearnState) -> Puzzle:
    """Give the board on show, under the rule now chosen."""
    grid = state.playback.run.puzzle.grid if state.playback else NO_GRID
    return Puzzle(grid, rule=state.draft.algorithm.rule(state.draft.diagonals))


async def take_paste(host: Host, text: str, box: str, board: Puzzle) -> Action[LearnState]:
    """Deal a whole puzzle out to both boxes."""
    pasted = await sort_out_paste(host, text, box, board)

    def take(state: LearnState) -> LearnState:
        history = state.history
        if isinstance(pasted, PastedGrid):
            history = history.amend(grid=pasted.text)
        elif isinstance(pasted, OpenedPuzzle):
            history = history.begin_instead(_with_puzzle(state.draft, pasted.puzzle))
        return replace(state, history=history, unsorted_paste=None)

    return take


def refuse_paste(state: LearnState, reason: str) -> LearnState:
    """Say why a paste is no puzzle. What is in the Words box is then taken as words."""
    if unsorted_box(state) == "words":
        state = replace(state, unsorted_paste=None)
    return editing.refused(state, reason)


def take_file(state: LearnState, _: str, read: OpenedPuzzle | WordList) -> LearnState:
    if isinstance(read, WordList):
        return editing.change(state, words=write_words(read.words))
    return editing.begin(state, _with_puzzle(state.draft, read.puzzle))


def change_setting(state: LearnState, **settings: Any) -> LearnState:
    """Change a setting. That alone does not make a lesson or a link one of My puzzles."""
    if state.history.present.id:
        return editing.change(state, **settings)
    return editing.show(state, replace(state.draft, **settings))


def _with_puzzle(draft: LearnDraft, puzzle: Puzzle) -> LearnDraft:
    return replace(draft, **texts_for_boxes(puzzle, draft.words))
