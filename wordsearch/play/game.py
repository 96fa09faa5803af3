"""A game is a puzzle and a list of moves."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto

from wordsearch.core.answers import spelt_along
from wordsearch.core.edition import Edition, GameKind, has_dictionary
from wordsearch.core.grid import Grid, Path
from wordsearch.core.languages import html_lang
from wordsearch.core.message import MessagePlace, characters_with_cells, find_message
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.solution import Solution
from wordsearch.play.extras import Extras
from wordsearch.play.goals import Goals
from wordsearch.play.scoring import EXTRA_POINTS, points
from wordsearch.play.terms import Terms


class Grade(IntEnum):
    """How many hints a word has had. What the first two show depends on the game."""

    NONE = 0
    FIRST = 1
    SECOND = 2
    REVEAL = 3  # marks the word as found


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
    # Only where there are extras:
    TOO_SHORT = auto()
    EXTRA = auto()
    EXTRA_AGAIN = auto()
    UNCHECKED = auto()  # kept until the dictionary comes


@dataclass(frozen=True)
class Verdict:
    """What the player is told about a selection."""

    ruling: Ruling
    word: int | None
    path: Path  # in the order that spells the word, if there is one


def language_of(puzzle: Puzzle) -> str | None:
    """Give HTML's `lang` for a game's words. Our English games have it only in their edition."""
    code = puzzle.language or (puzzle.edition.language if puzzle.edition else "")
    return html_lang(code, puzzle.grid.cells)


@dataclass(frozen=True)
class Game:
    """Begin one with `new_game`. A move gives another game, and leaves this one as it is."""

    goals: Goals
    moves: tuple[Move, ...] = ()
    # Both follow from the moves, and are in their order.
    found: Mapping[int, Path] = field(default_factory=dict, compare=False)
    hints: Mapping[int, Grade] = field(default_factory=dict, compare=False)
    extras: Extras = field(default_factory=Extras)
    free_hints: int = 0  # given to a player who was stuck, where hints are earned
    last_move_at: int = 0  # the clock at the latest find or hint, from which that wait counts
    saw_answers: bool = False
    gave_up: bool = False
    # What Restart and Remove have cleared, and cannot make the player forget.
    earlier_tries: int = 0
    earlier_hints: int = 0

    @property
    def terms(self) -> Terms | None:
        return self.goals.terms

    @property
    def is_hidden_list_game(self) -> bool:
        """Tell whether this is Every cell or Find them all, which hide the list."""
        return self.terms is not None

    @property
    def has_extras(self) -> bool:
        return self.terms is not None and self.terms.has_extras

    @property
    def is_scored(self) -> bool:
        return self.terms is not None and self.terms.game.is_scored

    @property
    def solution(self) -> Solution:
        return self.goals.solution

    @property
    def puzzle(self) -> Puzzle:
        return self.solution.puzzle

    @property
    def language(self) -> str | None:
        return language_of(self.puzzle)

    @property
    def grid(self) -> Grid:
        return self.puzzle.grid

    @property
    def words_left(self) -> int:
        return len(self.goals.words) - len(self.found)

    @property
    def missed(self) -> dict[int, Path]:
        """Return the places of the words that were left when the player gave up."""
        words = self.goals.words if self.gave_up else ()
        return {word: self.own_place(word) for word in words if word not in self.found}

    @property
    def is_won(self) -> bool:
        return self.words_left == 0

    @property
    def is_over(self) -> bool:
        return self.is_won or self.gave_up

    @property
    def hints_used(self) -> int:
        return sum(self.hints.values())

    @property
    def hints_in_all_tries(self) -> int:
        return self.hints_used + self.earlier_hints

    @property
    def own_finds(self) -> list[int]:
        """Return the words found, less those that a hint has revealed."""
        return [word for word in self.found if self.hints.get(word) is not Grade.REVEAL]

    @property
    def words_credited(self) -> int:
        """Count the words of a result. In a scored game, those that were revealed are not."""
        return len(self.own_finds if self.is_scored else self.found)

    @property
    def score(self) -> int:
        return points(self.puzzle, self.own_finds) + EXTRA_POINTS * len(self.extras.words)

    def cleared(self) -> "Game":
        """Return the game as if it had never been played."""
        return Game(self.goals, extras=Extras(dictionary=self.extras.dictionary))

    def with_answers_seen(self) -> "Game":
        """Note that the player has gone to Solve, which is no help once the game is over."""
        return self if self.is_over else replace(self, saw_answers=True)

    def with_dictionary(self, dictionary: Container[str]) -> "Game":
        return replace(self, extras=self.extras.checked_in(dictionary))

    def with_extras(self, words: Iterable[str] = (), traced: Iterable[str] = ()) -> "Game":
        extras = self.extras.adding(words, traced)
        return self if extras == self.extras else replace(self, extras=extras)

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
                if move.hint is Grade.REVEAL:
                    found[move.word] = self.own_place(move.word)
                taken.append(move)
        if not taken:
            return self
        return replace(self, moves=(*self.moves, *taken), found=found, hints=hints)

    def judge(self, path: Path) -> Verdict:
        """Say what a selection is worth. Unless the list is hidden, it may run from either end."""
        best = Verdict(Ruling.NO_WORD, None, path)
        for reading in (path,) if self.is_hidden_list_game else (path, path[::-1]):
            for word in self.goals.spelt_by(reading):
                if word in self.found:
                    if best.ruling is Ruling.NO_WORD:
                        best = Verdict(Ruling.ALREADY_FOUND, word, reading)
                elif self._hides_elsewhere(word, reading):
                    best = Verdict(Ruling.HIDES_ELSEWHERE, word, reading)
                else:
                    return Verdict(Ruling.FOUND, word, reading)
        if self.terms and self.terms.has_extras and best.word is None:
            return Verdict(self._ruling_on_extra(path, self.terms), None, path)
        return best

    def spelling(self, path: Path) -> str:
        """Return a path's letters as the dictionary has them, or "" if no word may run so."""
        return spelt_along(self.grid, self.puzzle.rule, path).lower()

    def marked(self, path: Path) -> "Game":
        """Return the game after a selection, which is this one unless it finds a word."""
        verdict = self.judge(path)
        if verdict.ruling is Ruling.FOUND and verdict.word is not None:
            # Double letters can be traced in another order, which might cross a neighbour.
            place = self.own_place(verdict.word) if self.goals.every_cell else verdict.path
            return self.after(Move(verdict.word, place))
        if verdict.ruling in (Ruling.EXTRA, Ruling.UNCHECKED):
            return self.with_extras(traced=[self.spelling(path)])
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
        # The theme's own word is the first of its game's words, and the last to be given away.
        words = self.goals.words[::-1] if self.is_hidden_list_game else self.goals.words
        candidates = (preferred, *(move.word for move in reversed(self.moves)), *words)
        word = next(word for word in candidates if word is not None and word not in self.found)
        return Move(word, hint=Grade(self.hints.get(word, Grade.NONE) + 1))

    def own_place(self, word: int) -> Path:
        """Return the word's first place on the answer key."""
        return self.goals.own_places.of(word)[0]

    def message_place(self) -> MessagePlace | None:
        # Where a word lies in two places, the one that the player marked may be the right one.
        return self.solution.message_place or find_message(self.puzzle, self.found.values())

    def message_with_cells(self) -> list[tuple[str, int | None]]:
        """Pair each character of the message with its cell, if the grid holds the message."""
        place = self.message_place()
        return characters_with_cells(self.puzzle, place) if place else []

    def _ruling_on_extra(self, path: Path, terms: Terms) -> Ruling:
        letters, dictionary = self.spelling(path), self.extras.dictionary
        if len(letters) < terms.shortest_extra:
            return Ruling.TOO_SHORT
        if letters in self.extras.words:
            return Ruling.EXTRA_AGAIN
        if dictionary is None:
            return Ruling.UNCHECKED
        return Ruling.EXTRA if letters in dictionary else Ruling.NO_WORD

    def _hides_elsewhere(self, word: int, path: Path) -> bool:
        """Tell whether the path is an echo, or the place of another word with the same letters."""
        cells = set(path)
        if self.goals.every_cell:  # any other cells are needed by other words
            return cells != set(self.own_place(word))
        if self.is_hidden_list_game:  # in Find them all, a word counts wherever it is traced
            return False
        alike = self.goals.spelt_by(path)
        if len(alike) > 1:
            owners = [other for other in alike if set(self.own_place(other)) == cells]
            if owners and word not in owners:
                return True
        is_echo = self.goals.own_places.is_echo
        return is_echo(word, path) and not is_echo(word, self.own_place(word))


def new_game(solution: Solution) -> Game:
    """Begin a game. A puzzle whose edition does not fit it is played as anyone's puzzle is."""
    if solution.puzzle.edition and not _fits(solution.puzzle.edition, solution):
        solution = replace(solution, puzzle=replace(solution.puzzle, edition=None))
    return Game(Goals(solution))


def _fits(edition: Edition, solution: Solution) -> bool:
    """Tell whether a puzzle can be played as this game. A link may claim any."""
    puzzle, game = solution.puzzle, edition.game
    return (
        solution.is_complete
        and not solution.matches
        and puzzle.rule.bends == (game is not GameKind.CLASSIC)
        and puzzle.every_cell == (game is GameKind.EVERY_CELL)
        and (game is not GameKind.FIND_ALL or has_dictionary(edition.language))
    )
