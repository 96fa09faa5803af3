"""A word added to the text of a list, or taken out of it, with the rest left as it was typed.

Each edit is proposed in a few ways, and the first that reads back as the wanted list is taken.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, product, zip_longest

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.core.letters import fold
from wordsearch.core.puzzle import Puzzle
from wordsearch.formats.word_entries import CluedWord
from wordsearch.reader.account import NO_CHOICES, Choices, Role
from wordsearch.reader.boxes import write_words
from wordsearch.reader.lists import read_words
from wordsearch.reader.opened import WordList

_SEPARATOR = r"[ \t]*[,;|、，][ \t]*|[ \t]+"
_MARKER = re.compile(r"(\s*\(?)(\d{1,6})([.)]\s*)|\s*[-*•–☐□]\s+")
_OF_ENTRIES = (Role.WORD, Role.CLUE)
_MOST_TRIED = 5  # places where a word's letters stand, some of which may be in a title or a clue
_MOST_PINNED = 20  # lines


@dataclass(frozen=True, eq=False)
class TypedList:
    """A list's text, the choices that it is read with, and what it then holds."""

    text: str
    choices: Choices
    contents: WordList

    def entry_for(self, word: str) -> str | None:
        """Give the list's own spelling of a word, whatever its case and spaces."""
        key = fold(word)
        return next((entry for entry in self.contents.words if fold(entry) == key), None)


def add_word(typed: TypedList, word: str, within: Puzzle) -> TypedList:
    """Add a word after the last one, and in capitals if the others are."""
    if typed.entry_for(word):
        return typed
    if "".join(typed.contents.words).isupper() and fold(word.upper()) == fold(word):
        word = word.upper()
    wanted = [*_entries(typed.contents), (word, "")]
    return _first_that_holds(wanted, _texts_with(typed, word), typed, within)


def remove_word(typed: TypedList, word: str, within: Puzzle | None) -> TypedList:
    """Take a word out, with its clue."""
    if not (entry := typed.entry_for(word)):
        return typed
    wanted = [other for other in _entries(typed.contents) if other[0] != entry]
    return _first_that_holds(wanted, _texts_without(typed, entry), typed, within)


def _entries(contents: WordList) -> list[CluedWord]:
    return list(zip_longest(contents.words, contents.clues, fillvalue=""))


def _texts_with(typed: TypedList, word: str) -> Iterator[str]:
    text, words = typed.text, typed.contents.words
    if not text.strip():
        yield word
        return
    if words and (
        last_quoted := re.search(f"""(["']){re.escape(words[-1])}\\1(?=,?\\s*])""", text)
    ):
        quote, end = last_quoted[1], last_quoted.end()
        yield f"{text[:end]}, {quote}{word}{quote}{text[end:]}"  # a list in a program
    lines = text.split("\n")
    used = [at for at, role in enumerate(typed.contents.account.roles) if role in _OF_ENTRIES]
    last = min(used[-1], len(lines) - 1) if used else text.rstrip().count("\n")

    def with_last_line(line: str) -> str:
        return "\n".join([*lines[:last], line, *lines[last + 1 :]])

    line = lines[last].rstrip()
    if separator := _separator_in(text, words):
        yield with_last_line(line.removesuffix(separator.strip()) + separator + word)
    if marker := _MARKER.match(line):
        following = (
            f"{marker[1]}{max(int(marker[2]), len(words)) + 1}{marker[3]}"
            if marker[2]
            else marker[0]
        )
        yield with_last_line(f"{lines[last]}\n{following}{word}")
    yield with_last_line(f"{lines[last]}\n{word}")
    if in_clue_column := re.search(r"[:,;|\t]", line):  # with an empty clue, after or before it
        yield with_last_line(f"{lines[last]}\n{word}{in_clue_column[0]}")
        yield with_last_line(f"{lines[last]}\n{in_clue_column[0]}{word}")


def _separator_in(text: str, words: tuple[str, ...]) -> str:
    """Give what stands between the first two words, if they share a line."""
    if len(words) < 2:
        return ""
    between = re.search(f"{re.escape(words[0])}({_SEPARATOR}){re.escape(words[1])}", text)
    return between[1] if between else ""


def _texts_without(typed: TypedList, word: str) -> Iterator[str]:
    text, roles = typed.text, typed.contents.account.roles
    lines = text.split("\n")
    perhaps_quoted = rf"""(?<!\w)(["']?){re.escape(word)}\1(?!\w)"""
    for match in islice(re.finditer(perhaps_quoted, text), _MOST_TRIED):
        before, after = text[: match.start()], text[match.end() :]
        start = before.count("\n")
        end = start + 1
        while end < len(roles) and roles[end] is Role.CLUE:  # a clue that wraps
            end += 1
        yield "\n".join([*lines[:start], *lines[end:]])
        if separator := re.match(_SEPARATOR, after):
            yield before + after[separator.end() :]
        yield before.rstrip(" \t,;|、，") + after


def _first_that_holds(
    wanted: list[CluedWord], texts: Iterable[str], typed: TypedList, within: Puzzle | None
) -> TypedList:
    """Take the first text that reads as the wanted entries, or else write the list afresh."""
    title = typed.contents.title
    words, clues = [word for word, _ in wanted], [clue for _, clue in wanted]
    for choices, text in product([typed.choices, _pinned(typed, words[-1:])], texts):
        with suppress(InputError):
            contents = finish(read_words(text, choices, within))
            if (_entries(contents), contents.title) == (wanted, title):
                return TypedList(text, choices if text.strip() else NO_CHOICES, contents)
    text = write_words(words, clues if any(clues) else ())
    text = f"Title: {title}\n{text}" if title else text
    choices = Choices(columns=(Role.WORD, Role.CLUE) if any(clues) else (), splits_phrases=False)
    return TypedList(text, choices, finish(read_words(text, choices, within)))


def _pinned(typed: TypedList, last_words: list[str]) -> Choices:
    """Give choices that hold a list to its present reading, which an edit could tip over."""
    account = typed.contents.account
    others = account.lines_with(Role.TITLE, Role.SETTING, Role.PASSED_OVER)
    roles = {text: role for _, text, role in islice(others, _MOST_PINNED)}
    roles |= {text: role for _, text, role in islice(account.lines_with(Role.WORD), 2)}
    roles |= dict.fromkeys(last_words, Role.WORD)
    columns = tuple(column.role for column in account.columns)
    pinned = Choices(tuple(roles.items()), columns, splits_phrases=account.splits_phrases)
    return typed.choices | pinned
