"""The page "Your code": the verdict, the player and the table of work."""

from dataclasses import replace

import pytest

from tests.app.coding import (
    NEVER,
    answer_of,
    choose,
    headline,
    marked_lines,
    narrations,
    opened,
    ran,
    said,
)
from tests.student.corpus import RIGHT, WRONG
from wordsearch.app.effects import EditLine, Focus, Reveal
from wordsearch.app.markup import html_of, walk
from wordsearch.app.sandbox import Answer
from wordsearch.content import code_samples
from wordsearch.core.errors import InputError
from wordsearch.student.case import Case
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.work import Work

SHORT = """\
def exist(board, word):
    def go(r, c, i):
        if not (0 <= r < len(board) and 0 <= c < len(board[0])) or board[r][c] != word[i]:
            return False
        print("at", r, c)
        board[r][c] = "#"
        found = i + 1 == len(word)
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            found = found or go(y, x, i + 1)
        board[r][c] = word[i]
        return found
    for r in range(len(board)):
        for c in range(len(board[0])):
            if go(r, c, 0):
                return True
    return False
"""


def with_first_lines(*lines):
    return SHORT.replace("\n", "".join(f"\n    {line}" for line in lines) + "\n", 1)


def test_a_pass_says_what_was_understood_and_tried_and_never_correct():
    tab = ran()
    verdict = tab.text("#verdict")
    assert headline(tab) == "No mistake found"
    assert "Solution.exist as problem 79" in verdict and "no proof" in verdict
    assert "correct" not in verdict.lower()
    assert said(tab).startswith("No mistake found")
    assert Reveal("run-results") in tab.effects
    assert tab.device.sandbox.asked == ["Check", "Watch", "Measure"]


def test_driver_code_is_said_not_to_have_run():
    assert "From line 17 on" in ran(SHORT + "print(exist([['a']], 'a'))\n").text("#verdict")


@pytest.mark.parametrize("name", WRONG)
def test_every_wrong_solution_opens_on_its_failing_board_and_can_be_stepped(name):
    tab = ran(WRONG[name], words="", Measure=NEVER)
    failure = tab.state.report.failure
    assert tab.find("#verdict").attributes["class"] == "failed"
    assert "Right answer" in tab.text("#evidence") and "“”" not in tab.text("#verdict")
    assert tab.text("#step-count").startswith(f"Step {failure.step:,} of")
    assert tab.text("#why-step")
    for button in ("#back", "#last", "#first", "#to-backtrack", "#to-find"):
        tab.click(button)
        assert tab.text("#narration")
    assert tab.device.sandbox.asked == ["Check"]


def test_the_user_s_board_is_only_replaced_when_asked_and_that_can_be_undone():
    tab = ran(WRONG["never_marks"], "xy/zw", "xyw")
    failing = tab.cells().grid
    assert "using a cell twice" in tab.text("#verdict")
    tab.fill("#side-own", True)
    assert (tab.value("#grid"), tab.cells().grid.cells) == ("xy\nzw", tuple("xyzw"))
    assert tab.text("#own-answer") == "Here it returns True, which is right."
    tab.click("Make this my board")
    assert tab.text("#own-answer") == "Your board has changed since this run."
    assert tab.shows("This is your board")
    assert tab.state.own_board.typed.letters == "".join(failing.cells)
    tab.click("Undo")
    assert (tab.value("#grid"), tab.value("#words")) == ("xy\nzw", "xyw")


@pytest.mark.parametrize(
    ("line", "title", "told"),
    [
        ("return False", "Wrong answer on your own board", "It misses “wxyz”."),
        ("return None", "Wrong answer on your own board", "must be True or False"),
        ("1 / 0", "No answer on your own board", "Line 2: The code raised ZeroDivisionError"),
    ],
)
def test_going_wrong_on_the_user_s_own_board_is_the_headline(line, title, told):
    tab = ran(with_first_lines(f"if word == 'wxyz': {line}"), "wx/zy", "wxyz")
    assert headline(tab) == title and said(tab).startswith(title)
    assert told in tab.text("#verdict")
    assert "Measure" not in tab.device.sandbox.asked


def test_code_that_does_not_finish_on_larger_boards_does_not_pass():
    tab = ran(with_first_lines("while len(board) * len(board[0]) > 4: x = 1"), "ab", "ab")
    assert headline(tab) == "Did not finish on a 1×5 board"
    assert marked_lines(tab).trouble_line == 2
    assert tab.shows("#work")


def test_code_that_is_only_slow_on_the_user_s_board_has_no_line_blamed():
    tab = ran(with_first_lines("while word == 'wxyz': x = 1"), "wx/zy", "wxyz")
    assert headline(tab) == "Too slow on your own board"
    assert marked_lines(tab).trouble_line == 0


def test_a_sample_s_task_goes_once_most_of_its_lines_have():
    tab = ran()
    tab.fill("#code", code_samples()[0].code + "# mine")
    assert tab.shows("#task")
    tab.fill("#code", "def exist(board, word):\n    return True")
    assert not tab.shows("#task")


