"""The wait for Python: the early board looks like Python's, and loses nothing."""

import json
import time
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.checker import LISTS, made
from tests.e2e.steps import (
    PHONE,
    HeldBack,
    button,
    cell,
    drag,
    from_menu,
    link_to,
    middle,
    swipe,
    wait_for_game,
    wait_for_python,
)
from tests.helpers import WINDING, golden_links, puzzle_of
from tests.play.boards import every_cell, find_all
from wordsearch.core.jobs import finish
from wordsearch.engine.solver import solve
from wordsearch.formats.saved_game import game_key

# What is drawn, and where.
SCREEN = """[...document.querySelectorAll(
        `h1, #count, #feedback, #how, #kind, #message, [role=gridcell], .mark, .game-buttons > *,
        .game:not(.over) :is(#panel, #goals li)`)]
    .filter(part => part.checkVisibility())
    .map(part => [part.matches('#panel, #hint') ? '' : part.textContent,
        part.getAttribute('class')?.replace(/leftover ringed|spent/, '') ?? '',
        Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)])"""
MARKUP = """[...document.querySelectorAll('.play *:not(progress, #clock)')].map(part => [
    part.localName, part.childElementCount ? '' : part.textContent,
    [...part.attributes].map(({name, value}) => `${name}=${value}`).sort()])"""
RECORDINGS = "Object.keys(localStorage).filter(key => key.startsWith('wordsearch:recording:'))"
LINKS = [link for link, *_ in golden_links() if "/play/" in link]
ANIMALS = puzzle_of("XCAT/DOGX/EMUX/OWLX", "cat dog emu owl")
SNAKES = puzzle_of("OAXE/XTXA/XHXR/OWLX", "oath ear owl", "snake")
OATH = [(0, 0), (0, 1), (1, 1), (2, 1)]


class Tab:
    """A page on which Python does not start until the test lets it."""

    def __init__(self, page, problems):
        self.page, self._python = page, HeldBack(page, "*.wasm")
        page.on("pageerror", lambda error: problems.append(error))

    def start_python(self):
        self._python.release()
        wait_for_python(self.page)
        wait_for_game(self.page)

    def reload(self):
        self._python.hold_again()
        self.page.reload()
        expect(cell(self.page, 0, 1)).to_be_visible()


@pytest.fixture
def waiting(new_page, site):
    """Opens a link with Python held back, in a fresh browser or `beside` another tab."""
    problems = []

    def waiting(link, beside=None, script="", **options):
        page = beside.page.context.new_page() if beside else new_page(**options)
        page.add_init_script(script)
        tab = Tab(page, problems)
        page.goto(site + link)
        return tab

    yield waiting
    assert problems == []


def storing(values):
    """A script that puts texts into local storage before the page runs."""
    return f"Object.assign(localStorage, {json.dumps(values)})"


def expect_found(page, *words):
    expect(page.locator("#goals .found bdi")).to_have_text(list(words))


def assert_nothing_moves(tab):
    expect(cell(tab.page, 0, 1)).to_be_visible()
    tab.page.evaluate("document.fonts.ready")
    early = tab.page.evaluate(SCREEN)
    tab.start_python()
    assert tab.page.evaluate(SCREEN) == early


@pytest.mark.sampled(1)
@pytest.mark.parametrize("link", [*LINKS, link_to("play", made(LISTS["states50"]))], ids=range(4))
def test_the_early_board_is_python_s_board(waiting, link):
    assert_nothing_moves(waiting(link, **PHONE))


@pytest.mark.exhaustive
def test_the_early_board_says_how_the_grid_differs_from_the_list(waiting):
    puzzle = made(("der Bär", "der Fuß", "das Haus"), remove_articles=True, remove_accents=True)
    tab = waiting(link_to("play", puzzle), **PHONE)
    expect(tab.page.locator("#kind")).to_have_text(
        "Articles are not in the grid. Spelling in the grid: Ä = AE, ß = SS"
    )
    assert_nothing_moves(tab)


@pytest.mark.exhaustive
def test_the_early_board_draws_picture_clues_as_python_does(waiting):
    tab = waiting(
        link_to("play", replace(ANIMALS, clues=("🐈", "👩🏽‍🍳 cook", "☀️🌼", "a 🦉"))), **PHONE
    )
    assert_nothing_moves(tab)
    for _ in range(3):
        button(tab.page, "Hint").click()
    tab.reload()
    expect(tab.page.locator("#goals .pictured")).to_have_count(3)
    expect_found(tab.page, "cat")
    assert_nothing_moves(tab)


