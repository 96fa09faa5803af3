"""One call of a student's solution, under limits of steps, depth and output."""

import ast
import io
import random
import sys
from collections import deque
from collections.abc import Callable, Iterator, KeysView
from contextlib import contextmanager
from dataclasses import dataclass, field
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any

from wordsearch.core.wording import shortened
from wordsearch.student.case import Case, EntryPoint, Problem, Reply
from wordsearch.student.limits import MAX_DEPTH, MAX_OUTPUT
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.worker.usual_imports import usual_names

FILE_NAME = "<your code>"  # which tells the student's frames from ours and the library's
MODULE_NAME = "solution"
STOPPED = "__stopped__"  # the name by which the student's code knows `Stopped`

_STEPS_BETWEEN_NOTES = 4_096
_MOST_SHOWN = 300  # characters of a reply or an error
_COLLECTIONS = (list, tuple, set, frozenset, deque, KeysView)

Scope = dict[str, Any]
# Takes what `sys.settrace` gives, and how much has been printed. False means "no more".
Observer = Callable[[FrameType, str, Any, int], bool | None]


class Stopped(BaseException):
    """The code cannot go on. This is no `Exception`, so that library code lets it pass."""

    def __init__(self, trouble: Trouble) -> None:
        self.trouble = trouble


@dataclass(frozen=True)
class Program:
    """Code that has been compiled, and the way into it."""

    entry: EntryPoint
    tree: ast.Module
    module: CodeType
    function_in: Callable[[Scope], Callable[..., object]]  # once the module has run there
    # Hears now and then which line runs, in case that one never ends.
    note_line: Callable[[int], None]
    # The lines that have been noted, for each shape of board. A line that hangs mostly does so
    # the first time that it meets a board of some size, and to note every step would be slow.
    lines_reached: dict[tuple[int, int], set[int]] = field(default_factory=dict)


@dataclass(frozen=True)
class Run:
    outcome: Reply | Trouble
    steps: int
    output: str
    is_output_cut: bool


def run(
    program: Program,
    case: Case,
    *,
    most_steps: int,
    board: list[Any] | None = None,
    observe: Observer | None = None,
    scope: Scope | None = None,
) -> Run:
    """Call the solution on a case.

    `board` takes the place of the plain one. `observe` follows the student's own frames, from the
    call of the solution on. The code's globals are new, unless an earlier run's `scope` is given.
    """
    problem, output = program.entry.problem, _Output()
    counter = _StepCounter(program, case, most_steps, output)
    board = [list(row) for row in case.rows] if board is None else board
    words = case.words[0] if problem is Problem.ONE_WORD else list(case.words)
    scope = {} if scope is None else scope
    outcome: Reply | Trouble
    try:
        with _as_a_module(scope), _in_charge(counter, output):
            if not scope:
                scope["__builtins__"] = {**usual_names(), STOPPED: Stopped}
                scope["__name__"] = MODULE_NAME
                exec(program.module, scope)
            function = program.function_in(scope)
            arguments = (words, board) if program.entry.takes_words_first else (board, words)
            counter.observe = observe
            value = function(*arguments)
            counter.observe = None
            outcome = Reply(shortened(repr(value), _MOST_SHOWN), _claims(value, case, problem))
    except BaseException as error:
        outcome = _trouble_of(error)
    return Run(outcome, counter.steps, output.getvalue(), output.is_cut)


def _claims(value: object, case: Case, problem: Problem) -> tuple[str, ...] | None:
    if problem is Problem.ONE_WORD:
        if not (isinstance(value, int) and value in (0, 1)):
            return None
        return case.words[:1] if value else ()
    if isinstance(value, _COLLECTIONS) and all(type(word) is str for word in value):
        return tuple(value)
    return None


def _trouble_of(error: BaseException) -> Trouble:
    places = walk_tb(error.__traceback__)
    lines = [line for frame, line in places if frame.f_code.co_filename == FILE_NAME]
    line = lines[-1] if lines else 0
    match error:
        case Stopped(trouble=trouble):
            return Trouble(trouble.cause, trouble.line or line, limit=trouble.limit)
        case RecursionError():
            return Trouble(Cause.TOO_DEEP, line, limit=MAX_DEPTH)
        case MemoryError():
            return Trouble(Cause.TOO_MUCH_MEMORY, line)
        case ModuleNotFoundError(name=str(name)):
            return Trouble(Cause.MISSING_MODULE, line, shortened(name))
    said = f"{type(error).__name__}: {error}".removesuffix(": ")
    return Trouble(Cause.EXCEPTION, line, shortened(said, _MOST_SHOWN))


class _Module:
    """Stands in for a module, since a real one cannot be given its dictionary."""


class _Output(io.StringIO):
    """Keeps the start of what is printed."""

    is_cut = False

    def write(self, text: str) -> int:
        room = MAX_OUTPUT - self.tell()
        self.is_cut |= len(text) > room
        super().write(text[:room])
        return len(text)


class _NoInput(io.StringIO):
    def read(self, *_: object) -> Any:
        raise Stopped(Trouble(Cause.ASKS_FOR_INPUT))

    readline = readlines = __next__ = read


class _StepCounter:
    """Follows the student's frames for `sys.settrace`, and stops them at a limit."""

    def __init__(self, program: Program, case: Case, most_steps: int, output: _Output) -> None:
        self.steps = self._depth = 0
        self.observe: Observer | None = None
        self._program, self._most_steps, self._output = program, most_steps, output
        self._reached = program.lines_reached.setdefault((case.height, case.width), set())

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            line = frame.f_lineno
            if self.steps == self._most_steps:
                raise Stopped(Trouble(Cause.TOO_MANY_STEPS, line, limit=self._most_steps))
            self.steps += 1
            if line not in self._reached or not self.steps % _STEPS_BETWEEN_NOTES:
                self._reached.add(line)
                self._program.note_line(line)
        elif event == "call":
            if frame.f_code.co_filename != FILE_NAME:
                return None
            self._depth += 1
            if self._depth > MAX_DEPTH:
                line = frame.f_back.f_lineno if frame.f_back else 0
                is_theirs = frame.f_back and frame.f_back.f_code.co_filename == FILE_NAME
                raise Stopped(Trouble(Cause.TOO_DEEP, line if is_theirs else 0, limit=MAX_DEPTH))
        elif event == "return":
            self._depth -= 1
        if self.observe and self.observe(frame, event, argument, self._output.tell()) is False:
            self.observe = None
        return self.trace


@contextmanager
def _as_a_module(scope: Scope) -> Iterator[None]:
    """List the code among Python's modules, where `dataclass` looks up a quoted annotation."""
    module: Any = _Module()
    module.__dict__ = scope
    sys.modules[MODULE_NAME] = module
    try:
        yield
    finally:
        sys.modules.pop(MODULE_NAME, None)


@contextmanager
def _in_charge(counter: _StepCounter, output: _Output) -> Iterator[None]:
    """Trace the code and take its streams, and then put back what solutions often change."""
    streams, tracer = (sys.stdin, sys.stdout, sys.stderr), sys.gettrace()
    recursion_limit, chance = sys.getrecursionlimit(), random.getstate()
    sys.stdin, sys.stdout, sys.stderr = _NoInput(), output, output
    random.seed(0)  # so that a run can be repeated, to be watched
    sys.settrace(counter.trace)
    try:
        yield
    finally:
        sys.settrace(tracer)
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.setrecursionlimit(recursion_limit)
        random.setstate(chance)
