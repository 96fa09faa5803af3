"""A book's puzzles, and one list at three levels."""

from dataclasses import replace

import pytest

from tests.checker import LISTS, broken_guarantees, offensive
from wordsearch.core.errors import DoesNotFit
from wordsearch.core.jobs import finish
from wordsearch.core.recipe import Recipe, at_level, level_of
from wordsearch.engine.make.books import make_book
from wordsearch.engine.make.maker import make
from wordsearch.engine.make.set_refusals import LevelCopiesOutOfRange, SetSizeOutOfRange
from wordsearch.engine.make.sets import level_set

KITCHEN = LISTS["kitchen25"]
PETS = ("cat", "dog", "rabbit")


def lists_of(*counts, **settings):
    return [
        Recipe(KITCHEN[:count], title=f"List {seed}", seed=seed, **settings)
        for seed, count in enumerate(counts, 1)
    ]


def sound(puzzles):
    assert not [fault for one in puzzles for fault in broken_guarantees(one.recipe, one)]
    return puzzles


def book(recipes, largest=lambda _: (60, 60)):
    made = finish(make_book(recipes, offensive(), largest))
    sound(made.puzzles)
    return made


def sizes(puzzles):
    return [(puzzle.grid.rows, puzzle.grid.cols) for puzzle in puzzles]


def alone(recipes):
    return [finish(make(recipe, offensive())) for recipe in recipes]


def test_similar_lists_share_a_size_and_a_very_different_one_keeps_its_own():
    recipes = lists_of(16, 18, 20, 3)
    own = sizes(alone(recipes))
    assert len(set(own[:3])) > 1
    assert sizes(book(recipes).puzzles) == [own[2]] * 3 + [own[3]]


def test_each_puzzle_carries_a_recipe_that_gives_it_again():
    recipes = [*lists_of(16, 20), Recipe(PETS, message="Well done", size=(7, 7))]
    puzzles = book(recipes, lambda _: (13, 14)).puzzles
    assert alone([puzzle.recipe for puzzle in puzzles]) == puzzles


@pytest.mark.parametrize("size", [(15, 15), "smallest"])
def test_a_size_that_was_asked_for_is_obeyed(size):
    recipes = lists_of(2, 3, size=size)
    assert book(recipes, lambda _: (3, 3)).puzzles == alone(recipes)


def test_a_grid_is_made_at_the_largest_size_that_its_page_allows():
    assert sizes(book(lists_of(20, 20), lambda _: (13, 14)).puzzles) == [(13, 14)] * 2
    assert sizes(book(lists_of(12, shape="circle"), lambda _: (12, 20)).puzzles) == [(12, 12)]


def test_pages_with_nearly_the_same_room_get_grids_of_one_size():
    room = {"List 1": (13, 13), "List 2": (12, 13), "List 3": (13, 13), "List 4": (10, 13)}
    puzzles = book(lists_of(20, 20, 20, 20), lambda recipe: room[recipe.title]).puzzles
    assert sizes(puzzles) == [(12, 13)] * 3 + [(10, 13)]


def test_a_narrow_page_is_used_to_its_full_height_before_a_grid_outgrows_it():
    [recipe] = lists_of(25)
    [(side, _)] = sizes(alone([recipe]))
    [(rows, cols)] = sizes(book([recipe], lambda _: (30, 10)).puzzles)
    assert cols == 10 and rows >= side


@pytest.mark.parametrize("room", [(6, 6), (0, 0)])
def test_words_that_cannot_fit_their_page_are_still_hidden_in_a_small_grid(room):
    recipes = [*lists_of(20), Recipe(("hippopotamus", *PETS))]
    made = book(recipes, lambda _: room)
    assert not made.problems
    assert sizes(made.puzzles)[0] < sizes(alone(recipes))[0]
    assert sizes(made.puzzles)[1] == (12, 12)


def test_a_message_is_all_that_is_left_where_that_can_be():
    [puzzle] = book(lists_of(12, message="Well done")).puzzles
    assert (puzzle.message, puzzle.recipe.filler_after_message) == ("Well done", False)


