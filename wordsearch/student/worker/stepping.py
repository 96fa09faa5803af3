"""The events of `sys.settrace`, made into steps.

Python says when a line is about to run. A step is told when it has run, so that it carries the
line's effects. A line that makes a call is a step before the call and again after it, and a line
that returns is one step. A comprehension belongs to the function that it is written in, though
some have frames of their own. A generator is the same call each time that it is resumed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from dis import opname
from inspect import CO_GENERATOR
from types import FrameType
from typing import Any, Protocol

from wordsearch.student.case import Case
from wordsearch.student.recording import Access, Event
from wordsearch.student.step_tables import MOST_TOUCHES
from wordsearch.student.worker.running import Program, Run, Scope, run
from wordsearch.student.worker.variables import arguments_of, variables_of
from wordsearch.student.worker.watched_board import stop_watching, watched_board

_COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
# Where a frame stands when it is left without an exception. From Python 3.13, a yield shows RESUME.
_EXITS = ("RETURN_", "YIELD_VALUE", "RESUME")

RawTouch = tuple[Access, int, object, bool]  # as the watched board reports it


@dataclass(eq=False, slots=True)
class RunningCall:
    frame: FrameType
    arguments: dict[str, Any]
    line: int = 0  # 0 until its first line begins
    comprehensions: list[FrameType] = field(default_factory=list)

    @property
    def is_generator(self) -> bool:
        return bool(self.frame.f_code.co_flags & CO_GENERATOR)

    def variables(self) -> dict[str, Any]:
        variables = variables_of(self.frame)
        for frame in self.comprehensions:
            variables |= variables_of(frame)
        return variables


@dataclass(slots=True)
class Step:
    number: int
    event: Event
    call: RunningCall
    variables: dict[str, Any]
    touches: list[RawTouch]
    reads: int  # in this step
    printed: int  # so far
    returned: object


class Listener(Protocol):
    """`number` is that of the next step."""

    def enter(self, call: RunningCall, number: int) -> None: ...

    def leave(self, call: RunningCall, number: int) -> None: ...

    def step(self, step: Step) -> bool:
        """Take a step, and say whether there is room for another."""


class Stepper:
    """Runs a solution once on a watched board, and tells its listeners of each step."""

    def __init__(self, listeners: Sequence[Listener], most_told: int) -> None:
        self.count = 0
        self.is_cut = False  # the run went on after the last step that was told
        self.raised_at = 0  # the step that raised the latest exception
        self._listeners, self._most_told = listeners, most_told
        self._is_full = False
        self._calls: list[RunningCall] = []
        self._generators: dict[FrameType, RunningCall] = {}
        self._touches: list[RawTouch] = []
        self._reads = self._printed = 0
        self._error: object = None
        self._raising: tuple[FrameType, int] | None = None  # and the instruction that raised

    def run(self, program: Program, case: Case, most_steps: int, scope: Scope | None = None) -> Run:
        self._board = watched_board(case, self._touch)
        done = run(
            program,
            case,
            most_steps=most_steps,
            board=self._board,
            observe=self._observe,
            scope=scope,
        )
        if self._calls:  # a limit has stopped the code, and no frame has said that it is left
            self._tell_line()
            self.raised_at = self.count
        return done

    def _touch(self, access: Access, cell: int, value: object, has_wrapped: bool) -> None:
        self._reads += access is Access.READ
        if len(self._touches) < MOST_TOUCHES or access is not Access.READ:
            self._touches.append((access, cell, value, has_wrapped))

    def _observe(self, frame: FrameType, event: str, argument: Any, printed: int) -> bool:
        self._printed = printed
        if event == "line":
            self._raising = None
            self._tell_line()
            self._calls[-1].line = frame.f_lineno
        elif event == "call":
            self._enter(frame)
        elif event == "return":
            self._leave(frame, argument)
        elif event == "exception":
            self._raising = (frame, frame.f_lasti)
            if argument[1] is not self._error and argument[0] is not GeneratorExit:
                self._error, self.raised_at = argument[1], self.count + 1
        if self.is_cut:
            stop_watching(self._board)
        return not self.is_cut

    def _enter(self, frame: FrameType) -> None:
        if frame.f_code.co_name in _COMPREHENSIONS and self._calls:
            self._calls[-1].comprehensions.append(frame)
            return
        if self._calls:
            self._tell_line()
        call = self._generators.get(frame) or RunningCall(frame, arguments_of(frame))
        if call.is_generator:
            self._generators[frame] = call
        self._calls.append(call)
        for listener in self._listeners:
            listener.enter(call, self.count + 1)

    def _leave(self, frame: FrameType, returned: object) -> None:
        call = self._calls[-1]
        if call.frame is not frame:
            if self.raised_at > self.count and self._is_unwinding(frame):
                self._tell_line()  # while the comprehension's variables are there to see
            call.comprehensions.pop()
            return
        if returned is not None or not self._is_unwinding(frame):
            call.line = call.line or frame.f_lineno
            self._tell(Event.RETURN, returned)
        elif self.raised_at > self.count or self._touches:
            self._tell_line()
        self._calls.pop()
        for listener in self._listeners:
            listener.leave(call, self.count + 1)

    def _is_unwinding(self, frame: FrameType) -> bool:
        """Tell leaving by an exception from `return None`, which Python reports alike."""
        instruction = opname[frame.f_code.co_code[frame.f_lasti]]
        return self._raising == (frame, frame.f_lasti) or not instruction.startswith(_EXITS)

    def _tell_line(self) -> None:
        if self._calls[-1].line:
            self._tell(Event.LINE)

    def _tell(self, event: Event, returned: object = None) -> None:
        if self._is_full or self.count == self._most_told:
            self.is_cut = True
            return
        self.count += 1
        call, touches, reads = self._calls[-1], self._touches, self._reads
        self._touches, self._reads = [], 0
        variables = call.variables()
        step = Step(self.count, event, call, variables, touches, reads, self._printed, returned)
        for listener in self._listeners:
            if not listener.step(step):
                self._is_full = True
