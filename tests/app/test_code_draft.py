"""The page "Your code": samples, pastes, files, the user's own board, and what is kept."""

import json

import pytest

from tests.app.coding import NEVER, choose, opened, paste, ran
from tests.app.kept import my_puzzles, names
from tests.app.monkey import check_undo_and_saving
from tests.app.tab import Device, Sandbox, Tab
from tests.student.corpus import RIGHT, WRONG
from wordsearch.app import effects
from wordsearch.app.events import File, Paste
from wordsearch.app.markup import html_of, walk
from wordsearch.app.pages.code.page import PAGE
from wordsearch.app.sandbox import Answer
from wordsearch.content import code_samples
from wordsearch.core.built_site import built_site
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import speaking
from wordsearch.core.translations import add_compiled, translations_path
from wordsearch.formats.link import Link, read_link, write_link
from wordsearch.student.limits import MAX_CODE_LENGTH

MINE = "def exist(board, word):\n    secret = 42\n    return False\n"
FIRST = code_samples()[0]


def kept_code(tab):
    stored = tab.device.stored
    return [json.loads(stored[key])["draft"]["code"] for key in stored if key.startswith("puzzle:")]


def call(tab):
    return "".join(tab.text("#call").split())


def test_it_opens_with_the_first_sample_and_starts_the_sandbox_but_runs_nothing():
    tab = opened()
    assert (tab.value("#code"), tab.text("#task")) == (FIRST.code, FIRST.text)
    assert (tab.device.sandbox.starts, tab.device.sandbox.asked) == (1, [])
    assert kept_code(tab) == []


def test_stored_code_is_never_run_on_arrival():
    tab = opened(MINE, Check=NEVER)
    tab.click("Run and check")
    tab.leave()
    tab.visit("#/code")
    again = tab.reloaded()
    assert again.value("#code") == MINE
    assert tab.device.sandbox.asked == ["Check"]


def test_an_exercise_has_its_task_and_a_folded_hint():
    tab = opened()
    sample = choose(tab, "Bug 1")
    hint = next(node for _, node in walk(tab.find("#task")) if node.name == "details")
    assert "open" not in hint.attributes
    assert tab.text("#task") == f"{sample.text}Hint{sample.hint}"


def test_a_whole_solution_replaces_an_untouched_sample_and_a_snippet_does_not():
    tab = opened()
    paste(tab, MINE, at=30)
    assert tab.value("#code") == MINE
    assert not tab.shows("#task")
    tab.click("Undo")
    snippet = "    def helper(row, col):\n        pass\n"
    paste(tab, snippet)
    assert tab.value("#code") == snippet + FIRST.code


def test_a_paste_never_replaces_code_that_the_user_has_written():
    tab = opened()
    tab.type("#code", "#")
    paste(tab, MINE)
    assert tab.value("#code") == MINE + FIRST.code + "#"


def test_a_like_solution_pasted_over_the_user_s_own_leaves_both_kept():
    tab, other = opened(MINE), MINE.replace("42", "43")
    tab.send("#code", "paste", Paste(other))
    tab.fill("#code", other)
    assert sorted(kept_code(tab)) == [MINE, other]


def test_choosing_a_sample_keeps_the_code_and_can_be_undone():
    tab = opened(MINE, "ab/cd", "abd")
    choose(tab, "Bug 2")
    assert kept_code(tab) == [MINE]
    assert "Your earlier code is kept." in tab.text("#whereabouts")
    tab.press("z", command=True)
    assert [tab.value(box) for box in ("#code", "#grid", "#words")] == [MINE, "ab\ncd", "abd"]


def test_other_boards_make_no_copies_of_the_code():
    tab = opened(MINE, "ab/cd", "abd")
    tab.fill("#grid", "xyz\nuvw")
    assert kept_code(tab) == [MINE]


def test_code_is_in_storage_before_it_runs():
    tab, seen = opened(), []

    async def ask(request, seconds):
        seen.extend(kept_code(tab))
        return Answer("")

    def type_and_run(state):
        return tab.find("#run").handlers["click"](tab.find("#code").handlers["input"](state, MINE))

    tab.device.sandbox.ask = ask
    tab._do(lambda: tab.running.act(type_and_run))
    assert seen == [MINE]


