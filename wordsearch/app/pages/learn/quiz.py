"""How far a student has come in predicting a run."""

from dataclasses import dataclass

from wordsearch.core.sentences import gettext
from wordsearch.engine.trace.questions import Guess, Question
from wordsearch.render.learn.scene import Scene

QUESTIONS_TO_A_ROUND = 20  # since a run may have millions
CELLS_ID = "cells"  # the part of the board that takes the focus


@dataclass(frozen=True)
class Quiz:
    going_to: int = 1  # the step from which the next question is sought; 0 once it has been found
    question: Question | None = None  # at the end of the run there is none
    explanation: str = ""  # of the right answer, kept until that is given or shown
    wrong_guesses: frozenset[Guess] = frozenset()  # at this question
    feedback: str = ""
    was_right: bool | None = None  # None if the feedback is no verdict on a guess
    asked: int = 0
    right: int = 0  # at the first attempt
    is_between_rounds: bool = False
    cursor: int = 0
    pressed: int | None = None  # the cell under a finger or a mouse button that is down

    @property
    def open_question(self) -> Question | None:
        """Give the question, provided that it is waiting for an answer."""
        return None if self.going_to or self.is_between_rounds else self.question

    @property
    def is_over(self) -> bool:
        return not (self.going_to or self.question)


def quiz_after(scene: Scene) -> Quiz:
    """Begin a quiz that asks for nothing which a scene has shown."""
    if scene.last_shown == scene.step.number:
        return Quiz(going_to=scene.last_shown)
    passed_over = gettext("The tries that you saw are skipped.")
    return Quiz(going_to=scene.last_shown, feedback=passed_over)
