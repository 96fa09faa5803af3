"""The fixture is the local storage of Chromium after a visit to release ca5c3b9."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.app.kept import my_puzzles, names
from tests.app.tab import Device, Tab
from wordsearch.app.keeping.store import Store
from wordsearch.app.migration import migrate
from wordsearch.core.recipe import Overlap
from wordsearch.formats.saved_game import read_game

FIXTURE = json.loads((Path(__file__).parent / "fixtures/storage_of_ca5c3b9.json").read_bytes())
OLD = {key.removeprefix("wordsearch:"): text for key, text in FIXTURE.items()}
NAMES = {
    "Seaside": "solve",
    "été, amie": "solve",
    "cat, dog, hen": "solve",
    "Colours": "make",
    "Week 12": "make",
    "sun, sky": "learn",
    "oath, hat": "learn",
    "Nature book": "print",
    "Farm book": "print",
}


def started(device):
    migrate(Store(device, lambda: device.now, lambda: None))
    return device


def page_on(device, page, address="", puzzle_id=""):
    return Tab(import_module(f"wordsearch.app.pages.{page}.page").PAGE, address, device, puzzle_id)


def opened(name):
    device = started(Device(OLD))
    page, _, puzzle_id = my_puzzles(device).find(name).attributes["href"][2:].split("/")
    assert page == NAMES[name]
    return page_on(device, page, puzzle_id=puzzle_id)


def old_keys(device):
    return [key for key in device.stored if key.startswith(("draft:", "shelf:"))]


def test_every_draft_and_every_shelved_one_is_listed_in_its_order():
    device = started(Device(OLD))
    listed = names(my_puzzles(device))
    assert sorted(listed, key=lambda name: list(NAMES.values()).index(NAMES[name])) == list(NAMES)
    assert old_keys(device) == []
    assert not any(key.startswith("aside:") for key in device.stored)


def test_solve_opens_with_its_old_draft_and_the_message_of_its_file():
    tab = page_on(started(Device(OLD)), "solve")
    assert "Found 16 of 16" in tab.text("#tally")
    assert tab.state.draft.original.message == "Have a lovely summer holiday, folks!"


def test_make_opens_with_its_old_draft_and_its_painted_shape():
    draft = page_on(started(Device(OLD)), "make").state.draft
    puzzle = draft.made
    assert (puzzle.title, puzzle.words, puzzle.message) == (
        "Colours",
        ("red", "blue", "green"),
        "Hi",
    )
    assert (puzzle.grid.rows, puzzle.grid.cols) == (7, 8)
    assert [cell for cell, letter in enumerate(puzzle.grid.cells) if not letter] == [0, 1, 8]
    assert {way.name for way in draft.ways} == {"LR", "TD"}


def test_learn_opens_with_its_old_draft():
    draft = page_on(started(Device(OLD)), "learn").state.draft
    assert (draft.grid, draft.words) == ("SUN\nKYE", "sun\nsky")
    assert (draft.diagonals, draft.detail) == (True, "every")


def test_print_opens_with_its_old_book_and_settings():
    state = page_on(started(Device(OLD)), "print").state
    assert (state.draft.title, len(state.draft.grids)) == ("Nature book", 2)
    assert (state.settings.trim, state.settings.book_look.style == "large-print") == ("8x10", True)


def test_what_was_shelved_opens_whole():
    solved = opened("été, amie").state.draft
    assert (solved.grid, solved.rule) == ("ÉTÉS\nAMIE\nRUES", "snake")
    assert "Found 3 of 3" in opened("cat, dog, hen").text("#tally")
    made = opened("Week 12").state.draft
    assert (made.made.clues[3], made.decoys, made.overlap) == ("Where we learn", True, Overlap.MOST)
    assert opened("oath, hat").state.draft.grid == "OAT\nEHX"
    assert "wheat, barley, oats" in opened("Farm book").state.draft.lists


def test_a_game_goes_on_from_where_it_was():
    [game] = (read_game(json.loads(text)) for key, text in OLD.items() if key.startswith("game:"))
    assert page_on(started(Device(OLD)), "play", game.link).text("#count") == "1 of 3"


def test_moving_again_changes_nothing_even_after_an_edit():
    device = started(Device(OLD))
    page_on(device, "solve").type("Words", "\nNet")
    before = dict(device.stored)
    device.stored |= OLD
    assert started(device).stored == before


def test_an_untouched_example_opens_with_its_settings_but_is_not_listed():
    draft = json.loads(OLD["draft:learn"]) | {"own": False}
    device = started(Device({"draft:learn": json.dumps(draft)}))
    assert names(my_puzzles(device)) == []
    assert page_on(device, "learn").state.draft.detail == "every"


@pytest.mark.parametrize("spare", [0, 500, 1_000, 1_500])
def test_an_old_key_stays_until_there_is_room_for_what_it_holds(spare):
    device = started(Device(OLD, room=sum(map(len, OLD.values())) + spare))
    assert old_keys(device)
    device.room = 100_000
    assert started(device).stored == started(Device(OLD)).stored


@pytest.mark.parametrize("page", ["solve", "make", "learn", "print"])
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("draft", '{"version": 1, "fields": [1], "own": true}'),
        ("draft", '{"version": 1, "fields": {"words": 5, "lists": 5}, "own": true}'),
        ("draft", '{"version": 2, "fields": {"words": "cat"}, "own": true}'),
        ("draft", "{cut off"),
        ("shelf", '{"version": 1, "drafts": "cat"}'),
        ("shelf", "null"),
    ],
)
def test_what_cannot_be_read_is_set_aside(page, kind, text):
    [(key, kept)] = started(Device({f"{kind}:{page}": text})).stored.items()
    assert key.startswith(f"aside:{kind}:{page}:")
    assert kept == text


def test_one_damaged_form_on_a_shelf_does_not_hold_up_the_others():
    shelf = json.loads(OLD["shelf:solve"])
    shelf["drafts"].insert(1, [1])
    tab = my_puzzles(started(Device({"shelf:solve": json.dumps(shelf)})))
    assert names(tab) == ["été, amie", "cat, dog, hen"]
    assert tab.text("#set-aside").startswith("1 item")
