"""The page or sheet of a document that is read: the user's choice, or else the likeliest."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import check_size
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.documents.document import Document, Leaf, with_leaf_read
from wordsearch.documents.pdf_refusals import NoTextOnPage, ScannedPdf
from wordsearch.reader.opened import OpenedPuzzle
from wordsearch.reader.own_pages import asks_for_a_message, holds_a_worksheet
from wordsearch.reader.puzzles import read_puzzle_or_list

ALL_PAGES = "all"


class Wanted(Enum):
    """What a file is opened for, which decides the page if the user has not."""

    PUZZLE = auto()  # the first with a grid
    WORDS = auto()  # the first
    ALL_WORDS = auto()  # all
    BOOK = auto()  # all, each under its name as a heading


class NoSuchPage(InputError):
    def __init__(self, page: str, last_page: int) -> None:
        self.page, self.last_page = page, last_page

    def __str__(self) -> str:
        return gettext(
            "This file has no text on page {page}. Its last page with text is {last}.",
            page=self.page,
            last=self.last_page,
        )


@dataclass(frozen=True)
class Excerpt:
    text: str
    page: str  # a label from `page_labels`, or ALL_PAGES
    document: Document  # with any page that had been left for later read


def excerpt_of(document: Document, wanted: Wanted, page: str = "") -> Job[Excerpt]:
    """Give the text of the page that is named, or else of the one that suits what is wanted."""
    if not page and len(document.leaves) > 1 and wanted in (Wanted.BOOK, Wanted.ALL_WORDS):
        page = ALL_PAGES
    if not page and wanted is Wanted.PUZZLE and (yield from _has_words_apart(document.leaves)):
        page = ALL_PAGES
    if page == ALL_PAGES:
        return (yield from _all_pages(document, has_headings=wanted is Wanted.BOOK))
    if page:
        document = yield from _with_page_read(document, page)
        index = page_labels(document).index(page)
    else:
        index = (yield from _first_with_grid(document.leaves)) if wanted is Wanted.PUZZLE else 0
    text = document.leaves[index].text
    is_our_sheet = wanted is Wanted.PUZZLE and asks_for_a_message(text)
    if is_our_sheet and (message := (yield from _message_on_key(text, document.leaves))):
        text = f"Message: {message}\n{text}"
    if wanted is Wanted.PUZZLE and (language := document.leaves[index].language):
        text = f"Language: {language}\n{text}"
    return Excerpt(text, page_labels(document)[index], document)


def page_labels(document: Document) -> list[str]:
    """Give each leaf's page number. A second grid on page 3 is 3.2."""
    seen: Counter[int] = Counter()
    labels = []
    for leaf in document.leaves:
        seen[leaf.page] += 1
        labels.append(str(leaf.page) if seen[leaf.page] == 1 else f"{leaf.page}.{seen[leaf.page]}")
    return labels


def _with_page_read(document: Document, page: str) -> Job[Document]:
    labels, number = page_labels(document), page.partition(".")[0]
    if number in labels:
        document = yield from with_leaf_read(document, labels.index(number))
    if page not in page_labels(document):
        raise NoSuchPage(page, document.leaves[-1].page)
    return document


def _first_with_grid(leaves: tuple[Leaf, ...]) -> Job[int]:
    has_photo = any(leaf.has_photo for leaf in leaves)
    if len(leaves) == 1 and not has_photo:
        return 0
    for index, leaf in enumerate(leaves):
        if leaf.has_grid:
            return index
    for index, leaf in enumerate(leaves):
        if leaf.text and (yield from _puzzle_in(leaf.text)):
            return index
    if has_photo:
        raise ScannedPdf
    return 0


def _message_on_key(sheet: str, leaves: tuple[Leaf, ...]) -> Job[str]:
    """Find the message of a worksheet of ours. It has only blanks, but its key spells them out."""
    puzzle = yield from _puzzle_in(sheet)
    if not puzzle:
        return ""
    for listed in reversed(leaves):  # the keys come after all the sheets
        for leaf in (yield from _leaves_read(listed)):
            if holds_a_worksheet(leaf.text):
                return ""
            key = yield from _puzzle_in(leaf.text)
            if key and key.message and _is_key_of(key.grid, puzzle.grid):
                return key.message
    return ""


def _is_key_of(key: Grid, sheet: Grid) -> bool:
    """Tell whether a key has the sheet's letters, in order. It may leave out the filler."""
    letters = iter(sheet.cells)
    return all(shown in letters for shown in key.cells if shown)


def _leaves_read(listed: Leaf) -> Job[tuple[Leaf, ...]]:
    """Return the leaf or, if its page was left for later, whatever that page holds."""
    if listed.read_later:
        with suppress(NoTextOnPage):  # as a blank page among the first is left out
            return (yield from stage(listed.read_later(), 0, 0))
    return (listed,)


def _has_words_apart(leaves: tuple[Leaf, ...]) -> Job[bool]:
    """Tell whether one of two leaves is a grid without words, and the other has no grid."""
    if len(leaves) != 2:
        return False
    puzzles = [(yield from _puzzle_in(leaves[0].text)), (yield from _puzzle_in(leaves[1].text))]
    with_grid = list(filter(None, puzzles))
    return len(with_grid) == 1 and not with_grid[0].words


def _puzzle_in(text: str) -> Job[Puzzle | None]:
    with suppress(InputError):
        read = yield from stage(read_puzzle_or_list(text), 0, 0)
        if isinstance(read, OpenedPuzzle) and read.puzzle.grid.rows > 1:
            return read.puzzle
    return None


def _all_pages(document: Document, has_headings: bool) -> Job[Excerpt]:
    texts, size = [], 0
    for number, listed in enumerate(document.leaves):
        done = number / len(document.leaves)
        for leaf in (yield from stage(_leaves_read(listed), done, done)):
            texts.append(_under_its_name(leaf) if has_headings and leaf.name else leaf.text)
            size += len(texts[-1])
        check_size(size)
    return Excerpt("\n\n".join(texts), ALL_PAGES, document)


def _under_its_name(leaf: Leaf) -> str:
    """Put a leaf's name over its text as a heading, unless it has one."""
    lines = leaf.text.split("\n")
    if any(line.startswith("# ") for line in lines):
        return leaf.text
    if lines[0].strip().casefold() == leaf.name.casefold():
        del lines[0]
    return "\n".join([f"# {leaf.name}", *lines])
