import json
import random
from dataclasses import replace
from itertools import permutations

import pytest

from tests.app.monkey import check_undo_and_saving
from tests.app.tab import Device, Tab
from tests.helpers import puzzle_of
from wordsearch.app.effects import Go, OpenSave, OpenShare
from wordsearch.app.pages.solve.page import PAGE
from wordsearch.content import examples
from wordsearch.core.jobs import finish
from wordsearch.engine.solver import solve
from wordsearch.formats.link import Link, read_link, write_link
from wordsearch.formats.puzzle_json import write_json

WHOLE = "Pets\n\nC A T H\nD O G I\n\nWords:\ncat\ndog"
OTHER = "Birds\n\nO W L N\nH E N O\n\nWords:\nowl\nhen"


@pytest.fixture
def tab():
    return Tab(PAGE)


def load(tab, name):
    number = [example.name for example in examples()].index(name)
    tab.fill("Load an example", str(number))


def type_puzzle(tab, grid="SUNA\nSEAB", words="sun\nsea"):
    tab.click("Clear")
    tab.type("Grid", grid)
    tab.type("Words", words)


def kept(tab):
    drafts = (json.loads(tab.store.text(key))["draft"] for key in tab.store.keys("puzzle:"))
    return sorted((draft["grid"].replace(" ", ""), draft["words"]) for draft in drafts)


def test_a_message_is_picked_out_from_its_filler(tab):
    puzzle = replace(puzzle_of("XWXE/CATS/XLXL", "cats"), message="Well")
    tab.fill("Grid", write_link("play", Link(puzzle)))
    assert "One letter in every 2 spells the message: Well" in tab.text("#leftovers")
    tab.fill("Grid", write_link("play", Link(replace(puzzle, message="Wall"))))
    assert "do not spell this puzzle’s message" in tab.text("#own-message")


def test_the_first_example_is_solved_and_is_not_one_of_my_puzzles(tab):
    assert tab.text("#message") == "PUMICE"
    assert kept(tab) == []


@pytest.mark.parametrize(
    "pasted", [WHOLE, write_link("play", Link(puzzle_of("CATH/DOGI", "cat dog")))]
)
def test_one_undo_brings_back_a_grid_that_was_pasted_over(tab, pasted):
    type_puzzle(tab)
    tab.fill("Grid", pasted)
    assert tab.text("#message") == "HI"
    assert kept(tab) == [("CATH\nDOGI", "cat\ndog"), ("SUNA\nSEAB", "sun\nsea")]
    tab.press("z", command=True)
    assert (tab.value("Grid"), tab.text("#message")) == ("SUNA\nSEAB", "AB")
    tab.press("Z", command=True, shift=True)
    assert tab.text("#message") == "HI"


def test_pasting_and_clearing_many_times_pushes_nothing_out(tab):
    type_puzzle(tab)
    for _ in range(12):
        tab.fill("Grid", WHOLE)
        tab.click("Clear")
    assert set(kept(tab)) == {("CATH\nDOGI", "cat\ndog"), ("SUNA\nSEAB", "sun\nsea")}


def test_a_grid_and_then_a_list_typed_over_the_last_make_one_new_puzzle(tab):
    type_puzzle(tab)
    tab.fill("Grid", "CATH\nDOGI")
    tab.fill("Words", "cat\ndog")
    assert kept(tab) == [("CATH\nDOGI", "cat\ndog"), ("SUNA\nSEAB", "sun\nsea")]


def test_an_unstruck_place_and_hint_mode_outlast_a_reload_a_file_and_a_link(tab):
    load(tab, "A message in doubt")
    tab.fill("Strike sun at row 2, column 1, right", False)
    assert tab.text("#message") == "SUNDAY"
    assert tab.reloaded().text("#message") == "SUNDAY"

    tab = tab.reloaded()
    tab.click("Save")
    opened = Tab(PAGE)
    opened.pick("Open a file", write_json(finish(solve(tab.last(OpenSave).puzzle))))
    assert opened.text("#message") == "SUNDAY"

    tab.fill("Hint mode", True)
    tab.click("Reveal the next word")
    tab.click("Share")
    linked = Tab(PAGE, write_link(*tab.last(OpenShare).as_shown))
    again = tab.reloaded()
    assert [len(t.state.display.marks) for t in (again, linked)] == [1, 0]
    assert not again.shows("#message") and not linked.shows("#message")
    linked.fill("Hint mode", False)
    assert linked.text("#message") == "SUNDAY"


