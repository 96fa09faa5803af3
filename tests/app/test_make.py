import json
from dataclasses import replace

import pytest

from tests.app.monkey import check_undo_and_saving, choose_at_random
from tests.app.picking import choose_theme
from tests.app.tab import Device, Tab
from tests.checker import made
from tests.helpers import SEASIDE, SEASIDE_WORDS, puzzle_of
from tests.sample_themes import sample_themes
from wordsearch.app.effects import Focus, Go, OpenSave, OpenShare, Reveal
from wordsearch.app.events import Paste
from wordsearch.app.keeping import my_puzzles
from wordsearch.app.pages.make import grids
from wordsearch.app.pages.make.draft import MakeDraft
from wordsearch.app.pages.make.page import PAGE
from wordsearch.content import starters
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.shapes import SHAPES
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.make import maker, remedies
from wordsearch.engine.solver import solve
from wordsearch.formats.link import Link, read_link, write_link
from wordsearch.formats.puzzle_json import write_json
from wordsearch.formats.puzzle_text import write_csv, write_text

WEEK_12 = "because\nfriend\npeople\nschool\nwater"
WEEK_13 = "island\nknife\nlisten\nanswer\nclimb"
PETS = "rabbit\nhamster\nparrot\ngoldfish\nkitten\npuppy"
# The fields of a draft as the releases that kept no grid stored them.
OLD_FORM = json.loads("""{
    "title": "Week 12", "words": "café: a place to drink\\nbread\\njam\\ntea", "size": "fixed",
    "shape": "own", "rows": "7", "cols": "8",
    "painted": "01111111/11111111/11111111/11111111/11111111/11111111/11111111",
    "message": "Yum", "filler": true, "rule": "four", "way-UL": false, "way-BU": false,
    "way-UR": false, "way-RL": false, "way-LR": true, "way-DL": false, "way-TD": true,
    "way-DR": false, "decoys": true, "lower": true, "plain": true, "overlap": "none",
    "pick": "3", "seed": "42"
}""")


@pytest.fixture
def tab():
    return Tab(PAGE)


@pytest.fixture
def stop_the_maker(monkeypatch):
    def refuse(*_):
        raise AssertionError("the maker was called")

    return lambda: monkeypatch.setattr(grids, "make", refuse)


def with_words(words, title=""):
    tab = Tab(PAGE)
    tab.click("New")
    tab.type("Title", title)
    tab.fill("Words", words)
    return tab


def puzzle(tab):
    assert tab.state.draft.made
    return tab.state.draft.made


def places(tab):
    return dict(zip(puzzle(tab).words, puzzle(tab).answers, strict=True))


def kept(tab):
    ids = [key.removeprefix("puzzle:") for key in tab.store.keys("puzzle:")]
    return {name: my_puzzles.kept_draft(tab.store, name, MakeDraft) for name in ids}


def choose_size(tab, rows, cols):
    tab.fill("Size", "fixed")
    tab.fill("Rows", str(rows))
    tab.fill("Columns", str(cols))


def as_json(a_puzzle):
    return write_json(finish(solve(a_puzzle)))


def test_a_first_visit_shows_a_starter_that_is_not_yet_the_user_s(tab):
    assert puzzle(tab).words == starters()[0].words
    assert tab.text("#heading") == starters()[0].name
    assert tab.cells().grid == puzzle(tab).grid
    assert kept(tab) == {}


@pytest.mark.parametrize("name", ["Print", "Play", "Solve", "Share", "Save"])
def test_handing_a_starter_on_keeps_it_with_its_grid(tab, name):
    tab.click(name)
    assert [draft.made for draft in kept(tab).values()] == [puzzle(tab)]
    if name == "Share":
        assert tab.last(OpenShare).to_play == puzzle(tab)
    elif name == "Save":
        assert tab.last(OpenSave).puzzle == puzzle(tab)
    else:
        assert tab.last(Go).address.startswith(f"#/{name.lower()}/")
        assert read_link(tab.last(Go).address).puzzle.grid == puzzle(tab).grid


def test_a_fresh_list_follows_its_recipe_however_it_was_typed(tab):
    tab = tab.reloaded()
    tab.fill("Words", "r")
    tab.type("Words", PETS[1:])
    assert tab.value("Title") == ""  # it named the starter list
    assert puzzle(tab) == puzzle(with_words(PETS))


def test_a_list_typed_over_a_kept_puzzle_is_fresh():
    tab = with_words(WEEK_12).reloaded()
    tab.fill("Words", "r")
    tab.type("Words", PETS[1:])
    assert puzzle(tab) == puzzle(with_words(PETS))
    assert not tab.shows("#notice")


