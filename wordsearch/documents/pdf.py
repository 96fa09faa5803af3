"""A PDF as text for the reader, with a leaf for each page that holds some.

A page goes from its instructions (pdf_streams, pdf_fonts) to letters with positions (pdf_letters),
and from those to text (pdf_layout).
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import TypeVar, cast

from pypdf import PasswordType, PdfReader, apply_configuration
from pypdf.errors import DependencyError, LimitReachedError

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job, stage
from wordsearch.core.languages import known_language
from wordsearch.core.limits import MAX_PDF_PAGES, MAX_UNPACKED_BYTES
from wordsearch.documents.document import Document, Leaf
from wordsearch.documents.pdf_fonts import UNKNOWN_LETTER
from wordsearch.documents.pdf_layout import leaves_of
from wordsearch.documents.pdf_letters import PageContent, page_content
from wordsearch.documents.pdf_refusals import (
    DamagedPdf,
    LockedPdf,
    NoTextOnPage,
    PdfTooLarge,
    ScannedPdf,
    TooManyPdfPages,
)
from wordsearch.documents.pdf_streams import Unpacker, entry

T = TypeVar("T")

PAGES_READ_AT_ONCE = 20  # the rest wait until they are picked
_LEAST_PHOTO_OF_A_GRID = 0.15  # of the page
_MOST_LINES_BY_A_PHOTO = 5  # a title, a name, an instruction and the like
_OUR_CREATOR = "wordsearch"  # as paper/pdf_file.py writes it

# pypdf logs what it mends. With no handler at all, Python would print that to the user.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def read_pdf(data: bytes) -> Job[Document]:
    """Read the text of the first pages, and leave the others of a long PDF for later."""
    reader = _opened(data)
    count = len(reader.pages)
    at_once = min(count, PAGES_READ_AT_ONCE)
    unpacker = Unpacker(reader)
    leaves: list[Leaf] = []
    for page in range(1, at_once + 1):
        done = (page - 1) / at_once
        leaves += yield from stage(_read_page(reader, page, unpacker), done, done)
    if all(map(_is_only_a_photo, leaves)):
        raise ScannedPdf
    for page in range(at_once + 1, count + 1):
        leaves.append(Leaf("", page=page, read_later=partial(_read_picked_page, reader, page)))
    return Document(tuple(leaves))


def _opened(data: bytes) -> PdfReader:
    with _pypdf_in_bounds():
        reader = PdfReader(BytesIO(data))
        # A PDF that only restricts editing opens with an empty password, as it does in any viewer.
        if reader.is_encrypted and reader.decrypt("") == PasswordType.NOT_DECRYPTED:
            raise LockedPdf
        if not reader.pages:
            raise DamagedPdf
        if len(reader.pages) > MAX_PDF_PAGES:
            raise TooManyPdfPages
        return reader


def _read_picked_page(reader: PdfReader, page: int) -> Job[tuple[Leaf, ...]]:
    leaves = yield from stage(_read_page(reader, page, Unpacker(reader)), 0, 0)
    if not leaves:
        raise NoTextOnPage(page)
    return tuple(leaves)


def _read_page(reader: PdfReader, page: int, unpacker: Unpacker) -> Job[list[Leaf]]:
    """Return a page's leaves, of which there are none if it has no text that can be read."""
    content = yield from _in_bounds(page_content(reader, page, unpacker))
    has_photo = content.photo_share >= _LEAST_PHOTO_OF_A_GRID
    language = _own_language(reader)
    return [
        replace(leaf, page=page, has_photo=has_photo, language=language if leaf.has_grid else "")
        for leaf in (yield from _laid_out(content))
        if not _is_unreadable(leaf.text)
    ]


def _own_language(reader: PdfReader) -> str:
    """Give the language that a PDF of ours names. Other programs name that of their own menus."""
    with suppress(InputError), _pypdf_in_bounds():  # its pages may be sound all the same
        if reader.metadata and reader.metadata.creator == _OUR_CREATOR:
            return known_language(entry(reader.root_object, "/Lang"))
    return ""


def _is_only_a_photo(leaf: Leaf) -> bool:
    lines = [line for line in leaf.text.splitlines() if line]
    return leaf.has_photo and not leaf.has_grid and len(lines) <= _MOST_LINES_BY_A_PHOTO


def _laid_out(content: PageContent) -> Job[list[Leaf]]:
    """Lay out the text that runs in each direction. What has no grid joins the first leaf."""
    leaves: list[Leaf] = []
    for letters in sorted(content.letters.values(), key=len, reverse=True):
        leaves += yield from leaves_of(letters)
    if slanted := "".join(content.slanted_text).strip():
        leaves.append(Leaf(slanted))
    main = [leaf for leaf in leaves if leaf.has_grid] or leaves[:1]
    if asides := [leaf.text for leaf in leaves if leaf not in main]:
        main[0] = replace(main[0], text="\n\n".join([main[0].text, *asides]))
    return main


def _is_unreadable(text: str) -> bool:
    """Tell whether most letters are in fonts that do not say which letters they draw."""
    return 2 * text.count(UNKNOWN_LETTER) > len("".join(text.split()))


def _in_bounds(job: Job[T]) -> Job[T]:
    """Run each step of a job in bounds. Other jobs run between them, and must not be affected."""
    while True:
        with _pypdf_in_bounds():
            try:
                done = next(job)
            except StopIteration as stop:
                return cast(T, stop.value)
        yield done


@contextmanager
def _pypdf_in_bounds() -> Iterator[None]:
    """Hold pypdf to our limits, and turn whatever it raises into a refusal."""
    try:
        with apply_configuration(
            array_based_stream_maximum_output_length=MAX_UNPACKED_BYTES,
            brotli_maximum_output_length=MAX_UNPACKED_BYTES,
            lzw_maximum_output_length=MAX_UNPACKED_BYTES,
            run_length_maximum_output_length=MAX_UNPACKED_BYTES,
            zlib_maximum_output_length=MAX_UNPACKED_BYTES,
            jbig2dec_binary=None,  # no file makes us start another program
            disable_legacy_handling=True,
        ):
            yield
    except InputError:
        raise
    except DependencyError as error:  # AES needs a library that does not run in the browser
        raise LockedPdf from error
    except (LimitReachedError, MemoryError) as error:
        raise PdfTooLarge from error
    except Exception as error:  # a damaged file makes pypdf raise errors of every built-in kind
        raise DamagedPdf from error
