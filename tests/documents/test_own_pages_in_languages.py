"""A sheet in any language is read back as an English one is, and keeps its language."""

import io
from dataclasses import replace

import pytest
from pypdf import PdfWriter

from tests.documents.reading import document_of
from tests.paper.in_languages import KINDS, TRANSLATED, labels_in, puzzle_in
from tests.paper.laid_out import FONTS, book_of, made, sheets_of
from tests.paper.pdf_reading import written
from wordsearch.core.jobs import finish
from wordsearch.documents.excerpt import Wanted, excerpt_of
from wordsearch.paper.html import html_file
from wordsearch.paper.page_setup import Style
from wordsearch.reader.account import Choices, Role
from wordsearch.reader.books import read_book
from wordsearch.reader.puzzles import read_puzzle
from wordsearch.reader.refusals import PuzzlesForLists

WRITERS = {"pdf": written, "html": lambda pages: html_file(pages, FONTS)}


def text_of(file, page="", wanted=Wanted.PUZZLE):
    return finish(excerpt_of(document_of(file), wanted, page)).text


def opened(file, page=""):
    return finish(read_puzzle(text_of(file, page)))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("language", [*TRANSLATED, "en"])
@pytest.mark.parametrize(("form", "style"), [("pdf", Style.LARGE_PRINT), ("html", Style.CLASSROOM)])
def test_a_sheet_gives_back_its_puzzle(language, kind, form, style):
    puzzle = puzzle_in(language, kind)
    read = opened(WRITERS[form](sheets_of([puzzle] * 2, "https://example.org/", style=style)))
    assert read.has_only_clues == (kind == "clues")
    words = () if kind in ("clues", "hidden list") else puzzle.words
    assert sorted(read.puzzle.words) == sorted(words)
    for name in ("grid", "title", "message", "every_cell", "spanning", "language"):
        assert getattr(read.puzzle, name) == getattr(puzzle, name)
    assert read.puzzle.rule.bends == puzzle.rule.bends


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("language", ["it", ""])
def test_a_sheet_worded_in_english_keeps_its_own_language(form, language):
    puzzle = replace(puzzle_in("it"), language=language)
    assert opened(WRITERS[form](sheets_of([puzzle]))).puzzle.language == language


def test_a_page_of_a_book_keeps_a_language_that_is_not_the_books():
    pdf = written(book_of([puzzle_in("fr"), puzzle_in("de"), puzzle_in("de")]))
    assert [opened(pdf, page).puzzle.language for page in "56"] == ["fr", "de"]


def test_the_language_that_another_program_names_is_not_taken():
    copy, file = PdfWriter(io.BytesIO(written(sheets_of([puzzle_in("it")])))), io.BytesIO()
    copy.add_metadata({"/Creator": "A word processor"})
    copy.write(file)
    assert b"/Lang" in file.getvalue() and opened(file.getvalue()).puzzle.language == ""


def test_pasted_text_is_known_by_its_labels_and_shown_as_it_came():
    puzzle = puzzle_in("de", "bending")
    text = document_of(written(sheets_of([puzzle]))).leaves[0].text
    read = finish(read_puzzle(text))
    assert (read.puzzle.language, read.puzzle.rule.bends) == ("de", True)
    assert list(read.account.lines) == text.splitlines()
    label = labels_in("de")["bending"]
    chosen = finish(read_puzzle(text, Choices(lines=((label, Role.TITLE),))))
    assert chosen.puzzle.title == label.rstrip(":")


def test_words_that_are_also_labels_stay_in_the_list():
    labels = labels_in("de")
    words = (labels["date"], labels["answers"], labels["name"], "Haus")
    puzzle = replace(puzzle_in("de"), words=words)
    text = document_of(written(sheets_of([puzzle], keys=0))).leaves[0].text
    assert sorted(finish(read_puzzle(text)).puzzle.words) == sorted(words)


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_printed_book_is_not_taken_for_its_lists(language):
    text = text_of(written(book_of([puzzle_in(language)])), wanted=Wanted.BOOK)
    with pytest.raises(PuzzlesForLists):
        finish(read_book(text))


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("language", [*TRANSLATED, "en"])
def test_a_key_gives_back_its_puzzle(language, form):
    puzzle = puzzle_in(language, "every cell")
    read = opened(WRITERS[form](sheets_of([puzzle])), "2").puzzle
    assert sorted(read.words) == sorted(puzzle.words)
    assert (read.message, read.rule.bends) == (puzzle.message, True)


@pytest.mark.parametrize("heading", ["Solutions", "Lösungen"])
def test_a_word_or_a_title_that_could_head_a_key_stays_as_it_is(heading):
    grid = "L U N A X\nS O L E Q\nM A R T E\nZ K W B V"
    listed = finish(read_puzzle(f"Luna\n{heading}\nMarte\n\n{grid}")).puzzle
    assert listed.words == ("Luna", heading, "Marte")
    titled = finish(read_puzzle(f"{heading}: Acids\n{grid}\nLuna\nSol\nMarte")).puzzle
    assert (titled.title, titled.words) == (f"{heading}: Acids", ("Luna", "Sol", "Marte"))


@pytest.mark.parametrize("title", ["Solutions", "Answers"])
def test_a_double_spaced_list_under_such_a_title_keeps_its_last_word(title):
    text = f"{title}\nL U N A X\nS O L E Q\nM A R T E\nZ K W B V\n\nLuna\n\nSol\n\nMarte"
    read = finish(read_puzzle(text)).puzzle
    assert (read.words, read.message) == (("Luna", "Sol", "Marte"), "")


@pytest.mark.parametrize("language", [*TRANSLATED, "en"])
@pytest.mark.parametrize(("form", "style"), [("pdf", Style.LARGE_PRINT), ("html", Style.CLASSROOM)])
@pytest.mark.parametrize("articles", [False, True])
def test_a_sheet_says_how_its_grid_is_spelt_and_that_is_no_word(language, form, style, articles):
    labels, words = labels_in(language), ["der Bär", "der Fuß", "die Tür", "der Löwe", "das Haus"]
    spelling = {"remove_accents": True, "remove_articles": articles, "language": language}
    puzzle = made(words, title="Allerlei", **spelling)
    file = WRITERS[form](sheets_of([replace(puzzle, answers=(), recipe=None)], style=style))
    text = " ".join(text_of(file).split())
    assert "Ä = AE, Ö = OE, Ü = UE, ß = SS" in text
    assert (labels["articles"].rstrip(".") in text) == articles
    read = opened(file).puzzle
    assert (read.grid, read.title, sorted(read.words)) == (puzzle.grid, "Allerlei", sorted(words))


def test_an_arabic_clue_to_two_english_words_is_no_word():
    puzzle = made({"ice cream": "مثلجات", "hot dog": "نقانق", "polar bear": "دب قطبي"})
    assert opened(html_file(sheets_of([puzzle]), FONTS)).has_only_clues
