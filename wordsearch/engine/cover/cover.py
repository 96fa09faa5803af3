"""A guess at the words of an every-cell board."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from wordsearch.core.grid import Path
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

    def without(self, hidden: Collection[str]) -> "Cover":
        """Leave out some words, and with them the unexplained cells, which would give them away."""
        pieces = tuple(piece for piece in self.pieces if piece.text not in hidden)
        return replace(self, pieces=pieces, unexplained=() if hidden else self.unexplained)


def puzzle_of_cover(puzzle: Puzzle, pieces: Sequence[Piece]) -> Puzzle:
    """Return the puzzle with these pieces as its words and answers, the spanning one first."""
    pieces = sorted(pieces, key=lambda piece: not piece.is_spanning)
    clue_of = dict(zip(puzzle.words, puzzle.clues, strict=False))
    clues = tuple(clue_of.get(piece.text, "") for piece in pieces)
    kept_cells = sum(len(piece.path) for piece in pieces if piece.is_kept)
    claimed = replace(
        puzzle,
        words=tuple(piece.text for piece in pieces),
        answers=tuple(piece.path for piece in pieces),
        clues=clues if any(clues) else (),
        guess=kept_cells < sum(map(bool, puzzle.grid.cells)),
        guess_message=False,
        spared=frozenset(),
        recipe=None,
        every_cell=True,
        spanning=any(piece.is_spanning for piece in pieces),
    )
    return with_true_kind(claimed, [(piece.path,) for piece in pieces])
