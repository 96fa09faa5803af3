"""Any file's bytes as a document. What kind it is goes by its content, never by its name.

Each reader is imported only when it is needed, since the site fetches its library only then.
"""

import re
from dataclasses import replace
from enum import Enum, auto

from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_DOCUMENT_BYTES
from wordsearch.documents import refusals
from wordsearch.documents.code_pages import code_page_of
from wordsearch.documents.document import Document, Leaf
from wordsearch.documents.office_zip import open_zip, refusing_damage
from wordsearch.reader.exact.saved_sets import split_saved

_PDF = re.compile(rb"%PDF-\d\.\d")
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # a new file with a password begins so too
_LOCKED_PART = "EncryptedPackage".encode("utf-16-le")
_PROLOGUE = r"[\s\ufeff]*+(?:(?:<\?xml[^>]*+>|<!--.*?-->)\s*+)*+"
_SVG = re.compile(_PROLOGUE + r"<(?:!doctype\s+)?svg[\s>]", re.IGNORECASE | re.DOTALL)
_HTML = re.compile(
    _PROLOGUE + r"<(?:!doctype\s+html|html|head|body|meta|style|table|div|h1|p|ul|ol)[\s>]",
    re.IGNORECASE | re.DOTALL,
)


class FileKind(Enum):
    TEXT = auto()  # plain or HTML
    PDF = auto()
    WORD = auto()
    EXCEL = auto()
    OPEN_DOCUMENT = auto()


LIBRARIES = {
    FileKind.TEXT: "chardet",
    FileKind.PDF: "pypdf",
    FileKind.WORD: "mammoth",
    FileKind.EXCEL: "openpyxl",
}


def read_document(data: bytes, encoding: str | None = None, language: str = "en") -> Job[Document]:
    """Give a document with at least one leaf, or refuse the file.

    Plain text is read in `encoding`, or else as Unicode or in the code page of `language`.
    """
    kind = kind_of(data)
    if kind is FileKind.TEXT:
        document = yield from _read_text(data, encoding, language)
    elif kind is FileKind.PDF:
        from wordsearch.documents.pdf import read_pdf

        document = yield from read_pdf(data)
    else:
        with refusing_damage():
            document = yield from _read_office_file(data, kind)
    if not document.leaves:
        raise refusals.NoTextInDocument
    return document


def kind_of(data: bytes) -> FileKind:
    """Tell which reader a file needs, or say what to save it as if there is none."""
    check_file_size(len(data))
    if data.startswith(_ZIP):
        return _kind_of_zip(open_zip(data).namelist())
    if data.startswith(_OLD_OFFICE):
        raise refusals.LockedDocument if _LOCKED_PART in data else refusals.OldOfficeFile
    if data.startswith(b"{\\rtf"):
        raise refusals.RichTextFile
    # Other bytes may come before a PDF's header, but then it is not a text that mentions one.
    header = _PDF.search(data, 0, 1024)
    if header and (header.start() == 0 or b"endobj" in data):
        return FileKind.PDF
    return FileKind.TEXT


def check_file_size(size: int) -> None:
    if size > MAX_DOCUMENT_BYTES:
        raise refusals.DocumentTooLarge


def _kind_of_zip(names: list[str]) -> FileKind:
    if any(name.startswith("word/document") for name in names):
        return FileKind.WORD
    if "xl/workbook.xml" in names:
        return FileKind.EXCEL
    if "content.xml" in names and "mimetype" in names:
        return FileKind.OPEN_DOCUMENT
    if "ppt/presentation.xml" in names:
        raise refusals.Slides
    if any(name.endswith((".iwa", "Index.zip")) for name in names):
        raise refusals.AppleDocument
    raise refusals.OtherZip


def _read_text(data: bytes, encoding: str | None, language: str) -> Job[Document]:
    from wordsearch.documents.decoding import decode

    decoded = decode(data, encoding, code_page_of(language))
    if not decoded.text.lstrip("\ufeff").strip():
        raise refusals.EmptyFile
    if _SVG.match(decoded.text):
        raise refusals.SvgFile
    if not _HTML.match(decoded.text):
        numbered = enumerate(split_saved(decoded.text), 1)
        return Document(tuple(Leaf(text, page=page) for page, text in numbered), decoded.guess)
    from wordsearch.documents.html_text import read_html

    document = yield from read_html(decoded.text.lstrip("\ufeff"))
    return replace(document, guessed_encoding=decoded.guess)


def _read_office_file(data: bytes, kind: FileKind) -> Job[Document]:
    if kind is FileKind.WORD:
        from wordsearch.documents.word import read_word

        return read_word(open_zip(data))
    if kind is FileKind.EXCEL:
        from wordsearch.documents.excel import read_excel

        return read_excel(open_zip(data))
    from wordsearch.documents.open_document import read_open_document

    return read_open_document(open_zip(data))
