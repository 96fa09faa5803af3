"""A guess at the words of an every-cell board."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from wordsearch.core.grid import Grid, Path
from wordsearch.core.kinds import with_true_kind
from wordsearch.core.puzzle import Puzzle


@dataclass(frozen=True)
class Piece:
    text: str  # a phrase has spaces, and a kept word is as it was typed
    path: Path
    is_kept: bool = False
    is_phrase: bool = False  # a known compound, such as "ice cream", is guessed as one word
    is_spanning: bool = False  # true of one piece at most


@dataclass(frozen=True)
class Cover:
    pieces: tuple[Piece, ...]  # the kept ones, then the surest first
    unexplained: Path  # in reading order
    unplaced: tuple[str, ...] = ()  # kept words that there is no place for
    message: str = ""  # the puzzle's own, if the kept words leave just its letters

    def without(self, hidden: Collection[str]) -> "Cover":
        """Leave out some words, and with them the unexplained cells, which would give them away."""
        pieces = tuple(piece for piece in self.pieces if piece.text not in hidden)
        return replace(self, pieces=pieces, unexplained=() if hidden else self.unexplained)


def leaves_just(message: str, grid: Grid, used: Collection[int]) -> bool:
    """Tell whether the other cells spell a message, which may be empty, and no more."""
    others = tuple(cell for cell, letter in enumerate(grid.cells) if letter and cell not in used)
    keys = grid.alphabet.keys(grid.alphabet.variants(message))
    return grid.key_along(others) in keys if message else not others


def puzzle_of_cover(puzzle: Puzzle, pieces: Sequence[Piece]) -> Puzzle:
    """Return the puzzle with these pieces as its words and answers, the spanning one first."""
    pieces = sorted(pieces, key=lambda piece: not piece.is_spanning)
    clue_of = dict(zip(puzzle.words, puzzle.clues, strict=False))
    clues = tuple(clue_of.get(piece.text, "") for piece in pieces)
    kept_cells = {cell for piece in pieces if piece.is_kept for cell in piece.path}
    claimed = replace(
        puzzle,
        words=tuple(piece.text for piece in pieces),
        answers=tuple(piece.path for piece in pieces),
        clues=clues if any(clues) else (),
        guess=not leaves_just(puzzle.message, puzzle.grid, kept_cells),
        guess_message=False,
        spared=frozenset(),
        recipe=None,
        every_cell=True,
        spanning=any(piece.is_spanning for piece in pieces),
    )
    return with_true_kind(claimed, [(piece.path,) for piece in pieces])
