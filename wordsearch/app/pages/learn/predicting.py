"""What a student does while predicting: guesses by pointer, key and button."""

from dataclasses import replace
from typing import Any

from wordsearch.app import editing
from wordsearch.app.effects import Announce, Focus, RevealCell
from wordsearch.app.events import Key, Pointer
from wordsearch.app.page import Step
from wordsearch.app.pages.learn.intake import change_setting
from wordsearch.app.pages.learn.quiz import CELLS_ID, QUESTIONS_TO_A_ROUND, Quiz, quiz_after
from wordsearch.app.pages.learn.state import LearnState, NumberedStep, counter_of, with_playback
from wordsearch.app.parts.board import cell_under, moved_cursor
from wordsearch.core.sentences import gettext
from wordsearch.engine.trace.misses import STRAY_TAPS, miss_of
from wordsearch.engine.trace.questions import Guess, NoCell, Question
from wordsearch.render.learn.asking import asked, situation
from wordsearch.render.learn.correcting import correction


def switch(state: LearnState, is_on: bool) -> LearnState:
    """Predict or watch from the step on show. A run that is over is predicted from its start."""
    state, playback = change_setting(state, wants_to_predict=is_on), state.playback
    if not playback:
        return state
    step, detail = playback.scene.step, state.draft.detail
    quiz = Quiz() if playback.is_at_end else quiz_after(playback.scene)
    # Going to the step again brings back the tries that were hidden.
    destination = None if is_on else NumberedStep(counter_of(detail)(step), detail)
    return with_playback(state, quiz=quiz, destination=destination, is_playing=False)


def go_back_to_watching(state: LearnState) -> Step[LearnState]:
    return Step(switch(state, is_on=False), Focus("predict"))


def guess(state: LearnState, choice: Guess) -> Step[LearnState] | None:
    playback = state.live
    if not playback or not (question := playback.quiz.open_question):
        return None
    quiz, miss = playback.quiz, miss_of(question, choice)
    if miss is None:
        feedback = gettext("Right. {explanation}", explanation=quiz.explanation)
        # The button that was pressed may not be on offer at the next question.
        focus = Focus(CELLS_ID) if isinstance(choice, NoCell) else None
        return Step(_settle(state, quiz, question, feedback, was_right=True), focus)
    feedback = correction(playback.run.story, question, choice, miss)
    if miss in STRAY_TAPS:
        return Step(_with_quiz(state, feedback=feedback, was_right=None), Announce(feedback))
    wrong = quiz.wrong_guesses | {choice}
    said = gettext("No. {reason} Try again.", reason=feedback)
    return Step(
        _with_quiz(state, feedback=said, was_right=False, wrong_guesses=wrong), Announce(said)
    )


def show_answer(state: LearnState) -> LearnState | None:
    if not state.live or not (question := state.live.quiz.open_question):
        return None
    quiz = state.live.quiz
    return _settle(state, quiz, question, quiz.explanation, was_right=None)


def start_again(state: LearnState) -> Step[LearnState]:
    return Step(with_playback(state, quiz=Quiz()), Focus(CELLS_ID))


def keep_going(state: LearnState) -> Step[LearnState] | None:
    if not state.live or not (question := state.live.quiz.question):
        return None
    said = f"{situation(state.live.run.story, question)} {asked(question)}"
    return Step(_with_quiz(state, is_between_rounds=False), Focus(CELLS_ID), Announce(said))


def point(state: LearnState, pointer: Pointer) -> LearnState | Step[LearnState] | None:
    """Take a press and a release on one cell as a guess. Scrolling by touch has no release."""
    if not state.live or pointer.phase not in ("down", "up"):
        return None
    cell = cell_under(state.live.run.puzzle.grid, pointer)
    if pointer.phase == "down":
        return _with_quiz(state, pressed=cell)
    if cell is None or cell != state.live.quiz.pressed:
        return _with_quiz(state, pressed=None)
    return guess(_with_quiz(state, pressed=None, cursor=cell), cell)


def press_key_on_board(state: LearnState, key: Key) -> Step[LearnState] | None:
    if not state.live or not key.is_plain:
        return None
    story, quiz = state.live.run.story, state.live.quiz
    if key.name in ("Enter", " "):
        return guess(state, quiz.cursor) or Step(state)
    cursor = moved_cursor(story.grid, quiz.cursor, key)
    if cursor is None:
        return None
    said = gettext("Cell {cell}, {letter}", cell=story.cell(cursor), letter=story.letter(cursor))
    moved = _with_quiz(state, cursor=cursor)
    return Step(moved, Focus(CELLS_ID), RevealCell("board", cursor), Announce(said))


def press_key(state: LearnState, key: Key) -> LearnState | Step[LearnState] | None:
    """Let an arrow key reach the board from any control that has no use for it."""
    if not key.is_plain:
        return editing.undo_by_key(state, key)
    if key.name.startswith("Arrow") and key.target in ("", "button"):
        return press_key_on_board(state, key)
    return None


def _settle(
    state: LearnState, quiz: Quiz, question: Question, feedback: str, *, was_right: bool | None
) -> LearnState:
    return _with_quiz(
        state,
        going_to=question.leads_to.number,
        feedback=feedback,
        was_right=was_right,
        asked=quiz.asked + 1,
        right=quiz.right + 1 if was_right and not quiz.wrong_guesses else quiz.right,
        is_between_rounds=(quiz.asked + 1) % QUESTIONS_TO_A_ROUND == 0,
    )


def _with_quiz(state: LearnState, **fields: Any) -> LearnState:
    assert state.playback
    return with_playback(state, quiz=replace(state.playback.quiz, **fields))
