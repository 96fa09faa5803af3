import pytest

from tests.student.corpus import RIGHT, WRONG
from wordsearch.student.worker.copies import searches_a_copy
from wordsearch.student.worker.loading import load

IN_PLACE = RIGHT["nested_hash_mark"]


def with_first_line(line):
    return IN_PLACE.replace("        m, n =", f"        {line}\n        m, n =")


@pytest.mark.parametrize(
    "line",
    [
        "board = copy.deepcopy(board)",
        "board = [row[:] for row in board]",
        "board = [[board[i][j] for j in range(len(board[i]))] for i in range(len(board))]",
        "board = list(map(list, zip(*board)))",
        "board[0] = list(board[0])",
    ],
)
def test_a_search_of_a_copy_is_told(line):
    assert searches_a_copy(load("import copy\n" + with_first_line(line)))


@pytest.mark.parametrize("line", ["spare = [row[:] for row in board]", "board = board[:]"])
def test_a_copy_that_hides_nothing_is_no_matter(line):
    assert not searches_a_copy(load(with_first_line(line)))


@pytest.mark.parametrize(
    "code",
    [
        RIGHT["counter_and_reverse"],
        RIGHT["queue_of_states"],
        RIGHT["trie_of_objects"],
        WRONG["never_leaves_the_set"],
        WRONG["steps_diagonally"],
    ],
)
def test_a_search_of_the_board_itself_is_seen(code):
    assert not searches_a_copy(load(code))


COPIES_AT_EACH_CALL = """
def go(board, rest, r, c):
    if not (0 <= r < len(board) and 0 <= c < len(board[0])) or board[r][c] != rest[0]:
        return False
    own = [list(row) for row in board]
    own[r][c] = "*"
    steps = (1, 0), (-1, 0), (0, 1), (0, -1)
    return len(rest) == 1 or any(go(own, rest[1:], r + y, c + x) for y, x in steps)

def exist(board, word):
    return any(go(board, word, r, c) for r in range(len(board)) for c in range(len(board[0])))
"""
NEVER_GIVES_UP = """
def findWords(board, words):
    paths = [[(r, c)] for r in range(len(board)) for c in range(len(board[0]))]
    cells, spelt = {path[0] for path in paths}, set()
    while paths:
        path = paths.pop()
        spelt.add("".join(board[r][c] for r, c in path))
        r, c = path[-1]
        if len(path) < max(map(len, words)):
            around = {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
            paths += [path + [cell] for cell in sorted(around & cells - set(path))]
    return spelt & set(words)
"""


def test_a_copy_made_at_each_call_hides_the_search():
    assert searches_a_copy(load(COPIES_AT_EACH_CALL))


def test_a_search_that_reads_the_same_for_any_word_is_no_copy():
    assert not searches_a_copy(load(NEVER_GIVES_UP))
