"""A quick guess at the second places that one thread causes, before the board is full."""

from wordsearch.engine.make.every_cell.patchwork import Patchwork


def borrowing(patchwork: Patchwork, thread: int) -> int:
    """Count the cells that a thread could borrow from other words, or its neighbours from it."""
    if thread not in patchwork.words:
        return 0  # which letter of the message it holds is not known yet
    cells = patchwork.places[thread].cells
    count = (_traceable(patchwork, thread) & ~cells).bit_count()
    for other in patchwork.threads_on(patchwork.terrain.spread(cells)):
        if other != thread and other in patchwork.words:
            count += (_traceable(patchwork, other) & cells).bit_count()
    return count


def _traceable(patchwork: Patchwork, word: int) -> int:
    """Return the cells of all walks that spell a word, even those that use a cell twice."""
    bitboard, letters = patchwork.terrain.bitboard, patchwork.ingredients.letters[word]
    patchwork.steps += len(letters)
    reach = bitboard.reach([patchwork.holding[letter] for letter in letters])
    traceable = 0
    for cells in bitboard.reach(reach[::-1]):
        traceable |= cells
    return traceable
