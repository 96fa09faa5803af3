import calendar
import os
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from itertools import pairwise

import pytest

from bench.ordinary_requests import ordinary_request
from tests import checker
from tests.checker import AWKWARD, LISTS, broken_guarantees, made, offensive
from tests.helpers import puzzle_of
from tests.sample_themes import sample_themes
from wordsearch.core.errors import DoesNotFit, InputError
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import recipe_of
from wordsearch.core.recipe import LEVELS, Recipe, Remedy
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.shapes import SHAPES
from wordsearch.engine.make import attempt, sets
from wordsearch.engine.make.maker import make, repeated_words
from wordsearch.engine.solver import solve

ANIMALS = LISTS["animals20"]


def sound(words, **settings):
    result = made(words, **settings)
    assert not list(broken_guarantees(Recipe(result.words, **settings), result))
    return result


@pytest.mark.parametrize("seed", range(1, 26))
def test_seeded_puzzles_keep_every_guarantee(seed):
    assert checker.check(seed) == []


@pytest.mark.parametrize(
    ("grid", "words", "message", "fault"),
    [
        ("catx/xcat", "cat", "", "cat has 2"),
        ("rainbow", "rainbow rain", "", "rain has 0"),
        ("catass", "cat", "", "ass appears"),
        ("catpushit", "cat", "push it", "shit appears"),
        ("catno", "cat", "yes", "leftovers are no"),
    ],
)
def test_the_checker_sees_faults(grid, words, message, fault):
    puzzle = puzzle_of(grid, words)
    assert fault in " ".join(broken_guarantees(Recipe(puzzle.words, message=message), puzzle))


def test_the_checker_sees_a_word_that_can_be_traced():
    puzzle = puzzle_of("catw/xxgo", "cat", "snake")
    assert list(broken_guarantees(Recipe(("cat",)), puzzle)) == ["wog can be traced"]


@pytest.mark.parametrize("seed", range(12))
def test_the_user_s_words_excuse_only_what_they_spell_themselves(seed):
    sound("paper hits ruler glue desk", rule=Rule.SNAKE, seed=seed)
    sound(ANIMALS[:12], message="Let's hit the books", filler_after_message=True, seed=seed)


def test_tight_packings():
    assert sound(ANIMALS, size="smallest").grid.rows == 9
    puzzle = sound(LISTS["rocks10"], size=(7, 8), rule=Rule.FOUR, message="PUMICE")
    solution = finish(solve(puzzle))
    assert (solution.leftover_text, solution.leftovers.doubts) == ("PUMICE", {})


def test_a_crowded_board_is_packed_along_its_rows_and_columns(monkeypatch):
    def diagonals(puzzle):
        return sum(all(puzzle.grid.direction_of(path).value) for path in puzzle.answers)

    def in_all():
        return sum(diagonals(sound(LISTS["states50"], size=(21, 21), seed=n)) for n in range(3))

    usual = in_all()
    monkeypatch.setattr(attempt, "_CROWDED_AFTER", 0)
    assert in_all() < usual / 2


def test_a_shape_keeps_its_diagonals_however_crowded(monkeypatch):
    usual = made(ANIMALS, shape="diamond", size=(15, 15))
    monkeypatch.setattr(attempt, "_CROWDED_AFTER", 0)
    assert made(ANIMALS, shape="diamond", size=(15, 15)) == usual


def test_fewer_steps_give_the_same_crowded_puzzle_or_none(monkeypatch):
    monkeypatch.setattr(attempt, "_CROWDED_AFTER", 5_000)
    recipe, outcomes = Recipe(ANIMALS, size=(9, 9)), []
    for steps in (3_000, 6_000, 1_000_000, None):
        with suppress(DoesNotFit):
            outcomes.append(finish(make(recipe, offensive(), False, steps)))
    assert outcomes == [sound(ANIMALS, size=(9, 9))] * 2


@pytest.mark.parametrize("rule", Rule)
def test_words_inside_others(rule):
    assert len(sound(AWKWARD, rule=rule).answers) == len(AWKWARD)


