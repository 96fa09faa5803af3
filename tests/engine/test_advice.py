import random
from itertools import islice

import pytest

from bench.advice import made_puzzles, measure, stricter_rule, typo_in_grid, word_from_elsewhere
from tests import oracle
from tests.checker import LISTS, made
from tests.helpers import ROCKS, SEASIDE, SEASIDE_WORDS, solved
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Rule
from wordsearch.engine.advice import Advice, advise
from wordsearch.engine.typos.near_misses import NearMiss, NearMissFinder, Slip

ROCKS_GRID = ROCKS.grid.replace("\n", "/")


def advice(grid, words, rule="eight", doubtful=()):
    """The advice on the first word that is missing."""
    solution = solved(grid, words, rule)
    return finish(advise(solution, solution.missing, doubtful))[solution.missing[0]]


def cells(advice):
    return [suspect.miss.cells for suspect in advice.suspects]


@pytest.mark.parametrize(
    ("grid", "word", "rule", "path", "cell", "letter"),
    [
        ("XXXXX/NEEUO", "queen", "four", (9, 8, 7, 6, 5), 9, "Q"),
        ("cxx/xox/xxt", "CAT", "eight", (0, 4, 8), 4, "a"),
        ("CA/SX", "cats", "snake", (0, 1, 3, 2), 3, "T"),
        ("Qu I X", "quit", "four", (0, 1, 2), 2, "T"),
    ],
)
def test_one_letter_off(grid, word, rule, path, cell, letter):
    assert advice(grid, word, rule).suspects[0].miss == NearMiss(
        Slip.WRONG, path, (cell,), (letter,)
    )


@pytest.mark.parametrize("rule", oracle.RULES)
def test_every_cell_that_would_mend_a_word_is_considered(rule):
    rng = random.Random(6)
    for _ in range(40):
        board, word = oracle.random_board(rng, "abcd", 3), "".join(rng.choices("abcd", k=3))
        if any(oracle.every_path(board, word, rule)):
            continue
        grid = Grid.from_rows(board)
        mending = {
            ((cell,), (letter,))
            for cell in range(len(grid.cells))
            for letter in word
            if any(oracle.every_path(grid.with_cell(cell, letter).to_rows(), word, rule))
        }
        misses, _ = finish(NearMissFinder(grid, Rule(rule)).find(word))
        assert {(miss.cells, miss.letters) for miss in misses if miss.slip is Slip.WRONG} == mending


def test_a_short_word_gets_the_likeliest_five_and_no_verdict():
    sea = advice(SEASIDE.replace("MAES", "MRES"), SEASIDE_WORDS)
    assert (sea.is_sure, len(sea.suspects), cells(sea)[0]) == (False, 5, (17,))
    assert sea.other_rule is None  # it can be traced, as nearly any three letters can


def test_one_cell_that_explains_two_words_stands_out():
    solution = solved(SEASIDE.replace("MAES", "MAFS"), SEASIDE_WORDS)
    both = finish(advise(solution, solution.missing))
    assert [(one.is_sure, cells(one)) for one in both.values()] == [(True, [(18,)])] * 2
    assert both["Sea"].suspects[0].also_explains == ("Tide",)


def test_a_word_whose_typo_stands_out_keeps_its_cells_from_other_suspicions():
    words = [word.replace("cream", "crean") for word in SEASIDE_WORDS]
    solution = solved(SEASIDE.replace("MAES", "MRES"), words)
    assert cells(finish(advise(solution, solution.missing))["Sea"])[0] == (17,)


def test_a_cell_that_a_photo_left_in_doubt_comes_first():
    grid = "PLANXT/QQQQQQ/PLXNET"
    assert not advice(grid, "planet").is_sure
    assert [cells(advice(grid, "planet", doubtful=[cell]))[0] for cell in (4, 14)] == [(4,), (14,)]


def test_a_correction_never_loses_a_word_that_is_found():
    suspects = advice("CAPE/XXXX/CAZX", "cape cat", "four").suspects
    assert [suspect.miss.cells for suspect in suspects if suspect.may_be_grid] == [(10,)]


@pytest.mark.parametrize(
    ("right", "typed", "respelling", "may_be_grid"),
    [
        ("scoria", "skoria", "scoria", True),
        ("scoria", "Zcoria", "Scoria", True),
        ("basalt", "BASLAT", "BASALT", True),
        ("basalt", "baslt", "basalt", False),
        ("marble", "marbles", "marble", False),
        ("boninite", "Boni-nnite", "Boni-nite", False),
    ],
)
def test_the_list_may_be_what_is_mistyped(right, typed, respelling, may_be_grid):
    suspect = advice(ROCKS_GRID, ROCKS.words.replace(right, typed)).suspects[0]
    assert (suspect.respelling, suspect.may_be_grid) == (respelling, may_be_grid)


def test_advice_on_seeded_faults_is_true():
    puzzles = list(islice(made_puzzles(), 20)) * 10
    typos = measure(typo_in_grid, puzzles)
    assert typos["wrong"] <= 1 and typos["shown"] > 180 and typos["named"] > 50
    assert measure(word_from_elsewhere, puzzles)["named"] <= 2


def test_swapped_letters_may_be_the_grid_s():
    [suspect] = advice(SEASIDE.replace("TOWEL", "TWOEL"), SEASIDE_WORDS).suspects
    assert (suspect.may_be_grid, suspect.miss.letters) == (True, ("O", "W"))


def test_a_word_is_never_corrected_into_one_that_is_listed():
    suspects = advice(SEASIDE, [*SEASIDE_WORDS, "Shelf"]).suspects
    assert "Shell" not in [suspect.respelling for suspect in suspects]


def test_a_look_alike_that_a_found_word_needs_is_left_alone():
    [suspect] = advice("XРX/CАT/XКX/DOG", "cat рак dog").suspects
    assert suspect.is_look_alike and not suspect.may_be_grid


def test_a_cell_that_is_no_letter_is_never_put_in_the_word():
    [suspect] = advice("PLA.ET/XQZWVK/MOONJB", "planet moon").suspects
    assert (suspect.miss.letters, suspect.respelling) == (("N",), "")


def test_the_wrong_rule_is_not_taken_for_a_typo():
    puzzles = [made(LISTS["animals20"], rule=Rule.SNAKE, seed=seed) for seed in range(10)]
    assert measure(stricter_rule, puzzles)["named"] == 0


def test_another_rule():
    assert advice("cxx/xax/xxt", "cat", "four") == Advice(other_rule="eight")
    assert advice("ca/xt", "cat", "eight") == Advice(other_rule="snake")
    assert advice("ca/tx", "cat", "snake").other_rule == "boggle"
