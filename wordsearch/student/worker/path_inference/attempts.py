"""Witnesses that see the search as a tree of attempts, each at one cell."""

from collections import deque
from dataclasses import dataclass
from itertools import islice
from types import CodeType
from typing import Any

from wordsearch.student.recording import Evidence, PathSource
from wordsearch.student.worker.path_inference.locating import Numbers, numbers_in
from wordsearch.student.worker.path_inference.notes import Outline
from wordsearch.student.worker.path_inference.places import Place
from wordsearch.student.worker.stepping import RunningCall, Step

_MOST_SCANNED = 500  # entries, to find those that one step has added


@dataclass(eq=False, slots=True)
class Attempt:
    numbers: Numbers
    parent: "Attempt | None"
    began_at: int  # a step
    went_on_at: int = 0  # the step at which it led to another attempt, if it did


class Attempts:
    """Hears of the calls and steps of one function."""

    source: PathSource

    def __init__(self, code: CodeType) -> None:
        self.code = code
        self.attempts: list[Attempt] = []  # a parent comes before its children
        self.changes: list[tuple[int, Attempt | None]] = []  # of the attempt that is under way

    def seen(self) -> list[Numbers]:
        return [attempt.numbers for attempt in self.attempts]

    def _begin(self, value: object, parent: Attempt | None, number: int) -> Attempt:
        self.attempts.append(Attempt(numbers_in(value), parent, number))
        return self.attempts[-1]


class Calls(Attempts):
    """Each call of a function is an attempt, at the cell that its arguments name."""

    def __init__(self, code: CodeType) -> None:
        super().__init__(code)
        self.source = PathSource(Evidence.ARGUMENTS, code.co_name)
        self._running: list[Attempt | None] = [None]
        self._generators: dict[RunningCall, Attempt] = {}

    def anew(self) -> "Calls":
        return Calls(self.code)

    def enter(self, call: RunningCall, number: int) -> None:
        parent, arguments = self._running[-1], tuple(call.arguments.values())
        attempt = self._generators.get(call) or self._begin(arguments, parent, number)
        if call.is_generator:
            self._generators[call] = attempt
        if parent and not parent.went_on_at:
            parent.went_on_at = number - 1
        self._running.append(attempt)
        self.changes.append((number, attempt))

    def leave(self, number: int) -> None:
        self._running.pop()
        self.changes.append((number, self._running[-1]))

    def step(self, step: Step) -> None:
        """The arguments say all."""


class StackItems(Attempts):
    """Each entry taken from a stack, a queue or a heap is an attempt.

    It lasts until the next is taken or the loop is left. What is added meanwhile comes from it.
    """

    def __init__(self, place: Place, outline: Outline) -> None:
        super().__init__(place.code)
        self.source = PathSource(Evidence.VARIABLE, place.name)
        self._place, self._outline = place, outline
        self._container: Any = None
        self._length = 0
        self._first = self._last = None
        # By each waiting entry's id: the entry, which keeps that id its own, and its parent.
        self._waiting: dict[int, tuple[object, Attempt | None]] = {}
        self._current: Attempt | None = None
        self._loop: range | None = None

    def anew(self) -> "StackItems":
        return StackItems(self._place, self._outline)

    def enter(self, call: RunningCall, number: int) -> None:
        """Only the container matters."""

    def leave(self, number: int) -> None:
        self._switch(number, None)

    def step(self, step: Step) -> None:
        if self._loop and step.call.line not in self._loop:
            self._switch(step.number, None)
        container = self._place.value_in(step.variables)
        if type(container) not in (list, deque):
            return
        if container is not self._container:
            self._container, self._waiting, self._length = container, {}, 0
            self._switch(step.number, None)
        if len(container) > self._length:
            self._note_added(len(container) - self._length, step.number)
        elif len(container) == self._length - 1:
            is_from_end = bool(container) and container[0] is self._first
            self._take(self._last if is_from_end else self._first, step)
        self._length = len(container)
        self._first, self._last = (container[0], container[-1]) if container else (None, None)

    def _note_added(self, count: int, number: int) -> None:
        if self._current and not self._current.went_on_at:
            self._current.went_on_at = number
        container = self._container
        is_at_start = self._length and container[0] is not self._first
        entries = iter(container) if is_at_start else reversed(container)
        new = (one for one in islice(entries, _MOST_SCANNED) if id(one) not in self._waiting)
        for entry in list(islice(new, count)):
            self._waiting[id(entry)] = (entry, self._current)

    def _take(self, entry: object, step: Step) -> None:
        _, parent = self._waiting.pop(id(entry), (entry, None))
        self._switch(step.number, self._begin(entry, parent, step.number))
        self._loop = self._outline.loop_around(step.call.line)

    def _switch(self, number: int, attempt: Attempt | None) -> None:
        self._current, self._loop = attempt, None
        self.changes.append((number, attempt))
