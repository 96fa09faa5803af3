"""What surrounds a game's board: the bubble, the buttons, the list, the menu and its settings."""

import json
from dataclasses import replace
from datetime import date

import pytest

from tests.app.playing import PETS, PlayTab, link_to
from tests.app.tab import Device, text_of
from tests.helpers import puzzle_of
from tests.play.boards import find_all
from wordsearch.app import effects
from wordsearch.app.keeping.backup import read_backup, write_backup
from wordsearch.app.markup import html_of, walk
from wordsearch.app.pages.play.settings import SETTINGS_KEY
from wordsearch.core.edition import Edition, GameKind, GameLevel
from wordsearch.core.jobs import finish
from wordsearch.formats.link import read_link

LINK = link_to(PETS)
CAT, DOG = [(0, 0), (0, 2)], [(1, 0), (1, 2)]
SNAKES = puzzle_of("OAXE/XTXA/XHXR/OWLX", "oath ear owl", "snake")


def tap(tab, *places):
    for place in places:
        tab.point("down", *place)
        tab.point("up", *place)


def made_since(tab, start, kind):
    return [effect for effect in tab.effects[start:] if isinstance(effect, kind)]


def handed_over(tab):
    """The page to which the tab has gone, and whether the puzzle there has its answers."""
    address = tab.last(effects.Go).address
    return address.split("/")[1], read_link(address).puzzle.solvable


def test_the_bubble_follows_a_drag_and_goes_when_it_ends():
    tab = PlayTab(LINK)
    tab.point("down", 0, 0)
    tab.point("move", 0, 1)
    assert (tab.text("#bubble"), tab.find("#bubble").attributes["class"]) == ("CA", "following")
    assert not tab.shows("Clear")
    tab.point("up", 0, 1)
    assert not tab.shows("#bubble")


def test_the_bubble_shows_the_end_of_a_long_trace():
    tab = PlayTab(link_to(puzzle_of("ABCDEFGHIJKLMNOPQRST", "abc")))
    tab.point("down", 0, 0)
    tab.point("move", 0, 19)
    assert tab.text("#bubble") == "…EFGHIJKLMNOPQRST"


def test_a_stray_trace_shows_its_letters_and_can_be_cleared():
    tab = PlayTab(link_to(SNAKES))
    tap(tab, (0, 1), (0, 2))
    assert (tab.text("#bubble"), tab.find("#bubble").style) == ("AX", "")
    assert not tab.shows("Submit")
    start = len(tab.effects)
    tab.click("Clear")
    assert not (tab.shows("#bubble") or tab.shows("Clear"))
    assert made_since(tab, start, effects.FocusBoard)  # the button that had the focus has gone


def test_the_bubble_never_covers_a_hint_or_a_verdict():
    tab = PlayTab(link_to(puzzle_of("CATS/DOGX", "cat cats dog", "snake")))
    tap(tab, (0, 0), (0, 1), (0, 2))
    assert "cat" in tab.text("#feedback") and not tab.shows("#bubble")
    tap(tab, (1, 2))
    assert tab.text("#bubble") == "CATG"
    tab.click("Hint")
    assert not tab.shows("#bubble")


def test_a_tapped_word_is_submitted_and_leaves_no_mark_in_find_them_all():
    tab = PlayTab(link_to(find_all()))
    game = tab.state.sitting.game
    path = game.own_place(0)
    tap(tab, *map(game.grid.position, path))
    tab.click("Submit")
    assert tab.text("#count").startswith("1 of")
    assert tab.last(effects.RippleCells).cells == path
    assert 'class="words"><g></g>' in html_of(tab.find("#board"))


def test_guessed_words_are_drawn_as_chains():
    tab = PlayTab(link_to(replace(SNAKES, guess=True)))
    tab.drag((3, 0), (3, 2))
    assert 'class="chain"' in html_of(tab.find("#board"))


def test_the_list_is_one_stop_for_tab_and_arrows_skip_found_words():
    tab = PlayTab(link_to(puzzle_of("CAT/DOG/EMU", "cat dog emu")))
    tab.drag(*DOG)
    buttons = [node for _, node in walk(tab.find("#goals")) if node.name == "button"]
    assert [node.attributes["tabindex"] for node in buttons] == ["-1", "-1"]
    for start, key, end in [
        ("#goals", "ArrowDown", "goal-0"),
        ("cat", "ArrowRight", "goal-2"),
        ("emu", "ArrowRight", "goal-0"),
        ("cat", "End", "goal-2"),
        ("emu", "ArrowUp", "goal-0"),
    ]:
        tab.press(key, on=start)
        assert tab.effects[-1] == effects.Focus(end)


def test_each_word_of_the_message_is_one_piece():
    tab = PlayTab(link_to(puzzle_of("CATHI/MOMXX", "cat", message="Hi, <mom>")))
    tab.drag(*CAT)
    assert text_of(tab.find("#message")) == "Hi, <mom>"
    assert html_of(tab.find("#message")).count('class="word"') == 2


