import json

import pytest

from tests.app.monkey import check_undo_and_saving
from tests.app.small_dictionary import tab_class_with
from tests.app.tab import Device, text_of
from tests.helpers import ROCKS, puzzle_of
from wordsearch.app.effects import Go, OpenSave, OpenShare
from wordsearch.app.markup import html_of, walk
from wordsearch.app.pages.solve import solving
from wordsearch.app.pages.solve.draft import SolveDraft
from wordsearch.app.pages.solve.page import PAGE
from wordsearch.formats.link import Link, read_link, write_link

GRID = "ROCKET\nHICATX\nEMUDOG"
ENGLISH = "cat\ndog\nrock\n\nrocket\n\n\n\nemu"  # by band, so that only the last is rare
SmallTab = tab_class_with(ENGLISH)


@pytest.fixture
def tab():
    tab = SmallTab(PAGE)
    tab.click("Clear")
    tab.fill("Grid", GRID)
    tab.click("Look in the dictionary")
    return tab


def listed(tab, part="#finds"):
    return [text_of(node) for _, node in walk(tab.find(part)) if node.name == "bdi"]


def tick(tab, word, is_ticked=True):
    tab.fill(f"{word} is on my list", is_ticked)


def drawn(tab, layer):
    group = next(n for _, n in walk(tab.find("#board")) if n.attributes.get("class") == layer)
    return html_of(group).count('class="mark')


def test_common_words_come_first_and_those_inside_others_are_folded_away(tab):
    assert tab.text("#tally") == "Found 5 words"
    assert listed(tab, "#finds-common") == ["rocket", "cat", "dog"]
    assert listed(tab) == ["rocket", "cat", "dog", "emu"]
    tab.send("#finds-inside", "toggle", True)
    assert tab.text("#finds-inside").startswith("1 inside a longer wordrockin rocket")


def test_a_find_is_drawn_while_it_is_pointed_at_or_chosen(tab):
    assert (drawn(tab, "words"), drawn(tab, "lit")) == (0, 0)
    tab.send("#find-1", "point")
    assert drawn(tab, "lit") == 1
    tab.send("#finds", "leave")
    assert drawn(tab, "lit") == 0
    tab.click("dog")
    assert drawn(tab, "lit") == 1
    assert tab.text("#find-caption").startswith("dog: row 3, column 4, right.")
    tab.point("move", 0, 0)
    assert tab.find("#find-0").attributes["class"] == "lit"


def test_ticked_words_are_drawn_join_the_list_and_give_the_leftovers(tab):
    finds = tab.state.finds
    for word in ("rocket", "cat", "emu", "dog"):
        tick(tab, word)
    assert tab.value("Words") == "rocket\ncat\nemu\ndog"
    assert (drawn(tab, "words"), tab.text("#message")) == (4, "HIX")
    tick(tab, "cat", False)
    assert (tab.value("Words"), tab.text("#message")) == ("rocket\nemu\ndog", "HICATX")
    tab.click("Undo")
    assert (tab.value("cat is on my list"), tab.text("#message")) == (True, "HIX")
    assert tab.state.finds is finds
    assert tab.reloaded().value("cat is on my list")


def test_a_box_is_ticked_before_the_list_is_solved_again(tab, monkeypatch):
    async def slow(host, *_):
        await host.sleep(60)

    monkeypatch.setattr(solving, "_solve", slow)
    tick(tab, "cat")
    tick(tab, "dog")
    assert tab.value("cat is on my list") and tab.value("dog is on my list")


def test_a_typed_word_is_ticked_and_the_list_keeps_its_layout(tab):
    tab.type("Words", "CAT, DOG")
    assert tab.value("cat is on my list")
    tick(tab, "emu")
    tick(tab, "cat", False)
    assert (tab.value("Words"), tab.text("#list-tally")) == ("DOG, EMU", "Found 2 of 2 words")


def test_unticking_the_only_word_leaves_one_puzzle(tab):
    tick(tab, "rocket")
    tick(tab, "rocket", False)
    assert (tab.value("Words"), len(tab.store.keys("puzzle:"))) == ("", 1)


