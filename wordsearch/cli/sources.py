"""Input named on the command line."""

import locale
import os
import sys

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.core.limits import MAX_DOCUMENT_BYTES
from wordsearch.core.sentences import gettext
from wordsearch.documents.excerpt import ALL_PAGES, Excerpt, Wanted, excerpt_of
from wordsearch.documents.opening import read_document
from wordsearch.formats.link import is_link
from wordsearch.render.report import printable


def read_text(name: str, encoding: str | None, wanted: Wanted, page: str = "") -> str:
    """Return a file's text, standard input's for `-`, or a link as it is."""
    if is_link(name):
        return name
    document = finish(read_document(_bytes_of(name), encoding, _language()))
    if document.guessed_encoding:
        notice(
            gettext(
                "{file} is not Unicode, and was read as {encoding}. --encoding names another.",
                file=name,
                encoding=document.guessed_encoding,
            )
        )
    excerpt = finish(excerpt_of(document, wanted, page))
    if not page and len(document.leaves) > 1:
        notice(_page_taken(name, excerpt))
    return excerpt.text


def notice(text: str) -> None:
    """Say something apart from the results."""
    if text and sys.stderr:  # with no stream, `print` would write among the results
        try:
            print(f"wordsearch: {printable(text)}", file=sys.stderr)
        except OSError:
            sys.stderr = None  # a full disk under the log must not cost the results


def _bytes_of(name: str) -> bytes:
    if name != "-":
        with open(name, "rb") as file:
            return file.read(MAX_DOCUMENT_BYTES + 1)
    if sys.stdin is None:
        raise InputError(gettext("Standard input is closed, so there is nothing to read."))
    return sys.stdin.buffer.read(MAX_DOCUMENT_BYTES + 1)


def _language() -> str:
    """Give the user's locale, such as ru_RU, even if this machine does not have it installed."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    # Not LC_CTYPE, which Python itself sets to C.UTF-8 if the locale is not installed.
    return os.environ.get("LC_ALL") or os.environ.get("LANG", "")


def _page_taken(name: str, excerpt: Excerpt) -> str:
    last = excerpt.document.leaves[-1].page
    if excerpt.page == ALL_PAGES:
        return gettext("Every page of {file} was read, up to page {last}.", file=name, last=last)
    return gettext(
        "{file} holds more than one page or puzzle, and page {page} of {last} was read. "
        "--page names another, or all.",
        file=name,
        page=excerpt.page,
        last=last,
    )
