"""Stepping, playing and jumping through a recording."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app.effects import Announce, Effect, Reveal
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.code.state import CodeState, Playback, Side, with_playback
from wordsearch.app.parts.controls import whole_number
from wordsearch.app.parts.player import Jump, PlayerActions, seconds_per_step
from wordsearch.core.sentences import gettext
from wordsearch.render.student.steps import is_cut_short, narration, snapshot_of, step_label

Moved = Step[CodeState] | None


def opened_on(state: CodeState, side: Side) -> CodeState:
    """Put a board in the player, at the step that is most worth seeing."""
    state = replace(state, playback=Playback(side))
    report, recording = state.report, state.recording
    if not (report and recording):
        return state
    if side is Side.FAILING and report.failure:
        return _at(state, report.failure.step)
    ends_in_trouble = report.trouble_on(side) and not is_cut_short(recording)
    return _at(state, recording.step_count if ends_in_trouble else 1)


def choose_side(state: CodeState, side: str) -> Step[CodeState]:
    state = opened_on(state, Side(side))
    return Step(state, *in_view(state))


def go_to(state: CodeState, number: int) -> Moved:
    if not (recording := state.recording):
        return None
    state = _at(pause(state), number)
    number = state.playback.number
    said = gettext(
        "{step}. {narration}",
        step=step_label(recording, number),
        narration=narration(recording, number),
    )
    return Step(state, *in_view(state), Announce(said))


def go_to_first(state: CodeState) -> Moved:
    return go_to(state, 1)


def go_to_last(state: CodeState) -> Moved:
    return go_to(state, state.recording.step_count) if state.recording else None


def step_on(state: CodeState) -> Moved:
    return go_to(state, state.playback.number + 1)


def step_back(state: CodeState) -> Moved:
    return go_to(state, state.playback.number - 1)


def scrub(state: CodeState, number: str) -> Moved:
    return go_to(state, whole_number(number, 1))


def jump(state: CodeState, *, to: Jump) -> CodeState | Moved:
    if not (recording := state.recording):
        return None
    stops = recording.finds if to is Jump.TO_FIND else recording.backtracks
    following = next((number for number in stops if number > state.playback.number), None)
    return go_to(state, following) if following else with_playback(pause(state), failed_jump=to)


def play_or_pause(state: CodeState) -> Moved:
    recording, playback = state.recording, state.playback
    if not recording or playback.is_playing:
        return go_to(state, playback.number)
    return _play_at(state, playback.number % recording.step_count + 1)


def pause(state: CodeState) -> CodeState:
    return with_playback(state, is_playing=False)


def choose_speed(state: CodeState, speed: str) -> CodeState:
    return replace(state, speed=speed)


def choose_call(state: CodeState, *, depth: int) -> CodeState:
    return _at(with_playback(pause(state), chosen_call=depth), state.playback.number)


def in_view(state: CodeState) -> Iterator[Effect]:
    """Scroll each panel, and never the window, to what the step has changed."""
    if state.recording:
        yield Reveal("changed-variable", within="variables")
        yield Reveal("output-end", within="output")


def playing_tasks(state: CodeState) -> Iterator[Task]:
    if state.playback.is_playing:
        yield Task(_play_on, (state.playback.number + 1, state.speed))


async def _play_on(host: Host, number: int, speed: str) -> Action[CodeState]:
    await host.sleep(seconds_per_step(speed))
    return lambda state: _play_at(state, number)


def _play_at(state: CodeState, number: int) -> Moved:
    if not state.recording or number >= state.recording.step_count:
        return go_to_last(state)
    state = with_playback(_at(state, number), is_playing=True)
    return Step(state, *in_view(state))


def _at(state: CodeState, number: int) -> CodeState:
    """Go to the nearest step that there is. A call stays chosen for as long as it waits."""
    assert state.recording
    number = min(max(number, 1), state.recording.step_count)
    chosen = state.playback.chosen_call
    if chosen is not None and chosen >= len(snapshot_of(state.recording, number).calls) - 1:
        chosen = None
    return with_playback(state, number=number, chosen_call=chosen, failed_jump=None)


ACTIONS = PlayerActions(
    go_to_first, step_back, play_or_pause, step_on, go_to_last, scrub, choose_speed
)
