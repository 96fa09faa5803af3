"""Whether a word is missed because a cell stays marked.

The evidence is a cure: the code is run again while its marks are wiped for it, and finds the word.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from inspect import CO_GENERATOR
from types import FrameType
from typing import NamedTuple

from wordsearch.core.grid import Path
from wordsearch.student.case import Case
from wordsearch.student.limits import MAX_STEPS_A_SMALL_BOARD
from wordsearch.student.recording import Recording
from wordsearch.student.worker.checking.cures import containers, is_found
from wordsearch.student.worker.checking.stores import Store, stores_of_loop
from wordsearch.student.worker.checking.walks import furthest_followed
from wordsearch.student.worker.running import Program
from wordsearch.student.worker.stepping import RunningCall, Step, Stepper


class Blame(NamedTuple):
    """Marks lose the word. The one that is in its way is named only if that has been seen."""

    cell: int | None = None
    path: Path = ()  # of the word, which the search follows as far as that cell
    marked_at: int = 0  # a step, if the search is one loop


def blame_marks(
    program: Program, recording: Recording, word: str, paths: Sequence[Path]
) -> Blame | None:
    """Give None unless the word is missed because cells stay marked."""
    case, needed = recording.case, {cell for path in paths for cell in path}
    tidier = _Tidier(case)
    if is_found(program, case, word, tidier):
        if needed.isdisjoint(tidier.left):
            return None
        blame = _mark_in_the_way(program, recording, paths, _History(case, containers))
        return blame._replace(marked_at=0)  # the return that leaves the mark shows more
    # A search that is one loop has no call to return from.
    watcher = _Watcher(case, wipes=False)
    is_found(program, case, word, watcher)
    if not watcher.only_adds_marks or needed.isdisjoint(watcher.marked):
        return None
    if not is_found(program, case, word, _Watcher(case, wipes=True)):
        return None
    history = _History(case, lambda frame: stores_of_loop(frame, case))
    return _mark_in_the_way(program, recording, paths, history)


def _mark_in_the_way(
    program: Program, recording: Recording, paths: Sequence[Path], history: "_History"
) -> Blame:
    """Find a cell that the word needs next, and that is marked when the search turns back."""
    last = recording.step_count
    if recording.path_source is None or last < recording.steps_run:
        return Blame()
    Stepper([history], last).run(program, recording.case, MAX_STEPS_A_SMALL_BOARD)
    last_taken = {recording.path_at(step): step for step in range(1, last + 1)}
    last_taken[()] = last  # by when every start has had its turn
    ends = [furthest_followed([path], set(last_taken)) for path in paths]
    ends.sort(key=lambda end: -end[1])
    suspects = [
        (path, path[followed], last_taken.get(path[:followed], 0))
        for path, followed in ends
        if followed < len(path)
    ]
    if len(recording.case.words) > 1:  # it may have gone that way for another word
        suspects += [(path, cell, last) for path, followed in ends for cell in path[:followed]]
    for path, cell, step in suspects:
        if marked_at := history.marks_at.get(step, {}).get(cell):
            return Blame(cell, path, marked_at)
    return Blame()


class _Tidier:
    """Wipes the marks that each call leaves behind it."""

    def __init__(self, case: Case) -> None:
        self.left: list[int] = []
        self._case = case
        self._stores_of_calls: list[list[Store]] = []

    def __call__(self, frame: FrameType, event: str, *_: object) -> None:
        if frame.f_code.co_flags & CO_GENERATOR:
            return  # it "returns" at each `yield`, with its marks rightly in place
        if event == "call":
            self._stores_of_calls.append([Store(one, self._case) for one in containers(frame)])
        elif event == "return":
            for store in self._stores_of_calls.pop():
                if marks := store.marks():
                    self.left += marks
                    store.wipe()


class _Watcher:
    """Notes each mark as it is made or taken back, and may wipe it at once."""

    def __init__(self, case: Case, *, wipes: bool) -> None:
        self.marked: list[int] = []
        self._case, self._wipes, self._has_unmarked = case, wipes, False
        self._stores: dict[int, tuple[Store, set[int]]] = {}  # by `id`, with their last marks
        self._additions: Counter[int] = Counter()

    @property
    def only_adds_marks(self) -> bool:
        """A set that gains just one cell may be a path's own copy, which needs no un-marking."""
        return not self._has_unmarked and max(self._additions.values(), default=0) > 1

    def __call__(self, frame: FrameType, *_: object) -> None:
        for value in stores_of_loop(frame, self._case):
            store, last = self._stores.get(id(value)) or (Store(value, self._case), set())
            marks = set(store.marks())
            self._stores[id(value)] = store, marks
            self._has_unmarked |= bool(last - marks)
            self._additions[id(value)] += bool(marks - last)
            self.marked += sorted(marks - last)
            if marks and self._wipes:
                store.wipe()


class _History:
    """Notes the marks that the code can see at each step, and the step that made each."""

    def __init__(self, case: Case, values_in: Callable[[FrameType], Iterable[object]]) -> None:
        self.marks_at: dict[int, dict[int, int]] = {}
        self._case, self._values_in = case, values_in
        self._stores: dict[int, tuple[Store, dict[int, int]]] = {}  # by `id`

    def enter(self, call: RunningCall, number: int) -> None:
        """Only steps make marks."""

    leave = enter

    def step(self, step: Step) -> bool:
        seen = self.marks_at[step.number] = {}
        for value in self._values_in(step.call.frame):
            store, made_at = self._stores.get(id(value)) or (Store(value, self._case), {})
            made_at = {cell: made_at.get(cell, step.number) for cell in store.marks()}
            self._stores[id(value)] = store, made_at
            seen.update(made_at)
        return True
