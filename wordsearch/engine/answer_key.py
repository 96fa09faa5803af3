"""The one answer key, which hints, printed keys, pictures and files all read."""

from dataclasses import replace

from wordsearch.core.answers import AnswerKey, known_answers
from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job, stage
from wordsearch.core.kinds import with_true_kind
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.own_places import OwnPlaces
from wordsearch.engine.solver import find_places


def answer_key(puzzle: Puzzle) -> Job[AnswerKey]:
    """Return the puzzle's key. The grid is searched only if some word came without an answer.

    The key's own puzzle claims to use every cell only if it does.
    """
    places = yield from _places(puzzle)
    return AnswerKey(with_true_kind(puzzle, places), places)


def _places(puzzle: Puzzle) -> Job[tuple[tuple[Path, ...], ...]]:
    answers = known_answers(puzzle)
    if answers and all(answers):
        return tuple((answer,) for answer in answers)
    findings, _ = yield from stage(find_places(puzzle), 0, 0.9)
    own_places = OwnPlaces(puzzle, findings.found)
    places = []
    for word in range(len(puzzle.words)):
        yield 1
        places.append(own_places.of(word))
    return tuple(places)


def with_every_answer(puzzle: Puzzle) -> Job[Puzzle]:
    """Return the puzzle with each word's first place on the key as its answer."""
    key = yield from answer_key(puzzle)
    return replace(puzzle, answers=tuple(places[0] if places else () for places in key.places))


def with_fewest_answers(puzzle: Puzzle) -> Job[Puzzle]:
    """Return the puzzle without the answers that a search gives back. Its key stays the same."""
    answers = known_answers(puzzle)
    if not answers or not all(answers):  # it came with none, or has been through this already
        return replace(puzzle, answers=answers)
    kept: list[Path] = [()] * len(answers)
    while True:  # an answer that is kept can change what counts as an echo of it
        lean = replace(puzzle, answers=tuple(kept) if any(kept) else ())
        key = yield from answer_key(lean)
        astray = [word for word, places in enumerate(key.places) if places != (answers[word],)]
        if not astray:
            return lean
        if all(kept[word] for word in astray):  # words with the same letters have swapped places
            return replace(puzzle, answers=answers)
        for word in astray:
            kept[word] = answers[word]
