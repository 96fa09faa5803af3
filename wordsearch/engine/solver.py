"""A whole puzzle solved: its paths, its missing words and its leftover letters."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.letters import fold, letters_of
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.echoes import prefer_own_places
from wordsearch.engine.findings import Found
from wordsearch.engine.leftovers import Leftovers, are_few, find_leftovers
from wordsearch.engine.search import search

_BOGGLE_SCORES = (0, 0, 0, 1, 1, 2, 3, 5, 11)


@dataclass(frozen=True)
class Solution:
    puzzle: Puzzle
    found: Found
    missing: list[str]  # surely not in the grid
    undecided: list[str]  # neither found nor ruled out within the search's budget
    leftovers: Leftovers

    @property
    def is_complete(self) -> bool:
        """Whether every word was found."""
        return not (self.missing or self.undecided)

    @property
    def leftover_text(self) -> str:
        return self.puzzle.grid.text(self.leftovers.cells)

    @property
    def leaves_few(self) -> bool:
        return are_few(len(self.leftovers.cells), self.puzzle.grid)


def solve(puzzle: Puzzle, spared: Collection[Path] = ()) -> Job[Solution]:
    """Find the puzzle's words and strike them out, except the occurrences in `spared`."""
    grid, rule = puzzle.grid, puzzle.rule
    found, undecided = yield from stage(search(grid, puzzle.words, rule), 0, 0.9)
    outer_paths: Found = {}
    if rule.bends:
        found, outer_paths = yield from stage(prefer_own_places(grid, found, rule), 0.9, 0.9)
    leftovers = yield from stage(find_leftovers(grid, found, rule, spared, outer_paths), 0.9, 1)
    missing: list[str] = []
    may_be_there = set(undecided)
    for _, words in batches(puzzle.words, 20_000):
        yield 1
        missing += [word for word in words if word not in found and word not in may_be_there]
    return Solution(puzzle, found, missing, undecided, leftovers)


def word_length(word: str) -> int:
    """Letters, not cells: the tile Qu counts as two."""
    return len(word) if word.isascii() and word.isalpha() else len(letters_of(fold(word)))


def boggle_score(word: str) -> int:
    return _BOGGLE_SCORES[min(word_length(word), len(_BOGGLE_SCORES) - 1)]


def long_enough(words: Sequence[str], min_length: int) -> Job[tuple[str, ...]]:
    kept: list[str] = []
    for done, batch in batches(words, 2_000):
        yield done
        kept += [word for word in batch if word_length(word) >= min_length]
    return tuple(kept)


def discover(puzzle: Puzzle, dictionary: Sequence[str], min_length: int) -> Job[Puzzle]:
    """The puzzle with every dictionary word that its grid holds or may hold, longest first."""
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
    return replace(puzzle, words=tuple(words), clues=())
