import re
from functools import cache

import pytest

from tests.oracle import every_path
from tests.student.corpus import RIGHT, WRONG
from wordsearch.student import wire
from wordsearch.student.case import Case, Problem
from wordsearch.student.limits import MAX_STEPS_A_CHECK, MAX_STEPS_A_SMALL_BOARD
from wordsearch.student.recording import Event
from wordsearch.student.requests import Check
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.verdict import Mistake, Moment, Verdict
from wordsearch.student.worker.checking import judging
from wordsearch.student.worker.checking.cases import cases
from wordsearch.student.worker.checking.check import check
from wordsearch.student.worker.checking.shrinking import shrunk
from wordsearch.student.worker.checking.walks import is_legal
from wordsearch.student.worker.loading import load
from wordsearch.student.worker.running import run
from wordsearch.student.worker.serving import answer

MISTAKES = {
    "answers_in_a_class_attribute": Mistake.STATE_KEPT,
    "appends_for_each_start": Mistake.REPORTED_TWICE,
    "avoids_only_the_last_cell": Mistake.CELL_USED_TWICE,
    "drops_the_result": Mistake.MISSED,
    "flat_index_runs_on": Mistake.WRAPS_ROUND,
    "forgets_to_return": Mistake.WRONG_TYPE,
    "fresh_set_for_each_start": Mistake.MARK_LEFT,
    "loops_for_ever": Mistake.NO_ANSWER,
    "marks_by_changing_case": Mistake.NOT_ON_BOARD,
    "marks_stay_after_a_find": Mistake.MARK_LEFT,
    "memo_ignores_the_path": Mistake.RESULT_CACHED,
    "never_clears_the_matrix": Mistake.MARK_LEFT,
    "never_goes_up": Mistake.DIRECTION_MISSED,
    "never_leaves_the_set": Mistake.MARK_LEFT,
    "never_marks": Mistake.CELL_USED_TWICE,
    "never_restores_the_letter": Mistake.MARK_LEFT,
    "one_cell_in_a_trie": Mistake.MISSED,
    "one_cell_needs_a_neighbour": Mistake.MISSED,
    "one_row_has_no_second": Mistake.NO_ANSWER,
    "one_row_read_forwards": Mistake.MISSED,
    "prunes_a_live_branch": Mistake.EXTENSION_MISSED,
    "queue_shares_one_set": Mistake.MARK_LEFT,
    "recurses_for_ever": Mistake.NO_ANSWER,
    "reports_prefixes": Mistake.NOT_IN_LIST,
    "rows_and_columns_swapped": Mistake.NO_ANSWER,
    "set_as_a_default_argument": Mistake.STATE_KEPT,
    "steps_diagonally": Mistake.DIAGONAL_STEP,
    "stops_at_the_first_word": Mistake.EXTENSION_MISSED,
    "tries_only_the_first_start": Mistake.MISSED,
    "trie_never_marks": Mistake.CELL_USED_TWICE,
    "trie_never_restores": Mistake.MARK_LEFT,
    "trie_reports_twice": Mistake.REPORTED_TWICE,
    "words_only_at_leaves": Mistake.PREFIX_MISSED,
    "words_share_one_set": Mistake.MARK_LEFT,
    "wraps_by_try_except": Mistake.WRAPS_ROUND,
    "wraps_to_the_last_column": Mistake.WRAPS_ROUND,
}
EVERY_PATH = """
def findWords(board, words):
    spelt = set()
    def walk(r, c, text, path):
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and (r, c) not in path:
            spelt.add(text + board[r][c])
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                walk(r + dr, c + dc, text + board[r][c], path + [(r, c)])
    for r in range(len(board)):
        for c in range(len(board[0])):
            walk(r, c, "", [])
    return [word for word in words if word in spelt]
"""


@cache
def verdict_on(code):
    return check(load(code))


def failure_of(name):
    return verdict_on(WRONG[name]).failure


def at_its_step(name):
    failure = failure_of(name)
    assert failure.moment not in (Moment.LAST_GIVES_UP, Moment.START, Moment.END)
    return failure.recording.snapshot(failure.step)


def changed(name, old, new):
    assert old in RIGHT[name]
    return RIGHT[name].replace(old, new)


def by_the_oracle(case):
    def caseless(text):  # the oracle takes "A" for "a"
        return [chr(0x4E00 + ord(letter)) for letter in text]

    board = [caseless(row) for row in case.rows]
    return [one for one in case.words if any(every_path(board, "".join(caseless(one)), "snake"))]


@pytest.fixture
def steps_run(monkeypatch):
    counts = []

    def counted(*arguments, **options):
        result = run(*arguments, **options)
        counts.append(result.steps)
        return result

    monkeypatch.setattr(judging, "run", counted)
    return counts


