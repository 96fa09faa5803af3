"""What a puzzle's answers show of its spelling: to a player, and to a maker with no recipe."""

from dataclasses import replace

import pytest

from tests.checker import made, offensive
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import recipe_of
from wordsearch.engine.make import editing, sets
from wordsearch.engine.make.maker import make
from wordsearch.engine.solver import solve
from wordsearch.formats.link import Link, read_link, write_link
from wordsearch.play.game import new_game
from wordsearch.render.game import kind_text

SMALL, PLAIN, NOUNS = {"lower_case": True}, {"remove_accents": True}, {"remove_articles": True}
ARTICLES, SPELLING = "Articles are not in the grid.", "Spelling in the grid:"


def bare(listed, **settings):
    """Make a puzzle, and keep only what a sheet shows."""
    return replace(made(tuple(listed.split(", ")), **settings), recipe=None, answers=())


def said_in_play(puzzle):
    linked = read_link(write_link("play", Link(puzzle))).puzzle
    return kind_text(new_game(finish(solve(linked)))).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("listed", "settings", "said"),
    [
        ("la araña, el perro", NOUNS, ARTICLES),
        ("le cœur, l'eau", NOUNS | {"language": "fr"}, f"{ARTICLES} {SPELLING} Œ = OE"),
        ("Bär, Fuß, Tür", PLAIN, f"{SPELLING} Ä = AE, Ü = UE, ß = SS"),
        ("der Bär, Hund", NOUNS | PLAIN | SMALL, f"{ARTICLES} {SPELLING} ä = ae"),
        ("der Bär, der Fuß", {}, ""),
        ("Maus (Mäuse), ice cream", NOUNS | PLAIN, ""),
        ("pingüino, árbol", PLAIN | {"language": "es"}, ""),
    ],
)
def test_a_player_is_told_how_the_grid_differs_from_the_list(listed, settings, said):
    puzzle = bare(listed, **settings)
    assert said_in_play(puzzle) == said
    assert said_in_play(replace(puzzle, show_list=False)) == ""


@pytest.mark.parametrize(
    ("listed", "settings"),
    [
        ("le/la professeur, l'été, le cœur", NOUNS | {"language": "fr"}),
        ("le/la professeur, l'été, le cœur", NOUNS | PLAIN | {"language": "fr"}),
        ("le cœur, le chat", {"language": "fr"}),
        ("der Bär, der Fuß", {}),
        ("Bär, Fuß", PLAIN),
        ("Fuß, Hund", PLAIN),
        ("araña, árbol", PLAIN),
        ("björn, idé", PLAIN | {"language": "sv"}),
        ("κόσμος, γάτα", {}),
        ("κόσμος, γάτα", PLAIN | SMALL),
        ("ёжик, йод", PLAIN),
        ("أَسَد, كَلْب", {}),
        ("أسد, كلب", PLAIN),
    ],
)
def test_more_grids_of_a_puzzle_with_no_recipe_are_spelt_as_it_is(listed, settings):
    def hidden(puzzle):
        return list(map(puzzle.grid.text, puzzle.answers))

    puzzle = bare(listed, **settings)
    adopted = finish(editing.adopt(puzzle)).puzzle
    for name in (*PLAIN, *NOUNS):
        assert getattr(adopted.recipe, name) == (name in settings)
    shuffled = finish(make(replace(adopted.recipe, seed=9), offensive()))
    _, copy = finish(sets.class_set(puzzle, recipe_of(puzzle), 2, offensive()))
    assert hidden(shuffled) == hidden(copy) == hidden(adopted)
