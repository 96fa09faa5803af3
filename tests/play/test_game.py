import pytest

from tests.helpers import grid_of, solved
from wordsearch.core.rules import Direction, Rule
from wordsearch.formats.saved_game import SavedGame, game_key, read_game, write_game
from wordsearch.play.game import Game, Grade, Move, Outcome, playable
from wordsearch.play.selection import Selection


@pytest.mark.parametrize("path", [(0, 1, 2), (2, 1, 0), (6, 7, 8)])
def test_any_occurrence_counts_from_either_end(path):
    game = Game(solved("CAT/XQZ/CAT", "cat"))
    assert game.mark(path) == (Outcome.FOUND, 0)
    assert game.is_won
    assert game.mark(path) == (Outcome.ALREADY_FOUND, 0)


@pytest.mark.parametrize("path", [(0, 1), (0, 1, 3), (0, 0, 0), (0, 1, 99)])
def test_other_paths_do_not(path):
    assert Game(solved("CAT/TQZ", "cat")).mark(path) == (Outcome.NO_WORD, None)


@pytest.mark.parametrize("rule", ["eight", "snake"])
def test_a_word_inside_a_longer_one(rule):
    game = Game(solved("RAINBOW/XXXXXXX/BOWXXXX", "bow rainbow rain", rule))
    assert game.mark((4, 5, 6)) == (Outcome.HIDES_ELSEWHERE, 0)
    assert game.own_place(0) == (14, 15, 16)
    assert game.mark((0, 1, 2, 3)) == (Outcome.FOUND, 2)  # it has no other place
    assert game.mark((14, 15, 16)) == (Outcome.FOUND, 0)


def test_a_word_and_its_reverse():
    game = Game(solved("STOP/POTS", "stop pots"))
    assert [game.mark(path)[1] for path in ((3, 2, 1, 0), (4, 5, 6, 7))] == [1, 0]


def test_hints_come_in_grades_and_replay():
    game = Game(solved("CAT/DOG", "cat dog"))
    assert [game.hint(1), game.hint(), game.hints, game.found] == [1, 1, {1: Grade.DIRECTION}, {}]
    assert [game.hint(), game.hint(1), game.found] == [1, 0, {1: (3, 4, 5)}]
    again = Game(game.solution, [*game.moves, Move(0, (3, 4, 5)), Move(9, (0,))])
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
    selection.start(0)
    selection.drag(*point)
    assert selection.path == path


def test_a_trace_retreats_and_ignores_corners():
    selection = Selection(grid_of("abc/def/ghi"), Rule.BOGGLE, list(Direction))
    selection.start(0)
    for point in [(0.95, 1.05), (1.5, 1.5), (1.5, 2.5), (2.5, 2.5), (1.5, 2.5)]:
        selection.drag(*point)
    assert selection.path == (0, 4, 5)
    assert not selection.reach(3)  # that would cross the path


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
    assert read_game(stored).moves == (Move(0, (0, 1, 2)), Move(1, hint=Grade.DIRECTION))
    assert write_game(read_game(stored)) == stored
    assert game_key(solved("CAT/DOG", "cat dog").puzzle) == "game:d4049b3be6a64382564a"
    assert read_game(None) == read_game({"moves": 3}) == SavedGame()


def test_two_tabs_merge_unless_one_started_again():
    one, two = SavedGame(moves=(Move(0, (1,)),), seconds=5), SavedGame(moves=(Move(1, (2,)),))
    assert one.merged(two) == SavedGame(moves=one.moves + two.moves, seconds=5)
    assert (
        one.merged(SavedGame(attempt=1)) == SavedGame(attempt=1).merged(one) == SavedGame(attempt=1)
    )


def test_a_trace_may_run_on_through_a_shorter_word():
    game = Game(solved("CATS/XXXX", "cat cats", "snake"))
    assert [game.leads_on(path) for path in ((0, 1, 2), (0, 1, 2, 3), (1, 2))] == [
        True,
        False,
        False,
    ]
