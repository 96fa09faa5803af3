import pytest

from tests.documents.office_files import fixture
from tests.documents.reading import document_of
from wordsearch.core.jobs import finish
from wordsearch.documents.document import Document, Leaf
from wordsearch.documents.excerpt import NoSuchPage, Wanted, excerpt_of, page_labels
from wordsearch.documents.pdf_refusals import NoTextOnPage
from wordsearch.reader.books import read_book


def excerpt(document, wanted, page=""):
    return finish(excerpt_of(document, wanted, page))


def test_a_puzzle_is_on_the_first_page_with_a_grid_and_words_are_on_the_first():
    workbook = document_of(fixture("workbook.xlsx"))
    assert excerpt(workbook, Wanted.PUZZLE).page == "2"
    assert excerpt(workbook, Wanted.WORDS).page == "1"
    assert excerpt(workbook, Wanted.PUZZLE, "3").text.startswith("1\t2.5")
    assert excerpt(document_of(fixture("lists.xlsx")), Wanted.PUZZLE).page == "1"


def test_a_book_has_a_list_for_each_sheet_under_its_name():
    text = excerpt(document_of(fixture("lists.xlsx")), Wanted.BOOK).text
    assert [(one.title, one.words) for one in finish(read_book(text)).lists] == [
        ("Pets", ("cat", "dog", "rabbit")),
        ("Fruit", ("fig", "pear", "banana")),
    ]


def test_a_name_that_stands_on_its_page_is_not_repeated():
    leaves = Leaf("PETS\t\ncat\tpurrs", "Pets", page=1), Leaf("# Fruit\nfig", "Fruit", page=2)
    assert excerpt(Document(leaves), Wanted.BOOK).text == "# Pets\ncat\tpurrs\n\n# Fruit\nfig"


def test_pages_keep_their_numbers_and_later_ones_are_read_when_needed():
    def two_grids():
        yield 0
        return Leaf("b", page=3), Leaf("c", page=3)

    def blank():
        yield 0
        raise NoTextOnPage(4)

    later = Leaf("", page=3, read_later=two_grids), Leaf("", page=4, read_later=blank)
    document = Document((Leaf("a", page=1), *later))
    assert page_labels(excerpt(document, Wanted.WORDS, "3").document) == ["1", "3", "3.2", "4"]
    assert excerpt(document, Wanted.WORDS, "3.2").text == "c"
    assert excerpt(document, Wanted.ALL_WORDS).text.split() == ["a", "b", "c"]
    with pytest.raises(NoSuchPage, match=r"no text on page 2\. .* is 4"):
        excerpt(document, Wanted.WORDS, "2")
