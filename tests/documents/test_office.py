import re

import pytest

from tests.documents.office_files import fixture
from tests.documents.reading import document_of, edited, parts_of, text_of, zip_of
from wordsearch.documents.opening import read_document
from wordsearch.documents.refusals import DocumentTooIntricate, NoTextInDocument

PETS = "C\tA\tT\tH\nD\tO\tG\tI\nH\tE\tN\tS"
FRUIT = "F\tI\tG\tY\nP\tE\tA\tR\nL\tI\tM\tE"
PETS_SHEET = "xl/worksheets/sheet1.xml"


def word_file(body):
    """Give one of LibreOffice's files with another body."""
    parts = parts_of(fixture("worksheets.docx"))
    before, _, _ = parts["word/document.xml"].partition(b"<w:body>")
    xml = before + f"<w:body>{body}</w:body></w:document>".encode()
    return zip_of(parts | {"word/document.xml": xml})


def paragraph(text, settings=""):
    return f"<w:p><w:pPr>{settings}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"


def word_table(rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def first_sheet(data):
    return document_of(data).leaves[0].text


def with_rows(xml):
    return edited(fixture("lists.xlsx"), PETS_SHEET, "</sheetData>", xml + "</sheetData>")


@pytest.mark.parametrize("ending", ["docx", "odt"])
def test_each_page_of_worksheets_is_a_leaf_and_a_nested_grid_keeps_its_rows(ending):
    pets, fruit = document_of(fixture(f"worksheets.{ending}")).leaves
    assert [(leaf.page, leaf.name) for leaf in (pets, fruit)] == [(1, "Pets"), (2, "Fruit")]
    assert re.fullmatch(f"# Pets\n\n{PETS}\n\n.+ cat\n.+ dog\n.+ hen", pets.text)
    assert fruit.text == f"# Fruit\n\n{FRUIT}\n\n• fig\n• pear\n• lime"


@pytest.mark.parametrize("ending", ["docx", "odt"])
def test_merged_cells_line_breaks_tabs_and_text_boxes(ending):
    lines = text_of(fixture(f"vocabulary.{ending}")).splitlines()
    assert list(filter(None, lines)) == [
        "Week 4\t\t",
        "nouns\tcafé\ta place to eat",
        '\tR&D\t"says ""why?"""',
        *("because", "why", "owl\tfox", "boxed", "words"),
    ]


def test_a_paragraph_that_is_set_to_begin_a_page():
    body = (
        paragraph("cat")
        + paragraph("dog", '<w:pageBreakBefore w:val="0"/>')
        + paragraph("hen", "<w:pageBreakBefore/>")
    )
    assert [leaf.text for leaf in document_of(word_file(body)).leaves] == ["cat\ndog", "hen"]


def test_a_word_under_a_reading_aid_or_in_a_field_is_kept():
    aid, base = "<w:r><w:t>ねこ</w:t></w:r>", "<w:r><w:t>猫</w:t></w:r>"
    ruby = f"<w:r><w:ruby><w:rt>{aid}</w:rt><w:rubyBase>{base}</w:rubyBase></w:ruby></w:r>"
    body = f"<w:p>{ruby}</w:p><w:p><w:fldSimple>{aid}</w:fldSimple></w:p>"
    assert text_of(word_file(body)) == "猫\nねこ"


def test_elements_that_nest_without_end_are_refused():
    assert text_of(word_file("<w:ins>" * 90 + paragraph("cat") + "</w:ins>" * 90)) == "cat"
    with pytest.raises(DocumentTooIntricate):
        document_of(word_file("<w:ins>" * 20_000 + "</w:ins>" * 20_000))


def test_a_long_word_file_is_read_in_steps_without_a_seam():
    xml = parts_of(fixture("worksheets.docx"))["word/document.xml"].decode()
    numbered = re.findall("<w:numPr>.*?</w:numPr>", xml.partition(">cat<")[0])[-1]
    rows = [[f"word{number}", f"clue {number}"] for number in range(300)]
    data = word_file(word_table(rows) + "".join(paragraph(word, numbered) for word, _ in rows))
    assert text_of(data).splitlines() == [
        *map("\t".join, rows),
        "",
        *(f"{number}. {word}" for number, (word, _) in enumerate(rows, 1)),
    ]
    progress = list(read_document(data))
    assert progress == sorted(progress)
    assert len({done for done in progress if 0.25 < done < 0.9}) > 5


def test_one_row_with_too_much_in_it_is_refused():
    with pytest.raises(DocumentTooIntricate):
        document_of(word_file(word_table(["x" * 13_000])))


def test_a_word_file_without_text_says_what_to_do_with_a_picture():
    with pytest.raises(NoTextInDocument, match="picture"):
        document_of(word_file("<w:p/>"))


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_each_sheet_that_shows_and_holds_something_is_a_leaf(ending):
    notes, pets, values = document_of(fixture(f"workbook.{ending}")).leaves
    assert [(leaf.page, leaf.name) for leaf in (notes, pets)] == [(1, "Notes"), (2, "Pets")]
    assert pets.text == f"{PETS}\n\ncat\t\t\t\ndog\t\t\t\nhen\t\t\t"
    assert values.text == '1\t2.5\t3\n2026-03-01\t10:30\tTRUE\n25%\t"two\nlines"\t"a ""b"""'


def test_numbers_lose_the_noise_of_binary_fractions():
    cells = '<c r="A4"><v>7.0</v></c><c r="B4"><v>0.30000000000000004</v></c>'
    assert first_sheet(with_rows(f'<row r="4">{cells}</row>')).endswith("\n7\t0.3")


def test_a_text_in_several_runs_is_joined_without_its_reading_aid():
    runs = "<si><r><t>学</t></r><r><t>校_x000D_</t></r><rPh><t>ガッコウ</t></rPh></si><si>"
    data = edited(fixture("lists.xlsx"), "xl/sharedStrings.xml", "<si>", runs)
    assert first_sheet(data).startswith("学校\n")


@pytest.mark.parametrize("claim", ["A1:XFD1048576", "A1"])
def test_the_size_that_a_sheet_claims_and_its_empty_rows_cost_nothing(claim):
    empty = "".join(f'<row r="{row}"><c r="XFD{row}" s="0"/></row>' for row in range(4, 20_000))
    data = edited(with_rows(empty), PETS_SHEET, '"A1:A3"', f'"{claim}"')
    assert first_sheet(data) == "cat\ndog\nrabbit"
    assert len(list(read_document(data))) < 100


def test_a_word_far_down_a_sheet_is_not_lost():
    row = '<row r="50000"><c r="A50000" t="inlineStr"><is><t>owl</t></is></c></row>'
    assert first_sheet(with_rows(row)).split() == ["cat", "dog", "rabbit", "owl"]
