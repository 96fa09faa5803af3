"""The lists of a book, from a text, a file, a dict or a sequence."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Literal

from wordsearch.catalogue import Theme
from wordsearch.core.recipe import LEVELS
from wordsearch.core.sentences import gettext
from wordsearch.documents.excerpt import Wanted
from wordsearch.library import checks
from wordsearch.library.checked_options import Given
from wordsearch.library.notes import Note
from wordsearch.library.options import Level, Shape, Words
from wordsearch.library.reading_options import (
    notes_about,
    read_as_told,
    reading_notes,
    refuse_reading_options,
)
from wordsearch.library.sources import SourceText
from wordsearch.library.theme_lists import level_of_theme, list_of_theme
from wordsearch.library.word_lists import word_list
from wordsearch.reader.account import Account
from wordsearch.reader.books import read_book
from wordsearch.reader.list_settings import BOOK_SHAPES
from wordsearch.reader.opened import Book, WordList


@dataclass(frozen=True)
class BookList:
    """A list with settings of its own. Those that are None are the book's."""

    words: Words
    _: KW_ONLY
    title: str | None = None
    level: Level | None = None
    shape: Shape | Literal["rectangle"] | None = None
    message: str | None = None


def lists_in_text(text: SourceText, given: Given) -> tuple[Book, list[Note]]:
    opened = read_as_told(read_book, text, given)
    return opened, [*text.notes, *reading_notes(opened, given)]


def lists_in_values(
    values: Mapping[Any, Any] | Sequence[Any], given: Given
) -> tuple[Book, list[Note]]:
    refuse_reading_options(given)
    if isinstance(values, Mapping):
        titled = [(checks.text("title", title), words) for title, words in values.items()]
    else:
        titled = [("", _not_a_word(words)) for words in values]
    lists, notes = [], []
    for number, (title, value) in enumerate(titled, 1):
        asked = value if isinstance(value, BookList) else BookList(value)
        listed, reading = _list_of(asked.words, given)
        lists.append(
            _with_settings(replace(listed, title=" ".join(title.split()) or listed.title), asked)
        )
        name = lists[-1].title or gettext("Puzzle {number}", number=number)
        notes += notes_about(name, reading)
    return Book("", tuple(lists), Account()), notes


def _list_of(words: Words, given: Given) -> tuple[WordList, list[Note]]:
    """Read one list. A theme brings its own message and level, unless the book has them."""
    if not isinstance(words, Theme):
        return word_list(words, {}, Wanted.WORDS)
    # On an every-cell board it would take the cells of several words.
    message = "" if "message" in given or given.get("every_cell") else words.message
    level = level_of_theme(words, given)
    return replace(list_of_theme(words, given), message=message, level=level), []


def _not_a_word(value: object) -> object:
    if isinstance(value, str):
        sentence = gettext(
            "A book is made of many lists, and {value} is not one.", value=checks.shown(value)
        )
        raise checks.refusal("lists", sentence, is_type=True)
    return value


def _with_settings(listed: WordList, asked: BookList) -> WordList:
    check_of = {
        "title": checks.text,
        "level": checks.one_of(LEVELS),
        "shape": checks.one_of(BOOK_SHAPES),
        "message": checks.text,
    }
    own: Given = {
        option: " ".join(check(option, value).split())
        for option, check in check_of.items()
        if (value := getattr(asked, option)) is not None
    }
    return replace(listed, **own)
