"""The web pages that we write are read back, and so are those of earlier releases."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.documents.reading import document_of
from tests.helpers import SEASIDE, SEASIDE_WORDS, puzzle_of
from wordsearch.core.jobs import finish
from wordsearch.documents.excerpt import Wanted, excerpt_of
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.paper.fonts import installed_fonts
from wordsearch.paper.html import html_file
from wordsearch.paper.layout.books import book
from wordsearch.paper.layout.worksheets import worksheets
from wordsearch.paper.page_setup import FrontMatter, PageSetup, Style
from wordsearch.reader.puzzles import read_puzzle

BEACH = puzzle_of(SEASIDE, SEASIDE_WORDS, title="On the <beach>")
PUZZLES = {
    "phrases": BEACH,
    "a message": replace(BEACH, message="Have a marvellous holiday folks"),
    "a shape": puzzle_of("_ C _/D O G/_ W _", "cow dog", title="Farm"),
    "Hebrew": puzzle_of("שלומ/ביתא/דגזח", "שלום בית", title="שכונה"),
    "digits": puzzle_of("1234/5678/9012", "123 678 901", title="2024"),
}


def written(*puzzles, **choices):
    handouts = finish(prepare_handouts(puzzles, qr_base="https://example.org/"))
    fonts = installed_fonts()
    return html_file(finish(worksheets(handouts, PageSetup(**choices), fonts)), fonts)


def puzzle_in(file):
    excerpt = finish(excerpt_of(document_of(file), Wanted.PUZZLE))
    return finish(read_puzzle(excerpt.text)).puzzle


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("name", PUZZLES)
def test_a_worksheet_gives_back_its_puzzle(name, style):
    puzzle = PUZZLES[name]
    read = puzzle_in(written(puzzle, style=style))
    assert (read.title, read.grid, read.words) == (puzzle.title, puzzle.grid, puzzle.words)


def test_a_clue_keeps_its_number_and_is_one_line():
    long_clue = " ".join(["It barks"] * 20)
    pets = puzzle_of("CATH/DOGI", "cat dog", clues=("It purrs", long_clue))
    sheet, key = document_of(written(pets)).leaves
    assert f"\n1. It purrs (3)\n2. {long_clue} (3)\n" in sheet.text
    assert key.text.endswith("D\tO\tG\tI\n\n1. cat\n2. dog")


def test_each_page_of_a_book_is_named_by_its_title():
    fonts = installed_fonts()
    handouts = finish(prepare_handouts([BEACH, PUZZLES["a shape"]]))
    pages = finish(book(FrontMatter("Days out"), handouts, PageSetup(name_line=False), fonts))
    leaves = {leaf.name: leaf.text for leaf in document_of(html_file(pages, fonts)).leaves}
    assert leaves["Contents"] == "# Contents\nOn the <beach>\nFarm\nAnswers"
    assert finish(read_puzzle(leaves[BEACH.title])).puzzle.words == BEACH.words


@pytest.mark.parametrize("ending", ["html", "pdf"])
def test_a_worksheet_of_an_earlier_release(ending):
    read = puzzle_in((Path(__file__).parent / f"fixtures/earlier_worksheet.{ending}").read_bytes())
    assert read.words == ("otter", "heron", "water vole")
    assert ["".join(row) for row in read.grid.to_rows()][3:5] == ["OOUTOASTO", "WATERVOLE"]


@pytest.mark.parametrize("style", Style)
def test_no_word_is_taken_from_a_clue(style):
    pets = puzzle_of("CATHIT/DOGIUP", "cat dog", clues=("Pick it up", "It barks"))
    assert puzzle_in(written(pets, style=style)).words == ()
    assert puzzle_in(written(replace(pets, clues=("Pick it up", "")), style=style)).words == (
        "dog",
    )
