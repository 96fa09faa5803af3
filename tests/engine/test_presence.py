import random
from itertools import product

import pytest

from tests import oracle
from tests.helpers import grid_of
from wordsearch import find_words
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Rule
from wordsearch.engine import snake
from wordsearch.engine.presence import glance, sweep
from wordsearch.engine.search import locate


@pytest.mark.parametrize("letters", ["ab", "abCd", ["a", "b", ""], ["c", "h", "CH", "Qu", ""]])
@pytest.mark.parametrize("steps", [2, 40])
def test_the_words_alone_agree_with_brute_force(letters, steps, monkeypatch):
    """With few steps, a glance gives up and the word is traced."""
    monkeypatch.setattr(glance, "_MOST_STEPS", steps)
    rng = random.Random(2)
    for _ in range(25):
        board = oracle.random_board(rng, letters)
        words = oracle.random_words(rng, letters, 100, 8)
        there = {word for word in words if any(oracle.every_path(board, word, "snake"))}
        assert find_words(board, words) == sorted(there)


@pytest.mark.parametrize(
    "rows", ["abba/baab/aaba/bbab", "aaa/aaa", "abbaab", "a/b/a/a", "ab./.aя/aab"]
)
def test_a_sweep_agrees_with_brute_force(rows, monkeypatch):
    monkeypatch.setattr(sweep, "_LONGEST", 8)
    monkeypatch.setattr(sweep, "_WORDS_AT_ONCE", 300)
    grid = grid_of(rows)
    words = ["".join(word) for length in range(10) for word in product("ab", repeat=length)]
    words += ["яa", "aяb", "яaя"]
    there, left = finish(sweep.sweep(grid, words))
    assert left == [word for word in words if len(word) in (0, 1, 9)]
    tried = (word for word in words if 1 < len(word) < 9)
    board = grid.to_rows()
    assert there == {word for word in tried if any(oracle.every_path(board, word, "snake"))}


def test_a_long_list_that_is_mostly_there_gives_the_same_words_without_paths(monkeypatch):
    rng = random.Random(4)
    board = [rng.choices("ab", k=7) for _ in range(7)]
    words = ["".join(rng.choices("ab", k=rng.randint(1, 13))) for _ in range(2_500)]
    traced = finish(locate(Grid.from_rows(board), words, Rule.SNAKE))
    monkeypatch.delattr(snake, "walk_trie")  # so the sweep must take them
    assert find_words(board, words) == sorted(traced) != sorted(set(words))
