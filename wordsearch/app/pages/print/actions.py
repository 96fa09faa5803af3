"""What the user can do on Print."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from wordsearch.app import editing
from wordsearch.app.box_reading import text_for_box
from wordsearch.app.choosing import choices_after_edit
from wordsearch.app.effects import Focus, OpenPrintDialog, OpenSave, Reveal, Stay
from wordsearch.app.events import File, Key, Paste
from wordsearch.app.page import Host, Step
from wordsearch.app.pages.print.draft import PrintDraft, example_book
from wordsearch.app.pages.print.fitting import after_setting
from wordsearch.app.pages.print.state import Printout, PrintState
from wordsearch.paper.page_setup import Style
from wordsearch.reader.account import NO_CHOICES

UNKEPT_BOOK = "book"  # marks a step of the browser's history whose book is not in My puzzles


def stay(state: PrintState) -> Stay:
    """Make a reload come back to what is on show."""
    if not state.link_address:
        return Stay("#/print", state.history.present.id if state.is_book else state.set_id)
    if state.is_book:
        return Stay(state.link_address, state.history.present.id or UNKEPT_BOOK)
    return Stay(state.link_address, state.set_id if state.printout is Printout.SET else "")


def choose_printout(state: PrintState, printout: str) -> Step[PrintState]:
    state = replace(state, printout=Printout(printout), notice="")
    return Step(state, stay(state))


def set_setting(state: PrintState, value: Any, *, name: str) -> PrintState:
    settings = replace(state.settings, **{name: value})
    return after_setting(state, replace(state, settings=settings))


def set_look(state: PrintState, value: Any, *, name: str) -> PrintState:
    settings = state.settings.with_look(state.is_book, **{name: value})
    return after_setting(state, replace(state, settings=settings))


def use_large_print(state: PrintState, is_on: bool) -> PrintState:
    return set_look(state, Style.LARGE_PRINT if is_on else Style.NEWSPAPER, name="style")


def reword_label(state: PrintState, text: str, *, name: str) -> PrintState:
    labels = state.settings.labels | {name: text}
    return set_setting(state, {name: text for name, text in labels.items() if text}, name="labels")


def type_copies(state: PrintState, text: str) -> PrintState | None:
    if not state.class_set:
        return None
    state = replace(state, class_set=replace(state.class_set, copies=text))
    return set_setting(state, text, name="copies")


def type_lists(state: PrintState, text: str) -> PrintState:
    before = state.draft.lists
    # A phone's keyboard pastes without saying so, and so `paste_lists` does not hear of it.
    if _is_example(before) and text.startswith(before) and "\n" in text[len(before) :].strip():
        text = text[len(before) :].lstrip("\n")
    choices = choices_after_edit(state.draft.choices, before, text)
    # One key could change every grid of a book that is now read otherwise, so it edits a copy.
    history = state.history.hand_out() if state.is_as_kept else state.history
    history = history.type("lists", text, choices=choices, is_remade=False)
    return editing.with_history(state, history)


def paste_lists(state: PrintState, paste: Paste) -> Step[PrintState] | None:
    """Let pasted lists take the place of the example."""
    if _is_example(state.draft.lists):
        return editing.select_for_list(state, paste, box="lists")
    return None


def read_anew(state: PrintState) -> Step[PrintState]:
    """Go on to a new book of the same text. The one with the kept grids stays in My puzzles."""
    return Step(editing.begin(state, replace(state.draft, made_for=None)), Focus("lists"))


def clear(state: PrintState) -> Step[PrintState]:
    return Step(editing.show(state, PrintDraft()), Focus("lists"))


def open_file(state: PrintState, file: File) -> Step[PrintState]:
    state = replace(editing.open_file(state, file), printout=Printout.BOOK)
    return Step(state, stay(state))


async def read_file(_host: Host, text: str, _box: str) -> Callable[[PrintState], PrintState]:
    lists = text_for_box(text)

    def take(state: PrintState) -> PrintState:
        draft = state.draft
        # The last book's title would hide the one that this text may have.
        title = draft.title if draft.is_empty or _is_example(draft.lists) else ""
        book = replace(draft, title=title, lists=lists, choices=NO_CHOICES, is_remade=False)
        return editing.begin(state, book)

    return take


def undo_by_key(state: PrintState, key: Key) -> Step[PrintState] | None:
    return editing.undo_by_key(state, key) if state.is_book else None


def print_pages(state: PrintState) -> Step[PrintState]:
    if state.is_book:
        state = editing.with_history(state, state.history.hand_out())
    return Step(state, OpenPrintDialog())


def save_puzzle(state: PrintState) -> Step[PrintState] | None:
    if not (state.class_set and state.class_set.puzzle.solvable):
        return None
    return Step(state, OpenSave(state.class_set.puzzle))


def refused(state: PrintState, reason: str) -> Step[PrintState]:
    return Step(editing.refused(state, reason), Reveal("error"))


def _is_example(lists: str) -> bool:
    return lists.strip() == example_book().lists
