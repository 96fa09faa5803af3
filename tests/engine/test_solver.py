from dataclasses import replace

from tests.helpers import EVERY_CELL
from wordsearch.core.jobs import finish
from wordsearch.engine.solution import boggle_score
from wordsearch.engine.solver import solve


def test_boggle_scores():
    assert [boggle_score("a" * n) for n in range(2, 10)] == [0, 1, 1, 2, 3, 5, 11, 11]


def test_a_solution_claims_only_the_kind_that_its_places_bear_out():
    def kind(puzzle):
        solved = finish(solve(puzzle)).puzzle
        return solved.every_cell, solved.spanning

    assert kind(EVERY_CELL) == (True, True)
    assert kind(replace(EVERY_CELL, words=EVERY_CELL.words[:-1])) == (False, False)
