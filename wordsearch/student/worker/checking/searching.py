"""The search for the smallest case on which a solution fails."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from wordsearch.student.case import Case
from wordsearch.student.limits import MAX_STEPS_A_CHECK
from wordsearch.student.trouble import Cause
from wordsearch.student.worker.checking.cases import cases
from wordsearch.student.worker.checking.judging import Judge, Trial
from wordsearch.student.worker.checking.shrinking import shrunk
from wordsearch.student.worker.running import Program, Scope

# On so few cells even brute force is quick, so code that runs out of steps is not merely slow.
_TINY = 4
_STEPS_TO_SEEM_ENDLESS = 2_000
_STEPS_FOR_A_LATER_STAGE = MAX_STEPS_A_CHECK // 5
_STEPS_TO_SHRINK = MAX_STEPS_A_CHECK // 2
_CASES_IN_ONE_MODULE = 60


@dataclass
class Survey:
    """How a solution has done on the cases, up to the first that it gets wrong."""

    passed: list[Case] = field(default_factory=list)
    failed: Trial | None = None  # that case or, without one, the first that it does not finish
    is_cut_short: bool = False


def survey(program: Program) -> Survey:
    """Try the cases in turn, each with new globals."""
    judge, found = Judge(program, MAX_STEPS_A_CHECK), Survey()
    for case in cases(program.entry.problem):
        if judge.is_spent:
            found.is_cut_short = True
            break
        trial = judge.try_on(case)
        if trial.is_right:
            found.passed.append(case)
        elif trial.is_wrong or len(case.letters) <= _TINY:
            found.failed = trial
            break
        else:  # it may only be slow, and a wrong answer would tell more
            found.failed, found.is_cut_short = found.failed or trial, True
    return found


def smallest(program: Program, failed: Trial) -> Trial:
    """Shrink a failure. It may become another, as code often has more than one symptom."""
    if failed.cause is Cause.TOO_MUCH_MEMORY:
        return failed  # each try would be slow, and steps do not measure that
    if failed.is_unfinished:
        return _smallest_endless(program, failed)
    judge = Judge(program, _STEPS_TO_SHRINK)
    failed = _shrunk(judge, failed)
    # Shrinking can end at a board that is far from the smallest, so try new ones below it.
    cells = len(failed.case.letters)
    new_cases = cases(program.entry.problem, seed=1)
    sampler = Judge(program, _STEPS_FOR_A_LATER_STAGE)
    for case in takewhile(lambda one: len(one.letters) < cells and not sampler.is_spent, new_cases):
        if (trial := sampler.try_on(case)).is_wrong:
            return _shrunk(judge, trial)
    return failed


def _shrunk(judge: Judge, failed: Trial) -> Trial:
    trials = {failed.case: failed}

    def still_fails(case: Case) -> bool:
        return not judge.is_spent and trials.setdefault(case, judge.try_on(case)).is_wrong

    return trials[shrunk(failed.case, still_fails)]


def _smallest_endless(program: Program, failed: Trial) -> Trial:
    """Shrink under a low limit of steps, and pay for the full limit only once more."""
    hasty = Judge(program, _STEPS_FOR_A_LATER_STAGE, _STEPS_TO_SEEM_ENDLESS)
    case = shrunk(failed.case, lambda one: not hasty.is_spent and hasty.try_on(one).is_unfinished)
    if case == failed.case:
        return failed
    trial = Judge(program, _STEPS_FOR_A_LATER_STAGE).try_on(case)
    return failed if trial.is_right else trial


def failure_in_one_module(
    program: Program, passed: Sequence[Case]
) -> tuple[tuple[Case, ...], Trial] | None:
    """Run cases that pass alone one after another, as a judge does, with the globals kept.

    If one then fails, give the few earlier cases that make it fail, and the failure.
    """
    judge = Judge(program, _STEPS_FOR_A_LATER_STAGE)
    sample = tuple(passed[:: len(passed) // _CASES_IN_ONE_MODULE + 1])
    scope: Scope = {}
    for number, case in enumerate(takewhile(lambda _: not judge.is_spent, sample)):
        if (trial := judge.try_on(case, scope)).is_wrong:
            return _shrunk_series(Judge(program, _STEPS_TO_SHRINK), sample[:number], trial)
    return None


def _shrunk_series(
    judge: Judge, earlier: tuple[Case, ...], failed: Trial
) -> tuple[tuple[Case, ...], Trial]:
    def still_fails(before: tuple[Case, ...], case: Case) -> bool:
        """Try a simpler series, and keep it if it is the earlier cases that spoil the last."""
        nonlocal earlier, failed
        if judge.is_spent:
            return False
        trial = judge.try_on(case, judge.scope_after(before))
        if not (trial.is_wrong and judge.try_on(case).is_right):
            return False
        earlier, failed = before, trial
        return True

    if not any(still_fails((one,), failed.case) for one in earlier):
        while len(earlier) > 1 and still_fails(earlier[1:], failed.case):
            pass
    last_round = None
    while earlier and last_round != (earlier, failed.case):  # each may let the other shrink more
        last_round = earlier, failed.case
        # `still_fails` keeps each simpler series that it is shown, so the results are not needed.
        shrunk(failed.case, lambda case: still_fails(earlier, case))
        shrunk(earlier[-1], lambda case: still_fails((*earlier[:-1], case), failed.case))
    return earlier, failed
