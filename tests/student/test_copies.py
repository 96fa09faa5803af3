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
