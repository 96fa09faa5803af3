"""The constants that static/early.js shares with Python, so that each is written once."""

from wordsearch.core.limits import MAX_GAME_WORDS
from wordsearch.core.rules import Rule
from wordsearch.play.game import Grade
from wordsearch.render.board import COLOURS, DRAWN_WHOLE, MARK_RADIUS
from wordsearch.render.waiting import LARGE_SIDE


def early_constants() -> dict[str, object]:
    return {
        "maxWords": MAX_GAME_WORDS,
        "maxCells": DRAWN_WHOLE,
        "largeSide": LARGE_SIDE,
        "bendingRules": [rule for rule in Rule if rule.bends],
        "colours": COLOURS,
        "markRadius": MARK_RADIUS,
        "wholeWordHint": Grade.WORD,
    }
