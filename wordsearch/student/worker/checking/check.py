"""A verdict on a solution: the smallest board found that breaks it, or how many did not."""

from dataclasses import replace

from wordsearch.student.case import Case
from wordsearch.student.limits import MAX_STEPS_A_SMALL_BOARD
from wordsearch.student.recording import Recording
from wordsearch.student.verdict import Failure, Mistake, Verdict
from wordsearch.student.worker.checking.diagnosis import Diagnosis, diagnose
from wordsearch.student.worker.checking.judging import Judge, Trial
from wordsearch.student.worker.checking.searching import failure_in_one_module, smallest, survey
from wordsearch.student.worker.checking.useful_step import useful_step
from wordsearch.student.worker.recorder import record
from wordsearch.student.worker.running import Program

_STEPS_SHOWN_OF_AN_ENDLESS_RUN = 2_000  # recording is slow, and the rest would be more of the same


def check(program: Program) -> Verdict:
    """Compare a solution with our engine. Only steps are counted, so any machine says the same."""
    found = survey(program)
    tried, failure = found.passed, None
    if found.failed:
        tried = [*tried, found.failed.case]
        failure = _failure(program, smallest(program, found.failed))
    elif series := failure_in_one_module(program, found.passed):
        earlier, failed = series
        failure = _failure(program, failed, earlier)
    largest_side = max(max(case.height, case.width) for case in tried)
    return Verdict(program.entry, len(tried), largest_side, failure, found.is_cut_short)


def _failure(program: Program, failed: Trial, earlier: tuple[Case, ...] = ()) -> Failure:
    recording = _recording(program, failed, earlier)
    if not failed.is_like(replace(failed, outcome=recording.outcome)):
        diagnosis = Diagnosis(Mistake.NOT_REPEATED)
    elif earlier:
        diagnosis = Diagnosis(Mistake.STATE_KEPT)
    else:
        diagnosis = diagnose(program, failed, recording)
    step, moment, path = useful_step(recording, diagnosis)
    return Failure(
        diagnosis.mistake,
        failed.outcome if diagnosis.mistake is Mistake.NOT_REPEATED else recording.outcome,
        recording,
        step=step,
        moment=moment,
        word=diagnosis.word,
        other_word=diagnosis.other_word,
        path=path,
        marked_cell=diagnosis.marked_cell,
        earlier=earlier,
    )


def _recording(program: Program, failed: Trial, earlier: tuple[Case, ...]) -> Recording:
    if failed.is_unfinished:
        start = record(program, failed.case, _STEPS_SHOWN_OF_AN_ENDLESS_RUN)
        if replace(failed, outcome=start.outcome).is_unfinished:
            return replace(start, outcome=failed.outcome, steps_run=MAX_STEPS_A_SMALL_BOARD)
        return start
    scope = Judge(program, MAX_STEPS_A_SMALL_BOARD).scope_after(earlier)
    return record(program, failed.case, MAX_STEPS_A_SMALL_BOARD, scope=scope)
