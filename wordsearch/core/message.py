"""Which of a grid's unused cells hold its message.

With filler, they are every second, every third or so, as far apart as the unused cells allow. The
message then cannot be read until the words are found, and a solver on paper gets it by counting.
"""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from wordsearch.core.grid import Grid, Path
from wordsearch.core.letters import letters_of
from wordsearch.core.puzzle import Puzzle

WIDEST_SPACING = 10  # any more is a chore to count; stored puzzles rely on this number


class MessagePlace(NamedTuple):
    """Where a grid holds its message: in every nth unused cell, from the top."""

    cells: Path
    spacing: int  # that n


def unused_cells(board: Grid, places: Iterable[Path]) -> Path:
    """Return the cells that no word lies on, in reading order."""
    taken = set[int]().union(*places)
    return tuple(cell for cell, inside in enumerate(board.cells) if inside and cell not in taken)


def spacing_for(unused: int, letters: int) -> int:
    """Return n if the maker puts so many letters in every nth of so many unused cells."""
    return max(1, min(unused // max(letters, 1), WIDEST_SPACING))


def cells_for_message(unused: Path, letters: int) -> Path:
    """Return those of the unused cells in which the maker puts so many letters."""
    return _every_nth(unused, spacing_for(len(unused), letters))[:letters]


def find_message(puzzle: Puzzle, places: Iterable[Path]) -> MessagePlace | None:
    """Return where the cells that these places leave spell the puzzle's message, if they do.

    A message is only a claim: an edit to a file can change the grid or the words under it.
    """
    grid = puzzle.grid
    if not grid.alphabet.key(puzzle.message):
        return None
    unused = unused_cells(grid, places)
    for text in grid.alphabet.variants(puzzle.message):
        wanted = grid.alphabet.key(text)
        # A grid that has ß may still spell the message's with two cells.
        for letters in dict.fromkeys([grid.alphabet.length(text), len(letters_of(wanted))]):
            # The maker's spacing is tried first. A puzzle from elsewhere may have any.
            for spacing in (spacing_for(len(unused), letters), *range(1, WIDEST_SPACING + 1)):
                cells = _every_nth(unused, spacing)[:letters]
                if grid.key_along(cells) == wanted:
                    return MessagePlace(cells, spacing)
    return None


def message_cells(puzzle: Puzzle) -> Path:
    """Return the cells in which the message is hidden, in a puzzle that has all its answers."""
    place = find_message(puzzle, puzzle.answers)
    return place.cells if place else ()


def is_written_out(puzzle: Puzzle, place: MessagePlace) -> bool:
    """Tell whether the grid has two letters for each of the message's umlauts, as AE for Ä."""
    return puzzle.grid.key_along(place.cells) != puzzle.grid.alphabet.key(puzzle.message)


def characters_with_cells(puzzle: Puzzle, place: MessagePlace) -> list[tuple[str, int | None]]:
    """Pair each character of the message with its first cell. Spaces and punctuation have none."""
    grid, alphabet = puzzle.grid, puzzle.grid.alphabet
    has_pairs = is_written_out(puzzle, place)
    # The tile Qu holds two letters, and so does a cell with ß.
    cells = (cell for cell in place.cells for _ in letters_of(grid.key_along((cell,))))
    pairs = []
    for character in letters_of(puzzle.message):
        key = alphabet.key(alphabet.variants(character)[0] if has_pairs else character)
        own = list(islice(cells, len(letters_of(key))))
        pairs.append((character, own[0] if own else None))
    return pairs


def _every_nth(cells: Path, n: int) -> Path:
    return cells[n - 1 :: n]