@pytest.mark.parametrize("pasted", [WHOLE, "CATH\nDOGI"])
def test_a_paste_keeps_no_setting_of_an_example(tab, pasted):
    load(tab, "Boggle, with a Qu tile")
    tab.fill("Grid", pasted)
    assert (tab.value("Rule"), tab.value("Dictionary")) == ("eight", "none")


def test_the_next_board_of_a_game_and_a_rule_chosen_by_hand_keep_their_rule(tab):
    load(tab, "Boggle, with a Qu tile")
    tab.fill("Grid", "CATS\nDOGS\nTIES\nHENS")
    assert (tab.value("Rule"), tab.value("Dictionary")) == ("boggle", "english")
    tab.fill("Rule", "snake")
    tab.fill("Grid", WHOLE)
    assert tab.value("Rule") == "snake"
    tab.click("Clear")
    assert tab.value("Rule") == "eight"


def test_the_encoding_note_goes_with_its_puzzle(tab):
    tab.pick("Open a file", "Ř E K A\nŽ Á B A\n\nřeka".encode("cp1250"))
    tab.fill("Encoding", "Windows-1250")
    assert (tab.value("Words"), tab.text("#message")) == ("řeka", "ŽÁBA")
    tab.click("Clear")
    assert not tab.shows("#encoding-note")


def test_my_dictionary_is_remembered(tab):
    type_puzzle(tab)
    tab.fill("Dictionary", "own")
    assert "Choose a dictionary file" in tab.text("#error")
    tab.pick("Dictionary file", "nus\nmoon", "mine.txt")
    again = tab.reloaded()
    assert (again.text("#tally"), again.text("#dictionary-name")) == ("Found 1 word", "mine.txt")
    assert tab.device.large_texts == {"dictionary": "nus\nmoon"}


def test_a_file_with_no_words_does_not_replace_my_dictionary(tab):
    tab.fill("Dictionary", "own")
    tab.pick("Dictionary file", "sun\nmoon", "mine.txt")
    tab.pick("Dictionary file", ",,,\n,,,", "blank.csv")
    assert "one word to a line" in tab.text("#error")
    assert tab.text("#dictionary-name") == "mine.txt"
    assert tab.device.large_texts == {"dictionary": "sun\nmoon"}


def test_a_correction_a_file_and_an_example_are_each_one_step(tab):
    load(tab, "A typo in the grid")
    before = tab.state.draft
    for act in (
        lambda: tab.click("Change the cell to O"),
        lambda: tab.pick("Open a file", WHOLE),
        lambda: load(tab, "Snakes (oath)"),
        lambda: tab.click("Clear"),
    ):
        act()
        assert tab.state.draft != before
        tab.click("Undo")
        assert tab.state.draft == before


def test_a_link_leaves_my_puzzle_alone_until_it_is_edited(tab):
    type_puzzle(tab)
    tab.visit(write_link("solve", Link(puzzle_of("CATH/DOGI", "cat dog", message="Hi"))))
    assert tab.shows("Back to my own puzzle")
    assert Tab(PAGE, device=tab.device).text("#message") == "AB"
    tab.click("Play it")
    assert read_link(tab.last(Go).address).puzzle.message == "Hi"
    tab.type("Words", "\nhi")
    assert tab.address == "#/solve"
    assert tab.reloaded().text("#tally") == "Found 3 of 3 words"
    assert len(kept(tab)) == 2


def test_two_tabs_follow_one_puzzle_and_keep_two_apart(tab):
    type_puzzle(tab)
    other = Tab(PAGE, device=tab.device, puzzle_id=tab.puzzle_id)
    tab.type("Words", "\nab")
    other.hear(f"puzzle:{tab.puzzle_id}")
    assert other.value("Words") == "sun\nsea\nab"
    other.fill("Grid", OTHER)
    assert (tab.reloaded().value("Grid"), other.reloaded().value("Words")) == (
        "SUNA\nSEAB",
        "owl\nhen",
    )


