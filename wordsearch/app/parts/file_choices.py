"""The note under a file that has been opened, with a menu of its pages or of encodings."""

from dataclasses import replace
from typing import Any

from wordsearch.app.events import Opening
from wordsearch.app.markup import Node, el
from wordsearch.app.parts.controls import Handler, menu
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.core.wording import shortened
from wordsearch.documents.document import Document
from wordsearch.documents.excerpt import ALL_PAGES, page_labels


def file_choices(opening: Opening, reopen: Handler) -> Node | None:
    """Offer the choices that a file has, if any. `reopen` gets the state and a new `Opening`."""
    if opening.encoding:
        return _encoding_note(opening, opening.encoding, reopen)
    if opening.document and len(opening.document.leaves) > 1:
        return _page_note(opening, opening.document, reopen)
    return None


def _page_note(opening: Opening, document: Document, reopen: Handler) -> Node:
    def choose(state: Any, page: str) -> Any:
        return reopen(state, replace(opening, page=page))

    last = document.leaves[-1].page
    choices = [
        (label, _page_name(label, last, leaf.name))
        for label, leaf in zip(page_labels(document), document.leaves, strict=True)
    ]
    choices.append((ALL_PAGES, gettext("All pages together")))
    return el(
        "p",
        gettext("{file} holds more than one page or puzzle.", file=shortened(opening.file.name)),
        menu(choices, opening.page, choose, id="file-page", aria_label=gettext("Page to read")),
        id="page-note",
        class_="notice file-note",
    )


def _page_name(page: str, last: int, name: str) -> str:
    if not name:
        return gettext("Page {page} of {last}", page=page, last=last)
    return gettext("Page {page} of {last}: {name}", page=page, last=last, name=shortened(name))


def _encoding_note(opening: Opening, encoding: str, reopen: Handler) -> Node:
    def choose(state: Any, other: str) -> Any:
        return reopen(state, Opening(opening.file, opening.box, other))

    question = gettext(
        "{file} is not Unicode. If its letters look wrong, choose another encoding.",
        file=shortened(opening.file.name),
    )
    choices = [(code, f"{script} ({code})") for code, script in _encodings().items()]
    choice = menu(choices, encoding, choose, id="encoding", aria_label=gettext("Encoding"))
    return el("p", question, choice, id="encoding-note", class_="notice file-note")


def _encodings() -> dict[str, str]:
    return {
        "Windows-1252": pgettext("encoding", "Western European"),
        "Windows-1250": pgettext("encoding", "Central European"),
        "Windows-1251": pgettext("encoding", "Cyrillic"),
        "Windows-1253": pgettext("encoding", "Greek"),
        "Windows-1254": pgettext("encoding", "Turkish"),
        "Windows-1255": pgettext("encoding", "Hebrew"),
        "Windows-1256": pgettext("encoding", "Arabic"),
        "Windows-1257": pgettext("encoding", "Baltic"),
        "Windows-1258": pgettext("encoding", "Vietnamese"),
        "cp874": pgettext("encoding", "Thai"),
        "GB18030": pgettext("encoding", "Chinese, simplified"),
        "cp950": pgettext("encoding", "Chinese, traditional"),
        "cp932": pgettext("encoding", "Japanese"),
        "cp949": pgettext("encoding", "Korean"),
        "KOI8-R": pgettext("encoding", "Cyrillic"),
        "mac-roman": pgettext("encoding", "old Mac"),
        "cp850": pgettext("encoding", "DOS"),
    }