def test_my_puzzles_names_it_pictures_it_and_opens_it():
    tab = opened(MINE, "ab/cd", "abd")
    puzzle_id = tab.state.history.present.id
    choose(tab, "Bug 1")
    tab.type("#code", "#")
    listed = my_puzzles(tab.device)
    assert sorted(names(listed)) == ["Bug 1: with a visited set", "exist()"]
    card = listed.text(f"#puzzle-{puzzle_id}")
    assert card.startswith("abcdYour code") and "3 lines" in card
    assert listed.find("exist()").attributes["href"] == f"#/code/kept/{puzzle_id}"
    tab.visit("#/code", puzzle_id)
    assert tab.value("#code") == MINE


def test_code_typed_over_a_sample_loses_its_task_and_its_name():
    tab = opened()
    tab.fill("#code", "d")
    tab.type("#code", "ef mine(board, word): pass")
    assert not tab.shows("#task")
    assert names(my_puzzles(tab.device)) == ["mine()"]


def test_a_backup_brings_the_code_to_another_device():
    tab = opened(MINE, "ab/cd", "abd")
    old, new = my_puzzles(tab.device), my_puzzles(Device())
    old.click("Back up")
    new.pick("Restore", old.last(effects.Download).content)
    there = Tab(PAGE, "#/code", new.device, tab.state.history.present.id)
    assert there.state.draft == tab.state.draft


def test_nothing_on_the_page_or_in_my_puzzles_puts_code_in_a_link():
    tab = ran(MINE)
    for shown in (tab, my_puzzles(tab.device)):
        for route, node in list(shown.shown()):
            assert len(node.attributes.get("href", "")) < 40
            if "click" in node.handlers:
                shown.send_along(route, "click")
        ways_out = (effects.Go, effects.OpenShare, effects.SendLink, effects.CopyText)
        assert not [effect for effect in shown.effects if isinstance(effect, ways_out)]
    assert tab.address == "#/code"


def test_no_link_opens_the_page():
    link = write_link("learn", Link(Puzzle(Grid(1, 2, ("a", "b")), ("ab",))))
    with pytest.raises(InputError):
        read_link(link.replace("#/learn", "#/code"))


def test_a_python_file_becomes_the_code_and_any_other_the_board():
    tab = opened()
    tab.send("#grid", "drop", File("mine.py", False, MINE.replace("\n", "\r\n").encode()))
    assert (tab.value("#code"), tab.value("#grid")) == (MINE, FIRST.grid)
    tab.pick("#file", 'board = [["x","y"]], word = "yx"')
    assert (tab.value("#code"), call(tab)) == (MINE, 'exist([["x","y"]],"yx",)')
    assert names(my_puzzles(tab.device)) == ["mine.py"]


def test_code_that_is_empty_or_too_long_is_refused_and_stays():
    tab, long = opened(), MINE + "#" * MAX_CODE_LENGTH
    tab.pick("#file", long, "long.py")
    assert "20,000" in tab.text("#error") and tab.value("#code") == FIRST.code
    for code, reason in ((long, "20,000"), (" \n", "no code")):
        tab.fill("#code", code)
        tab.click("#run")
        assert reason in tab.text("#error") and tab.value("#code") == code
    assert tab.device.sandbox.asked == []


def test_a_leetcode_test_case_is_dealt_out_to_both_boxes_in_one_step():
    tab = opened()
    tab.fill("#grid", 'board = [["A","B"]], word = "AB"')
    assert (tab.value("#words"), call(tab)) == ("AB", 'Solution().exist([["A","B"]],"AB",)')
    tab.click("Undo")
    assert (tab.value("#grid"), tab.value("#words")) == (FIRST.grid, FIRST.words)


@pytest.mark.parametrize(
    ("sample", "grid", "words", "given", "note"),
    [
        ("Word Search (", "AB", "ab", '[["a","b"]],"ab"', "so that the word can match"),
        ("Word Search (", "ab", "Ab", '[["a","b"]],"ab"', "so that the word can match"),
        ("Word Search (", "aA", "aa", '[["a","A"]],"aa"', "as typed"),
        ("Word Search (", "ab", "ab/ba", '[["a","b"]],"ab"', "only the first"),
        ("Word Search II", "AB", "AB/BA", '[["a","b"]],["ab","ba"]', "212 has none"),
        ("Word Search II", "İB", "İB", '[["İ","b"]],["İb"]', "212 has none"),
    ],
)
def test_the_call_shows_what_is_given_and_a_note_says_why(sample, grid, words, given, note):
    tab = opened()
    choose(tab, sample)
    tab.fill("#grid", grid)
    tab.fill("#words", words.replace("/", "\n"))
    assert f"({given},)" in call(tab)
    assert note in tab.text("#call-note")