def test_a_pasted_list_takes_the_place_of_an_untouched_starter_only(tab):
    tab.send("Words", "paste", Paste("cat, dog"))
    assert tab.last(Focus) == Focus("words", select_all=True)
    tab = with_words(PETS)
    tab.effects.clear()
    tab.send("Words", "paste", Paste("cat, dog"))
    assert tab.effects == []


def test_new_empties_the_page_and_leaves_the_last_puzzle_alone():
    tab = with_words(WEEK_12, "Week 12")
    tab.fill("Hard", True)
    first = puzzle(tab)
    tab.click("New")
    assert (tab.value("Words"), tab.value("Classic"), tab.cells().grid.cells) == ("", True, ())
    assert not tab.shows("#error")
    assert "kept" in tab.text("#whereabouts")
    tab.type("Words", WEEK_13)
    assert [draft.made for draft in kept(tab).values()] == [first, puzzle(tab)]


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("retitles", [False, True])
@pytest.mark.parametrize("how", ["pasted over", "typed over", "rubbed out"])
def test_last_week_s_list_is_kept_when_this_week_s_replaces_it(tab, how, retitles, reloads):
    tab.click("New")
    tab.type("Title", "Week 12")
    tab.type("Words", WEEK_12)
    week_12 = puzzle(tab)
    if reloads:
        tab = tab.reloaded()
    if retitles:
        tab.type("Title", "\b3")
    if how == "pasted over":
        tab.fill("Words", WEEK_13)
    elif how == "typed over":
        tab.fill("Words", WEEK_13[0])
        tab.type("Words", WEEK_13[1:])
    else:
        tab.type("Words", "\b" * len(WEEK_12) + WEEK_13)
    (old_id, old), (_, new) = kept(tab).items()
    assert (old.title, old.words, new.words) == ("Week 12", WEEK_12, WEEK_13)
    assert puzzle(Tab(PAGE, device=tab.device, puzzle_id=old_id)) == week_12


def test_undo_shows_each_earlier_grid_without_making_it_again(tab, stop_the_maker):
    def paint():
        for phase, col in (("down", 0), ("move", 1), ("move", 2), ("up", 2)):
            tab.point(phase, 0, col, "#canvas")

    grids = [tab.cells().grid]
    for step in (
        lambda: choose_theme(tab, sample_themes()[2]),
        lambda: tab.pick("#file", PETS),
        lambda: tab.type("Words", "\nmouse"),
        lambda: tab.fill("Hard", True),
        lambda: tab.click("Shuffle"),
        lambda: tab.fill("Shape", "own"),
        paint,
    ):
        step()
        grids.append(tab.cells().grid)
    assert grids[-1].cells[:4].count("") == 3
    stop_the_maker()
    tab.patience = 0
    for grid in reversed(grids[:-1]):
        tab.press("z", command=True)
        assert (tab.cells().grid, puzzle(tab).grid) == (grid, grid)
    for grid in grids[1:]:
        tab.click("Redo")
        assert tab.cells().grid == grid


def test_a_reload_shows_the_kept_grid_without_the_maker(stop_the_maker):
    tab = with_words(PETS)
    tab.click("Shuffle")
    stop_the_maker()
    assert puzzle(tab.reloaded()) == puzzle(tab)


def test_a_refusal_offers_remedies_that_can_be_undone():
    tab = with_words("red\nblue\nRed\nturquoise")
    choose_size(tab, 6, 6)
    tab.fill("Easy", True)
    assert "“turquoise” has 9 letters" in tab.text("#error")
    assert tab.last(Reveal) == Reveal("failure")
    assert "disabled" in tab.find("Play").attributes
    tab.click("Use 9 × 9")
    assert tab.text("#understood") == "9 × 9, 3 words"
    assert "used once: “Red”" in tab.text("#notice")
    tab.click("Undo")
    assert tab.shows("Use 9 × 9")


def test_a_word_of_one_cell_is_left_out_and_named():
    tab = with_words("पिता\nमाँ\nबहन")
    assert tab.state.draft.puzzle.words == ("पिता", "बहन")
    assert "“माँ” is left out" in tab.text("#notice")
    puzzle, tab = tab.state.draft.puzzle, tab.reloaded()
    assert tab.state.draft.puzzle == puzzle
    tab.type("Words", "\nभाई")
    assert tab.state.draft.puzzle.words == ("पिता", "बहन", "भाई")
    assert (tab.shows("#kept-words"), "“माँ”" in tab.text("#notice")) == (False, True)


