"""Whether a solution searches the board that it is given, or a copy that cannot be watched."""

from wordsearch.student.case import Case
from wordsearch.student.worker.running import Program, run
from wordsearch.student.worker.watched_board import has_replaced_rows, watched_board

_ROWS = ("abcd", "efgh", "ijkl", "mnop")
# They start at one cell, as code may make its copy only there. They differ in their way, and in
# their length, which is all that matters to a search that never gives a path up.
_WORDS = ("fgkj", "fjkg", "fjk")
_MOST_STEPS = 10_000


def searches_a_copy(program: Program) -> bool:
    """Tell whether the code's search goes unseen, so that its reads are no count of its visits.

    Making a copy reads the same cells whatever the word is, and a search does not.
    """
    uses = [_cells_used(program, word) for word in _WORDS]
    return all(len(set(cells)) == 1 for cells in zip(*uses, strict=False))


def _cells_used(program: Program, word: str) -> list[int]:
    """List the cells that a run uses, or none if it puts rows of its own on the board."""
    case = Case(_ROWS, (word,))
    cells: list[int] = []
    board = watched_board(case, lambda access, cell, value, has_wrapped: cells.append(cell))
    run(program, case, most_steps=_MOST_STEPS, board=board)
    return [] if has_replaced_rows(board) else cells
