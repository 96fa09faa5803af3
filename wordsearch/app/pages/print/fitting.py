"""When a book's grids are made anew to fit its pages.

The paper and the style are the user's own, and not the book's. So a book that is merely opened
keeps its grids, and so does one that has been handed out. Any other follows a changed setting.
"""

from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.effects import Focus
from wordsearch.app.markup import Content, Node, el
from wordsearch.app.page import Step
from wordsearch.app.pages.print.orders import PageRoom, Refit
from wordsearch.app.pages.print.state import PrintState
from wordsearch.app.parts.controls import button
from wordsearch.core.sentences import gettext, ngettext


def after_setting(before: PrintState, after: PrintState) -> PrintState:
    """Let the grids follow a setting that has changed the room on a book's pages."""
    if _without_wording(before.room) == _without_wording(after.room):
        return after
    if before.history.present.is_handed_out:
        return after
    return replace(after, refit=Refit(after.draft, is_a_step=before.draft is after.draft))


def choose_type_size(state: PrintState, points: str) -> PrintState:
    return after_setting(state, editing.change(state, type_size=points))


def fit_grids(state: PrintState) -> Step[PrintState]:
    return Step(replace(state, refit=Refit(state.draft, is_a_step=True)), Focus("undo"))


def fit_offer(state: PrintState) -> Node:
    """Say that grids have been changed to suit the pages, or offer to change them."""
    batch = state.batch if state.batch and state.batch.request == state.request else None
    content: list[Content] = []
    if batch and batch.too_large:
        fit = button(gettext("Make them fit"), fit_grids, id="fit-grids", class_="link")
        content = [_too_large(batch.too_large, state.history.present.is_handed_out), " ", fit]
    elif batch and batch.refitted:
        content = [_refitted(batch.refitted, can_undo=bool(state.history.present.id))]
    return el("p", content, id="fitting", class_="notice", role="status", hidden=not content)


def _refitted(count: int, can_undo: bool) -> str:
    sentence = ngettext(
        "{count:,} grid has changed to suit these pages.",
        "{count:,} grids have changed to suit these pages.",
        count,
    )
    if can_undo:
        way_back = gettext("To have the grids as they were, switch back or press Undo.")
    else:
        way_back = gettext("To have the grids as they were, switch back.")
    return f"{sentence} {way_back}"


def _too_large(count: int, is_handed_out: bool) -> str:
    sentence = ngettext(
        "{count:,} grid was made for a roomier page.",
        "{count:,} grids were made for roomier pages.",
        count,
    )
    if not is_handed_out:
        return sentence
    warning = gettext(
        "This book has been printed or saved, so new grids would start a copy, with new answers."
    )
    return f"{sentence} {warning}"


def _without_wording(room: PageRoom | None) -> PageRoom | None:
    """Leave out the labels, since a key typed in one is no reason for new grids."""
    return room and replace(room, setup=replace(room.setup, labels={}))
