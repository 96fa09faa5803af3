import pytest

from tests.helpers import solved
from wordsearch.core.jobs import finish
from wordsearch.engine.advice import Advice, NearMiss, advise


def advice(grid, words, rule):
    solution = solved(grid, words, rule)
    return finish(advise(solution, solution.missing))[solution.missing[0]]


@pytest.mark.parametrize(
    ("grid", "word", "rule", "miss"),
    [
        ("XXXX/NEEO", "queen", "four", None),
        ("XXXXX/NEEUO", "queen", "four", NearMiss((9, 8, 7, 6, 5), 9, "Q")),
        ("cxx/xox/xxt", "CAT", "eight", NearMiss((0, 4, 8), 4, "a")),
        ("CA/SX", "cats", "snake", NearMiss((0, 1, 3, 2), 3, "T")),
        ("Qu I X", "quit", "four", NearMiss((0, 1, 2), 2, "T")),
    ],
)
def test_one_letter_off(grid, word, rule, miss):
    assert advice(grid, word, rule).near_miss == miss


def test_a_correction_that_breaks_no_found_word_comes_first():
    assert advice("CAPE/XXXX/CAZX", "cape cat", "four").near_miss.cell == 10


def test_another_rule():
    assert advice("cxx/xax/xxt", "cat", "four") == Advice(None, "eight")
    assert advice("ca/xt", "cat", "eight") == Advice(None, "snake")
    assert advice("ca/tx", "cat", "snake").other_rule == "boggle"
