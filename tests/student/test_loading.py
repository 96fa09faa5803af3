import re
import textwrap

import pytest

from tests.student.corpus import RIGHT, WRONG
from wordsearch.student.case import Case, EntryPoint, Problem
from wordsearch.student.trouble import Cause
from wordsearch.student.worker.loading import load
from wordsearch.student.worker.running import Stopped, run

CASE = Case(("ab", "cd"), ("ab", "zz"))
METHOD = """\
def exist(self, board: List[List[str]], word: str) -> bool:
    return self.is_in(word, board[0])

def is_in(self, word, row):
    return word in "".join(row)
"""
SOLUTION = "class Solution:\n" + textwrap.indent(METHOD, "    ")


def claimed(code):
    return run(load(code), CASE, most_steps=1_000).outcome.claimed


def trouble(code):
    with pytest.raises(Stopped) as stop:
        load(code)
    return stop.value.trouble


@pytest.mark.parametrize(
    "code",
    [
        SOLUTION,
        SOLUTION.replace("\n", "\r\n"),
        SOLUTION.replace("    ", "\t"),
        SOLUTION.replace(" ", "\u00a0"),
        "\ufeff" + SOLUTION,
        f"```python\n{SOLUTION}```",
        textwrap.indent(SOLUTION, "  "),
        SOLUTION.replace("Solution:", "Solution(object):"),
        "from __future__ import annotations\n" + SOLUTION,
        METHOD,
        textwrap.indent(METHOD, "    "),
    ],
)
def test_code_loads_as_people_paste_it(code):
    assert claimed(code) == ("ab",)


def test_the_usual_names_need_no_import():
    code = """
def exist(board, word):
    assert Counter("aa")["a"] == 2 and collections.deque and defaultdict and heappush and inf
    assert pow(2, 3, 5) == 3 and copy.deepcopy and lru_cache and product and ascii_lowercase
    return Optional is not None
"""
    assert claimed(code) == ("ab",)


@pytest.mark.parametrize(
    ("code", "entry"),
    [
        (SOLUTION, EntryPoint("Solution.exist", Problem.ONE_WORD)),
        ("def go(g, w): return False", EntryPoint("go", Problem.ONE_WORD)),
        ("def go(g, w, seen=None): return set()", EntryPoint("go", Problem.MANY_WORDS)),
        (
            "def exist(b, w): return 0\ndef findWords(b, ws): return [exist(b, w) for w in ws]",
            EntryPoint("findWords", Problem.MANY_WORDS),
        ),
        (
            "def near(r, c): return []\ndef go(b, w): return near(0, 0)",
            EntryPoint("go", Problem.MANY_WORDS),
        ),
        (
            "class S:\n @staticmethod\n def exist(b, w): return True",
            EntryPoint("S.exist", Problem.ONE_WORD),
        ),
        (
            SOLUTION.replace("Solution", "First") + SOLUTION,
            EntryPoint("Solution.exist", Problem.ONE_WORD),
        ),
    ],
)
def test_the_solution_and_its_problem_are_found(code, entry):
    assert load(code).entry == entry


@pytest.mark.parametrize(
    "driver",
    [
        "assert not Solution().exist([['a']], 'a')",
        "print(Solution().exist([['a']], input()))\nimport os\ndef main(): pass",
        "def main():\n    print(Solution().exist([['a']], input()))\nmain()",
        "board = input()\nword = input()\nprint(Solution().exist(board, word))",
        "s = Solution()\nwhile True:\n    print(s.exist([['a']], 'a'))",
    ],
)
def test_code_that_only_tries_the_solution_out_is_not_run(driver):
    assert load(SOLUTION + driver).entry.unused_from == 7
    assert claimed(SOLUTION + driver) == ("ab",)


@pytest.mark.parametrize("name", ["nested_hash_mark", "flat_index", "trie_of_dicts_pruned"])
def test_the_words_may_come_first(name):
    code, count = re.subn(
        r"(def (?:exist|findWords)\((?:self, )?)(board[^,]*), ([^)]*)", r"\1\3, \2", RIGHT[name]
    )
    assert count == 1 and load(code).entry.takes_words_first
    assert claimed(code) == ("ab",)


def test_no_usual_solution_is_taken_to_want_its_words_first():
    assert not any(load(code).entry.takes_words_first for code in (RIGHT | WRONG).values())


def test_what_the_solution_needs_may_come_after_it():
    code = """\
def exist(board, word):
    return helper(word)

def helper(word):
    return word in KNOWN

FIRST = "ab"
from collections import deque as queue
KNOWN = queue()
KNOWN.append(FIRST)
print(exist([], "ab"), KNOWN)
"""
    assert load(code).entry.unused_from == 11
    assert claimed(code) == ("ab",)


@pytest.mark.parametrize(
    ("code", "cause", "line"),
    [
        ("def exist(b, w):\n    if b\n        pass", Cause.SYNTAX, 2),
        ("def exist(b, w):\n    pass\nreturn 1", Cause.SYNTAX, 3),
        ("def exist(b, w):\npass", Cause.SYNTAX, 2),
        ("public boolean exist(char[][] board, String word) {", Cause.SYNTAX, 1),
        ("", Cause.NO_FUNCTION, 0),
        ("def exist(board): pass", Cause.NO_FUNCTION, 0),
        ("def one(b, w): pass\ndef two(b, w): pass", Cause.SEVERAL_FUNCTIONS, 2),
        ("\ndef go(b, w): pass", Cause.UNKNOWN_PROBLEM, 2),
        ("def go(b, w):\n    return oops", Cause.EXCEPTION, 2),
    ],
)
def test_code_that_cannot_be_loaded_says_why(code, cause, line):
    assert (trouble(code).cause, trouble(code).line) == (cause, line)


@pytest.mark.parametrize("code", ["x = '\0'", "x = " + "(" * 5_000, "x = " + "-" * 19_000 + "1"])
def test_text_that_python_cannot_parse_is_a_syntax_error(code):
    assert trouble(code).cause is Cause.SYNTAX
