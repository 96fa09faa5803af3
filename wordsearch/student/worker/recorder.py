"""One run of a student's code, kept so that it can be played forwards and back."""

from itertools import pairwise

from wordsearch.core.grid import Path
from wordsearch.student.case import Case
from wordsearch.student.limits import MAX_RECORDED_STEPS, MAX_STEPS
from wordsearch.student.recording import Recording
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.worker.path_inference.inference import Inference, InferredPaths
from wordsearch.student.worker.path_inference.spelling import NO_PATH
from wordsearch.student.worker.right_answer import words_on_board
from wordsearch.student.worker.running import Program, Scope
from wordsearch.student.worker.stepping import Stepper
from wordsearch.student.worker.transcript import Transcript


def record(
    program: Program, case: Case, most_steps: int = MAX_STEPS, *, scope: Scope | None = None
) -> Recording:
    """Run the code on a case. Its globals are new, unless an earlier run's `scope` is given."""
    transcript, inference = Transcript(), Inference(program, case)
    stepper = Stepper([transcript, inference.hearing], MAX_RECORDED_STEPS)
    run = stepper.run(program, case, most_steps, scope)
    has_raised = isinstance(run.outcome, Trouble) and run.outcome.cause is not Cause.TOO_MANY_STEPS
    if has_raised and not stepper.is_cut and 0 < stepper.raised_at <= stepper.count:
        transcript.mark_as_raising(stepper.raised_at)
    inferred = inference.inferred_paths(run)
    backtracks, finds = _landmarks(inferred) if inferred else ((), ())
    changes = inferred.changes if inferred else []
    return Recording(
        entry=program.entry,
        case=case,
        outcome=run.outcome,
        expected=words_on_board(case, program.entry.problem),
        output=run.output,
        is_output_cut=run.is_output_cut,
        path_source=inferred.source if inferred else None,
        steps_run=max(run.steps, stepper.count + 1) if stepper.is_cut else stepper.count,
        backtracks=backtracks,
        finds=finds,
        tables=transcript.tables((step, spelt.cells) for step, spelt in changes),
    )


def _landmarks(inferred: InferredPaths) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Give the steps at which the path loses a cell, and those at which it first spells a word."""
    backtracks = []
    finds: dict[Path, int] = {}
    for (_, before), (step, after) in pairwise([(0, NO_PATH), *inferred.changes]):
        if after.cells[: len(before.cells)] != before.cells:
            backtracks.append(step)
        if after.text in inferred.words:
            finds.setdefault(after.cells, step)
    return tuple(backtracks), tuple(finds.values())
