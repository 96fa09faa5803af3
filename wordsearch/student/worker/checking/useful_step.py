"""The step of a recording at which a mistake shows."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from os.path import commonprefix

from wordsearch.core.grid import Path
from wordsearch.student.recording import Access, Event, Recording, Snapshot
from wordsearch.student.verdict import Mistake
from wordsearch.student.worker.checking.diagnosis import Diagnosis
from wordsearch.student.worker.checking.walks import is_legal

_MOST_SNAPSHOTS = 2_000  # they are slow to make, and a run on a shrunk board has far fewer
_LIST_OF_WORDS = re.compile(r"\['\w+'(, '\w+')*\]")


def useful_step(recording: Recording, diagnosis: Diagnosis) -> tuple[int | None, Path]:
    """Give that step if there is one, and the path of the diagnosis that the code follows."""
    last = recording.step_count
    taken = {step: recording.path_at(step) for step in range(1, last + 1)}
    path, followed = _furthest_followed(diagnosis.paths, set(taken.values()))
    step = None
    if diagnosis.mistake is Mistake.NO_ANSWER:
        step = last if last and recording.snapshot(last).event is Event.RAISE else None
    elif diagnosis.mistake is Mistake.REPORTED_TWICE:
        step = _second_find(recording, diagnosis.word) or _listed_twice(recording, diagnosis.word)
    elif diagnosis.marked_cell is not None:
        step = _mark_left(recording, diagnosis.marked_cell)
    elif not is_legal(recording.case, path):
        step = _illegal_step(recording, taken, path)
    elif followed and last == recording.steps_run:
        # The search is never again so far along the right path.
        step = max((step for step in taken if taken[step] == path[:followed]), default=None)
    return step, path


def _furthest_followed(paths: Sequence[Path], taken: set[Path]) -> tuple[Path, int]:
    """Give the path that the search gets furthest along, and how many of its cells it takes."""

    def followed(path: Path) -> int:
        return max((len(commonprefix([path, one])) for one in taken), default=0)

    furthest = max(paths, key=followed, default=())
    return furthest, followed(furthest)


def _second_find(recording: Recording, word: str) -> int | None:
    case = recording.case
    finds = [step for step in recording.finds if case.spelling(recording.path_at(step)) == word]
    return finds[1] if len(finds) > 1 else None


def _listed_twice(recording: Recording, word: str) -> int | None:
    """Find where a list gets a word again, as it may without a second path."""
    for step, snapshot in _snapshots(recording):
        texts = (one.text for one in snapshot.calls[-1].variables if one.has_changed)
        if any(_LIST_OF_WORDS.fullmatch(text) and text.count(repr(word)) > 1 for text in texts):
            return step
    return None


def _illegal_step(recording: Recording, taken: dict[int, Path], path: Path) -> int | None:
    """Find where the path first breaks a rule, or else where a negative index reaches that cell."""
    starts = (path[:length] for length in range(2, len(path) + 1))
    illegal = next(start for start in starts if not is_legal(recording.case, start))
    for step in taken:
        if taken[step][: len(illegal)] == illegal:
            return step
    for step, snapshot in _snapshots(recording):
        if any(touch.has_wrapped and touch.cell == illegal[-1] for touch in snapshot.touches):
            return step
    return None


def _mark_left(recording: Recording, cell: int) -> int | None:
    """Find the return of the call that marked a cell."""
    snapshots = list(_snapshots(recording))
    depth = None  # of that call
    for step, snapshot in snapshots:
        accesses = [touch.access for touch in snapshot.touches if touch.cell == cell]
        if Access.RESTORE in accesses:
            depth = None
        elif depth is None and Access.OVERWRITE in accesses:
            depth = len(snapshot.calls)
        if snapshot.event is Event.RETURN and len(snapshot.calls) == depth:
            return step
    # The mark is not on the board, so go by the path.
    for (step, snapshot), (_, after) in pairwise(snapshots):
        if snapshot.event is Event.RETURN and cell in snapshot.path and cell not in after.path:
            return step
    return None


def _snapshots(recording: Recording) -> Iterator[tuple[int, Snapshot]]:
    steps = range(1, min(recording.step_count, _MOST_SNAPSHOTS) + 1)
    return ((step, recording.snapshot(step)) for step in steps)
