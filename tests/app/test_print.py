import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from tests.app.monkey import check_undo_and_saving, choose_at_random
from tests.app.tab import Device, Tab
from tests.checker import LISTS, made
from tests.helpers import puzzle_of
from wordsearch.app import effects
from wordsearch.app.events import File, Paste
from wordsearch.app.keeping import my_puzzles
from wordsearch.app.keeping.store import PUZZLE_PREFIX
from wordsearch.app.pages.print.draft import PrintDraft
from wordsearch.app.pages.print.page import PAGE
from wordsearch.app.pages.print.settings import keep_settings_of_form
from wordsearch.app.patches import Insert, SetContent, patches
from wordsearch.formats.link import Link, write_link

OLD = json.loads(Path(__file__).with_name("old_print.json").read_text("utf-8"))  # from ca5c3b9
ROCKS = made(LISTS["rocks10"], title="Rocks")
PETS, BIRDS, TREES = (
    "# Pets\ncat, dog, rabbit",
    "# Birds\nowl, hen, robin",
    "# Trees\noak, elm, ash",
)
BOOK = f"{PETS}\n{BIRDS}\n{TREES}"


def link(puzzle):
    return write_link("print", Link(puzzle))


def visited_with(**fields):
    return replace(PAGE, enter=lambda state, visit: PAGE.enter(state, replace(visit, **fields)))


def pages(tab):
    return [page.children[0] for page in tab.find("#pages").children]


def titles(tab):
    return [puzzle.title for puzzle in tab.state.batch.puzzles]


def grids(tab):
    return [puzzle.grid for puzzle in tab.state.batch.puzzles]


def class_set(address, copies, device=None):
    tab = Tab(PAGE, address, device)
    tab.fill("Class set", True)
    tab.fill("Different copies", str(copies))
    return tab


def book(lists=BOOK):
    tab = Tab(PAGE)
    tab.fill("Lists", lists)
    return tab


def kept(tab):
    ids = [key.removeprefix(PUZZLE_PREFIX) for key in tab.store.keys(PUZZLE_PREFIX)]
    return {name: my_puzzles.kept_draft(tab.store, name, PrintDraft) for name in ids}


def test_a_worksheet_has_its_key_its_paper_and_its_name():
    tab = Tab(PAGE, link(ROCKS))
    assert tab.text("#summary") == "2 pages. Print at 100%."
    assert ["Answers" in page for page in pages(tab)] == [False, True]
    assert tab.last(effects.SetTitle).text == "Rocks"
    tab.fill("Paper", "letter")
    assert "215.9mm 279.4mm" in tab.last(effects.UsePaper).css
    tab.click("Print")
    assert tab.effects[-1] == effects.OpenPrintDialog()
    tab.click("Save as a picture or a file")
    assert tab.last(effects.OpenSave).puzzle.grid == ROCKS.grid
    assert not tab.shows("Lists")
    assert kept(tab) == {}
    tab.reloaded()
    assert tab.effects[-1] == effects.DropPaper()


def test_words_that_are_not_in_the_grid_are_named_and_left_off():
    tab = Tab(PAGE, link(puzzle_of("CATX/DOGY", "cat dog emu")))
    assert "emu" in tab.text("#problems")
    assert "emu" not in tab.text("#pages")
    tab.visit(link(puzzle_of("CATX/DOGY", "emu")))
    assert "nothing to print" in tab.text("#error")
    assert "disabled" in tab.find("#print").attributes


def test_settings_are_the_users_own_whatever_the_link():
    tab = Tab(visited_with(language="en-US"), link(ROCKS))
    assert tab.value("Paper") == "letter"
    tab.fill("In place of “Name”", "<Nombre>")
    tab.fill("Answer key", "0")
    other = Tab(PAGE, link(made(LISTS["animals20"])), tab.device)
    [sheet] = pages(other)
    assert "&lt;Nombre&gt;" in sheet
    assert other.value("Paper") == "letter"
    other.fill("Large print", True)
    tab.hear("settings:print")
    assert tab.value("Large print")


