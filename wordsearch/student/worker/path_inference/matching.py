"""Which attempts matched their cells, and at which step.

An attempt may be refused although its letter fits, as when its cell is already in use. So a cell
joins the path only when the attempt goes on from it, or shows a sign that no refused attempt showed
in the rehearsal: most often the line that marks the cell, or one that returns a success.
If its letter was read before it was put on a stack or a queue, it joins as soon as it is taken.
"""

from collections import defaultdict
from dataclasses import dataclass

from wordsearch.student.worker.path_inference.attempts import Attempt, Attempts, StackItems
from wordsearch.student.worker.path_inference.locating import Locator, Position, cell_at
from wordsearch.student.worker.path_inference.notes import Sign, StepNote, at_each_step
from wordsearch.student.worker.path_inference.spelling import (
    NO_PATH,
    Spelling,
    SpeltPath,
    Testimony,
)


@dataclass(frozen=True)
class Signs:
    of_a_match: frozenset[Sign] = frozenset()
    of_a_refusal: frozenset[Sign] = frozenset()

    def prove_a_match(self, sign: Sign) -> bool:
        if sign is None or sign in self.of_a_refusal:
            return False
        _, is_success = sign
        return is_success or sign in self.of_a_match


@dataclass(slots=True)
class Located:
    position: Position | None
    before: SpeltPath  # the path while the cell is only being tried
    after: SpeltPath | None  # None if the cell cannot come next
    is_reminder: bool  # an entry that brings the search back to its parent's cell, to unmark it


def locate(
    witness: Attempts, locator: Locator, spelling: Spelling, notes: list[StepNote]
) -> dict[Attempt, Located] | None:
    """Give each attempt its cell, or give None if the search went on where no word does."""
    located: dict[Attempt, Located] = {}
    root = Located(None, NO_PATH, NO_PATH, False)
    held: dict[int, str | None] = {}
    steps_applied = 0
    for attempt in witness.attempts:
        for note in notes[steps_applied : attempt.began_at - 1]:
            held.update(note.writes)
        steps_applied = attempt.began_at - 1
        parent = located[attempt.parent] if attempt.parent else root
        position = locator.position(attempt.numbers, spelling.case)
        is_reminder = position is not None and position == parent.position
        is_reminder = is_reminder and not attempt.went_on_at
        if parent.after is None:
            # Some code sees that a letter was wrong only in the next attempt, but no later.
            if attempt.went_on_at:
                return None
            located[attempt] = Located(position, parent.before, None, is_reminder)
            continue
        cell = None if is_reminder else cell_at(position, spelling.case)
        after = (
            None if cell is None else spelling.extended(parent.after, cell, held.get(cell) or "")
        )
        located[attempt] = Located(position, parent.after, after, is_reminder)
    return located


def learn_signs(
    witness: Attempts, located: dict[Attempt, Located], spelling: Spelling, notes: list[StepNote]
) -> Signs:
    """Sort the lines of a rehearsal by the attempts that ran them."""
    signs: dict[Attempt, set[Sign]] = {attempt: set() for attempt in located}
    reads: dict[Attempt, set[int]] = {attempt: set() for attempt in located}
    for note, attempt in zip(notes, at_each_step(witness.changes, None, len(notes)), strict=True):
        if attempt:
            signs[attempt].add(note.sign)
            reads[attempt].update(note.reads)
    of_a_match: set[Sign] = set()
    of_a_refusal: set[Sign] = set()
    for attempt, one in located.items():
        has_looked_on = attempt.went_on_at or len(reads[attempt]) > 1
        if one.after and (has_looked_on or spelling.is_lawful(one.after.cells)):
            of_a_match |= signs[attempt]
        elif not one.is_reminder:
            of_a_refusal |= signs[attempt]
    return Signs(frozenset(of_a_match), frozenset(of_a_refusal))


def testimony_of_attempts(
    witness: Attempts, located: dict[Attempt, Located], signs: Signs, notes: list[StepNote]
) -> Testimony:
    testimony = Testimony()
    matched_at = _steps_of_matches(witness, located, signs, notes)
    shown = NO_PATH
    for number, attempt in enumerate(at_each_step(witness.changes, None, len(notes)), 1):
        spelt = NO_PATH
        if attempt:
            one = located[attempt]
            is_matched = attempt in matched_at and matched_at[attempt] <= number
            spelt = one.after if one.after and is_matched else one.before
        if spelt is not shown:
            testimony.say(number, spelt)
            shown = spelt
    went_on = [one.after for attempt, one in located.items() if attempt.went_on_at]
    testimony.pursued = {spelt.cells for spelt in went_on if spelt}
    return testimony


def _steps_of_matches(
    witness: Attempts, located: dict[Attempt, Located], signs: Signs, notes: list[StepNote]
) -> dict[Attempt, int]:
    """Give the step at which each attempt's cell joins the path, if it ever does."""
    matched_at: dict[Attempt, int] = {}
    reads: defaultdict[Attempt | None, set[int]] = defaultdict(set)
    for number, attempt in enumerate(at_each_step(witness.changes, None, len(notes)), 1):
        note = notes[number - 1]
        reads[attempt].update(note.reads)
        if not attempt or attempt in matched_at or not (spelt := located[attempt].after):
            continue
        if 0 < attempt.went_on_at <= number or signs.prove_a_match(note.sign):
            was_read = isinstance(witness, StackItems) and spelt.cells[-1] in reads[attempt.parent]
            matched_at[attempt] = attempt.began_at if was_read else number
    return matched_at