def test_undo_never_overwrites_what_another_tab_has_done(tab):
    type_puzzle(tab)
    other = Tab(PAGE, device=tab.device, puzzle_id=tab.puzzle_id)
    tab.click("Clear")
    other.type("Words", "\nab")
    tab.hear(f"puzzle:{other.puzzle_id}")
    tab.click("Undo")
    assert tab.value("Words") == "sun\nsea"
    assert kept(tab) == [("SUNA\nSEAB", "sun\nsea\nab")]


def test_work_that_full_storage_refused_never_overwrites_another_tab_s(tab):
    type_puzzle(tab)
    other, room = Tab(PAGE, device=tab.device, puzzle_id=tab.puzzle_id), tab.device.room
    tab.device.room = 0
    tab.type("Words", "\nfig")
    tab.device.room = room
    other.type("Words", "\nkiwi")
    tab.hear(f"puzzle:{tab.puzzle_id}")
    tab.store.save_again()
    assert [words for _, words in kept(tab)] == ["sun\nsea\nfig", "sun\nsea\nkiwi"]


@pytest.mark.parametrize(
    "value",
    [
        '{"version": 1, "draft": [1]}',
        '{"version": 1, "draft": {"grid": 7}}',
        '{"version": 1, "draft": {"rule": "spiral"}}',
        '{"version": 1, "draft": {"spared": [[1e999]]}}',
        "[",
    ],
)
def test_a_stored_value_of_the_wrong_shape_is_set_aside(value):
    tab = Tab(PAGE, device=Device({"open:solve": value}))
    assert tab.text("#message") == "PUMICE"
    type_puzzle(tab)
    assert [tab.store.text(key) for key in tab.store.keys("aside:")] == [value]


def test_a_value_from_a_later_release_is_left_alone():
    later = '{"version": 2, "id": "x"}'
    tab = Tab(PAGE, device=Device({"open:solve": later}))
    type_puzzle(tab)
    assert tab.device.stored["open:solve"] == later
    assert kept(tab) == [("SUNA\nSEAB", "sun\nsea")]


@pytest.mark.parametrize("seed", range(15))
def test_undo_and_saving_hold_under_random_use(seed):
    texts = {"grid": [WHOLE, OTHER, "SUNA\nSEAB", "AB\nC"], "words": ["sun, sea", "cat\ndug"]}
    check_undo_and_saving(PAGE, seed, texts, files=[WHOLE, "ant\nbeetle\nfly", b"\0\1\2"])


def test_undoing_a_stray_paste_leaves_no_scrap_and_undoing_all_loses_nothing(tab):
    type_puzzle(tab)
    for box, stray in (("Grid", "OAKXX\nELMYY"), ("Words", "wrong clipboard text")):
        tab.fill(box, stray)
        tab.click("Undo")
    while tab.value("Grid"):
        tab.click("Undo")
    assert kept(tab) == [("SUNA\nSEAB", "sun\nsea")]


@pytest.mark.sampled(3)
@pytest.mark.parametrize("seed", range(12))
def test_however_puzzles_follow_each_other_each_is_kept_whole_and_nothing_else(tab, seed):
    rng, entered = random.Random(seed), []

    def paste(box, text):
        tab.fill(box, text)

    def type_over(box, text):
        tab.fill(box, text[0])
        tab.type(box, text[1:])

    def empty_first(box, text):
        tab.fill(box, "")
        tab.fill(box, text)

    def rub_out(box, text):
        tab.type(box, "\b" * len(tab.value(box)) + text)

    tab.patience = 0.05
    for letters in ("abcd", "efgh", "ijkl", "mnop", "qrst"):
        words = rng.sample(["".join(word) for word in permutations(letters)], 3)
        boxes = {"Grid": "\n".join(words).upper(), "Words": "\n".join(words)}
        if rng.random() < 0.2:
            tab.click("Clear")
        for box in rng.sample(list(boxes), 2):
            rng.choice([paste, type_over, empty_first, rub_out])(box, boxes[box])
        entered.append(tuple(boxes.values()))
        if rng.random() < 0.2:
            tab = tab.reloaded()
        assert kept(tab) == sorted(entered)
