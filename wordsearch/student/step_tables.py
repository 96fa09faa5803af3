"""The steps of a recording as tables of numbers, in which each distinct thing stands once.

A table is one text, so that it is quick to send and to read. Its numbers mostly point at rows of
other tables. They come from the sandbox, so `CheckedTables` sees that each points at something.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, chain
from operator import lt
from typing import NamedTuple

from wordsearch.student.limits import MAX_CODE_LENGTH, MAX_DEPTH, MAX_OUTPUT, MAX_RECORDED_STEPS

LONGEST_TEXT = 200
MOST_VARIABLES = 40  # of one call
MOST_TOUCHES = 1_000  # in one step

Row = tuple[int, ...]

_ANY = 2**MOST_VARIABLES  # the limit of a number that points at nothing


class ActionRow(NamedTuple):
    """What one step does. Many steps do just the same, and share a row."""

    event: int
    line: int
    changed: int  # a bit for each variable
    touches: int
    reads: int
    printed: int
    returned: int


class StepRow(NamedTuple):
    action: int
    call: int
    variables: int
    steps_ago: int  # since its call was made, or 0 for the outermost


class StepLinks(NamedTuple):
    """What a step depends on outside its own rows."""

    caller: int  # the step that made its call, or 0
    shared_values: Row  # among its arguments and variables


@dataclass(frozen=True)
class StepTables:
    """Each comment names a table's columns. Text 0 is empty, and so is path 0."""

    texts: tuple[str, ...]
    variables: str  # name, text, shared value or 0
    variable_lists: str
    calls: str  # function, list of arguments
    touches: str  # access, cell, text, whether it has wrapped
    touch_lists: str
    actions: str  # those of `ActionRow`
    steps: str  # those of `StepRow`
    paths: str  # path without its last cell, that cell. The first row is path 1
    # A waiting call shows the variables that it had when it made its call. Others may have changed
    # some since, and so those are shared values, which have a history of their own.
    shared_history: str  # step, shared value, text
    board_history: str  # step, cell, text or 0 for its own letter
    path_history: str  # step, 0, path


def write_rows(rows: Iterable[Row]) -> str:
    """Write a table whose rows are all of one length."""
    return " ".join(map(str, chain.from_iterable(rows)))


def write_lists(lists: Iterable[Row]) -> str:
    return ",".join(" ".join(map(str, numbers)) for numbers in lists)


class _Rows:
    """A table whose rows have one number for each limit, and each number below its limit."""

    def __init__(self, text: str, *limits: int) -> None:
        numbers = list(map(int, text.split()))
        self.columns = [numbers[start :: len(limits)] for start in range(len(limits))]
        _require(len(numbers) % len(limits) == 0 and "-" not in text)
        if numbers:
            _require(all(map(lt, map(max, self.columns), limits)))

    def __len__(self) -> int:
        return len(self.columns[0])

    def __getitem__(self, row: int) -> list[int]:
        return [column[row] for column in self.columns]


class _Lists:
    def __init__(self, text: str, limit: int, longest: int) -> None:
        self._lists = [list(map(int, one.split())) for one in text.split(",")]
        _require("-" not in text and max(map(len, self._lists)) <= longest)
        _require(max(chain.from_iterable(self._lists), default=-1) < limit)

    def __len__(self) -> int:
        return len(self._lists)

    def __getitem__(self, row: int) -> list[int]:
        return self._lists[row]


class _History(_Rows):
    """Rows that say: from this step on, this thing has this value."""

    @cached_property
    def _changes(self) -> dict[int, list[tuple[int, int]]]:
        changes = defaultdict(list)
        for step, thing, value in zip(*self.columns, strict=True):
            changes[thing].append((step, value))
        return changes

    def value(self, thing: int, step: int) -> int:
        changes = self._changes.get(thing, [])
        count = bisect_right(changes, (step, _ANY))
        return changes[count - 1][1] if count else 0


class CheckedTables:
    """The tables as numbers. Making this raises ValueError if they do not hold together."""

    def __init__(self, tables: StepTables, *, cell_count: int, events: int, accesses: int) -> None:
        self.texts = tables.texts
        texts = len(self.texts)
        _require(texts > 0 and max(map(len, self.texts)) <= LONGEST_TEXT)
        self.variables = _Rows(tables.variables, texts, texts, _ANY)
        self.variable_lists = _Lists(tables.variable_lists, len(self.variables), MOST_VARIABLES)
        self.calls = _Rows(tables.calls, texts, len(self.variable_lists))
        self.touches = _Rows(tables.touches, accesses, cell_count, texts, 2)
        self.touch_lists = _Lists(tables.touch_lists, len(self.touches), MOST_TOUCHES)
        action_limits = ActionRow(
            event=events,
            line=MAX_CODE_LENGTH + 1,
            changed=_ANY,
            touches=len(self.touch_lists),
            reads=_ANY,
            printed=MAX_OUTPUT + 1,
            returned=texts,
        )
        self.actions = _Rows(tables.actions, *action_limits)
        step_limits = StepRow(len(self.actions), len(self.calls), len(self.variable_lists), _ANY)
        self.steps = _Rows(tables.steps, *step_limits)
        self.paths = _Rows(tables.paths, _ANY, cell_count)
        self.shared_history = _History(tables.shared_history, _ANY, _ANY, texts)
        self.board_history = _History(tables.board_history, _ANY, cell_count, texts)
        self.path_history = _History(tables.path_history, _ANY, 1, len(self.paths) + 1)

        _require(len(self.steps) <= MAX_RECORDED_STEPS)
        callers = enumerate(self._step_column("steps_ago"), 1)
        _check_chains((step - ago if ago else 0 for step, ago in callers), MAX_DEPTH)
        _check_chains(self.paths.columns[0], MAX_RECORDED_STEPS)
        self.links = lru_cache(2 * MAX_DEPTH)(self._links)

    def step(self, number: int) -> StepRow:
        return StepRow(*self.steps[number - 1])

    def action(self, step: StepRow) -> ActionRow:
        return ActionRow(*self.actions[step.action])

    def _links(self, number: int) -> StepLinks:
        step = self.step(number)
        _, given = self.calls[step.call]
        rows = self.variable_lists[given] + self.variable_lists[step.variables]
        shared_values = {shared for _, _, shared in map(self.variables.__getitem__, rows) if shared}
        return StepLinks(number - step.steps_ago if step.steps_ago else 0, tuple(shared_values))

    @cached_property
    def reads_so_far(self) -> list[int]:
        return self._running_total("reads")

    @cached_property
    def printed_so_far(self) -> list[int]:
        return self._running_total("printed")

    def _running_total(self, field: str) -> list[int]:
        """Add up a field of the actions, into a list that has the total at each step's number."""
        amounts = self.actions.columns[ActionRow._fields.index(field)]
        return list(accumulate(map(amounts.__getitem__, self._step_column("action")), initial=0))

    def _step_column(self, field: str) -> list[int]:
        return self.steps.columns[StepRow._fields.index(field)]


def _check_chains(links: Iterable[int], longest: int) -> None:
    """Check that rows, counted from 1, lead by earlier rows to 0, and soon enough."""
    lengths = [0]
    for link in links:
        _require(0 <= link < len(lengths))
        lengths.append(lengths[link] + 1)
    _require(max(lengths) <= longest)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("The tables of this recording do not hold together.")
