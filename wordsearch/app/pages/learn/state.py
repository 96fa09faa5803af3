"""All that the Learn page knows."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from wordsearch.app.editing import Editing
from wordsearch.app.pages.learn.draft import Detail, LearnDraft
from wordsearch.app.pages.learn.quiz import Quiz
from wordsearch.app.parts.player import USUAL_SPEED, Jump
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Algorithm
from wordsearch.engine.trace.questions import can_be_predicted
from wordsearch.engine.trace.timeline import StepCount, Timeline, TraceStep, by_move, by_number
from wordsearch.render.learn.heat_map import VisitsByArea
from wordsearch.render.learn.scene import Scene
from wordsearch.render.learn.story import Story
from wordsearch.render.learn.trie import TrieDrawing

COMPARED = (Algorithm.DFS, Algorithm.TRIE)


@dataclass(frozen=True)
class Exercise:
    """The part of a draft that decides what is run."""

    grid: str
    words: str
    diagonals: bool
    algorithm: Algorithm


@dataclass(frozen=True, eq=False)
class Run:
    """An exercise that has been read."""

    exercise: Exercise
    puzzle: Puzzle
    code: tuple[str, ...]  # line by line
    trie: TrieDrawing | None
    # Timelines grow as they are used, and so only tasks may touch these two.
    timelines: Mapping[Algorithm, Timeline]  # the one on show, and any that it is compared with
    story: Story


@dataclass(frozen=True)
class NumberedStep:
    """The step with this number, among those that `detail` stops at, or else the last step."""

    number: int
    detail: Detail


Destination = NumberedStep | Jump


@dataclass(frozen=True)
class Counted:
    """How far a run has been counted."""

    last: TraceStep
    is_complete: bool


@dataclass(frozen=True)
class Effort:
    """The work of one of the searches that are compared."""

    counted: Counted
    areas: VisitsByArea


@dataclass(frozen=True)
class Playback:
    """A run, with the step on show and the step that is wanted next."""

    run: Run
    scene: Scene
    detail: Detail  # with which the scene was made
    counted: Counted
    comparison: tuple[Effort, ...] = ()  # in the order of COMPARED
    destination: Destination | None = None
    failed_jump: Jump | None = None
    is_playing: bool = False
    is_counting: bool = True
    quiz: Quiz = field(default_factory=Quiz)

    @property
    def is_at_end(self) -> bool:
        return self.counted.is_complete and self.scene.step.number == self.counted.last.number

    @property
    def has_more_to_count(self) -> bool:
        counts = [self.counted, *(effort.counted for effort in self.comparison)]
        return not all(counted.is_complete for counted in counts)


@dataclass(frozen=True)
class LearnState(Editing[LearnDraft]):
    playback: Playback | None = None  # stays on show, dimmed, while there is trouble
    trouble: str = ""  # why the exercise cannot be run
    # A box and its text, until we know whether that is a whole puzzle.
    unsorted_paste: tuple[str, str] | None = None
    linked_step: int = 0  # the step that a link asks for, until its exercise has been read
    speed: str = USUAL_SPEED
    is_unfolded: bool = False  # whether a phone shows the settings

    @property
    def exercise(self) -> Exercise:
        draft = self.draft
        return Exercise(draft.grid, draft.words, draft.diagonals, draft.algorithm)

    @property
    def is_predicting(self) -> bool:
        return self.draft.wants_to_predict and can_be_predicted(self.draft.algorithm)

    @property
    def live(self) -> Playback | None:
        """Give the playback, provided that it is of the exercise now in the boxes."""
        playback = self.playback
        if playback and playback.run.exercise == self.exercise and not self.trouble:
            return playback
        return None


def with_playback(state: LearnState, **fields: Any) -> LearnState:
    """Change the playback, if there is one."""
    return replace(state, playback=replace(state.playback, **fields)) if state.playback else state


def counter_of(detail: Detail) -> StepCount:
    """Give the function that numbers the steps at this level of detail."""
    return by_number if detail is Detail.EVERY else by_move
