"""A game is a puzzle and a list of moves."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from functools import cached_property
from itertools import pairwise

from wordsearch.core.grid import Path
from wordsearch.core.letters import composed, fold, letters_of
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Direction
from wordsearch.engine.echoes import is_stretch
from wordsearch.engine.solver import Solution

_MOST_PLACES = 200  # of one word, on an answer key


class Grade(IntEnum):
    NONE = 0
    FIRST_LETTER = 1
    DIRECTION = 2
    WORD = 3


@dataclass(frozen=True)
class Move:
    """A word marked along a path or, with no path, a hint of some grade."""

    word: int
    path: Path = ()
    hint: Grade = Grade.NONE


class Outcome(Enum):
    FOUND = auto()
    ALREADY_FOUND = auto()
    HIDES_ELSEWHERE = auto()
    NO_WORD = auto()


def playable(solution: Solution) -> Puzzle:
    """The puzzle without the words that cannot be found, and with its leftovers if they are few."""
    puzzle = solution.puzzle
    kept = [index for index, word in enumerate(puzzle.words) if word in solution.found]
    is_message = (
        solution.leaves_few and solution.is_complete and not solution.leftovers.path_dependent
    )
    is_message &= puzzle.guess_message
    return replace(
        puzzle,
        words=tuple(puzzle.words[index] for index in kept),
        clues=tuple(puzzle.clues[index] for index in kept if puzzle.clues),
        message=puzzle.message or (solution.leftover_text if is_message else ""),
    )


class Game:
    def __init__(self, solution: Solution, moves: Iterable[Move] = ()) -> None:
        self.solution, self.puzzle, self.grid = solution, solution.puzzle, solution.puzzle.grid
        self._keys = self.grid.alphabet.keys(self.puzzle.words)
        self.goals = [n for n, word in enumerate(self.puzzle.words) if word in solution.found]
        self._goals_by_key: dict[str, list[int]] = {}
        for word in self.goals:
            self._goals_by_key.setdefault(self._keys[word], []).append(word)
        self.moves: list[Move] = []
        self.found: dict[int, Path] = {}
        self.hints: dict[int, Grade] = {}
        for move in moves:
            self.play(move)

    @property
    def is_won(self) -> bool:
        return len(self.found) == len(self.goals)

    @cached_property
    def ways(self) -> set[Direction]:
        """The directions in which a selection may run: every word's, from either end."""
        firsts = (self.grid.direction_of(paths[0][:2]) for paths in self.solution.found.values())
        ways = {*self.puzzle.ways, *filter(None, firsts)}
        return ways | {way.opposite for way in ways}

    def play(self, move: Move) -> None:
        """Take a move, unless it adds nothing or does not fit this puzzle."""
        if move.word in self.found or not 0 <= move.word < len(self._keys):
            return
        if move.path and self._is_legal(move.path) and move.word in self._spelt_by(move.path):
            self.found[move.word] = move.path
        elif move.hint > self.hints.get(move.word, Grade.NONE) and move.word in self.goals:
            self.hints[move.word] = move.hint
            if move.hint is Grade.WORD:
                self.found[move.word] = self.own_place(move.word)
        else:
            return
        self.moves.append(move)

    def mark(self, path: Path) -> tuple[Outcome, int | None]:
        """Judge a selection, made from either end, and take it if it counts."""
        best: tuple[Outcome, int | None] = Outcome.NO_WORD, None
        for reading in (path, path[::-1]) if self._is_legal(path) else ():
            for word in self._spelt_by(reading):
                if word in self.found:
                    best = best if best[1] is not None else (Outcome.ALREADY_FOUND, word)
                elif self._is_echo(word, reading) and not self._is_echo(word, self.own_place(word)):
                    best = Outcome.HIDES_ELSEWHERE, word
                else:
                    self.play(Move(word, reading))
                    return Outcome.FOUND, word
        return best

    def leads_on(self, path: Path) -> bool:
        """Whether a trace is the beginning of a bending word that is still to find."""
        longer = (
            self.solution.found[self.puzzle.words[w]][0] for w in self.goals if w not in self.found
        )
        return self.puzzle.rule.bends and any(place[:-1][: len(path)] == path for place in longer)

    def hint(self, preferred: int | None = None) -> int:
        """Give the next grade of hint on a word, or on the one last hinted. Returns the word."""
        candidates = (preferred, *(move.word for move in reversed(self.moves)), *self.goals)
        word = next(word for word in candidates if word is not None and word not in self.found)
        self.play(Move(word, hint=Grade(self.hints.get(word, Grade.NONE) + 1)))
        return word

    def own_place(self, word: int) -> Path:
        """A place of the word that is not inside a longer one, if it has any."""
        paths = self.solution.found[self.puzzle.words[word]]
        return next((path for path in paths if not self._is_echo(word, path)), paths[0])

    def own_places(self, word: int) -> list[Path]:
        paths = self.solution.found[self.puzzle.words[word]][:_MOST_PLACES]
        return [path for path in paths if not self._is_echo(word, path)] or [self.own_place(word)]

    def message_cells(self) -> list[tuple[str, int | None]]:
        """Each character of the message, with the leftover cell that it comes from."""
        marked = {cell for path in self.found.values() for cell in path}
        letters = letters_of(self.puzzle.message)
        unused = self.solution.leftovers.cells
        if len(unused) < sum(bool(fold(letter)) for letter in letters):
            unused = tuple(cell for cell in range(len(self.grid.cells)) if cell not in marked)
        key, cells = self.grid.alphabet.key, iter(unused)
        return [
            (letter, next((c for c in cells if key(self.grid.cells[c]) == key(letter)), None))
            if fold(letter)
            else (letter, None)
            for letter in letters
        ]

    def _spelt_by(self, path: Path) -> list[int]:
        letters = self.grid.alphabet.keys([self.grid.cells[cell] for cell in path])
        return self._goals_by_key.get(composed("".join(letters)), []) if all(letters) else []

    def _is_legal(self, path: Path) -> bool:
        if len(set(path)) < len(path) or not all(0 <= c < len(self.grid.cells) for c in path):
            return False
        places = map(self.grid.position, path)
        steps = {(r2 - r1, c2 - c1) for (r1, c1), (r2, c2) in pairwise(places)}
        allowed = {way.value for way in self.puzzle.rule.directions}
        return steps <= allowed and (self.puzzle.rule.bends or len(steps) < 2)

    def _is_echo(self, word: int, path: Path) -> bool:
        """Whether these cells are part of a longer listed word."""
        cells, key = set(path), self._keys[word]
        return any(
            cells < set(outer) and is_stretch(path, [outer])
            for other in self.goals
            if len(longer := self._keys[other]) > len(key) and key[0] in longer
            for outer in self.solution.found[self.puzzle.words[other]]
            if path[0] in outer
        )
