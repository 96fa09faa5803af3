"""Predicting the next step of a lesson."""

import pytest

from tests.app.tab import Tab
from tests.app.test_learn import SlowHost, choose, shared_address, step
from wordsearch.app.effects import Announce, Focus, Reveal
from wordsearch.app.markup import html_of
from wordsearch.app.pages.learn.page import PAGE
from wordsearch.content import lessons

SWITCH = "Predict the next step"
NO_LAST_QUESTION = ("The work explodes", "Strike words until PUMICE is left")  # each has its test


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setattr(Tab, "host", SlowHost)
    tab = Tab(PAGE)
    tab.fill(SWITCH, True)
    tab.click("Show me")
    tab.click("Start again")
    return tab


def tap(tab, *cells):
    for cell in cells:
        for phase in ("down", "up"):
            tab.point(phase, *tab.cells().grid.position(cell))
    return tab.text("#feedback")


def use_board(tab, grid, words):
    tab.fill("Grid", grid.replace("/", "\n"))
    tab.fill("Words", words)


def test_a_dead_end_is_predicted_to_its_end(tab):
    choose(tab, "A dead end")
    assert tab.text("#lesson-text").endswith("in the order down, up, right, left.")
    assert tab.text("#question").startswith("At cell 0, 'start' needs 't'. Which cell")
    assert tap(tab, 4).startswith("Right. Going down, cell 4 holds 't'")
    assert tap(tab, 8, 4).startswith("Right. A dead end")
    assert tap(tab, 8).startswith("No. Going down to cell 8 has already been tried")
    assert tab.last(Announce).text == tab.text("#feedback")
    tap(tab, 0)
    assert tab.text("#score") == "Right first time: 3 of 4."
    assert "3 of 4. At cell 0, 'start' needs 't'." in tab.last(Announce).text
    tab.click("Show me")
    assert tab.text("#feedback").startswith("Going right, cell 1 holds 't'")
    assert "completes 'start'" in tap(tab, 2, 6, 10)
    assert tab.text("#score") == "Right first time: 6 of 8."
    assert tab.text("#question").startswith("The search is over.")
    tap(tab, 3)
    assert tab.text("#score") == "Right first time: 6 of 8."
    tab.click("Start again")
    assert (tab.text("#score"), tab.text("#visited")) == ("", "{0}")


@pytest.mark.parametrize(
    ("before", "guess", "reason"),
    [
        ([], 1, "Cell 1 fits, but going right is tried later."),
        ([], 4, "Cell 4 is not a neighbour of cell 0: they share no side."),
        ([3], 6, "Cell 6 holds 'x', the wrong letter: the search needs 'a'."),
        ([3], 0, "does not step back to it while a neighbour still fits"),
        ([3, 4, 1], 0, "Cell 0 is already on the path. No cell is used twice"),
    ],
)
def test_a_wrong_tap_says_why_and_may_be_tried_again(tab, before, guess, reason):
    use_board(tab, "aax/aax/xxx", "aaaab")
    tap(tab, *before)
    visited = tab.text("#visited")
    assert reason in tap(tab, guess)
    assert tab.text("#visited") == visited
    assert "mark wrong" in html_of(tab.find("#board"))


def test_starts_and_giving_up_are_asked_with_a_button(tab):
    use_board(tab, "axa/xxa", "ab\nx")
    tab.click("It is stuck")
    assert tab.last(Focus).id == "cells"
    assert tab.text("#question").startswith("The search needs a start for 'ab'.")
    assert "already been tried as a start" in tap(tab, 0)
    assert "earlier in reading order" in tap(tab, 5)
    tab.click("No start is left")
    assert "still fits" in tab.text("#feedback")
    for start in (2, 5):
        tap(tab, start)
        tab.click("It is stuck")
    tab.click("No start is left")
    assert tab.text("#question").startswith("The search needs a start for 'x'.")


def test_every_neighbour_asks_for_the_tries_that_fail_too(tab):
    tab.fill("Detail", "every")
    assert "comes later in the order" in tap(tab, 1)
    assert tap(tab, 4).startswith("Right. Going down, cell 4 holds 'e', not 'a'")
    tab.click("Off the board")
    assert tap(tab, 1).startswith("Right. Going right")
    assert tab.text("#score") == "Right first time: 2 of 3."


def test_a_trie_says_its_letters_and_steps_back_from_a_finished_branch_unasked(tab):
    choose(tab, "A shared prefix")
    assert tab.text("#question").startswith("The words still wanted begin with 'p'.")
    tap(tab, 1, 2, 6)
    assert tab.text("#question").startswith("At cell 6, the trie goes on with 'i', 'n' or 'y'.")
    use_board(tab, "ab/cx", "ab\nac")
    assert tap(tab, 2).endswith("That branch is done, so the search steps back.")
    assert tab.text("#question").startswith("At cell 0, the trie goes on with 'b'.")


def test_a_straight_search_asks_for_the_start_and_then_the_direction(tab):
    use_board(tab, "cax/cat", "cat")
    tab.fill("Algorithm", "search")
    assert "Does the word run from here? If so," in tab.text("#question")
    assert tab.text("#lesson-text").endswith("directions in the order right, left, down, up.")
    assert "Reading right gives 'cax', not 'cat'." in tap(tab, 1)
    assert "no room" in tap(tab, 3)
    tab.click("No direction fits")
    assert tap(tab, 3, 4).startswith("Right. Reading right spells 'cat'")