@pytest.mark.parametrize(
    "value",
    [
        '"paper": "a0"',
        '"keys": 4',
        '"labels": {"name": 1}',
        '"look": []',
        '"look": {"style": "gothic"}',
        '"book_look": {"capitals": 1}',
    ],
)
def test_settings_of_the_wrong_shape_are_set_aside(value):
    stored = f'{{"version": 1, {value}}}'
    tab = Tab(PAGE, link(ROCKS), Device({"settings:print": stored}))
    tab.fill("Large print", True)
    assert len(pages(tab)) == 2
    assert [tab.store.text(key) for key in tab.store.keys("aside:")] == [stored]


def test_qr_codes_need_a_public_address():
    tab = Tab(visited_with(site="https://example.org/"), link(ROCKS))
    assert not tab.shows("Allow hints there")
    tab.fill("QR code to play it online", True)
    assert "Play it online" in pages(tab)[0]
    assert tab.shows("Allow hints there")
    local = Tab(visited_with(site="http://localhost:8000/"), link(ROCKS), tab.device)
    assert "only on this machine" in local.text("#no-qr")
    assert "--" not in local.text("#no-qr")
    assert "Play it online" not in pages(local)[0]


def test_a_class_set_outlives_a_change_to_the_maker(change_maker):
    tab = class_set(link(ROCKS), 30)
    printed, [set_id] = pages(tab), kept(tab)
    assert len(set(grids(tab))) == 30
    assert not tab.shows("#remade")

    asked = change_maker()
    assert pages(tab.reloaded()) == printed
    assert pages(Tab(PAGE, "#/print", tab.device, set_id)) == printed
    assert pages(class_set(link(ROCKS), 30, tab.device)) == printed
    assert asked == []
    assert pages(class_set(link(ROCKS), 30))[1] != printed[1]


def test_more_copies_add_to_a_class_set_and_fewer_drop_none(change_maker):
    tab = class_set(link(ROCKS), 30)
    first = grids(tab)
    asked = change_maker()
    tab.fill("Different copies", "3")
    tab = tab.reloaded()
    assert grids(tab) == first[:3]
    tab.fill("Different copies", "32")
    assert grids(tab)[:30] == first
    assert (len(set(grids(tab))), len(asked)) == (32, 2)


@pytest.mark.parametrize("copies", ["", "0", "-3", "301", "2.5"])
def test_a_wrong_number_of_copies_is_refused(copies):
    tab = class_set(link(ROCKS), copies)
    assert tab.text("#error") == "From 1 to 300 puzzles can be made at a time."
    assert pages(tab) == []


def test_a_word_listed_twice_and_clues_come_back_on_every_copy():
    words = ("cat", "dog", "Cat", "hen")
    puzzle = puzzle_of("CATXZ/DOGYQ/HENZW/QWZXV/VVXQZ", words, clues=("purrs", "", "mews", "lays"))
    tab = class_set(link(puzzle), 4)
    printed = pages(tab)
    assert "lays" in printed[3]
    assert pages(tab.reloaded()) == printed


def test_300_sheets_arrive_in_slices_and_their_words_are_stored_once():
    class Watched(Tab):
        most_at_once = 0

        def draw(self, view):
            changes = [change for _, change in patches(self.view, view)]
            drawn = "".join(c.html for c in changes if isinstance(c, Insert | SetContent))
            self.most_at_once = max(self.most_at_once, drawn.count('class="page"'))
            super().draw(view)

    tab = Watched(PAGE, link(ROCKS))
    tab.fill("Class set", True)
    tab.fill("Different copies", "300")
    assert (len(pages(tab)), tab.most_at_once) == (600, 4)
    [record] = (tab.store.text(key) for key in tab.store.keys(PUZZLE_PREFIX))
    assert record.count(f'"{ROCKS.words[1]}"') == 1
    assert len(record) < 300 * (len(ROCKS.grid.cells) + 200)


def test_a_puzzle_with_solve_switched_off_never_shows_its_key():
    clues = tuple(f"clue {number}" for number in range(len(ROCKS.words)))
    unlocked = replace(ROCKS, clues=clues)
    device = class_set(link(unlocked), 3).device
    tab = class_set(link(replace(unlocked, solvable=False)), 3, device)
    for shown in (tab, *(Tab(PAGE, at, device, tab.puzzle_id) for at in (tab.address, "#/print"))):
        assert len(pages(shown)) == 3
        assert "Answers" not in shown.text("#pages")
        assert "disabled" in shown.find("#save-picture").attributes
    assert ROCKS.words[0] not in kept(tab)[tab.puzzle_id].summary().words


