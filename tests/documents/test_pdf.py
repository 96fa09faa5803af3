import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pypdf
import pytest

from tests.documents.pdfs import GRID, PICTURE, column, grid, pdf, read, text, texts
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.core.limits import MAX_PDF_PAGE_LETTERS, MAX_PDF_PAGES, MAX_UNPACKED_BYTES
from wordsearch.documents.document import with_leaf_read
from wordsearch.documents.excerpt import Wanted, excerpt_of
from wordsearch.documents.pdf import PAGES_READ_AT_ONCE, read_pdf
from wordsearch.documents.pdf_refusals import (
    DamagedPdf,
    LockedPdf,
    NoTextOnPage,
    PdfPageTooFull,
    PdfTooLarge,
    ScannedPdf,
    TooManyPdfPages,
)

PUZZLE = text(100, 30, "Name") + text(100, 60, "Seaside", 20) + grid(100, 100)
UNMOVED = [1, 0, 0, 1, 0, 0]


def test_each_page_with_text_is_a_leaf_that_is_named_by_its_heading():
    leaves = finish(read_pdf(pdf(PUZZLE, "", column(100, 100, ["dog", "cat"])))).leaves
    assert [(leaf.page, leaf.name, leaf.has_grid) for leaf in leaves] == [
        (1, "Seaside", True),
        (3, "", False),
    ]


def test_the_later_pages_of_a_book_are_read_when_they_are_picked():
    first = [text(100, 100, "Contents")] * PAGES_READ_AT_ONCE
    book = finish(read_pdf(pdf(*first, grid(100, 100) + grid(100, 400), "", PUZZLE)))
    later = PAGES_READ_AT_ONCE
    assert [leaf.text for leaf in book.leaves[later:]] == ["", "", ""]
    picked = finish(with_leaf_read(book, later))
    assert [(leaf.page - later, leaf.text) for leaf in picked.leaves[later:]] == [
        (1, GRID),
        (1, GRID),
        (2, ""),
        (3, ""),
    ]
    with pytest.raises(NoTextOnPage, match=f"Page {later + 2} "):
        finish(with_leaf_read(book, later + 1))


@pytest.mark.parametrize(
    "page",
    [
        "",
        PICTURE,
        PICTURE + column(100, 50, ["Seaside", "Name"]),
        grid(9, 9, [["AB"] * 4] * 4, font="Nameless"),
    ],
    ids=["blank", "picture", "picture with a title", "font that names no letters"],
)
def test_a_scan_is_sent_to_the_picture_reader(page):
    with pytest.raises(ScannedPdf, match="screenshot"):
        texts(pdf(page))


def test_a_picture_does_not_hide_a_grid_or_a_list():
    words = ["dog", "cat", "hen", "owl", "pig", "cow"]
    assert read(PICTURE, grid(100, 100)) == GRID
    assert read(PICTURE, column(100, 100, words)) == "\n".join(words)


def test_a_pictured_grid_with_typed_words_gives_its_words_but_no_puzzle():
    words = ["shell", "crab", "lighthouse", "gull", "low tide", "pier", "sea"]
    document = finish(read_pdf(pdf(PICTURE + column(100, 600, words))))
    assert finish(excerpt_of(document, Wanted.WORDS)).text == "\n".join(words)
    with pytest.raises(ScannedPdf):
        finish(excerpt_of(document, Wanted.PUZZLE))


def test_a_password_is_refused_but_a_ban_on_editing_is_no_obstacle():
    def locked(password):
        return pdf(PUZZLE, change=lambda w: w.encrypt(password, "owner", algorithm="RC4-128"))

    with pytest.raises(LockedPdf, match="password"):
        texts(locked("secret"))
    assert texts(locked("")) == texts(pdf(PUZZLE))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"%PDF-1.7\nnothing",
        pdf(PUZZLE)[:600],
        pdf(),
        pdf("/Me Do", forms={"Me": ("/Me Do", UNMOVED)}),
    ],
    ids=["empty", "only a header", "cut off", "no pages", "a form within itself"],
)
def test_a_damaged_pdf_is_refused(data):
    with pytest.raises(DamagedPdf, match="damaged"):
        texts(data)


def test_a_corrupt_page_is_never_read_with_other_letters():
    data = pdf(PUZZLE)
    end = data.rindex(b"endstream")
    for at in range(end - 150, end - 10):
        with suppress(DamagedPdf):
            assert texts(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]) == texts(data)


def test_too_many_pages_are_refused():
    with pytest.raises(TooManyPdfPages, match=f"{MAX_PDF_PAGES:,} pages"):
        texts(pdf(*[""] * (MAX_PDF_PAGES + 1)))


def test_too_many_letters_on_a_page_are_refused():
    with pytest.raises(PdfPageTooFull, match=f"{MAX_PDF_PAGE_LETTERS:,} letters"):
        read(text(100, 100, "a" * 100, size=1) * (MAX_PDF_PAGE_LETTERS // 100 + 1))


@pytest.mark.parametrize("pages", [1, 3])
def test_pages_that_unpack_to_too_much_are_refused(pages):
    with pytest.raises(PdfTooLarge, match=f"{MAX_UNPACKED_BYTES // 2**20} MB"):
        texts(pdf(*[" " * (MAX_UNPACKED_BYTES // pages + 1)] * pages))


def test_forms_that_multiply_without_end_are_refused():
    forms = {f"F{n}": (f"/F{n + 1} Do " * 10, UNMOVED) for n in range(12)} | {"F12": ("", UNMOVED)}
    with pytest.raises(PdfTooLarge):
        read("/F0 Do", forms=forms)


def test_pypdf_keeps_its_own_limits_for_others_between_the_steps_of_the_job():
    usual = pypdf.get_configuration()
    assert {pypdf.get_configuration() for _ in read_pdf(pdf(PUZZLE))} == {usual}


def test_what_pypdf_mends_is_not_printed():
    mendable = pdf(PUZZLE).replace(b"startxref\n", b"startxref\n1")
    program = (
        "import sys; from tests.documents.pdfs import texts; print(texts(sys.stdin.buffer.read()))"
    )
    root = Path(__file__).parents[2]
    done = subprocess.run(
        [sys.executable, "-c", program], input=mendable, capture_output=True, cwd=root
    )
    assert b"Seaside" in done.stdout
    assert done.stderr == b""


def test_mutated_files_are_read_or_refused():
    rng = random.Random(4)
    for _ in range(150):
        instructions = PUZZLE.split()
        for _ in range(3):
            junk = rng.choice(["0", "-9", "9" * 40, "(a)", "[]", "/X", "Q", "Do", "cm", "TJ", "'"])
            instructions[rng.randrange(len(instructions))] = junk
        data = bytearray(pdf(" ".join(instructions)))
        for _ in range(rng.randrange(3)):
            data[rng.randrange(len(data))] = rng.randrange(256)
        with suppress(InputError):
            assert all(found.encode() for found in texts(bytes(data)))
