"""How Solve reads pastes, files and its Words box, and how the user has a say in that."""

from itertools import product

import pytest

from tests.app.monkey import check_undo_and_saving, choose_at_random
from tests.app.tab import Device, Tab
from tests.app.test_solve import WHOLE, kept, type_puzzle
from wordsearch.app.effects import OpenSave
from wordsearch.app.events import File
from wordsearch.app.pages.solve.page import PAGE

GRID = "C A T H\nD O G I"
TABLE = "cat\tKatze\tnoun\ndog\tHund\tnoun"
SHEET = f"Pets\n\n{GRID}\n\ncat: feline\ndog: canine\n\nPage 1 of 1"
SUMMARY = "2 words with clues; “Pets” taken as the title; 1 line passed over"


@pytest.fixture
def tab():
    return Tab(PAGE)


def open_sheet(tab, way="paste"):
    if way == "file":
        tab.pick("Open a file", SHEET)
    else:
        tab.fill("#words" if way == "paste into Words" else "Grid", SHEET)
    tab.click("#dealt_choices-summary")


def drop(tab, box, text):
    tab.send(box, "drop", File("dropped.txt", False, text.encode()))


@pytest.mark.parametrize("way", ["paste", "paste into Words", "file"])
def test_a_whole_puzzle_is_dealt_out_and_accounted_for_in_one_step(tab, way):
    before = tab.state.draft
    open_sheet(tab, way)
    assert (tab.value("#title"), tab.value("Grid"), tab.text("#message")) == ("Pets", GRID, "HI")
    assert tab.text("#dealt_choices-summary") == SUMMARY
    assert not tab.shows("#choices-summary")
    tab.click("Undo")
    assert tab.state.draft == before


@pytest.mark.parametrize("way", ["paste", "file"])
def test_one_tap_deals_the_same_puzzle_out_again_and_one_undo_takes_that_back(tab, way):
    open_sheet(tab, way)
    dealt = tab.state.draft
    tab.click("#dealt_choices-column-2-word")
    tab.click("#dealt_choices-column-1-clue")
    assert tab.value("#words") == "feline: cat\ncanine: dog"
    assert tab.text("#tally") == "Found 0 of 2 words"
    tab.fill("Hint mode", True)
    assert kept(tab) == [("CATH\nDOGI", "feline: cat\ncanine: dog")]
    for _ in range(3):
        tab.click("Undo")
    assert tab.state.draft == dealt
    assert tab.text("#dealt_choices-summary") == SUMMARY


def test_the_dealt_text_and_its_choices_outlast_a_reload(tab):
    open_sheet(tab)
    tab.click("#dealt_choices-line-1-word")
    tab = tab.reloaded()
    assert (tab.text("#tally"), tab.state.draft.title) == ("Found 2 of 3 words", "")
    tab.click("#dealt_choices-summary")
    tab.click("Forget my choices")
    assert (tab.text("#tally"), tab.value("#title")) == ("Found 2 of 2 words", "Pets")


def test_a_choice_leaves_the_title_and_the_rule_that_the_user_gave(tab):
    open_sheet(tab)
    tab.fill("#title", "Mine")
    tab.fill("Rule", "snake")
    tab.click("#dealt_choices-column-2-nothing")
    assert [tab.value(name) for name in ("#title", "Rule", "#words")] == [
        "Mine",
        "snake",
        "cat\ndog",
    ]


def test_a_choice_that_gives_no_puzzle_is_taken_back_with_the_cause(tab):
    open_sheet(tab)
    dealt = tab.state.draft
    tab.click("#dealt_choices-line-6-row")
    assert tab.text("#error") == "“cat: feline” cannot be read in that way."
    assert (tab.state.draft, tab.text("#message")) == (dealt, "HI")


def test_once_a_box_is_edited_the_words_box_is_accounted_for(tab):
    open_sheet(tab)
    tab.type("#words", "\nhi")
    assert not tab.shows("#dealt_choices")
    assert tab.text("#choices-summary") == "3 words with clues"
    assert "dealt" not in tab.state.draft.to_stored()
    tab.click("Undo")
    assert tab.text("#dealt_choices-summary") == SUMMARY


def test_a_very_long_text_is_dealt_out_but_not_stored_twice(tab):
    tab.fill("Grid", SHEET + "\n" * 100_000)
    assert tab.shows("#dealt_choices")
    assert tab.reloaded().text("#choices-summary") == "2 words with clues"


def test_a_grid_with_a_title_keeps_the_list_and_both_are_accounted_for(tab):
    tab.fill("#words", TABLE)
    tab.fill("Grid", f"My pets\n\n{GRID}")
    assert tab.text("#dealt_choices-summary") == (
        "A grid with no words; “My pets” taken as the title"
    )
    assert tab.text("#choices-summary") == "2 words with clues; column 3 not used"
    tab.click("#dealt_choices-summary")
    tab.click("#dealt_choices-line-1-nothing")
    assert (tab.state.draft.title, tab.value("#words")) == ("", TABLE)


def test_a_list_file_goes_into_the_box_as_it_is_and_its_columns_can_be_chosen(tab):
    tab.fill("Grid", GRID)
    tab.pick("Open a file", "\ufeff" + TABLE.replace("\n", "\r\n"))
    assert (tab.value("#words"), tab.text("#message")) == (TABLE, "HI")
    tab.click("#choices-summary")
    tab.click("#choices-column-1-clue")
    assert tab.reloaded().state.display.words == ["Katze", "Hund"]
    tab = tab.reloaded()
    tab.fill("#words", "hi\tgreeting\nat\tplace")
    assert tab.text("#tally") == "Found 2 of 2 words"