def test_a_class_set_leaves_the_book_alone():
    tab = book()
    tab.visit(link(ROCKS))
    tab.fill("Class set", True)
    assert Tab(PAGE, "#/print", tab.device).value("Lists") == BOOK
    assert not (tab.shows("Book") or tab.shows("Lists"))
    tab.fill("Worksheet", True)
    assert grids(tab.reloaded()) == [ROCKS.grid]
    tab.visit(tab.find("Make a puzzle book").attributes["href"])
    assert (tab.value("Lists"), tab.shows("Worksheet")) == (BOOK, False)


def test_an_old_class_set_link_says_that_its_grids_are_new():
    tab = Tab(PAGE, OLD["link"])
    assert not tab.shows("#remade")
    tab.fill("Class set", True)
    assert all("weasel" in page for page in pages(tab))
    assert "may differ from sheets that you printed before" in tab.text("#remade")
    assert Tab(PAGE, "#/print", tab.device, tab.puzzle_id).shows("#remade")


def test_an_old_draft_gives_its_book_and_its_settings():
    tab = Tab(PAGE)
    my_puzzles.keep(tab.store, "old", PrintDraft.from_form(OLD["fields"]))
    assert keep_settings_of_form(tab.store, OLD["fields"])
    tab.visit("#/print", "old")
    assert "may differ from pages that you printed before" in tab.text("#remade")
    assert [(grid.rows, grid.cols) for grid in grids(tab)] == [(9, 9), (9, 9)]
    shown = {name: tab.value(f"#{name}") for name in OLD["fields"] if tab.shows(f"#{name}")}
    tab.type("Lists", ", wren")
    assert not tab.shows("#remade")
    tab.visit(OLD["link"])
    tab.fill("Class set", True)
    shown |= {name: tab.value(f"#{name}") for name in OLD["fields"] if tab.shows(f"#{name}")}
    assert shown | {"qr-hints": False, "large": tab.value("Large print")} == OLD["fields"]


def test_a_book_outlives_a_change_to_the_maker(change_maker):
    tab = book()
    printed, [book_id] = pages(tab), kept(tab)
    asked = change_maker()
    assert pages(tab.reloaded()) == printed
    assert pages(Tab(PAGE, "#/print", tab.device, book_id)) == printed
    assert asked == []
    assert pages(book()) != printed


def test_editing_one_list_leaves_the_other_grids_alone(change_maker):
    tab = book()
    pets, birds, trees = grids(tab)
    asked = change_maker()
    tab.fill("Lists", BOOK.replace("robin", "robin, wren"))
    assert (grids(tab)[0], grids(tab)[2]) == (pets, trees)
    assert [recipe.title for recipe in asked] == ["Birds"]
    tab.click("Undo")
    assert grids(tab) == [pets, birds, trees]

    tab.fill("Lists", f"{PETS}\n{TREES}")  # cut
    tab.fill("Lists", f"{BIRDS}\n{PETS}\n{TREES}".replace("Pets", "At home"))  # and pasted
    tab.fill("Lists", tab.value("Lists").replace("oak, elm, ash", "oak: acorns\nelm\nash"))
    assert "acorns" in tab.text("#pages")
    assert grids(tab.reloaded()) == [birds, pets, trees]
    assert len(asked) == 1


def test_a_book_that_is_typed_over_keeps_its_grids(change_maker):
    tab = book()
    printed, book_id = pages(tab), tab.puzzle_id
    change_maker()
    tab.type("Lists", "\b" * len(BOOK) + "Fish: cod, eel, ray")
    assert titles(tab) == ["Fish"]
    assert pages(Tab(PAGE, "#/print", tab.device, book_id)) == printed


def test_lists_of_the_same_words_have_grids_of_their_own():
    week_1, week_2 = (PETS.replace("Pets", f"Week {number}") for number in (1, 2))
    tab = book(week_2)
    [grid] = grids(tab)
    tab.fill("Lists", f"{week_1}\n{week_2}")
    assert grids(tab)[0] != grids(tab)[1] == grid


