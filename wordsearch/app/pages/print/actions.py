"""What the user can do on Print."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from wordsearch.app import editing
from wordsearch.app.box_reading import text_for_box
from wordsearch.app.choosing import choices_after_edit
from wordsearch.app.effects import Focus, OpenSave, Output, Reveal, Stay
from wordsearch.app.events import File, Key, Paste
from wordsearch.app.page import Host, Step
from wordsearch.app.pages.print import outputs
from wordsearch.app.pages.print.draft import PrintDraft, is_example
from wordsearch.app.pages.print.fitting import change_pages
from wordsearch.app.pages.print.state import Printout, PrintState
from wordsearch.paper.page_setup import KeyStyle, PageSetup
from wordsearch.reader.account import NO_CHOICES

AT_THREE_LEVELS = "levels"  # stands among the printouts, and is a class set at three levels


def stay(state: PrintState) -> Stay:
    """Make a reload come back to what is on show."""
    if state.is_book:
        return Stay("#/print", state.history.present.id)
    if not state.link_address:
        return Stay("#/print", state.set_id)
    return Stay(state.link_address, state.set_id if state.printout is Printout.SET else "")


def choose_printout(state: PrintState, choice: str) -> Step[PrintState]:
    printout = Printout.SHEET if choice == Printout.SHEET else Printout.SET
    has_levels = choice == AT_THREE_LEVELS
    if printout is Printout.SET and state.class_set:
        state = replace(state, class_set=replace(state.class_set, has_levels=has_levels))
    state = replace(state, printout=printout, notice="", wanted=None, failed=None)
    return Step(state, stay(state))


def set_setting(state: PrintState, value: Any, *, name: str) -> PrintState:
    """Change one of the user's settings and, on a book, the book's own as well."""
    if state.is_book:
        own = replace(state.settings_in_use, **{name: value}).for_book
        state = change_pages(state, settings=own)
    return replace(state, settings=replace(state.settings, **{name: value}))


def set_look(state: PrintState, value: Any, *, name: str) -> PrintState:
    look = replace(state.settings_in_use.look_of(state.is_book), **{name: value})
    return set_setting(state, look, name="book_look" if state.is_book else "look")


def choose_key_style(state: PrintState, key_style: str) -> PrintState:
    return set_look(state, KeyStyle(key_style), name="key_style")


def use_early_typeface(state: PrintState, is_on: bool) -> PrintState:
    """Depart from the style or, if this is what the style gives, follow the style again."""
    by_style = PageSetup(style=state.setup.style).has_early_typeface
    return set_look(state, None if is_on == by_style else is_on, name="early_reader")


def use_grid_lines(state: PrintState, is_on: bool) -> PrintState:
    by_style = PageSetup(style=state.setup.style).has_grid_lines
    return set_look(state, None if is_on == by_style else is_on, name="grid_lines")


def toggle_enlarged(state: PrintState) -> PrintState:
    return replace(state, is_enlarged=not state.is_enlarged)


def reword_label(state: PrintState, text: str, *, name: str) -> PrintState:
    typed = state.settings_in_use.labels | {name: text}
    labels = {name: text for name, text in typed.items() if text}
    after = replace(set_setting(state, labels, name="labels"), dropped_labels={})
    if not state.is_book or labels == state.settings_in_use.labels:
        return after
    return replace(after, history=after.history.as_typing(f"label {name}"))


def swap_labels(state: PrintState) -> PrintState:
    """Go back to the usual labels or, straight after that, to the reworded ones."""
    reworded = state.settings_in_use.labels
    state = set_setting(state, {} if reworded else state.dropped_labels, name="labels")
    return replace(state, dropped_labels=reworded)


def type_copies(state: PrintState, text: str) -> PrintState | None:
    if not state.class_set:
        return None
    state = replace(state, class_set=replace(state.class_set, copies=text))
    return set_setting(state, text, name="copies")


def type_level_copies(state: PrintState, text: str) -> PrintState | None:
    if not state.class_set:
        return None
    return replace(state, class_set=replace(state.class_set, level_copies=text))


def type_lists(state: PrintState, text: str) -> PrintState:
    before = state.draft.lists
    # A phone's keyboard pastes without saying so, and so `paste_lists` does not hear of it.
    if is_example(before) and text.startswith(before) and "\n" in text[len(before) :].strip():
        text = text[len(before) :].lstrip("\n")
    choices = choices_after_edit(state.draft.choices, before, text)
    history = state.history_for_editing_lists.type("lists", text, choices=choices, is_remade=False)
    return editing.with_history(state, history)


def paste_lists(state: PrintState, paste: Paste) -> Step[PrintState] | None:
    """Let pasted lists take the place of the example."""
    if is_example(state.draft.lists):
        return editing.select_for_list(state, paste, box="lists")
    return None


def read_anew(state: PrintState) -> Step[PrintState]:
    """Go on to a new book of the same text. The one with the kept grids stays in My puzzles."""
    return Step(editing.begin(state, replace(state.draft, made_for=None)), Focus("lists"))


def clear(state: PrintState) -> Step[PrintState]:
    blank = PrintDraft(settings=state.draft.settings, language=state.draft.language)
    return Step(editing.show(state, blank), Focus("lists"))


def shuffle(state: PrintState) -> PrintState:
    state = editing.change(state, shuffles=state.draft.shuffles + 1, grids=(), is_remade=False)
    return replace(state, spare_grids=())


def open_file(state: PrintState, file: File) -> PrintState:
    return replace(editing.open_file(state, file), wanted=None)


async def read_file(_host: Host, text: str, _box: str) -> Callable[[PrintState], PrintState]:
    """Begin a book of a file's lists. A worksheet on show gives way only now that there is one."""
    lists = text_for_box(text)

    def take(state: PrintState) -> PrintState:
        draft = state.draft
        # The last book's title would hide the one that this text may have, and its ISBN is its own.
        if not (draft.is_empty or is_example(draft.lists)):
            draft = replace(draft, title="", subtitle="", year="", copyright="")
        book = replace(draft, lists=lists, choices=NO_CHOICES, shuffles=0, is_remade=False)
        state = replace(state, printout=Printout.BOOK, class_set=None, set_id="", link_address="")
        return editing.begin(state, book)

    return take


def press_key(state: PrintState, key: Key) -> Step[PrintState] | None:
    if key.is_print:
        return outputs.ask_for(state, output=Output.PAPER)
    return editing.undo_by_key(state, key) if state.is_book else None


def save_puzzle(state: PrintState) -> Step[PrintState] | None:
    if not (state.class_set and state.class_set.puzzle.solvable):
        return None
    return Step(state, OpenSave(state.class_set.puzzle))


def refused(state: PrintState, reason: str) -> Step[PrintState]:
    return Step(editing.refused(replace(state, font_file=None), reason), Reveal("error"))
