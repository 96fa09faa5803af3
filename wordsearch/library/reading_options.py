"""A text read as the options say, and the notes that say how it was read."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job, finish
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.library import checks
from wordsearch.library.checked_options import Given
from wordsearch.library.naming import as_typed, named
from wordsearch.library.notes import Note
from wordsearch.library.options import ReadOptions
from wordsearch.library.refusals import OptionError
from wordsearch.library.sources import SourceText
from wordsearch.reader.account import Account, Choices, ListsRun, Role
from wordsearch.reader.lines import is_empty, lines_of
from wordsearch.reader.opened import Book, OpenedPuzzle, WordList
from wordsearch.render.account import (
    Contents,
    is_plain,
    lacks_message,
    other_reading,
    passed_over,
    summary,
)

C = TypeVar("C", bound=WordList | OpenedPuzzle | Book)


def read_as_told(read: Callable[[str, Choices], Job[C]], source: SourceText, given: Given) -> C:
    """Read a text as the options say, and refuse any option that had nothing to apply to."""
    choices = Choices(
        lines=_chosen_lines(source.text, given.get("lines", {})),
        columns=tuple(map(Role, given.get("columns", ()))),
        lists_run=ListsRun(given["lists"]) if "lists" in given else None,
        splits_phrases=given["phrases"] == "split" if "phrases" in given else None,
    )
    try:
        contents = finish(read(source.text, choices))
    except InputError as error:
        for note in source.notes:  # the wrong page or encoding may be the cause
            error.add_note(note.text)
        raise
    if Role.TITLE in choices.columns and not isinstance(contents, Book):
        sentence = gettext("Only the lists of a book can have a column of titles.")
        raise OptionError(sentence, "columns")
    account = contents.account
    for number, role in given.get("lines", {}).items():
        if number > len(account.roles) or account.roles[number - 1] != role:
            raise _cannot_apply("lines", {number: role})
    if choices.columns:
        _check_columns(given["columns"], account)
    if choices.lists_run and choices.lists_run is not account.lists_run:
        sentence = gettext(
            "{option} is for a table of lists, and this is not one.", option=named("lists")
        )
        raise OptionError(sentence, "lists")
    if choices.splits_phrases not in (None, account.splits_phrases):
        raise _cannot_apply("phrases", given["phrases"])
    return contents


def reading_notes(contents: Contents, given: Given | None) -> list[Note]:
    """Say what was made of a text, unless it was plain.

    `given` is None if the options are about another text, and so cannot change this reading.
    """
    if is_plain(contents):
        return []
    account = contents.account
    loses_a_column = any(c.role is Role.PASSED_OVER and c.examples for c in account.columns)
    is_warning = loses_a_column or lacks_message(contents)
    notes = [Note(gettext("Read as: {summary}.", summary=summary(contents)), is_warning)]
    if lines := passed_over(account):
        notes.append(Note(lines))
    for doubt in account.doubts:
        if given is None:
            notes.append(Note(other_reading(doubt)))
        else:
            remedy = _keywords_for(doubt, account, given)
            offer = gettext("To read it that way, add {option}", option=as_typed(**remedy))
            notes.append(Note(f"{other_reading(doubt)} {offer}", remedy=remedy))
    return notes


def notes_about(name: str, notes: list[Note]) -> list[Note]:
    """Begin each note with the name of its file or list, to tell several apart."""
    return [replace(note, text=checks.about(name, note.text)) for note in notes]


def refuse_reading_options(given: Given) -> None:
    """Refuse the options for reading a text, where the input is no text."""
    for option in (*ReadOptions.__annotations__, "lists"):
        if option in given:
            raise _cannot_apply(option, given[option])


def _cannot_apply(option: str, value: object) -> OptionError:
    sentence = gettext("{option} cannot apply to this input.", option=as_typed(**{option: value}))
    return OptionError(sentence, option)


def _chosen_lines(text: str, roles: Mapping[int, str]) -> tuple[tuple[str, Role], ...]:
    """Name each chosen line by its text, as the reader does."""
    lines = finish(lines_of(text)) if roles else []
    for number, role in roles.items():
        option = as_typed(lines={number: role})
        if number > len(lines):
            sentence = ngettext(
                "{option}: the input has only {count:,} line.",
                "{option}: the input has only {count:,} lines.",
                len(lines),
                option=option,
            )
            raise OptionError(sentence, "lines")
        if is_empty(lines[number - 1]):
            raise OptionError(gettext("{option}: that line is empty.", option=option), "lines")
    return tuple((lines[number - 1].strip(), Role(role)) for number, role in roles.items())


def _check_columns(chosen: tuple[str, ...], account: Account) -> None:
    option, roles = as_typed(columns=chosen), tuple(column.role for column in account.columns)
    if not roles:
        sentence = gettext("{option}: the words are not in columns.", option=option)
        raise OptionError(sentence, "columns")
    if len(chosen) > len(roles):
        sentence = ngettext(
            "{option}: the input has only {count:,} column.",
            "{option}: the input has only {count:,} columns.",
            len(roles),
            option=option,
        )
        raise OptionError(sentence, "columns")
    if roles[: len(chosen)] != chosen:
        raise _cannot_apply("columns", chosen)


def _keywords_for(doubt: Choices, account: Account, given: Given) -> Given:
    if doubt.lines:
        role_of = dict(doubt.lines)
        numbered = enumerate(map(str.strip, account.lines), 1)
        lines = {number: role_of[text].value for number, text in numbered if text in role_of}
        return {"lines": given.get("lines", {}) | lines}
    if doubt.columns:
        roles = (Role.PASSED_OVER if role is Role.SETTING else role for role in doubt.columns)
        return {"columns": [role.value for role in roles]}
    if doubt.lists_run:
        return {"lists": doubt.lists_run.value}
    return {"phrases": "split" if doubt.splits_phrases else "whole"}
