"""The step on show: the board and its buttons, the explanation, and the running code."""

from functools import partial

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.learn import moving
from wordsearch.app.pages.learn.explanation import explanation
from wordsearch.app.pages.learn.state import Jump, LearnState, Playback, counter_of
from wordsearch.app.parts.board import Cells, board
from wordsearch.app.parts.controls import progress_bar
from wordsearch.app.parts.player import Position, code_strip, jump_button, jump_row, player, token
from wordsearch.core.grid import Grid
from wordsearch.core.sentences import gettext
from wordsearch.render.learn.code import coloured
from wordsearch.render.learn.marks import cell_numbers
from wordsearch.render.learn.scene import Scene

_NO_CURSOR = -1


def theatre(state: LearnState) -> Node:
    playback = state.playback
    is_seeking = bool(state.live and state.live.destination)
    label = gettext("Opening a file") if state.opening else gettext("Jumping")
    code, line = (playback.run.code, playback.scene.step.line) if playback else ((), 0)
    stage = el(
        "div",
        progress_bar(label, is_seeking or bool(state.opening), moving.cancel),
        _board(playback.run.puzzle.grid, playback.scene) if playback else _empty_board(),
        code_strip(code, line),
        # A phone shows the step's sentence here, and a wider screen in the explanation.
        el("p", playback.scene.narration if playback else "", id="caption"),
        _controls(playback, state.speed),
        class_="stage",
    )
    return el(
        "div",
        stage,
        explanation(playback),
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


def _total(playback: Playback) -> int:
    return max(counter_of(playback.detail)(playback.counted.last), 1)


def _empty_board() -> Node:
    return board("board", gettext("Board"), Cells(), {})


@remembered
def _board(grid: Grid, scene: Scene) -> Node:
    layers: dict[str, Content] = {
        "under": [_cell_numbers(grid), token(grid, scene.cell)],
        "words": scene.found_marks,
        "probe": scene.path_mark,
        "lit": scene.try_signs,
    }
    cells = Cells(grid, scene.cell_styles, cursor=_NO_CURSOR, numbered_from=0)
    return board("board", gettext("Board"), cells, layers, class_="traced")


@remembered
def _cell_numbers(grid: Grid) -> Node:
    return el("g", cell_numbers(grid))


def _controls(playback: Playback | None, speed: str) -> Node:
    if not playback:
        return player(moving.ACTIONS, Position(), speed, _jumps("", None))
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
    return player(moving.ACTIONS, position, speed, _jumps(counting, playback.failed_jump))


@remembered
def _jumps(counting_label: str, failed: Jump | None) -> Node:
    note = ""
    if failed is Jump.TO_BACKTRACK:
        note = gettext("No backtrack follows.")
    elif failed is Jump.TO_FIND:
        note = gettext("No more words are found.")
    return jump_row(
        jump_button(
            gettext("Jump to backtrack"),
            partial(moving.go_to, destination=Jump.TO_BACKTRACK),
            id="to-backtrack",
            class_="bending",
        ),
        jump_button(
            gettext("Jump to found word"),
            partial(moving.go_to, destination=Jump.TO_FIND),
            id="to-find",
        ),
        jump_button(
            counting_label,
            moving.stop_or_resume_counting,
            id="counting",
            hidden=not counting_label,
        ),
        note=note,
    )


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