@pytest.mark.parametrize("words", ["aa", "ab ba", "ox to at", "aaaa bb", "sex ass", "12 345"])
def test_tiny_alphabets_and_the_user_s_own_rude_words(words):
    assert sound(words, size=(9, 9)).words == tuple(words.split())


@pytest.mark.parametrize("way", Direction)
def test_one_direction(way):
    result = sound("sun moon", size=(6, 6), directions=(way,))
    assert {result.grid.direction_of(path) for path in result.answers} == {way}


def test_directions_are_even_and_words_spread():
    for seed in range(5):
        result = made(ANIMALS, size=(20, 20), seed=seed)
        ways = Counter(map(result.grid.direction_of, result.answers))
        quarters = Counter((c // 200, c % 20 // 10) for path in result.answers for c in path)
        assert (len(ways), max(ways.values())) == (8, 3)
        assert len(quarters) == 4
        assert min(quarters.values()) > 8


@pytest.mark.parametrize("shape", SHAPES)
def test_a_message_in_each_shape(shape):
    assert "" in sound(ANIMALS, shape=shape, message="The zoo is open today").grid.cells


@pytest.mark.parametrize("theme", sample_themes(), ids=lambda theme: theme.name)
def test_themes(theme):
    sound(theme.sheet_words, message=theme.message)


@pytest.mark.parametrize("shape", ["circle", "hexagon", "ring"])
def test_a_shape_with_a_message_keeps_its_proportions(shape):
    words = "love hug kiss rose card cupid friend sweet candy heart"
    grid = sound(words, shape=shape, message="Be mine").grid
    assert abs(grid.rows - grid.cols) <= 1


def test_filler_is_from_the_words():
    words = LISTS["russian20"]
    assert set(sound(words).grid.cells) <= set("".join(words).upper())


@pytest.mark.parametrize("words", ["Straße Fuß Bär", "banana papaya", "мама папа"])
def test_no_letter_of_a_short_list_takes_over_the_filler(words):
    cells = Counter(made(words, size=(12, 12)).grid.cells)
    assert len(cells) >= 14 and max(cells.values()) < 144 / 5


def test_phrases_repeats_and_accents():
    result = made(("ice cream", "Ice-Cream", "piñón", "йод"), remove_accents=True, lower_case=True)
    assert repeated_words(result.recipe) == ["Ice-Cream"]
    assert list(map(result.grid.text, result.answers)) == ["icecream", "piñon", "йод"]


@pytest.mark.skipif(sys.platform == "emscripten", reason="starts a process")
def test_the_same_seed_gives_the_same_puzzle_whatever_the_hash_seed():
    code = "from tests.checker import *; print(made(LISTS['spanish20'], size=(10, 10)))"
    grids = {
        subprocess.check_output(
            [sys.executable, "-c", code], env={**os.environ, "PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert len(grids) == 1


@pytest.mark.parametrize(
    ("words", "settings", "reason", "remedies"),
    [
        (ANIMALS, {"size": (7, 7)}, "“elephant” has 8 letters, but the longest", ["size"]),
        (ANIMALS, {"size": (8, 6)}, "No room was found for “", ["size"]),
        (
            ANIMALS,
            {"size": (12, 12), "message": "Hello"},
            "only 104 letters",
            ["size", "allow_filler"],
        ),
        (("encyclopedia",), {"message": "hi", "shape": "star"}, "room for “ency", ["allow_filler"]),
        (ANIMALS, {"size": (2, 2), "painted": (True,) * 4}, "only 2 cells", ["size rectangle"]),
        (("x" * 61, "cat"), {}, "61 letters", []),
    ],
)
def test_a_refusal_offers_only_what_works(words, settings, reason, remedies):
    with pytest.raises(DoesNotFit, match=reason) as refusal:
        made(words, **settings)
    offered = refusal.value.remedies
    changes = [" ".join(name for name, value in vars(one).items() if value) for one in offered]
    assert changes == remedies
    for remedy in offered:
        recipe = remedy.applied_to(Recipe(words, **settings))
        assert not list(broken_guarantees(recipe, finish(make(recipe, offensive()))))


def test_a_refusal_holds_its_facts():
    with pytest.raises(DoesNotFit) as refusal:
        made("elephant giraffe cat", size=(5, 5))
    cause = refusal.value.cause
    assert vars(cause) == {"word": "elephant", "letters": 8, "room": 5, "others": ["giraffe"]}
    assert refusal.value.reason == (
        "“elephant” has 8 letters, but the longest line has only 5 cells. "
        "Too long as well: “giraffe”."
    )


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_long_list_of_hard_snakes(seed):
    sound(LISTS["states50"], rule=Rule.SNAKE, seed=seed, **vars(LEVELS["hard"]))


@pytest.mark.parametrize("message", ["holiday", "holiday time"])
def test_bending_words_leave_a_long_message(message):
    months = [*calendar.month_name][1:]
    settings = {"rule": Rule.BOGGLE, "seed": 274, **vars(LEVELS["medium"])}
    sound(tuple(months), message=f"Have a wonderful summer {message}", **settings)


@pytest.mark.parametrize("rule", [Rule.SNAKE, Rule.BOGGLE])
def test_bending_words_inside_others_leave_a_sure_message(rule):
    words = "apple pineapple stop pots plum melon watermelon fig"
    solution = finish(solve(sound(words, rule=rule, message="Eat your fruit")))
    assert (solution.leftover_text, solution.leftovers.path_dependent) == ("EATYOURFRUIT", False)


@pytest.mark.parametrize("number", range(1, 31))
def test_ordinary_requests_are_made(number):
    recipe = ordinary_request(number)
    assert not list(broken_guarantees(recipe, finish(make(recipe, offensive()))))


@pytest.mark.parametrize(
    ("words", "settings", "reason"),
    [
        ("a", {}, "remove “a”"),
        ("", {}, "no words"),
        ("owl", {"size": (61, 5)}, "60"),
        ("owl", {"directions": (Direction.DR,), "rule": Rule.FOUR}, "direction"),
        ("x" * 61, {}, "61 letters"),
        ("owl", {"message": "?!"}, "no letters"),
    ],
)
def test_impossible_requests_take_no_search(words, settings, reason):
    with pytest.raises(InputError, match=reason):
        for _ in zip(
            make(Recipe(tuple(words.split()), **settings), offensive()), range(400), strict=False
        ):
            pass


def test_a_class_set_has_the_same_words_in_different_grids():
    recipe = Recipe(ANIMALS, pick=8, **vars(LEVELS["hard"]))
    first = finish(make(recipe, offensive()))
    puzzles = finish(sets.class_set(first, recipe, 6, offensive()))
    assert len({puzzle.grid for puzzle in puzzles}) == 6
    assert not [fault for p in puzzles for fault in broken_guarantees(recipe, p)]
    tiny = made("ab", size=(1, 2))
    with pytest.raises(DoesNotFit, match="Only 2 different grids"):
        finish(sets.class_set(tiny, recipe_of(tiny), 3, offensive()))


def test_several_changes_are_promised_in_one_sentence():
    assert Remedy(size="auto", rectangle=True).promise == (
        "It works with these changes: give up the shape; let the size be automatic"
    )


def test_easy_snakes_only_step_forwards_and_down():
    result = sound(ANIMALS, rule=Rule.SNAKE, **vars(LEVELS["easy"]))
    steps = {b - a for path in result.answers for a, b in pairwise(path)}
    assert steps == {1, result.grid.cols}


def test_some_of_the_words_are_those_that_fit():
    for seed in range(5):
        assert made("cat elephant dog hippopotamus", pick=2, size=(5, 5), seed=seed).words == (
            "cat",
            "dog",
        )


def test_emoji_stay_pictures():
    assert set(made(("❤️1️⃣🙂", "🙂🐱🐱"), size=(2, 3)).grid.cells) == {"❤️", "1️⃣", "🙂", "🐱"}
