"""What is said of a mistake, and where the player opens."""

import functools
from dataclasses import replace

import pytest

from tests.student.corpus import WRONG
from wordsearch.render.student import mistakes, steps
from wordsearch.student.case import Case
from wordsearch.student.verdict import Mistake, Moment
from wordsearch.student.worker.checking.check import check
from wordsearch.student.worker.loading import load
from wordsearch.student.worker.recorder import record

SOLUTION = """\
def exist(board, word):
    m, n = len(board), len(board[0])
    used = [[False] * n for _ in range(m)]
    def dfs(r, c, k):
        if k == len(word):
            return True
        if not (0 <= r < m and 0 <= c < n) or used[r][c] or board[r][c] != word[k]:
            return False
        used[r][c] = True
        found = any(dfs(r + dr, c + dc, k + 1) for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)])
        used[r][c] = False
        return found
    for r in range(m):
        for c in range(n):
            if dfs(r, c, 0):
                return True
    return False
"""


def changed(old, new):
    assert old in SOLUTION
    return SOLUTION.replace(old, new)


def failure_of(code):
    return check(load(code)).failure


def opening_line(code, failure):
    return code.splitlines()[failure.recording.snapshot(failure.step).line - 1].strip()


@pytest.mark.parametrize("matrix", ["[[False] * n] * m", "[[0] * 7] * 7"])
def test_rows_that_are_one_list_are_named_where_they_are_made(matrix):
    code = changed("[[False] * n for _ in range(m)]", matrix)
    failure = failure_of(code)
    assert (failure.mistake, failure.moment) == (Mistake.ROWS_SHARED, Moment.SHARES_ROWS)
    assert opening_line(code, failure) == f"used = {matrix}"
    assert "one and the same list" in mistakes.what_went_wrong(failure)


def test_shared_rows_and_a_cache_that_do_no_harm_are_not_blamed():
    harmless = "    spare = [[0] * n] * m\n    size = cache(len)\n    def dfs"
    code = changed("(-1, 0), ", "").replace("    def dfs", harmless)
    assert failure_of(code).mistake is Mistake.DIRECTION_MISSED


def test_no_direction_is_named_if_its_opposite_fails_too():
    code = changed("[[False] * n for _ in range(m)]", "[False] * n").replace("used[r]", "used")
    assert failure_of(code).mistake is Mistake.MISSED


@pytest.mark.parametrize(
    "decorator",
    ["@cache", "@functools.lru_cache(None)", "from functools import lru_cache as memo\n    @memo"],
)
def test_a_cache_that_loses_a_word_is_named(decorator):
    failure = failure_of(changed("    def dfs", f"    {decorator}\n    def dfs"))
    assert failure.mistake is Mistake.RESULT_CACHED
    assert functools.lru_cache(5)(abs).cache_info().maxsize == 5


@pytest.mark.parametrize(
    ("name", "cause"),
    [("prunes_a_live_branch", "prune"), ("stops_at_the_first_word", "stop")],
)
def test_a_hint_covers_each_usual_cause_of_its_symptom(name, cause):
    assert cause in mistakes.what_to_look_for(failure_of(WRONG[name]))


def test_a_memo_of_the_students_own_is_hinted_at():
    code = changed(
        "        used[r][c] = False\n", "        used[r][c] = False\n        bad.add((r, c, k))\n"
    )
    code = code.replace("or used[r][c]", "or used[r][c] or (r, c, k) in bad")
    failure = failure_of(code.replace("    def dfs", "    bad = set()\n    def dfs"))
    assert "remembered" in mistakes.what_to_look_for(failure)


