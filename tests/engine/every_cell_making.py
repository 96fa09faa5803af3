"""What the tests of the every-cell maker share."""

from dataclasses import replace

import pytest

from tests.checker import LISTS, broken_guarantees, offensive
from wordsearch.core.errors import DoesNotFit
from wordsearch.core.jobs import finish
from wordsearch.core.recipe import Recipe
from wordsearch.core.rules import Rule
from wordsearch.engine.make.every_cell.count import left_out
from wordsearch.engine.make.maker import make

ORCHESTRA = "orchestra viola trumpet cello bassoon timpani oboe harp"  # 48 letters
MANY = LISTS["states50"] + LISTS["elements30"] + LISTS["kitchen25"] + LISTS["animals20"]
BOTH_RULES = pytest.mark.parametrize("rule", [Rule.SNAKE, Rule.BOGGLE])


def recipe(words=ORCHESTRA, **settings):
    words = tuple(words.split()) if isinstance(words, str) else words
    return replace(Recipe(words, rule=Rule.BOGGLE, every_cell=True), **settings)


def painted(rows):
    rows = rows.split()
    return {"size": (len(rows), len(rows[0])), "painted": tuple(x == "#" for x in "".join(rows))}


def sound(asked):
    puzzle = finish(make(asked, offensive()))
    assert list(broken_guarantees(asked, puzzle)) == []
    return puzzle


def size_of(puzzle):
    return puzzle.grid.rows, puzzle.grid.cols


def refusal_of(asked):
    """The refusal, each of whose remedies must keep its promise."""
    with pytest.raises(DoesNotFit) as raised:
        finish(make(asked, offensive()))
    for remedy in raised.value.remedies:
        puzzle = sound(remedy.applied_to(asked))
        assert puzzle.recipe.pick or tuple(left_out(puzzle)) == remedy.left_out
    return raised.value
