"""Each game at each level."""

from dataclasses import replace
from itertools import cycle, pairwise, product
from statistics import mean

import pytest

from tests.checker import offensive
from tests.editions.materials import catalogue, english
from tests.editions.promises import broken_promises
from wordsearch.catalogue import Catalogue, Readers, theme_languages
from wordsearch.core.edition import Daily, Edition, GameKind, GameLevel
from wordsearch.core.jobs import finish
from wordsearch.editions.dailies import FIRST_DAY, daily_edition
from wordsearch.editions.every_cell import make_every_cell
from wordsearch.editions.level_themes import themes_for
from wordsearch.editions.making import make_edition
from wordsearch.editions.screens import Screen

THEMED_GAMES = (GameKind.CLASSIC, GameKind.EVERY_CELL)


def made(game, level, theme="space", seed=1, screen=Screen.PHONE, language="en"):
    edition = Edition(game, level, theme, language=language)
    settings = {"seed": seed, "screen": screen, "offensive": offensive(), "english": english()}
    return finish(make_edition(edition, catalogue(language), **settings))


@pytest.mark.parametrize("game", GameKind)
@pytest.mark.parametrize("level", GameLevel)
@pytest.mark.parametrize(
    "is_sample", [True, pytest.param(False, marks=pytest.mark.exhaustive)], ids=["sample", "rest"]
)
def test_every_theme_gives_a_sound_puzzle(game, level, is_sample):
    for seed, theme in enumerate(catalogue().themes):
        if (seed % 11 == 0) != is_sample:
            continue
        puzzle = made(game, level, theme.id, seed, screen=list(Screen)[seed % len(Screen)])
        assert puzzle.edition == Edition(game, level, theme.id)
        assert not broken_promises(puzzle), theme.id


@pytest.mark.sampled(2)
@pytest.mark.parametrize("game", THEMED_GAMES)
@pytest.mark.parametrize("language", theme_languages()[1:])
def test_every_theme_of_another_language_gives_a_sound_puzzle(game, language):
    """Levels and screens take turns. The dailies' check has every theme at Medium."""
    settings = cycle(product(Screen, (GameLevel.EASY, GameLevel.HARD)))
    for theme, (screen, level) in zip(catalogue(language).themes, settings, strict=False):
        puzzle = made(game, level, theme.id, screen=screen, language=language)
        assert puzzle.edition == Edition(game, level, theme.id, language=language)
        assert not broken_promises(puzzle), theme.id


@pytest.mark.parametrize(("theme", "has_accents"), [("flores", False), ("com-ce-cedilha", True)])
def test_a_portuguese_grid_has_accents_only_if_they_are_its_subject(theme, has_accents):
    puzzle = made(GameKind.CLASSIC, GameLevel.HARD, theme, language="pt")
    assert not "".join(puzzle.words).isascii()
    assert "".join(puzzle.grid.cells).isascii() != has_accents


def test_every_cell_takes_shorter_words_if_those_of_its_level_cannot_fill_the_board():
    space = catalogue().by_id["space"]
    sixes = "planet rocket meteor nebula quasar cosmos saturn launch crater zenith uranus pulsar"
    words = (*sixes.split(), "helium", "vacuum", "galaxy", "orbit", "venus", "moon", "mars")
    theme = replace(space, spanning="universe", words=words)  # which leaves 55 cells
    puzzle = finish(make_every_cell(theme, GameLevel.HARD, Screen.PHONE, offensive(), seed=1))
    assert sum(map(len, puzzle.words)) == 63


@pytest.mark.parametrize("game", THEMED_GAMES)
def test_a_seed_gives_one_puzzle_and_other_seeds_give_other_words(game):
    first, again, other = (made(game, GameLevel.MEDIUM, seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert set(first.words) != set(other.words)


@pytest.mark.parametrize("screen", Screen)
def test_classic_grows_in_cells_words_and_directions(screen):
    puzzles = [made(GameKind.CLASSIC, level, screen=screen) for level in GameLevel]
    for easier, harder in pairwise(puzzles):
        assert len(easier.grid.cells) < len(harder.grid.cells)
        assert len(easier.words) < len(harder.words)
        assert len(easier.ways) < len(harder.ways)
    assert [puzzle.recipe.decoys for puzzle in puzzles] == [False, False, True]


def test_every_cell_grows_in_cells_and_lengths_and_takes_diagonal_steps():
    puzzles = [made(GameKind.EVERY_CELL, level) for level in GameLevel]
    assert [(puzzle.grid.rows, puzzle.grid.cols) for puzzle in puzzles] == [(6, 5), (8, 6), (9, 7)]
    assert [puzzle.rule.diagonal for puzzle in puzzles] == [False, True, True]
    easy, _, hard = (mean(map(len, puzzle.words[1:])) for puzzle in puzzles)
    assert easy <= 6 <= hard


@pytest.mark.parametrize("game", THEMED_GAMES)
def test_a_board_lies_as_the_screen_does(game):
    phone, wide = (made(game, GameLevel.HARD, screen=s).grid for s in (Screen.PHONE, Screen.WIDE))
    assert phone.cols <= phone.rows <= 11
    assert wide.cols > wide.rows


def test_another_theme_changes_no_daily():
    game = GameKind.CLASSIC
    edition = daily_edition(Daily(game, FIRST_DAY))
    alone = Catalogue((catalogue().by_id[edition.theme],))
    settings = {"seed": 1, "screen": Screen.PHONE, "offensive": offensive(), "english": None}
    with_one, with_all = (
        finish(make_edition(edition, c, **settings)) for c in (alone, catalogue())
    )
    assert with_one == with_all


def test_easy_draws_on_young_readers_themes_and_hard_not_on_first_readers():
    def readers(level):
        return {theme.readers for theme in themes_for(level, catalogue())}

    assert readers(GameLevel.EASY) == {Readers.FIRST, Readers.CHILDREN}
    assert Readers.FIRST not in readers(GameLevel.HARD)
