"""The page "Your code": the editor beside the verdict and the player, over the user's board."""

from dataclasses import replace
from functools import partial

from wordsearch.app import editing
from wordsearch.app.events import Key
from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.page import Step, update
from wordsearch.app.pages.code import checking, intake, moving
from wordsearch.app.pages.code.board_boxes import board_boxes
from wordsearch.app.pages.code.memory import ground_rules, memory
from wordsearch.app.pages.code.state import CodeState, Playback, Stage
from wordsearch.app.pages.code.theatre import theatre
from wordsearch.app.pages.code.verdict_view import verdict
from wordsearch.app.pages.code.work_view import work_table
from wordsearch.app.parts import controls, drafts
from wordsearch.app.parts.code_editor import code_editor
from wordsearch.app.parts.controls import button, file_button, row
from wordsearch.app.parts.grid_and_words import go_to_boxes, paste_file
from wordsearch.app.parts.learn_bar import grouped_menu, learn_switch
from wordsearch.app.parts.player import action_of_key
from wordsearch.content import CodeSample, code_samples
from wordsearch.core.sentences import gettext
from wordsearch.render.student.steps import snapshot_of
from wordsearch.student.recording import Snapshot


def view(state: CodeState) -> Node:
    recording, playback = state.recording, state.playback
    snapshot = snapshot_of(recording, playback.number) if recording else None
    held = memory(recording, snapshot, playback.chosen_call) if recording and snapshot else None
    # Stepping changes none of the inputs, so it need not redraw them.
    inputs = replace(state, playback=Playback())
    writing = el(
        "div",
        _task(state.sample) if state.sample else None,
        _whereabouts() if state.history.has_left_a_puzzle else None,
        _editor(state, snapshot),
        controls.error(state.notice),
        _run_row(inputs),
        id="authoring",
    )
    results = el(
        "div", verdict(state), theatre(state, snapshot), held or ground_rules(), id="run-results"
    )
    work = work_table(state.report.work if state.report else None, state.is_stale)
    return el(
        "section",
        el("h1", gettext("Watch your own code search a board"), class_="unseen"),
        _toolbar(inputs),
        el("div", writing, results, class_="desk"),
        el("div", work, board_boxes(inputs), class_="under-desk"),
        class_=classes("your-code", edited=state.is_stale),
        data_page="code",
        data_title=gettext("Your code"),
        on_key=_press_key,
        on_paste=paste_file,
        on_drop=editing.open_file,
    )


def _press_key(state: CodeState, key: Key) -> Step[CodeState] | None:
    if key.command and key.name == "Enter":
        return checking.run(state)
    if action := action_of_key(moving.ACTIONS, key):
        return update(state, action)
    return editing.undo_by_key(state, key)


@remembered
def _toolbar(state: CodeState) -> Node:
    return el(
        "div",
        learn_switch("code"),
        _sample_menu(state.sample),
        file_button(gettext("Open a file"), editing.open_file, id="file"),
        row(drafts.undo_buttons(state)),
        button(gettext("Your own board"), go_to_boxes, id="edit"),
        class_="learn-bar",
    )


@remembered
def _sample_menu(chosen: CodeSample | None) -> Node:
    label, samples = gettext("Start from…"), code_samples()
    index = samples.index(chosen) if chosen else None
    return grouped_menu(
        label, samples, index, id="sample", aria_label=label, on_input=intake.choose_sample
    )


@remembered
def _task(sample: CodeSample) -> Node:
    # With an id of its own, each exercise's hint starts folded.
    hint_id = f"hint-{code_samples().index(sample)}"
    hint = controls.fold(gettext("Hint"), el("p", sample.hint), id=hint_id) if sample.hint else None
    return el("div", el("p", sample.text), hint, id="task", tabindex=-1)


def _whereabouts() -> Node:
    there = el("a", gettext("See My puzzles"), href="#/puzzles")
    return el(
        "p", gettext("Your earlier code is kept."), " ", there, id="whereabouts", class_="note"
    )


def _editor(state: CodeState, snapshot: Snapshot | None) -> Node:
    """Give the editor. Once the code has changed, no line is marked: any might be the wrong one."""
    report = None if state.is_stale else state.report
    lines = [call.line for call in snapshot.calls] if report and snapshot else [0]
    editor = code_editor(
        "code",
        state.draft.code,
        label=gettext("Your code"),
        on_input=intake.type_code,
        running_line=lines[-1],
        waiting_lines=tuple(lines[:-1]),
        trouble_line=state.trouble_line,
    )
    return el("div", editor, class_="editing", on_paste=intake.paste_code)


@remembered
def _run_row(state: CodeState) -> Node:
    if state.submission:
        run = button(gettext("Stop"), checking.stop, id="run")
    else:
        run = button(
            gettext("Run and check"),
            checking.run,
            id="run",
            class_="primary",
            aria_keyshortcuts="Control+Enter",
        )
    status, stages = _status(state), list(Stage)
    bar = el(
        "progress",
        value=stages.index(state.stage) + 1,
        max=len(stages) + 1,
        aria_label=status,
        hidden=not state.submission,
    )
    keys = None if status else el("kbd", gettext("Ctrl+Enter"))
    progress = el("div", el("p", status, keys, id="progress"), bar, class_="grow")
    is_busy = state.submission or state.is_sandbox_starting
    return row(run, progress, None if is_busy else _start_again(state))


def _start_again(state: CodeState) -> Node | None:
    if not state.sample or state.sample.code == state.draft.code:
        return None
    start = partial(intake.start_from, sample=state.sample)
    return button(gettext("Start again"), start, id="start-again", class_="small")


def _status(state: CodeState) -> str:
    if state.opening:
        return gettext("Opening a file…")
    if not state.submission and state.was_stopped:
        return gettext("Stopped.")
    if not (state.submission or state.is_sandbox_starting):
        return ""
    match state.stage if state.submission else Stage.STARTING:
        case Stage.STARTING:
            return gettext("Starting a separate Python for your code…")
        case Stage.CHECKING:
            return gettext("Checking it on small boards…")
        case Stage.WATCHING:
            return gettext("Recording it on your board…")
        case Stage.MEASURING:
            return gettext("Counting its work on hard boards…")
