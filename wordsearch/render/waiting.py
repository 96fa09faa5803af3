"""What the Play page shares with the early board, and what it says when the wait is over."""

from collections.abc import Sequence

from wordsearch.core.wording import counted
from wordsearch.play.game import Game
from wordsearch.play.marking import Verdict
from wordsearch.render.game import verdict

LARGE_SIDE = 15  # cells; a board with a longer side has zoom buttons


def checked_marks(game: Game, newly_found: int, verdicts: Sequence[Verdict]) -> str:
    """What came of the marks that were made during the wait; "" if none was judged."""
    if newly_found:
        left = len(game.goals) - len(game.found)
        return f"Checked: {counted(newly_found, 'word')} found, {left:,} to go."
    if not verdicts:
        return ""
    last = verdicts[-1]
    return verdict(game, last.outcome, last.word, last.path)
