"""What steps through a run: buttons, a slider, keys, the token on the board and the running line.

The page gives the handlers, so the same player serves our lessons and a student's own code.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any

from wordsearch.app.events import Key
from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.parts.arrow_keys import unmirrored
from wordsearch.app.parts.controls import Handler, button, menu, row
from wordsearch.core.grid import Grid
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.render.board import centre
from wordsearch.render.html import tag
from wordsearch.render.learn.code import coloured

USUAL_SPEED = "1"
_SPEEDS = (("0.5", "½×"), (USUAL_SPEED, "1×"), ("3", "3×"), ("10", "10×"), ("60", "60×"))
_SECONDS_PER_STEP = 0.9  # at the usual speed
_TO_FIRST_ICON, _TO_LAST_ICON = "M1 1h1.5v8H1zM9 1v8L3 5z", "M9 1H7.5v8H9zM1 1v8l6-4z"


class Jump(Enum):
    TO_BACKTRACK = auto()
    TO_FIND = auto()


@dataclass(frozen=True)
class PlayerActions:
    """What a page does for each control. The last two also get the control's value, as text."""

    go_to_first: Handler
    step_back: Handler
    play_or_pause: Handler
    step_on: Handler
    go_to_last: Handler
    scrub: Handler
    choose_speed: Handler


@dataclass(frozen=True)
class Position:
    """Where the player stands in a run."""

    text: str = ""  # such as "Step 3 of 40"
    number: int = 1  # from 1
    total: int = 1
    is_at_end: bool = False
    is_playing: bool = False


def player(
    actions: PlayerActions, position: Position, speed: str, jumps: Node, is_loading: bool = False
) -> Node:
    """Draw the main buttons, the slider and the speed menu, over a row made by `jump_row`."""
    slider = el(
        "input",
        id="scrubber",
        class_="grow",
        type="range",
        min=1,
        max=position.total,
        value=position.number,
        aria_label=pgettext("slider", "Step"),
        on_input=actions.scrub,
    )
    buttons = _step_buttons(
        actions,
        is_playing=position.is_playing,
        is_at_start=position.number == 1,
        is_at_end=position.is_at_end,
    )
    count = el("span", position.text, id="step-count")
    return el(
        "div",
        buttons,
        row(count, slider, _speed_menu(actions, speed)),
        jumps,
        class_="player",
        role="group",
        aria_disabled="true" if is_loading else None,
    )


def jump_row(jump: Handler, note: str, other_button: Node | None = None) -> Node:
    """Give the buttons that call `jump(state, to=…)`. The note says why a jump led nowhere."""
    to_backtrack, to_find = partial(jump, to=Jump.TO_BACKTRACK), partial(jump, to=Jump.TO_FIND)
    return row(
        button(
            gettext("Jump to backtrack"), to_backtrack, id="to-backtrack", class_="small bending"
        ),
        button(gettext("Jump to found word"), to_find, id="to-find", class_="small"),
        other_button,
        el("span", note, id="no-jump", class_="note", role="status"),
        class_="wrap",
    )


def why_no_jump(failed: Jump | None) -> str:
    if failed is Jump.TO_BACKTRACK:
        return gettext("No backtrack follows.")
    return gettext("No more words are found.") if failed else ""


def action_of_key(actions: PlayerActions, key: Key) -> Handler | None:
    """Give the action that a key stands for, unless the control in focus needs that key."""
    if not key.is_plain or key.target in ("text", "draft"):
        return None
    # Left and right would change a closed menu; up and down still do.
    by_name = {"ArrowRight": actions.step_on, "ArrowLeft": actions.step_back}
    if key.target != "select":
        by_name |= {"Home": actions.go_to_first, "End": actions.go_to_last}
    if not key.target:
        by_name[" "] = actions.play_or_pause
    return by_name.get(unmirrored(key))


def seconds_per_step(speed: str) -> float:
    return _SECONDS_PER_STEP / float(speed)


def token(grid: Grid, cell: int | None) -> Node:
    """Frame the cell where the search stands. It stays one element, so that it glides."""
    x, y = centre(grid, cell or 0)
    return el(
        "rect",
        x=-0.46,
        y=-0.46,
        width=0.92,
        height=0.92,
        rx=0.16,
        class_=classes("token", away=cell is None),
        style=f"transform: translate({x}px, {y}px)",
    )


def code_strip(lines: Sequence[str], running: int) -> Node:
    """Show the running line between its neighbours, where a screen is too small for all the code.

    Lines are plain text and count from 1; 0 is none. The full listing is there for screen readers.
    """
    numbers = (running - 1, running, running + 1)
    near = {n: lines[n - 1].expandtabs(4) for n in numbers if running and 1 <= n <= len(lines)}
    indents = [len(line) - len(line.lstrip()) for line in near.values() if line.strip()]
    margin = min(indents, default=0)
    rows = []
    for number in numbers:
        parts = None
        if number in near:
            parts = el("small", str(number)), el("span", coloured(near[number][margin:]))
        rows.append(el("div", parts, class_=classes(running=parts and number == running)))
    return el("div", rows, id="strip", class_="strip", dir="ltr", aria_hidden="true")


@remembered
def _step_buttons(
    actions: PlayerActions, *, is_playing: bool, is_at_start: bool, is_at_end: bool
) -> Node:
    """Give the main buttons. None is ever `disabled`, which would drop the focus."""

    def play_by_space(state: Any, key: Key) -> Any:
        """Let Space play and pause on a button that is likely to have kept the focus."""
        return actions.play_or_pause(state) if key.name == " " and key.is_plain else None

    first, last = gettext("First step"), gettext("Last step")
    return row(
        _end_button(
            "first", _TO_FIRST_ICON, first, gettext("First step (Home)"), actions.go_to_first
        ),
        button(
            pgettext("step", "Back"),
            actions.step_back,
            id="back",
            class_="grow",
            title=pgettext("key", "Left arrow"),
            aria_disabled="true" if is_at_start else None,
            on_key=play_by_space,
        ),
        button(
            pgettext("steps", "Pause") if is_playing else pgettext("steps", "Play"),
            actions.play_or_pause,
            id="play",
            class_="grow",
            title=pgettext("key", "Space"),
        ),
        button(
            pgettext("step", "Next"),
            actions.step_on,
            id="next",
            class_="primary grow",
            title=pgettext("key", "Right arrow"),
            aria_disabled="true" if is_at_end else None,
            on_key=play_by_space,
        ),
        _end_button("last", _TO_LAST_ICON, last, gettext("Last step (End)"), actions.go_to_last),
        class_="main-buttons",
    )


def _end_button(id: str, outline: str, label: str, title: str, action: Handler) -> Node:
    icon = tag("svg", tag("path", d=outline), class_="icon", viewBox="0 0 10 10")
    return button(icon, action, id=id, aria_label=label, title=title)


@remembered
def _speed_menu(actions: PlayerActions, speed: str) -> Node:
    return menu(_SPEEDS, speed, actions.choose_speed, id="speed", aria_label=gettext("Speed"))
