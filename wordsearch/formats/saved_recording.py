"""A recording as static/early/storage.js keeps it. docs/formats.md describes it."""

from typing import Any

from wordsearch.formats.saved_game import finite_number, read_game
from wordsearch.play.gestures import Action, Gesture
from wordsearch.play.recording import Recording

_FARTHEST = 10_000  # cells from the board; no screen is as large


def read_recording(value: Any) -> Recording | None:
    """The recording in a stored value, or None if the value is something else."""
    try:
        if value["version"] != 1:
            return None
        return Recording(
            gestures=tuple(_read_gesture(*parts) for parts in value["gestures"]),
            attempt=None if value["attempt"] is None else int(value["attempt"]),
            moves_before=int(value["moves_before"]),
            seconds=finite_number(value["seconds"]),
        )
    except (TypeError, KeyError, ValueError, OverflowError):
        return None


def still_counts(recording: Recording, link: str, stored_game: Any) -> bool:
    """False if the game has been restarted or removed since a recording of this link began."""
    if stored_game is None:
        return recording.attempt is None
    saved = read_game(stored_game)
    if recording.attempt is None:
        # The early board saw no game, but it sees only one that was saved under the same link.
        return saved.attempt == 0 or saved.link != link
    is_unreadable = not saved.link
    return is_unreadable or saved.attempt == recording.attempt


def _read_gesture(action: str, row: float = 0, col: float = 0) -> Gesture:
    if not (abs(row) < _FARTHEST and abs(col) < _FARTHEST):
        raise ValueError("The gesture is nowhere near the board.")
    return Gesture(Action(action), row, col)