@pytest.mark.sampled(5)
@pytest.mark.parametrize("name", RIGHT)
def test_a_right_solution_passes_on_every_board(name):
    verdict = verdict_on(RIGHT[name])
    assert verdict.failure is None
    assert not verdict.is_cut_short
    assert verdict.boards_tried == len(list(cases(verdict.entry.problem)))
    assert verdict.largest_side == (6 if verdict.entry.problem is Problem.ONE_WORD else 12)


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_solution_gets_its_mistake_and_a_small_counter_example(name):
    failure, program, scope = failure_of(name), load(WRONG[name]), {}
    case = failure.recording.case
    assert failure.mistake is MISTAKES[name]
    assert len(case.letters) <= 9
    assert 1 <= failure.step <= failure.recording.step_count
    assert list(failure.recording.expected) == by_the_oracle(case)

    for one in (*failure.earlier, case):
        outcome = run(program, one, most_steps=MAX_STEPS_A_SMALL_BOARD, scope=scope).outcome
    assert outcome == failure.outcome
    if failure.mistake not in (Mistake.NO_ANSWER, Mistake.WRONG_TYPE):
        assert sorted(outcome.claimed) != sorted(by_the_oracle(case))
    if failure.path:
        assert case.spelling(failure.path) == failure.word
        assert is_legal(case, failure.path) == (failure.word in by_the_oracle(case))


@pytest.mark.parametrize(
    ("name", "rows", "words"),
    [
        ("never_marks", ("ab",), ("aba",)),
        ("avoids_only_the_last_cell", ("ab", "dc"), ("abcda",)),
        ("wraps_by_try_except", ("axb",), ("ab",)),
        ("steps_diagonally", ("xa", "bx"), ("ab",)),
        ("trie_reports_twice", ("aa",), ("a",)),
        ("one_cell_needs_a_neighbour", ("a",), ("a",)),
    ],
)
def test_a_counter_example_is_plain(name, rows, words):
    assert failure_of(name).recording.case == Case(rows, words)


@pytest.mark.parametrize(
    "name",
    [
        name
        for name, mistake in MISTAKES.items()
        if mistake.name in ("CELL_USED_TWICE", "WRAPS_ROUND", "DIAGONAL_STEP")
    ],
)
def test_the_step_is_where_the_path_first_breaks_a_rule(name):
    failure, path = failure_of(name), at_its_step(name).path
    case = failure.recording.case
    assert path == failure.path[: len(path)]
    assert is_legal(case, path[:-1]) and not is_legal(case, path)
    assert failure.recording.snapshot(failure.step - 1).path != path


@pytest.mark.parametrize(
    "name",
    [
        name
        for name, mistake in MISTAKES.items()
        if mistake is Mistake.MARK_LEFT and "queue" not in name
    ],
)
def test_the_step_is_where_a_call_returns_and_leaves_its_cell_marked(name):
    failure, snapshot = failure_of(name), at_its_step(name)
    assert snapshot.event is Event.RETURN
    assert failure.marked_cell in failure.path
    assert failure.marked_cell in (*snapshot.path, *dict(snapshot.overwritten))


@pytest.mark.parametrize("name", ["trie_reports_twice", "appends_for_each_start"])
def test_the_step_is_where_a_word_is_spelt_again(name):
    assert at_its_step(name).path == (1,)


def test_the_step_is_where_the_search_turns_back_from_the_right_path():
    failure = failure_of("never_goes_up")
    assert at_its_step("never_goes_up").path == failure.path[:1]
    assert failure.step == failure.recording.step_count or (
        failure.recording.snapshot(failure.step + 1).path != failure.path[:1]
    )


def test_the_step_is_where_the_exception_is_raised():
    snapshot = at_its_step("one_row_has_no_second")
    assert snapshot.event is Event.RAISE
    assert "board[1]" in WRONG["one_row_has_no_second"].splitlines()[snapshot.line - 1]


@pytest.mark.parametrize(
    "body",
    [
        "True",
        "set(word) <= set(sum(board, []))",
        "Counter(word) <= Counter(sum(board, []))",
    ],
)
def test_code_that_follows_no_path_is_not_blamed_for_a_step(body):
    failure = verdict_on(f"def exist(board, word):\n    return {body}").failure
    assert (failure.mistake, failure.path) == (Mistake.NOT_ON_BOARD, ())


def test_a_set_that_each_path_copies_is_not_taken_for_a_mark_left():
    code = """
def exist(board, word):
    def dfs(r, c, k, seen):
        if (r, c) in seen or not (0 <= r < len(board) and 0 <= c < len(board[0])):
            return False
        seen.add((r, c))
        return board[r][c] == word[k] and (k == len(word) - 1 or any(
            dfs(r + dr, c + dc, k + 1, seen.copy()) for dr, dc in [(0, 1), (1, 0), (-1, 0)]))
    return any(dfs(r, c, 0, set()) for r in range(len(board)) for c in range(len(board[0])))
"""
    assert verdict_on(code).failure.mistake is Mistake.DIRECTION_MISSED


