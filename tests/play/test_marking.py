import pytest

from tests.helpers import solved
from tests.play.hands import CANCEL, ESCAPE, LIFT, drag, hold, keys, taps
from wordsearch.play.game import Game, Outcome
from wordsearch.play.gestures import Action, Gesture
from wordsearch.play.marking import Marking

CAT = ("XCAT/XXXX/OWLX", "cat owl")
OATH = ("OAX/XTX/XHX/OWL", "oath owl", "snake")
OATH_CELLS = [(0, 0), (0, 1), (1, 1), (2, 1)]


def play(puzzle, gestures):
    """The marking after some gestures, and the outcomes that the player was told."""
    marking = Marking(Game(solved(*puzzle)))
    verdicts = [marking.apply(gesture) for gesture in gestures]
    return marking, [verdict.outcome for verdict in verdicts if verdict]


@pytest.mark.parametrize(
    ("puzzle", "gestures"),
    [
        (CAT, drag((0, 1), (0, 3))),
        (CAT, drag((0, 3), (0, -0.4), (0, 1))),
        (CAT, drag((0, 1), (0.6, 9))),
        (CAT, taps((0, 3), (0, 1))),
        (CAT, taps((0, 0)) + drag((0, 1), (0, 3))),
        (CAT, taps((0, 0), (0, 0), (0, 1), (0, 3))),
        (CAT, drag((0, 1), (0.3, 1.4)) + taps((0, 3))),
        (CAT, [*taps((0, 0)), ESCAPE, *taps((0, 1), (0, 3))]),
        (CAT, keys((0, 1), (1, 1), (1, 2), (1, 3), (0, 3))),
        (OATH, drag(*OATH_CELLS)),
        (OATH, taps(*OATH_CELLS)),
        (OATH, taps(*reversed(OATH_CELLS))),
        (OATH, taps(*OATH_CELLS[:2]) + drag(*OATH_CELLS[1:])),
        (OATH, keys(*OATH_CELLS)),
    ],
)
def test_ways_to_mark_a_word(puzzle, gestures):
    marking, outcomes = play(puzzle, gestures)
    assert (outcomes, list(marking.game.found), marking.lit_cells) == ([Outcome.FOUND], [0], ())


@pytest.mark.parametrize(
    ("gestures", "lit_cells"),
    [
        (hold((0, 1)), (1,)),
        (hold((0, 1), (0, 3)), (1, 2, 3)),
        ([*hold((0, 1), (0, 3)), CANCEL, LIFT], ()),
        ([*taps((0, 1)), *hold((0, 3)), CANCEL, LIFT], (1,)),
        (drag((-1, 1), (0, 3)), ()),
        ([Gesture(Action.SLIDE, 0, 3), LIFT, Gesture(Action.ENTER, 9, 9)], ()),
    ],
)
def test_unfinished_gestures_are_not_judged(gestures, lit_cells):
    marking, outcomes = play(CAT, gestures)
    assert (outcomes, marking.lit_cells) == ([], lit_cells)


def test_a_wrong_line_is_remarked_on_but_a_growing_trace_is_not():
    assert play(CAT, taps((0, 0), (0, 2)))[1] == [Outcome.NO_WORD]
    assert play(OATH, drag(*OATH_CELLS[:3]))[1] == [Outcome.NO_WORD]
    assert play(OATH, taps(*OATH_CELLS[:3]))[1] == []


def test_taps_run_on_through_a_shorter_word():
    marking, _ = play(("CATS/XXXX", "cat cats", "snake"), taps((0, 0), (0, 1), (0, 2), (0, 3)))
    assert marking.game.is_won
