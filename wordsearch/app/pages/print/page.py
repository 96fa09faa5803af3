"""The Print page, put together."""

import time
from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.effects import DropPaper, Effect, Output, Reveal
from wordsearch.app.keeping import my_puzzles
from wordsearch.app.keeping.store import PUZZLE_PREFIX, Store
from wordsearch.app.opening import opening_tasks
from wordsearch.app.page import Page, Step, Task, Visit
from wordsearch.app.pages.print import actions, settings
from wordsearch.app.pages.print.book_themes import book_theme_tasks
from wordsearch.app.pages.print.draft import (
    ClassSet,
    PrintDraft,
    draft_of_set,
    example_book,
    id_of_set,
)
from wordsearch.app.pages.print.outputs import hand_out, output_tasks
from wordsearch.app.pages.print.own_fonts import font_tasks
from wordsearch.app.pages.print.previewing import preview_tasks
from wordsearch.app.pages.print.state import Printout, PrintState
from wordsearch.app.pages.print.view import view
from wordsearch.app.parts.theme_dialog import close_themes
from wordsearch.core.languages import starting_language
from wordsearch.documents.excerpt import Wanted


def enter(state: PrintState, visit: Visit) -> Step[PrintState]:
    """Show the worksheet or class set that the address names, or else a book."""
    chosen = settings.users_settings(visit.store, visit.language)
    link = visit.link
    set_id = id_of_set(link.puzzle) if link else visit.puzzle_id
    class_set = _kept_set(visit.store, set_id)
    if link and not class_set:
        class_set = ClassSet(link.puzzle, chosen.copies, is_remade=link.is_old_class_set)

    if not class_set:
        printout, book_id = Printout.BOOK, visit.puzzle_id
    else:
        printout, book_id = Printout.SET if visit.puzzle_id == set_id else Printout.SHEET, ""
    is_at_once = link and visit.puzzle_id in list(Output)  # see `hand_over_for`
    if not state.history.has_begun:  # what is typed while Python loads goes into the blank book
        state = editing.amend(state, language=starting_language())
    for_book = replace(visit, link=None, puzzle_id=book_id)
    state = replace(
        editing.enter(state, for_book, example_book, of_link=lambda _: PrintDraft()),
        printout=printout,
        settings=chosen,
        class_set=class_set,
        set_id=set_id if class_set else "",
        link_address=visit.address if link else "",
        site=visit.site,
        this_year=time.gmtime(visit.store.now()).tm_year,
        preview=None,
        wanted=Output(visit.puzzle_id) if is_at_once else None,
        failed=None,
    )
    # With its own address back, a reload does not print or download again.
    return Step(state, actions.stay(state) if is_at_once else None, Reveal("print-heading"))


def leave(state: PrintState) -> Step[PrintState]:
    closed = close_themes(replace(state, preview=None, wanted=None, font_file=None))
    return Step(closed.state, *closed.effects, DropPaper())


def tasks(state: PrintState) -> Iterator[Task]:
    yield from opening_tasks(state, actions.read_file, Wanted.BOOK)
    yield from book_theme_tasks(state)
    yield from font_tasks(state)
    yield from preview_tasks(state)
    yield from output_tasks(state)


def save(before: PrintState, after: PrintState, store: Store) -> Iterator[Effect]:
    if after.settings is not before.settings:
        settings.keep_settings(store, after.settings)
    if after.class_set and after.class_set.has_grids and after.class_set is not before.class_set:
        my_puzzles.keep(store, after.set_id, draft_of_set(after.class_set))
    worked_out = ("grids", "made_for", "needs_fitting", "settings")
    regridded = replace(before.draft, **{name: getattr(after.draft, name) for name in worked_out})
    is_a_step = after.history.past is not before.history.past
    is_only_new_grids = regridded == after.draft and not is_a_step
    if before.draft is after.heard and is_only_new_grids:
        return  # the tab that is typing the book saves them, and our copy would undo its last keys
    if editing.save(before, after, store):  # it needs a new address, which here says more
        yield actions.stay(after)


def catch_up(state: PrintState, key: str, store: Store) -> PrintState:
    if key == settings.KEY:
        return replace(state, settings=settings.kept_settings(store) or state.settings)
    if key == PUZZLE_PREFIX + state.set_id:
        return replace(state, class_set=_kept_set(store, state.set_id) or state.class_set)
    followed = editing.catch_up(state, key, store)
    return followed if followed.draft is state.draft else replace(followed, heard=followed.draft)


def _kept_set(store: Store, set_id: str) -> ClassSet | None:
    draft = my_puzzles.kept_draft(store, set_id, PrintDraft) if set_id else None
    return draft.class_set if draft else None


PAGE = Page(
    blank=PrintState(editing.blank_history(PrintDraft())),
    view=view,
    enter=enter,
    refused=actions.refused,
    tasks=tasks,
    save=save,
    catch_up=catch_up,
    leave=leave,
    printed=hand_out,
)
