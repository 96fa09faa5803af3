"""The step of a recording at which a mistake shows."""

from collections.abc import Sequence
from itertools import pairwise
from os.path import commonprefix

from wordsearch.core.grid import Path
from wordsearch.student.recording import Access, Event, Recording, Snapshot
from wordsearch.student.verdict import Mistake
from wordsearch.student.worker.checking.diagnosis import Diagnosis
from wordsearch.student.worker.checking.paths import is_legal, spelling

_MOST_STEPS_READ = 2_000  # a run on a shrunk board has far fewer

Steps = Sequence[tuple[int, Snapshot]]  # each with its number


def useful_step(recording: Recording, diagnosis: Diagnosis) -> tuple[int | None, Path]:
    """Give that step if there is one, and the one of the diagnosis's paths that it is on."""
    last, first_path = recording.step_count, next(iter(diagnosis.paths), ())
    if not last:
        return None, first_path
    if diagnosis.mistake is Mistake.NO_ANSWER:
        return last if recording.snapshot(last).event is Event.RAISE else None, ()
    if diagnosis.mistake is Mistake.REPORTED_TWICE:
        return _second_find(recording, diagnosis.word), ()
    if not diagnosis.paths:
        return None, ()
    numbers = range(1, min(last, _MOST_STEPS_READ) + 1)
    steps = [(number, recording.snapshot(number)) for number in numbers]
    if diagnosis.marked_cell is not None:
        return _mark_left(steps, diagnosis.marked_cell), first_path
    if is_legal(recording.case, first_path):
        return _turning_back(steps, diagnosis.paths)
    return _illegal_step(recording, steps, diagnosis.paths)


def _second_find(recording: Recording, word: str) -> int | None:
    finds = (
        number
        for number in recording.finds
        if spelling(recording.case, recording.snapshot(number).path) == word
    )
    next(finds, None)
    return next(finds, None)


def _illegal_step(
    recording: Recording, steps: Steps, paths: Sequence[Path]
) -> tuple[int | None, Path]:
    """Find where the path breaks a rule on its way to the word, or else a cell is read that way."""
    case = recording.case
    path = _furthest_followed(steps, paths)
    length = next(end for end in range(2, len(path) + 1) if not is_legal(case, path[:end]))
    for number, snapshot in steps:
        if snapshot.path[:length] == path[:length]:
            return number, path
    for number, snapshot in steps:
        if any(touch.has_wrapped and touch.cell == path[length - 1] for touch in snapshot.touches):
            return number, path
    return None, path


def _turning_back(steps: Steps, paths: Sequence[Path]) -> tuple[int | None, Path]:
    """Find the last step at which the search is as far along a right path as it ever gets."""
    path = _furthest_followed(steps, paths)
    start = path[: _length_followed(steps, path)]
    numbers = [number for number, snapshot in steps if start and snapshot.path == start]
    return max(numbers, default=None), path


def _mark_left(steps: Steps, cell: int) -> int | None:
    """Find the return of the call that marked a cell."""
    depth = None  # of that call
    for number, snapshot in steps:
        accesses = [touch.access for touch in snapshot.touches if touch.cell == cell]
        if Access.RESTORE in accesses:
            depth = None
        elif depth is None and Access.OVERWRITE in accesses:
            depth = len(snapshot.calls)
        if snapshot.event is Event.RETURN and len(snapshot.calls) == depth:
            return number
    # The mark is not on the board, so go by the path.
    for (number, snapshot), (_, after) in pairwise(steps):
        if snapshot.event is Event.RETURN and cell in snapshot.path and cell not in after.path:
            return number
    return None


def _furthest_followed(steps: Steps, paths: Sequence[Path]) -> Path:
    return max(paths, key=lambda path: _length_followed(steps, path))


def _length_followed(steps: Steps, path: Path) -> int:
    return max(len(commonprefix([path, taken])) for taken in {one.path for _, one in steps})
