"""The gestures that a player's hands make. A place is a cell's (row, column)."""

from wordsearch.play.gestures import Action, Gesture

LIFT, CANCEL, ESCAPE = Gesture(Action.LIFT), Gesture(Action.CANCEL), Gesture(Action.ESCAPE)


def at(action, place):
    return Gesture(action, place[0] + 0.5, place[1] + 0.5)


def hold(first, *others):
    """A drag that has not been lifted."""
    return [at(Action.PRESS, first), *(at(Action.SLIDE, place) for place in others)]


def drag(*places):
    return [*hold(*places), LIFT]


def taps(*places):
    return [gesture for place in places for gesture in drag(place)]


def keys(first, *others):
    """Enter, the cursor along some cells, and Enter again."""
    moves = [at(Action.CURSOR, place) for place in others]
    return [at(Action.ENTER, first), *moves, at(Action.ENTER, others[-1])]
