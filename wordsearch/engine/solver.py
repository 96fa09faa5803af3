"""A whole puzzle solved: its paths, its missing words and its leftover letters."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch.core.answers import known_answers
from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.notes import without_note
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.echoes import prefer_own_places
from wordsearch.engine.findings import Findings, Found
from wordsearch.engine.leftovers import find_leftovers
from wordsearch.engine.search import locate, search
from wordsearch.engine.solution import Solution, word_length


def solve(puzzle: Puzzle) -> Job[Solution]:
    """Find the puzzle's words and strike them out, except in the places that it spares."""
    (found, undecided), outer_paths = yield from stage(find_places(puzzle), 0, 0.9)
    leftovers = yield from stage(find_leftovers(puzzle, found, outer_paths), 0.9, 1)
    missing: list[str] = []
    may_be_there = set(undecided)
    for _, words in batches(puzzle.words, 20_000):
        yield 1
        missing += [word for word in words if word not in found and word not in may_be_there]
    return Solution(puzzle, found, missing, undecided, leftovers)


def find_places(puzzle: Puzzle) -> Job[tuple[Findings, Found]]:
    """Find each word's paths, with its answer first. A bending word's answer is its only path.

    The second result gives the longer paths along which a bending word is only an echo.
    """
    grid, rule = puzzle.grid, puzzle.rule
    pairs = zip(puzzle.words, known_answers(puzzle), strict=False)
    answers = {word: answer for word, answer in pairs if answer}
    if not rule.bends:
        findings = yield from search(grid, puzzle.words, rule)
        # BOOKS can be read in BOOKSHOP, but the answer says that "book(s)" was hidden as BOOK.
        for word, answer in answers.items():
            text = without_note(word)
            paths = findings.found.get(word, [answer])
            if text != word and grid.key_along(paths[0]) != grid.key_along(answer):
                findings.found[word] = (yield from locate(grid, [text], rule)).get(text, [])
        for word, answer in answers.items():
            findings.found[word] = _led_by(answer, findings.found.get(word, []))
        return findings, {}

    sought = [word for word in puzzle.words if word not in answers] if answers else puzzle.words
    found, undecided = yield from search(grid, sought, rule)
    if answers:
        found |= {word: [answer] for word, answer in answers.items()}
        found = {word: found[word] for word in puzzle.words if word in found}
    found, outer_paths = yield from stage(prefer_own_places(grid, found, rule, answers), 1, 1)
    return Findings(found, undecided), outer_paths


def _led_by(answer: Path, paths: list[Path]) -> list[Path]:
    """Put the answer first. A palindrome may have been found from its other end."""
    return [answer, *(path for path in paths if path not in (answer, answer[::-1]))]


def long_enough(words: Sequence[str], min_length: int) -> Job[tuple[str, ...]]:
    kept: list[str] = []
    for done, batch in batches(words, 2_000):
        yield done
        kept += [word for word in batch if word_length(word) >= min_length]
    return tuple(kept)


def discover(puzzle: Puzzle, dictionary: Sequence[str], min_length: int) -> Job[Puzzle]:
    """List every dictionary word that the puzzle's grid holds or may hold, longest first."""
    found, undecided = yield from stage(search(puzzle.grid, dictionary, puzzle.rule), 0, 0.9)
    by_length: dict[int, list[str]] = {}
    for _, batch in batches([*found, *undecided], 2_000):
        yield 0.9
        for word in batch:
            by_length.setdefault(word_length(word), []).append(word)
    words: list[str] = []
    for length in sorted(by_length, reverse=True):
        yield 1
        if length >= min_length:
            words += sorted(by_length[length], key=str.casefold)
    return replace(puzzle, words=tuple(words), clues=(), answers=(), recipe=None)
