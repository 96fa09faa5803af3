"""What the code holds at the step on show: its path, calls, variables and printed output."""

from functools import lru_cache, partial

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.code import moving
from wordsearch.app.parts.controls import button
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.render.student import steps
from wordsearch.render.student.python_text import call_with_arguments, route
from wordsearch.student import limits
from wordsearch.student.recording import Call, Recording, Snapshot, Variable


@remembered
def memory(recording: Recording, snapshot: Snapshot, chosen_call: int | None) -> Node:
    calls = snapshot.calls
    chosen = len(calls) - 1 if chosen_call is None else chosen_call
    stack_title = ngettext("Call stack: {count:,} call", "Call stack: {count:,} calls", len(calls))
    call = calls[chosen]
    variables = _variables(call.variables, _text_of_board(recording, calls[0]))
    return el(
        "div",
        _path(recording, snapshot),
        _panel("calls", stack_title, _stack(calls, chosen)),
        _panel("variables", gettext("Variables"), variables, of=call.function),
        _output(recording, snapshot),
        id="memory",
    )


@remembered
def ground_rules() -> Node:
    """Say how code is run, in the room that a run will fill."""
    rules = [
        gettext(
            "Paste it as you would submit it: a class Solution or a plain function. "
            "The usual imports are taken for granted."
        ),
        gettext(
            "It runs on this device, in a separate Python with no network and no storage. "
            "It is kept in My puzzles, where a comment at its top names it, "
            "and is never put in a link."
        ),
        gettext(
            "A run may take {steps:,} steps and {seconds} seconds, go {depth} calls deep, "
            "and print {output:,} characters.",
            steps=limits.MAX_STEPS,
            seconds=limits.MAX_SECONDS,
            depth=limits.MAX_DEPTH,
            output=limits.MAX_OUTPUT,
        ),
    ]
    title = el("h2", gettext("How your code is run"), class_="kicker")
    return el("div", title, [el("p", rule) for rule in rules], id="ground-rules")


def _panel(id: str, title: str, *content: Content, of: str = "") -> Node:
    """Give a titled box that scrolls by itself. `of` names the function that it is about."""
    heading = el("h2", title, " ", el("code", of), id=f"{id}-title", class_="kicker")
    box = el(
        "div", *content, id=id, tabindex=0, role="group", aria_labelledby=heading.id, dir="ltr"
    )
    return el("div", heading, box, id=f"{id}-panel", class_="panel")


def _path(recording: Recording, snapshot: Snapshot) -> Node:
    so_far: Content = None
    if snapshot.path:
        letters = el("b", recording.case.spelling(snapshot.path))
        so_far = [letters, " ", route(recording.case, snapshot.path)]
    elif recording.path_source:
        so_far = gettext("Empty")
    return el(
        "div",
        el("h2", gettext("Path"), class_="kicker"),
        el("p", so_far, id="path", hidden=not so_far),
        el("p", steps.path_source(recording), id="path-source", class_="note"),
    )


def _stack(calls: tuple[Call, ...], chosen: int) -> Node:
    """List the calls, innermost first. Each keeps its element for as long as it lasts."""
    items = [
        _call(depth, call_with_arguments(call), call.line, is_chosen=depth == chosen)
        for depth, call in enumerate(calls)
    ]
    return el("ol", reversed(items))


@lru_cache(maxsize=2 * limits.MAX_DEPTH)
def _call(depth: int, text: str, line: int, *, is_chosen: bool) -> Node:
    label = [el("span", text), el("small", gettext("line {line}", line=line))]
    choose = partial(moving.choose_call, depth=depth)
    pressed = "true" if is_chosen else "false"
    return el("li", button(label, choose, aria_pressed=pressed), id=f"call-{depth}")


def _text_of_board(recording: Recording, first_call: Call) -> str:
    """Give the board as it is now written, under whichever name."""
    place = int(recording.entry.takes_words_first)
    names = [one.name for one in first_call.arguments[place : place + 1]]
    return next((one.text for one in first_call.variables if one.name in names), "")


def _variables(variables: tuple[Variable, ...], board: str) -> Node:
    """List them. The board is drawn already, so it comes last and is never scrolled to."""
    if not variables:
        return el("p", gettext("None yet"), class_="note")
    first_changed = next((one for one in variables if one.has_changed and one.text != board), None)
    rows = []
    for variable in sorted(variables, key=lambda one: one.text == board):
        mark = el("span", gettext("(changed)"), class_="unseen") if variable.has_changed else None
        name = el(
            "dt", variable.name, mark, id="changed-variable" if variable is first_changed else None
        )
        rows.append(el("div", name, el("dd", variable.text), class_=classes(changed=mark)))
    return el("dl", rows)


def _output(recording: Recording, snapshot: Snapshot) -> Node | None:
    if not recording.output:
        return None
    end = ""
    if recording.is_output_cut and snapshot.printed >= len(recording.output):
        end = gettext("Only the first {most:,} characters are kept.", most=limits.MAX_OUTPUT)
    printed = el("pre", recording.output[: snapshot.printed].removesuffix("\n"))
    return _panel("output", gettext("Printed so far"), printed, el("p", end, id="output-end"))