def test_an_example_s_list_makes_way_when_its_grid_is_replaced():
    tab = SmallTab(PAGE)
    assert not tab.shows("#offer")
    tab.fill("Grid", GRID)
    assert "the example’s list" in tab.text("#offer") and not tab.shows("#list-panel")
    tab.click("Look in the dictionary")
    assert (tab.value("Words"), tab.text("#tally")) == ("", "Found 5 words")
    tab.click("Undo")
    assert tab.value("Words") == ROCKS.words


def test_the_list_is_handed_over_or_else_the_finds(tab):
    tab.click("Save")
    assert len(tab.last(OpenSave).puzzle.words) == 5
    tick(tab, "cat")
    tab.click("Play it")
    assert read_link(tab.last(Go).address).puzzle.words == ("cat",)
    tab.fill("Minimum length", "4")
    tab.click("Share")
    linked = SmallTab(PAGE, write_link(*tab.last(OpenShare).as_shown))
    assert (linked.value("Words"), listed(linked)) == ("cat", ["rocket"])


def test_hint_mode_hides_the_finds_until_each_is_revealed(tab):
    tab.fill("Hint mode", True)
    tab.send("#finds-inside", "toggle", True)
    tab.send("#find-0", "point")
    assert "rock" not in html_of(tab.find("#results-panel")) and drawn(tab, "lit") == 0
    tab.click("Reveal the next word")
    assert listed(tab)[:2] == ["rocket", "•••"]
    tick(tab, "rocket")
    assert drawn(tab, "words") == 1


def test_the_list_is_solved_while_a_dictionary_file_is_still_to_be_chosen(tab):
    tick(tab, "cat")
    tab.fill("Dictionary", "own")
    assert "Choose a dictionary file" in tab.text("#error")
    assert tab.text("#tally") == "Found 1 of 1 word"


def test_an_older_link_opens_with_the_finds_alone():
    tab = SmallTab(PAGE, write_link("solve", Link(puzzle_of("ROCKET/HICATX", ""), min_length=4)))
    assert (tab.value("Words"), tab.text("#tally")) == ("", "Found 2 words")


@pytest.mark.parametrize("source", ["english", "own"])
def test_a_list_that_a_dictionary_hid_is_unused_and_can_be_put_back(source):
    old = {"grid": GRID, "words": "It purrs: cat", "source": source, "min_length": "4"}
    old["choices"] = {"columns": ["clue", "word"]}
    stored = {"open:solve": json.dumps({"version": 1, "draft": old})}
    tab = SmallTab(PAGE, device=Device(stored))
    assert (tab.value("Dictionary"), tab.value("Minimum length")) == (source, "4")
    assert tab.value("Words") == "" and not tab.shows("#list-panel")
    tab.type("Words", "dog")
    tab = tab.reloaded()
    tab.click("Swap the two lists")
    assert listed(tab, "#answers") == ["cat"]
    assert "dog" in tab.text("#unused-list")


def test_a_hidden_list_that_has_no_grid_stays_in_its_box():
    draft = SolveDraft.from_stored({"words": "cat, dog", "source": "english"})
    assert (draft.words, draft.dictionary) == ("cat, dog", "english")


def test_a_form_from_before_my_puzzles_has_its_hidden_list_unused():
    draft = SolveDraft.from_form({"grid": GRID, "words": "cat", "source": "own", "min-length": "5"})
    assert (draft.words, draft.unused_words, draft.min_length) == ("", "cat", "5")


@pytest.mark.parametrize("seed", range(10))
def test_undo_and_saving_hold_under_random_use(seed):
    address = write_link("solve", Link(puzzle_of("CATQ/DOGU/XTEI", "dog", "boggle"), min_length=3))
    texts = {"grid": ["CAT\nDOG", "TIE\nCAT"], "words": ["CAT, TIE", "Pets\n\ncat: it purrs"]}
    check_undo_and_saving(PAGE, seed, texts, address=address, steps=40)


def test_unticking_most_of_a_list_after_a_reload_leaves_one_puzzle(tab):
    words = ("rocket", "cat", "emu", "dog")
    for word in words:
        tick(tab, word)
    tab = tab.reloaded()
    for word in words[:3]:
        tick(tab, word, False)
    tab.fill("Minimum length", "4")
    assert (tab.value("Words"), len(tab.store.keys("puzzle:"))) == ("dog", 1)
