"""What the reader made of a box, with a button for each other way to read it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any

from wordsearch.app.editing import E, Editing, OpenAccount
from wordsearch.app.effects import Focus
from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.page import Step
from wordsearch.app.parts.account_lines import line_list
from wordsearch.app.parts.account_rows import BATCH, choice_row, choose, section
from wordsearch.app.parts.controls import Handler, button
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.core.wording import shortened
from wordsearch.reader.account import NO_CHOICES, Account, Choices, Column, ListsRun, Role
from wordsearch.reader.list_settings import setting_named
from wordsearch.reader.opened import Book, OpenedPuzzle
from wordsearch.render.account import Contents, is_plain, other_reading, summary

_WORDS_LOOKED_AT = 2_000  # for a phrase


def account_panel(state: Editing[Any], contents: Contents | None, field: str = "choices") -> Node:
    """Show how a box was read. A tap changes the draft's `field`, which holds its `Choices`.

    `contents` is None if the box is empty or could not be read. The ids all begin with the field's.
    """
    opened = state.open_account
    if opened and opened.field != field:
        opened = None
    return _view_for(field)(field, contents, getattr(state.draft, field), opened)


def kept_words_note(sentence: str, read_anew: Handler) -> Node:
    """Stand in for the panel while a kept grid hides other words than the box would give."""
    again = button(gettext("Read it anew"), read_anew, id="read-anew", class_="link")
    return el("p", sentence, " ", again, id="kept-words", class_="notice")


@cache
def _view_for(field: str) -> Callable[[str, Contents | None, Choices, OpenAccount | None], Node]:
    """Give each box of a page its own memory of the last view."""
    return remembered(_panel)


def _panel(
    field: str, contents: Contents | None, choices: Choices, opened: OpenAccount | None
) -> Node:
    way_back = button(
        gettext("Forget my choices"),
        partial(_choose_and_go_to_top, field=field, choices=NO_CHOICES),
        id=f"{field}-forget",
        class_="link",
        hidden=choices == NO_CHOICES,
    )
    if not (contents and contents.account.lines):
        return el("div", way_back, id=field, class_="account quiet", hidden=choices == NO_CHOICES)

    is_quiet = not opened and choices == NO_CHOICES and is_plain(contents)
    toggle = button(
        el("span", gettext("How this was read") if is_quiet else summary(contents)),
        partial(_toggle, field=field),
        id=f"{field}-summary",
        class_="account-summary",
        title=gettext("See or change how this was read"),
        aria_expanded="true" if opened else "false",
    )
    details: list[Content] = []
    if opened:
        details = [
            _lists_run(field, contents, choices),
            _columns(contents, choices, opened),
            _phrases(field, contents, choices),
            line_list(contents, choices, opened),
            way_back,
        ]
    return el(
        "div",
        # Said aloud only while it is open, or it would interrupt every word that is typed.
        el("div", toggle, id=f"{field}-head", aria_live="polite" if opened else "off"),
        _doubts(field, contents.account, choices),
        el("div", details, id=f"{field}-details", class_="account-details", hidden=not opened),
        id=field,
        class_=classes("account", quiet=is_quiet),
    )


def _doubts(field: str, account: Account, choices: Choices) -> list[Node]:
    doubts = []
    for number, doubt in enumerate(account.doubts, 1):
        name = f"{field}-doubt-{number}"
        take = button(
            gettext("Read it so"),
            partial(_choose_and_go_to_top, field=field, choices=choices | doubt),
            id=f"{name}-take",
            class_="small",
            aria_describedby=f"{name}-text",
        )
        sentence = el("p", other_reading(doubt), id=f"{name}-text")
        doubts.append(el("div", sentence, take, id=name, class_="account-doubt"))
    return doubts


def _lists_run(field: str, contents: Contents, choices: Choices) -> Node | None:
    account = contents.account
    has_titles = any(column.role is Role.TITLE for column in account.columns)
    if not (account.lists_run or choices.lists_run or has_titles):
        return None
    names = {
        ListsRun.DOWN: pgettext("lists run", "Down"),
        ListsRun.ACROSS: pgettext("lists run", "Across"),
    }

    def action(way: ListsRun) -> Callable[[Any], Any]:
        # What was said of the columns does not hold once the table is read another way.
        return partial(choose, field=field, choices=replace(choices, lists_run=way, columns=()))

    return choice_row(f"{field}-lists", gettext("Lists run"), names, account.lists_run, action)


def _columns(contents: Contents, choices: Choices, opened: OpenAccount) -> Node | None:
    account, field = contents.account, opened.field

    def action(index: int, role: Role) -> Callable[[Any], Any]:
        return partial(choose, field=field, choices=choices | account.choose_column(index, role))

    filled = [index for index, column in enumerate(account.columns) if column.examples]
    shown = filled[: BATCH * (1 + opened.more_columns)]
    rows = []
    for index in shown:
        column = account.columns[index]
        label: list[Content] = [
            el("b", el("bdi", shortened(column.name))) if column.name else None,
            el("bdi", ", ".join(shortened(cell) for cell in column.examples)),
        ]
        name, names = f"{field}-column-{index + 1}", _role_names(contents, column)
        role = column.role if column.role in names else Role.PASSED_OVER
        rows.append(choice_row(name, label, names, role, partial(action, index), index + 1))
    if len(filled) > len(shown):
        more = partial(_show_more_columns, first=f"{field}-column-{filled[len(shown)] + 1}-word")
        rows.append(
            button(gettext("More columns"), more, id=f"{field}-more-columns", class_="link")
        )
    return section(f"{field}-columns", gettext("Columns"), rows) if rows else None


def _role_names(contents: Contents, column: Column) -> dict[Role, str]:
    names = {
        Role.WORD: pgettext("a column holds", "Words"),
        Role.CLUE: pgettext("a column holds", "Clues"),
    }
    if isinstance(contents, Book):
        names[Role.TITLE] = pgettext("a column holds", "Titles")
        if setting_named(column.name) and contents.account.lists_run is not ListsRun.DOWN:
            names[Role.SETTING] = pgettext("a column holds", "Settings")
    names[Role.PASSED_OVER] = pgettext("a column holds", "Not used")
    return names


def _phrases(field: str, contents: Contents, choices: Choices) -> Node | None:
    is_split = contents.account.splits_phrases or choices.splits_phrases
    if not (is_split or choices.splits_phrases is not None or _has_a_phrase(contents)):
        return None
    names = {
        "whole": pgettext("a phrase is", "One entry"),
        "split": pgettext("a phrase is", "Separate words"),
    }

    def action(way: str) -> Callable[[Any], Any]:
        chosen = choices | Choices(splits_phrases=way == "split")
        return partial(choose, field=field, choices=chosen)

    chosen = "split" if is_split else "whole"
    return choice_row(f"{field}-phrases", gettext("Words with spaces"), names, chosen, action)


def _has_a_phrase(contents: Contents) -> bool:
    if isinstance(contents, Book):
        return any(_has_a_phrase(listed) for listed in contents.lists)
    words = contents.puzzle.words if isinstance(contents, OpenedPuzzle) else contents.words
    return any(" " in word for word in words[:_WORDS_LOOKED_AT])


def _toggle(state: E, *, field: str) -> E:
    is_open = state.open_account and state.open_account.field == field
    return replace(state, open_account=None if is_open else OpenAccount(field))


def _choose_and_go_to_top(state: E, *, field: str, choices: Choices) -> Step[E]:
    """Make a choice whose button then goes away, and so cannot keep the focus."""
    return Step(choose(state, field=field, choices=choices), Focus(f"{field}-summary"))


def _show_more_columns(state: E, *, first: str) -> Step[E] | None:
    if not (opened := state.open_account):
        return None
    opened = replace(opened, more_columns=opened.more_columns + 1)
    return Step(replace(state, open_account=opened), Focus(first))
