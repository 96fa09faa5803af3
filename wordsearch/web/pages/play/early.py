"""Takes a game over from static/early.js, which has recorded the player while Python loaded."""

import json
from dataclasses import dataclass

from wordsearch.formats.saved_recording import read_recording
from wordsearch.play.recording import Recording
from wordsearch.web.dom import window
from wordsearch.web.pages.play.controls import Pointers


@dataclass(frozen=True)
class CurrentWait:
    """This tab's early board at the moment that it stopped."""

    recording: Recording
    seconds: float
    cursor: tuple[int, int]
    pointers: Pointers


@dataclass(frozen=True)
class HandOver:
    keys: list[str]  # where the link's recordings are stored
    earlier: list[Recording]  # those from before a reload or from other tabs, oldest first
    current: CurrentWait | None  # None if this tab showed no early board


def take_over(link: str) -> HandOver:
    """Stop the early board, which removes its marks, and collect the link's recordings."""
    state = json.loads(window.earlyPlay.handOver(link))
    stored, tab = state["stored"], state["current"]
    current = None
    if tab and (recording := read_recording(tab["recording"])):
        pointers = {pointer: (x, y) for pointer, (x, y) in tab["pointers"]}
        current = CurrentWait(recording, tab["seconds"], tuple(tab["cursor"]), pointers)
    own_id = tab["recording"]["id"] if tab else ""
    earlier = (read_recording(value) for value in stored.values() if value.get("id") != own_id)
    return HandOver(list(stored), [recording for recording in earlier if recording], current)


def forget_recordings(keys: list[str]) -> None:
    for key in keys:
        window.earlyPlay.forget(key)
