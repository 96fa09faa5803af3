"""What the user can do with a photo. Each change to it is a step that can be undone."""

from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.effects import Focus, Reveal
from wordsearch.app.events import File, Key, Pointer
from wordsearch.app.page import Step
from wordsearch.app.pages.solve.actions import retype
from wordsearch.app.pages.solve.draft import fresh_start, is_example
from wordsearch.app.pages.solve.photo.shot import Cropping, Shot
from wordsearch.app.pages.solve.state import SolveState
from wordsearch.core.letters import letters_of, lower, upper
from wordsearch.core.sentences import gettext
from wordsearch.vision.adapters import WHOLE, Crop
from wordsearch.vision.voting import UNREAD

_LEAST_CROP = 0.04  # of the photo, each way


def shot_of(state: SolveState) -> Shot:
    assert state.draft.photo
    return state.draft.photo


def cropping_of(state: SolveState) -> Cropping | None:
    """Give the cropping in hand, unless Undo or the like has taken its photo away."""
    return state.cropping if state.cropping and state.cropping.shot is state.draft.photo else None


def take_photo(state: SolveState, file: File) -> Step[SolveState]:
    draft = state.draft
    if draft.photo and draft.photo.is_on_show:
        return _read(state, Shot(file, draft.photo.language))
    if is_example(draft.grid):
        draft = fresh_start(draft)
    return _read(state, Shot(file, draft.language))


def choose_language(state: SolveState, language: str) -> Step[SolveState]:
    shot = shot_of(state)
    earlier = shot.earlier if shot.earlier and shot.earlier.file is shot.file else shot
    misread = (*shot.misread_words, *earlier.own_words)
    step = _read(state, shot.again(language=language, misread_words=misread))
    return Step(editing.amend(step.state, language=language), *step.effects)


def take_list_photo(state: SolveState, file: File) -> Step[SolveState]:
    shot = replace(shot_of(state), list_file=file, problem="")
    return Step(_with_shot(state, shot), Reveal("photo-status"))


def turn(state: SolveState) -> Step[SolveState]:
    shot = shot_of(state)
    return _read(state, shot.again(turns=(shot.turns + 1) % 4, crop=shot.crop.turned()))


def go_to_language(state: SolveState) -> Step[SolveState]:
    return Step(state, Focus("photo-language"), Reveal("photo-language"))


def remove(state: SolveState) -> Step[SolveState]:
    return Step(_with_shot(state, None), Focus("results"))


def stop_reading(state: SolveState) -> Step[SolveState]:
    return refuse(state, gettext("Stopped. What you typed is as it was."))


def refuse(state: SolveState, reason: str) -> Step[SolveState]:
    shot = shot_of(state)
    if not shot.preview and shot.earlier:  # there is nothing to show of the new one
        shot = shot.earlier
        state = editing.amend(state, language=shot.language)
    shot = replace(shot, is_waiting=False, list_file=None, problem=reason)
    return Step(editing.amend(replace(state, cropping=None), photo=shot), Reveal("photo-status"))


def begin_crop(state: SolveState) -> Step[SolveState]:
    shot = shot_of(state)
    cropping = Cropping(shot, shot.crop, shot.preview if shot.crop == WHOLE else None)
    return Step(replace(state, cropping=cropping), Focus("crop-left"), Reveal("photo"))


def cancel_crop(state: SolveState) -> Step[SolveState]:
    return Step(replace(state, cropping=None), Focus("crop"))


def cancel_crop_by_key(state: SolveState, key: Key) -> Step[SolveState] | None:
    return cancel_crop(state) if key.name == "Escape" and cropping_of(state) else None


def move_edge(state: SolveState, percent: str, *, edge: str) -> SolveState:
    assert state.cropping
    edges = state.cropping.edges._replace(**{edge: float(percent) / 100})
    return replace(state, cropping=replace(state.cropping, edges=edges))


def drag_crop(state: SolveState, pointer: Pointer) -> SolveState:
    cropping = cropping_of(state)
    if not cropping or not (cropping.corner or pointer.phase == "down"):
        return state
    point = min(max(pointer.across, 0), 1), min(max(pointer.down, 0), 1)
    if pointer.phase == "move" and cropping.corner:
        cropping = replace(cropping, edges=_in_order(Crop(*cropping.corner, *point)))
    else:
        cropping = replace(cropping, corner=point if pointer.phase == "down" else None)
    return replace(state, cropping=cropping)


def chosen_crop(cropping: Cropping) -> Crop:
    crop = _in_order(cropping.edges)
    return crop if min(crop.right - crop.left, crop.bottom - crop.top) >= _LEAST_CROP else WHOLE


def read_crop(state: SolveState) -> Step[SolveState]:
    assert state.cropping
    step = _read(state, shot_of(state).again(crop=chosen_crop(state.cropping)))
    return Step(step.state, Focus("turn"), *step.effects)


def type_letter(state: SolveState, text: str, *, cell: int) -> SolveState | Step[SolveState]:
    """Let one key set a letter and move on to the next. The box stays, in case of a wrong key."""
    typed = letters_of(text.strip().replace(state.grid.cells[cell], "", 1) or text.strip())[-1:]
    if not typed or not typed[0].isalpha():
        return Step(state, Focus(f"letter-{cell}", select_all=True))
    shot = shot_of(state)
    in_case = lower if "".join(state.grid.cells).islower() else upper
    letter = in_case(typed[0], turkish=shot.language == "tr")
    state = retype(state, {cell: letter}, photo=replace(shot, checked=shot.checked | {cell}))
    assert shot.reading
    following = shot.reading.doubts[shot.reading.doubts.index(cell) + 1 :]
    return Step(state, Focus(f"letter-{following[0] if following else cell}", select_all=True))


def keep_letter(state: SolveState, key: Key, *, cell: int) -> SolveState | Step[SolveState] | None:
    if key.name == "Enter":
        return type_letter(state, state.grid.cells[cell], cell=cell)
    return editing.undo_by_key(state, replace(key, target="draft"))


def accept_letters(state: SolveState) -> Step[SolveState]:
    """Take every doubtful letter as right. One that could not be read at all stays in doubt."""
    shot, cells = shot_of(state), state.grid.cells
    right = {cell for cell in shot.doubtful_cells(state.grid) if cells[cell] != UNREAD}
    shot = replace(shot, checked=shot.checked | right, is_checking=False)
    return Step(replace(_with_shot(state, shot), advised=None), Focus("turn"))


def _read(state: SolveState, shot: Shot) -> Step[SolveState]:
    if before := state.draft.photo:
        shot = replace(shot, earlier=before if before.reading else before.earlier)
    return Step(_with_shot(state, shot), Reveal("photo-status"))


def _with_shot(state: SolveState, shot: Shot | None) -> SolveState:
    """Take a step that does not yet make an example the user's own."""
    history = state.history.show(replace(state.draft, photo=shot), state.history.present.id)
    return replace(editing.with_history(state, history), cropping=None)


def _in_order(edges: Crop) -> Crop:
    (left, right), (top, bottom) = sorted(edges[::2]), sorted(edges[1::2])
    return Crop(left, top, right, bottom)
