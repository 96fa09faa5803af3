"""What follows any move, and the way back from Restart."""

from dataclasses import replace

from wordsearch.app.effects import Effect, FlyFromBoard, Focus, FocusBoard, RippleCells
from wordsearch.app.page import Step
from wordsearch.app.pages.play.finish.message_pieces import message_pieces
from wordsearch.app.pages.play.sitting import cues
from wordsearch.app.pages.play.state import BOARD, Sitting, on_sitting
from wordsearch.core.sentences import gettext
from wordsearch.play.game import Game
from wordsearch.render.board import centre

_MOST_FLYING = 80  # letters of the message


def moved(sitting: Sitting, game: Game, *effects: Effect) -> Step[Sitting]:
    """Go on to the game that the player's own move has given."""
    cheer = _cheer(sitting, game) if len(game.found) > len(sitting.game.found) else []
    if game.moves != sitting.game.moves:
        game = replace(game, last_move_at=int(sitting.seconds))
    sitting = replace(sitting.with_game(game), before_restart=None, is_removed=False, question=None)
    return Step(sitting, *effects, *cheer, *finale(game))


def _cheer(sitting: Sitting, game: Game) -> list[Effect]:
    """Mark the latest find with a ripple along its cells, and with sound and vibration."""
    if game.is_won:
        return cues.FINISH.effects(sitting.settings)
    path = next(reversed(list(game.found.values())))
    return [RippleCells(BOARD, path), *cues.FIND.effects(sitting.settings)]


def finale(game: Game) -> list[Effect]:
    """Once a game is over, show the result, and gather the leftover letters into the message."""
    if not game.is_over:
        return []
    grid = game.grid
    centres = [centre(grid, cell) for _, cell in message_pieces(game) if cell is not None]
    starts = tuple((x / grid.cols, y / grid.rows) for x, y in centres[:_MOST_FLYING])
    return [Focus("finale"), FlyFromBoard(BOARD, "message", starts)]


@on_sitting
def undo_restart(sitting: Sitting) -> Step[Sitting] | None:
    if not sitting.before_restart:
        return None
    game, seconds = sitting.without_restart()
    restored = sitting.begun_again(game, seconds, sitting.attempt + 1)
    restored = replace(restored, feedback=gettext("Your finds and your time are back."))
    return Step(restored, FocusBoard(BOARD))
