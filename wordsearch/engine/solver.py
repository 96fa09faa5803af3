"""A whole puzzle solved: its paths, its missing words and its leftover letters."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.core.answers import known_answers
from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.kinds import with_true_kind
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.readings import keys_to_try
from wordsearch.core.wildcards import ends_in_question_mark, has_question_mark
from wordsearch.engine.echoes import prefer_own_places
from wordsearch.engine.findings import Findings, Found
from wordsearch.engine.leftovers import find_leftovers
from wordsearch.engine.search import locate, search
from wordsearch.engine.solution import Solution, word_length

if TYPE_CHECKING:
    from wordsearch.engine.wildcards.match import Match

_MOST_TRIED_AS_LETTERS = 50  # words that end in a question mark


class WordPlaces(NamedTuple):
    findings: Findings
    outer_paths: Found  # the longer paths along which a bending word is only an echo
    matches: Mapping[str, "Match"]  # of the words that were found through a question mark


def solve(puzzle: Puzzle, *, wildcards: bool = True) -> Job[Solution]:
    """Find the puzzle's words and strike them out, except in the places that it spares.

    Without `wildcards`, a question mark is punctuation in a word and matches nothing in a cell.
    """
    places = yield from stage(find_places(puzzle, wildcards=wildcards), 0, 0.9)
    (found, undecided), outer_paths, matches = places
    leftovers = yield from stage(find_leftovers(puzzle, found, outer_paths, matches), 0.9, 1)
    if puzzle.every_cell or puzzle.spanning:
        puzzle = with_true_kind(puzzle, [tuple(found.get(word, ())) for word in puzzle.words])
    missing: list[str] = []
    may_be_there = set(undecided)
    for _, words in batches(puzzle.words, 20_000):
        yield 1
        missing += [word for word in words if word not in found and word not in may_be_there]
    solution = Solution(puzzle, found, missing, undecided, leftovers, matches)
    if matches:
        from wordsearch.engine.wildcards.unknown_cells import letters_for_cells

        unknown_cells = yield from letters_for_cells(matches, puzzle.spared)
        solution = replace(solution, unknown_cells=unknown_cells)
    if wildcards and (questions := _closed_by_punctuation(solution)):
        from wordsearch.engine.wildcards.search import match_closing_wildcards

        longer = yield from stage(
            match_closing_wildcards(puzzle.grid, questions, puzzle.rule), 1, 1
        )
        solution = replace(solution, longer_matches=longer)
    return solution


def _closed_by_punctuation(solution: Solution) -> list[str]:
    """List the first found words whose last question mark may have been meant as a letter."""
    if not has_question_mark(solution.found):
        return []
    puzzle = solution.puzzle
    answers = dict(zip(puzzle.words, known_answers(puzzle), strict=False))
    words = filter(ends_in_question_mark, solution.found)
    in_doubt = (word for word in words if not answers.get(word) and solution.drops_marks(word))
    return list(islice(in_doubt, _MOST_TRIED_AS_LETTERS))


def find_places(puzzle: Puzzle, *, wildcards: bool = True) -> Job[WordPlaces]:
    """Find each word's paths, with its answer first. A bending word's answer is its only path."""
    grid, rule = puzzle.grid, puzzle.rule
    pairs = zip(puzzle.words, known_answers(puzzle), strict=False)
    answers = {word: answer for word, answer in pairs if answer}
    sought: Sequence[str] = puzzle.words
    if answers and rule.bends:
        sought = [word for word in puzzle.words if word not in answers]
    if wildcards and has_question_mark(sought, grid.alphabet.code_of):
        from wordsearch.engine.wildcards.search import search_together  # few puzzles need it

        findings, matches = yield from search_together(grid, sought, rule, answers)
    else:
        findings, matches = (yield from search(grid, sought, rule)), {}

    if not rule.bends:
        # BOOKS can be read in BOOKSHOP, but the answer says that "book(s)" was hidden as BOOK.
        answered = [word for word in answers if word not in matches]
        for index in keys_to_try(answered, grid.alphabet):
            word = answered[index]
            key, paths = grid.key_along(answers[word]), findings.found.get(word)
            if paths and grid.key_along(paths[0]) != key:
                findings.found[word] = (yield from locate(grid, [key], rule)).get(key, [])
        for word, answer in answers.items():
            findings.found[word] = _led_by(answer, findings.found.get(word, []))
        return WordPlaces(findings, {}, matches)

    found, undecided = findings
    if answers:
        found |= {word: [answer] for word, answer in answers.items()}
        found = {word: found[word] for word in puzzle.words if word in found}
    settled = {*answers, *matches}
    found, outer_paths = yield from stage(prefer_own_places(grid, found, rule, settled), 1, 1)
    return WordPlaces(Findings(found, undecided), outer_paths, matches)


def _led_by(answer: Path, paths: list[Path]) -> list[Path]:
    """Put the answer first. A palindrome may have been found from its other end."""
    return [answer, *(path for path in paths if path not in (answer, answer[::-1]))]


def long_enough(words: Sequence[str], min_length: int) -> Job[tuple[str, ...]]:
    kept: list[str] = []
    for done, batch in batches(words, 2_000):
        yield done
        kept += [word for word in batch if word_length(word) >= min_length]
    return tuple(kept)
