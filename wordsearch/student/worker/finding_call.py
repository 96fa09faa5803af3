"""How a solution is to be called: for which problem, and with which argument first."""

from dataclasses import replace

from wordsearch.student.case import Case, Problem, Reply
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.worker.finding_entry import Candidate
from wordsearch.student.worker.running import Program, Stopped, run

# Each word is on its board. Edges are where code goes wrong, so the first lies away from them.
_PROBES = (
    Case(("xxxx", "xabx", "xxxx"), ("ab",)),
    Case(("ab", "cd"), ("ac",)),
    Case(("ab", "cd"), ("db",)),
)
_MOST_STEPS = 20_000


def with_call_found(program: Program, solution: Candidate) -> Program:
    """Try each way of calling the code, the usual ones first, until one finds a word.

    If none does, take a usual one that at least gives an answer of the right type.
    """
    problems = [solution.problem] if solution.problem else list(Problem)
    usual = [_called(program, problem, takes_words_first=False) for problem in problems]
    swapped = [_called(program, problem, takes_words_first=True) for problem in problems]
    for tried in usual + swapped:
        if _finds_a_word(tried):
            return tried
    if solution.problem:
        return usual[0]
    outcomes = [(tried, _outcome(tried, case)) for tried in usual for case in _PROBES]
    for tried, outcome in outcomes:
        if isinstance(outcome, Reply) and outcome.claimed is not None:
            return tried
    troubles = [outcome for _, outcome in outcomes if isinstance(outcome, Trouble)]
    if len(troubles) == len(outcomes):
        raise Stopped(troubles[0])
    raise Stopped(Trouble(Cause.UNKNOWN_PROBLEM, solution.function.lineno, solution.name))


def _called(program: Program, problem: Problem, *, takes_words_first: bool) -> Program:
    entry = replace(program.entry, problem=problem, takes_words_first=takes_words_first)
    return replace(program, entry=entry)


def _finds_a_word(program: Program) -> bool:
    for case in _PROBES:
        outcome = _outcome(program, case)
        if isinstance(outcome, Reply) and case.words[0] in (outcome.claimed or ()):
            return True
    return False


def _outcome(program: Program, case: Case) -> Reply | Trouble:
    return run(program, case, most_steps=_MOST_STEPS).outcome
