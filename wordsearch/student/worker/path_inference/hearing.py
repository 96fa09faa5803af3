"""Listeners that tell witnesses of a run's steps."""

from collections import deque
from types import CodeType
from typing import Any

from wordsearch.student.worker.path_inference.attempts import Calls, StackItems
from wordsearch.student.worker.path_inference.holders import FORMS, MOST_ITEMS, Holder
from wordsearch.student.worker.path_inference.notes import Outline, StepNote, note_of
from wordsearch.student.worker.path_inference.places import Place, places_in
from wordsearch.student.worker.stepping import RunningCall, Step

Witness = Calls | StackItems | Holder

_MOST_WITNESSES = 60  # in one function
_MOST_WORK = 100_000  # in items looked at: several times what solutions need


class Hearing:
    """Follows the witnesses that it is given, each in its own function."""

    def __init__(self, outline: Outline, *witnesses: Witness) -> None:
        self.outline = outline
        self.notes: list[StepNote] = []
        self.witnesses: dict[CodeType, list[Witness]] = {one.code: [one] for one in witnesses}

    def enter(self, call: RunningCall, number: int) -> None:
        for witness in self.witnesses.get(call.frame.f_code, ()):
            witness.enter(call, number)

    def leave(self, call: RunningCall, number: int) -> None:
        for witness in self.witnesses.get(call.frame.f_code, ()):
            witness.leave(number)

    def step(self, step: Step) -> bool:
        self.notes.append(note_of(step, self.outline))
        for witness in self.witnesses.get(step.call.frame.f_code, ()):
            witness.step(step)
        return True


class OpenHearing(Hearing):
    """Takes every function and every variable that it meets for a witness."""

    def __init__(self, outline: Outline) -> None:
        super().__init__(outline)
        self._work = 0
        self._met: set[tuple[Place, type]] = set()

    def enter(self, call: RunningCall, number: int) -> None:
        code = call.frame.f_code
        if code not in self.witnesses:
            self.witnesses[code] = [Calls(code)]
        super().enter(call, number)

    def step(self, step: Step) -> bool:
        code = step.call.frame.f_code
        witnesses = self.witnesses[code]
        self._work += step.reads * 5
        for place, value in places_in(code, step.variables):
            kind = type(value)
            self._work += _cost(value)
            if (place, kind) not in self._met and len(witnesses) < _MOST_WITNESSES:
                self._met.add((place, kind))
                witnesses += [Holder(place, form) for form in FORMS if kind in form.kinds]
                if kind in (list, deque):
                    witnesses.append(StackItems(place, self.outline))
        return super().step(step) and self._work < _MOST_WORK


def _cost(value: Any) -> int:
    """Estimate the items that witnesses look at in a value. A list may be a matrix."""
    if type(value) not in (list, tuple, deque, set, frozenset, dict) or len(value) > MOST_ITEMS:
        return 1
    is_matrix = type(value) is list and value and type(value[0]) is list
    return min(len(value) * (len(value[0]) if is_matrix else 1), MOST_ITEMS)
