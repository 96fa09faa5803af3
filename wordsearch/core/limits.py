"""How much input is accepted. docs/input.md states the same figures."""

from collections.abc import Sequence

from wordsearch.core.refusals import (
    CellOverLimit,
    GridTooLarge,
    InputTooLarge,
    TooManyWords,
    WordOverLimit,
)

MAX_SIDE = 500
MAX_CELLS = 100_000
MAX_WORDS = 500_000
MAX_WORD_LENGTH = 1_000
MAX_BYTES = 10 * 2**20
MAX_DOCUMENT_BYTES = 50 * 2**20  # a PDF or an office file, which may hold pictures
MAX_UNPACKED_BYTES = 40 * 2**20  # the XML of an office file, or the instructions in a PDF
MAX_DOCUMENT_PARTS = 10_000  # the files in its zip
MAX_ELEMENTS_AT_ONCE = 50_000  # of its XML, in the styles or in one row or paragraph
MAX_XML_DEPTH = 100
MAX_TABLE_DEPTH = 20  # tables inside tables
MAX_PHOTO_BYTES = 50 * 2**20
MAX_PHOTO_PIXELS = 120_000_000
MAX_LINK_BYTES = 2**20  # once inflated
MAX_TILE_LENGTH = 32  # code points: the longest emoji take 10
MAX_SPELLINGS = 1_024
MAX_MARKED_CELLS = 5_000_000
MAX_DEAD_ENDS_A_WORD = 1_000_000  # then a bending word is undecided
MAX_DEAD_ENDS_A_SEARCH = 5_000_000  # shared equally by the words that are slow to trace
MAX_WILDCARD_STEPS = 5_000_000  # of one search, for all that its question marks add
MAX_COVERED_CELLS = 900  # of a board whose words are guessed
MAX_KEPT_WORDS = 500  # in such a guess
MAX_MADE_SIDE = 60
MAX_EVERY_CELL_LETTERS = 625
MAX_SHEETS = 300
MAX_LEVEL_COPIES = 100  # of a set at three levels
MAX_GAME_WORDS = 1_000
MAX_TRACED_LETTERS = 2_000
MAX_TRACED_WORD = 150  # each letter is a frame on the call stack
MAX_PDF_PAGES = 1_000
MAX_PDF_PAGE_LETTERS = 50_000


def check_grid_size(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_SIDE or rows * cols > MAX_CELLS:
        raise GridTooLarge(rows, cols, MAX_SIDE, MAX_CELLS)


def check_word_count(count: int) -> None:
    if count > MAX_WORDS:
        raise TooManyWords(MAX_WORDS)


def check_puzzle(cells: Sequence[str], words: Sequence[str]) -> None:
    """Refuse too many words, and a cell or a word that is too long."""
    check_word_count(len(words))
    longest_cell = max(cells, key=len, default="")
    if len(longest_cell) > MAX_TILE_LENGTH:
        raise CellOverLimit(longest_cell, MAX_TILE_LENGTH)
    longest_word = max(words, key=len, default="")
    if len(longest_word) > MAX_WORD_LENGTH:
        raise WordOverLimit(longest_word, MAX_WORD_LENGTH)


def check_size(size: int) -> None:
    """Refuse a file of too many bytes, or a text of too many characters."""
    if size > MAX_BYTES:
        raise InputTooLarge(MAX_BYTES // 2**20)
