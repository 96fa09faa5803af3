"""A saved puzzle opens as itself, from every format and from earlier releases."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.checker import AWKWARD, LISTS, made, offensive
from tests.formats.saving import WRITERS, by_hand, read, reopened
from tests.helpers import grid_of, puzzle_of
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import recipe_of
from wordsearch.core.recipe import LEVELS
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.shape_finding import shape_of
from wordsearch.core.shapes import SHAPES, shape_mask
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.make.maker import make
from wordsearch.engine.solver import solve
from wordsearch.formats.puzzle_text import write_csv, write_text
from wordsearch.play.game import new_game
from wordsearch.play.playable import puzzle_to_play

# Release ca5c3b9 wrote these. Add to the file, and never change it.
GOLDEN = json.loads((Path(__file__).parent / "golden_files.json").read_bytes())
SETTINGS = [
    {"seed": 1},
    {"seed": 482_113, "title": "Week 12", "size": "smallest", **vars(LEVELS["hard"])},
    {"seed": -3, "shape": "heart", "lower_case": True, **vars(LEVELS["easy"])},
    {"rule": Rule.FOUR, "message": "Well done", **vars(LEVELS["medium"])},
    {"rule": Rule.SNAKE, "message": "Hi", "filler_after_message": True, "remove_accents": True},
    {"rule": Rule.BOGGLE, "size": (12, 13), "painted": (False, *[True] * 155)},
]


@pytest.mark.parametrize("settings", SETTINGS)
def test_a_made_puzzle_reopens_with_its_key_and_settings(settings):
    puzzle = made(AWKWARD, **settings)
    for form in ("text", "csv", "json", "make", "print"):
        assert reopened(puzzle, form) == puzzle, form
    for form in ("play", "solve"):
        linked = reopened(puzzle, form)
        assert linked.recipe is None
        assert finish(answer_key(linked)).places == finish(answer_key(puzzle)).places
        assert WRITERS[form](linked) == WRITERS[form](puzzle)


def test_json_and_a_make_link_keep_the_whole_list_and_the_others_only_what_was_picked():
    words = LISTS["animals20"]
    puzzle = made(words, clues=tuple(word[::-1] for word in words), pick=5, seed=8)
    assert reopened(puzzle, "json") == reopened(puzzle, "make") == puzzle
    picked = replace(puzzle.recipe, words=puzzle.words, clues=puzzle.clues, pick=0)
    for form in ("text", "csv", "print"):
        assert reopened(puzzle, form) == replace(puzzle, recipe=picked)


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize(
    ("words", "level"), [("stop pots cat", "easy"), ("level kayak noon", "medium")]
)
def test_hints_run_only_in_the_level_s_directions(form, words, level):
    for seed in range(10):
        puzzle = made(words, seed=seed, **vars(LEVELS[level]))
        game = new_game(finish(solve(reopened(puzzle, form))))
        hinted = tuple(map(game.own_place, game.goals.words))
        assert hinted == puzzle.answers
        assert set(map(puzzle.grid.direction_of, hinted)) <= set(LEVELS[level].directions)


def test_a_play_link_and_a_text_give_no_answer_that_a_search_gives():
    puzzle = made(LISTS["states50"])
    assert WRITERS["play"](puzzle) == WRITERS["play"](replace(puzzle, answers=(), recipe=None))
    assert "Key:" not in write_text(puzzle)


@pytest.mark.parametrize("form", WRITERS)
def test_spared_places_are_kept(form):
    puzzle = puzzle_of("SUNDAY/NUSSKY", "sun sky", "four", spared=frozenset({(0, 1, 2)}))
    assert reopened(puzzle, form) == puzzle


def test_a_file_that_was_edited_loses_only_the_answers_that_are_wrong():
    puzzle = made("stop pots cat")
    document = json.loads(WRITERS["json"](puzzle))
    document["words"][2]["word"] = "cow"
    del document["words"][0]
    assert read(json.dumps(document)).answers == (puzzle.answers[1], ())


@pytest.mark.parametrize(
    "junk", [3, "ab", [1], [[[0, 9]]], [[[0.5, 0]]], {"size": 3}, {"painted": "1"}], ids=repr
)
def test_damaged_additions_are_passed_over(junk):
    word = {"word": "ab", "placed": True, "paths": junk}
    text = json.dumps(junk)
    for saved in (
        json.dumps({"grid": ["AB", "CD"], "words": [word], "spared": junk, "recipe": junk}),
        by_hand(f"gABCD\x1ec2\x1ewab\x1ek9{text}\x1eu9{text}\x1ep{text}"),
        "Rule: eight\nRecipe: size=big\nKey: r9c9\nSpared: r0c1\n\nA B\nC D\n\nWords:\nab",
    ):
        assert read(saved) == puzzle_of("AB/CD", "ab")


def test_padded_labels_and_numbers_with_a_point_are_read():
    puzzle = made("stop pots", title="Pets")
    assert read(write_csv(puzzle).replace('"Title:"', '" Title: "')) == puzzle
    document = json.loads(WRITERS["json"](puzzle))
    document["words"] = json.loads(json.dumps(document["words"]), parse_int=float)
    assert read(json.dumps(document | {"rule": "Eight"})) == puzzle


def test_a_title_may_begin_with_the_word_recipe():
    assert read("Recipe: Apple pie\n\nP I E\nX Y Z\n\npie").title == "Recipe: Apple pie"


def test_a_file_without_a_message_is_played_with_its_leftovers():
    rocks = "TNILFFUT/ELBRAMPL/UARKOSEA/MTIELAHS/CISCORIA/ETININOB/FELSITEE".replace("/", "\n")
    opened = read("\n".join([rocks, "", *LISTS["rocks10"]]))
    assert puzzle_to_play(finish(solve(opened))).message == "PUMICE"
    assert puzzle_to_play(finish(solve(puzzle_of("CAT/DOG", "cat emu")))).words == ("cat", "emu")


@pytest.mark.parametrize("entry", GOLDEN, ids=lambda entry: entry["name"])
def test_what_an_earlier_release_wrote_opens_whole(entry):
    fields = dict(entry["puzzle"])
    fields["clues"] = tuple(fields["clues"])
    fields["directions"] = tuple(Direction[name] for name in fields["directions"])
    puzzle = puzzle_of(fields.pop("grid"), **fields)
    for form in ("text", "csv", "json", "link"):
        assert read(entry[form]) == puzzle, form
    class_set = read(entry["class_set"])
    assert replace(class_set, recipe=None) == puzzle
    assert entry["settings"].items() <= vars(class_set.recipe).items()


def test_a_saved_heart_can_grow():
    for heart in (read(GOLDEN[0]["json"]), reopened(made("rose hug", shape="heart"), "json")):
        recipe = recipe_of(heart)
        larger = finish(
            make(replace(recipe, words=(*recipe.words, "congratulations")), offensive())
        )
        assert shape_of(larger.grid) == "heart"
        assert larger.grid.rows > heart.grid.rows


@pytest.mark.parametrize("name", SHAPES)
def test_every_shape_is_known_by_its_outline(name):
    for rows, cols, zoom in ((13, 13, 1), (14, 17, 1 + 15 / 400), (22, 19, 1 - 15 / 400)):
        cells = tuple("A" if inside else "" for inside in shape_mask(name, rows, cols, zoom))
        assert shape_of(Grid(rows, cols, cells)) == name


def test_any_other_outline_stays_painted():
    grid = grid_of("/".join(["A _ A A A A", *["A A A A A A"] * 5]))
    recipe = recipe_of(replace(puzzle_of("A", "a"), grid=grid))
    assert (recipe.shape, recipe.size, recipe.painted.count(False)) == ("", (6, 6), 1)