@pytest.mark.exhaustive
def test_the_early_board_says_an_every_cell_game_s_rules_and_draws_its_chains(waiting):
    tab = waiting(link_to("play", WINDING), **PHONE)
    assert_nothing_moves(tab)
    for _ in range(3):
        button(tab.page, "Hint").click()
    tab.reload()
    expect(tab.page.locator("g.words .spanning .chain")).to_have_count(1)
    assert_nothing_moves(tab)


@pytest.mark.sampled(1)
@pytest.mark.parametrize("puzzle", [every_cell(), find_all()], ids=["every cell", "find all"])
def test_the_early_board_of_a_game_with_no_list_gives_no_word_away(waiting, puzzle):
    tab = waiting(link_to("play", puzzle), **PHONE)
    expect(tab.page.locator("#game")).to_have_class(f"game game-{puzzle.edition.game}")
    expect(tab.page.locator("#panel")).to_have_text("")
    assert_nothing_moves(tab)
    path = finish(solve(puzzle)).found[puzzle.words[0]][0]
    drag(tab.page, *map(puzzle.grid.position, path))
    tab.reload()
    expect(tab.page.locator("#count")).to_contain_text("1 of")
    assert_nothing_moves(tab)


@pytest.mark.exhaustive
def test_the_early_board_of_a_game_that_was_given_up_shows_its_answers(waiting):
    tab = waiting(link_to("play", every_cell()), **PHONE)
    tab.start_python()
    from_menu(tab.page, "Give up")
    button(tab.page, "Show the answers").click()
    tab.reload()
    expect(tab.page.locator(".mark.missed")).to_have_count(4)
    expect(tab.page.locator("#well-done")).to_be_hidden()
    assert_nothing_moves(tab)


@pytest.mark.exhaustive
def test_a_hidden_clock_is_hidden_on_the_early_board(waiting):
    settings = {"wordsearch:settings:play": '{"version": 1, "clock": false}'}
    tab = waiting(link_to("play", ANIMALS), script=storing(settings), **PHONE)
    expect(tab.page.locator("#count")).to_have_text("0 of 4")
    assert tab.page.locator("#clock").is_hidden()
    assert_nothing_moves(tab)
    assert tab.page.locator("#clock").is_hidden()


@pytest.mark.exhaustive
def test_the_early_board_leaves_nothing_behind(waiting, site):
    link = link_to("play", replace(ANIMALS, hints=False))
    # It claims to be finished, so the early board draws what Python will not.
    saved = {"link": link, "title": "", "moves": [[0, [0, 4, 8], 0]], "seconds": 0, "attempt": 0}
    saved |= {"version": 1, "found": 1, "total": 1, "played": 0}
    key = game_key(replace(ANIMALS, hints=False))
    tab = waiting(link, script=storing({f"wordsearch:{key}": json.dumps(saved)}))
    expect(tab.page.locator("#game")).to_have_class("game over")
    tab.start_python()
    handed_over = tab.page.evaluate(MARKUP)
    tab.page.goto(site + "#/play")
    tab.page.get_by_role("link", name="0 of 4 found").click()
    expect(tab.page.locator("#count")).to_have_text("0 of 4")
    assert tab.page.evaluate(MARKUP) == handed_over


@pytest.mark.exhaustive
def test_a_game_of_a_later_release_is_left_alone(waiting):
    link, key = link_to("play", ANIMALS), f"wordsearch:{game_key(ANIMALS)}"
    later = json.dumps({"version": 2, "link": link, "moves": {"cat": True}})
    tab = waiting(link, script=storing({key: later}), **PHONE)
    expect(tab.page.locator("#not-kept")).to_contain_text("newer version")
    assert_nothing_moves(tab)
    drag(tab.page, (0, 1), (0, 3))
    expect_found(tab.page, "cat")
    assert tab.page.evaluate("key => localStorage[key]", key) == later


