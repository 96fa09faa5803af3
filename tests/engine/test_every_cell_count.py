"""Letters counted against the boards, with no grid made."""

import pytest

from tests.engine.every_cell_making import ORCHESTRA, painted, recipe, sound
from wordsearch.core.recipe import Remedy
from wordsearch.engine.make.every_cell.count import count_letters, left_out
from wordsearch.engine.make.every_cell.refusals import NearBoard
from wordsearch.engine.make.every_cell.whole_list import way_to_keep_all
from wordsearch.engine.make.refusals import NoWordsToHide


def test_letters_are_counted_as_the_grid_will_hold_them():
    count = count_letters(
        recipe(("ice cream", "run (verb)", "Ice Cream", "a"), message="Go on, you!")
    )
    assert (count.letters, count.size, count.fits, count.chooses_words) == (18, (6, 3), True, False)
    assert (count.above, count.below) == (NearBoard((5, 4), 2), NearBoard((4, 4), 2))


@pytest.mark.parametrize(
    ("settings", "size", "fits", "chooses_words"),
    [
        ({"size": (6, 8)}, (6, 8), True, False),
        ({"size": (6, 6)}, (6, 6), True, True),
        ({"size": (7, 7)}, None, False, False),
        ({"pick": 5}, None, True, True),
        ({"message": "Hey"}, None, False, False),
        ({"size": (0, 99)}, None, False, False),
        (painted("... ..."), None, False, False),
    ],
)
def test_the_count_says_what_the_maker_will_do(settings, size, fits, chooses_words):
    count = count_letters(recipe(**settings))
    assert (count.size, count.fits, count.chooses_words) == (size, fits, chooses_words)


def test_counting_an_empty_list_raises_nothing():
    count = count_letters(recipe(""))
    assert count.letters == 0 and isinstance(count.refusal, NoWordsToHide)


@pytest.mark.parametrize(
    ("asked", "change"),
    [
        (recipe(size=(6, 6)), Remedy(size="auto")),
        (recipe(**painted("###### " * 6)), Remedy(size="auto", rectangle=True)),
    ],
)
def test_a_board_for_the_whole_list_is_named(asked, change):
    remedy = way_to_keep_all(asked)
    assert (remedy, remedy.board) == (change, (8, 6))
    assert left_out(sound(remedy.applied_to(asked))) == []


@pytest.mark.parametrize(
    "asked",
    [
        recipe(ORCHESTRA + " tuba", size=(6, 6)),
        recipe(ORCHESTRA.replace("viola", "chest"), size=(6, 6)),
        recipe(tuple(ORCHESTRA.split())[::-1], size=(4, 4), spanning=True),
        recipe(size=(6, 6), pick=6),
    ],
)
def test_no_board_is_named_for_a_list_that_cannot_be_used_whole(asked):
    assert way_to_keep_all(asked) is None
