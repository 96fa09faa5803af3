import copy
import pickle
from collections import Counter
from itertools import chain

import pytest

from wordsearch.student.case import Case
from wordsearch.student.worker.watched_board import stop_watching, watched_board

CASE = Case(("abc", "def"), ("ab",))
NAMES = {"copy": copy, "pickle": pickle, "Counter": Counter, "chain": chain}


def outcome(code, board):
    scope = {**NAMES, "board": board}
    try:
        exec(code, scope)
    except Exception as error:
        return type(error), str(error)
    return repr(scope.get("x")), type(scope.get("x")) is list, repr(board)


def touches(code):
    """Write each touch as its access's first letters and its cell, with ~ if it wrapped."""
    seen = []

    def note(access, cell, value, has_wrapped):
        seen.append(f"{access[:4]} {cell}{'~' * has_wrapped}")

    outcome(code, watched_board(CASE, note))
    return seen


def reads(*cells):
    return [f"read {cell}" for cell in cells]


USES = {
    "x = board[1][0]": reads(3),
    "x = board[True][False]": reads(3),
    "x = board[0][-1]": reads("2~"),
    "x = board[-1][0]; board[1][0]": reads("3~", 3),
    "board[-1]; x = [row[0] for row in board]": reads(0, 3),
    "x = board[0][3]": [],
    "x = board[2][0]": [],
    "x = board[0]['a']": [],
    "x = board[0, 1]": [],
    "x = board[0].push": [],
    "x = {board[0]}": [],
    "x = len(board), len(board[0]), str(board), isinstance(board[0], list)": [],
    "x = board == [list('abc'), list('def')]": [],
    "x = board[0][1:]": reads(1, 2),
    "x = board[1][::-1]": reads(5, 4, 3),
    "x = board[:1]": [],
    "x = list(reversed(board[0]))": reads(2, 1, 0),
    "x = next(iter(board[1]))": reads(3),
    "x = 'b' in board[0]": reads(0, 1),
    "x = board[1].index('e')": reads(3, 4),
    "x = board[1].index('f', 1)": reads(4, 5),
    "x = board[1].index('z')": [],
    "x = board[0].count('a')": reads(0, 1, 2),
    "x = ''.join(board[1])": reads(3, 4, 5),
    "x = sum(board, [])": reads(*range(6)),
    "x = Counter(chain(*board))": reads(*range(6)),
    "x = list(zip(*board))": reads(0, 3, 1, 4, 2, 5),
    "x = ['#'] + board[0] + ['#']": reads(0, 1, 2),
    "x = board[0] + board[1]": reads(*range(6)),
    "x = copy.deepcopy(board); x[0][0] = '#'; x[1][1]": reads(*range(6)),
    "x = copy.copy(board[0])": reads(0, 1, 2),
    "x = pickle.loads(pickle.dumps(board))": reads(*range(6)),
    "board[0][1] = '#'; board[0][1] = 'b'": ["over 1", "rest 1"],
    "board[0][1] = None; board[1][-1] = 0": ["over 1", "over 5~"],
    "board[0][0] += '!'": ["read 0", "over 0"],
    "board[0][3] = '#'": [],
    "board[0][1:2] = '#'": ["over 1"],
    "board[0].append('#'); x = board[0][-1], board[0][3], board[0][2]": reads(2),
    "board[1].insert(0, '#'); board.insert(0, []); x = board[2][0], board[2][1]": reads(3),
    "board[0].insert(0, '#'); board[0].pop(0); x = board[0][0]": reads(0),
    "board[0].pop(); board[0].append('#'); x = board[0][2]": [],
    "board[0].pop(7)": [],
    "del board[0][0]; x = board[0][0]": reads(1),
    "board[0].remove('a'); x = board[0][0]": reads(1),
    "board[0].remove('z')": [],
    "board[0].reverse(); x = board[0][0]": reads(2),
    "board[0].sort(reverse=True)": [*reads(0, 1, 2), "over 0", "over 2"],
    "board[0].clear(); board[0].append('a'); x = board[0][0]": [],
    "board[0][:] = '#abc#'; x = board[0][1]": [],
    "old = board[1]; board[1] = list('d#f'); board[1] = old; old[0]": [
        "over 4",
        "rest 4",
        "read 3",
    ],
    "board[1] = list('d#f'); board[1] = list('##f')": ["over 4", "over 3"],
    "x = list('abc'); board[0] = x; x[0] = '#'": [],
    "board[0], board[1] = board[1], board[0]; x = board[0][0]": reads(3),
    "board[5] = []": [],
}


@pytest.mark.parametrize("code", USES)
def test_a_use_of_the_board_is_reported(code):
    assert touches(code) == USES[code]


@pytest.mark.parametrize("code", [*USES, "x = y = []; x += board[0]; x = y", "x = 1 + board[0]"])
def test_the_board_behaves_as_plain_lists_do(code):
    watched = watched_board(CASE, lambda *touch: None)
    assert outcome(code, watched) == outcome(code, [list(row) for row in CASE.rows])


def test_letters_are_plain_strings():
    assert {type(one) for row in watched_board(CASE, lambda *touch: None) for one in row} == {str}


def test_a_board_that_is_no_longer_watched_keeps_its_letters_and_reports_nothing():
    seen = []
    board = watched_board(CASE, lambda *touch: seen.append(touch))
    stop_watching(board)
    board[0][0] = board[-1][-1]
    assert (board, seen) == ([list("fbc"), list("def")], [])