@pytest.mark.exhaustive
def test_a_game_that_cannot_be_played_takes_the_early_board_away(waiting):
    tab = waiting(link_to("play", puzzle_of("CAT/DOG", "emu")))
    expect(cell(tab.page, 0, 1)).to_be_visible()
    tab.start_python()
    expect(tab.page.locator("#error")).to_contain_text("cannot be played")
    expect(tab.page.locator("#game")).to_be_hidden()


def test_a_damaged_link_shows_no_early_board(waiting):
    tab = waiting(LINKS[0][:-9] + "A" + LINKS[0][-8:])
    expect(tab.page.get_by_role("progressbar", name="Loading")).to_be_visible()
    expect(tab.page.get_by_role("gridcell")).to_have_count(0)
    tab.start_python()
    expect(tab.page.locator("#trouble")).to_contain_text("altered")


def test_marks_are_ink_until_python_has_checked_them(waiting):
    tab = waiting(link_to("play", ANIMALS))
    page = tab.page
    drag(page, (0, 3), (0, 1))
    drag(page, (0, 3), (3, 3))
    for place in ((1, 0), (1, 2), (2, 0)):
        cell(page, *place).click()
    expect(page.locator(".ink")).to_have_count(5)
    expect(page.locator("#feedback")).to_have_text("Your marks will be checked in a moment.")
    tab.start_python()
    expect(page.locator("#feedback")).to_have_text("Checked: 2 words found, 2 to go.")
    expect(page.locator(".ink")).to_have_count(0)
    cell(page, 2, 2).click()
    expect_found(page, "cat", "dog", "emu")


@pytest.mark.exhaustive
def test_a_tap_then_a_drag_in_line_with_it(waiting):
    tab = waiting(link_to("play", ANIMALS), **PHONE)
    cell(tab.page, 0, 0).tap()
    swipe(tab.page, (middle(tab.page, 0, 1), middle(tab.page, 0, 3)))
    tab.start_python()
    expect_found(tab.page, "cat")


@pytest.mark.exhaustive
def test_a_bending_word_tapped_backwards(waiting):
    tab = waiting(link_to("play", SNAKES), **PHONE)
    for place in reversed(OATH):
        cell(tab.page, *place).tap()
    tab.start_python()
    expect_found(tab.page, "oath")


@pytest.mark.exhaustive
def test_a_tapped_trace_is_finished_after_python_starts(waiting):
    tab = waiting(link_to("play", SNAKES), **PHONE)
    for place in OATH[:2]:
        cell(tab.page, *place).tap()
    tab.start_python()
    for place in OATH[2:]:
        cell(tab.page, *place).tap()
    expect_found(tab.page, "oath")


def test_a_finger_that_is_down_when_python_starts_carries_on(waiting):
    tab = waiting(link_to("play", SNAKES), **PHONE)
    touch = tab.page.context.new_cdp_session(tab.page)

    def finger(kind, *places):
        points = [dict(zip("xy", middle(tab.page, *place), strict=True)) for place in places]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    finger("touchStart", OATH[0])
    finger("touchMove", OATH[1])
    tab.start_python()
    expect(tab.page.locator(".mark.probe .band")).to_have_attribute("points", "0.5,0.5 1.5,0.5")
    finger("touchMove", OATH[2])
    finger("touchMove", OATH[3])
    finger("touchEnd")
    expect_found(tab.page, "oath")


def test_keys_mark_words_and_the_cursor_stays_where_it_is(waiting):
    tab = waiting(link_to("play", ANIMALS))
    tab.page.get_by_role("grid").focus()
    for key in ["Enter", "Escape", "ArrowRight", "Enter", "End", " ", "PageDown", "Home", "Enter"]:
        tab.page.keyboard.press(key)
    tab.start_python()
    for key in ["ArrowRight", "ArrowRight", "Enter"]:
        tab.page.keyboard.press(key)
    expect_found(tab.page, "cat", "owl")


@pytest.mark.exhaustive
def test_marks_on_a_right_to_left_board(waiting):
    tab = waiting(link_to("play", puzzle_of("דגים/סוסה", "דג סוס")))
    drag(tab.page, (1, 0), (1, 2))
    ink = tab.page.locator(".ink").bounding_box()
    assert ink["x"] + ink["width"] / 2 == pytest.approx(middle(tab.page, 1, 1)[0], abs=1)
    tab.start_python()
    expect_found(tab.page, "סוס")


