"""What the editing pages share: a draft with its history, kept in My puzzles."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from wordsearch.app.effects import Announce, Effect, Focus, Stay
from wordsearch.app.events import File, Key, Opening, Paste
from wordsearch.app.history import History, Version
from wordsearch.app.keeping import my_puzzles
from wordsearch.app.keeping.draft import Draft
from wordsearch.app.keeping.my_puzzles import D
from wordsearch.app.keeping.store import PUZZLE_PREFIX, Store
from wordsearch.app.lineage import Lineage
from wordsearch.app.page import Step, Visit
from wordsearch.core.sentences import gettext
from wordsearch.formats.link import Link


@dataclass(frozen=True)
class OpenedFile:
    """A file that can be read in another way: in another encoding, or at another page."""

    opening: Opening
    puzzle_id: str  # of the puzzle that it gave
    step: int  # how many steps of the history came before that


@dataclass(frozen=True)
class OpenAccount:
    """The account of a box that the user has opened, and how much of it is on show."""

    field: str  # the draft's field that holds the choices
    sought: str = ""  # only lines that hold this are listed
    more_lines: int = 0  # how often more were asked for
    more_columns: int = 0
    # The numbers and texts of the lines on show at the last tap, which must not move under it.
    held: tuple[tuple[int, str], ...] = ()


@dataclass(frozen=True)
class Editing(Generic[D]):
    """The base of an editing page's state. Only the draft is saved and can be undone."""

    history: History[D]
    notice: str = ""  # why the last action or file was refused; it goes at the next change
    opening: Opening | None = None
    opened: tuple[OpenedFile, ...] = ()  # each way in which the last file has been read
    unfolded: frozenset[str] = frozenset()  # very long text boxes that the user asked to see
    open_account: OpenAccount | None = None
    has_own_puzzle: bool = False  # whether there is one to go back to from a link

    @property
    def draft(self) -> D:
        return self.history.draft


E = TypeVar("E", bound=Editing[Any])


def with_history(state: E, history: History[Any]) -> E:
    """Take a step. A file that was still being read would undo it, and so is dropped."""
    if history is state.history:
        return state
    return replace(state, history=history, notice="", opening=None)


def change(state: E, **fields: Any) -> E:
    return with_history(state, state.history.change(**fields))


def show(state: E, draft: Draft) -> E:
    """Go on to an example or an empty page, which is not kept until it is changed."""
    return with_history(state, state.history.show(draft))


def begin(state: E, draft: Draft) -> E:
    """Go on to a new puzzle that is kept at once."""
    return with_history(state, state.history.begin(draft))


def amend(state: E, **fields: Any) -> E:
    return replace(state, history=state.history.amend(**fields))


def set_field(state: E, value: object, *, field: str) -> E:
    return change(state, **{field: value})


def type_into(state: E, text: str, *, field: str) -> E:
    return with_history(state, state.history.type(field, text))


def undo(state: E) -> Step[E]:
    said = gettext("Undone.") if state.history.past else gettext("There is nothing to undo.")
    return Step(with_history(state, state.history.undo()), Announce(said))


def redo(state: E) -> Step[E]:
    said = gettext("Redone.") if state.history.future else gettext("There is nothing to redo.")
    return Step(with_history(state, state.history.redo()), Announce(said))


def undo_by_key(state: E, key: Key) -> Step[E] | None:
    if key.history_step is None:
        return None
    return undo(state) if key.history_step == "undo" else redo(state)


def unfold(state: E, *, field: str, box: str) -> Step[E]:
    return Step(replace(state, unfolded=state.unfolded | {field}), Focus(box))


def open_file(state: E, file: File, *, box: str = "") -> E:
    return replace(state, opening=Opening(file, box), notice="")


def refused(state: E, reason: str) -> E:
    return replace(state, notice=reason, opening=None)


def select_for_list(state: E, paste: Paste, *, box: str) -> Step[E] | None:
    """Let a pasted list take the place of all that a box holds, such as an untouched example."""
    if any(mark in paste.text.strip() for mark in "\n,"):
        return Step(state, Focus(box, select_all=True))
    return None


def blank_history(draft: D) -> History[D]:
    return History(Version(draft, Lineage.of_example(draft)))


