"""Every cell in a language that has no dictionary, and boards that run from right to left."""

from dataclasses import replace

import pytest

from tests.app.test_play_hidden_list import Player
from tests.helpers import puzzle_of
from tests.play.boards import every_cell, find_all
from wordsearch.app.effects import FlyFromBoard
from wordsearch.app.markup import html_of


def in_german(puzzle):
    return replace(puzzle, language="de", edition=replace(puzzle.edition, language="de"))


def test_an_english_word_is_no_extra_and_no_dictionary_is_fetched():
    tab = Player(in_german(every_cell()))
    assert tab.trace("chap") == "CHAP is not one of the words."
    tab.wait(60)
    assert not tab.shows("#extras") and tab.device.requests == []


@pytest.mark.parametrize(("level", "wait"), [("easy", 15), ("medium", 45), ("hard", 90)])
def test_a_hint_comes_after_a_while_without_a_find_or_a_hint(level, wait):
    tab = Player(in_german(every_cell(level)))
    assert tab.text("#credit") == f"A hint comes after {wait // 60}:{wait % 60:02} without a find."
    tab.wait(wait - 5)
    assert tab.hint() == "Keep looking. The next hint comes in 0:05."
    tab.wait(5)
    assert tab.text("#credit") == "Stuck? The next hint is free."
    assert tab.hint().startswith("The ringed cells make a word")
    assert tab.reopened().hint().startswith("Keep looking.")


def test_the_meter_fills_as_the_wait_goes_by():
    tab, lit = Player(in_german(every_cell())), []
    for _ in range(4):
        lit.append(html_of(tab.find("#hint-meter")).count("lit"))
        tab.wait(12)
    assert lit == [0, 1, 2, 3] and tab.text("#hint-meter") == "1"


def test_a_link_that_claims_find_them_all_in_german_is_an_ordinary_puzzle():
    tab = Player(in_german(find_all()))
    assert tab.state.sitting.game.terms is None and tab.device.requests == []


@pytest.mark.parametrize(
    ("grid", "words", "lengths"),
    [
        ("SÜẞE/RIAM", ("Süße", "Mair"), ["4 letters", "4 letters"]),
        ("COEU/ÉTÉR", ("cœur", "été"), ["3 letters", "5 letters"]),
    ],
)
def test_a_word_s_length_is_its_cells(grid, words, lengths):
    board = puzzle_of(grid, "", "boggle", every_cell=True, edition=every_cell().edition)
    tab = Player(in_german(replace(board, words=words)))
    assert tab.items("#word-slots") == lengths


def test_a_found_word_keeps_its_sharp_s():
    board = puzzle_of("SÜẞE/RIAM", "Süße Mair", "boggle", every_cell=True)
    tab = Player(in_german(replace(board, edition=every_cell().edition)))
    tab.drag_through([(0, 0), (0, 1), (0, 2), (0, 3)])
    assert tab.text("#feedback") == "Found SÜẞE! 1 to go."


ARABIC = puzzle_of("كلبهي/قمراا", "كلب قمر", message="هيا ا", language="ar")


def trace_from_the_right(tab, row):
    tab.drag((row, 4), (row, 2))  # places on the screen, where the first column is at the right


def test_a_right_to_left_word_is_fenced_off_in_a_remark():
    tab = Player(ARABIC)
    assert tab.hint() == "\u2067كلب\u2069 starts at row 1, column 1."
    assert tab.hint() == "\u2067كلب\u2069 runs left from row 1, column 1."
    trace_from_the_right(tab, 0)
    assert tab.text("#feedback") == "Found \u2067كلب\u2069! 1 to go."


def test_an_arabic_message_flies_in_as_whole_words_so_that_its_letters_join():
    tab = Player(ARABIC)
    for row in 0, 1:
        trace_from_the_right(tab, row)
    assert '<span class="flying">هيا</span>' in html_of(tab.find("#message"))
    assert len(tab.last(FlyFromBoard).starts) == 2


def test_the_lengths_of_an_arabic_phrase_run_from_right_to_left():
    board = puzzle_of("كلبهي/قمراا", "", "boggle", every_cell=True, edition=every_cell().edition)
    tab = Player(replace(board, words=("كلب هي", "قمراا")))
    assert tab.items("#word-slots") == ["\u20673\u200f+2\u2069 letters", "5 letters"]
