"""Stepping, playing and jumping. An action names a destination, and a task goes there."""

from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.effects import OpenShare
from wordsearch.app.events import Key
from wordsearch.app.page import Step
from wordsearch.app.pages.learn.draft import Detail
from wordsearch.app.pages.learn.state import (
    Destination,
    LearnState,
    NumberedStep,
    Playback,
    counter_of,
    with_playback,
)
from wordsearch.app.parts.controls import whole_number
from wordsearch.app.parts.player import PlayerActions, action_of_key
from wordsearch.formats.link import Link

_BEYOND_ANY_RUN = 10**30
_MOST_AHEAD = 100  # steps


def go_to(state: LearnState, to: Destination) -> LearnState:
    return with_playback(state, destination=to, is_playing=False) if state.live else state


def go_to_first(state: LearnState) -> LearnState:
    return go_to(state, NumberedStep(1, state.draft.detail))


def go_to_last(state: LearnState) -> LearnState:
    return go_to(state, NumberedStep(_BEYOND_ANY_RUN, state.draft.detail))


def step_on(state: LearnState) -> LearnState:
    return _step_by(state, 1)


def step_back(state: LearnState) -> LearnState:
    return _step_by(state, -1)


def scrub(state: LearnState, number: str) -> LearnState:
    return go_to(state, NumberedStep(whole_number(number, 1), state.draft.detail))


def play_or_pause(state: LearnState) -> LearnState:
    playback = state.live
    if not playback or playback.is_playing:
        return stop(state)
    state = go_to_first(state) if playback.is_at_end else step_on(stop(state))
    return with_playback(state, is_playing=True)


def stop(state: LearnState) -> LearnState:
    """Stay at the step on show."""
    return with_playback(state, destination=None, is_playing=False)


def cancel(state: LearnState) -> LearnState:
    return replace(stop(state), opening=None)


def choose_speed(state: LearnState, speed: str) -> LearnState:
    return replace(state, speed=speed)


def stop_or_resume_counting(state: LearnState) -> LearnState:
    is_counting = state.playback and state.playback.is_counting
    return with_playback(state, is_counting=not is_counting)


def share(state: LearnState) -> Step[LearnState] | None:
    if not (playback := state.live):
        return None
    link = Link(
        playback.run.puzzle,
        algorithm=state.draft.algorithm,
        every_try=state.draft.detail is Detail.EVERY,
        step=playback.scene.step.number,
    )
    return Step(stop(state), OpenShare(as_shown=("learn", link)))


def press_key(state: LearnState, key: Key) -> LearnState | Step[LearnState] | None:
    if not key.is_plain:
        return editing.undo_by_key(state, key)
    action = action_of_key(ACTIONS, key) if state.live else None
    return action(state) if action else None


def number_aimed_at(playback: Playback, detail: Detail) -> int:
    """Give the number of the step that is being sought, or else of the one on show."""
    counter = counter_of(detail)
    # Quick presses of Next may run a little ahead of the count. A jump to the end runs far ahead.
    furthest = counter(playback.counted.last) + _MOST_AHEAD
    match playback.destination:
        case NumberedStep(number, its_detail) if its_detail is detail and number <= furthest:
            return number
    return max(counter(playback.scene.step), 1)


def _step_by(state: LearnState, change: int) -> LearnState:
    playback, detail = state.live, state.draft.detail
    if not playback:
        return state
    number = max(number_aimed_at(playback, detail) + change, 1)
    if playback.counted.is_complete:
        number = min(number, counter_of(detail)(playback.counted.last))
    return go_to(state, NumberedStep(number, detail))


ACTIONS = PlayerActions(
    go_to_first=go_to_first,
    step_back=step_back,
    play_or_pause=play_or_pause,
    step_on=step_on,
    go_to_last=go_to_last,
    scrub=scrub,
    choose_speed=choose_speed,
)