def test_a_list_s_own_title_names_the_puzzle_until_it_is_called_a_word(tab):
    tab.fill("Grid", WHOLE)
    tab.pick("Open a file", "Animals at home\n\n1. cat\n2. dog")
    tab.click("Save")
    assert tab.last(OpenSave).puzzle.title == "Animals at home"
    tab.click("#choices-summary")
    tab.click("#choices-line-1-word")
    tab.click("Save")
    assert tab.last(OpenSave).puzzle.title == ""


def test_the_grid_decides_about_phrases_until_the_user_does(tab):
    tab.fill("#words", "cat dog\nhi")
    tab.fill("Grid", "CATH\nDOGI")
    assert tab.text("#tally") == "Found 3 of 3 words"
    tab.fill("Grid", "CATDOGHI\nXXXXXXXX")
    assert tab.text("#tally") == "Found 2 of 2 words"
    tab.fill("Grid", "CATH\nDOGI")
    tab.click("#choices-summary")
    tab.click("#choices-phrases-whole")
    assert tab.text("#tally") == "Found 1 of 2 words"


def test_a_long_list_is_read_again_only_for_a_grid_that_changes_its_reading(tab):
    rest = map("".join, product("bcdfghjklmn", "aeiou", "lmnprst", "aeiou", "lmnprst"))
    tab.fill("#words", "\n".join(["Animals", "", "cat", "dog", *rest]))
    tab.fill("Grid", GRID)
    first = tab.state.outcome.word_list
    tab.fill("Grid", "C A T S\nD O G I")
    assert tab.state.outcome.word_list is first
    assert first.title == "Animals"
    tab.fill("Grid", "ANIMALS\nCATXDOG")
    assert tab.state.display.solution.found.keys() >= {"Animals", "cat", "dog"}


def test_phrases_that_are_kept_whole_in_a_dealt_puzzle_stay_whole_in_the_box(tab):
    tab.fill("Grid", f"{GRID}\n\ncat dog\nhi")
    tab.click("#dealt_choices-summary")
    tab.click("#dealt_choices-phrases-whole")
    tab.type("#words", "\nat")
    assert tab.text("#tally") == "Found 2 of 3 words"


@pytest.mark.parametrize("pasted", ["CATH\nDOGI", "c,a,t,h\nd,o,g,i\n"])
def test_a_pasted_grid_stays_as_it_was_typed(tab, pasted):
    tab.fill("Grid", pasted)
    assert (tab.value("Grid"), tab.state.grid.cols) == (pasted, 4)
    assert not tab.shows("#dealt_choices")


def test_a_grid_that_was_copied_one_cell_to_a_line_gets_its_rows_back(tab):
    tab.fill("#words", "cat\ncow")
    tab.fill("Grid", "\n".join("CATOXQWZY"))
    assert (tab.text("#understood"), tab.text("#message")) == ("3 × 3, 2 words", "XQZY")


def test_a_line_beside_a_pasted_grid_leaves_the_box_and_is_named(tab):
    tab.fill("Grid", f"{GRID}\n\nPage 1 of 1")
    assert tab.value("Grid") == GRID
    assert tab.text("#dealt_choices-summary") == "A grid with no words; 1 line passed over"


@pytest.mark.parametrize("way", ["file", "drop", "paste"])
def test_a_list_of_words_of_one_length_never_replaces_the_grid(tab, way):
    words = ["lamb", "goat", "duck", "pony", "calf", "foal", "mule", "bull", "boar"]
    grid = "\n".join(f"{word.upper()}XQ" for word in words)
    tab.fill("Grid", grid)
    if way == "file":
        tab.pick("Open a file", "\n".join(words))
    elif way == "drop":
        drop(tab, "Words", "\n".join(words))
    else:
        tab.fill("#words", "\n".join(words))
    assert (tab.value("Grid"), tab.text("#tally")) == (grid, "Found 9 of 9 words")


def test_two_puzzles_pasted_into_words_get_the_cause(tab):
    before = tab.value("Grid")
    tab.fill("#words", "C A T H\nD O G I\nH E N S\n\nO W L N\nH E N O\nE M U S\n\ncat\nowl")
    assert "2 grids" in tab.text("#error")
    assert tab.value("Grid") == before


@pytest.mark.parametrize("box", ["Grid", "Words", "#board"])
@pytest.mark.parametrize("text", ["", " \n\n", ",,,\n,,,\n"])
def test_an_empty_file_never_empties_a_box(tab, box, text):
    type_puzzle(tab)
    before = tab.state.draft
    drop(tab, box, text)
    assert tab.text("#error")
    assert tab.state.draft == before


@pytest.mark.parametrize("dealt", ["7", '{"text": "x"}', '{"text": "", "choices": [], "rule": 1}'])
def test_a_stored_text_of_the_wrong_shape_is_set_aside(dealt):
    stored = f'{{"version": 1, "draft": {{"grid": "AB", "dealt": {dealt}}}}}'
    tab = Tab(PAGE, device=Device({"open:solve": stored}))
    assert tab.text("#message") == "PUMICE"


def tap_in_the_account(tab, rng):
    choose_at_random(tab, rng, "dealt_choices" if tab.shows("#dealt_choices") else "choices")


@pytest.mark.sampled(4)
@pytest.mark.parametrize("seed", range(15))
def test_undo_and_saving_hold_under_random_choices(seed):
    texts = {"grid": [SHEET, WHOLE, GRID, f"My pets\n\n{GRID}"], "words": [TABLE, SHEET, "cat dog"]}
    check_undo_and_saving(
        PAGE, seed, texts, [SHEET, TABLE, ""], also=[tap_in_the_account], steps=40
    )
