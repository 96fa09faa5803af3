"""The dialog of picture themes, and picture clues in Make and Play."""

import re

import pytest

from tests.app.tab import Host, Tab
from wordsearch.app.effects import CloseDialog
from wordsearch.app.markup import html_of
from wordsearch.app.pages.make.page import PAGE
from wordsearch.app.pages.play.page import PAGE as PLAY
from wordsearch.core.errors import InputError
from wordsearch.core.recipe import level_of
from wordsearch.formats.link import Link, write_link


class Patchy(Host):
    unreachable = ""

    async def fetch_text(self, path):
        if path == self.unreachable:
            raise InputError("No connection.")
        return await super().fetch_text(path)


class PatchyTab(Tab):
    host = Patchy


@pytest.fixture
def tab():
    tab = Tab(PAGE)
    tab.click("#pictures")
    return tab


def entries(tab):
    puzzle = tab.state.draft.made
    return list(zip(puzzle.words, puzzle.clues, strict=True))


def test_a_theme_becomes_an_easy_puzzle_in_one_step_that_can_be_undone(tab):
    before = tab.state.draft
    tab.fill("Hide words in", "de")
    tab.click("#pictures-farm")
    puzzle = tab.state.draft.made
    assert tab.last(CloseDialog) == CloseDialog("picture-dialog")
    assert entries(tab)[:2] == [("Kuh", "🐄"), ("Schwein", "🐖")] and len(puzzle.words) == 12
    assert (puzzle.language, level_of(puzzle.recipe)) == ("de", "easy")
    tab.click("Undo")
    assert tab.state.draft.request == before.request


@pytest.mark.parametrize(
    ("style", "clue"),
    [
        ("picture-and-word", "🐄 Kuh"),
        ("picture-and-translation", "🐄 cow"),
        ("translation", "cow"),
    ],
)
def test_the_list_shows_what_was_chosen_and_translates_into_the_users_language(tab, style, clue):
    tab.fill("Hide words in", "de")
    tab.fill(f"#clues-{style}", True)
    tab.fill("#picture-count", "6")
    tab.click("#pictures-farm")
    assert entries(tab)[0] == ("Kuh", clue) and len(entries(tab)) == 6


def test_the_two_languages_are_never_the_same(tab):
    tab.fill("#clues-translation", True)
    tab.fill("Translate into", "fr")
    tab.fill("Hide words in", "fr")
    assert tab.value("Translate into") == "en"


def test_it_opens_in_the_puzzles_language_and_offers_only_themes_with_enough_words(tab):
    tab.fill("Hide words in", "ko")
    tab.click("#pictures-farm")
    tab.click("#pictures")
    assert tab.value("Hide words in") == "ko"
    assert tab.shows("#pictures-fruit") and not tab.shows("#pictures-body")


def test_an_every_cell_puzzle_gives_way_to_a_classic_one():
    tab = Tab(PAGE)
    tab.fill("#kind-every-cell", True)
    tab.click("#pictures")
    tab.click("#pictures-fruit")
    assert entries(tab)[0] == ("apple", "🍏") and not tab.state.draft.every_cell
    tab.click("Undo")
    assert tab.state.draft.every_cell


def test_words_that_fail_to_come_can_be_asked_for_again(monkeypatch):
    monkeypatch.setattr(Patchy, "unreachable", "data/pictures/es.json")
    tab = PatchyTab(PAGE)
    tab.click("#pictures")
    assert tab.shows("#pictures-farm")  # pictures alone need no second language
    tab.fill("#clues-translation", True)
    assert tab.text("#picture-error") == "No connection." and not tab.shows("#pictures-farm")
    monkeypatch.setattr(Patchy, "unreachable", "")
    tab.click("Try again")
    tab.click("#pictures-farm")
    assert entries(tab)[0] == ("cow", "vaca")


def test_play_shows_a_picture_and_gives_its_word_away_only_once_it_is_found(tab):
    tab.click("#pictures-farm")
    game = Tab(PLAY, write_link("play", Link(tab.state.draft.made)))
    assert "🐄" in game.text("#goals") and "cow" not in game.text("#goals")
    game.click("#goal-0")
    game.click("#hint")
    assert game.text("#feedback").startswith("🐄 starts at")
    game.click("#hint")
    game.click("#hint")
    assert "🐄cow" in game.text("#goals").replace(" ", "")


def test_the_languages_are_in_the_order_of_the_pages_own_menu(tab):
    def codes(menu):
        return re.findall(r'<option value="(\w+)"', html_of(tab.find(menu)))

    assert codes("#picture-language") == codes("#language") != []


def test_the_title_is_in_the_language_of_the_words(tab):
    tab.fill("Hide words in", "fr")
    tab.click("#pictures-body")
    assert tab.state.draft.made.title == "Le corps"


def test_a_typed_message_that_outlasts_its_list_is_shown_with_the_new_one():
    tab = Tab(PAGE)
    tab.fill("Hidden message", "Gut gemacht")
    tab.click("#pictures")
    tab.fill("Hide words in", "fr")
    tab.click("#pictures-body")
    assert tab.text("#hidden-message") == "Hidden message: Gut gemacht"
