import json
import re

import pytest

from tests.app.monkey import check_undo_and_saving
from tests.app.tab import Host, Tab, text_of
from tests.helpers import puzzle_of
from wordsearch.app.effects import Announce, OpenShare, Reveal
from wordsearch.app.events import File, Paste
from wordsearch.app.markup import html_of, walk
from wordsearch.app.pages.learn.draft import Detail, LearnDraft
from wordsearch.app.pages.learn.page import PAGE
from wordsearch.app.patches import Insert, Remove, SetContent, patches
from wordsearch.content import about_algorithm, lessons
from wordsearch.core.rules import Algorithm
from wordsearch.formats.link import Link, write_link

WHOLE = "Pets\n\nC A T H\nD O G I\n\nWords:\ncat\ndog"


class SlowHost(Host):
    """Lets time pass while a job runs, so that an endless run can be watched and stopped."""

    async def run(self, job, start=0, end=1):
        try:
            while True:
                for _ in range(20):
                    next(job)
                await self.pause()
        except StopIteration as stop:
            return stop.value

    async def pause(self):
        await self.sleep(0.2)


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setattr(Tab, "host", SlowHost)
    return Tab(PAGE)


def choose(tab, name):
    tab.fill("Lesson", str([lesson.name for lesson in lessons()].index(name)))


def step(tab):
    """The number of the step on show, and of the last one known."""
    numbers = re.findall(r"[\d,]+", tab.text("#step-count"))
    return tuple(int(number.replace(",", "")) for number in numbers)


def running_line(tab):
    (line,) = (node for _, node in walk(tab.find("#code")) if "aria-current" in node.attributes)
    return line


def shared_address(tab):
    tab.click("Share")
    return write_link(*tab.last(OpenShare).as_shown)


def kept(tab):
    drafts = (json.loads(tab.store.text(key))["draft"] for key in tab.store.keys("puzzle:"))
    return sorted((draft["grid"].replace(" ", ""), draft["words"]) for draft in drafts)


def test_the_first_lesson_step_by_step(tab):
    screens = []
    for number, visited in enumerate(["{0}", "{0, 1}", "{0, 1, 5}", "{0, 1, 5, 9}"], 1):
        assert (step(tab), tab.text("#visited")) == ((number, 4), visited)
        assert tab.last(Reveal).id == f"slot-{number}"
        assert Reveal(running_line(tab).id, "code") in tab.effects[-3:]
        screens.append(html_of(tab.find("#theatre")))
        tab.click("Next")
    assert step(tab) == (4, 4)
    assert text_of(running_line(tab)).endswith("# word found")
    tab.click("Back")
    assert html_of(tab.find("#theatre")) == screens[2]
    assert tab.last(Announce).text.startswith("Step 3 of 4. Going down, cell 5 holds 't'")
    assert not tab.state.history.past


def test_the_player_is_disabled_for_as_long_as_it_would_ignore_a_press(tab):
    def is_disabled():
        (player,) = (n for _, n in walk(tab.view) if n.attributes.get("class") == "player")
        return "aria-disabled" in player.attributes

    tab.patience = 0
    tab.fill("Words", "\n".join(f"{a}{b}{c}" for a in "oae" for b in "oathen" for c in "oathen"))
    tab.fill("Grid", "\n".join(["oathen" * 10] * 60))
    assert is_disabled()
    tab.wait(60)
    assert not is_disabled()


def test_quick_presses_add_up_before_any_step_is_found(tab):
    choose(tab, "A dead end")
    press = tab.find("#next").handlers["click"]
    tab._do(lambda: [tab.running.act(press) for _ in range(5)])
    assert step(tab)[0] == 6


def test_the_slider_and_the_level_of_detail_keep_the_place(tab):
    tab.fill("Step", "3")
    tab.fill("Detail", "every")
    assert (tab.text("#visited"), tab.value("Step")) == ("{0, 1, 5}", "5")
    tab.click("Back")
    tab.click("Back")
    assert "leaves the board" in tab.text("#sentence")
    tab.fill("Detail", "brief")
    assert (step(tab), tab.text("#visited")) == ((1, 4), "{0}")
    assert "up: off the board" in tab.text("#tries")


def test_playing_keeps_time_stops_at_the_end_and_starts_again(tab):
    tab.patience = 0
    tab.click("Play")
    assert step(tab)[0] == 2
    tab.wait(1)
    assert (step(tab)[0], tab.text("#play")) == (3, "Pause")
    tab.fill("Speed", "10")
    tab.wait(0.1)
    assert (step(tab)[0], tab.text("#play")) == (4, "Play")
    tab.click("Play")
    tab.click("Pause")
    tab.wait(5)
    assert step(tab)[0] == 1
    assert not any(isinstance(effect, Announce) for effect in tab.effects)


def test_leaving_the_page_pauses_it(tab):
    tab.patience = 0
    tab.click("Play")
    tab._do(tab.running.leave)
    tab.visit()
    tab.wait(5)
    assert (step(tab)[0], tab.text("#play")) == (2, "Play")