@pytest.mark.parametrize(
    "recipe",
    [
        Recipe(PETS, message="Well done", size=(9, 9)),
        Recipe(("hippopotamus", "cat"), message="Hi", shape="heart"),
    ],
)
def test_a_message_gets_filler_where_it_needs_some(recipe):
    with pytest.raises(DoesNotFit):
        alone([recipe])
    [puzzle] = book([recipe]).puzzles
    assert (puzzle.message, puzzle.recipe.filler_after_message) == (recipe.message, True)


def test_lists_of_the_same_words_and_seed_have_different_grids():
    assert len({puzzle.grid for puzzle in book([Recipe(PETS)] * 3).puzzles}) == 3


def test_a_list_that_does_not_fit_is_named_with_a_size_that_works():
    fits = Recipe(("cat", "dog"), size=(5, 5))
    made = book([fits, replace(fits, words=("elephant",), title="Large"), fits])
    [problem] = map(str, made.problems)
    assert list(made.by_list) == [0, 2]
    assert problem.startswith("“Large” is left out. “elephant” has 8 letters")
    assert problem.endswith("It fits in 8 × 8.")


def test_lists_that_are_left_out_for_one_cause_are_one_problem_with_one_fix():
    long = [Recipe(("elephant",), title=f"List {n}", size=(5, 5)) for n in range(1, 13)]
    made = book([*long, Recipe((), title="Empty"), Recipe(PETS)])
    too_long, empty = map(str, made.problems)
    assert too_long.startswith("12 lists are left out for the same reason: “List 1”, “List 2”")
    assert too_long.endswith("It works with this change: let the size be automatic.")
    assert empty == "“Empty” is left out. There are no words to hide."


def test_a_fix_is_promised_only_if_it_works_for_every_list():
    recipes = [Recipe((word,), size=(5, 5)) for word in ("elephant", "x" * 70)]
    [problem] = book(recipes).problems
    assert "It works" not in str(problem)


def test_words_of_one_cell_are_named_once():
    recipes = [Recipe(("माँ", "पिता", "बहन")), Recipe(("माँ", "a", *PETS))]
    made = finish(make_book(recipes, offensive(), lambda _: (60, 60)))
    assert [puzzle.words for puzzle in made.puzzles] == [("पिता", "बहन"), PETS]
    assert list(map(str, made.problems)) == [
        "“माँ” and “a” are left out, because a hidden word needs at least two cells."
    ]


def test_a_word_of_one_cell_is_not_picked_while_there_are_others():
    for seed in range(8):
        [puzzle] = alone([Recipe(("a", "I", *PETS), pick=3, seed=seed)])
        assert puzzle.words == PETS


@pytest.mark.parametrize("count", [0, 301])
def test_a_book_has_a_limit(count):
    with pytest.raises(SetSizeOutOfRange):
        book([Recipe(PETS)] * count)


def test_three_levels_have_the_same_words_and_so_many_copies_each():
    recipe = Recipe(KITCHEN, pick=8, seed=4)
    puzzles = sound(finish(level_set(recipe, 2, offensive())))
    assert [level_of(one.recipe) for one in puzzles] == ["easy"] * 2 + ["medium"] * 2 + ["hard"] * 2
    assert len({one.words for one in puzzles}) == len(set(sizes(puzzles))) == 1
    assert len({one.grid for one in puzzles}) == 6
    assert puzzles[:1] == alone([at_level(recipe, "easy")])


def test_three_levels_keep_their_message():
    recipe = Recipe(KITCHEN[:8], message="Well done", size=(12, 12))
    puzzles = sound(finish(level_set(recipe, 1, offensive())))
    assert [one.message for one in puzzles] == ["Well done"] * 3


@pytest.mark.parametrize("copies", [0, 101])
def test_three_levels_have_a_limit(copies):
    with pytest.raises(LevelCopiesOutOfRange):
        finish(level_set(Recipe(PETS), copies, offensive()))
