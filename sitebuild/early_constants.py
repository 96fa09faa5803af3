"""The constants that static/early.js shares with Python, so that each is written once."""

from wordsearch.core.limits import MAX_GAME_WORDS
from wordsearch.core.rules import Rule
from wordsearch.play.game import Grade
from wordsearch.render.board import _RADIUS, COLOURS
from wordsearch.render.waiting import LARGE_SIDE

_MOST_CELLS = 1_300  # web/board.py draws only the part of a larger board that is in view


def early_constants() -> dict[str, object]:
    return {
        "maxWords": MAX_GAME_WORDS,
        "maxCells": _MOST_CELLS,
        "largeSide": LARGE_SIDE,
        "bendingRules": [rule for rule in Rule if rule.bends],
        "colours": COLOURS,
        "markRadius": _RADIUS,
        "wholeWordHint": Grade.WORD,
    }
