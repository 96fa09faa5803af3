"""One run of a student's code, step by step."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, cached_property, lru_cache

from wordsearch.core.grid import Path
from wordsearch.student.case import Case, EntryPoint, Reply
from wordsearch.student.limits import MAX_DEPTH
from wordsearch.student.step_tables import CheckedTables, Row, StepTables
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

    entry: EntryPoint
    case: Case
    outcome: Reply | Trouble
    expected: tuple[str, ...]  # the words that our engine finds
    output: str
    is_output_cut: bool
    path_source: PathSource | None
    steps_run: int  # more than `step_count` if the recording ends before the run did
    backtracks: tuple[int, ...]  # the steps at which the path loses a cell
    finds: tuple[int, ...]  # those at which it comes to spell a whole word
    tables: StepTables

    def __post_init__(self) -> None:
        count = self.step_count
        if not all(1 <= step <= count for step in self.backtracks + self.finds):
            raise ValueError("A backtrack or a find is no step of this recording.")

    @cached_property
    def _checked(self) -> CheckedTables:
        return CheckedTables(
            self.tables, cell_count=len(self.case.letters), events=len(Event), accesses=len(Access)
        )

    @property
    def is_right(self) -> bool:
        return isinstance(self.outcome, Reply) and self.outcome.is_right(self.expected)

    @property
    def step_count(self) -> int:
        """This is 0 if the code failed before its solution was called."""
        return len(self._checked.steps)

    def snapshot(self, number: int) -> Snapshot:
        if not 1 <= number <= self.step_count:
            raise IndexError(f"There is no step {number}.")
        tables = self._checked
        action = tables.action(tables.step(number))
        held = [tables.board_history.value(cell, number) for cell in range(len(self.case.letters))]
        return Snapshot(
            event=list(Event)[action.event],
            calls=self._calls(number),
            touches=tuple(map(self._touch, tables.touch_lists[action.touches])),
            overwritten=tuple((cell, tables.texts[text]) for cell, text in enumerate(held) if text),
            path=self.path_at(number),
            reads=tables.reads_so_far[number],
            printed=tables.printed_so_far[number],
            returned=tables.texts[action.returned],
        )

    def path_at(self, number: int) -> Path:
        """Give a snapshot's path alone, which is quicker."""
        path = self._checked.path_history.value(0, number)
        cells = []
        while path:
            path, cell = self._checked.paths[path - 1]
            cells.append(cell)
        return tuple(reversed(cells))

    def _calls(self, now: int) -> tuple[Call, ...]:
        """Each waiting call is read from the step at which it made its call."""
        tables = self._checked
        shared_text = cache(lambda shared: tables.shared_history.value(shared, now))
        number, calls = now, list[Call]()
        while number:
            caller, shared_values = tables.links(number)
            texts = tuple(map(shared_text, shared_values))
            calls.append(self._kept_call(number, texts, number == now))
            number = caller
        return tuple(reversed(calls))

    @cached_property
    def _kept_call(self) -> Callable[[int, Row, bool], Call]:
        """A deep stack is mostly that of the step before, so its calls are not made again."""
        return lru_cache(2 * MAX_DEPTH)(self._call)

    def _call(self, number: int, shared_texts: Row, is_running: bool) -> Call:
        """Give the call of a step, with the texts that its shared values have come to have."""
        tables = self._checked
        step = tables.step(number)
        action = tables.action(step)
        function, given = tables.calls[step.call]
        text_of = dict(zip(tables.links(number).shared_values, shared_texts, strict=True))
        variables = self._variables(step.variables, text_of, action.changed if is_running else 0)
        return Call(tables.texts[function], self._variables(given, text_of), action.line, variables)

    def _variables(
        self, row: int, text_of_shared: Mapping[int, int], changed: int = 0
    ) -> tuple[Variable, ...]:
        tables = self._checked
        variables = []
        for place, variable in enumerate(tables.variable_lists[row]):
            name, text, shared = tables.variables[variable]
            text = text_of_shared.get(shared, text)
            has_changed = bool(changed >> place & 1)
            variables.append(Variable(tables.texts[name], tables.texts[text], has_changed))
        return tuple(variables)

    def _touch(self, row: int) -> Touch:
        access, cell, text, has_wrapped = self._checked.touches[row]
        return Touch(list(Access)[access], cell, self._checked.texts[text], bool(has_wrapped))
