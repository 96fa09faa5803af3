"""How much work a student's code does, beside the taught algorithms."""

from dataclasses import dataclass

from wordsearch.student.case import Case
from wordsearch.student.trouble import Trouble


@dataclass(frozen=True)
class Work:
    """Cell visits on one board where the work explodes. A visit is one look at a cell's letter."""

    case: Case
    word_by_word: int
    with_trie: int
    visits: int | None  # the student's; None if the code searches a copy of the board
    steps: int
    trouble: Trouble | None  # if it did not finish, the two counts are how far it got
