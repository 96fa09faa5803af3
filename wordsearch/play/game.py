"""A game is a puzzle and a list of moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto
from functools import cached_property

from wordsearch.core.answers import is_legal, known_answers, spelt_along
from wordsearch.core.grid import Grid, Path
from wordsearch.core.letters import letters_of
from wordsearch.core.limits import MAX_GAME_WORDS
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Direction
from wordsearch.engine.findings import keys_as_found
from wordsearch.engine.own_places import OwnPlaces
from wordsearch.engine.solution import Solution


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


class Ruling(Enum):
    FOUND = auto()
    ALREADY_FOUND = auto()
    HIDES_ELSEWHERE = auto()
    NO_WORD = auto()


@dataclass(frozen=True)
class Verdict:
    """What the player is told about a selection."""

    ruling: Ruling
    word: int | None
    path: Path  # in the order that spells the word, if there is one


def playable(solution: Solution) -> Puzzle:
    """Return the puzzle without the words that were not found, and with its message."""
    puzzle, answers = solution.puzzle, known_answers(solution.puzzle)
    kept = [index for index, word in enumerate(puzzle.words) if word in solution.found]
    return replace(
        puzzle,
        words=tuple(puzzle.words[index] for index in kept),
        clues=tuple(puzzle.clues[index] for index in kept) if puzzle.clues else (),
        answers=tuple(answers[index] for index in kept) if answers else (),
        message=_message(solution),
    )


def puzzle_to_play(solution: Solution) -> Puzzle:
    """Return the game that any opened puzzle becomes, with its message.

    Words not found stay, so that Play can name them, unless the list is too long for a game.
    """
    if len(solution.puzzle.words) > MAX_GAME_WORDS:
        return playable(solution)
    return replace(solution.puzzle, message=_message(solution))


def _message(solution: Solution) -> str:
    """Return the puzzle's own message, or else its leftover letters if they are few and certain."""
    puzzle = solution.puzzle
    if puzzle.message or not puzzle.guess_message:
        return puzzle.message
    is_certain = solution.is_complete and not solution.leftovers.path_dependent
    return solution.leftover_text if is_certain and solution.leaves_few else ""


class Goals:
    """What stays the same all through a game: the words to find, and where they lie."""

    def __init__(self, solution: Solution) -> None:
        self.solution, puzzle = solution, solution.puzzle
        self.words = tuple(n for n, word in enumerate(puzzle.words) if word in solution.found)
        self.own_places = OwnPlaces(puzzle, solution.found)
        self.every_cell, self.spanning = puzzle.every_cell, puzzle.spanning
        self._word_set = frozenset(self.words)
        self._words_by_key: dict[str, list[int]] = {}
        keys = keys_as_found(puzzle.grid, solution.found)
        self._matches = {}  # of the words that were found through a question mark
        for word in self.words:
            if match := solution.matches.get(puzzle.words[word]):
                self._matches[word] = match
            else:
                self._words_by_key.setdefault(keys[puzzle.words[word]], []).append(word)

    def __contains__(self, word: int) -> bool:
        return word in self._word_set

    @cached_property
    def ways(self) -> tuple[Direction, ...]:
        """Return the directions in which a selection may run: every word's, from either end."""
        puzzle = self.solution.puzzle
        if puzzle.rule.bends:
            return tuple(puzzle.rule.directions)
        firsts = (puzzle.grid.direction_of(paths[0][:2]) for paths in self.solution.found.values())
        used = {*puzzle.ways, *firsts}
        return tuple(way for way in Direction if way in used or way.opposite in used)

    def spelt_by(self, path: Path) -> list[int]:
        puzzle = self.solution.puzzle
        words = self._words_by_key.get(spelt_along(puzzle.grid, puzzle.rule, path), [])
        if self._matches and is_legal(puzzle.grid, puzzle.rule, path):
            return words + [word for word, match in self._matches.items() if match.allows(path)]
        return words


