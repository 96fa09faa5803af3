import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.checker import AWKWARD, LISTS, broken_guarantees, offensive, plain, random_recipe
from tests.helpers import SEASIDE, SEASIDE_WORDS, grid_of, puzzle_of
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.core.message import message_cells
from wordsearch.core.recipe import LEVELS, Recipe
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.leftovers import are_few
from wordsearch.engine.make import editing
from wordsearch.engine.make.editing import (
    EditRefused,
    filler_cells,
    path_from,
    shifted_path,
    turned_path,
)
from wordsearch.engine.make.maker import make

ANIMALS = LISTS["animals20"]
EASY = LEVELS["easy"].directions
PETS = "CATQQ/QQQQQ/DOGQQ/QQQQQ/QQQQQ"


def made(recipe):
    return finish(make(recipe, offensive()))


def adopted(grid, words, rule="eight", **more):
    return finish(editing.adopt(puzzle_of(grid, words, rule, **more))).puzzle


def moved(puzzle, word, path):
    return finish(editing.move_word(puzzle, puzzle.words.index(word), path, offensive()))


def retyped(puzzle, cell, letter):
    return finish(editing.retype_filler(puzzle, cell, letter, offensive()))


def reworded(puzzle, words=None, **settings):
    words = words.split() if isinstance(words, str) else words or puzzle.recipe.words
    recipe = replace(puzzle.recipe, words=tuple(words), **settings)
    return finish(editing.with_words(puzzle, recipe, offensive()))


def places(puzzle):
    return dict(zip(puzzle.words, puzzle.answers, strict=True))


def changed_cells(before, after):
    return {cell for cell, old in enumerate(before.grid.cells) if after.grid.cells[cell] != old}


def faults(puzzle):
    return list(broken_guarantees(replace(puzzle.recipe, words=puzzle.words, pick=0), puzzle))


def test_a_moved_word_changes_only_its_old_and_new_cells():
    before = adopted(PETS, "cat dog")
    after = moved(before, "cat", (24, 23, 22))
    assert places(after) == {"cat": (24, 23, 22), "dog": (10, 11, 12)}
    assert changed_cells(before, after) == {0, 1, 2, 22, 23, 24}
    assert not faults(after)
    assert moved(before, "cat", (24, 23, 22)) == after
    assert moved(before, "cat", (0, 1, 2)) is before


def test_filler_gives_way_where_it_would_spell_a_word_again():
    before = adopted("CATQQ/QQQQQ/QQQQQ/AQQQQ/TQQQQ", "cat")
    after = moved(before, "cat", (10, 11, 12))
    assert len(changed_cells(before, after) & {15, 20}) == 1
    assert not faults(after)


@pytest.mark.parametrize(
    ("grid", "words", "path", "reason"),
    [
        (PETS, "cat dog", (1, 6, 11), "“cat” would clash with “dog” at row 3, column 2."),
        (PETS, "cat dog", None, "“cat” would not fit on the board there."),
        (PETS, "cat dog", (23, 24, 25), "would not fit"),
        ("C A T/_ Q Q/Q Q Q", "cat", (3, 4, 5), "would not fit"),
        (PETS, "cat dog", (5, 6), "“cat” needs 3 cells."),
        (PETS, "cat dog", (3, 4, 5), "“cat” may not run that way"),
        (PETS, "cat dog", (3, 4, 9), "may not run that way"),
        ("RAINQQQ/QQQQQQQ/RAINBOW", "rain rainbow", (14, 15, 16, 17), "“rain” would lie inside"),
        ("RAINBOW/QQQQQQQ/RAINQQQ", "rainbow rain", tuple(range(14, 21)), "“rain” would lie"),
        ("CATQ/QQQQ/QQQQ/ANTQ/TOEQ", "cat ant toe", (8, 9, 10), "spell “cat” a second time"),
    ],
)
def test_a_refused_move_gives_the_reason(grid, words, path, reason):
    with pytest.raises(EditRefused, match=reason):
        moved(adopted(grid, words), words.split()[0], path)


