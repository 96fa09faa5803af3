"""Puzzles with question marks, handed on: to links and files, to the maker, and to the library."""

import json
from dataclasses import replace

import pytest

import wordsearch
from tests.helpers import WALLED, puzzle_of
from tests.oracle import RULES
from wordsearch.core.jobs import finish
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.make.editing.adoption import adopt
from wordsearch.engine.make.sets import recipe_for_copies
from wordsearch.engine.solver import solve
from wordsearch.formats.link import Link, read_link, write_link
from wordsearch.formats.stored import read_stored_puzzle
from wordsearch.play.game import new_game

PUNCTUATED = ["Why?", "Who? Me?", "What??", "Wh?re", "¿Qué?"]
# Written by a release without wildcards, which found WHAT and WHY, and had no use for the ? cell.
RELEASED_LINK = "#/play/v1/1yCycksP93AMiYgK94i0DzcSSKwzcPSCyxt5cPza6i0lytKyy8tkks2AwA"


def key_of(puzzle):
    return finish(answer_key(puzzle)).places


def reopened(puzzle):
    yield from (read_link(write_link(page, Link(puzzle.model))).puzzle for page in ("play", "make"))
    for kind in ("txt", "csv", "json"):
        yield wordsearch.read(puzzle.export(kind).data).model


@pytest.mark.parametrize("rule", RULES)
def test_a_made_puzzle_keeps_its_question_marks_as_punctuation(rule):
    made = wordsearch.make(PUNCTUATED, rule=rule, seed=3, size=9)
    assert sorted(map(len, made.model.answers)) == [3, 3, 4, 4, 5]
    for puzzle in reopened(made):
        assert key_of(puzzle) == key_of(made.model)
        game = new_game(finish(solve(puzzle)))
        for answer in made.model.answers:
            game = game.marked(answer)
        assert game.is_won


def test_released_puzzles_with_closing_marks_keep_their_message():
    stored = {"rows": 2, "cols": 6, "cells": "WHATHIDOGYOU", "words": ["What??", "dog"]}
    assert finish(solve(read_stored_puzzle(stored))).leftover_text == "HIYOU"
    for text in (
        "WHATHI\nDOGYOU\n\nWhat??\ndog\n",
        "W,H,A,T,H,I\nD,O,G,Y,O,U\n\nWhat??\ndog\n",
        '{"grid": ["WHATHI", "DOGYOU"], "words": ["What??", "dog"]}',
    ):
        assert finish(solve(wordsearch.read(text).model)).leftover_text == "HIYOU"


def test_released_json_keeps_the_place_of_a_word_with_a_mark_inside():
    word = {"word": "Wh?at", "paths": [[[0, 0], [0, 1], [0, 2], [0, 3]]]}
    text = json.dumps({"version": 1, "grid": [list("WHATHI")], "words": [word]})
    assert finish(solve(wordsearch.read(text).model)).leftover_text == "HI"


def test_the_report_tells_how_to_make_a_closing_mark_a_letter():
    rows = ["ELEPHANT", "HIXXXXXX"]
    remark = "taken as punctuation; with a full stop, “ELEPHAN?.” would read ELEPHANT)"
    assert remark in str(wordsearch.solve(rows, ["ELEPHAN?"]))
    assert "Leftover letters: HIXXXXXX" in str(wordsearch.solve(rows, "ELEPHAN?.\n"))


@pytest.mark.parametrize(("row", "word"), [("HOWAREYOU", "H?w are you??"), ("WHOM", "wh?m?")])
def test_the_report_tells_of_closing_marks_that_a_pattern_lost(row, word):
    assert "(“?” taken as punctuation)" in str(wordsearch.solve([row], [word]))


def test_a_repeat_is_named():
    notes = wordsearch.solve(["CATS", "DOGX"], ["cat?", "cat"]).notes
    assert [note.text for note in notes] == ["Typed twice, and used once: “cat”."]


def test_a_released_link_keeps_its_answers():
    assert key_of(read_link(RELEASED_LINK).puzzle) == (((0, 1, 2, 3),), ((6, 7, 8),))


@pytest.mark.parametrize("rule", RULES)
def test_a_solved_puzzle_reopens_with_its_wildcards(rule):
    solution = wordsearch.solve(["CATSX", "?ZQZQ", "DO?XX"], ["?AT", "CA??.", "DOG"], rule=rule)
    assert all(key := key_of(solution.puzzle.model))
    for puzzle in reopened(solution.puzzle):
        assert (puzzle.grid, key_of(puzzle)) == (solution.puzzle.model.grid, key)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("mark", "?？؟")
def test_an_answer_may_run_through_an_unknown_cell(rule, mark):
    puzzle = puzzle_of(f"C{mark}T/XXX/CAT", "cat", rule, answers=((0, 1, 2),))
    solution = finish(solve(read_link(write_link("play", Link(puzzle))).puzzle))
    assert (solution.found["cat"][0], solution.filled_in) == ((0, 1, 2), {1: "A"})
    assert new_game(solution).marked((0, 1, 2)).is_won


def test_the_maker_is_given_the_letters_that_were_found():
    puzzle = puzzle_of("CATX/D?GX/QZQ?", ["C?t (pet)", "dog"], "four")
    adopted = finish(adopt(puzzle)).puzzle
    assert adopted == replace(
        adopted, grid=puzzle.grid.with_cell(5, "O"), words=("Cat (pet)", "dog")
    )
    assert recipe_for_copies(puzzle).words == ("Cat (pet)", "dog")


def test_the_library_gives_the_letters_and_reports_them():
    rows = ["CATXHEN", "XWXXXXX", "COTXXBX", "XXXXP?G", "D?GXXDX"]
    solution = wordsearch.solve(rows, ["C?T", "DOG", "PIG", "BED", "HEN?"], rule="four")
    assert solution.filled_in == {(4, 1): "O"}
    lines = str(solution).splitlines()
    assert "C?T   twice: CAT, row 1, column 1, right; COT, row 3, column 1, right" in lines
    assert "HEN?  row 1, column 5, right (“?” taken as punctuation)" in lines
    assert "The ? at row 5, column 2 is O in DOG." in lines
    assert "Words disagree about the ? at row 4, column 6: I in PIG; E in BED." in lines


def test_the_report_says_nothing_of_punctuation_for_a_pattern_that_is_undecided():
    report = str(wordsearch.solve(WALLED.split("/"), ["a?" + "a" * 43], rule="snake"))
    assert "undecided" in report
    assert "punctuation" not in report


def test_the_report_lists_what_a_bending_pattern_reads_on_other_paths():
    report = str(wordsearch.solve(["CA", "OT"], ["C?T"], rule="snake"))
    assert "CAT, row 1, column 1" in report
    assert "on other paths it reads COT" in report