@pytest.mark.parametrize(
    ("name", "moment", "line"),
    [
        ("marks_by_changing_case", Moment.REUSES_CELL, "temp = board[i][j]"),
        ("reports_prefixes", Moment.LISTS_WORD, "found.add(text)"),
        ("drops_the_result", Moment.SPELLS_MISSED_WORD, "self.board[row][col] = None"),
        ("queue_shares_one_set", Moment.MARKS_CELL, "seen.add((i, j))"),
        ("prunes_a_live_branch", Moment.LAST_GIVES_UP, "parent.pop(letter, None)"),
        ("tries_only_the_first_start", Moment.LAST_GIVES_UP, "return go(grid, s, used, x, y, 0)"),
        ("one_row_read_forwards", Moment.END, "return word in ''.join(board[0])"),
        ("forgets_to_return", Moment.ANSWERS, "for i in range(m):"),
    ],
)
def test_the_player_opens_where_there_is_most_to_see(name, moment, line):
    failure = failure_of(WRONG[name])
    assert (failure.moment, opening_line(WRONG[name], failure)) == (moment, line)
    is_a_guess = moment in (Moment.LAST_GIVES_UP, Moment.END)
    assert ("could not tell" in mistakes.why_this_step(failure)) == is_a_guess


@pytest.mark.parametrize(
    ("old", "new", "moment", "line"),
    [
        (
            "board[r][c] != word[k]",
            "board[r][c].lower() != word[k].lower()",
            Moment.RETURNS_TRUE,
            6,
        ),
        ("0 <= c < n", "0 <= c < min(m, n)", Moment.LAST_GIVES_UP, 8),
    ],
)
def test_with_no_path_the_player_opens_at_an_inner_return(old, new, moment, line):
    failure = failure_of(changed(old, new))
    assert (failure.moment, failure.recording.snapshot(failure.step).line) == (moment, line)


def test_a_path_through_a_mark_is_not_said_to_spell_the_word():
    failure = failure_of(WRONG["marks_by_changing_case"])
    told = steps.narration(failure.recording, failure.step)
    assert "“aAa”, which it takes for a whole word" in told


def test_a_board_of_one_row_is_said_to_have_one():
    failure = failure_of(WRONG["answers_in_a_class_attribute"])
    assert mistakes.what_went_wrong(failure).endswith("on a board whose one row is “a”.")


def test_a_call_is_told_with_its_short_arguments_on_both_sides():
    recording = record(load(SOLUTION), Case(("abc", "def"), ("ab",)))
    told = [steps.narration(recording, step) for step in range(1, recording.step_count + 1)]
    assert told[0].startswith("exist(board=…, word='ab') is called. Line 2 runs.")
    calling = told.index("Line 15 calls dfs(r=0, c=0, k=0).")
    assert told[calling + 1].startswith("dfs(r=0, c=0, k=0) is called. Line 5 runs.")


def test_the_mark_that_is_blamed_is_the_one_in_the_words_way():
    code = """\
def exist(board, word):
    cells = {(r, c) for r in range(len(board)) for c in range(len(board[0]))}
    queue = deque((r, c, board[r][c], {(r, c)}) for r, c in sorted(cells))
    while queue:
        r, c, text, seen = queue.popleft()
        if text == word:
            return True
        if word.startswith(text):
            for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if (y, x) in cells and (y, x) not in seen:
                    seen.add((y, x))
                    queue.append((y, x, text + board[y][x], seen))
    return False
"""
    failure = failure_of(code)
    assert (failure.word, failure.marked_cell) == ("abcd", failure.path[-1])
    assert (failure.moment, opening_line(code, failure)) == (Moment.MARKS_CELL, "seen.add((y, x))")
    assert failure.recording.path_at(failure.step) == failure.path[:1]


def test_no_cell_is_named_if_none_was_seen_to_be_in_the_way():
    failure = replace(failure_of(WRONG["never_leaves_the_set"]), marked_cell=None)
    assert mistakes.what_went_wrong(failure).endswith("the marks that it leaves are taken off.")


def test_a_dictionary_that_all_nodes_share_is_hinted_at():
    assert "share one dictionary" in mistakes.what_to_look_for(
        failure_of(WRONG["reports_prefixes"])
    )
