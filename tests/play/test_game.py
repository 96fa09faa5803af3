import pytest

from tests.helpers import grid_of, solved
from wordsearch.core.rules import Direction, Rule
from wordsearch.formats.saved_game import SavedGame, game_key, read_game, write_game
from wordsearch.play.game import Grade, Move, Ruling, new_game
from wordsearch.play.playable import playable
from wordsearch.play.selection import Selection


def judged(game, path):
    verdict = game.judge(path)
    return verdict.ruling, verdict.word


@pytest.mark.parametrize("path", [(0, 1, 2), (2, 1, 0), (6, 7, 8)])
def test_any_occurrence_counts_from_either_end(path):
    game = new_game(solved("CAT/XQZ/CAT", "cat"))
    assert judged(game, path) == (Ruling.FOUND, 0)
    assert game.marked(path).is_won
    assert not game.moves and not game.found
    assert judged(game.marked(path), path) == (Ruling.ALREADY_FOUND, 0)


@pytest.mark.parametrize("path", [(0, 1), (0, 1, 3), (0, 0, 0), (0, 1, 99)])
def test_other_paths_do_not(path):
    assert judged(new_game(solved("CAT/TQZ", "cat")), path) == (Ruling.NO_WORD, None)


@pytest.mark.parametrize("rule", ["eight", "snake"])
def test_a_word_inside_a_longer_one(rule):
    game = new_game(solved("RAINBOW/XXXXXXX/BOWXXXX", "bow rainbow rain", rule))
    assert judged(game, (4, 5, 6)) == (Ruling.HIDES_ELSEWHERE, 0)
    assert game.own_place(0) == (14, 15, 16)
    assert judged(game, (0, 1, 2, 3)) == (Ruling.FOUND, 2)  # it has no other place
    assert judged(game, (14, 15, 16)) == (Ruling.FOUND, 0)


def test_a_word_and_its_reverse():
    game = new_game(solved("STOP/POTS", "stop pots"))
    assert list(game.marked((3, 2, 1, 0)).marked((4, 5, 6, 7)).found) == [1, 0]


def test_hints_come_in_grades_and_replay():
    game = new_game(solved("CAT/DOG", "cat dog"))
    game = game.after(game.next_hint(1))
    game = game.after(game.next_hint())
    assert (game.hints, game.found) == ({1: Grade.SECOND}, {})
    game = game.after(game.next_hint())
    assert game.found == {1: (3, 4, 5)}
    assert game.next_hint(1) == Move(0, hint=Grade.FIRST)
    again = new_game(game.solution).after(*game.moves, Move(0, (3, 4, 5)), Move(9, (0,)))
    assert (again.moves, again.found, again.hints) == (game.moves, game.found, game.hints)


def test_cells_outside_a_shape_do_not_make_its_filler_look_like_a_message():
    assert playable(solved("_ _ X _ _/_ Q Z J _/_ C A T _/_ _ _ _ _", "cat")).message == ""


def test_playable_leaves_out_missing_words_and_keeps_a_message():
    assert playable(solved("CATH/DOGI", "cat dog")).message == "HI"
    puzzle = playable(solved("CATH/DOGI", "cat emu dog"))
    assert (puzzle.words, puzzle.message) == (("cat", "dog"), "")


@pytest.mark.parametrize(
    ("rule", "point", "path"),
    [
        ("eight", (0.9, 2.4), (0, 1, 2)),
        ("eight", (2.1, 2.6), (0, 4, 8)),
        ("four", (2.1, 2.6), (0, 1, 2)),
        ("eight", (9.0, 0.1), (0, 3, 6)),
        ("eight", (-3.0, 0.5), (0,)),
    ],
)
def test_a_drag_snaps(rule, point, path):
    selection = Selection(grid_of("abc/def/ghi"), Rule(rule), Rule(rule).directions)
    assert selection.started(0).dragged(*point).path == path


def test_a_trace_retreats_and_ignores_corners():
    selection = Selection(grid_of("abc/def/ghi"), Rule.BOGGLE, tuple(Direction)).started(0)
    for point in [(0.95, 1.05), (1.5, 1.5), (1.5, 2.5), (2.5, 2.5), (1.5, 2.5)]:
        selection = selection.dragged(*point)
    assert selection.path == (0, 4, 5)
    assert not selection.reaching(3)  # that would cross the path


def test_a_saved_game_of_version_1_opens():
    stored = {
        "version": 1,
        "link": "#/play/v1/x",
        "title": "Pets",
        "moves": [[0, [0, 1, 2], 0], [1, [], 2]],
        "seconds": 12.5,
        "attempt": 1,
        "found": 1,
        "total": 2,
        "played": 1790000000.0,
    }
    assert read_game(stored).moves == (Move(0, (0, 1, 2)), Move(1, hint=Grade.SECOND))
    assert write_game(read_game(stored)) == stored
    assert game_key(solved("CAT/DOG", "cat dog").puzzle) == "game:d4049b3be6a64382564a"


def test_two_tabs_merge_unless_one_started_again():
    one, two = SavedGame(moves=(Move(0, (1,)),), seconds=5), SavedGame(moves=(Move(1, (2,)),))
    assert one.merged(two) == SavedGame(moves=one.moves + two.moves, seconds=5, found=2)
    afresh = SavedGame(attempt=1)
    assert one.merged(afresh) == afresh.merged(one) == SavedGame(attempt=1, earlier_tries=1)


def test_a_trace_may_run_on_through_a_shorter_word():
    game = new_game(solved("CATS/XXXX", "cat cats", "snake"))
    assert [game.leads_on(path) for path in ((0, 1, 2), (0, 1, 2, 3), (1, 2))] == [
        True,
        False,
        False,
    ]
