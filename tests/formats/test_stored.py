import json
import random

import pytest

from tests.checker import LISTS, made
from wordsearch.core.grid import Grid
from wordsearch.core.puzzle import SWITCHES, Puzzle
from wordsearch.core.recipe import Overlap, Recipe
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.shapes import SHAPES
from wordsearch.formats.stored import (
    read_stored_puzzle,
    read_stored_recipe,
    write_puzzle,
    write_recipe,
)

LETTERS = [["A", "b", ""], ["Я", "ß", "7", " "], ["Qu", "कि", "👩‍👩‍👧", "", '"', "\n"]]
JUNK = [None, True, -1, 1e999, 10**30, "", "x", "grid", [], [1], [[]], [1, 2, 3], {}, {"a": 1}]
# Values like this one are in users' browsers: it must always open.
RELEASED = """{"rows": 2, "cols": 4, "cells": "CATHDOG ", "words": ["cat", "dog"], "rule": "four",
"clues": ["Purrs", ""], "title": "Pets", "message": "H", "directions": ["LR"], "off": ["hints"],
"answers": "0aa,4aa", "spared": "3c.0", "recipe": {"size": [2, 4], "painted": "grid", "seed": 9}}"""


def random_puzzle(rng):
    letters = rng.choice(LETTERS)
    rows, cols = rng.randint(0, 5), rng.randint(0, 5)
    grid = Grid(rows, cols, tuple(rng.choices(letters, k=rows * cols)))

    def text():
        return "".join(rng.choices(letters, k=rng.randint(0, 4)))

    def paths():
        return [tuple(rng.sample(range(30), rng.randint(0, 5))) for _ in range(rng.randint(0, 3))]

    def shared_fields():
        words = tuple(text() for _ in range(rng.randint(0, 3)))
        return {
            "words": words,
            "clues": rng.choice([(), tuple(text() for _ in words)]),
            "title": text(),
            "message": text(),
            "rule": rng.choice(list(Rule)),
            "directions": tuple(rng.sample(list(Direction), rng.choice([0, 2, 8]))),
        }

    common = shared_fields()
    switches = ("decoys", "filler_after_message", "lower_case", "remove_accents")
    recipe = Recipe(
        **rng.choice([common, shared_fields()]),
        overlap=rng.choice(list(Overlap)),
        size=rng.choice(["auto", "smallest", (rows, cols), (99, 0)]),
        shape=rng.choice(["", *SHAPES]),
        painted=rng.choice([(), (True, False), tuple(map(bool, grid.cells))]),
        pick=rng.randint(0, 3),
        seed=rng.choice([1, 0, -5, 10**20]),
        **{name: rng.random() < 0.5 for name in switches},
    )
    return Puzzle(
        grid,
        **common,
        **{name: rng.random() < 0.5 for name in SWITCHES},
        answers=tuple(paths()),
        spared=frozenset(paths()),
        recipe=rng.choice([None, recipe, recipe]),
    )


def through_json(value):
    return json.loads(json.dumps(value))


def test_every_field_comes_back_exactly():
    rng = random.Random(1)
    for _ in range(1_000):
        puzzle = random_puzzle(rng)
        assert read_stored_puzzle(through_json(write_puzzle(puzzle))) == puzzle
        if puzzle.recipe:
            assert read_stored_recipe(through_json(write_recipe(puzzle.recipe))) == puzzle.recipe


def test_a_released_value_opens():
    common = {"clues": ("Purrs", ""), "title": "Pets", "message": "H", "rule": Rule.FOUR}
    common |= {"words": ("cat", "dog"), "directions": (Direction.LR,)}
    recipe = Recipe(
        **common, size=(2, 4), painted=(*[True] * 7, False), seed=9, overlap=Overlap.SOME
    )
    assert read_stored_puzzle(json.loads(RELEASED)) == Puzzle(
        Grid(2, 4, (*"CATHDOG", "")),
        **common,
        hints=False,
        answers=((0, 1, 2), (4, 5, 6)),
        spared=frozenset({(3, 7, 0)}),
        recipe=recipe,
    )


def test_five_hundred_large_puzzles_fit_in_local_storage():
    stored = json.dumps(write_puzzle(made(LISTS["states50"], shape="heart")))
    assert 500 * 2 * len(stored) < 2.5 * 2**20  # two bytes a character, in half of the room


def test_a_whole_number_may_be_written_with_a_decimal_point():
    with_points = json.loads(RELEASED, parse_int=float)
    assert repr(read_stored_puzzle(with_points)) == repr(read_stored_puzzle(json.loads(RELEASED)))
    with pytest.raises(ValueError):
        read_stored_recipe({"seed": 9.5})


@pytest.mark.parametrize("junk", JUNK, ids=repr)
def test_junk_anywhere_is_read_as_a_puzzle_or_raises_value_error(junk):
    good = json.loads(RELEASED)
    values = [good | {name: junk} for name in good]
    values += [good | {"recipe": {name: junk}} for name in vars(Recipe(()))]
    for value in values:
        try:
            puzzle = read_stored_puzzle(value)
        except ValueError:
            continue
        assert puzzle in {read_stored_puzzle(through_json(write_puzzle(puzzle)))}
    with pytest.raises(ValueError):
        read_stored_puzzle(junk)


@pytest.mark.parametrize(
    "change",
    [{"rows": 3}, {"clues": ["one"]}, {"answers": "a0"}, {"recipe": {"shape": "blob"}}],
    ids=repr,
)
def test_parts_that_do_not_agree_are_refused(change):
    with pytest.raises(ValueError):
        read_stored_puzzle(json.loads(RELEASED) | change)
