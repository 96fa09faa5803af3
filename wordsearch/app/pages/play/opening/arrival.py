"""Opens a link's game, and takes it over from the board that static/early.js has shown meanwhile.

The page stays blank until the game is ready, so that the early board has the document to itself.
That board then puts back the blank markup, and the game is drawn before the browser paints.
"""

import json
from dataclasses import dataclass, replace
from itertools import pairwise

from wordsearch.app.effects import Effect, FocusBoard, PrepareBoard, SetTitle
from wordsearch.app.keeping.store import WRONG_SHAPE, Store, is_from_later_release
from wordsearch.app.page import Action, Host, Step
from wordsearch.app.pages.play.screen.game_bar import tab_title
from wordsearch.app.pages.play.settings import load_settings
from wordsearch.app.pages.play.sitting.moves import finale
from wordsearch.app.pages.play.sitting.progress import keep, with_stored
from wordsearch.app.pages.play.state import BOARD, PlayState, Pointers, Sitting
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_GAME_WORDS
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.engine.solver import solve
from wordsearch.formats.saved_game import SavedGame, game_key, read_game, removed_key
from wordsearch.formats.saved_recording import RECORDING_PREFIX, read_recording, still_counts
from wordsearch.play.game import Game, Verdict, new_game
from wordsearch.play.marking import new_marking
from wordsearch.play.recording import Recording, replay
from wordsearch.render.game import greeting
from wordsearch.render.waiting import checked_marks


class TooManyForGame(InputError):
    def __str__(self) -> str:
        return gettext("A game takes at most {most:,} words.", most=MAX_GAME_WORDS)


class NothingToFind(InputError):
    def __str__(self) -> str:
        return gettext("None of this puzzle’s words is in its grid, so it cannot be played.")


@dataclass(frozen=True)
class Wait:
    """This tab's early board at the moment that it stopped."""

    recording: Recording
    seconds: float
    cursor: int
    pointers: Pointers


async def open_game(host: Host, puzzle: Puzzle, link: str) -> Action[PlayState]:
    try:
        game = await host.run(_game_of(puzzle))
    except InputError:
        end_wait(host)
        raise
    wait, store, key = end_wait(host), host.store, game_key(puzzle)
    is_from_later = is_from_later_release(store.text(key) or "")
    sitting = Sitting(key, link, new_marking(game), is_from_later_release=is_from_later)
    sitting = replace(sitting, settings=load_settings(store), can_vibrate=host.can_vibrate())
    stored, left_behind = store.load(key, read_game), store.load(removed_key(key), read_game)
    if stored and left_behind:  # a backup has brought back a game that was removed
        stored = stored.with_help_of(left_behind)
    if so_far := stored or left_behind:
        sitting = with_stored(sitting, so_far)
    as_stored, recordings = sitting.game, _recordings_of(link, store)

    sitting, verdicts = _with_recordings(sitting, list(recordings.values()), wait, stored)
    newly_found = len(sitting.game.found) - len(as_stored.found)
    remark = checked_marks(sitting.game, newly_found, verdicts) or greeting(as_stored)
    sitting = replace(sitting, feedback=remark)
    if keep(sitting, store):
        for taken_in in (*recordings, removed_key(key)):
            store.forget(taken_in)
    effects: list[Effect] = [PrepareBoard(BOARD), SetTitle(tab_title(puzzle))]
    if not wait:  # on the early board, the focus is where the player has put it
        effects.append(FocusBoard(BOARD))
    if newly_found:
        effects += finale(sitting.game)
    return lambda state: Step(replace(state, linked=None, sitting=sitting), *effects)


def end_wait(host: Host) -> Wait | None:
    """Stop the early board, if there is one, and take the recordings that it could not store."""
    report = json.loads(host.end_early_play())
    for recording in report["unstored"]:
        host.store.save(RECORDING_PREFIX + recording["id"], recording)
    if not (wait := report["wait"]):
        return None
    try:
        recording = read_recording(wait["recording"])
    except WRONG_SHAPE:  # its clock came from a damaged game
        return None
    pointers = {pointer: (x, y) for pointer, (x, y) in wait["pointers"]}
    return Wait(recording, wait["seconds"], wait["cursor"], pointers)


def _game_of(puzzle: Puzzle) -> Job[Game]:
    if len(puzzle.words) > MAX_GAME_WORDS:
        raise TooManyForGame
    solution = yield from solve(puzzle)
    if not solution.found:
        raise NothingToFind
    game = new_game(solution)
    yield 1  # a large game is drawn in a turn of its own
    return game


def _recordings_of(link: str, store: Store) -> dict[str, Recording]:
    loaded = {key: store.load(key, read_recording) for key in store.keys(RECORDING_PREFIX)}
    return {key: each for key, each in loaded.items() if each and each.link == link}


def _with_recordings(
    sitting: Sitting, recordings: list[Recording], wait: Wait | None, stored: SavedGame | None
) -> tuple[Sitting, list[Verdict]]:
    """Judge what was marked while Python loaded, and carry on from this tab's last gesture."""
    if sitting.game.is_over:
        return replace(sitting, cursor=wait.cursor if wait else 0), []
    own_id = wait.recording.id if wait else ""
    in_order = sorted((r for r in recordings if r.id != own_id), key=lambda r: r.started)
    if wait:
        in_order.append(wait.recording)
    in_order = [recording for recording in in_order if still_counts(recording, stored)]

    moves_before = sitting.game.moves
    marking, seconds, verdicts = sitting.marking, sitting.seconds, []
    for recording in in_order:
        if not marking.game.is_over:
            seconds = max(seconds, recording.seconds)
        marking, told = replay(recording, marking.game)
        verdicts += told
    game = marking.game
    for first, second in pairwise(in_order):
        joined, _ = replay(first.followed_by(second), game)
        game = joined.game
        if second is in_order[-1] and not second.gestures:  # a word was begun before a reload
            marking = joined

    if wait:
        sitting = replace(sitting, marking=marking, cursor=wait.cursor, pointers=wait.pointers)
        if not game.is_over:
            seconds = max(seconds, wait.seconds)
    if game.moves != moves_before:
        game = replace(game, last_move_at=int(seconds))
    return sitting.with_game(game).with_clock(seconds), verdicts
