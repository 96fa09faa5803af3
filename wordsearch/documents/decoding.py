"""Bytes to text."""

from contextlib import suppress
from dataclasses import dataclass

import chardet

from wordsearch.core.limits import check_size
from wordsearch.documents.code_pages import WESTERN
from wordsearch.documents.refusals import BinaryFile, WrongEncoding

_UNICODE_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


@dataclass(frozen=True)
class Decoded:
    text: str
    guess: str = ""  # the code page taken, if the bytes were not Unicode


def decode(data: bytes, encoding: str | None = None, code_page: str = WESTERN) -> Decoded:
    """Read a file's bytes in the encoding that is named, or else as Unicode or `code_page`.

    A short file is too little to tell code pages apart, so only the user's own is guessed.
    """
    check_size(len(data))
    if encoding:
        try:
            return Decoded(data.decode(encoding))
        except (LookupError, ValueError) as error:
            raise WrongEncoding(encoding) from error
    likeliest = chardet.detect(
        data,
        include_encodings=[*_UNICODE_ENCODINGS, code_page],
        no_match_encoding=code_page,
        max_bytes=len(data) + 1,
    )["encoding"]
    if not likeliest:
        raise BinaryFile
    if likeliest.lower().startswith("utf"):
        with suppress(UnicodeError):  # chardet overlooks a last letter that is cut off
            return Decoded(data.decode(likeliest))
    # A file of another code page opens too, with wrong letters, so that the user can name its own.
    text = data.decode(code_page, errors="replace")
    return Decoded(text, guess="" if text.isascii() else code_page)