@pytest.mark.parametrize(
    ("key", "settings", "number"),
    [
        ("ArrowRight", {}, 3),
        ("ArrowLeft", {"target": "select"}, 1),
        ("End", {"target": "button"}, 4),
        ("Home", {}, 1),
        (" ", {}, 3),
        (" ", {"target": "button", "on": "Next"}, 3),
        (" ", {"target": "button", "on": "Share"}, 2),
        ("End", {"target": "select"}, 2),
        ("ArrowRight", {"target": "draft"}, 2),
        ("ArrowLeft", {"alt": True}, 2),
    ],
)
def test_keys_step_unless_the_control_in_focus_needs_them(tab, key, settings, number):
    tab.click("Next")
    tab.patience = 0
    tab.press(key, **settings)
    assert step(tab)[0] == number


def test_jumps_and_what_is_said_when_there_is_nowhere_to_jump(tab):
    choose(tab, "A dead end")
    tab.click("Jump to backtrack")
    assert tab.text("#sentence").startswith("A dead end")
    tab.click("Jump to found word")
    assert "completes 'start'" in tab.text("#sentence")
    tab.click("Jump to backtrack")
    assert tab.text("#no-jump") == "No backtrack follows."
    tab.click("Jump to found word")
    assert tab.text("#no-jump") == "No more words are found."
    tab.click("First step")
    assert (step(tab)[0], tab.text("#no-jump")) == (1, "")


def test_a_long_run_is_counted_in_the_background_until_that_is_stopped(tab):
    choose(tab, "The work explodes")
    assert tab.text("#step-count").endswith("+")
    assert tab.text("#visits-dfs").startswith("over ")
    assert tab.shows("#still-counting")
    tab.click("Stop counting")
    total = step(tab)[1]
    tab.wait(2)
    assert step(tab)[1] == total
    tab.click("Count on")
    assert step(tab)[1] > total


def test_a_jump_that_takes_long_can_be_cancelled(tab):
    choose(tab, "The work explodes")
    tab.click("Next")
    tab.click("Last step")
    tab.click("Cancel")
    assert (step(tab)[0], tab.value("Step"), tab.shows("#busy")) == (2, "2", False)


def test_the_comparison_is_the_same_whichever_search_is_on_show(tab):
    choose(tab, "A shared prefix")
    trie, plain = int(tab.text("#visits-trie")), int(tab.text("#visits-dfs"))
    assert trie < plain / 2
    tab.fill("Algorithm", "dfs")
    tab.click("Last step")
    assert tab.text("#visits").endswith(f": {plain}.")
    assert tab.text("#visits-both") == f"Whole run: {plain} word by word, {trie} with a trie."
    assert tab.text("#lesson-text") == lessons()[2].text
    assert not (tab.shows("#still-counting") or tab.shows("#counting"))
    tab.fill("Algorithm", "search")
    assert tab.text("#lesson-text") == about_algorithm(Algorithm.SEARCH)
    assert (tab.shows("#compare"), tab.value("Lesson")) == (False, "")


def test_a_step_redraws_little_of_a_large_trie_and_nothing_of_the_code_or_the_token(tab):
    tab.fill("Algorithm", "trie")
    tab.fill("Words", "\n".join(f"o{a}{b}tahoe" for a in "abcdefghijklmno" for b in "abcdefghijk"))
    tab.wait(5)
    before = tab.view
    tab.click("Next")
    changes = list(patches(before, tab.view))
    redrawn = "".join(c.html for _, c in changes if isinstance(c, SetContent | Insert))
    assert 0 < redrawn.count("trie-node") < html_of(tab.find("#trie")).count("trie-node") / 10
    assert "token" not in redrawn and "line-" not in redrawn
    assert not any(isinstance(change, Remove) for _, change in changes)


@pytest.mark.parametrize("detail", Detail)
def test_a_shared_step_opens_as_it_was_shown(tab, detail):
    choose(tab, "A shared prefix")
    tab.fill("Detail", detail)
    tab.fill("Step", "9")
    other = Tab(PAGE, shared_address(tab))
    assert html_of(other.find("#theatre")) == html_of(tab.find("#theatre"))
    assert (step(other)[0], other.value("Lesson")) == (9, tab.value("Lesson"))


def test_a_link_to_the_board_on_show_goes_to_its_own_step(tab):
    tab.click("Next")
    address = shared_address(tab)
    tab.visit(address)
    tab.click("Last step")
    tab.visit(address)
    assert step(tab)[0] == 2


def test_a_lesson_chosen_after_a_step_link_reloads_at_its_first_step(tab):
    tab.fill("Step", "3")
    other = Tab(PAGE, shared_address(tab))
    assert step(other.reloaded())[0] == 3
    other.visit(other.address)
    choose(other, "A dead end")
    assert step(other)[0] == 1
    again = other.reloaded()
    assert (step(again)[0], again.value("Words")) == (1, "start")


def test_the_step_of_a_link_that_cannot_be_run_is_not_carried_to_a_lesson(tab):
    tab.visit(write_link("learn", Link(puzzle_of("ab", "a" * 151, "snake"), step=5)))
    assert "has over 150 letters" in tab.text("#error")
    choose(tab, "A dead end")
    assert step(tab)[0] == 1


