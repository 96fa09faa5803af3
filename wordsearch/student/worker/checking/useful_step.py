"""The step of a recording at which a mistake shows."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from wordsearch.core.grid import Path
from wordsearch.student.case import Problem
from wordsearch.student.recording import Access, Event, Recording, Snapshot
from wordsearch.student.verdict import Mistake, Moment
from wordsearch.student.worker.checking.diagnosis import Diagnosis
from wordsearch.student.worker.checking.walks import furthest_followed, is_legal

_MOST_SNAPSHOTS = 2_000  # they are slow to make, and a run on a shrunk board has far fewer
_LIST_OF_WORDS = re.compile(r"[\[{]'\w+'(, '\w+')*[]}]")  # or a set of them
_MOMENT_OF_ILLEGAL_STEP = {
    Mistake.CELL_USED_TWICE: Moment.REUSES_CELL,
    Mistake.WRAPS_ROUND: Moment.CROSSES_EDGE,
    Mistake.DIAGONAL_STEP: Moment.GOES_DIAGONALLY,
}

_Taken = dict[int, Path]  # the path at each step
_Candidates = Iterator[tuple[int | None, Moment]]  # the best first; None if there is no such step


def useful_step(recording: Recording, diagnosis: Diagnosis) -> tuple[int, Moment, Path]:
    """Give that step, what happens there, and the path of the diagnosis that the code follows."""
    taken = {step: recording.path_at(step) for step in range(1, recording.step_count + 1)}
    path, followed = furthest_followed(diagnosis.paths, set(taken.values()))
    for step, moment in _candidates(recording, diagnosis, taken, path, followed):
        if step:
            return step, moment, path
    # Kept state is there to be seen from the start. Any other mistake has been made by the end.
    if diagnosis.mistake is Mistake.STATE_KEPT or not taken:
        return 1, Moment.START, path
    return recording.step_count, Moment.END, path


def _candidates(
    recording: Recording, diagnosis: Diagnosis, taken: _Taken, path: Path, followed: int
) -> _Candidates:
    mistake, word, last = diagnosis.mistake, diagnosis.word, recording.step_count
    is_whole = last == recording.steps_run
    if mistake is Mistake.NO_ANSWER:
        if last and recording.snapshot(last).event is Event.RAISE:
            yield last, Moment.RAISES
    elif mistake is Mistake.WRONG_TYPE and is_whole:
        yield last, Moment.ANSWERS
    elif mistake is Mistake.REPORTED_TWICE:
        yield _second_find(recording, word) or _listed_twice(recording, word), Moment.FINDS_AGAIN
    elif word in recording.expected:
        if diagnosis.line:
            steps = (step for step, one in _snapshots(recording) if one.line == diagnosis.line)
            yield next(steps, None), Moment.SHARES_ROWS
        if diagnosis.marked_cell is not None:
            yield diagnosis.marked_at, Moment.MARKS_CELL
            yield _mark_left(recording, diagnosis.marked_cell), Moment.LEAVES_MARK
        furthest = [step for step in taken if followed and taken[step] == path[:followed]]
        if followed == len(path):
            yield min(furthest, default=None), Moment.SPELLS_MISSED_WORD
        if is_whole:
            yield max(furthest, default=None), Moment.LEAVES_PATH
            yield _last_giving_up(recording, taken), Moment.LAST_GIVES_UP
    elif word:
        if not is_legal(recording.case, path):
            yield _illegal_step(recording, taken, path), _MOMENT_OF_ILLEGAL_STEP[mistake]
        yield from _of_false_claim(recording, taken, word)


def _of_false_claim(recording: Recording, taken: _Taken, word: str) -> _Candidates:
    for step in recording.finds:
        path = taken[step]
        spelt = recording.case.spelling(path)
        if len(path) == len(word) and {spelt, spelt[::-1]}.isdisjoint(recording.expected):
            yield step, Moment.REUSES_CELL if path[-1] in path[:-1] else Moment.COMPLETES_WORD
    if recording.entry.problem is Problem.MANY_WORDS:
        yield _last_listed(recording, word), Moment.LISTS_WORD
    else:
        all_true = takewhile(lambda one: one[1].returned == "True", _returns_backwards(recording))
        yield min((step for step, _ in all_true), default=None), Moment.RETURNS_TRUE


def _last_giving_up(recording: Recording, taken: _Taken) -> int | None:
    """Find the last step with a path or, without any, the last inner call that comes to nothing."""
    in_vain = (
        step
        for step, one in _returns_backwards(recording)
        if len(one.calls) > 1 and one.reads and one.returned in ("False", "None")
    )
    step = max((step for step in taken if taken[step]), default=None) or next(in_vain, None)
    if step == recording.step_count - 1 and recording.snapshot(step).event is Event.RETURN:
        return step + 1  # one call's failure is at once made the answer
    return step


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


def _last_listed(recording: Recording, word: str) -> int | None:
    """Find where a list or a set gains a word. Any before the last are likely to be an index."""
    latest, holds_it = None, dict[str, bool]()
    for step, snapshot in _snapshots(recording):
        for one in snapshot.calls[-1].variables:
            holds = bool(_LIST_OF_WORDS.fullmatch(one.text)) and repr(word) in one.text
            if holds and one.has_changed and holds_it.get(one.name) is False:
                latest = step
            holds_it[one.name] = holds
    return latest


def _illegal_step(recording: Recording, taken: _Taken, path: Path) -> int | None:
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


def _returns_backwards(recording: Recording) -> Iterator[tuple[int, Snapshot]]:
    """Give the returns from the end of the run back, or none if that end was not recorded."""
    if recording.step_count == recording.steps_run:
        for step in range(recording.step_count, 0, -1)[:_MOST_SNAPSHOTS]:
            if (snapshot := recording.snapshot(step)).event is Event.RETURN:
                yield step, snapshot
