"""A game's message in the pieces that fly in from the board."""

from itertools import groupby

from wordsearch.play.game import Game

Piece = tuple[str, int | None]  # some text, and the cell from which it flies, if it does


def message_pieces(game: Game) -> list[Piece]:
    """Give each letter apart or, since Arabic ones must join, each right-to-left word whole."""
    letters = game.message_with_cells()
    if not game.grid.right_to_left:
        return letters
    words = (list(run) for _, run in groupby(letters, lambda piece: piece[0].isspace()))
    return [_joined(word) for word in words]


def _joined(letters: list[Piece]) -> Piece:
    cells = (cell for _, cell in letters if cell is not None)
    return "".join(letter for letter, _ in letters), next(cells, None)