def test_a_word_that_is_lost_to_an_unrelated_one_names_it():
    code = changed(
        "word_by_word", "for w in words if", "for w in {len(w): w for w in words}.values() if"
    )
    failure = verdict_on(code).failure
    assert failure.mistake is Mistake.LOST_TO_ANOTHER
    assert failure.recording.case.words == (failure.word, failure.other_word)


@pytest.mark.parametrize(
    "code",
    [
        changed("nested_hash_mark", "'#'", "'X'"),
        changed(
            "nested_hash_mark", "board[i][j] != word[k]", "board[i][j].lower() != word[k].lower()"
        ),
        changed("trie_of_dicts_pruned", "'$'", "'w'"),
        changed("trie_of_arrays", "* 26", "* 25"),
        changed("bit_mask", "r * w + c", "r * h + c"),
        changed("counter_and_reverse", "len(word) > m * n", "len(word) >= m * n"),
        changed("prefix_set", "len(w) + 1)", "min(len(w), 8) + 1)"),
    ],
    ids=[
        "letter as mark",
        "ignores case",
        "letter as end",
        "no z",
        "mask",
        "full board",
        "long word",
    ],
)
def test_a_rarer_mistake_is_caught_too(code):
    assert len(verdict_on(code).failure.recording.case.letters) <= 9


@pytest.mark.parametrize(
    "code",
    [
        changed("trie_of_objects", "list(res)", "tuple(sorted(res, reverse=True))"),
        changed("trie_of_objects", "list(res)", "dict.fromkeys(res).keys()"),
        changed("nested_hash_mark", "return True", "return 1").replace("return False", "return 0"),
        changed("nested_hash_mark", "for i in range(m):", "for i in random.sample(range(m), m):"),
    ],
    ids=["tuple", "keys", "0 and 1", "random order"],
)
def test_what_a_judge_accepts_passes(code):
    assert verdict_on(code).failure is None


def test_slow_code_gets_fewer_boards_and_is_not_called_wrong(steps_run):
    verdict = check(load(EVERY_PATH))
    assert verdict.failure is None
    assert verdict.is_cut_short and verdict.boards_tried > 100
    assert sum(steps_run) < 1.5 * MAX_STEPS_A_CHECK


def test_a_limit_that_only_a_larger_board_hits_is_shown_there():
    waits = "        while m * n > 8: pass\n        def dfs"
    verdict = verdict_on(changed("nested_hash_mark", "        def dfs", waits))
    assert verdict.failure.outcome.cause is Cause.TOO_MANY_STEPS
    assert verdict.is_cut_short and len(verdict.failure.recording.case.letters) == 9


def test_an_endless_loop_is_shrunk_cheaply(steps_run):
    waits = "        while m > 1 and n > 1: pass\n        def dfs"
    failure = check(load(changed("nested_hash_mark", "        def dfs", waits))).failure
    assert failure.outcome == Trouble(Cause.TOO_MANY_STEPS, 5, limit=MAX_STEPS_A_SMALL_BOARD)
    assert failure.recording.case == Case(("xx", "xx"), ("a",))
    assert steps_run.count(MAX_STEPS_A_SMALL_BOARD) <= 2
    assert failure.recording.step_count <= 2_001 < failure.recording.steps_run


@pytest.mark.parametrize("name", ["answers_in_a_class_attribute", "set_as_a_default_argument"])
def test_kept_state_is_shown_with_the_one_earlier_board(name):
    failure = failure_of(name)
    case = failure.recording.case
    assert failure.earlier == (Case(("a",), ("a",)),)
    alone = run(load(WRONG[name]), case, most_steps=MAX_STEPS_A_SMALL_BOARD).outcome
    assert list(alone.claimed) == by_the_oracle(case)


def test_kept_state_may_need_several_earlier_boards():
    counts = "        calls.append(1)\n        if len(calls) > 3: return None\n        def dfs"
    code = "calls = []\n" + changed("nested_hash_mark", "        def dfs", counts)
    failure = verdict_on(code).failure
    assert (failure.mistake, len(failure.earlier)) == (Mistake.STATE_KEPT, 3)


def test_code_that_uses_random_gets_the_same_verdict_each_time():
    code = "def exist(board, word):\n    return random.random() < 0.5"
    first, second = (wire.write(check(load(code))) for _ in range(2))
    assert first == second
    assert verdict_on(code).failure.mistake is not Mistake.NOT_REPEATED