def test_only_a_board_that_was_typed_is_one_of_my_puzzles(tab):
    choose(tab, "One cell")
    tab.fill("Algorithm", "trie")
    tab.fill("Detail", "every")
    tab.fill("Diagonal steps too", True)
    assert kept(tab) == []
    assert tab.reloaded().value("Algorithm") == "trie"
    tab.visit()
    tab.type("Grid", "bcd")
    tab.fill("Algorithm", "search")
    choose(tab, "A dead end")
    assert kept(tab) == [("abcd", "a")]
    assert tab.shows("See My puzzles")
    tab.click("Next")
    tab.click("Undo")
    assert (tab.value("Grid"), tab.text("#status")) == ("abcd", "search 'a' from (0,0)")


def test_a_board_that_cannot_be_run_dims_the_last_one_until_it_is_undone(tab):
    tab.click("Next")
    tab.fill("Words", "")
    assert tab.text("#error") == tab.text("#lesson-text") == "Type a board and at least one word."
    assert "inert" in tab.find("#theatre").attributes
    tab.press("ArrowRight")
    assert step(tab)[0] == 2
    tab.press("z", command=True)
    assert not tab.shows("#error")
    tab.press("End")
    assert step(tab) == (4, 4)


@pytest.mark.parametrize("way", ["paste", "pick", "drop", "paste a file"])
def test_a_whole_puzzle_fills_both_boxes_in_one_step(tab, way):
    file = File("pets.txt", False, WHOLE.encode())
    if way == "paste":
        tab.fill("Grid", WHOLE)
    elif way == "pick":
        tab.pick("#file", WHOLE)
    elif way == "drop":
        tab.send("#theatre", "drop", file)
    else:
        tab.send("#theatre", "paste", Paste("", file))
    assert tab.text("#status") == "dfs 'cat' from (0,0)"
    assert kept(tab) == [("CATH\nDOGI", "cat\ndog")]
    tab.click("Undo")
    assert (tab.value("Words"), tab.value("Lesson")) == ("oath", "0")


def test_a_whole_puzzle_pasted_into_words_is_dealt_out_too(tab):
    tab.fill("Words", "C A T H\nD O G I\n\ncat\ndog")
    tab.wait(5)
    assert kept(tab) == [("CATH\nDOGI", "cat\ndog")]


def test_a_grid_that_was_copied_one_cell_to_a_line_gets_its_rows_back(tab):
    tab.fill("Grid", "\n".join("OATXQHWZY"))
    assert (tab.value("Grid"), tab.value("Words")) == ("O A T\nX Q H\nW Z Y", "oath")


def test_a_ragged_paste_gets_the_cause_and_is_dealt_out_once_it_is_corrected(tab):
    tab.fill("Grid", "Words: cat, dog\n\nC A T H\nD O G")
    assert "Row 2 has 3 letters" in tab.text("#error")
    tab.type("Grid", " I")
    assert (tab.value("Words"), tab.shows("#error")) == ("cat\ndog", False)


def test_an_empty_file_never_empties_a_box(tab):
    tab.send("Words", "drop", File("list.txt", False, b""))
    assert (tab.value("Words"), tab.shows("#error")) == ("oath", True)


def test_a_pasted_grid_keeps_the_words_and_a_dropped_list_keeps_the_grid(tab):
    tab.fill("Grid", "xoat\nxxxh")
    assert tab.text("#status") == "dfs 'oath' from (0,1)"
    tab.send("Words", "drop", File("list.txt", False, b"hat\ntao"))
    assert (tab.value("Grid"), tab.value("Words")) == ("xoat\nxxxh", "hat\ntao")


def test_a_picture_is_refused_and_the_run_goes_on(tab):
    tab.send("#theatre", "drop", File("photo.png", True, b""))
    assert "is a picture" in tab.text("#lesson-text")
    tab.click("Next")
    assert step(tab)[0] == 2


@pytest.mark.parametrize("algorithm", Algorithm)
def test_what_the_user_typed_stays_text(tab, algorithm):
    tab.fill("Grid", "< b\n& {")
    tab.fill("Words", "<b\n{b}\nb")
    tab.fill("Algorithm", algorithm)
    tab.fill("Detail", "every")
    for _ in range(step(tab)[1]):
        assert "<b<" not in html_of(tab.view) and "'<b'" not in html_of(tab.view)
        tab.click("Next")
    assert tab.state.live.is_at_end


def test_a_draft_from_before_my_puzzles_loses_nothing():
    form = {"algorithm": "trie", "detail": "every", "grid": "a b", "words": "ab", "diagonals": True}
    assert LearnDraft.from_form(form) == LearnDraft(
        grid="a b", words="ab", diagonals=True, algorithm=Algorithm.TRIE, detail=Detail.EVERY
    )


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.usefixtures("tab")
def test_any_use_can_be_undone_and_is_saved(seed):
    texts = {"grid": [WHOLE, "oat\nxxh", "ab\nc"], "words": ["oath\nhat", "cat, dog"]}
    check_undo_and_saving(PAGE, seed, texts, files=[WHOLE, "owl\nsparrow\nheron"])
