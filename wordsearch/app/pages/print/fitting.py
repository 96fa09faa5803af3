"""A book's grids follow a change of its pages, in the same step of Undo, and the page says so."""

from dataclasses import replace
from typing import Any

from wordsearch.app import editing
from wordsearch.app.effects import Focus
from wordsearch.app.markup import Node
from wordsearch.app.page import Step
from wordsearch.app.pages.print.draft import PrintDraft
from wordsearch.app.pages.print.state import PrintState
from wordsearch.app.parts.controls import button, notice
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.paper.page_setup import KeyStyle


def change_pages(state: PrintState, **fields: Any) -> PrintState:
    """Change a book's settings or its type size. Pages that it has had get their grids back."""
    state = editing.amend(state, settings=state.settings_in_use.for_book)  # for Undo to return to
    draft = replace(state.draft, **fields)
    if _room_of(draft) == _room_of(state.draft):
        return editing.change(state, **fields)
    state = replace(state, spare_grids=())  # they were made for the last pages
    for version in reversed(state.history.past):
        earlier = version.draft
        is_finished = earlier.made_for == draft.plan and not earlier.needs_fitting
        if is_finished and _room_of(earlier) == _room_of(draft) and draft.has_current_grids:
            return editing.change(state, **fields, grids=earlier.grids, needs_fitting=False)
    return editing.change(state, **fields, needs_fitting=True)


def choose_type_size(state: PrintState, points: str) -> PrintState:
    return change_pages(state, type_size=points)


def fit_grids(state: PrintState) -> Step[PrintState]:
    state = editing.amend(state, settings=state.settings_in_use.for_book)
    return Step(editing.change(state, needs_fitting=True), Focus("undo"))


def fitting_notes(state: PrintState) -> list[Node]:
    """Offer the remedy for a note on small type, and say which grids have changed unasked."""
    batch = state.batch if state.batch and state.batch.request == state.request else None
    sentence = ""
    if batch and batch.refitted:
        sentence = ngettext(
            "{count:,} grid has changed to suit these pages. Undo brings the old one back.",
            "{count:,} grids have changed to suit these pages. Undo brings the old ones back.",
            batch.refitted,
        )
    elif batch and batch.relevelled:
        sentence = ngettext(
            "{count:,} earlier list has moved to another level, and has a new grid. To keep the "
            "old one, press Undo, and first put its “Level:” line under its heading.",
            "{count:,} earlier lists have moved to another level, and have new grids. To keep the "
            "old ones, press Undo, and first put a “Level:” line under each heading.",
            len(batch.relevelled),
        )
    is_offered = batch and batch.can_be_fitted and state.preview and state.preview.notes
    label = gettext("Make smaller grids that fit")
    return [
        button(label, fit_grids, id="fit-grids", class_="small", hidden=not is_offered),
        notice(sentence, id="fitting"),
    ]


def _room_of(draft: PrintDraft) -> object:
    """Give what decides the room for grids. A key typed in a label is no reason for new ones."""
    if not (settings := draft.settings):
        return None
    look = replace(settings.book_look, key_style=KeyStyle.SHADED)
    return settings.trim, look, settings.qr, draft.type_size