def test_cancel_stops_the_maker_until_something_changes(tab):
    tab.patience = 0
    tab.type("Words", "s")
    tab.patience = 1
    tab.click("Cancel")
    assert tab.text("#error").startswith("Stopped.")
    tab.click("Shuffle")
    assert puzzle(tab).words[-1] == starters()[0].words[-1] + "s"


def test_every_shape_is_on_the_menu(tab):
    offered = [option.attributes["value"] for option in tab.find("Shape").elements]
    assert offered == ["", *SHAPES, "own"]


def test_painting_begins_from_the_shape_on_show_and_works_by_keys():
    tab = with_words(PETS)
    tab.fill("Shape", "heart")
    outline = [bool(cell) for cell in puzzle(tab).grid.cells]
    tab.fill("Shape", "own")
    tab.press("Enter", on="Cells of the shape")
    assert [bool(cell) for cell in puzzle(tab).grid.cells] == [True, *outline[1:]]
    tab.fill("Rows", "")
    assert "from 1 to 60 rows" in tab.text("#error")


@pytest.mark.parametrize(
    "write", [as_json, write_text, write_csv, lambda one: write_link("make", Link(one))]
)
def test_a_saved_puzzle_reopens_as_itself(tab, write, stop_the_maker):
    first = with_words(PETS + ": a young dog", "Pets")
    first.fill("Hard", True)
    first.fill("Shape", "heart")
    first.click("Shuffle")
    stop_the_maker()
    tab.pick("#file", write(puzzle(first)))
    assert puzzle(tab) == puzzle(first)
    assert tab.state.draft.request == first.state.draft.request
    assert (tab.value("Hard"), tab.value("Shape")) == (True, "heart")
    assert puzzle(tab.reloaded()) == puzzle(first)


def test_a_link_opens_as_itself_and_is_kept_only_once_it_is_changed(stop_the_maker):
    linked = made(PETS, title="Pets", rule=Rule.SNAKE, lower_case=True, seed=9)
    stop_the_maker()
    tab = Tab(PAGE, write_link("make", Link(linked)))
    assert (puzzle(tab), kept(tab)) == (linked, {})
    tab.type("Title", "!")
    assert [draft.made.grid for draft in kept(tab).values()] == [linked.grid]


def test_a_puzzle_from_elsewhere_keeps_its_grid_and_names_the_words_left_out():
    seaside = puzzle_of(SEASIDE, (*SEASIDE_WORDS, "Lighthouse"))
    tab = Tab(PAGE, write_link("make", Link(seaside)))
    assert (puzzle(tab).grid, puzzle(tab).words) == (seaside.grid, SEASIDE_WORDS)
    assert tab.text("#notice") == "Not in the grid, so left out: “Lighthouse”."
    tab.type("Title", "Seaside")
    tab.type("Words", ": it breaks on the shore")
    assert (puzzle(tab).grid, puzzle(tab).clues[-1]) == (seaside.grid, "it breaks on the shore")


def test_a_title_and_a_clue_that_were_changed_elsewhere_are_the_ones_that_open():
    changed = replace(made("cat dog", title="Pets"), title="Farm", clues=("", "It barks"))
    tab = Tab(PAGE, write_link("make", Link(changed)))
    assert (tab.value("Title"), tab.value("Words")) == ("Farm", "cat\ndog: It barks")


def test_words_that_are_not_in_their_grid_get_a_new_one_with_a_notice():
    tab = Tab(PAGE, write_link("make", Link(puzzle_of("QQQQ/QQQQ/QQQQ/QQQQ", "cat dog"))))
    assert puzzle(tab).words == ("cat", "dog")
    assert "this is a new grid" in tab.text("#notice")


def test_a_file_of_words_keeps_the_settings_and_a_bad_file_changes_nothing(tab):
    tab.fill("Easy", True)
    tab.pick("#file", "cats\ndogs\nhens\npigs")
    assert (puzzle(tab).words, tab.value("Easy")) == (("cats", "dogs", "hens", "pigs"), True)
    before = tab.state.draft
    tab.pick("#file", bytes(range(256)))
    assert "binary" in tab.text("#file-error")
    assert tab.state.draft == before