def test_a_failure_that_does_not_repeat_is_reported_as_that(monkeypatch):
    monkeypatch.setattr(re, "has_failed", False, raising=False)
    once = (
        "        if len(board) == 1 and not re.has_failed:\n"
        "            re.has_failed = True\n            return None\n"
    )
    code = changed("nested_hash_mark", "        def dfs", once + "        def dfs")
    failure = check(load(code)).failure
    assert (failure.mistake, failure.outcome.text) == (Mistake.NOT_REPEATED, "None")
    assert failure.recording.outcome.claimed == failure.recording.expected


def test_code_that_fails_before_its_solution_is_called_gets_a_verdict():
    failure = verdict_on("size = 1 / 0\ndef exist(board, word):\n    return size").failure
    assert (failure.mistake, failure.outcome.line) == (Mistake.NO_ANSWER, 1)
    assert failure.moment is Moment.START


def test_a_verdict_comes_through_the_wire():
    text = answer(wire.write(Check(WRONG["never_marks"])), lambda line: None)
    failure = wire.read(text, Verdict | Trouble).failure
    assert failure.recording.snapshot(failure.step) == at_its_step("never_marks")


@pytest.mark.parametrize(
    ("problem", "word", "most_words", "side"),
    [(Problem.ONE_WORD, "[a-zA-Z]{1,15}", 1, 6), (Problem.MANY_WORDS, "[a-z]{1,10}", 10, 12)],
)
@pytest.mark.parametrize("seed", [0, 1])
def test_cases_keep_to_the_constraints_and_come_smallest_first(
    problem, word, most_words, side, seed
):
    every = list(cases(problem, seed))
    for case in every:
        assert len(set(case.words)) == len(case.words) <= most_words
        assert all(re.fullmatch(word, one) for one in (*case.words, *case.letters))
        assert {len(row) for row in case.rows} == {case.width}
        assert max(case.height, case.width) <= side
    sizes = [len(case.letters) for case in every]
    assert sizes == sorted(sizes)
    assert len(set(every)) == len(every)
    assert every == list(cases(problem, seed))


def test_shrinking_drops_all_that_does_not_matter():
    case = Case(("qwer", "tyui", "opas"), ("zzz", "wyuas", "op"))

    def has_a_word_of_three_letters(one):
        return any(len(word) >= 3 for word in by_the_oracle(one))

    result = shrunk(case, has_a_word_of_three_letters)
    assert result.words == ("abc",)
    assert len(result.letters) <= 4


def test_a_word_reported_twice_from_one_path_is_shown_where_it_is_listed_again():
    code = """
def findWords(board, words):
    found = []
    def dfs(r, c, word, rest, path):
        if not rest:
            found.append(word)
        elif 0 <= r < len(board) and 0 <= c < len(board[0]) and (r, c) not in path:
            if board[r][c] == rest[0]:
                for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                    dfs(r + dr, c + dc, word, rest[1:], path + [(r, c)])
    for word in words:
        for r in range(len(board)):
            for c in range(len(board[0])):
                dfs(r, c, word, word, [])
    return found
"""
    failure = verdict_on(code).failure
    assert (failure.mistake, failure.moment) == (Mistake.REPORTED_TWICE, Moment.FINDS_AGAIN)
    variables = failure.recording.snapshot(failure.step).calls[-1].variables
    assert [one.text for one in variables if one.has_changed] == ["['a', 'a']"]


@pytest.mark.parametrize(
    ("store", "is_marked", "mark"),
    [
        ("[]", "[r, c] in self.seen", "self.seen.append([r, c])"),
        ("set()", "(c, r) in self.seen", "self.seen.add((c, r))"),
        ("set()", "f'{r},{c}' in self.seen", "self.seen.add(f'{r},{c}')"),
        ("defaultdict(int)", "self.seen[r, c]", "self.seen[r, c] = 1"),
        ("[False] * (m * n)", "self.seen[r * n + c]", "self.seen[r * n + c] = True"),
    ],
)
def test_a_mark_left_is_found_however_it_is_kept(store, is_marked, mark):
    code = f"""
class Solution:
    def exist(self, board, word):
        m, n = len(board), len(board[0])
        self.seen = {store}
        def dfs(r, c, k):
            if not (0 <= r < m and 0 <= c < n) or {is_marked} or board[r][c] != word[k]:
                return False
            {mark}
            near = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
            return k == len(word) - 1 or any(dfs(*cell, k + 1) for cell in near)
        return any(dfs(r, c, 0) for r in range(m) for c in range(n))
"""
    failure = verdict_on(code).failure
    assert failure.recording.case == Case(("baa",), ("aab",))
    assert (failure.mistake, failure.marked_cell) == (Mistake.MARK_LEFT, 2)
    assert failure.moment is Moment.LEAVES_MARK
