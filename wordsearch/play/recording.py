"""Gestures that were made before Python was up, and their replay."""

from dataclasses import dataclass, replace

from wordsearch.play.game import Game
from wordsearch.play.gestures import Action, Gesture
from wordsearch.play.marking import Marking, Verdict


@dataclass(frozen=True)
class Recording:
    """What one tab recorded during one wait."""

    gestures: tuple[Gesture, ...]
    attempt: int | None = None  # that of the saved game on show, if there was one
    moves_before: int = 0  # how many moves that saved game had
    seconds: float = 0  # the clock at the last mark

    def followed_by(self, later: "Recording") -> "Recording":
        """Both as one, so that a word counts if a reload came between its taps."""
        return replace(self, gestures=(*self.gestures, Gesture(Action.CANCEL), *later.gestures))


def replay(recording: Recording, game: Game) -> tuple[Marking, list[Verdict]]:
    """Add a recording's finds to a game. The marking can carry on where the recording ends.

    The gestures are judged on the game as the player saw it. A second replay then adds nothing,
    even where marking the same cells twice finds two words, as with "stop" and "pots".
    """
    as_seen = Game(game.solution, game.moves[: recording.moves_before])
    marking = Marking(as_seen)
    verdicts = [verdict for gesture in recording.gestures if (verdict := marking.apply(gesture))]
    for move in as_seen.moves:
        game.play(move)
    marking.game = game
    return marking, verdicts