@pytest.mark.exhaustive
def test_two_fingers_move_a_large_board_and_mark_nothing(waiting):
    rows = "/".join(["CAT" + "X" * 57] * 12)
    tab = waiting(link_to("play", puzzle_of(rows, "cat")), **PHONE)
    left, y = cell(tab.page, 0, 0).bounding_box()["x"], middle(tab.page, 2, 0)[1]
    swipe(tab.page, ((200, y), (100, y)), ((200, y + 50), (100, y + 50)))
    assert cell(tab.page, 0, 0).bounding_box()["x"] < left - 50
    expect(tab.page.locator(".ink")).to_have_count(0)
    assert_nothing_moves(tab)


def test_marks_survive_reloads_and_are_then_saved_as_moves(waiting):
    tab = waiting(link_to("play", ANIMALS))
    drag(tab.page, (0, 1), (0, 3))
    tab.reload()
    drag(tab.page, (1, 0), (1, 2))
    tab.reload()
    ink = tab.page.locator(".ink").count()
    tab.start_python()
    expect_found(tab.page, "cat", "dog")
    assert (ink, tab.page.evaluate(RECORDINGS)) == (2, [])
    tab.reload()
    expect(tab.page.locator("#count")).to_have_text("2 of 4")


def test_a_game_saved_by_the_first_release_is_shown(waiting):
    link = link_to("play", ANIMALS)
    moves = [[3, [12, 13, 14], 0], [0, [], 1], [0, [1, 2, 3], 0], [1, [], 3]]
    saved = {"version": 1, "link": link, "title": "Animals", "moves": moves, "seconds": 3720.0}
    saved |= {"attempt": 1, "found": 3, "total": 4, "played": 1790000000.0}
    tab = waiting(link, script=storing({f"wordsearch:{game_key(ANIMALS)}": json.dumps(saved)}))
    expect_found(tab.page, "cat", "dog", "owl")
    expect(tab.page.locator("#count")).to_have_text("3 of 4")
    expect(tab.page.locator("#clock")).to_contain_text("1:02:")
    expect(tab.page.locator("g.words .mark")).to_have_count(2)  # it kept no cells for a hint
    drag(tab.page, (2, 0), (2, 2))
    tab.start_python()
    expect(tab.page.locator("#result")).to_contain_text("4 words in 1:02:")


@pytest.mark.exhaustive
@pytest.mark.parametrize("rule", ["eight", "boggle"])
def test_saved_progress_looks_as_python_draws_it(waiting, rule):
    puzzle = puzzle_of("CHIX/DAGO/EMTW/XXXL", "cat dag emt owl", rule, message="Hi")
    tab = waiting(link_to("play", puzzle), **PHONE)
    tab.start_python()
    drag(tab.page, (2, 2), (1, 1), (0, 0))
    for _ in range(5):
        button(tab.page, "Hint").click()
    tab.reload()
    expect(tab.page.locator(".mark")).to_have_count(3)
    assert_nothing_moves(tab)

    for _ in range(4):
        button(tab.page, "Hint").click()
    tab.reload()
    expect(tab.page.locator("#message")).to_have_text("Hi")
    assert_nothing_moves(tab)


@pytest.mark.exhaustive
def test_the_clock_counts_the_wait_up_to_the_last_word(waiting):
    tab = waiting(link_to("play", puzzle_of("CAT/XXX", "cat")))
    expect(cell(tab.page, 0, 0)).to_be_visible()
    skip = "(now => { performance.now = () => now() + 600_000 })(performance.now.bind(performance))"
    tab.page.evaluate(skip)
    drag(tab.page, (0, 0), (0, 2))
    tab.page.evaluate(skip)
    expect(tab.page.locator("#clock")).to_contain_text("20:")
    tab.start_python()
    expect(tab.page.locator("#result")).to_contain_text("1 word in 10:")


@pytest.mark.exhaustive
def test_each_link_keeps_its_own_marks(waiting, site):
    first, second = (link_to("play", puzzle_of("CAT/DOG", "cat dog", title=t)) for t in "AB")
    tab = waiting(first)
    drag(tab.page, (0, 0), (0, 2))
    tab.page.goto(site + second)
    expect(tab.page.locator("#title")).to_have_text("B")
    drag(tab.page, (1, 0), (1, 2))
    tab.start_python()
    expect_found(tab.page, "dog")
    tab.page.go_back()
    expect_found(tab.page, "cat")