def test_solve_asks_first_and_the_result_says_that_the_answers_were_seen():
    tab = PlayTab(LINK)
    tab.click("Solve")
    tab.click("Keep playing")
    assert not made_since(tab, 0, effects.Go)
    assert not tab.state.sitting.game.saw_answers
    tab.click("Menu")
    tab.click("Solve")
    tab.click("Show the answers")
    assert handed_over(tab) == ("solve", True)
    back = PlayTab(LINK, tab.device)
    back.drag(*CAT)
    back.drag(*DOG)
    assert "answers" in back.text("#result") and "No hints" not in back.text("#result")


@pytest.mark.parametrize(
    ("choice", "has_key"), [("Print the puzzle only", False), ("Print with the key", True)]
)
def test_the_answer_key_counts_as_seeing_the_answers(choice, has_key):
    tab = PlayTab(LINK)
    tab.click("Print")
    tab.click(choice)
    assert handed_over(tab) == ("print", has_key)
    assert PlayTab(LINK, tab.device).state.sitting.game.saw_answers == has_key


def test_the_print_command_leaves_out_the_key_until_the_game_is_over():
    tab = PlayTab(LINK)
    tab.press("p", command=True)
    assert handed_over(tab) == ("print", False)
    tab.drag(*CAT)
    tab.drag(*DOG)
    tab.press("p", command=True)
    assert handed_over(tab) == ("print", True)
    tab.click("Solve")
    assert handed_over(tab) == ("solve", True)
    assert "No hints" in tab.text("#result")


def test_a_game_is_silent_and_still_until_the_player_asks():
    tab = PlayTab(LINK)
    tab.drag(*CAT)
    assert not made_since(tab, 0, effects.PlayNotes | effects.Vibrate)
    assert not tab.shows("Vibration")


def test_a_trace_a_miss_a_find_and_the_finish_each_have_their_own_cue():
    device = Device()
    device.can_vibrate = True
    tab = PlayTab(LINK, device)
    tab.fill("Sound", True)
    tab.fill("Vibration", True)
    tab.click("Restart")
    start = len(tab.effects)
    for ends in ([(0, 0), (1, 0)], CAT, DOG):
        tab.drag(*ends)
    tunes = [notes.pitches for notes in made_since(tab, start, effects.PlayNotes)]
    short_trace, miss, longer_trace, find, _, fanfare = tunes
    assert short_trace < longer_trace
    assert miss[0] > miss[-1] and find[0] < find[-1] < fanfare[-1]
    assert len(made_since(tab, start, effects.Vibrate)) == len(tunes)


def test_settings_reach_other_tabs_later_games_and_the_backup():
    tab = PlayTab(LINK)
    other = PlayTab(LINK, tab.device)
    tab.fill("Show the clock", False)
    other.hear(SETTINGS_KEY)
    later = PlayTab(link_to(SNAKES), tab.device)
    assert not any(each.shows("#clock") for each in (tab, other, later))
    backup = read_backup(finish(write_backup(tab.store, None)).encode())
    assert json.loads(backup.values[SETTINGS_KEY])["clock"] is False


def test_damaged_settings_give_the_usual_ones():
    tab = PlayTab(LINK, Device({SETTINGS_KEY: '{"version": 1, "sound": "yes", "clock": 0}'}))
    assert (tab.value("Sound"), tab.shows("#clock")) == (False, True)


def test_the_keys_are_on_the_board_when_a_game_opens_and_after_a_restart():
    tab, focus = PlayTab(link_to(PETS)), effects.FocusBoard("board")
    assert tab.effects.count(focus) == 1
    tab.click("Restart")
    assert tab.effects[-2:] == [effects.CloseDialog("game-menu"), focus]
    tab.click("Undo restart")
    assert tab.effects.count(focus) == 3


def test_a_selection_that_has_been_judged_is_no_longer_announced():
    tab = PlayTab(link_to(PETS))
    for key in ("Enter", "ArrowRight", "ArrowRight"):
        tab.press(key, on="Puzzle board")
    assert tab.last(effects.Announce).text == "Selected C A T."
    tab.press("Enter", on="Puzzle board")
    assert tab.last(effects.Announce).text == ""


@pytest.mark.parametrize(
    ("edition", "occasion", "title"),
    [
        (None, "", "Pets · wordsearch"),
        (Edition(GameKind.CLASSIC, GameLevel.HARD, "pets"), "Hard", "Pets · Hard · wordsearch"),
        (
            Edition(GameKind.CLASSIC, GameLevel.MEDIUM, "pets", date(2027, 1, 1)),
            "1\xa0January",
            "Pets · 1\xa0January · wordsearch",
        ),
    ],
)
def test_the_bar_and_the_tab_give_a_dailys_date_or_else_the_level(edition, occasion, title):
    tab = PlayTab(link_to(replace(PETS, edition=edition)))
    assert (tab.text("#occasion"), tab.last(effects.SetTitle).text) == (occasion, title)


@pytest.mark.parametrize(
    ("grid", "label"),
    [
        ("CATHI", "The leftover letters spell:"),
        ("CATHIX", "The first leftover letters spell:"),
        ("CATXXHXXI", "One leftover letter in every 3 spells:"),
    ],
)
def test_the_finish_says_which_leftover_letters_spell_the_message(grid, label):
    tab = PlayTab(link_to(puzzle_of(grid, "cat", message="Hi")))
    tab.drag(*CAT)
    assert (tab.text("#message-label"), tab.text("#message")) == (label, "Hi")
