"""Puzzles and lists that are written as JSON or program code."""

import json
import re

import pytest

from tests.helpers import grid_of, puzzle_of
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.reader.account import Role
from wordsearch.reader.exact.literals import (
    is_literal,
    is_word_literal,
    read_word_literal,
)
from wordsearch.reader.puzzles import read_puzzle

ROWS = ["FROGS", "XOWLY", "HERON"]
CELLS = [list(row) for row in ROWS]
WORDS = ["frog", "owl"]


def opened(text):
    assert is_literal(text)
    return finish(read_puzzle(text))


@pytest.mark.parametrize(
    "text",
    [
        f"grid = [  # rows\n{', '.join(f'list({row!r})' for row in ROWS)}]\nwords = {WORDS}",
        'grid = """\n' + "\n".join(ROWS) + f'\n"""\nwords = {WORDS}',
        'b = {{"F", "R", "O", "G", "S"}, "XOWLY", "HERON"}; w = {"frog", "owl"};',
        f"Example 1:\nIt is a pond.\nInput: board = {CELLS}, words = {WORDS}\nOutput: ['owl']",
        f"words = {WORDS}\ngrid = {ROWS}",
        f"{{'board': {ROWS}, 'words': {WORDS}}}",
        f"{{'words': {WORDS}, 'board': {ROWS}}}",
        re.sub('"(.*?)"', r"“\1”", json.dumps({"words": WORDS, "grid": ROWS})),
        f"/* [row][col] */ board = [ /* from the top */ {str(CELLS)[1:]}; words = {WORDS}",
        f"const puzzle = {{\n  grid: {CELLS},\n  words: {WORDS}\n}};",
        f"solve({CELLS}, {WORDS})",
        f"{CELLS}\n{WORDS}".replace("'", "“", 1).replace("'", "”", 1),
        f"WordSearch(3, 5, '{''.join(ROWS)}').solution({WORDS})",
        json.dumps({"grid": ROWS, "wordList": WORDS}),
        json.dumps({"grid": [" ".join(row) for row in ROWS], "wordCount": 2, "word_list": WORDS}),
        "\ufeff" + json.dumps({"puzzle": CELLS, "words": WORDS, "key": {}}, indent=2),
    ],
)
def test_puzzles(text):
    result = opened(text)
    assert (result.puzzle, result.names_rule) == (puzzle_of("/".join(ROWS), WORDS), False)
    assert [bool(role) for role in result.account.roles] == [True] * len(text.splitlines())


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ('[["catx"],["dogy"],["henz"]]', "catx/dogy/henz"),
        ('[["a"],["b"]]', "a/b"),
        ('["QuIT", "ABC"]', "Qu I T/A B C"),
        ('["Quit", "abcd"]', "Quit/abcd"),
        ("[[1, 2], [3, 4]]", "12/34"),
        ('{"version": 1, "grid": [["CH"], ["LL"]]}', "CH /LL "),
    ],
)
def test_grids(text, grid):
    assert opened(text).puzzle.grid == grid_of(grid)


def test_code_that_is_neither_grid_nor_words_is_passed_over():
    account = opened("# a pond\nboard = [\n ['a', 'b'],\n]\n\nword = 'ab'\nprint(board)").account
    assert account.roles == [
        *(Role.PASSED_OVER, Role.ROW, Role.ROW, Role.ROW, None, Role.WORD, Role.PASSED_OVER)
    ]


def test_only_a_field_names_the_rule():
    assert opened('{"grid": ["ab"], "rule": "four"}').names_rule
    assert not opened('{"grid": ["ab"], "words": ["rule"]}').names_rule


@pytest.mark.parametrize(
    "text",
    [
        "abattre [qch]\nfinir [qch]",
        "[qch] abattre\n[qn] aider",
        "[[Paris]]\n[[Rome]]",
        "{m} Hund\n{f} Katze",
        "{{c1::perro}}\tdog\n{{c1::gato}}\tcat",
        "water: ['wɔːtə]\nbutter: ['bʌtə]",
        'dog: ["Hund", "Köter"]\ncat: ["Katze", "Mieze"]',
        'loop: repeats\nlist: x = ["a", "b"]\nboard = [[1]]\nstring: text\nbug: a fault',
        "[ ] cat\n[x] dog",
        '["cheese"] what you say\nsmile',
    ],
)
def test_a_vocabulary_list_with_brackets_is_no_literal(text):
    assert not is_literal(text)
    assert not is_word_literal(text)


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ('["cat", "dog", "Cat"]', ()),
        ("const words = [\n  'cat', // a pet\n  'dog',\n];", ()),
        ('/* Pets,\nall mine */\n[\n"cat", /* the best */\n"dog"\n]', ()),
        ('// Pets\n["cat" "dog"]', ()),
        ('{"words": ["cat", "dog"]}', ()),
        ("{'level': 'easy', 'words': ['cat', 'dog']}", ()),
        ("{“words”: [“cat”, “dog”]}", ()),
        ('[{"word": "cat", "clue": "Purrs"}, {"word": "dog"}]', ("Purrs", "")),
        ('[{"Term": "cat", "Definition": "Purrs"}, {"Term": "dog"}]', ("Purrs", "")),
        ('{"cat": "Katze", "dog": "Hund"}', ("Katze", "Hund")),
    ],
)
def test_word_lists(text, clues):
    assert is_word_literal(text)
    listed = finish(read_word_literal(text))
    assert (listed.words, listed.clues) == (("cat", "dog"), clues)
    assert Role.WORD in listed.account.roles


@pytest.mark.parametrize(
    "text",
    [
        str(CELLS),
        f"grid = {ROWS}",
        json.dumps({"board": ROWS}),
        str({"words": WORDS, "grid": ROWS}),
    ],
)
def test_a_grid_is_no_word_list(text):
    assert not is_word_literal(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("board = [['a', 'b'], ['c'", "cut off"),
        ("board = [['a', [[[['b']]]]]]", "nested too deeply"),
        ("WordSearch(2, 2, 'abc')", "needs 4 letters"),
        ('{"grid": [[[]]]}', "list of rows"),
        ('{"grid": ["ab"], "words": "ab"}', "must be a list"),
        ('{"grid": ["ab"], "rule": 7}', "rule"),
        ('{"grid": ["ab", "c"]}', "Row 2"),
        ('{"grid": ["ab"', "JSON is cut off"),
        ('{"grid": ["ab"], \u202e\x1bab}', "at “ab}”"),
        ('{"grid": ["a\nb"]}', "not valid JSON: .*line 1"),
        ('{"grid": ["ab"], // two cells\n"words": []}', "valid JSON at “// two cells”: .*line 1"),
        ("{\"grid\": ['ab']}", "valid JSON at “'ab']}”"),
        ('{"version": 2}', "newer"),
        ("{}", "no grid"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        opened(text)


@pytest.mark.parametrize(
    ("rest", "words"), [('\n"ab"', ("ab",)), ('\r\n"ab"\r\n', ("ab",)), ('\nprint("done")', ())]
)
def test_a_string_straight_after_the_board_is_its_word(rest, words):
    assert opened('[["a","b"],["c","d"]]' + rest).puzzle.words == words


def test_a_version_in_quotes_is_not_a_newer_one():
    document = {"version": "1", "grid": ROWS, "words": WORDS}
    assert opened(json.dumps(document)).puzzle.words == tuple(WORDS)