@pytest.mark.exhaustive
def test_two_waiting_tabs_count_each_mark_once(waiting):
    link = link_to("play", puzzle_of("STOP/DOGX/EMUX", "stop pots dog emu"))
    one = waiting(link)
    drag(one.page, (0, 0), (0, 3))
    other = waiting(link, beside=one)
    drag(other.page, (1, 0), (1, 2))
    other.start_python()
    expect_found(other.page, "stop", "dog")
    expect_found(one.page, "stop", "dog")
    drag(one.page, (2, 0), (2, 2))
    one.start_python()
    expect_found(one.page, "stop", "dog", "emu")
    assert one.page.evaluate(RECORDINGS) == []


@pytest.mark.exhaustive
def test_a_restart_clears_the_marks_before_it_only(waiting):
    link = link_to("play", ANIMALS)
    playing = waiting(link)
    playing.start_python()
    drag(playing.page, (3, 0), (3, 2))
    late = waiting(link, beside=playing)
    drag(late.page, (0, 1), (0, 3))
    expect(late.page.locator("#count")).to_have_text("1 of 4")
    from_menu(playing.page, "Restart")
    expect(late.page.locator(".ink, .mark")).to_have_count(0)
    drag(late.page, (1, 0), (1, 2))
    late.start_python()
    expect_found(late.page, "dog")


@pytest.mark.exhaustive
def test_marks_count_where_storage_is_blocked(waiting):
    block = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    tab = waiting(link_to("play", ANIMALS), script=block)
    drag(tab.page, (0, 1), (0, 3))
    place = middle(tab.page, 0, 0)
    tab.start_python()
    expect_found(tab.page, "cat")
    expect(tab.page.locator("#unsaved")).to_be_visible()
    assert middle(tab.page, 0, 0) == place


@pytest.mark.exhaustive
def test_a_recording_stays_until_its_moves_are_saved(waiting):
    tab = waiting(link_to("play", ANIMALS))
    drag(tab.page, (0, 1), (0, 3))
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    tab.start_python()
    expect(tab.page.locator("#unsaved")).to_be_visible()
    tab.reload()
    tab.start_python()
    expect_found(tab.page, "cat")


@pytest.mark.exhaustive
def test_junk_and_old_recordings_are_cleared_away(waiting):
    link, now = link_to("play", ANIMALS), time.time()
    sound = {"version": 1, "link": link, "started": now, "attempt": None, "moves_before": 0}
    sound |= {"seconds": 1, "gestures": [["enter", 1, 0], ["enter", 1, 2]]}
    values = {
        game_key(ANIMALS): {"version": 1, "link": link, "seconds": 0, "attempt": 0, "total": 4}
        | {"moves": [[9, [1], 0], [2, "x", 0], [3, [99], 0], []], "hinted": [[1, 5]]},
        "recording:null": None,
        "recording:later": {"version": 2},
        "recording:list": sound | {"gestures": [3]},
        "recording:places": sound | {"gestures": [["press", "a", None], ["wave"]]},
        "recording:old": sound | {"started": now - 31 * 24 * 3600},
        **{f"recording:{n}": sound | {"link": "#", "started": now - 1 - n} for n in range(60)},
    }
    texts = {f"wordsearch:{key}": json.dumps(value) for key, value in values.items()}
    tab = waiting(link, script=storing(texts | {"wordsearch:recording:text": "{"}))
    drag(tab.page, (0, 1), (0, 3))
    tab.start_python()
    expect_found(tab.page, "cat")
    kept = {key.rpartition(":")[2] for key in tab.page.evaluate(RECORDINGS)}
    assert kept == {"list", "places", "later", *map(str, range(48))}  # the newest 50, and one more


@pytest.mark.exhaustive
@pytest.mark.parametrize("taps_after", [[(0, 3)], [(0, 1), (0, 3)]], ids=["carried on", "anew"])
def test_a_word_counts_if_a_reload_comes_between_its_taps(waiting, taps_after):
    tab = waiting(link_to("play", puzzle_of("XCAT/DOGX", "cat dog")))
    cell(tab.page, 0, 1).click()
    tab.reload()
    for place in taps_after:
        cell(tab.page, *place).click()
    tab.start_python()
    expect_found(tab.page, "cat")
