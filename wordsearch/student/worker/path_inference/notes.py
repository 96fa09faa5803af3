"""What is kept of each step of a run, so that witnesses can be judged once it is over."""

import ast
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from wordsearch.student.recording import Access, Event
from wordsearch.student.worker.stepping import Step

# A line that has run, and whether it returned a success. None is a test, which proves nothing.
Sign = tuple[int, bool] | None

T = TypeVar("T")

_SIZED = (list, tuple, set, frozenset, str)


class Outline:
    """Where the code's tests and loops are."""

    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        tests = [node.test for node in nodes if isinstance(node, ast.If)]
        self.tests = {line for test in tests for line in _lines(test)}
        self._loops = [_lines(node) for node in nodes if isinstance(node, ast.While | ast.For)]

    def loop_around(self, line: int) -> range | None:
        return min((loop for loop in self._loops if line in loop), key=len, default=None)


def _lines(node: ast.stmt | ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


class StepNote(NamedTuple):
    sign: Sign
    reads: list[int]
    writes: list[tuple[int, str | None]]  # a cell, and its text now; None if it is restored


def note_of(step: Step, outline: Outline) -> StepNote:
    line, returned = step.call.line, step.returned
    kind = type(returned)
    is_success = step.event is Event.RETURN and kind in (bool, *_SIZED) and bool(returned)
    sign = (line, is_success) if is_success or line not in outline.tests else None
    reads: list[int] = []
    writes: list[tuple[int, str | None]] = []
    for access, cell, value, _ in step.touches:
        if access is Access.READ:
            reads.append(cell)
        elif access is Access.RESTORE:
            writes.append((cell, None))
        else:
            writes.append((cell, value if type(value) is str and len(value) == 1 else ""))
    return StepNote(sign, reads, writes)


def at_each_step(changes: list[tuple[int, T]], first: T, count: int) -> Iterator[T]:
    """Give what holds at each step from 1 to `count`, from the steps at which it changes."""
    value, changed = first, dict(changes)
    for number in range(1, count + 1):
        value = changed.get(number, value)
        yield value
