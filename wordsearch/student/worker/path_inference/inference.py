"""The choice of a witness in a rehearsal, and the paths that it gives for the real run."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordsearch.student.case import Case, Reply
from wordsearch.student.recording import PathSource
from wordsearch.student.worker.path_inference.attempts import Attempts
from wordsearch.student.worker.path_inference.hearing import Hearing, OpenHearing, Witness
from wordsearch.student.worker.path_inference.holders import Marks
from wordsearch.student.worker.path_inference.locating import Locator, locators_for
from wordsearch.student.worker.path_inference.matching import (
    Signs,
    learn_signs,
    locate,
    testimony_of_attempts,
)
from wordsearch.student.worker.path_inference.notes import Outline, StepNote, at_each_step
from wordsearch.student.worker.path_inference.ordering import testimony_of_holder
from wordsearch.student.worker.path_inference.spelling import (
    NO_PATH,
    Spelling,
    SpeltPath,
    Testimony,
)
from wordsearch.student.worker.running import Program, Run
from wordsearch.student.worker.stepping import Stepper

# A false start in the corner turns, ends where only a used cell would go on, and must be taken
# back. The word itself lies away from the edges, and its first and last letters are equally rare.
_REHEARSAL = Case(("neabcd", "fvgnhi", "jklevm", "opqres", "rtuwxy"), ("never",))
# Code that does not prune walks every path, and so gets to the word only on a small board.
_SMALL_REHEARSAL = Case(("xca", "yzt"), ("cat",))
_REHEARSAL_STEPS = 3_000
_LEAST_CONVINCING = 3  # cells in a path


class InferredPaths(NamedTuple):
    source: PathSource
    changes: list[tuple[int, SpeltPath]]
    words: set[str]  # as they may be spelt on the board


@dataclass(frozen=True)
class _Choice:
    witness: Witness | Marks
    locator: Locator
    signs: Signs | None  # they are still to be learnt, if this is None
    prunes: bool = True


class Inference:
    """Give `hearing` to the run's `Stepper`, and then ask for the paths."""

    def __init__(self, program: Program, case: Case) -> None:
        self._case = case.for_problem(program.entry.problem)
        outline = Outline(program.tree)
        self._choice = _rehearse(program, outline, is_in_capitals=case.letters.isupper())
        self.hearing = Hearing(outline)
        if self._choice and not isinstance(self._choice.witness, Marks):
            witness = self._choice.witness.anew()
            self._choice = replace(self._choice, witness=witness)
            self.hearing = Hearing(outline, witness)

    def inferred_paths(self, run: Run) -> InferredPaths | None:
        if self._choice is None:
            return None
        choice, notes = self._choice, self.hearing.notes
        if isinstance(choice.witness, Marks):
            choice = replace(choice, witness=Marks(notes))
        heard = _hear(choice, _spellings(self._case, prunes=choice.prunes), notes)
        if heard is None:
            return None
        claimed = run.outcome.claimed if isinstance(run.outcome, Reply) else None
        testimony = _with_last_letters(heard.testimony, heard.spelling, notes, set(claimed or ()))
        changes = [change for change in testimony.changes if change[0] <= len(notes)]
        return InferredPaths(choice.witness.source, changes, set(heard.spelling.words))


class _Heard(NamedTuple):
    choice: _Choice  # with its signs
    spelling: Spelling
    testimony: Testimony


def _rehearse(program: Program, outline: Outline, *, is_in_capitals: bool) -> _Choice | None:
    def hear_all(case: Case, *, prunes: bool) -> Iterator[_Heard]:
        if is_in_capitals:  # the code may count letters from "A"
            case = Case(tuple(map(str.upper, case.rows)), tuple(map(str.upper, case.words)))
        hearing = OpenHearing(outline)
        Stepper([hearing], _REHEARSAL_STEPS).run(program, case, _REHEARSAL_STEPS)
        return _all_borne_out(hearing, _spellings(case, prunes=prunes))

    best = max(hear_all(_REHEARSAL, prunes=True), key=_merit, default=None)
    if best and best.testimony.longest >= _LEAST_CONVINCING:
        return best.choice
    unpruned = filter(_walks_every_path, hear_all(_SMALL_REHEARSAL, prunes=False))
    best = max(unpruned, key=_merit, default=None)
    return replace(best.choice, prunes=False) if best else None


