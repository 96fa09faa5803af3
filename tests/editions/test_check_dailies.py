"""The check of the dailies can fail, in each of its parts."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.check_dailies import check, days_to_check, repeats
from tests.editions import fingerprints
from tests.editions.materials import daily
from tests.editions.promises import broken_promises
from wordsearch.core.edition import GameKind
from wordsearch.core.grid import Grid
from wordsearch.core.message import message_cells, unused_cells
from wordsearch.editions.dailies import FIRST_DAY

CLASSIC, EVERY_CELL, FIND_ALL = GameKind


def with_letters(puzzle, cells, letters):
    grid = puzzle.grid
    for cell, letter in zip(cells, letters, strict=False):
        grid = grid.with_cell(cell, letter.upper())
    return replace(puzzle, grid=grid)


def message_first(puzzle):
    letters = puzzle.grid.text(message_cells(puzzle))
    return with_letters(puzzle, unused_cells(puzzle.grid, puzzle.answers), letters)


@pytest.mark.parametrize(
    ("game", "spoil", "fault"),
    [
        (CLASSIC, message_first, "the leftovers are"),
        (CLASSIC, lambda p: with_letters(p, p.answers[0], "zz"), "0 places"),
        (EVERY_CELL, lambda p: with_letters(p, p.answers[1], "zz"), "not where the key says"),
        (EVERY_CELL, lambda p: replace(p, spanning=False), "spanning word"),
        (FIND_ALL, lambda p: replace(p, words=p.words[:-1]), "the list and the board differ"),
        (FIND_ALL, lambda p: replace(p, words=(*p.words, "zebra")), "differ in ['zebra']"),
        (FIND_ALL, lambda p: replace(p, grid=Grid(4, 4, ("X",) * 16)), "poor in words"),
        (FIND_ALL, lambda p: with_letters(p, range(4), "shit"), "shit appears"),
    ],
)
def test_a_spoilt_puzzle_is_caught(game, spoil, fault):
    puzzle = daily(game, FIRST_DAY)
    assert not broken_promises(puzzle)
    assert fault in " ".join(broken_promises(spoil(puzzle)))


@pytest.mark.parametrize(("days", "faults"), [(100, 2), (101, 1)])
def test_a_theme_that_returns_too_soon_and_a_puzzle_that_returns_are_caught(days, faults):
    puzzle = daily(CLASSIC, FIRST_DAY)
    again = replace(puzzle, edition=replace(puzzle.edition, day=FIRST_DAY + timedelta(days)))
    assert len(list(repeats([puzzle, again]))) == faults


@pytest.mark.parametrize(("days", "faults"), [(24, 1), (25, 0)])
def test_a_theme_that_returns_too_soon_in_another_game_is_caught(days, faults):
    first, other = daily(CLASSIC, FIRST_DAY), daily(EVERY_CELL, FIRST_DAY + timedelta(days))
    again = replace(other, edition=replace(other.edition, theme=first.edition.theme))
    assert len(list(repeats([first, again]))) == faults


def test_a_changed_month_fails_until_it_is_rewritten(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(fingerprints, "FOLDER", tmp_path)
    fingerprints.write_fingerprints("en", {"2026-12": {"classic": "00000000"}})
    assert check([FIRST_DAY], "en") == 1
    assert "The dailies of classic in en have changed" in capsys.readouterr().out
    assert check([date(2027, 1, 1)], "en") == 0  # not on record
    assert check([FIRST_DAY], "en", rewrite=True) == 0
    assert "WITH CHANGES" in capsys.readouterr().out
    assert check([FIRST_DAY], "en") == 0


@pytest.mark.parametrize(
    ("today", "last"),
    [(date(2027, 1, 1), date(2029, 1, 31)), (date(2027, 12, 9), date(2029, 12, 31))],
)
def test_it_looks_two_years_ahead(today, last):
    days = days_to_check(today, "en")
    assert (days[0], days[-1]) == (FIRST_DAY, last)