def test_a_damaged_grid_is_made_anew_and_the_page_says_so():
    for tab in (book(), class_set(link(ROCKS), 30)):
        key, count = PUZZLE_PREFIX + tab.puzzle_id, len(pages(tab))
        start, _, end = tab.device.stored[key].rpartition('"cells":"')
        tab.device.stored[key] = f'{start}"cells":"XX{end}'
        tab = tab.reloaded()
        assert (len(pages(tab)), tab.shows("#remade")) == (count, True)


def test_a_list_that_cannot_be_made_is_named_and_left_out():
    tab = book(f"{PETS}\n# Broken\n{'x' * 70}\n{BIRDS}")
    assert "“Broken” is left out" in tab.text("#problems")
    assert re.findall(r'aria-label="(No[^"]*)', "".join(pages(tab))) == [
        "No. 1 · Pets",
        "No. 2 · Birds",
    ]


def test_the_example_is_kept_only_once_it_is_printed_and_a_paste_replaces_it():
    tab = Tab(PAGE)
    assert (tab.shows("#kinds"), kept(tab)) == (False, {})
    tab.send("Lists", "paste", Paste(BOOK))
    assert tab.last(effects.Focus) == effects.Focus("lists", select_all=True)
    tab.click("Print")
    assert [len(draft.grids) for draft in kept(tab).values()] == [4]


def test_a_file_starts_a_new_book_and_keeps_the_last():
    tab = book()
    tab.pick("Open a file", "Fruit: apple, pear, plum")
    assert titles(tab) == ["Fruit"]
    assert {draft.lists for draft in kept(tab).values()} == {BOOK, "Fruit: apple, pear, plum"}
    tab.pick("Open a file", bytes(range(256)))
    assert "binary" in tab.text("#error")


def test_a_worksheet_gives_way_to_a_dropped_file_only_if_that_can_be_read():
    tab = Tab(PAGE, link(ROCKS))
    tab.send("#pages", "drop", File("font.ttf", False, bytes(range(256))))
    assert "binary" in tab.text("#error")
    assert (titles(tab), tab.address) == (["Rocks"], link(ROCKS))
    tab.send("#pages", "drop", File("lists.txt", False, BOOK.encode()))
    assert titles(tab) == titles(tab.reloaded()) == ["Pets", "Birds", "Trees"]


def test_making_can_be_stopped_and_started_again():
    tab = book()
    tab.patience = 0
    tab.fill("Level", "hard")
    assert "disabled" in tab.find("#print").attributes
    tab.patience = 1
    tab.click("Cancel")
    assert (pages(tab), tab.shows("#busy")) == ([], False)
    tab.click("Stopped. Start again")
    assert len(pages(tab)) == 8


def test_a_tab_that_follows_a_book_does_not_write_over_it():
    tab = book()
    other, key = Tab(PAGE, "#/print", tab.device), PUZZLE_PREFIX + tab.puzzle_id
    tab.patience = 0
    tab.type("Lists", ", fir")
    written = tab.device.stored[key]
    other.hear(key)
    assert "fir" in other.text("#pages")
    assert tab.device.stored[key] == written


@pytest.mark.sampled(2)
@pytest.mark.parametrize("seed", range(6))
def test_undo_and_saving_hold_under_random_use(seed):
    table = "Pets,Birds\ncat,owl\ndog,hen"
    texts = {"lists": [BOOK, PETS, f"{TREES}\n{BIRDS}", "Fish: cod, eel, ray", table]}
    check_undo_and_saving(PAGE, seed, texts, [BOOK, table, b"\0\1\2"], also=[choose_at_random])


def test_a_printed_book_stays_as_it_is_when_its_level_is_changed():
    tab = Tab(PAGE)
    tab.fill("#lists", BOOK)
    tab.click("#print")
    printed, book_id = tab.state.draft, tab.state.history.present.id
    tab = tab.reloaded()
    tab.fill("#level", "hard")
    assert tab.state.draft.grids != printed.grids
    assert my_puzzles.kept_draft(tab.store, book_id, PrintDraft) == printed