@pytest.mark.parametrize(
    ("line", "told"),
    [("x = “a”", "straight quotation marks"), ("print word", "print(...)? Only Python 3")],
)
def test_a_syntax_error_gets_advice_that_fits_it(line, told):
    assert told in " ".join(ran(with_first_lines(line)).text("#verdict").replace("?", "? ").split())


def test_a_fixed_exercise_gets_a_word_of_success():
    tab = ran()
    assert "Well done" not in tab.text("#verdict")
    choose(tab, "Bug 1")
    tab.click("#run")
    assert "Well done" not in tab.text("#verdict")
    tab.fill("#code", code_samples()[0].code)
    tab.click("#run")
    assert "Well done" in tab.text("#verdict")


@pytest.mark.parametrize("cause", Cause)
def test_every_cause_gets_a_message_and_a_hint_at_its_line(cause):
    tab = ran(Check=answer_of(Trouble(cause, 3, "detail", 1234)))
    assert "line 3" in tab.text("#verdict").lower()
    assert marked_lines(tab).trouble_line == 3
    assert any(node.attributes.get("class") == "hint" for _, node in walk(tab.find("#verdict")))
    assert tab.shows("Run and check")


def test_a_late_answer_states_the_limit_and_the_sandbox_is_started_again():
    tab = ran(Check=Answer("", "5", is_late=True))
    assert "the limit of 10 seconds. It was last seen at line 5." in tab.text("#verdict")
    assert tab.device.sandbox.starts == 3


def test_an_endless_loop_can_be_stepped_as_far_as_it_was_recorded():
    tab = ran("def exist(board, word):\n    while True:\n        word += ''\n", words="")
    assert "limit of 100,000 steps" in tab.text("#verdict")
    assert marked_lines(tab).trouble_line in (2, 3)
    assert "were recorded" in tab.text("#cut-short")
    tab.click("#last")
    assert "the run went on" in tab.text("#narration")


def test_a_sandbox_that_cannot_start_says_so_and_run_tries_again():
    async def refuse():
        raise InputError("It is offline.")

    tab = opened(Measure=answer_of(()))
    tab.device.sandbox.start = refuse
    tab.click("#run")
    assert tab.text("#error") == "It is offline."
    del tab.device.sandbox.start
    tab.press("Enter", command=True, target="draft")
    assert headline(tab) == "No mistake found" and not tab.shows("#error")


def test_stop_keeps_what_has_been_found_so_far():
    tab = ran(Measure=NEVER)
    assert tab.text("#progress") == "Counting its work on hard boards…"
    tab.click("Stop")
    assert (tab.text("#progress"), headline(tab)) == ("Stopped.", "No mistake found")
    assert tab.shows("Run and check") and not tab.shows("#work")


def test_an_edit_takes_the_marks_off_the_lines_and_keeps_the_verdict():
    tab = ran(WRONG["never_marks"])
    found, board = headline(tab), tab.cells().grid
    assert marked_lines(tab).running_line
    tab.fill("#code", "\n" + tab.value("#code"))
    marks = marked_lines(tab)
    assert (marks.running_line, marks.waiting_lines, marks.trouble_line) == (0, (), 0)
    assert tab.text("#stale") == "The code has changed since this run."
    assert (headline(tab), tab.cells().grid) == (found, board)
    tab.click("Undo")
    assert marked_lines(tab).running_line and not tab.shows("#stale")


def test_a_change_of_board_is_said_to_outdate_a_pass():
    tab = ran()
    tab.fill("#words", "star")
    assert tab.text("#stale") == "Your board has changed since this run."


def test_each_step_gets_a_sentence():
    told = " ".join(narrations(ran(SHORT, "ab", "ab")))
    for sentence in (
        "Line 14 calls go(r=0, c=0, i=0).",
        "go(r=0, c=0, i=0) is called.",
        "It reads “a” at (0, 0).",
        "It prints “at 0 0”.",
        "It overwrites (0, 0) with “#”.",
        "Now found = False.",
        "The path spells the whole word “ab”.",
        "It restores “b” at (0, 1).",
        "The path backtracks to “a”.",
        "exist returns True.",
    ):
        assert sentence in told


def test_a_step_shows_the_line_the_stack_the_variables_the_output_and_the_board():
    tab = ran(SHORT, "ab", "ab")
    tab.click("Jump to found word")
    while "overwrites" not in tab.text("#narration"):
        tab.click("Next")
    assert (marked_lines(tab).running_line, marked_lines(tab).waiting_lines) == (6, (14, 9))
    assert tab.text("#call-2") == "go(r=0, c=1, i=1)line 6"
    assert tab.text("#output") == "at 0 0\nat 0 1"
    assert (tab.cells().grid.cells, tab.cells().numbered_from) == (("#", "#"), 0)
    assert tab.text("#path").startswith("ab") and tab.text("#path-source").startswith("Read from")
    assert said(tab).startswith(tab.text("#step-count"))
    tab.click("Next")
    assert tab.text("#changed-variable") == "found(changed)"


