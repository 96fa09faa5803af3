"""One run of a student's code, step by step."""

from dataclasses import dataclass
from enum import StrEnum, auto

from wordsearch.core.grid import Path
from wordsearch.student.case import Case, Entry, Reply
from wordsearch.student.trouble import Trouble


class Event(StrEnum):
    LINE = auto()  # the line has just run, or has got as far as a call
    RETURN = auto()  # the innermost call returns
    RAISE = auto()  # the line has raised the exception that ends the run


@dataclass(frozen=True)
class Variable:
    name: str
    text: str  # its value as Python writes it, cut short
    has_changed: bool = False  # in this step


@dataclass(frozen=True)
class Call:
    function: str
    arguments: tuple[Variable, ...]  # as they were when it was called
    line: int  # where it runs, or waits
    variables: tuple[Variable, ...]


class Access(StrEnum):
    READ = auto()
    OVERWRITE = auto()
    RESTORE = auto()  # the cell's own letter is put back


@dataclass(frozen=True)
class Touch:
    """One use of a cell of the board."""

    access: Access
    cell: int
    text: str  # what was read or written
    has_wrapped: bool = False  # it was reached by a negative index


@dataclass(frozen=True)
class Snapshot:
    """All that one step shows."""

    event: Event
    calls: tuple[Call, ...]  # outermost first, and never empty
    touches: tuple[Touch, ...]  # in this step
    overwritten: tuple[tuple[int, str], ...]  # each cell that now holds something else, and what
    path: Path  # the cells matched so far; empty if there are none, or they cannot be inferred
    reads: int  # of cells, so far
    printed: int  # characters of the recording's output, so far
    returned: str = ""  # the value, if the event is RETURN

    @property
    def line(self) -> int:
        return self.calls[-1].line


class Evidence(StrEnum):
    """Where the path was read from."""

    ARGUMENTS = auto()  # of the calls that are running
    VARIABLE = auto()
    OVERWRITTEN_CELLS = auto()


@dataclass(frozen=True)
class PathSource:
    evidence: Evidence
    name: str = ""  # of the function or the variable


@dataclass(frozen=True, eq=False)
class Recording:
    """Steps are numbered from 1."""

    entry: Entry
    case: Case
    outcome: Reply | Trouble
    expected: tuple[str, ...]  # the words that our engine finds
    output: str
    is_output_cut: bool
    path_source: PathSource | None
    steps_run: int  # more than `step_count` if the recording ends before the run did
    backtracks: tuple[int, ...]  # the steps at which the path gets shorter
    finds: tuple[int, ...]  # those at which it comes to spell a whole word

    @property
    def step_count(self) -> int:
        raise NotImplementedError

    def snapshot(self, number: int) -> Snapshot:
        raise NotImplementedError
