import random

import pytest

import wordsearch
from tests import oracle
from wordsearch.core.grid import Grid
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.search import paths_of
from wordsearch.render.probes import read_probe, search_probe


@pytest.mark.parametrize("rule", Rule)
def test_the_call_on_show_returns_what_is_shown(rule):
    rng = random.Random(3)
    names = ("WordSearch", "find_paths", "find_words")  # the rest are not shipped to the browser
    library = {name: getattr(wordsearch, name) for name in names}
    for _ in range(100):
        board = oracle.random_board(rng, "abc", most=4)
        grid = Grid.from_rows(board)
        puzzle = wordsearch.WordSearch(grid.rows, grid.cols, grid.cells)
        names = {**library, "board": board, "puzzle": puzzle}
        word = oracle.random_words(rng, "abc", 1, longest=3)[0]
        for probe in (
            search_probe(grid, word, rule, paths_of(grid, word, rule)),
            read_probe(grid, rng.randint(-1, 3), rng.randint(0, 3), rng.choice(list(Direction)), 2),
        ):
            assert eval(probe.call, names) == probe.returned