def test_a_word_keeps_to_the_level_s_directions():
    with pytest.raises(EditRefused, match="may not run"):
        moved(adopted(PETS, "cat dog", directions=EASY), "cat", (2, 1, 0))


def test_an_offensive_word_is_refused_but_not_shown():
    puzzle = adopted("ANTQ/QQQQ/QQQQ/SUNQ/SKYQ", "ant sun sky")
    for edit in (lambda: moved(puzzle, "ant", (8, 9, 10)), lambda: retyped(puzzle, 8, "a")):
        with pytest.raises(EditRefused, match="not fit for a classroom") as refusal:
            edit()
        assert vars(refusal.value) == {"cells": ()}


def test_the_message_is_laid_again():
    before = adopted("CAT/HEY/COW", "cat cow", message="Hey")
    assert moved(before, "cat", (3, 4, 5)).grid == grid_of("HEY/CAT/COW")
    with pytest.raises(EditRefused, match="1 cell over after the message"):
        moved(adopted("CATH/ELLO/COWS", "cat cow", message="Hellos"), "cat", (8, 5, 2))
    with pytest.raises(EditRefused, match="no room for 1 letter of the message"):
        moved(adopted("CAT/OHE/WYA", "cow cat", message="Heya"), "cow", (6, 7, 8))


def test_a_little_filler_is_never_taken_for_a_message():
    before = adopted("CAT/OQQ/WQQ", "cow cat")
    assert before.guess_message and not before.message
    after = reworded(before, "cow cat be")
    assert not after.guess_message
    assert reworded(after, "cow cat").guess_message


@pytest.mark.parametrize(
    ("grid", "words", "typed", "shown"),
    [
        ("CATQ/QQQQ", "cat", " é", "É"),
        ("catq/qqqq", "cat", "Z", "z"),
        ("CATQ/QQQQ", "cat", "ß", "ẞ"),
        ("KIZQ/QQQQ", "kız", "i", "İ"),
        ("1234/0000", "123", "7", "7"),
    ],
)
def test_filler_is_retyped_in_the_grid_s_own_case(grid, words, typed, shown):
    before = adopted(grid, words)
    assert retyped(before, 7, typed) == replace(before, grid=before.grid.with_cell(7, shown))


@pytest.mark.parametrize(
    ("cell", "letter", "reason"),
    [
        (1, "x", "part of “cat”"),
        (3, "x", "part of the hidden message"),
        (12, "x", "not on the board"),
        (10, "t", "spell “cat” a second time"),
        *(
            (11, text, "exactly one letter")
            for text in ("", " ", "ab", "a.", "?", "7", "<", "\u0301")
        ),
    ],
)
def test_a_refused_letter_gives_the_reason(cell, letter, reason):
    with pytest.raises(EditRefused, match=reason):
        retyped(adopted("CATH/IQQQ/CAQQ", "cat", message="hi"), cell, letter)


def test_paths_stop_at_the_edge_of_the_board_and_the_shape():
    puzzle = adopted("C A T Q/Q Q Q Q/Q Q Q _", "cat")
    assert shifted_path(puzzle, (0, 1, 2), 1, 1) == (5, 6, 7)
    assert {shifted_path(puzzle, (0, 1, 2), *by) for by in ((0, 2), (-1, 0), (2, 1))} == {None}
    assert path_from(puzzle, 8, Direction.UR, 3) == (8, 5, 2)
    assert path_from(puzzle, 3, Direction.TD, 3) is None


def test_a_straight_word_turns_to_the_next_direction_that_is_allowed_and_fits():
    puzzle, easy = adopted(PETS, "cat"), adopted(PETS, "cat", directions=EASY)
    assert turned_path(puzzle, (0, 1, 2)) == (0, 6, 12)
    assert turned_path(puzzle, (0, 1, 2), clockwise=False) == (0, 5, 10)
    assert turned_path(puzzle, (0, 1, 2), about_middle=True) == (2, 1, 0)
    assert turned_path(easy, (0, 1, 2)) == (0, 5, 10)
    assert turned_path(easy, (20, 21, 22)) is None


