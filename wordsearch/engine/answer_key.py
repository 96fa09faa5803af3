"""The one answer key, which hints, printed keys, pictures and files all read."""

from collections.abc import Collection
from dataclasses import replace
from itertools import chain

from wordsearch.core.answers import AnswerKey, known_answers
from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job, stage
from wordsearch.core.kinds import with_true_kind
from wordsearch.core.limits import MAX_GAME_WORDS
from wordsearch.core.notes import without_note
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.wildcards import has_pattern, is_pattern
from wordsearch.engine.own_places import OwnPlaces
from wordsearch.engine.search import locate
from wordsearch.engine.solver import find_places


def answer_key(puzzle: Puzzle, *, wildcards: bool = True) -> Job[AnswerKey]:
    """Return the puzzle's key. The grid is searched only if some word came without an answer.

    The key's own puzzle claims a message, or to use every cell, only if the key bears that out.
    """
    places = yield from _places(puzzle, wildcards)
    key = AnswerKey(with_true_kind(puzzle, places), places)
    return key if key.message_place else replace(key, puzzle=replace(key.puzzle, message=""))


def _places(puzzle: Puzzle, wildcards: bool) -> Job[tuple[tuple[Path, ...], ...]]:
    answers = known_answers(puzzle)
    if answers and all(answers):
        return tuple((answer,) for answer in answers)
    findings, _, _ = yield from stage(find_places(puzzle, wildcards=wildcards), 0, 0.9)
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


def with_patterns_as_written(puzzle: Puzzle) -> Job[Puzzle]:
    """Give each pattern the answer that it has if its question marks are punctuation, if any.

    That is how the maker hides "What??", and how releases before wildcards looked for it.
    """
    if len(puzzle.words) > MAX_GAME_WORDS or not has_pattern(puzzle.words):
        return puzzle
    key = yield from answer_key(puzzle, wildcards=False)
    known = known_answers(puzzle) or ((),) * len(puzzle.words)
    answers = tuple(
        places[0] if places and is_pattern(word) else answer
        for word, places, answer in zip(puzzle.words, key.places, known, strict=True)
    )
    return replace(puzzle, answers=answers) if any(answers) else puzzle


def with_plain_vowels(puzzle: Puzzle) -> Job[Puzzle]:
    """Give "Bär" the answer BAR if it has none, and the grid holds that as well as BAER.

    That is how earlier releases hid it, so `with_fewest_answers` keeps the answer of such a word.
    """
    if not (both := (yield from _in_both_spellings(puzzle))):
        return puzzle
    plain = tuple(both.get(index, word) for index, word in enumerate(puzzle.words))
    key = yield from answer_key(replace(puzzle, words=plain))
    return replace(puzzle, answers=_with_places(puzzle, key, both))


def _with_places(puzzle: Puzzle, key: AnswerKey, words: Collection[int]) -> tuple[Path, ...]:
    """Give a puzzle's answers, with the first place on a key for those words that lack one."""
    known = known_answers(puzzle) or ((),) * len(puzzle.words)
    return tuple(
        places[0] if places and word in words and not answer else answer
        for word, (answer, places) in enumerate(zip(known, key.places, strict=True))
    )


def _in_both_spellings(puzzle: Puzzle) -> Job[dict[int, str]]:
    """Give the key with A of each word that the grid holds with AE too, by its index."""
    grid, words, alphabet = puzzle.grid, puzzle.words, puzzle.grid.alphabet
    if len(words) > MAX_GAME_WORDS or not alphabet.may_vary("".join(words)):
        return {}
    spellings = {
        index: alphabet.keys(alphabet.variants(text))
        for index, text in enumerate(map(without_note, words))
        if alphabet.may_vary(text) and not is_pattern(text)
    }
    found = yield from locate(grid, list(chain(*spellings.values())), puzzle.rule)
    return {
        index: plain
        for index, (written_out, plain) in spellings.items()
        if written_out in found and plain in found
    }


def with_fewest_answers(puzzle: Puzzle) -> Job[Puzzle]:
    """Return the puzzle without the answers that a search gives back. Its key stays the same."""
    answers, both = known_answers(puzzle), (yield from _in_both_spellings(puzzle))
    if both:
        answers = _with_places(puzzle, (yield from answer_key(puzzle)), both)
    if not answers or not all(answers):  # it came with none, or has been through this already
        return replace(puzzle, answers=answers)
    kept = [answer if word in both else () for word, answer in enumerate(answers)]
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