@pytest.mark.parametrize("has_recipe", [True, False])
def test_a_reopened_heart_grows_for_a_long_word(tab, has_recipe):
    heart = made("love rose cupid card hug", shape="heart")
    tab.pick("#file", as_json(heart if has_recipe else replace(heart, recipe=None, answers=())))
    assert (puzzle(tab).grid, tab.value("Shape")) == (heart.grid, "heart")
    tab.type("Words", "\ncongratulations")
    assert puzzle(tab).recipe.shape == "heart"
    assert puzzle(tab).grid.rows > heart.grid.rows
    tab.type("Words", "\n")
    assert "this is a new grid" in tab.text("#notice")
    tab.click("Undo")
    tab.click("Undo")
    assert (puzzle(tab).grid, tab.shows("#notice")) == (heart.grid, False)


@pytest.mark.parametrize(
    ("words", "level", "ways"),
    [("stop\npots\ncat", "Easy", "LR TD"), ("level\nkayak\nnoon", "Medium", "LR TD DR UR")],
)
def test_a_game_s_answers_run_the_way_that_the_level_allows(words, level, ways):
    tab = with_words(words)
    tab.fill(level, True)
    for seed in range(10):
        tab.fill("Seed", str(seed))
        tab.click("Play")
        game = read_link(tab.last(Go).address).puzzle
        firsts = [paths[0] for paths in finish(answer_key(game)).places]
        assert firsts == list(puzzle(tab).answers)
        assert {game.grid.direction_of(path).name for path in firsts} <= set(ways.split())


def test_an_old_draft_opens_whole_and_says_once_that_its_grid_is_new(tab):
    my_puzzles.keep(tab.store, "old", MakeDraft.from_form(OLD_FORM))
    tab.store.flush()
    tab = Tab(PAGE, device=tab.device, puzzle_id="old")
    recipe = puzzle(tab).recipe
    assert (recipe.title, recipe.clues[0], recipe.message) == ("Week 12", "a place to drink", "Yum")
    assert (recipe.size, recipe.painted.count(False), recipe.rule) == ((7, 8), 1, Rule.FOUR)
    assert (recipe.directions, recipe.overlap) == ((Direction.LR, Direction.TD), "none")
    assert (recipe.decoys, recipe.lower_case, recipe.remove_accents) == (True, True, True)
    assert (recipe.filler_after_message, recipe.pick, recipe.seed) == (True, 3, 42)
    assert "kept without its grid" in tab.text("#notice")
    again = tab.reloaded()
    assert (puzzle(again), again.shows("#notice")) == (puzzle(tab), False)


@pytest.mark.parametrize("cells", ["A", " "])
def test_a_draft_whose_grid_is_damaged_keeps_its_words(cells):
    draft = {"words": PETS, "puzzle": {"rows": 1, "cols": 1, "cells": cells}}
    tab = Tab(PAGE, device=Device({"open:make": json.dumps({"version": 1, "draft": draft})}))
    assert puzzle(tab).words == tuple(PETS.split())
    assert "a new grid" in tab.text("#notice")


@pytest.mark.parametrize("damage", [{"shape": "blob"}, {"directions": "UP"}, {"puzzle": [1]}])
def test_a_damaged_draft_is_passed_over(damage):
    device = Device({"open:make": json.dumps({"version": 1, "draft": {"words": PETS} | damage})})
    assert puzzle(Tab(PAGE, device=device)).words == starters()[0].words


@pytest.mark.parametrize("way", ["reloaded", "printed", "from a file"])
def test_a_kept_puzzle_s_words_stay_in_place_as_the_list_changes(way, stop_the_maker):
    tab = with_words(PETS)
    if way == "reloaded":
        tab = tab.reloaded()
    elif way == "printed":
        tab.click("Print")
    else:
        tab.pick("#file", write_text(puzzle(tab)))
    stop_the_maker()
    for keys in ("\nmouse", "\nnewt", "\nrat"):
        before = places(tab)
        tab.type("Words", keys)
        assert places(tab).items() > before.items()
    before = places(tab)
    tab.fill("Words", tab.value("Words").replace("parrot\n", ""))
    assert places(tab).items() < before.items()


def test_a_word_that_is_rubbed_out_and_typed_again_leaves_no_trace():
    tab = with_words(PETS).reloaded()
    before = puzzle(tab)
    tab.type("Words", "\b" * 5 + "puppy")
    assert puzzle(tab) == before
    tab.type("Words", "\nhippopotamuses")
    assert puzzle(tab).grid.rows > before.grid.rows
    tab.type("Words", "\b" * 9)
    assert places(tab).items() > dict(zip(before.words, before.answers, strict=True)).items()
    assert not tab.shows("#notice")


def test_the_last_words_of_a_kept_puzzle_stay_in_place_as_the_rest_are_rubbed_out():
    tab = with_words(PETS).reloaded()
    before = places(tab)
    tab.type("Words", "\b" * len("\nparrot\ngoldfish\nkitten\npuppy"))
    assert places(tab) == {word: before[word] for word in ("rabbit", "hamster")}