@dataclass(frozen=True)
class Game:
    """Begin one with `new_game`. A move gives another game, and leaves this one as it is."""

    goals: Goals
    moves: tuple[Move, ...] = ()
    # Both follow from the moves, and are in their order.
    found: Mapping[int, Path] = field(default_factory=dict, compare=False)
    hints: Mapping[int, Grade] = field(default_factory=dict, compare=False)

    @property
    def solution(self) -> Solution:
        return self.goals.solution

    @property
    def puzzle(self) -> Puzzle:
        return self.solution.puzzle

    @property
    def grid(self) -> Grid:
        return self.puzzle.grid

    @property
    def words_left(self) -> int:
        return len(self.goals.words) - len(self.found)

    @property
    def is_won(self) -> bool:
        return self.words_left == 0

    def after(self, *moves: Move) -> "Game":
        """Return the game after those of the moves that add something and fit this puzzle."""
        taken, found, hints = [], dict(self.found), dict(self.hints)
        for move in moves:
            if move.word in found or move.word not in self.goals:
                continue
            if move.path and move.word in self.goals.spelt_by(move.path):
                found[move.word] = move.path
                taken.append(move)
            elif move.hint > hints.get(move.word, Grade.NONE):
                hints[move.word] = move.hint
                if move.hint is Grade.WORD:
                    found[move.word] = self.own_place(move.word)
                taken.append(move)
        return Game(self.goals, (*self.moves, *taken), found, hints) if taken else self

    def judge(self, path: Path) -> Verdict:
        """Say what a selection is worth. It may be made from either end."""
        best = Verdict(Ruling.NO_WORD, None, path)
        for reading in (path, path[::-1]):
            for word in self.goals.spelt_by(reading):
                if word in self.found:
                    if best.ruling is Ruling.NO_WORD:
                        best = Verdict(Ruling.ALREADY_FOUND, word, reading)
                elif self._hides_elsewhere(word, reading):
                    best = Verdict(Ruling.HIDES_ELSEWHERE, word, reading)
                else:
                    return Verdict(Ruling.FOUND, word, reading)
        return best

    def marked(self, path: Path) -> "Game":
        """Return the game after a selection, which is this one unless it finds a word."""
        verdict = self.judge(path)
        if verdict.ruling is Ruling.FOUND and verdict.word is not None:
            # Double letters can be traced in another order, which might cross a neighbour.
            place = self.own_place(verdict.word) if self.goals.every_cell else verdict.path
            return self.after(Move(verdict.word, place))
        return self

    def leads_on(self, path: Path) -> bool:
        """Tell whether a trace is the beginning of a bending word that is still to find."""
        if not self.puzzle.rule.bends:
            return False
        left = (self.puzzle.words[word] for word in self.goals.words if word not in self.found)
        places = (self.solution.found[text][0] for text in left)
        return any(len(place) > len(path) and place[: len(path)] == path for place in places)

    def next_hint(self, preferred: int | None = None) -> Move:
        """Return the next grade of hint on a word, or else on the one last hinted."""
        candidates = (preferred, *(move.word for move in reversed(self.moves)), *self.goals.words)
        word = next(word for word in candidates if word is not None and word not in self.found)
        return Move(word, hint=Grade(self.hints.get(word, Grade.NONE) + 1))

    def own_place(self, word: int) -> Path:
        """Return the word's first place on the answer key."""
        return self.goals.own_places.of(word)[0]

    def message_cells(self) -> list[tuple[str, int | None]]:
        """Pair each character of the message with the leftover cell that it comes from."""
        marked = {cell for path in self.found.values() for cell in path}
        letters = letters_of(self.puzzle.message)
        unused, key = self.solution.leftovers.cells, self.grid.alphabet.key
        if len(unused) < sum(bool(key(letter)) for letter in letters):
            unused = tuple(cell for cell in range(len(self.grid.cells)) if cell not in marked)
        cells = iter(unused)
        return [
            (letter, next((c for c in cells if key(self.grid.cells[c]) == key(letter)), None))
            if key(letter)
            else (letter, None)
            for letter in letters
        ]

    def _hides_elsewhere(self, word: int, path: Path) -> bool:
        """Tell whether the path is an echo, or the place of another word with the same letters."""
        cells = set(path)
        if self.goals.every_cell:  # any other cells are needed by other words
            return cells != set(self.own_place(word))
        alike = self.goals.spelt_by(path)
        if len(alike) > 1:
            owners = [other for other in alike if set(self.own_place(other)) == cells]
            if owners and word not in owners:
                return True
        is_echo = self.goals.own_places.is_echo
        return is_echo(word, path) and not is_echo(word, self.own_place(word))


def new_game(solution: Solution) -> Game:
    return Game(Goals(solution))
