"""A puzzle with letters in place of its question marks, for the maker, which has no wildcards."""

from dataclasses import replace

from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job
from wordsearch.core.letters import lower
from wordsearch.core.notes import without_note
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.wildcards import WILDCARD, senses_of
from wordsearch.engine.solver import solve
from wordsearch.engine.wildcards.match import Match


def with_letters_filled_in(puzzle: Puzzle) -> Job[Puzzle]:
    """Fill in the cells that are in no doubt, and write each pattern as its first place reads."""
    solution = yield from solve(puzzle)
    if not solution.matches:
        return puzzle
    filled_in, matches = solution.filled_in, solution.matches
    cells = tuple(filled_in.get(cell, letter) for cell, letter in enumerate(puzzle.grid.cells))
    words = tuple(
        _as_read(word, matches[word], solution.found[word][0]) if word in matches else word
        for word in puzzle.words
    )
    return replace(puzzle, grid=replace(puzzle.grid, cells=cells), words=words)


def _as_read(word: str, match: Match, path: Path) -> str:
    letters = match.under_wildcards(path)
    if not letters:
        return word
    sense = next(sense for sense in senses_of(word) if sense.count(WILDCARD) == len(letters))
    first, *pieces = sense.split(WILDCARD)
    is_in_capitals, turkish = without_note(word).isupper(), match.grid.alphabet.turkish
    cased = letters if is_in_capitals else [lower(letter, turkish) for letter in letters]
    return first + "".join(letter + piece for letter, piece in zip(cased, pieces, strict=True))
