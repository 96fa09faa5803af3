"""Where a puzzle's words are: the maker's answers, and the key that is shown."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise

from wordsearch.core.alphabet import BLANK
from wordsearch.core.grid import Grid, Path
from wordsearch.core.message import MessagePlace, find_message
from wordsearch.core.notes import without_note
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.readings import keys_to_try
from wordsearch.core.rules import Rule
from wordsearch.core.wildcards import QUESTION_MARKS, has_question_mark


@dataclass(frozen=True)
class AnswerKey:
    """The places to show for each word of a puzzle. A word that is not in the grid has none."""

    puzzle: Puzzle
    places: tuple[tuple[Path, ...], ...]

    @property
    def message_place(self) -> MessagePlace | None:
        return find_message(self.puzzle, chain.from_iterable(self.places))


@dataclass(frozen=True)
class Handout:
    """All that paper shows of a puzzle."""

    key: AnswerKey
    link: str = ""  # for a QR code

    @cached_property
    def puzzle(self) -> Puzzle:
        """Give the puzzle with its answers, which tell BAER from BAR and DERHUND from HUND."""
        answers = tuple(places[0] if places else () for places in self.key.places)
        return replace(self.key.puzzle, answers=answers)


def known_answers(puzzle: Puzzle) -> tuple[Path, ...]:
    """Return each word's answer, or () where none spells it. With no answer at all, return ().

    An answer follows its word when the list is reordered or cut, and lapses when the grid or the
    rule is changed under it.
    """
    if not puzzle.answers:
        return ()
    paths_of: dict[str, list[Path]] = {}
    for path in puzzle.answers:
        if spelling := spelt_along(puzzle.grid, puzzle.rule, path):
            paths_of.setdefault(spelling, []).append(path)
    # Words with the same letters take their answers in order, and share the last if need be.
    known = []
    for key in _keys_as_answered(puzzle, paths_of):
        paths = paths_of.get(key, [()])
        known.append(paths.pop(0) if len(paths) > 1 else paths[0])
    if not all(known) and has_question_mark(puzzle.grid.alphabet.code_of):
        _add_answers_through_unknown_cells(puzzle, known)
    return tuple(known) if any(known) else ()


def _add_answers_through_unknown_cells(puzzle: Puzzle, known: list[Path]) -> None:
    """Give each answer that has an unknown cell to the first unanswered word that it fits."""
    grid = puzzle.grid
    keys = grid.alphabet.keys([without_note(word) for word in puzzle.words])
    for path in puzzle.answers:
        if not is_legal(grid, puzzle.rule, path) or not has_question_mark(grid.text(path)):
            continue
        cells = [grid.cells[cell] for cell in path]
        parts = ["." if c in QUESTION_MARKS else re.escape(grid.alphabet.key(c)) for c in cells]
        fits = re.compile("".join(parts)).fullmatch
        takers = (word for word, key in enumerate(keys) if not known[word] and fits(key))
        if all(parts) and (word := next(takers, None)) is not None:
            known[word] = path


def _keys_as_answered(puzzle: Puzzle, paths_of: dict[str, list[Path]]) -> list[str]:
    """Return each word's key: that of its first reading with an answer that no other word needs."""
    keys = puzzle.grid.alphabet.keys(puzzle.words)
    if several := keys_to_try(puzzle.words, puzzle.grid.alphabet):
        takers = Counter(key for index, key in enumerate(keys) if index not in several)
        # Those with the least choice go first.
        for index in sorted(several, key=lambda index: len(several[index])):
            free = (key for key in several[index] if takers[key] < len(paths_of.get(key, ())))
            keys[index] = next(free, keys[index])
            takers[keys[index]] += 1
    return keys


def spelt_along(grid: Grid, rule: Rule, path: Path) -> str:
    """Return the folded letters along a path, or "" if the rule lets no word run that way."""
    if not is_legal(grid, rule, path) or any(grid.codes[cell] == BLANK for cell in path):
        return ""
    return grid.key_along(path)


def is_legal(grid: Grid, rule: Rule, path: Path) -> bool:
    if len(set(path)) < len(path) or not all(0 <= cell < len(grid.cells) for cell in path):
        return False
    steps = {(r2 - r1, c2 - c1) for (r1, c1), (r2, c2) in pairwise(map(grid.position, path))}
    return steps <= {way.value for way in rule.directions} and (rule.bends or len(steps) < 2)
