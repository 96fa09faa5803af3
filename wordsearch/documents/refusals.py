"""Why a file cannot be turned into text."""

from wordsearch.core.errors import InputError
from wordsearch.core.limits import MAX_BYTES, MAX_DOCUMENT_BYTES, MAX_UNPACKED_BYTES
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import quoted


class EmptyFile(InputError):
    def __str__(self) -> str:
        return gettext("This file is empty.")


class NoTextInDocument(InputError):
    def __str__(self) -> str:
        return gettext(
            "This document has no text. If the puzzle is a picture in it, save that picture "
            "and open it on the Solve page."
        )


class BinaryFile(InputError):
    """A file is no kind of document that we know, and its bytes are not text."""

    def __str__(self) -> str:
        return gettext(
            "This is a binary file, not text. Save the puzzle as text, CSV, PDF, Word or Excel."
        )


class WrongEncoding(InputError):
    """An encoding is unknown, or does not fit a file's bytes."""

    def __init__(self, encoding: str) -> None:
        self.encoding = encoding

    def __str__(self) -> str:
        return gettext(
            "This is not text in the encoding {name}. Name another.", name=quoted(self.encoding)
        )


class OldOfficeFile(InputError):
    def __str__(self) -> str:
        return gettext(
            "This is an older kind of Office file, such as .doc or .xls. "
            "Save it as .docx or .xlsx, and open that."
        )


class RichTextFile(InputError):
    def __str__(self) -> str:
        return gettext("This is an RTF file. Save it as .docx or as plain text, and open that.")


class AppleDocument(InputError):
    def __str__(self) -> str:
        return gettext(
            "This file is from Pages, Numbers or Keynote. "
            "Export it as Word, Excel or PDF, and open that."
        )


class Slides(InputError):
    def __str__(self) -> str:
        return gettext("This is a slide show. Save it as PDF, and open that.")


class OtherZip(InputError):
    def __str__(self) -> str:
        return gettext(
            "This is a zip file of another kind than Word’s or Excel’s. "
            "Unpack it, or save the puzzle as .docx, .xlsx or PDF."
        )


class SvgFile(InputError):
    def __str__(self) -> str:
        return gettext(
            "This is an SVG picture, which cannot be read as a puzzle. "
            "Open the puzzle’s link instead, or its text, CSV, JSON or PDF file."
        )


class LockedDocument(InputError):
    def __str__(self) -> str:
        return gettext("This document needs a password. Save a copy without one, and open that.")


class DamagedDocument(InputError):
    def __str__(self) -> str:
        return gettext("This document is damaged and cannot be read. Download or save it again.")


class DocumentTooLarge(InputError):
    def __str__(self) -> str:
        return gettext(
            "This file is over {megabytes} MB, which is the limit for a document. "
            "The limit for text is {text_megabytes} MB.",
            text_megabytes=MAX_BYTES >> 20,
            megabytes=MAX_DOCUMENT_BYTES >> 20,
        )


class UnpacksTooLarge(InputError):
    def __str__(self) -> str:
        return gettext(
            "Unpacked and without its pictures, this document is over {megabytes} MB, "
            "which is the limit. Copy the puzzle into a new document.",
            megabytes=MAX_UNPACKED_BYTES >> 20,
        )


class DocumentTooIntricate(InputError):
    """A document has too many parts or styles, or too much inside one row or paragraph."""

    def __str__(self) -> str:
        return gettext("This document is too intricate to read. Copy the puzzle into a new one.")