def test_striking_says_that_it_cannot_be_predicted_and_plays_as_usual(tab):
    choose(tab, "Strike words until PUMICE is left")
    assert "no cell to predict" in tab.text("#lesson-text")
    tab.click("Next")
    assert step(tab)[0] == 2


def test_nothing_that_is_drawn_or_scrolled_gives_the_answer_away(tab, monkeypatch):
    drawn, draw = [], tab.draw
    monkeypatch.setattr(tab, "draw", lambda view: (drawn.append(html_of(view)), draw(view)))
    tab.effects.clear()
    choose(tab, "A shared prefix")
    tap(tab, 1, 2)
    assert not any("try-sign fits" in html or ", fits" in html for html in drawn)
    assert not (tab.shows("#compare") or tab.shows("#step-count"))
    scrolled = [e.id for e in tab.effects if isinstance(e, Reveal) and e.within == "trie"]
    assert sorted(set(scrolled)) == ["trie-node-0", "trie-node-1", "trie-node-2"]
    tab.press("End")
    assert tab.text("#visited") == "{1, 2}"
    tab.fill(SWITCH, False)
    assert (tab.text("#visited"), "fits" in tab.text("#tries")) == ("{1, 2}", True)


def test_the_keyboard_moves_a_cursor_and_guesses(tab):
    tab.press("ArrowRight", on=SWITCH, target="button")
    assert (tab.last(Focus).id, tab.last(Announce).text) == ("cells", "Cell 1, 'a'")
    tab.press("Enter", on="#cells")
    tab.press("ArrowDown", on="#cells")
    tab.press(" ", on="#cells")
    assert (tab.text("#visited"), tab.cells().cursor) == ("{0, 1, 5}", 5)


def test_a_drag_or_a_second_tap_on_the_same_cell_costs_nothing(tab):
    tab.point("down", 3, 3)
    tab.point("up", 2, 2)
    tap(tab, 1, 1, 5)
    assert tab.text("#score") == "Right first time: 2 of 2."


def test_an_endless_run_comes_in_rounds(tab):
    choose(tab, "The work explodes")
    for _ in range(20):
        tab.click("Show me")
    assert tab.text("#question").startswith("That was a round of 20 questions.")
    tab.click("Keep going")
    tab.click("Show me")
    assert tab.text("#score") == "Right first time: 0 of 21."


@pytest.mark.parametrize("detail", ["brief", "every"])
@pytest.mark.parametrize(
    "name", [one.name for one in lessons() if one.name not in NO_LAST_QUESTION]
)
def test_a_lesson_comes_to_its_end(tab, name, detail):
    choose(tab, name)
    tab.fill("Detail", detail)
    while not tab.state.live.quiz.is_over:
        tab.click("Show me" if tab.shows("Show me") else "Keep going")
    tab.click("Back to watching")
    number, total = step(tab)
    assert number == total


def test_a_run_that_is_over_is_predicted_from_its_start_and_a_link_opens_to_be_watched(tab):
    tab.fill(SWITCH, False)
    tab.click("Last step")
    address = shared_address(tab)
    tab.fill(SWITCH, True)
    assert tab.text("#visited") == "{0}"
    tab.visit(address)
    assert (step(tab), tab.value(SWITCH)) == ((4, 4), False)


@pytest.mark.parametrize("detail", ["brief", "every"])
def test_being_stuck_is_offered_in_the_same_way_at_every_depth(tab, detail):
    use_board(tab, "aaa", "aaab")
    tab.fill("Detail", detail)
    while "needs a start" not in tab.text("#question"):
        visited = tab.text("#visited")
        tab.click("It is stuck")
        if tab.text("#feedback").startswith("No. The search is not stuck"):
            tab.click("Show me")
        else:
            assert tab.text("#feedback").startswith("Right. A dead end")
            assert len(tab.text("#visited")) < len(visited)
    assert tab.text("#score").startswith("Right first time: 3 of")


@pytest.mark.parametrize(
    ("algorithm", "question"),
    [("dfs", "At cell 1,"), ("trie", "At cell 1,"), ("search", "The search needs a start")],
)
def test_the_tries_that_were_on_show_are_not_asked_for(tab, algorithm, question):
    tab.fill(SWITCH, False)
    use_board(tab, "cax/cat", "cat")
    tab.fill("Algorithm", algorithm)
    assert "right: " in tab.text("#tries")
    tab.fill(SWITCH, True)
    assert tab.text("#question").startswith(question)
    assert tab.text("#feedback").startswith("The tries that you saw are skipped.")


def test_the_choice_outlasts_a_reload_and_a_change_of_lesson(tab):
    choose(tab, "A dead end")
    tab = tab.reloaded()
    assert tab.text("#question").startswith("At cell 0, 'start' needs 't'.")
    tab.fill(SWITCH, False)
    assert tab.reloaded().value(SWITCH) is False


def test_undoing_the_switch_goes_on_from_the_step_on_show(tab):
    tab.fill(SWITCH, False)
    tab.click("Next")
    tab.click("Undo")
    assert tab.text("#question").startswith("At cell 5,")
    tab.click("Redo")
    assert "cell 9 is 'h', fits" in tab.text("#tries")


def test_a_trie_that_steps_back_from_a_wanted_word_blames_the_neighbours(tab):
    tab.fill(SWITCH, False)
    use_board(tab, "abx", "ab\nabc")
    tab.fill("Algorithm", "trie")
    tab.click("Jump to found word")
    assert tab.text("#tries").endswith("no neighbour is left to try: step back")
    tab.click("Next")
    assert tab.text("#sentence").startswith("No neighbour of cell 1 is left that fits the trie.")
