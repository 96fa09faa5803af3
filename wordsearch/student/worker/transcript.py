"""Each step of a run, written into the tables of a recording."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import reduce
from typing import Any

from wordsearch.core.grid import Path
from wordsearch.student.recording import Access, Event
from wordsearch.student.step_tables import (
    LONGEST_TEXT,
    MOST_TOUCHES,
    MOST_VARIABLES,
    ActionRow,
    Row,
    StepRow,
    StepTables,
    write_lists,
    write_rows,
)
from wordsearch.student.worker.describing import Description
from wordsearch.student.worker.stepping import RawTouch, RunningCall, Step
from wordsearch.student.worker.variables import global_names, is_data, is_students_object, state_of

# Counted in values written or looked at. Code that has many large values which change at every
# step reaches this, and its recording ends early. Most solutions need a third of it.
_MOST_WORK = 2_000_000
_WORK_TO_WRITE = 5  # a value, where a look at one is 1
_WORK_TO_TOUCH = 10

_EVENTS = {event: number for number, event in enumerate(Event)}
_ACCESSES = {access: number for number, access in enumerate(Access)}


class _Numbering(dict[Any, int]):
    """Gives each distinct thing the next number."""

    def __missing__(self, thing: Any) -> int:
        self[thing] = len(self)
        return self[thing]


@dataclass(slots=True)
class _Shown:
    description: Description
    checks: int
    row: int  # in the table of variables
    text: int
    shared: int


@dataclass(slots=True)
class _CallState:
    row: int  # in the table of calls
    owners: dict[str, int]  # for each variable of a closure, when the call that owns it began
    shown: dict[str, _Shown]
    called_at: int = 0  # the step
    latest_step: int = 0


class Transcript:
    """A listener to a `Stepper`."""

    def __init__(self) -> None:
        self._texts, self._shared = _Numbering({"": 0}), _Numbering({None: 0})
        self._variables, self._variable_lists = _Numbering(), _Numbering()
        self._touches, self._touch_lists = _Numbering(), _Numbering()
        self._calls, self._actions = _Numbering(), _Numbering()
        self._steps: list[StepRow] = []
        self._shared_history: list[Row] = []
        self._board_history: list[Row] = []
        self._shared_texts = {0: 0}
        self._stack: list[_CallState] = []
        self._generators: dict[RunningCall, _CallState] = {}
        self._number = self._printed = self._work = 0

    def enter(self, call: RunningCall, number: int) -> None:
        state = self._generators.get(call) or self._begin(call)
        if call.is_generator:
            self._generators[call] = state
        state.called_at = state.latest_step = self._stack[-1].latest_step if self._stack else 0
        self._stack.append(state)

    def leave(self, call: RunningCall, number: int) -> None:
        self._stack.pop()

    def step(self, step: Step) -> bool:
        state, self._number = self._stack[-1], step.number
        changed = self._refresh(state, step.call, step.variables)
        action = ActionRow(
            event=_EVENTS[step.event],
            line=step.call.line,
            changed=changed,
            touches=self._note_touches(step.touches),
            reads=step.reads,
            printed=max(step.printed - self._printed, 0),
            returned=self._text_of(step.returned) if step.event is Event.RETURN else 0,
        )
        self._printed, state.latest_step = max(step.printed, self._printed), step.number
        variables = self._variable_lists[tuple([one.row for one in state.shown.values()])]
        steps_ago = state.called_at and step.number - state.called_at
        self._steps.append(StepRow(self._actions[action], state.row, variables, steps_ago))
        self._work += max(step.reads, len(step.touches)) * _WORK_TO_TOUCH
        return self._work < _MOST_WORK

    def mark_as_raising(self, number: int) -> None:
        """Mark the step whose exception has turned out to end the run."""
        step = self._steps[number - 1]
        action = list(self._actions)[step.action]._replace(event=_EVENTS[Event.RAISE])
        self._steps[number - 1] = step._replace(action=self._actions[action])

    def tables(self, path_changes: Iterable[tuple[int, Path]]) -> StepTables:
        paths, path_history = _Numbering({None: 0}), []
        known: dict[Path, int] = {(): 0}
        for step, path in path_changes:
            if path not in known:
                known[path] = reduce(lambda shorter, cell: paths[shorter, cell], path, 0)
            path_history.append((step, 0, known[path]))
        return StepTables(
            texts=tuple(self._texts),
            variables=write_rows(self._variables),
            variable_lists=write_lists(self._variable_lists),
            calls=write_rows(self._calls),
            touches=write_rows(self._touches),
            touch_lists=write_lists(self._touch_lists),
            actions=write_rows(self._actions),
            steps=write_rows(self._steps),
            paths=write_rows(filter(None, paths)),
            shared_history=write_rows(self._shared_history),
            board_history=write_rows(self._board_history),
            path_history=write_rows(path_history),
        )

    def _begin(self, call: RunningCall) -> _CallState:
        code = call.frame.f_code
        caller = self._stack[-1] if self._stack else _CallState(0, {}, {})
        owners = caller.owners | dict.fromkeys(code.co_cellvars, len(self._steps))
        # A list or a set is most often passed on under the same name, and need not be read again.
        shown = {name: one for name, one in caller.shown.items() if one.description.can_change}
        state = _CallState(0, owners, shown)
        self._number = len(self._steps) + 1
        self._refresh(state, call, call.variables())
        arguments = [
            self._variables[self._name(name), state.shown[name].text, 0]
            for name in call.arguments
            if name in state.shown
        ]
        state.row = self._calls[self._name(code.co_name), self._variable_lists[tuple(arguments)]]
        return state

    def _refresh(self, state: _CallState, call: RunningCall, variables: dict[str, Any]) -> int:
        """Bring a call's variables up to date, and give a bit for each that has changed."""
        now: dict[str, _Shown] = {}
        before, changed = state.shown, 0
        for name, value in _with_self_spread(variables).items():
            shown = old = before.get(name)
            if not (shown and shown.description.value is value and self._is_current(shown)):
                if not is_data(name, value):
                    continue
                shown = self._show(name, value, _sharing(name, state, call, variables))
                if not old or old.description.differs_from(shown.description):
                    changed |= 1 << len(now)
            now[name] = shown
            if len(now) == MOST_VARIABLES:
                break
        state.shown = now
        self._work += len(variables)
        return changed

    def _is_current(self, shown: _Shown) -> bool:
        self._work += shown.checks
        if shown.shared and self._shared_texts[shown.shared] != shown.text:
            return False
        return not shown.checks or shown.description.is_current()

    def _show(self, name: str, value: object, sharing: Hashable) -> _Shown:
        description = Description(value)
        self._work += description.written * _WORK_TO_WRITE
        text = self._texts[description.text]
        # An id that is used again does no harm, as no call still holds the object that had it.
        shared = self._shared[id(value) if description.can_change else sharing]
        if shared and self._shared_texts.get(shared) != text:
            self._shared_texts[shared] = text
            self._shared_history.append((self._number, shared, text))
        row = self._variables[self._name(name), 0 if shared else text, shared]
        return _Shown(description, description.check_count, row, text, shared)

    def _note_touches(self, touches: list[RawTouch]) -> int:
        rows = []
        for access, cell, value, has_wrapped in touches:
            is_letter = (
                type(value) is str and len(value) <= 4 and value.isprintable() and value.strip()
            )
            text = self._texts[value] if is_letter else self._text_of(value)
            rows.append(self._touches[_ACCESSES[access], cell, text, int(has_wrapped)])
            if access is not Access.READ:
                held = text if access is Access.OVERWRITE else 0
                self._board_history.append((self._number, cell, held))
        return self._touch_lists[tuple(rows[:MOST_TOUCHES])]

    def _text_of(self, value: object) -> int:
        description = Description(value)
        self._work += description.written * _WORK_TO_WRITE
        return self._texts[description.text]

    def _name(self, name: str) -> int:
        return self._texts[name[:LONGEST_TEXT]]


def _with_self_spread(variables: dict[str, Any]) -> dict[str, Any]:
    """Put the attributes of `self` in its place, after the other variables."""
    if not is_students_object(variables.get("self")):
        return variables
    spread = variables | {f"self.{name}": one for name, one in state_of(variables["self"]).items()}
    if not issubclass(type(variables["self"]), (dict, list, tuple)):
        del spread["self"]
    return spread


def _sharing(
    name: str, state: _CallState, call: RunningCall, variables: dict[str, Any]
) -> Hashable:
    """Identify a variable that another call can assign to, and give None for any other."""
    code = call.frame.f_code
    if name in code.co_freevars or name in code.co_cellvars:
        return name, state.owners.get(name)
    if name in global_names(code):
        return name
    return (name, id(variables["self"])) if name.startswith("self.") else None
