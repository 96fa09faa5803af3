"""The step on show: the board and its buttons, the explanation, and the running code."""

from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.pages.learn import moving, predicting
from wordsearch.app.pages.learn.explanation import explanation
from wordsearch.app.pages.learn.quiz_panel import quiz_panel, score_line
from wordsearch.app.pages.learn.stage_board import empty_board, stage_board
from wordsearch.app.pages.learn.state import LearnState, Playback, counter_of
from wordsearch.app.parts.controls import button, progress_bar
from wordsearch.app.parts.player import Jump, Position, code_strip, jump_row, player, why_no_jump
from wordsearch.core.sentences import gettext
from wordsearch.render.learn.code import coloured, with_translated_comments


def theatre(state: LearnState) -> Node:
    playback = state.playback
    code, line = (playback.run.code, playback.scene.step.line) if playback else ((), 0)
    code = _as_shown(code)
    stage: list[Node]
    if playback and state.is_predicting:
        board_to_tap = stage_board(playback.run.puzzle.grid, playback.scene, playback.quiz)
        stage = [board_to_tap, score_line(playback.quiz), quiz_panel(playback)]
    else:
        stage = [
            stage_board(playback.run.puzzle.grid, playback.scene) if playback else empty_board(),
            code_strip(code, line),
            # A phone shows the step's sentence here, and a wider screen in the explanation.
            el("p", playback.scene.narration if playback else "", id="caption"),
            _controls(state),
        ]
    return el(
        "div",
        el("div", _progress(state), stage, class_="stage"),
        explanation(playback, is_predicting=state.is_predicting),
        _listing(code, line),
        id="theatre",
        class_=classes("theatre", stale=state.trouble),
        inert=bool(state.trouble),
    )


def step_count(playback: Playback) -> str:
    """Say which step is on show, and how many are known."""
    number, total = max(counter_of(playback.detail)(playback.scene.step), 1), _total(playback)
    if playback.counted.is_complete:
        return gettext("Step {number:,} of {total:,}", number=number, total=total)
    return gettext("Step {number:,} of {total:,}+", number=number, total=total)


def _progress(state: LearnState) -> Node:
    if state.opening:
        return progress_bar(gettext("Opening a file"), True, moving.cancel)
    if state.is_predicting:
        is_seeking = bool(state.live and state.live.quiz.going_to)
        return progress_bar(gettext("Jumping"), is_seeking, predicting.go_back_to_watching)
    return progress_bar(
        gettext("Jumping"), bool(state.live and state.live.destination), moving.cancel
    )


def _total(playback: Playback) -> int:
    return max(counter_of(playback.detail)(playback.counted.last), 1)


def _controls(state: LearnState) -> Node:
    playback, speed = state.playback, state.speed
    is_loading = not (state.live or state.trouble)
    if not playback:
        return player(moving.ACTIONS, Position(), speed, _jumps("", None), is_loading)
    total = _total(playback)
    position = Position(
        step_count(playback),
        number=min(moving.number_aimed_at(playback, playback.detail), total),
        total=total,
        is_at_end=playback.is_at_end,
        is_playing=playback.is_playing,
    )
    counting = ""
    if playback.has_more_to_count:
        counting = gettext("Stop counting") if playback.is_counting else gettext("Count on")
    jumps = _jumps(counting, playback.failed_jump)
    return player(moving.ACTIONS, position, speed, jumps, is_loading)


@remembered
def _jumps(counting_label: str, failed: Jump | None) -> Node:
    counting = button(
        counting_label,
        moving.stop_or_resume_counting,
        id="counting",
        class_="small",
        hidden=not counting_label,
    )
    return jump_row(moving.go_to, why_no_jump(failed), counting)


_as_shown = remembered(with_translated_comments)


@remembered
def _listing(code: tuple[str, ...], running: int) -> Node:
    lines = list(_idle_lines(code))
    if lines:
        lines[running - 1] = _line(running, code[running - 1], aria_current="step")
    label = gettext("The Python that is running")
    return el("pre", lines, id="code", class_="code", tabindex=0, role="group", aria_label=label)


@remembered
def _idle_lines(code: tuple[str, ...]) -> list[Node]:
    return [_line(number, line) for number, line in enumerate(code, 1)]


def _line(number: int, line: str, aria_current: str | None = None) -> Node:
    gap = None if line else "gap"
    return el("span", coloured(line), id=f"line-{number}", class_=gap, aria_current=aria_current)
