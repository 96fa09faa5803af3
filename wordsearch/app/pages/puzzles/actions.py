"""Searching, renaming, copying and deleting, with Undo."""

import json
from dataclasses import replace

from wordsearch.app.effects import Announce, Focus
from wordsearch.app.events import Key
from wordsearch.app.keeping.rewrites import Rewrite
from wordsearch.app.keeping.store import text_of_value
from wordsearch.app.page import Step
from wordsearch.app.pages.puzzles.inventory import Record, Twins
from wordsearch.app.pages.puzzles.names import name_for_copy, name_of
from wordsearch.app.pages.puzzles.state import Deed, PuzzlesState
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import quoted


def search(state: PuzzlesState, query: str) -> PuzzlesState:
    return replace(finish_renaming(state), query=query, first=0, renaming="")


def turn_to(state: PuzzlesState, *, first: int) -> Step[PuzzlesState]:
    return Step(replace(finish_renaming(state), first=first, renaming=""), Focus("tally"))


def begin_renaming(state: PuzzlesState, *, record: Record) -> Step[PuzzlesState]:
    state = replace(finish_renaming(state), renaming=record.id, new_name=name_of(record), report="")
    return Step(state, Focus("new-name", select_all=True))


def type_name(state: PuzzlesState, name: str) -> PuzzlesState:
    return replace(state, new_name=name)


def stop_renaming(state: PuzzlesState, *, record: Record) -> Step[PuzzlesState]:
    return Step(replace(state, renaming=""), Focus(f"{record.element_id}-rename"))


def rename(state: PuzzlesState, *, twins: Twins) -> Step[PuzzlesState]:
    """Give a puzzle the name that was typed. With none, it goes by its title again."""
    record, name = twins[0], " ".join(state.new_name.split())
    if name not in (record.name, name_of(record)):
        rewrite = Rewrite({twin.key: (twin.text, _named(twin, name)) for twin in twins})
        shown = quoted(name_of(replace(record, name=name)))
        state = do(state, Deed(rewrite, gettext("Renamed to {name}.", name=shown)))
    return stop_renaming(state, record=record)


def finish_renaming(state: PuzzlesState) -> PuzzlesState:
    """Take a name that was typed and then left, as every other box would."""
    twins = next((twins for twins in state.matches if twins[0].id == state.renaming), None)
    return rename(state, twins=twins).state if state.renaming and twins else state


def key_in_name(state: PuzzlesState, key: Key, *, twins: Twins) -> Step[PuzzlesState] | None:
    if key.name == "Enter" and key.target == "text":
        return rename(state, twins=twins)
    return stop_renaming(state, record=twins[0]) if key.name == "Escape" else None


def copy(state: PuzzlesState, *, record: Record) -> PuzzlesState:
    """Make a copy. It has the date of its original, and so stands beside it."""
    records = state.inventory.records.values() if state.inventory else ()
    name = name_for_copy(record, taken={other.name for other in records})
    state = replace(finish_renaming(state), copies_made=state.copies_made + 1)
    new = replace(record, id=f"{state.token}{state.copies_made}")
    rewrite = Rewrite({new.key: (None, _named(record, name, handed_out=False))})
    report = gettext("Copied as {name}.", name=quoted(name))
    return do(state, Deed(rewrite, report, focus=f"{new.element_id}-open"))


def delete(state: PuzzlesState, *, twins: Twins) -> PuzzlesState | None:
    matches = state.matches
    if any(twins[0].key in deed.rewrite.texts for deed in state.waiting):
        return None  # the second half of a double click
    place = matches.index(twins)
    neighbours = matches[place + 1 : place + 2] or matches[:place][-1:]
    focus = f"{neighbours[0][0].element_id}-open" if neighbours else "undo"
    rewrite = Rewrite({twin.key: (twin.text, None) for twin in twins})
    report = gettext("Deleted {name}.", name=quoted(name_of(twins[0])))
    return do(finish_renaming(state), Deed(rewrite, report, focus))


def do(state: PuzzlesState, deed: Deed) -> PuzzlesState:
    return replace(_queued(state, deed), done=(*state.done, deed), undone=())


def undo(state: PuzzlesState) -> PuzzlesState | Step[PuzzlesState]:
    if not state.done:
        return Step(state, Announce(gettext("There is nothing to undo.")))
    deed = state.done[-1]
    state = _queued(state, Deed(deed.rewrite.reversed(), gettext("Undone.")))
    return replace(state, done=state.done[:-1], undone=(*state.undone, deed))


def redo(state: PuzzlesState) -> PuzzlesState | Step[PuzzlesState]:
    if not state.undone:
        return Step(state, Announce(gettext("There is nothing to redo.")))
    deed = state.undone[-1]
    state = _queued(state, Deed(deed.rewrite, deed.report))
    return replace(state, done=(*state.done, deed), undone=state.undone[:-1])


def undo_by_key(state: PuzzlesState, key: Key) -> PuzzlesState | Step[PuzzlesState] | None:
    if key.history_step is None:
        return None
    return undo(state) if key.history_step == "undo" else redo(state)


def reported(state: PuzzlesState, report: str) -> Step[PuzzlesState]:
    return Step(replace(state, report=report), Announce(report))


def close_report(state: PuzzlesState) -> PuzzlesState:
    return replace(state, report="")


def _queued(state: PuzzlesState, deed: Deed) -> PuzzlesState:
    return replace(state, waiting=(*state.waiting, deed), notice="", renaming="")


def _named(record: Record, name: str, **also: object) -> str:
    return text_of_value(json.loads(record.text) | {"name": name} | also)