def test_a_bent_word_turns_by_quarters_or_else_is_mirrored():
    grid = "QQQQQ/QQQQQ/QQCAQ/QQQTQ/QQQQQ"
    assert turned_path(adopted(grid, "cat", "snake"), (12, 13, 18)) == (12, 17, 16)
    assert turned_path(adopted(grid, "cat", "snake", directions=EASY), (12, 13, 18)) == (12, 17, 18)


@pytest.mark.parametrize("rule", Rule)
def test_adding_and_removing_words_leaves_the_others_in_place(rule):
    before = made(Recipe(ANIMALS[:10], rule=rule, size=(13, 13), shape="circle"))
    after = reworded(before, [*ANIMALS[1:10], "quail", "newt"])
    assert places(after).items() > {*places(before).items()} - {(ANIMALS[0], before.answers[0])}
    expected = {*before.answers[0], *after.answers[-1], *after.answers[-2]}
    assert len(changed_cells(before, after) - expected) <= 3
    assert not faults(after)


def test_clues_title_and_order_change_no_cell():
    before = adopted(PETS, "cat dog")
    after = reworded(before, "DOG cat", clues=("Barks", ""), title="Pets")
    assert (after.grid, after.answers) == (before.grid, before.answers[::-1])
    assert (after.words, after.clues, after.title) == (("DOG", "cat"), ("Barks", ""), "Pets")


@pytest.mark.parametrize("rule", Rule)
def test_a_word_that_is_being_typed_stays_where_it_began(rule):
    puzzle = adopted("CATQQQQ/QQQQQQQ/QQQQQQQ/QQQQQQQ/FRQQQQQ", "cat fr", rule)
    for word in ("fro", "frog", "frogs", "flogs", "flo"):
        puzzle = reworded(puzzle, ["cat", word])
        assert puzzle.answers[1][:2] == (28, 29)
        assert not faults(puzzle)


def test_a_word_that_grows_past_the_edge_slides_back():
    puzzle = reworded(adopted("CATQQ/QQQQQ/QQDOG", "cat dog"), "cat dogs")
    assert puzzle.answers[1] == (11, 12, 13, 14)


def test_a_new_word_that_other_words_already_spell_lies_there():
    puzzle = adopted("CATQQ/OWLQQ/WETQQ/QQQQQ/QQQQQ", "cat owl wet")
    assert reworded(puzzle, "cat owl wet cow").answers[3] == (0, 5, 10)


def test_the_picked_words_stay_when_the_list_changes():
    before = made(Recipe(ANIMALS, pick=6))
    assert reworded(before, ["quail", *ANIMALS]).words == before.words
    respelt = [word + "s" if word == before.words[0] else word for word in ANIMALS]
    assert reworded(before, respelt).words == (before.words[0] + "s", *before.words[1:])
    more = reworded(before, pick=7)
    assert len(more.words) == 7 and places(more).items() > places(before).items()


def test_an_exact_message_allows_only_changes_that_leave_its_cells():
    puzzle = adopted("CAT/HEY/COW", "cat cow", message="Hey")
    assert reworded(puzzle, "cat hen").grid == grid_of("CAT/HEY/HEN")
    assert reworded(puzzle, message="Yes").grid == grid_of("CAT/YES/COW")
    assert reworded(puzzle, "cat") is None
    assert reworded(puzzle, "cat", filler_after_message=True).answers == ((0, 1, 2),)


def test_the_case_changes_in_place():
    assert reworded(adopted(PETS, "cat dog"), lower_case=True).grid == grid_of(PETS.lower())


def test_some_changes_need_a_new_grid():
    puzzle = adopted(PETS, "cat dog")
    assert reworded(puzzle, "cat dog elephant") is None
    assert reworded(puzzle, "hen owl") is None
    for settings in ({"seed": 2}, {"size": (6, 6)}, {"rule": Rule.FOUR}, {"shape": "heart"}):
        assert reworded(puzzle, **settings) is None
    with pytest.raises(InputError, match="two letters"):
        reworded(puzzle, "e")
    assert reworded(puzzle, "cat dog e").grid == puzzle.grid