def enter(state: E, visit: Visit, example: Callable[[], D], of_link: Callable[[Link], D]) -> E:
    """Show the link's puzzle, or the one asked for, or the one last on show, or else an example."""
    kind, history = type(state.draft), state.history
    last = my_puzzles.open_draft(visit.store, kind)
    asked = None
    if visit.puzzle_id and last and last[0] == visit.puzzle_id:  # as it is after a reload
        asked = last[1]
    elif visit.puzzle_id:
        asked = my_puzzles.kept_draft(visit.store, visit.puzzle_id, kind)
    if visit.link:
        history = history.show(of_link(visit.link), is_link=True)
    elif asked:
        history = _with_kept(history, visit.puzzle_id, asked, visit.store)
        my_puzzles.keep_open(visit.store, visit.puzzle_id, asked)
    elif last:
        history = _with_kept(history, *last, visit.store)
    elif not visit.is_typing and (
        history.present.id or not history.has_begun or history.present.is_link
    ):
        history = history.show(example())
    if not history.has_begun:  # the first visit has nothing before it
        history = History(history.present, token=visit.token)
    state = replace(with_history(state, history), has_own_puzzle=bool(last and last[0]))
    if visit.puzzle_id and not (asked or visit.link):
        return replace(state, notice=_why_not_opened(visit))
    return state


def save(before: E, after: E, store: Store) -> list[Effect]:
    """Keep what a step has changed, and give the page a new address if it needs one."""
    old, new = before.history.present, after.history.present
    is_moved = old.id != new.id or old.is_link
    is_changed = (old.draft, old.is_handed_out) != (new.draft, new.is_handed_out)
    if new.is_link or not (is_moved or is_changed):
        return []
    if old.id not in ("", new.id):
        _save_as_left(old, after.history, store)
    if new.id:
        my_puzzles.keep(store, new.id, new.draft, new.is_handed_out)
    my_puzzles.keep_open(store, new.id, new.draft)
    return [Stay(f"#/{new.draft.page}", new.id)] if is_moved else []


def catch_up(state: E, key: str, store: Store) -> E:
    """Follow another tab that has this same puzzle open."""
    puzzle_id = state.history.present.id
    if key != PUZZLE_PREFIX + puzzle_id:
        # Undo must not write an older version over what the other tab has made of a puzzle.
        return replace(state, history=state.history.with_copies_of(key.removeprefix(PUZZLE_PREFIX)))
    if not (draft := my_puzzles.kept_draft(store, puzzle_id, type(state.draft))):
        return state
    return with_history(state, _with_kept(state.history, puzzle_id, draft, store))


def _why_not_opened(visit: Visit) -> str:
    if visit.store.text(PUZZLE_PREFIX + visit.puzzle_id):
        return gettext("The puzzle that you asked for cannot be opened here. This is another one.")
    return gettext(
        "The puzzle that you asked for is not on this device. This is another one. "
        "To send a puzzle to another device, use Share."
    )


def _with_kept(history: History[D], puzzle_id: str, stored: D, store: Store) -> History[D]:
    """Show a stored draft. If it is on show already, that may hold more, such as a photo."""
    draft = history.draft if history.draft.to_stored() == stored.to_stored() else stored
    return history.show(draft, puzzle_id, is_handed_out=my_puzzles.is_handed_out(store, puzzle_id))


def _save_as_left(old: Version[D], history: History[D], store: Store) -> None:
    """Decide how My puzzles remembers the puzzle that has just gone off the page."""
    replaced, draft, is_scrap = history.present.replaced, None, old.lineage.is_remnant
    if old.is_handed_out:
        return
    if history.future and history.future[0] is old:
        # Undone to before it began, it is kept as it last stood, unless it was one stray paste.
        undone = [version for version in history.future if version.id == old.id]
        draft = undone[-1].draft
        is_scrap = len(undone) == 1 and old.lineage.is_hybrid
    elif replaced and replaced[0] == old.id:
        draft = replaced[1]
    if is_scrap or (draft or old.draft).is_false_start:
        store.forget(PUZZLE_PREFIX + old.id)
    elif draft:
        my_puzzles.keep(store, old.id, draft)
