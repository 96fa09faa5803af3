"""The library's public names: thin fronts on the engine."""

from collections.abc import Iterable, Sequence

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.letters import letters_of
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.sentences import gettext
from wordsearch.engine.presence.search import words_in
from wordsearch.engine.search import paths_of
from wordsearch.engine.solver import solve

LetterRows = Sequence[Sequence[str]]


class WordSearch:
    """An `r` by `c` puzzle filled with the letters of `s`, whose words run across or down."""

    def __init__(self, r: int, c: int, s: str | Sequence[str]) -> None:
        letters = letters_of(s) if isinstance(s, str) else list(s)
        # Raised outright, since `python -O` drops assert statements.
        if r < 0 or c < 0:
            raise AssertionError("negative size given")
        if len(letters) < r * c:
            raise AssertionError("too few letters given")
        if len(letters) > r * c:
            raise AssertionError("too many letters given")
        self.grid = [letters[row * c : (row + 1) * c] for row in range(r)]

    def rows(self) -> int:
        return len(self.grid)

    def columns(self) -> int:
        return len(self.grid[0]) if self.grid else 0

    def __str__(self) -> str:
        return "\n".join("".join(row) for row in self.grid)

    def read(self, row: int, column: int, direction: str, length: int) -> str:
        """Return the `length` letters from a cell in a direction, or '' if they leave the grid."""
        if direction not in Direction.__members__:
            raise _not_one_of("direction", Direction.__members__)
        grid = Grid.from_rows(self.grid)
        cells = grid.ray(row, column, Direction[direction], length)
        return grid.text(cells) if len(cells) == length else ""

    def search(self, word: str) -> tuple[int, int, str] | None:
        """Return the first match in reading order, trying LR, RL, TD and BU at each cell."""
        grid = Grid.from_rows(self.grid)
        for path in paths_of(grid, word, Rule.FOUR):
            return *grid.position(path[0]), (grid.direction_of(path) or Direction.LR).name
        return None

    def solution(self, words: Iterable[str]) -> str:
        """Strike every occurrence of every word, and return the other letters in capitals."""
        puzzle = Puzzle(Grid.from_rows(self.grid), tuple(_listed(words)), Rule.FOUR)
        return finish(solve(puzzle, wildcards=False)).leftover_text.upper()


def find_words(board: LetterRows, words: Iterable[str]) -> list[str]:
    """Return, sorted, the words that can be traced by side neighbours with no cell used twice."""
    return sorted(finish(words_in(_grid_of(board), _listed(words))))


def find_paths(board: LetterRows, word: str, rule: str = "eight") -> list[list[tuple[int, int]]]:
    """Return a word's cells as (row, column): every occurrence, or one path if the rule bends."""
    if rule not in list(Rule):
        raise _not_one_of("rule", Rule)
    grid = _grid_of(board)
    return [list(map(grid.position, path)) for path in paths_of(grid, word, Rule(rule))]


def _not_one_of(name: str, choices: Iterable[str]) -> InputError:
    return InputError(
        gettext("{name} must be one of {choices}.", name=name, choices=", ".join(choices))
    )


def _listed(words: Iterable[str]) -> list[str]:
    if isinstance(words, str):
        raise InputError(
            gettext("The words must be a list. One string would be taken letter by letter.")
        )
    return list(words)


def _grid_of(board: LetterRows) -> Grid:
    if isinstance(board, str):
        raise InputError(gettext("A board must be a list of rows, not one string."))
    return Grid.from_rows([letters_of(row) if isinstance(row, str) else row for row in board])