def test_an_adopted_puzzle_keeps_its_grid_and_names_the_words_that_it_lacks():
    puzzle = puzzle_of(PETS, "cat owl dog Cat q", clues=("Purrs", "Hoots", "Barks", "", ""))
    adoption = finish(editing.adopt(puzzle))
    assert adoption.left_out == ("owl", "q")
    assert (adoption.puzzle.grid, adoption.puzzle.clues) == (puzzle.grid, ("Purrs", "Barks"))
    assert places(adoption.puzzle) == {"cat": (0, 1, 2), "dog": (10, 11, 12)}
    assert finish(editing.adopt(adoption.puzzle)).puzzle == adoption.puzzle


@pytest.mark.parametrize("seed", range(1, 9))
def test_adoption_changes_nothing_in_a_made_puzzle(seed):
    puzzle = made(random_recipe(seed))
    assert finish(editing.adopt(puzzle)) == editing.Adoption(puzzle, ())


def test_adoption_drops_a_recipe_and_answers_that_no_longer_suit_the_puzzle():
    changed = replace(adopted(PETS, "cat"), words=("dog", "cat"), rule=Rule.FOUR)
    puzzle = finish(editing.adopt(changed)).puzzle
    assert (puzzle.recipe.words, puzzle.recipe.rule) == (("dog", "cat"), Rule.FOUR)
    assert puzzle.answers == ((10, 11, 12), (0, 1, 2))
    with pytest.raises(InputError, match="no words"):
        adopted(PETS, "owl")


def test_adoption_takes_a_few_leftovers_for_the_message():
    assert adopted("CAT/HEN/OWL/YES", "cat hen owl").recipe.message == "YES"
    assert adopted("CAT/HEN/OWL/YES", "cat hen owl", guess_message=False).message == ""
    assert adopted(SEASIDE, SEASIDE_WORDS).recipe.words == SEASIDE_WORDS


def test_adoption_prefers_a_word_s_own_place_in_an_allowed_direction():
    puzzle = adopted("RAINBOW/NIARQQQ/QQQRAIN/QQQQQQQ", "rain rainbow", directions=EASY)
    assert puzzle.answers[0] == (17, 18, 19, 20)
    assert adopted("STOPQ/QQQQQ/POTSQ", "stop pots").answers == ((0, 1, 2, 3), (10, 11, 12, 13))


@pytest.mark.parametrize("rule", Rule)
def test_faults_that_were_already_there_block_no_edit(rule):
    grid = "CATQQQQ/OWLQQQQ/WETQQQQ/QQQQQQQ/QQQQCOW/QQQQQQQ/HENQQQQ"
    puzzle = adopted(grid, "cat owl wet cow hen", rule)
    puzzle = replace(puzzle, answers=(*puzzle.answers[:3], (32, 33, 34), puzzle.answers[4]))
    assert faults(puzzle)
    assert retyped(puzzle, 48, "z").grid.cells[48] == "Z"
    assert moved(puzzle, "hen", (46, 47, 48)).answers[4] == (46, 47, 48)
    assert reworded(puzzle, [*puzzle.words, "pig"]).answers[:5] == puzzle.answers


def test_a_move_mends_a_second_copy_in_the_filler():
    puzzle = adopted("CATQQ/QQQQQ/DOGQQ/QQQQQ/QQCAT", "cat dog")
    assert faults(puzzle) and not faults(moved(puzzle, "dog", (11, 12, 13)))


def test_a_word_moves_with_its_tiles_and_without_the_accents_that_the_grid_lacks():
    puzzle = adopted("Qu I Z X/X X X X/C A F E/X X X X", "quiz café")
    puzzle = moved(moved(puzzle, "quiz", (1, 2, 3)), "café", (12, 13, 14, 15))
    assert list(map(puzzle.grid.text, puzzle.answers)) == ["QuIZ", "CAFE"]
    assert reworded(puzzle, "quiz café owl").answers[:2] == puzzle.answers


