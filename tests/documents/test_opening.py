import random
import struct
import zipfile
from contextlib import suppress

import pytest

from tests.documents.office_files import fixture
from tests.documents.reading import document_of, edited, parts_of, text_of, zip_of
from wordsearch.core.errors import InputError
from wordsearch.core.limits import MAX_DOCUMENT_BYTES, MAX_DOCUMENT_PARTS, MAX_UNPACKED_BYTES
from wordsearch.documents import refusals

MAIN_PARTS = {
    "worksheets.docx": "word/document.xml",
    "workbook.xlsx": "xl/sharedStrings.xml",
    "workbook.ods": "content.xml",
}
SVG = '<svg xmlns="http://www.w3.org/2000/svg"><text>C</text></svg>'


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"", refusals.EmptyFile),
        (b"\xef\xbb\xbf \r\n", refusals.EmptyFile),
        (SVG, refusals.SvgFile),
        (f'<?xml version="1.0"?>\n<!-- a > b -->\n{SVG}', refusals.SvgFile),
        (fixture("lists.xls"), refusals.OldOfficeFile),
        (fixture("locked.docx"), refusals.LockedDocument),
        (fixture("locked.odt"), refusals.LockedDocument),
        (rb"{\rtf1\ansi cat\par dog}", refusals.RichTextFile),
        (zip_of({"Index/Document.iwa": ""}), refusals.AppleDocument),
        (zip_of({"ppt/presentation.xml": ""}), refusals.Slides),
        (zip_of({"words.txt": "cat"}), refusals.OtherZip),
        (zip_of({}), refusals.OtherZip),
        (fixture("worksheets.docx")[:3000], refusals.DamagedDocument),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_file_that_cannot_be_read_gets_its_own_refusal(data, refusal):
    with pytest.raises(refusal):
        document_of(data)


def test_a_text_may_mention_a_pdf_s_header_or_begin_like_a_zip():
    for text in ("header: %PDF-1.7", "PK\nAB"):
        assert text_of(text) == text


def test_a_document_may_be_larger_than_a_text_for_the_sake_of_its_pictures():
    parts = parts_of(fixture("vocabulary.docx")) | {"word/media/image1.png": bytes(12 * 2**20)}
    assert "because" in text_of(zip_of(parts, zipfile.ZIP_STORED))
    with pytest.raises(refusals.DocumentTooLarge):
        document_of(bytes(MAX_DOCUMENT_BYTES + 1))


@pytest.mark.parametrize(("name", "part"), MAIN_PARTS.items())
def test_a_file_that_unpacks_past_the_limit_is_refused_even_if_it_denies_that(name, part):
    parts = parts_of(fixture(name))
    size = len(parts[part]) + MAX_UNPACKED_BYTES
    data = zip_of(parts | {part: parts[part].ljust(size)})
    with pytest.raises(refusals.UnpacksTooLarge, match="40 MB"):
        document_of(data)
    with pytest.raises(refusals.DamagedDocument):
        document_of(data.replace(struct.pack("<I", size), struct.pack("<I", len(parts[part]))))


@pytest.mark.parametrize(("name", "part"), MAIN_PARTS.items())
@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16"])
def test_xml_that_declares_entities_is_refused(name, part, encoding):
    parts = parts_of(fixture(name))
    body = parts[part].decode().partition("?>")[2]
    head = f'<?xml version="1.0" encoding="{encoding}"?>'
    assert document_of(zip_of(parts | {part: (head + body).encode(encoding)})).leaves
    declaring = f'{head}<!DOCTYPE x [<!ENTITY a "aaaa">]>{body}'
    with pytest.raises(refusals.DamagedDocument):
        document_of(zip_of(parts | {part: declaring.encode(encoding)}))


def test_a_zip_of_too_many_parts_or_of_another_compression_is_refused():
    parts = parts_of(fixture("worksheets.docx"))
    with pytest.raises(refusals.DocumentTooIntricate):
        document_of(zip_of(parts | {str(n): "" for n in range(MAX_DOCUMENT_PARTS)}))
    with pytest.raises(refusals.DamagedDocument):
        document_of(zip_of(parts, zipfile.ZIP_BZIP2))


def test_a_little_xml_cannot_repeat_itself_into_a_vast_text():
    long_word = edited(fixture("lists.xlsx"), "xl/sharedStrings.xml", "cat", "x" * 30_000)
    rows = '<row><c t="s"><v>0</v></c></row>' * 1_000 + "</sheetData>"
    repeated = '<table:table-cell table:number-columns-repeated="9000" office:value-type="string"'
    for data in (
        edited(long_word, "xl/worksheets/sheet1.xml", "</sheetData>", rows),
        edited(
            edited(fixture("workbook.ods"), "content.xml", "Class", "x" * 30_000),
            "content.xml",
            '<table:table-cell office:value-type="string"',
            repeated,
        ),
    ):
        with pytest.raises(InputError, match="10 MB"):
            document_of(data)


def mutated(data, rng):
    """Change, cut or repeat a few stretches of a file or, more often, of one part of its zip."""
    if data.startswith(b"PK") and rng.random() < 0.8:
        parts = parts_of(data)
        name = rng.choice([name for name in parts if name.endswith((".xml", ".rels"))])
        return zip_of(parts | {name: mutated(parts[name], rng)})
    for _ in range(rng.randint(1, 3)):
        # Between quotes or tags, a change leaves the XML well formed, and so gets further.
        mark = rng.choice([b'"', b"><", data[rng.randrange(len(data))].to_bytes()])
        pieces = data.split(mark)
        odd = [b"", b"-1", b"0", b"9" * 12, b"nan", rng.randbytes(3), rng.choice(pieces)]
        pieces[rng.randrange(len(pieces))] = rng.choice(odd)
        data = mark.join(pieces) or b"x"
    return data


@pytest.mark.parametrize("name", [*MAIN_PARTS, "vocabulary.odt", "worksheets.html"])
def test_a_damaged_file_is_read_or_refused(name):
    rng = random.Random(name)
    for _ in range(25):
        with suppress(InputError):
            assert document_of(mutated(fixture(name), rng)).leaves
