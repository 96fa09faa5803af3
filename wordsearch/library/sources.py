"""The text of a file, a link or a string. A string's form decides which it is, never the disk."""

import locale
import os
import re
import sys
from dataclasses import dataclass
from typing import Any

from wordsearch.core.jobs import finish
from wordsearch.core.limits import MAX_DOCUMENT_BYTES
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.documents.excerpt import ALL_PAGES, Excerpt, Wanted, excerpt_of
from wordsearch.formats.link import is_link
from wordsearch.library import checks
from wordsearch.library.checked_options import Given
from wordsearch.library.naming import named
from wordsearch.library.notes import Note
from wordsearch.reader.exact.saved_sets import is_saved, split_saved

_FILE_NAME = re.compile(
    r"\.(txt|text|md|[ct]sv|jsonl?|html?|pdf|docx?|xlsx?|od[st]|rtf)\Z", re.IGNORECASE
)


@dataclass(frozen=True)
class SourceText:
    text: str
    name: str  # of its file
    notes: tuple[Note, ...] = ()


def is_source(value: object) -> bool:
    is_open_file = hasattr(value, "read") and hasattr(value, "close")
    return is_open_file or isinstance(value, str | bytes | os.PathLike)


def names_a_file(text: str, wanted: Wanted) -> bool:
    """Tell a path from a text. A list may be one line, but a puzzle is so only in JSON."""
    if "\n" in text or "\r" in text or is_link(text):
        return False
    if _FILE_NAME.search(text.strip()):
        return True
    return wanted is Wanted.PUZZLE and not text.lstrip().startswith(("{", "["))


def text_of(source: Any, wanted: Wanted, given: Given) -> SourceText:
    """Read a source in the `encoding` and at the `page` that are given."""
    is_path = isinstance(source, str) and names_a_file(source, wanted)
    if is_path or isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            return text_of(file, wanted, given)
    name = str(getattr(source, "name", gettext("The input")))
    content = source if isinstance(source, str | bytes) else source.read(MAX_DOCUMENT_BYTES + 1)
    if isinstance(content, bytes):
        return _text_of_file(content, name, wanted, given)
    text = checks.text("text", content).removeprefix("\ufeff")
    if len(split_saved(text)) > 1:  # its puzzles are its pages
        return _text_of_file(text.encode(), name, wanted, given | {"encoding": "utf-8"})
    if given.get("page", ALL_PAGES) != ALL_PAGES:
        raise checks.refusal("page", gettext("Only a file has pages."))
    return SourceText(text, name)


def _text_of_file(data: bytes, name: str, wanted: Wanted, given: Given) -> SourceText:
    from wordsearch.documents.opening import read_document  # slow to import

    document = finish(read_document(data, given.get("encoding"), _language()))
    excerpt = finish(excerpt_of(document, wanted, given.get("page", "")))
    notes = []
    if document.guessed_encoding:
        guess = gettext(
            "{file} is not Unicode, and was read as {encoding}. {option} names another.",
            file=name,
            encoding=document.guessed_encoding,
            option=named("encoding"),
        )
        notes.append(Note(guess))
    if not given.get("page") and len(document.leaves) > 1:
        notes.append(_page_taken(name, excerpt))
    return SourceText(excerpt.text, name, tuple(notes))


def _language() -> str:
    """Give the user's locale, such as ru_RU, even if this machine does not have it installed."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    # Not LC_CTYPE, which Python itself sets to C.UTF-8 if the locale is not installed.
    return os.environ.get("LC_ALL") or os.environ.get("LANG", "")


def _page_taken(name: str, excerpt: Excerpt) -> Note:
    last = excerpt.document.leaves[-1].page
    if excerpt.page == ALL_PAGES:
        every = gettext("Every page of {file} was read, up to page {last}.", file=name, last=last)
        return Note(every, is_warning=False)
    if finish(is_saved(excerpt.text)):
        first_only = ngettext(
            "{file} holds {count:,} puzzle, and the first was read. {option} names another.",
            "{file} holds {count:,} puzzles, and the first was read. {option} names another.",
            len(excerpt.document.leaves),
            file=name,
            option=named("page"),
        )
        return Note(first_only)
    return Note(
        gettext(
            "{file} holds more than one page or puzzle, and page {page} of {last} was read. "
            "{option} names another, or all.",
            file=name,
            page=excerpt.page,
            last=last,
            option=named("page"),
        )
    )
