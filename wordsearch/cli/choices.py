"""The options that say how to read a file, and the notices that say how it was read."""

from argparse import Namespace
from collections.abc import Callable
from typing import TypeVar

from wordsearch.cli.sources import notice
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job, finish
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.reader.account import Account, Choices, ListsRun, Role
from wordsearch.reader.lines import is_empty, lines_of
from wordsearch.reader.opened import Book, OpenedPuzzle, WordList
from wordsearch.render.account import Contents, is_plain, other_reading, passed_over, summary

C = TypeVar("C", bound=WordList | OpenedPuzzle | Book)


def read_as_told(read: Callable[[str, Choices], Job[C]], text: str, arguments: Namespace) -> C:
    """Read a text as the options say, and refuse any option that had nothing to apply to."""
    choices = Choices(
        lines=_chosen_lines(text, dict(arguments.line)),
        columns=arguments.columns,
        lists_run=ListsRun(arguments.lists) if arguments.lists else None,
        splits_phrases=arguments.phrases == "split" if arguments.phrases else None,
    )
    contents = finish(read(text, choices))
    if Role.TITLE in choices.columns and not isinstance(contents, Book):
        raise InputError(gettext("Only the lists of a book can have a column of titles."))
    account = contents.account
    for number, role in dict(arguments.line).items():
        if number > len(account.roles) or account.roles[number - 1] is not role:
            raise _cannot_apply(_line_option(number, role))
    if choices.columns:
        _check_columns(choices.columns, account)
    if choices.lists_run and choices.lists_run is not account.lists_run:
        raise InputError(gettext("--lists is for a table of lists, and this is not one."))
    if choices.splits_phrases not in (None, account.splits_phrases):
        raise _cannot_apply(f"--phrases {arguments.phrases}")
    return contents


def tell_account(contents: Contents, file: str = "", has_options: bool = True) -> None:
    """Say what was made of a text, unless it was plain. A `file` is named to tell two apart."""
    if is_plain(contents):
        return
    account = contents.account
    notices = [gettext("Read as: {summary}.", summary=summary(contents)), passed_over(account)]
    for doubt in account.doubts:
        sentences = [other_reading(doubt)]
        if has_options:
            option = _option_for(doubt, account)
            sentences.append(gettext("To read it that way, add {option}", option=option))
        notices.append(" ".join(sentences))
    for text in filter(None, notices):
        notice(gettext("{file}: {notice}", file=file, notice=text) if file else text)


def _chosen_lines(text: str, roles: dict[int, Role]) -> tuple[tuple[str, Role], ...]:
    """Name each chosen line by its text, as the reader does."""
    lines = finish(lines_of(text)) if roles else []
    for number, role in roles.items():
        option = _line_option(number, role)
        if number > len(lines):
            raise InputError(
                ngettext(
                    "{option}: the input has only {count:,} line.",
                    "{option}: the input has only {count:,} lines.",
                    len(lines),
                    option=option,
                )
            )
        if is_empty(lines[number - 1]):
            raise InputError(gettext("{option}: that line is empty.", option=option))
    return tuple((lines[number - 1].strip(), role) for number, role in roles.items())


def _check_columns(chosen: tuple[Role, ...], account: Account) -> None:
    option, roles = _columns_option(chosen), tuple(column.role for column in account.columns)
    if not roles:
        raise InputError(gettext("{option}: the words are not in columns.", option=option))
    if len(chosen) > len(roles):
        raise InputError(
            ngettext(
                "{option}: the input has only {count:,} column.",
                "{option}: the input has only {count:,} columns.",
                len(roles),
                option=option,
            )
        )
    if roles[: len(chosen)] != chosen:
        raise _cannot_apply(option)


def _cannot_apply(option: str) -> InputError:
    return InputError(gettext("{option} cannot apply to this input.", option=option))


def _option_for(doubt: Choices, account: Account) -> str:
    if doubt.lines:
        role_of = dict(doubt.lines)
        numbered = enumerate(map(str.strip, account.lines), 1)
        return " ".join(_line_option(n, role_of[text]) for n, text in numbered if text in role_of)
    if doubt.columns:
        return _columns_option(doubt.columns)
    if doubt.lists_run:
        return f"--lists {doubt.lists_run}"
    return "--phrases split" if doubt.splits_phrases else "--phrases whole"


def _line_option(number: int, role: Role) -> str:
    return f"--line {number}={role}"


def _columns_option(roles: tuple[Role, ...]) -> str:
    named = (Role.PASSED_OVER if role is Role.SETTING else role for role in roles)
    return f"--columns {','.join(named)}"
