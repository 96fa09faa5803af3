"""Short ways to lay puzzles out, and to read what is on a page."""

from wordsearch.core.jobs import finish
from wordsearch.core.recipe import Recipe, at_level
from wordsearch.engine.make.maker import make
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.paper.drawing import Letters, Text
from wordsearch.paper.fonts import installed_fonts
from wordsearch.paper.layout.books import book
from wordsearch.paper.layout.worksheets import worksheets
from wordsearch.paper.page_setup import FrontMatter, PageSetup

FONTS = installed_fonts()
RIVER = {"otter": "Holds hands asleep", "water vole": "Ratty", "swan": "", "pike": "All teeth (4)"}


def made(words, level="classic", **recipe):
    if isinstance(words, dict):
        recipe["clues"] = tuple(words.values())
    words = words.split() if isinstance(words, str) else words
    return finish(make(at_level(Recipe(tuple(words), **recipe), level), ""))


def sheets_of(puzzles, site="", **setup):
    handouts = finish(prepare_handouts(puzzles, qr_base=site))
    return finish(worksheets(handouts, PageSetup(**setup), FONTS))


def book_of(puzzles, front=None, site="", paper="6x9", **setup):
    handouts = finish(prepare_handouts(puzzles, qr_base=site))
    return finish(book(front or FrontMatter(), handouts, PageSetup(paper, **setup), FONTS))


def marks_of(page, kind):
    return [mark for mark in page.marks if isinstance(mark, kind)]


def texts_of(page, purpose=None):
    texts = [text for text in marks_of(page, Text) if purpose in (None, text.purpose)]
    return [" ".join(text.lines) for text in texts]


def said(pages):
    return " ".join(text for page in pages.drawings for text in texts_of(page))


def grids_of(page):
    return [[list(row) for row in letters.rows] for letters in marks_of(page, Letters)]
