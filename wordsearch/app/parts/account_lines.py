"""The lines of an account's panel, a few at a time. Titles and unused lines are listed first."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, compress, count, islice, repeat
from operator import is_
from typing import Any

from wordsearch.app.editing import E, OpenAccount
from wordsearch.app.effects import Focus
from wordsearch.app.markup import Content, Node, el
from wordsearch.app.page import Step
from wordsearch.app.parts.account_rows import BATCH, choice_row, choose, section
from wordsearch.app.parts.controls import button
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.reader.account import Account, Choices, Role
from wordsearch.reader.list_settings import setting_in
from wordsearch.reader.opened import Book, OpenedPuzzle
from wordsearch.render.account import Contents

_MOST_SHOWN = 80  # characters of a line
_MORE = 3 * BATCH  # rows that each request for more lines adds


def line_list(contents: Contents, choices: Choices, opened: OpenAccount) -> Node:
    account, field = contents.account, opened.field
    room = BATCH + _MORE * opened.more_lines
    indices = _first_different(_in_order(account, opened), room + 1)
    shown = sorted(indices[:BATCH]) + indices[BATCH:room]
    held = tuple((index + 1, account.lines[index]) for index in shown)

    def action(text: str, role: Role) -> Callable[[Any], Any]:
        chosen = _with_line(choices, text, role, has_one_title=not isinstance(contents, Book))
        return partial(_choose_line, field=field, choices=chosen, held=held)

    rows: list[Content] = []
    if opened.sought or len(indices) > BATCH:
        rows.append(_search_box(opened))
    for number, line in held:
        text, role = line.strip(), account.roles[number - 1]
        names = _role_names(contents, text)
        cells = " · ".join(filter(None, text[:_MOST_SHOWN].split("\t")))
        label = [el("bdi", cells), None if role in names else _other_role(role)]
        name = f"{field}-line-{number}"
        rows.append(choice_row(name, label, names, role, partial(action, text), number))
    if len(indices) > room:
        more = partial(_show_more, first=f"{field}-line-{indices[room] + 1}-{Role.TITLE}")
        rows.append(button(gettext("More lines"), more, id=f"{field}-more-lines", class_="link"))
    if not indices:
        rows.append(el("p", gettext("No line holds that."), class_="note", role="status"))
    return section(f"{field}-lines", gettext("Lines"), rows)


def _role_names(contents: Contents, line: str) -> dict[Role, str]:
    names = {Role.TITLE: pgettext("a line is", "Title")}
    if isinstance(contents, OpenedPuzzle):
        names[Role.ROW] = pgettext("a line is", "Row")
    names[Role.WORD] = pgettext("a line is", "Word")
    if isinstance(contents, Book) and setting_in(line):
        names[Role.SETTING] = pgettext("a line is", "Setting")
    names[Role.PASSED_OVER] = pgettext("a line is", "Nothing")
    return names


def _other_role(role: Role | None) -> Node:
    """Name a role that has no button."""
    names = {
        Role.ROW: pgettext("a line is", "a row of a grid"),
        Role.CLUE: pgettext("a line is", "a clue"),
    }
    if role in names:
        return el("small", names[role])
    return el("small", pgettext("a line is", "a label or a setting"))


def _search_box(opened: OpenAccount) -> Node:
    label = gettext("Find a line")
    return el(
        "input",
        id=f"{opened.field}-sought",
        type="search",
        dir="auto",
        autocomplete="off",
        placeholder=label,
        aria_label=label,
        value=opened.sought,
        on_input=_seek,
    )


def _in_order(account: Account, opened: OpenAccount) -> Iterator[int]:
    """Yield the indices of the lines to list, some more than once.

    A text may have 500,000 lines, so each pass over them is left to `map` and `compress`.
    """
    lines, roles = account.lines, account.roles

    def having(role: Role) -> Iterator[int]:
        return compress(count(), map(is_, roles, repeat(role)))

    held = [number - 1 for number, line in opened.held if line in lines[number - 1 : number]]
    if len(held) < len(opened.held):  # the text has changed since
        held = []
    rest: Iterator[int]
    if sought := opened.sought.strip():
        pattern = re.compile(re.escape(sought), re.IGNORECASE)
        rest = compress(count(), map(pattern.search, lines))
    else:
        # A book has a title for each list, and those must not bury what was passed over.
        first_title = islice(having(Role.TITLE), 1)
        rest = chain(first_title, having(Role.PASSED_OVER), having(Role.TITLE), range(len(roles)))
    return (index for index in chain(held, rest) if roles[index])


def _first_different(indices: Iterator[int], most: int) -> list[int]:
    different: dict[int, None] = {}
    for index in indices:
        different[index] = None
        if len(different) == most:
            break
    return list(different)


def _with_line(choices: Choices, text: str, role: Role, has_one_title: bool) -> Choices:
    if role is Role.TITLE and has_one_title:
        others = tuple(line for line in choices.lines if line[1] is not Role.TITLE)
        choices = replace(choices, lines=others)
    return choices | Choices(lines=((text, role),))


def _choose_line(state: E, *, field: str, choices: Choices, held: tuple[tuple[int, str], ...]) -> E:
    return _with_open_account(choose(state, field=field, choices=choices), held=held)


def _seek(state: E, sought: str) -> E:
    return _with_open_account(state, sought=sought, more_lines=0, held=())


def _show_more(state: E, *, first: str) -> Step[E]:
    asked = state.open_account.more_lines if state.open_account else 0
    return Step(_with_open_account(state, more_lines=asked + 1), Focus(first))


def _with_open_account(state: E, **changes: Any) -> E:
    if not state.open_account:
        return state
    return replace(state, open_account=replace(state.open_account, **changes))
