"""What our own engine finds on a board."""

from wordsearch.api import find_words
from wordsearch.student.case import Case, Problem

_FIRST_IDEOGRAPH = 0x4E00


def words_on_board(case: Case, problem: Problem) -> tuple[str, ...]:
    """Give the words that a right solution claims, once each and in the order of the list."""
    words = tuple(dict.fromkeys(case.for_problem(problem).words))
    # Our engine takes "A" for "a" and a judge does not, so it is given letters that have no case.
    characters = dict.fromkeys(case.letters + "".join(words))
    caseless = {ord(one): _FIRST_IDEOGRAPH + number for number, one in enumerate(characters)}
    board = [list(row.translate(caseless)) for row in case.rows]
    found = set(find_words(board, [word.translate(caseless) for word in words]))
    return tuple(word for word in words if word.translate(caseless) in found)
