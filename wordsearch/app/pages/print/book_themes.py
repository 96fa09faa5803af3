"""Themes as lists of a book. Adding them never changes how the user's own lists are read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from wordsearch.app import editing
from wordsearch.app.choosing import choices_after_edit
from wordsearch.app.markup import Node
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.print.draft import EVERY_CELL, SPANNING, BookPlan, is_example
from wordsearch.app.pages.print.state import PrintState
from wordsearch.app.parts.theme_dialog import open_themes, theme_dialog, theme_tasks
from wordsearch.catalogue import Theme, list_for_sheet
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.reader.account import NO_CHOICES, Choices
from wordsearch.reader.books import read_book
from wordsearch.reader.boxes import write_words
from wordsearch.reader.opened import Book, WordList

_GAP = "\n\n"


class ListsWouldChange(InputError):
    def __str__(self) -> str:
        return gettext(
            "Nothing was added, since your own lists would then be read in another way. "
            "Begin each of them with a heading such as “# Pets”, and try again."
        )


def open_book_themes(state: PrintState) -> Step[PrintState]:
    return open_themes(replace(state, theme_note=""))


def book_theme_dialog(state: PrintState) -> Node:
    chosen = _chosen(state)
    count = ngettext(
        "{count} theme is in the book.", "{count} themes are in the book.", len(chosen)
    )
    return theme_dialog(
        state.theme_dialog,
        gettext("Add themes"),
        choose=_toggle,
        choose_all=_add,
        chosen=chosen,
        outcome=state.theme_note or (count if chosen else gettext("Each one makes a puzzle.")),
    )


def book_theme_tasks(state: PrintState) -> Iterator[Task]:
    yield from theme_tasks(state.theme_dialog)
    if state.themes_to_add:
        yield Task(_adding, (state.draft.plan, state.themes_to_add), refused=_not_added)


def _words_of(theme: Theme) -> tuple[str, ...]:
    """Put the spanning word first, in case the book is later made of that kind."""
    return list_for_sheet(theme.words, headed_by=theme.spanning)


def _text_of(theme: Theme, has_message: bool) -> str:
    words = ", ".join(_words_of(theme))
    message = f"Message: {theme.message}\n" if has_message else ""
    return f"# {theme.name}\n{message}{words}"


def _texts_of(theme: Theme) -> set[str]:
    return {_text_of(theme, has_message) for has_message in (True, False)}


def _chosen(state: PrintState) -> frozenset[str]:
    """Give the ids of the themes that are in the book as they were added, or soon will be."""
    dialog = state.theme_dialog
    if not (dialog.is_wanted and dialog.catalogue):
        return frozenset()
    paragraphs = set(map(str.strip, state.draft.lists.split(_GAP)))
    added = [theme for theme in dialog.catalogue.themes if _texts_of(theme) & paragraphs]
    return frozenset(theme.id for theme in (*added, *state.themes_to_add))


def _toggle(state: PrintState, *, theme: Theme) -> PrintState:
    if theme in state.themes_to_add:
        others = tuple(other for other in state.themes_to_add if other != theme)
        return replace(state, themes_to_add=others)
    if theme.id not in _chosen(state):
        return _add(state, themes=[theme])
    leaving = _texts_of(theme)
    lists = _GAP.join(part for part in state.draft.lists.split(_GAP) if part.strip() not in leaving)
    choices = choices_after_edit(state.draft.choices, state.draft.lists, lists)
    return replace(_with_lists(state, lists, choices), theme_note="")


def _add(state: PrintState, *, themes: Sequence[Theme]) -> PrintState:
    return replace(state, themes_to_add=(*state.themes_to_add, *themes), theme_note="")


async def _adding(host: Host, plan: BookPlan, themes: tuple[Theme, ...]) -> Action[PrintState]:
    """Put the themes after the user's lists, or else begin a book in their language."""
    lists, choices = plan.lists, plan.choices
    # On an every-cell board a message would take the cells of several words.
    has_messages = plan.level not in (EVERY_CELL, SPANNING)
    added = _GAP.join(_text_of(theme, has_messages) for theme in themes)
    if is_example(lists) or not lists.strip():
        level, language = _level_for(themes, plan), themes[0].language
        return partial(_added, lists=added, choices=NO_CHOICES, level=level, language=language)
    own = await host.run(read_book(lists, choices))
    longer = f"{lists.rstrip()}{_GAP}{added}"
    if await host.run(_reads_as(longer, choices, own, themes)):
        return partial(_added, lists=longer, choices=choices)
    # A table, for one, is no longer taken for a table once headings follow it.
    rewritten = f"{await host.run(_under_headings(own))}{_GAP}{added}"
    if not await host.run(_reads_as(rewritten, NO_CHOICES, own, themes)):
        raise ListsWouldChange
    note = gettext("Your own lists now have headings like the themes’. Undo brings your text back.")
    return partial(_added, lists=rewritten, choices=NO_CHOICES, note=note)


def _level_for(themes: Sequence[Theme], plan: BookPlan) -> str:
    """Give a new book the level that all its themes have, unless the user has chosen one."""
    levels = {theme.level for theme in themes}
    return levels.pop() if plan.level == "classic" and len(levels) == 1 else plan.level


def _reads_as(text: str, choices: Choices, own: Book, themes: Sequence[Theme]) -> Job[bool]:
    """Tell whether a text gives the user's book, and then a list for each theme."""
    book = yield from read_book(text, choices)
    first, rest = book.lists[: len(own.lists)], book.lists[len(own.lists) :]
    is_same = list(map(_essence, first)) == list(map(_essence, own.lists))
    # A title is read with plain spaces, where French has unbreakable ones.
    added = [(one.title.split(), one.words) for one in rest]
    wanted = [(theme.name.split(), _words_of(theme)) for theme in themes]
    return is_same and book.title == own.title and added == wanted


def _essence(listed: WordList) -> tuple[object, ...]:
    return listed.title, listed.words, listed.clues, listed.level, listed.shape, listed.message


def _under_headings(book: Book) -> Job[str]:
    paragraphs = [f"# {book.title}"] if book.title else []
    for done, listed in enumerate(book.lists):
        yield done / len(book.lists)
        settings = {"Level": listed.level, "Shape": listed.shape, "Message": listed.message}
        lines = [f"# {listed.title}"] if listed.title else []
        lines += [f"{label}: {value}" for label, value in settings.items() if value]
        paragraphs.append("\n".join([*lines, write_words(listed.words, listed.clues)]))
    return _GAP.join(paragraphs)


def _added(
    state: PrintState, *, lists: str, choices: Choices, note: str = "", **settings: str
) -> PrintState:
    state = _with_lists(state, lists, choices, **settings)
    return replace(state, themes_to_add=(), theme_note=note)


def _not_added(state: PrintState, reason: str) -> PrintState:
    return replace(state, themes_to_add=(), theme_note=reason)


def _with_lists(state: PrintState, lists: str, choices: Choices, **settings: str) -> PrintState:
    history = state.history_for_editing_lists.change(
        may_type_over=False, lists=lists, choices=choices, is_remade=False, **settings
    )
    return editing.with_history(state, history)
