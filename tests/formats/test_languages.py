"""A puzzle's language in links, files and the browser's store."""

import json
from dataclasses import replace

import pytest

from tests.formats.saving import WRITERS
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.languages import known_language
from wordsearch.core.puzzle import Puzzle, in_language
from wordsearch.core.recipe import Recipe
from wordsearch.core.rules import Rule
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.make.maker import make
from wordsearch.formats.link import Link, read_link, write_link
from wordsearch.formats.puzzle_text import write_text
from wordsearch.formats.stored import read_stored_puzzle, write_puzzle
from wordsearch.reader.account import Role
from wordsearch.reader.puzzles import read_puzzle

RECIPE = Recipe(("Hund", "Katze", "Bär"), language="de")
FORMS = ["make", "json", "text", "csv"]


def made(recipe: Recipe = RECIPE) -> Puzzle:
    return finish(make(recipe, offensive=""))


@pytest.mark.parametrize("language", ["de", ""])
@pytest.mark.parametrize("form", FORMS)
def test_a_puzzle_reopens_in_its_language(form: str, language: str) -> None:
    puzzle = made(replace(RECIPE, language=language))
    assert puzzle.language == language
    assert finish(read_puzzle(WRITERS[form](puzzle))).puzzle == puzzle
    assert read_stored_puzzle(json.loads(json.dumps(write_puzzle(puzzle)))) == puzzle


@pytest.mark.parametrize("page", ["solve", "play", "print"])
def test_a_link_to_any_page_carries_it(page: str) -> None:
    assert read_link(write_link(page, Link(made()))).puzzle.language == "de"


def test_an_every_cell_puzzle_has_its_recipes_language() -> None:
    words = ("Hund", "Katze", "Maus", "Uhu")
    assert made(Recipe(words, rule=Rule.BOGGLE, every_cell=True, language="de")).language == "de"


@pytest.mark.parametrize("form", FORMS)
def test_a_language_of_a_later_release_is_passed_over(form: str) -> None:
    text = WRITERS[form](in_language(made(), "tlh"))
    assert finish(read_puzzle(text)).puzzle == in_language(made(), "")


@pytest.mark.parametrize(
    "released",
    [
        "#/play/v1/cQa4lQzaJwQnAMAwDwNkkLEqhOMGRZzbjzbG8TP436VMlReBpOJBaqFQtCcHPK4431aR5zc3nVy50zbElR"
        "fJBiUmp8q55JUCiODVHLtkcAA",
        "Rule: eight\nRecipe: seed=57 size=7x7 remove_accents\n\nE R E N D E R\nT O T A B N B\n"
        "N A O A B E U\nE A R A D B T\nB E R E A B E\nB S T U D I G\nU E S E L T P\n\n"
        "Words:\nBär\nRabe\nEnte\nEsel\n",
    ],
)
def test_a_word_that_an_earlier_release_hid_without_its_umlaut_stays_there(released: str) -> None:
    """This grid also holds BAER, by chance."""
    assert finish(answer_key(finish(read_puzzle(released)).puzzle)).places[0] == ((18, 24, 30),)


@pytest.mark.parametrize("answers", [(), ((0, 1, 2, 3),), ((4, 5, 6),)])
@pytest.mark.parametrize("form", FORMS)
def test_a_word_that_is_there_in_both_spellings_keeps_its_place(
    form: str, answers: tuple[tuple[int, ...], ...]
) -> None:
    puzzle = Puzzle(Grid.from_rows(["BAER", "BARX"]), ("Bär",), Rule.FOUR, answers=answers)
    reopened = finish(read_puzzle(WRITERS[form](puzzle))).puzzle
    assert finish(answer_key(reopened)).places == (answers or ((0, 1, 2, 3),),)


def test_a_line_with_an_unknown_language_is_shown_as_passed_over() -> None:
    account = finish(read_puzzle(write_text(in_language(made(), "tlh")))).account
    assert [text for _, text, _ in account.lines_with(Role.PASSED_OVER)] == ["Language: tlh"]


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        *[(tag, "de") for tag in ("de", "DE", " de-AT ", "de_CH", "de-DE-1996")],
        ("nb-NO", "no"),
        ("zh-Hant-TW", "zh"),
        *[(tag, "") for tag in ("", "xx", "deutsch", "de-", '"><b>', None, 7, ["de"])],
    ],
)
def test_tags_are_understood(tag: object, code: str) -> None:
    assert known_language(tag) == code
