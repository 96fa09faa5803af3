from dataclasses import replace

import pytest

from wordsearch.core.recipe import LEVELS, Recipe, at_level, level_of
from wordsearch.core.rules import Direction, Rule


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("level", LEVELS)
def test_a_recipe_knows_its_level(level, rule):
    recipe = at_level(Recipe(("cat",), rule=rule), level)
    assert level_of(recipe) == level
    assert level_of(replace(recipe, directions=recipe.ways[::-1])) == level


def test_settings_of_ones_own_are_no_level():
    assert level_of(Recipe(("cat",), directions=(Direction.LR,))) == ""
    assert level_of(Recipe(("cat",), decoys=True)) == ""
