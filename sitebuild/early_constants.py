"""The constants that static/early.js shares with Python, so that each is written once."""

from wordsearch.core.limits import MAX_GAME_WORDS


def early_constants() -> dict[str, object]:
    return {"maxWords": MAX_GAME_WORDS}
