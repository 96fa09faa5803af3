"""Whether a solution's answer for a case is right, and how many steps the asking has cost."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch.student.case import Case, Reply
from wordsearch.student.limits import MAX_STEPS_A_SMALL_BOARD
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.worker.right_answer import words_on_board
from wordsearch.student.worker.running import Program, Scope, run

_STEPS_A_RUN = 100  # what it costs to set up a run and to find the right answer, about


@dataclass(frozen=True)
class Trial:
    """A solution's answer for one case, beside the right one."""

    case: Case
    outcome: Reply | Trouble
    expected: tuple[str, ...]

    @property
    def claimed(self) -> tuple[str, ...] | None:
        return self.outcome.claimed if isinstance(self.outcome, Reply) else None

    @property
    def cause(self) -> Cause | None:
        return self.outcome.cause if isinstance(self.outcome, Trouble) else None

    @property
    def is_right(self) -> bool:
        return isinstance(self.outcome, Reply) and self.outcome.is_right(self.expected)

    @property
    def is_unfinished(self) -> bool:
        """Tell whether it ran out of steps, which slow code does as well as endless code."""
        return self.cause is Cause.TOO_MANY_STEPS

    @property
    def is_wrong(self) -> bool:
        return not self.is_right and not self.is_unfinished

    def is_like(self, other: "Trial") -> bool:
        """Tell whether two trials claim the same words, or stop for the same cause."""
        if self.claimed is None or other.claimed is None:
            return (self.claimed, self.cause) == (other.claimed, other.cause)
        return sorted(self.claimed) == sorted(other.claimed)


class Judge:
    """Runs a solution for one stage of a check, which may take so many steps."""

    def __init__(
        self, program: Program, budget: int, steps_a_case: int = MAX_STEPS_A_SMALL_BOARD
    ) -> None:
        self.program = program
        self._steps_left, self._steps_a_case = budget, steps_a_case

    @property
    def is_spent(self) -> bool:
        return self._steps_left <= 0

    def try_on(self, case: Case, scope: Scope | None = None) -> Trial:
        """Try a case with new globals, or with those that earlier cases have left in `scope`."""
        result = run(self.program, case, most_steps=self._steps_a_case, scope=scope)
        self._steps_left -= result.steps + _STEPS_A_RUN
        return Trial(case, result.outcome, words_on_board(case, self.program.entry.problem))

    def scope_after(self, earlier: Sequence[Case]) -> Scope:
        """Give the globals as some cases leave them."""
        scope: Scope = {}
        for case in earlier:
            self.try_on(case, scope)
        return scope
