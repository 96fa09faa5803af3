"""Bytes to text."""

from charset_normalizer import from_bytes

from wordsearch.core.errors import InputError
from wordsearch.core.limits import check_size


def decode(data: bytes) -> str:
    check_size(len(data))
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252", "cp1251"]).best()
    if match is None:
        raise InputError("This is a binary file, not text.")
    return str(match)