def _walks_every_path(heard: _Heard) -> bool:
    """Any letters will do here, so ask for more: the whole word, and going on where none starts."""
    spelling, testimony = heard.spelling, heard.testimony
    pursued = (spelling.case.spelling(path) for path in testimony.pursued)
    return (
        isinstance(heard.choice.witness, Attempts)
        and any(spelt.text in spelling.words for _, spelt in testimony.changes)
        and any(len(text) > 1 and not spelling.starts_a_word(text) for text in pursued)
    )


def _all_borne_out(hearing: Hearing, spellings: list[Spelling]) -> Iterator[_Heard]:
    witnesses = [one for of_function in hearing.witnesses.values() for one in of_function]
    for witness in (*witnesses, Marks(hearing.notes)):
        for locator in locators_for(witness.seen()):
            if heard := _hear(_Choice(witness, locator, None), spellings, hearing.notes):
                yield heard


def _merit(heard: _Heard) -> tuple[int, ...]:
    """Attempts know when a cell is matched, and marks that were left on do not mislead them."""
    testimony = heard.testimony
    is_attempts = isinstance(heard.choice.witness, Attempts)
    return testimony.longest, is_attempts, len(testimony.pursued), len(testimony.changes)


def _spellings(case: Case, *, prunes: bool) -> list[Spelling]:
    return [Spelling(case, both_ways=both_ways, prunes=prunes) for both_ways in (False, True)]


def _hear(choice: _Choice, spellings: list[Spelling], notes: list[StepNote]) -> _Heard | None:
    """Take the words both ways only if that explains more of the run."""
    all_heard = filter(None, (_hear_one_way(choice, spelling, notes) for spelling in spellings))
    return max(all_heard, key=lambda heard: len(heard.testimony.pursued), default=None)


def _hear_one_way(choice: _Choice, spelling: Spelling, notes: list[StepNote]) -> _Heard | None:
    witness = choice.witness
    if not isinstance(witness, Attempts):
        testimony = testimony_of_holder(witness, choice.locator, spelling)
        return _Heard(choice, spelling, testimony) if testimony else None
    located = locate(witness, choice.locator, spelling, notes)
    if located is None:
        return None
    signs = choice.signs or learn_signs(witness, located, spelling, notes)
    testimony = testimony_of_attempts(witness, located, signs, notes)
    return _Heard(replace(choice, signs=signs), spelling, testimony)


def _with_last_letters(
    testimony: Testimony, spelling: Spelling, notes: list[StepNote], claimed: set[str]
) -> Testimony:
    """Complete the words that were claimed, and whose last cell no witness ever held.

    Code often answers as soon as it reads the last letter. That read then shows the whole word.
    """
    unseen = claimed - {spelling.words.get(spelt.text) for _, spelt in testimony.changes}
    if not unseen:
        return testimony
    paths = list(at_each_step(testimony.changes, NO_PATH, len(notes)))
    endings: dict[str, tuple[int, SpeltPath]] = {}
    for index, note in enumerate(notes):
        whole = spelling.extended(paths[index], note.reads[-1]) if note.reads else None
        word = spelling.words.get(whole.text, "") if whole else ""
        if whole and word in unseen:
            endings[word] = index, whole
            if spelling.is_lawful(whole.cells):
                unseen.remove(word)
    for index, whole in endings.values():
        paths[index] = whole
    completed = Testimony()
    for number, spelt in enumerate(paths, 1):
        completed.say(number, spelt)
    return completed