def test_a_reload_in_the_middle_of_a_word_loses_no_place():
    tab = with_words(PETS).reloaded()
    before = places(tab)
    tab.type("Words", "\nm")
    tab = tab.reloaded()
    tab.type("Words", "ouse")
    assert places(tab).items() > before.items()


def drag_at_random(tab, rng):
    if not (tab.state.draft.made and tab.shows("Edit")):
        return
    if not tab.state.is_editing:
        tab.click("Edit")
    grid = tab.cells().grid
    start = grid.position(rng.choice(rng.choice(puzzle(tab).answers)))
    end = rng.randrange(-1, grid.rows + 1), rng.randrange(-1, grid.cols + 1)
    for phase, place in (("down", start), ("move", end), ("up", end)):
        tab.point(phase, *place)


def press_at_random(tab, rng):
    keys = ["Enter", " ", "ArrowDown", "ArrowRight", "ArrowLeft", "Escape", "q"]
    if tab.shows("Preview"):
        tab.press(rng.choice(keys), on="Preview")


@pytest.mark.sampled(2)
@pytest.mark.parametrize("seed", range(8))
def test_undo_returns_to_every_earlier_draft_and_saving_changes_nothing(seed, monkeypatch):
    # Random settings can be very hard to meet, and a quick refusal tests the page as well.
    monkeypatch.setattr(maker, "FULL_BUDGET", maker.FULL_BUDGET // 100)
    monkeypatch.setattr(remedies, "_BUDGET", maker.FULL_BUDGET)
    texts = {"words": [PETS, WEEK_12, "cat: it purrs\ndog"], "message": ["Well done everyone"]}
    files = [WEEK_13, write_text(made(PETS, shape="ring"))]
    check_undo_and_saving(PAGE, seed, texts, files, also=[drag_at_random, press_at_random])
    tables = ["Pets\n\ncat\tKatze\nguinea pig\tMeerschwein", "No,Word\n1,owl\n2,hen\nPage 1 of 1"]
    check_undo_and_saving(PAGE, seed, {"words": tables}, tables, also=[choose_at_random])


def test_a_printed_grid_stays_in_my_puzzles_when_it_is_shuffled():
    tab = with_words(PETS)
    tab.click("Shuffle")
    tab.click("Print")
    printed = tab.state.draft.puzzle
    for _ in range(3):
        tab.click("Shuffle")
    tab.fill("Easy", True)
    ids = [key.removeprefix("puzzle:") for key in tab.store.keys("puzzle:")]
    grids = [my_puzzles.kept_draft(tab.store, one, MakeDraft).made for one in ids]
    assert grids == [printed, tab.state.draft.made]


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("hand_out", ["Print", "Share", "Save"])
def test_a_puzzle_that_was_handed_out_never_changes(hand_out, reloads):
    tab = with_words(PETS, "Week 12")
    tab.click(hand_out)
    printed, printed_id = puzzle(tab), tab.state.history.present.id
    if reloads:
        tab = tab.reloaded()
    tab.type("Title", "\b3")
    tab.fill("Words", PETS.replace("puppy", "lizard"))
    assert [draft.made for draft in kept(tab).values()] == [printed, puzzle(tab)]
    assert puzzle(tab).answers[:5] == printed.answers[:5]
    for _ in range(6):
        tab.click("Undo")
    assert kept(tab)[printed_id].made == printed


def test_a_note_is_listed_and_only_letters_go_into_the_grid():
    tab = with_words("run (verb)\nbig/large\nsalt & pepper")
    typed = puzzle(tab)
    assert typed.words == ("run (verb)", "big/large", "salt & pepper")
    assert list(map(typed.grid.text, typed.answers)) == ["RUN", "BIGLARGE", "SALTPEPPER"]
    assert all(map(str.isalpha, typed.grid.cells))


def test_a_word_that_could_spoil_the_message_is_named(tab):
    tab.fill("Words", "rain\nrainbow\ncloud")
    tab.fill("Hidden message", "Stay dry")
    tab.fill("Allow filler between its letters", True)
    assert "“rain” can also be read inside another word" in tab.text("#notice")


def test_a_message_that_the_grid_lacks_is_said_to_be_left_out():
    edited = puzzle_of("CATH/DOGI", "cat dog", message="Ho")
    tab = Tab(PAGE, write_link("make", Link(edited)))
    assert "do not spell this puzzle’s message" in tab.text("#notice")
    assert tab.state.draft.puzzle.message == ""