def test_capitals_can_be_kept():
    tab = opened(grid="AB", words="ab")
    tab.fill("Keep capitals as typed", True)
    assert call(tab) == 'Solution().exist([["A","B"]],"ab",)'
    assert "does not match" in tab.text("#call-note")


@pytest.mark.parametrize(
    ("grid", "words", "reason"),
    [
        ("A B/Qu D", "ab", "“Qu” at (1, 0)"),
        ('[["a",""],["c","d"]]', "ac", "a hole at (0, 1)"),
        ("a" * 13 + "/" + "b" * 13, "ab", "2×13"),
        ("ab/cd", "", "no words"),
        ("", "ab", "no letters"),
        ("abc/de/fgh", "ab", "Row 2 has 2 letters"),
        (
            "ab/cd",
            "/".join(a + b + "x" for a in "abcdefghijklmno" for b in "abcdefghijklmn"),
            "200",
        ),
    ],
)
def test_a_board_that_cannot_be_given_is_refused_and_the_check_goes_on(grid, words, reason):
    tab = ran(grid=grid, words=words)
    assert reason in tab.text("#board-error") and reason in tab.text("#narration")
    assert "No mistake found" in tab.text("#verdict")
    assert tab.device.sandbox.asked == ["Check", "Measure"]


def test_markup_in_the_code_and_on_the_board_stays_text():
    code = 'def exist(board, word):\n    x = "<u>"\n    print(x)\n    board[0][0] = x\n    return x'
    tab = ran(code)
    tab.click("#last")
    assert "<u>" in tab.text("#output") and "<u>" not in html_of(tab.view)


@pytest.mark.parametrize("seed", range(4))
def test_random_use_can_be_undone_and_is_saved(seed, monkeypatch):
    async def ask(self, request, seconds, ask=Sandbox.ask):
        return Answer("") if "Measure" in request[:20] else await ask(self, request, seconds)

    monkeypatch.setattr(Sandbox, "ask", ask)
    texts = {
        "code": [MINE, WRONG["never_marks"], RIGHT["visited_set"], "def f(:"],
        "grid": ["ab\ncd", 'board = [["A","B"]], word = "AB"', "A Qu"],
        "words": ["ab", "ab\nba"],
    }
    check_undo_and_saving(PAGE, seed, texts, files=[MINE, "ab\ncd"], address="#/code")


def test_an_edited_exercise_stays_in_the_menu_and_can_be_started_again():
    tab = opened()
    sample = choose(tab, "Bug 1")
    chosen = tab.value("#sample")
    assert not tab.shows("#start-again")
    tab.type("#code", "#")
    assert tab.value("#sample") == chosen
    tab.click("Start again")
    assert (tab.value("#code"), kept_code(tab)) == (sample.code, [sample.code + "#"])
    tab.click("Undo")
    assert tab.value("#code") == sample.code + "#"


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("# 79, second try \n" + MINE, "79, second try"),
        ("#!/bin/python\n# coding: utf-8\nimport re\n# With a set\n" + MINE, "With a set"),
        ("# ----\n" + MINE + "# the end", "exist()"),
    ],
)
def test_a_comment_at_the_top_names_the_code(code, name):
    assert names(my_puzzles(opened(code).device)) == [name]


@pytest.mark.parametrize(("begun_in", "reopened_in"), [("de", "en"), ("en", "de")])
def test_an_exercise_keeps_its_task_when_the_language_changes(begun_in, reopened_in):
    add_compiled("de", (built_site() / translations_path("de")).read_bytes())
    with speaking(begun_in):
        tab, exercise = opened(), code_samples()[-1]
        choose(tab, exercise.name)
        tab.type("#code", "#")
        assert names(my_puzzles(tab.device)) == [exercise.name]
    with speaking(reopened_in):
        assert tab.reloaded().text("#task").startswith(code_samples()[-1].text)
