"""A solution's cell visits beside those of the taught algorithms, where the work explodes."""

from collections.abc import Callable
from functools import cache

from wordsearch.core.grid import Grid
from wordsearch.core.rules import Rule
from wordsearch.engine.taught import dfs, trie
from wordsearch.engine.taught.board import Board, Words
from wordsearch.student.case import Case, Problem
from wordsearch.student.limits import MAX_STEPS_A_HARD_BOARD
from wordsearch.student.recording import Access
from wordsearch.student.trouble import Trouble
from wordsearch.student.work import Work
from wordsearch.student.worker.copies import searches_a_copy
from wordsearch.student.worker.running import Program, run
from wordsearch.student.worker.watched_board import watched_board

_ALL_A = ("aaaa",) * 4
_WITH_TWO_B = ("baaa", "aaaa", "aaaa", "aaab")
HARD_CASES = {
    Problem.ONE_WORD: (
        # Every path matches until the last letter, which counting the letters would rule out.
        Case(_ALL_A, ("aaaab",)),
        Case(("aaaaa",) * 5, ("aaaaaaab",)),
        # The letters are all there, but starting from the rarer end rules it out at once.
        Case(_WITH_TWO_B, ("aaaaaaabb",)),
    ),
    Problem.MANY_WORDS: (
        # A trie walks the shared prefix once, however many words have it.
        Case(_ALL_A, ("aaaaaab", "aaaaaac")),
        Case(_ALL_A, tuple(f"aaaaaa{last}" for last in "bcdefghi")),
        # All are found at once, but a trie that is never pruned goes on searching.
        Case(_ALL_A, tuple("a" * length for length in range(1, 9))),
    ),
}


def measure(program: Program) -> tuple[Work, ...]:
    can_count = not searches_a_copy(program)
    return tuple(_work(program, case, can_count) for case in HARD_CASES[program.entry.problem])


def _work(program: Program, case: Case, can_count: bool) -> Work:
    visits = 0

    def count(access: Access, *_: object) -> None:
        nonlocal visits
        visits += access is Access.READ

    board = watched_board(case, count) if can_count else None
    done = run(program, case, most_steps=MAX_STEPS_A_HARD_BOARD, board=board)
    return Work(
        case,
        word_by_word=_taught_visits(dfs.find_words, case),
        with_trie=_taught_visits(trie.find_words, case),
        visits=visits if can_count else None,
        steps=done.steps,
        trouble=done.outcome if isinstance(done.outcome, Trouble) else None,
    )


class _CountingBoard(Board):
    visits = 0

    def __getitem__(self, cell: int) -> str:
        self.visits += 1
        return super().__getitem__(cell)


@cache
def _taught_visits(find_words: Callable[[Board, Words], Words], case: Case) -> int:
    board = _CountingBoard(Grid.from_rows([list(row) for row in case.rows]), Rule.SNAKE)
    find_words(board, [tuple(word) for word in case.words])
    return board.visits