def test_choosing_a_call_shows_its_variables_while_it_waits():
    tab = ran(SHORT, "ab", "ab")
    tab.click("Jump to found word")
    route = next(route for route, node in tab.shown() if node.id == "call-0")
    tab.send_along((*route, 0), "click")
    tab.click("Next")
    assert tab.text("#variables-title") == "Variables exist" and "'ab'" in tab.text("#variables")


def test_keys_slider_and_play_go_both_ways():
    tab = ran(SHORT, "ab", "ab")
    total, first = tab.state.recording.step_count, html_of(tab.view)
    for key, number in (("ArrowRight", 2), ("End", total), ("ArrowLeft", total - 1), ("Home", 1)):
        tab.press(key)
        assert tab.text("#step-count") == f"Step {number} of {total}"
    tab.press("ArrowRight", target="draft")
    assert html_of(tab.view) == first
    tab.fill("#scrubber", "5")
    tab.fill("#speed", "60")
    tab.press(" ")
    assert tab.text("#step-count") == f"Step {total} of {total}" and tab.shows("Play")
    tab.click("Jump to found word")
    assert tab.text("#no-jump") == "No more words are found."


def test_a_path_that_cannot_be_inferred_is_not_invented():
    tab = ran("def exist(board, word):\n    return board[0][0] == word\n")
    assert "could not be inferred" in tab.text("#path-source") and not tab.shows("#path")


@pytest.mark.parametrize("name", RIGHT)
def test_every_right_solution_passes_and_plays(name):
    tab = ran(RIGHT[name], "AB/CD", "abd")
    assert headline(tab) == "No mistake found"
    tab.click("#last")
    assert " returns " in tab.text("#narration")


WORK = Work(Case(("aa", "aa"), ("aab", "aac")), 9000, 1000, visits=2000, steps=7000, trouble=None)
STOPPED = Trouble(Cause.TOO_MANY_STEPS, limit=7000)


@pytest.mark.parametrize(
    ("changes", "count", "lesson"),
    [
        ({}, "2,000", "about as much work"),
        ({"visits": 4}, "4", "far fewer cells"),
        ({"visits": 8000}, "8,000", "far more cells"),
        ({"visits": 30_000, "trouble": STOPPED}, "over 30,000", "far more cells"),
        ({"visits": 4, "trouble": STOPPED}, "over 4", "not known"),
        ({"visits": None}, "not counted; 7,000 steps", "cannot be counted"),
    ],
)
def test_the_table_of_work_claims_only_what_was_counted(changes, count, lesson):
    tab = ran(Measure=answer_of((replace(WORK, **changes),) * 2))
    assert f"Your code{count}Word by word9,000With a trie1,000" in tab.text("#work")
    assert lesson in tab.text("#work-lesson")


def test_a_solved_exercise_offers_the_next_and_the_last_offers_none():
    tab = ran()
    assert not tab.shows("#next-exercise")
    choose(tab, "Bug 1")
    tab.fill("#code", code_samples()[0].code)
    tab.click("#run")
    tab.click("Next exercise")
    assert tab.state.sample.name.startswith("Bug 2") and tab.last(Focus) == Focus("task")
    assert "Well done" not in tab.text("#verdict")
    last = choose(tab, code_samples()[-1].name)
    tab.fill("#code", code_samples()[1].code + "\n# " + last.name + "\n'''\n" + last.code + "'''")
    tab.click("#run")
    assert "Well done" in tab.text("#verdict") and not tab.shows("#next-exercise")


def test_trouble_with_nothing_to_play_keeps_its_line_in_view():
    tab = ran(with_first_lines("x = = 1"))
    assert tab.text("#quoted-line") == "x = = 1"
    assert Reveal("verdict") in tab.effects and Reveal("run-results") not in tab.effects
    tab.click("Edit line 2")
    assert tab.last(EditLine) == EditLine("code", 2)
    tab.fill("#code", "\n" + tab.value("#code"))
    assert not tab.shows("#edit-line") and tab.shows("Back to the code")


def test_a_wrong_answer_leads_back_to_the_line_that_is_running():
    tab = ran(WRONG["never_marks"])
    tab.click("Back to the code")
    assert tab.last(EditLine) == EditLine("code", marked_lines(tab).running_line)


def test_the_board_is_the_last_variable_under_any_name():
    tab = ran(SHORT.replace("board", "cells"), "ab", "ab")
    tab.click("Jump to found word")
    assert tab.text("#variables").endswith("'b']]")


def test_the_sample_s_trie_is_seen_to_grow():
    tab = opened(Measure=answer_of(()))
    choose(tab, "Word Search II")
    tab.click("#run")
    for _ in range(20):
        if "trie(changed){'t': {'e': {'a': {'$': 'tea'}}}}" in tab.text("#variables"):
            return
        tab.click("#next")
    pytest.fail("The first word never showed in the trie.")
