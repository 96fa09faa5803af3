"""Solve's two tools: search for one word, and read from the board."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from wordsearch.app.effects import Reveal, RevealCell
from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.solve.question_marks import probe_word
from wordsearch.app.pages.solve.state import SolveState, Tools
from wordsearch.app.parts.controls import labelled, menu, progress_bar, row, stack, whole_number
from wordsearch.core.grid import Grid
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.sentences import gettext
from wordsearch.render.board import Mark, capsules
from wordsearch.render.html import Html
from wordsearch.render.places import direction_name
from wordsearch.render.probes import Probe, read_probe
from wordsearch.render.solved import ARROWS

_MOST_DRAWN = 200


def tool_tasks(state: SolveState) -> Iterator[Task]:
    if wanted := _wanted_search(state.tools, state.grid, state.draft.rule):
        yield Task(_search, wanted, bar="search-busy", refused=_end_search)


def start_from(state: SolveState, cell: int) -> SolveState:
    row, col = state.grid.position(cell)
    return replace(
        state, cursor=cell, tools=replace(state.tools, row=str(row + 1), column=str(col + 1))
    )


@remembered
def tool_marks(tools: Tools, grid: Grid, rule: Rule) -> Html:
    result = _result(tools, grid, rule)
    if not isinstance(result, Probe):
        return Html()
    style = "near" if tools.open == "read" and not result.returned else "probe"
    return capsules(grid, [Mark(path, style) for path in result.paths[:_MOST_DRAWN]])


@remembered
def tools_view(tools: Tools, grid: Grid, rule: Rule) -> Node:
    result = _result(tools, grid, rule)
    shown = result.html() if isinstance(result, Probe) else result

    def tool(name: str, heading: str, *content: Node) -> Node:
        is_open = tools.open == name
        answer = el(
            "div",
            shown if is_open else None,
            id=f"{name}-result",
            class_="probe-result",
            role="status",
        )
        return el(
            "details",
            el("summary", heading),
            stack(*content, answer),
            id=f"{name}-tool",
            open=is_open,
            on_toggle=partial(_toggle, name=name),
        )

    is_searching = bool(_wanted_search(tools, grid, rule))
    bar = progress_bar(gettext("Searching"), is_searching, _stop_search, "search-busy")
    return el(
        "div",
        tool("search", gettext("Search for one word"), _search_box(tools), bar),
        tool("read", gettext("Read from the board"), *_read_controls(tools, grid)),
        id="tools",
        class_="tools",
    )


def _search_box(tools: Tools) -> Node:
    return el(
        "input",
        id="search",
        type="search",
        value=tools.word,
        aria_label=gettext("Word to search for"),
        dir="auto",
        maxlength=1000,
        spellcheck="false",
        autocapitalize="off",
        autocomplete="off",
        on_input=partial(_set, field="word"),
    )


def _read_controls(tools: Tools, grid: Grid) -> list[Node]:
    def number(field: str, label: str) -> Node:
        value, action = getattr(tools, field), partial(_set, field=field)
        box = el("input", id=f"read-{field}", type="number", min=1, value=value, on_input=action)
        return labelled(label, box)

    seen = {way: way.as_seen(grid.right_to_left) for way in Direction}
    ways = [(way.name, f"{ARROWS[seen[way]]} {direction_name(seen[way])}") for way in Direction]
    hint = gettext("Pick a cell on the board, or type its place. Python counts from 0.")
    return [
        el("p", hint, class_="note"),
        row(
            number("row", gettext("Row")),
            number("column", gettext("Column")),
            number("length", gettext("Length")),
            labelled(
                gettext("Direction"), menu(ways, tools.direction.name, _turn, id="read-direction")
            ),
            class_="wrap",
        ),
    ]


def _result(tools: Tools, grid: Grid, rule: Rule) -> Probe | str:
    if tools.open == "read" and grid.cells:
        row, col = whole_number(tools.row, 1) - 1, whole_number(tools.column, 1) - 1
        return read_probe(grid, row, col, tools.direction, whole_number(tools.length, 0))
    if tools.open == "search" and tools.searched == (grid, tools.word.strip(), rule):
        return tools.found
    return ""


def _wanted_search(tools: Tools, grid: Grid, rule: Rule) -> tuple[Grid, str, Rule] | None:
    wanted = grid, tools.word.strip(), rule
    is_wanted = tools.open == "search" and wanted[1] and grid.cells and tools.searched != wanted
    return wanted if is_wanted else None


def _toggle(state: SolveState, is_open: bool, *, name: Any) -> SolveState | Step[SolveState]:
    if is_open == (state.tools.open == name):  # the browser also tells of our own changes
        return state
    step = _set(state, name if is_open else "", field="open")
    return Step(step.state, *step.effects, Reveal("board"), Reveal("tools")) if is_open else step


def _set(state: SolveState, value: object, *, field: str) -> Step[SolveState]:
    changes: dict[str, Any] = {field: value}
    return _with_result_in_view(replace(state, tools=replace(state.tools, **changes)))


def _turn(state: SolveState, name: str) -> Step[SolveState]:
    return _set(state, Direction[name], field="direction")


def _with_result_in_view(state: SolveState) -> Step[SolveState]:
    result = _result(state.tools, state.grid, state.draft.rule)
    if not isinstance(result, Probe):
        return Step(state)
    to_cell = RevealCell("board", result.paths[0][0], in_window=True) if result.paths else None
    return Step(state, to_cell, Reveal(f"{state.tools.open}-result"))


async def _search(host: Host, grid: Grid, word: str, rule: Rule) -> Action[SolveState]:
    result = await host.run(probe_word(grid, word, rule)) or gettext(
        "Undecided: there are too many paths to try, so it may or may not be there."
    )
    return lambda state: _with_result_in_view(_end_search(state, result))


def _end_search(state: SolveState, result: Probe | str) -> SolveState:
    searched = state.grid, state.tools.word.strip(), state.draft.rule
    return replace(state, tools=replace(state.tools, searched=searched, found=result))


def _stop_search(state: SolveState) -> SolveState:
    return _end_search(state, gettext("Stopped."))
