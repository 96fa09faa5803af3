import random
from itertools import product

import pytest

from tests import oracle
from tests.helpers import solved
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.engine.solver import solve


def test_an_echo_inside_a_longer_word_raises_no_doubt():
    solution = solved("TAKTIKA/YETAKTS", "takt taktika", "four")
    assert (solution.leftover_text, solution.leftovers.doubts) == ("YES", {})


def test_two_occurrences_with_letters_of_their_own_are_in_doubt():
    solution = solved("SUNDAY/NUSSKY", "sun sky", "four")
    assert solution.leftover_text == "DAY"
    assert solution.leftovers.doubts == {"sun": [(0, 1, 2), (8, 7, 6)]}
    spared = solved("SUNDAY/NUSSKY", "sun sky", "four", spared={(0, 1, 2)})
    assert (spared.leftover_text, spared.leftovers.doubts) == ("SUNDAY", solution.leftovers.doubts)


def test_a_word_given_twice_is_still_in_doubt():
    assert list(solved("SUNDAY/NUSSKY", "sun SUN", "four").leftovers.doubts) == ["sun"]


@pytest.mark.parametrize(
    ("grid", "words"),
    [("SIXTE/HYNNE/SIXHI", "six sixteen"), ("STOP/HYNH/STOP/I _ _ _", "stop pots")],
)
def test_a_bending_word_s_own_place_counts_and_its_echo_does_not(grid, words):
    solution = solved(grid, words, "snake")
    assert (solution.leftover_text, solution.leftovers.path_dependent) == ("HYNHI", False)


def choices(board, word, solution):
    """A bending word's places, without those along a word that holds it, unless that is all."""
    stretches = [
        {divmod(cell, len(board[0])) for cell in path[start : start + len(word)]}
        for other, [path] in solution.found.items()
        if other != word and (word in other or word in other[::-1])
        for start in range(len(path) - len(word) + 1)
    ]
    places = oracle.occurrences(board, word, solution.puzzle.rule)
    return [place for place in places if set(place) not in stretches] or places


@pytest.mark.parametrize("rule", oracle.RULES)
def test_agrees_with_brute_force(rule):
    rng = random.Random(2)
    verdicts = set()
    for _ in range(150):
        board = oracle.random_board(rng, "abcd", most=3)
        words = oracle.random_words(rng, "abcd", 3, longest=3)
        solution = finish(solve(Puzzle(Grid.from_rows(board), tuple(words), Rule(rule))))
        places = [paths for word in words if (paths := oracle.occurrences(board, word, rule))]
        if Rule(rule).bends:
            places = [choices(board, word, solution) for word in solution.found]
            outcomes = {frozenset(sum(choice, ())) for choice in product(*places)}
            assert solution.leftovers.path_dependent == (len(outcomes) > 1)
            assert solution.leftover_text in {oracle.unused(board, [cells]) for cells in outcomes}
            verdicts.add(solution.leftovers.path_dependent)
        else:
            assert solution.leftover_text == oracle.unused(board, [p for ps in places for p in ps])
            verdicts.add(bool(solution.leftovers.doubts))
    assert verdicts == {True, False}
