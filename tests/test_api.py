import subprocess
import sys

import pytest

from wordsearch import InputError, WordSearch, find_paths, find_words

LETTERS = "TNILFFUTELBRAMPLUARKOSEAMTIELAHSCISCORIAETININOBFELSITEE"
ROCKS = "shale basalt felsite boninite latite tuff scoria marble arkose flint"


@pytest.fixture
def puzzle():
    return WordSearch(7, 8, LETTERS)


def test_the_grid_is_rows_of_letters(puzzle):
    assert (puzzle.rows(), puzzle.columns()) == (7, 8)
    assert puzzle.grid[1] == list("ELBRAMPL")
    assert str(puzzle).split("\n") == [LETTERS[at : at + 8] for at in range(0, 56, 8)]


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ((5, 3, "BU", 6), "NCEKRL"),
        ((3, 4, "LR", 4), "LAHS"),
        ((3, 4, "LR", 5), ""),
        ((0, 1, "RL", 3), ""),
        ((-1, 0, "TD", 2), ""),
        ((0, -1, "LR", 1), ""),
        ((7, 0, "BU", 2), ""),
        ((0, 0, "LR", -2), ""),
        ((0, 0, "DR", 3), "TLR"),
    ],
)
def test_read(puzzle, arguments, text):
    assert puzzle.read(*arguments) == text


def test_read_names_a_wrong_direction(puzzle):
    with pytest.raises(ValueError, match="LR, RL, TD, BU"):
        puzzle.read(0, 0, "up", 2)


def test_search(puzzle):
    assert puzzle.search("marble") == puzzle.search("Mar-ble") == (1, 5, "RL")
    assert puzzle.search("chalk") is None
    assert puzzle.search("TLR") is None
    assert puzzle.search("") is None


def test_search_tries_the_directions_in_order():
    assert WordSearch(3, 3, "xbxbabxbx").search("ab") == (1, 1, "LR")
    assert WordSearch(3, 3, "xbxbaxxbx").search("ab") == (1, 1, "RL")
    assert WordSearch(3, 3, "xbxxaxxbx").search("ab") == (1, 1, "TD")
    assert WordSearch(2, 1, "ba").search("ab") == (1, 0, "BU")
    assert WordSearch(2, 1, "ba").search("a") == (1, 0, "LR")


def test_solution_is_in_capitals_and_leaves_the_grid_alone():
    puzzle = WordSearch(7, 8, LETTERS.lower())
    assert puzzle.solution([*ROCKS.split(), "chalk"]) == "PUMICE"
    assert puzzle.solution([]) == LETTERS


def test_solution_strikes_every_occurrence():
    assert WordSearch(2, 7, "TAKTIKAYETAKTS").solution(["takt", "taktika"]) == "YES"


@pytest.mark.parametrize(("letters", "problem"), [("abc", "too few"), ("abcde", "too many")])
def test_the_wrong_number_of_letters_is_refused(letters, problem):
    with pytest.raises(AssertionError, match=f"^{problem} letters given$"):
        WordSearch(2, 2, letters)


@pytest.mark.skipif(sys.platform == "emscripten", reason="starts a process")
def test_it_is_refused_without_assert_statements_too():
    code = "from wordsearch import WordSearch; WordSearch(7, 8, 'BASALT')"
    run = subprocess.run([sys.executable, "-O", "-c", code], capture_output=True, text=True)
    assert run.stderr.endswith("AssertionError: too few letters given\n")


@pytest.mark.parametrize(
    ("rows", "words", "found"),
    [
        ("oaan etae ihkr iflv", "oath pea eat rain", "eat oath"),
        ("a", "a", "a"),
        ("ab cd", "xyz", ""),
        ("aa", "aaa", ""),
        ("ab cd", "ab ac bd dc ad", "ab ac bd dc"),
        ("aaa aaa aaa", "aaaaaaaaa", "aaaaaaaaa"),
        ("ab", "abc", ""),
        ("ab", "ab ab BA", "BA ab"),
        ("", "a", ""),
    ],
)
def test_find_words(rows, words, found):
    assert find_words([list(row) for row in rows.split()], words.split()) == found.split()


def test_find_paths():
    board = ["oaan", "etae", "ihkr", "iflv"]
    assert find_paths(board, "oath", "snake") == [[(0, 0), (0, 1), (1, 1), (2, 1)]]
    assert find_paths(board, "otk") == [[(0, 0), (1, 1), (2, 2)]]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: find_words(["cat"], "cat"), "must be a list"),
        (lambda: WordSearch(1, 3, "cat").solution("cat"), "must be a list"),
        (lambda: find_words("cat", ["cat"]), "list of rows"),
        (lambda: find_words(["cat", "do"], ["cat"]), "[Rr]ow"),
        (lambda: find_paths(["cat"], "cat", rule="x"), "four, eight, snake, boggle"),
        (lambda: WordSearch(1, 3, "cat").read(0, 0, "up", 2), "LR, RL"),
    ],
)
def test_a_wrong_argument_is_an_input_error(call, said):
    with pytest.raises(InputError, match=said):
        call()
