"""The zip of XML files that a Word, Excel or OpenDocument file is, unpacked within the limits."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from xml.etree.ElementTree import Element, XMLPullParser
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_DOCUMENT_PARTS, MAX_UNPACKED_BYTES, MAX_XML_DEPTH
from wordsearch.documents.refusals import (
    DamagedDocument,
    DocumentTooIntricate,
    LockedDocument,
    UnpacksTooLarge,
)

_DIRECTORY_ENTRY = b"PK\x01\x02"
_IS_ENCRYPTED = 1  # among an entry's flags
_BYTES_A_STEP = 2**15


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Refuse the file whatever a library raises, since a damaged one can make it raise anything."""
    try:
        yield
    except (InputError, ImportError):
        raise
    except Exception as error:
        raise DamagedDocument from error


def open_zip(data: bytes) -> ZipFile:
    if data.count(_DIRECTORY_ENTRY) > MAX_DOCUMENT_PARTS:
        raise DocumentTooIntricate
    with refusing_damage():
        return ZipFile(io.BytesIO(data))


def unpack(archive: ZipFile, names: list[str]) -> Job[dict[str, bytes]]:
    """Return the XML files of these names, or refuse them if they are not safe to parse."""
    entries = [archive.getinfo(name) for name in names]
    # zipfile gives no more than the stated size, and finds a false one by its checksum.
    total = sum(entry.file_size for entry in entries)
    if total > MAX_UNPACKED_BYTES:
        raise UnpacksTooLarge
    parts, done = {}, 0
    for entry in entries:
        if entry.flag_bits & _IS_ENCRYPTED:
            raise LockedDocument
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise DamagedDocument  # no office uses the others, which cannot be unpacked in steps
        checker, chunks = _Checker(), []
        with archive.open(entry) as file:
            while chunk := file.read(_BYTES_A_STEP):
                checker.feed(chunk)
                chunks.append(chunk)
                done += len(chunk)
                yield done / total
        parts[entry.filename] = b"".join(chunks)
    return parts


def repack(parts: Mapping[str, bytes]) -> io.BytesIO:
    """Give a zip for a library to read, which holds nothing that `unpack` has not seen."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return packed


def parse_in_steps(xml: bytes) -> Iterator[tuple[float, list[Element]]]:
    """Yield the share that is parsed, and the elements that have ended since the last step."""
    parser: XMLPullParser[Element] = XMLPullParser()
    for start in range(0, len(xml), _BYTES_A_STEP):
        parser.feed(xml[start : start + _BYTES_A_STEP])
        yield start / len(xml), _ended(parser)
    parser.close()
    yield 1, _ended(parser)


def local_name(element: Element) -> str:
    """Give an element's name without its namespace, of which each format has two."""
    return element.tag.rpartition("}")[2]


def _ended(parser: "XMLPullParser[Element]") -> list[Element]:
    return [event[-1] for event in parser.read_events() if isinstance(event[-1], Element)]


class _Checker:
    """Refuses XML that would harm the parsers that come after it."""

    def __init__(self) -> None:
        self._depth = 0
        self._parser = expat.ParserCreate()
        self._parser.StartDoctypeDeclHandler = self._refuse_document_type
        self._parser.StartElementHandler = self._enter
        self._parser.EndElementHandler = self._leave

    def feed(self, chunk: bytes) -> None:
        self._parser.Parse(chunk)

    def _refuse_document_type(self, *_: object) -> None:
        raise DamagedDocument  # it could declare entities that swell a little XML to gigabytes

    def _enter(self, *_: object) -> None:
        self._depth += 1
        if self._depth > MAX_XML_DEPTH:  # just to free a deep tree overflows the browser's stack
            raise DocumentTooIntricate

    def _leave(self, _: str) -> None:
        self._depth -= 1
