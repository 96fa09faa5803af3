"""All that the page knows."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Any

from wordsearch.app.editing import Editing
from wordsearch.app.pages.code.draft import CodeDraft
from wordsearch.app.pages.code.own_board import Boxes, OwnBoard
from wordsearch.app.parts.player import USUAL_SPEED, Jump
from wordsearch.content import CodeSample, code_samples
from wordsearch.student.case import EntryPoint, Problem
from wordsearch.student.recording import Recording
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.verdict import Failure, Verdict
from wordsearch.student.work import Work

_CAUSES_OF_SLOWNESS = (Cause.TOO_MANY_STEPS, Cause.TOO_SLOW)


class Stage(Enum):
    """What "Run and check" is busy with, in order."""

    STARTING = auto()
    CHECKING = auto()
    WATCHING = auto()
    MEASURING = auto()


class Side(StrEnum):
    """The boards on which a run can be watched."""

    FAILING = auto()
    OWN = auto()


@dataclass(frozen=True)
class Submission:
    """What was in the editor and the boxes when "Run and check" was pressed."""

    code: str
    boxes: Boxes


@dataclass(frozen=True, eq=False)
class Report:
    """What has come of a submission so far."""

    submission: Submission
    checked: Verdict | Trouble
    watched: Recording | Trouble | None = None  # on the user's own board
    work: tuple[Work, ...] | Trouble | None = None

    @property
    def entry(self) -> EntryPoint | None:
        return self.checked.entry if isinstance(self.checked, Verdict) else None

    @property
    def failure(self) -> Failure | None:
        return self.checked.failure if isinstance(self.checked, Verdict) else None

    @property
    def may_be_only_slow(self) -> bool:
        """Say whether the only failure is to run out of steps, on a board that is not tiny."""
        is_cut_short = isinstance(self.checked, Verdict) and self.checked.is_cut_short
        trouble = self.trouble_on(Side.FAILING)
        return bool(is_cut_short and trouble and trouble.cause is Cause.TOO_MANY_STEPS)

    @property
    def has_passed(self) -> bool:
        """Say whether the check found nothing, and the user's own board showed nothing either."""
        if isinstance(self.checked, Trouble) or self.failure:
            return False
        return self.watched is None or (
            isinstance(self.watched, Recording) and self.watched.is_right
        )

    @property
    def is_slow_on_own_board(self) -> bool:
        """Say whether code that passed the check has run out of steps or time there."""
        if isinstance(self.checked, Trouble) or self.failure:
            return False
        trouble = self.trouble_on(Side.OWN)
        return bool(trouble and trouble.cause in _CAUSES_OF_SLOWNESS)

    @property
    def is_wrong_on_own_board(self) -> bool:
        if trouble := self.trouble_on(Side.OWN):
            return trouble.cause not in _CAUSES_OF_SLOWNESS
        return isinstance(self.watched, Recording) and not self.watched.is_right

    def recording_on(self, side: Side) -> Recording | None:
        if side is Side.FAILING:
            return self.failure.recording if self.failure else None
        return self.watched if isinstance(self.watched, Recording) else None

    def trouble_on(self, side: Side) -> Trouble | None:
        recording = self.recording_on(side)
        outcomes = (self.checked, recording.outcome if recording else self.watched)
        return next((one for one in outcomes if isinstance(one, Trouble)), None)


@dataclass(frozen=True)
class Playback:
    """Where the player stands."""

    side: Side = Side.OWN
    number: int = 1  # of the step
    chosen_call: int | None = None  # its depth, from 0; None is the one that runs
    is_playing: bool = False
    failed_jump: Jump | None = None


@dataclass(frozen=True)
class CodeState(Editing[CodeDraft]):
    own_board: OwnBoard | None = None  # as it was last read
    # A box and its text, until we know whether that is a whole puzzle.
    unsorted_paste: tuple[str, str] | None = None
    pasted_solution: str = ""  # from when it is pasted until the editor has taken it
    is_sandbox_starting: bool = False
    submissions_ended: int = 0  # any of them may have ended the sandbox
    submission: Submission | None = None  # while it is at work
    stage: Stage = Stage.STARTING
    was_stopped: bool = False
    report: Report | None = None
    playback: Playback = Playback()
    speed: str = USUAL_SPEED

    @property
    def boxes(self) -> Boxes:
        return Boxes(self.draft.grid, self.draft.words, self.draft.keeps_capitals)

    @property
    def sample(self) -> CodeSample | None:
        """Give the sample that the code began as."""
        name = self.draft.sample
        samples = code_samples() if name else ()
        return next((one for one in samples if name in (one.english_name, one.name)), None)

    @property
    def is_stale(self) -> bool:
        """Say whether the report is about other code than the editor now holds."""
        return bool(self.report and self.report.submission.code != self.draft.code)

    @property
    def trouble_line(self) -> int:
        """Give the line of the editor's code that is to blame, or 0."""
        # Slow code is stopped at whichever line it has come to, which is not to blame.
        if not self.report or self.is_stale or self.report.is_slow_on_own_board:
            return 0
        trouble = self.report.trouble_on(self.playback.side)
        return trouble.line if trouble else 0

    @property
    def entry(self) -> EntryPoint:
        """Give the function that was run. Until this code has been, go by the usual names."""
        if self.report and self.report.entry and not self.is_stale:
            return self.report.entry
        owner = "Solution." if "class Solution" in self.draft.code else ""
        if "findWords" in self.draft.code:
            return EntryPoint(f"{owner}findWords", Problem.MANY_WORDS)
        return EntryPoint(f"{owner}exist", Problem.ONE_WORD)

    @property
    def recording(self) -> Recording | None:
        """Give the one in the player, if it has any steps."""
        recording = self.report.recording_on(self.playback.side) if self.report else None
        return recording if recording and recording.step_count else None


def with_playback(state: CodeState, **fields: Any) -> CodeState:
    return replace(state, playback=replace(state.playback, **fields))
