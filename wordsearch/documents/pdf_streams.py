"""A PDF's drawing instructions and fonts, unpacked by pypdf within the limit on their size."""

import re
import zlib
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader
from pypdf.generic import ContentStream, DecodedStreamObject, StreamObject

from wordsearch.core.limits import MAX_UNPACKED_BYTES
from wordsearch.documents.pdf_fonts import PdfFont
from wordsearch.documents.pdf_refusals import PdfTooLarge

# pypdf's objects are whatever the file made them. One of the wrong kind raises, and is damage.
PdfValue = Any
Instruction = tuple[list[PdfValue], bytes]  # operands and operator

_BYTES_AT_ONCE = 8_000
_END_OF_INSTRUCTION = re.compile(rb"\s(?:ET|Q|[lc])[\r\n]|[)>\]]\s?T[jJ]\s")
_INLINE_IMAGE = re.compile(rb"\bBI\s*/")
_LEAST_COST = 2_000  # bytes: a tiny form that is drawn without end must reach the limit too


class Unpacker:
    """Unpacks the parts of one PDF, and refuses it once they come to too much."""

    def __init__(self, reader: PdfReader) -> None:
        self._reader = reader
        self._bytes_left = MAX_UNPACKED_BYTES
        self._fonts: dict[int, tuple[PdfValue, PdfFont]] = {}

    def content(self, streams: PdfValue) -> bytes:
        """Return the instructions of a page or a form, still as bytes."""
        data = ContentStream(streams, self._reader).get_data()
        self._spend(max(len(data), _LEAST_COST))
        for stream in streams if isinstance(streams, list) else [streams]:
            _check_sum(stream.get_object())
        return data

    def instructions(self, data: bytes) -> Iterator[list[Instruction]]:
        """Parse instructions a few at a time, so that a job can yield between them."""
        can_be_cut = not _INLINE_IMAGE.search(data)  # whose bytes may look like anything
        start = 0
        while start < len(data):
            cut = _END_OF_INSTRUCTION.search(data, start + _BYTES_AT_ONCE) if can_be_cut else None
            end = cut.end() if cut else len(data)
            part = DecodedStreamObject()
            part.set_data(data[start:end])
            yield ContentStream(part, self._reader, forced_encoding="bytes").operations
            start = end

    def font(self, resource: PdfValue) -> PdfFont:
        """Return the font that a resource describes, reading each only once."""
        if id(resource) not in self._fonts:
            letter_map = entry(resource, "/ToUnicode")
            if isinstance(letter_map, StreamObject):
                self._spend(len(letter_map.get_data()))
                _check_sum(letter_map)
            self._fonts[id(resource)] = resource, PdfFont(resource)  # kept, so the id stays its own
        return self._fonts[id(resource)][1]

    def _spend(self, size: int) -> None:
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise PdfTooLarge


def _check_sum(stream: PdfValue) -> None:
    """Raise if a packed stream is corrupt. pypdf would make do, and so might change a letter."""
    if entry(stream, "/Filter") in ("/FlateDecode", ["/FlateDecode"]):
        zlib.decompressobj().decompress(StreamObject.get_data(stream), MAX_UNPACKED_BYTES)


def entry(dictionary: PdfValue, *keys: str) -> PdfValue:
    """Look up a key in a dictionary, and the next in what that gives. Return None if one fails."""
    for key in keys:
        if not isinstance(dictionary, dict) or key not in dictionary:
            return None
        dictionary = dictionary[key].get_object()
    return dictionary
