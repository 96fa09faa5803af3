import random
import sys
import textwrap

import pytest

from wordsearch.student.case import Case, Problem, Reply
from wordsearch.student.limits import MAX_DEPTH, MAX_OUTPUT
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.worker.loading import load
from wordsearch.student.worker.right_answer import words_on_board
from wordsearch.student.worker.running import run

CASE = Case(("ab", "cd"), ("ab", "zz"))


def run_body(body, name="exist", most_steps=5_000):
    program = load(f"def {name}(board, words):\n" + textwrap.indent(body, "    "))
    return run(program, CASE, most_steps=most_steps)


@pytest.mark.parametrize(
    ("name", "value", "claimed"),
    [
        ("exist", "True", ("ab",)),
        ("exist", "0", ()),
        ("exist", "None", None),
        ("exist", "'yes'", None),
        ("findWords", "['ab', 'ab']", ("ab", "ab")),
        ("findWords", "{'ab': 1}.keys()", ("ab",)),
        ("findWords", "'ab'", None),
        ("findWords", "[['a', 'b']]", None),
    ],
)
def test_what_a_reply_claims(name, value, claimed):
    assert run_body(f"return {value}", name).outcome.claimed == claimed


@pytest.mark.parametrize(
    ("body", "trouble"),
    [
        ("x = 1\nboard[2]", Trouble(Cause.EXCEPTION, 3, "IndexError: list index out of range")),
        ("assert not board", Trouble(Cause.EXCEPTION, 2, "AssertionError")),
        ("sys.exit()", Trouble(Cause.EXCEPTION, 2, "SystemExit")),
        ("import not_here", Trouble(Cause.MISSING_MODULE, 2, "not_here")),
        ("input()", Trouble(Cause.ASKS_FOR_INPUT, 2)),
        ("sys.stdin.read()", Trouble(Cause.ASKS_FOR_INPUT, 2)),
        ("raise MemoryError", Trouble(Cause.TOO_MUCH_MEMORY, 2)),
        ("while True: x = 1", Trouble(Cause.TOO_MANY_STEPS, 2, limit=5_000)),
        ("return exist(board, words)", Trouble(Cause.TOO_DEEP, 2, limit=MAX_DEPTH)),
        (
            "try:\n    return exist(board, words)\nexcept:\n    return exist(board, words)",
            Trouble(Cause.TOO_DEEP, 3, limit=MAX_DEPTH),
        ),
    ],
)
def test_trouble_is_told_with_its_line(body, trouble):
    assert run_body(body).outcome == trouble


def test_a_bare_except_cannot_catch_the_limit_on_steps():
    body = "while True:\n    try:\n        while True: x = 1\n    except:\n        pass"
    assert run_body(body).outcome.cause is Cause.TOO_MANY_STEPS


def test_a_bare_except_still_catches_the_codes_own_errors():
    assert run_body("try:\n    board[5]\nexcept:\n    return False").outcome == Reply("False", ())


def test_only_the_start_of_the_output_is_kept():
    assert run_body("print('a', 1)\nprint('b', file=sys.stderr)").output == "a 1\nb\n"
    flood = run_body("for _ in range(100): print('x' * 999)\nreturn True")
    assert (len(flood.output), flood.is_output_cut) == (MAX_OUTPUT, True)
    assert flood.outcome.claimed == ("ab",)


def test_a_run_leaves_python_as_it_was():
    before = sys.getrecursionlimit(), sys.stdout, sys.gettrace()
    run_body("sys.setrecursionlimit(10**6)\nsys.stdout = None")
    assert (sys.getrecursionlimit(), sys.stdout, sys.gettrace()) == before


def test_globals_are_new_unless_a_scope_is_kept():
    program = load("calls = []\ndef exist(b, w):\n    calls.append(1)\n    return len(calls) > 1")
    assert [run(program, CASE, most_steps=99).outcome.text for _ in "ab"] == ["False", "False"]
    scope = {}
    replies = [run(program, CASE, most_steps=99, scope=scope).outcome.text for _ in "ab"]
    assert replies == ["False", "True"]


def test_each_line_is_noted_before_it_first_runs_on_a_shape_of_board():
    noted = []
    program = load("def exist(b, w):\n    for _ in 'ab':\n        pass\n    return 0", noted.append)
    noted.clear()
    for _ in range(2):
        run(program, Case(("a",), ("a",)), most_steps=99)
    assert noted == [1, 2, 3, 4]
    run(program, Case(("abc",), ("a",)), most_steps=99)
    assert noted == [1, 2, 3, 4] * 2


def can_trace(rows, word, path=()):
    if len(path) == len(word):
        return True
    return any(
        can_trace(rows, word, (*path, (r, c)))
        for r, row in enumerate(rows)
        for c, letter in enumerate(row)
        if letter == word[len(path)] and (r, c) not in path
        if not path or abs(path[-1][0] - r) + abs(path[-1][1] - c) == 1
    )


def test_the_right_answer_takes_each_character_as_it_is():
    chance = random.Random(1)
    for _ in range(200):
        width = chance.randint(1, 3)
        rows = tuple("".join(chance.choices("aAé(#", k=width)) for _ in range(chance.randint(1, 3)))
        words = tuple("".join(chance.choices("aAeé(#", k=chance.randint(1, 3))) for _ in range(6))
        expected = tuple(word for word in dict.fromkeys(words) if can_trace(rows, word))
        assert words_on_board(Case(rows, words), Problem.MANY_WORDS) == expected


def test_a_dataclass_may_have_quoted_annotations():
    program = load(
        "from dataclasses import dataclass\n"
        "@dataclass\n"
        "class Node:\n"
        "    parent: 'Node | None' = None\n"
        "def exist(board, word):\n"
        "    return Node().parent is None\n"
    )
    assert run(program, CASE, most_steps=100).outcome.claimed == ("ab",)
