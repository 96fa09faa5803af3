import random
from itertools import islice, product

import pytest

from tests import oracle
from tests.helpers import grid_of, solved
from wordsearch import find_paths, find_words
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Rule
from wordsearch.engine import snake, trie_walk
from wordsearch.engine.search import locate, search


@pytest.mark.parametrize("rule", oracle.RULES)
@pytest.mark.parametrize("letters", ["ab", "abC", ["c", "h", "CH", "Qu", ""], ["s", "ß", "a"]])
def test_agrees_with_brute_force(rule, letters):
    rng = random.Random(1)
    for _ in range(60):
        board = oracle.random_board(rng, letters)
        words = oracle.random_words(rng, letters, 12)
        grid = Grid.from_rows(board)
        found = finish(locate(grid, words, Rule(rule)))
        for word in words:
            paths = [tuple(map(grid.position, path)) for path in found.get(word, [])]
            if Rule(rule).bends:
                possible = set(oracle.every_path(board, word, rule))
                assert len(paths) == bool(possible) and possible.issuperset(paths)
            else:
                assert paths == oracle.occurrences(board, word, rule)


@pytest.mark.parametrize(
    ("rows", "words", "expected"),
    [
        (["a" * 12] * 12, ["a" * 9 + "".join(p) for p in product("abcdefgh", repeat=2)], 1),
        (["a" * 6] * 6, ["a" * 37], 0),
        (["a" * 12] * 12, ["a" * 144], 1),
        (["a" * 7] * 5 + ["aaaaaxx", "aaaaaab"], ["aba" + "a" * 25, "a" * 25 + "aba"], 0),
        (["a" * 7] * 6 + ["aaaaaab"], ["b" + "a" * 30, "a" * 30 + "b"], 2),
    ],
)
def test_boards_that_stall_a_plain_search_take_few_steps(rows, words, expected):
    grid = grid_of("/".join(rows))
    assert len(list(islice(search(grid, words, Rule.SNAKE), 1000))) < 1000
    found, undecided = finish(search(grid, words, Rule.SNAKE))
    assert (len(found), undecided) == (expected, [])


@pytest.mark.parametrize("rule", ["snake", "boggle"])
@pytest.mark.parametrize(("letters", "steps"), [("ab", 25_000), ("ab", 30), ("abcdefg", 25_000)])
def test_long_lists_agree_with_word_by_word(rule, letters, steps, monkeypatch):
    """These take the trie walk, the walk given up half way, and the sifting of prefixes."""
    monkeypatch.setattr(trie_walk, "_STEPS_A_START", steps)
    monkeypatch.setattr(trie_walk, "_LONGEST", 6)
    rng = random.Random(3)
    for rows, cols in ((3, 4), (5, 2), (1, 6)):
        board = [rng.choices(letters, k=cols) for _ in range(rows)]
        grid, words = Grid.from_rows(board), oracle.random_words(rng, letters, 3_000, 7)
        found = finish(locate(grid, words * (12_000 // len(words)), Rule(rule)))
        for word in words:
            possible = list(oracle.every_path(board, word, rule))
            assert (word in found) == bool(possible)
            assert not possible or tuple(map(grid.position, found[word][0])) in possible


def test_words_may_share_any_number_of_letters():
    row = "".join(random.Random(6).choices("abcdefgh", k=1_000))
    words = [row[:length] for length in range(980, 1_001)]
    assert list(finish(locate(grid_of(row), [*words, row[:-1] + "z"], Rule.SNAKE))) == words


def test_any_number_of_hopeless_words_share_one_budget(monkeypatch):
    monkeypatch.setattr(snake, "MAX_DEAD_ENDS_A_SEARCH", 51_200)
    grid, words = grid_of("/".join(["aaaaaxaaaaa"] * 5)), ["a" * n for n in range(26, 46)]
    assert len(list(search(grid, words, Rule.BOGGLE))) < 100 + 3 * len(words)
    found, undecided = finish(search(grid, [*words, "axa", "z"], Rule.BOGGLE))
    assert (list(found), undecided) == (["axa"], words)


def test_a_search_that_gives_up_is_never_wrong_and_the_library_never_gives_up(monkeypatch):
    monkeypatch.setattr(snake, "MAX_DEAD_ENDS_A_WORD", 1)
    rng, given_up = random.Random(5), set()
    for _ in range(25):
        board = [rng.choices("ab", [6, 1], k=5) for _ in range(4)]
        words = ["a" * length for length in range(12, 19)]
        there = [word for word in words if any(oracle.every_path(board, word, "snake"))]
        found, undecided = finish(search(Grid.from_rows(board), words, Rule.SNAKE))
        assert set(found) <= set(there) <= {*found, *undecided}
        assert find_words(board, words) == there
        assert [word for word in words if find_paths(board, word, "snake")] == there
        given_up |= {word in there for word in undecided}
    assert given_up == {True, False}


def test_a_palindrome_is_one_occurrence():
    assert solved("xmadamx", "madam d").found == {"madam": [(1, 2, 3, 4, 5)], "d": [(3,)]}


@pytest.mark.parametrize("word", ["New York", "new-york", "NEW’YORK", "ne'w yo–rk", "New. York"])
def test_case_spaces_and_punctuation_do_not_matter(word):
    assert not solved("NewYORK", [word]).missing


def test_punctuation_matches_nothing():
    assert solved("a.b/-.-", ["ab", "a.b", "-", "."]).found == {}


def test_endless_occurrences_are_refused():
    with pytest.raises(InputError, match="limit"):
        solved("/".join(["a" * 200] * 200), ["a" * 100])