def random_edit(puzzle, rng):
    """Return the kind of an edit, the words that it may move, and its job."""
    word, cell = rng.randrange(len(puzzle.words)), rng.randrange(len(puzzle.grid.cells))
    path = puzzle.answers[word]
    kind = rng.choice(["move", "move", "move", "retype", "reword"])
    if kind == "retype":
        letter = rng.choice("".join(puzzle.words))
        cell = rng.choice([cell, *filler_cells(puzzle)])
        return kind, set(), editing.retype_filler(puzzle, cell, letter, offensive())
    if kind == "move":
        paths = [
            shifted_path(puzzle, path, rng.randint(-2, 2), rng.randint(-2, 2)),
            turned_path(puzzle, path, about_middle=rng.random() < 0.5),
            path_from(puzzle, cell, rng.choice(list(Direction)), len(path)),
            path[::-1],
        ]
        job = editing.move_word(puzzle, word, rng.choice(paths), offensive())
        return kind, {puzzle.words[word]}, job
    words, target = list(puzzle.recipe.words), puzzle.words[word]
    replacements = rng.choice(
        [[], [target + "s"], [target[:-1] + "o"], [target, rng.choice(AWKWARD)]]
    )
    at = words.index(target)
    words[at : at + 1] = [one for one in replacements if one == target or one not in words]
    recipe = replace(puzzle.recipe, words=tuple(words))
    return kind, set(), editing.with_words(puzzle, recipe, offensive())


def edit_at_random(puzzle, count):
    """Check each of so many edits, and count those of each kind that were accepted."""
    recipe = puzzle.recipe
    rng, accepted = random.Random(recipe.seed), Counter()
    for _ in range(count):
        kind, may_move, job = random_edit(puzzle, rng)
        try:
            edited = finish(job)
        except EditRefused as refusal:
            assert str(refusal).endswith(".")
            continue
        if edited is None or len(edited.words) < 3:
            continue
        assert not faults(edited)
        for word, path in places(edited).items():
            assert plain(edited.grid.text(path)) == plain(word)
            assert word in may_move or places(puzzle).get(word, path) == path
        assert plain(edited.grid.text(message_cells(edited))) == plain(recipe.message)
        assert list(map(bool, edited.grid.cells)) == list(map(bool, puzzle.grid.cells))
        is_little = are_few(len(filler_cells(edited)), edited.grid)
        assert edited.guess_message == (bool(recipe.message) or not is_little)
        accepted[kind] += edited.grid != puzzle.grid
        puzzle = edited
    return +accepted


@pytest.mark.sampled(5)
@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("shape", ["", "heart"])
@pytest.mark.parametrize("message", ["", "Well done"])
def test_random_edits_keep_every_guarantee(rule, shape, message):
    words = (*AWKWARD[:5], *ANIMALS[:4])
    recipe = Recipe(words, rule=rule, shape=shape, message=message, filler_after_message=True)
    assert set(edit_at_random(made(recipe), 50)) == {"move", "retype", "reword"}


@pytest.mark.parametrize("seed", range(2, 13))  # the first board is too full for any edit
def test_random_edits_of_random_recipes_keep_every_guarantee(seed):
    assert edit_at_random(made(random_recipe(seed)), 30)


@pytest.mark.parametrize("rule", Rule)
def test_random_edits_keep_an_exact_message(rule):
    recipe = Recipe(ANIMALS[:6], rule=rule, message="Never odd or even, they said")
    assert set(edit_at_random(made(recipe), 80)) == {"move", "reword"}


@pytest.mark.parametrize("seed", range(13, 21))
def test_a_puzzle_that_has_lost_its_answers_and_recipe_can_be_edited(seed):
    bare = replace(made(random_recipe(seed)), answers=(), recipe=None)
    puzzle = finish(editing.adopt(bare)).puzzle
    assert replace(puzzle, answers=(), recipe=None) == bare
    assert edit_at_random(puzzle, 20)
