"""Our own text and CSV files, written. docs/formats.md describes them."""

import re
from collections.abc import Iterator

from wordsearch.core.grid import Grid
from wordsearch.core.puzzle import Puzzle
from wordsearch.formats.cells import NO_CELL
from wordsearch.formats.fields import csv_lines, quoted_field, unquoted
from wordsearch.formats.head_lines import write_head

WORDS_HEADING = "Words:"
TABLE_HEADER = ("Word", "Clue")

# No digit, space or punctuation of ASCII, and no other separator, bullet or border.
_BARE = r"[^\s!-@\[-`{-~،、，；：・–—•☐□▢✓◦▪‣●○❏➢①-⑳\uf0a7\uf0b7\u2500-\u257f]"
_BARE_PART = re.compile(f"{_BARE}++")
# A word or a short phrase that needs no quotes. Released files hold these, so it can only widen.
BARE_WORD = re.compile(f"{_BARE}{{2,}}+(?:[-' ]{_BARE}++){{0,2}}|{_BARE}")


def write_text(puzzle: Puzzle) -> str:
    """Write the head, the grid, and the words one to a line."""
    head = [f"{label} {_head_value(value)}" for label, value in write_head(puzzle)]
    words = [_word_line(word, clue) for word, clue in _clued_words(puzzle)]
    return "\n".join([*head, "", _grid_lines(puzzle.grid), "", WORDS_HEADING, *words, ""])


def write_csv(puzzle: Puzzle) -> str:
    """Write the head, the grid, and a table of words and clues, with every cell in quotes."""
    head = csv_lines(write_head(puzzle), quote_all=True)
    table = csv_lines([TABLE_HEADER, *_clued_words(puzzle)], quote_all=True)
    # Without the byte order mark, Excel takes UTF-8 for the local code page.
    return f"\ufeff{head}{write_quoted_grid(puzzle.grid)}\n\n{table}"


def write_spaced_grid(grid: Grid) -> str:
    return "\n".join(" ".join(row) for row in _written_rows(grid))


def write_quoted_grid(grid: Grid) -> str:
    """Write the size and quote every cell, so that none is taken for a number or a border."""
    return f"{grid.rows} x {grid.cols}\n{csv_lines(_written_rows(grid), quote_all=True)}".rstrip()


def is_bare_cell(cell: str) -> bool:
    """Tell whether a cell may stand in a row of our text without quotes."""
    is_letter = cell[:1].isalpha() and (len(cell) == 1 or not cell.isascii())
    return cell == NO_CELL or (is_letter and _BARE_PART.fullmatch(cell) is not None)


def _grid_lines(grid: Grid) -> str:
    if min(grid.rows, grid.cols) > 1 and all(map(is_bare_cell, set(grid.cells) - {""})):
        return write_spaced_grid(grid)
    return write_quoted_grid(grid)


def _written_rows(grid: Grid) -> list[list[str]]:
    return [[cell or NO_CELL for cell in row] for row in grid.to_rows()]


def _clued_words(puzzle: Puzzle) -> Iterator[tuple[str, str]]:
    for index, word in enumerate(puzzle.words):
        yield " ".join(word.splitlines()), " ".join(puzzle.clue(index).splitlines())


def _head_value(value: str) -> str:
    is_bare = unquoted(value.rstrip(",;\t ").lstrip()) == value
    return value if is_bare else quoted_field(value)


def _word_line(word: str, clue: str) -> str:
    written = word if BARE_WORD.fullmatch(word) else quoted_field(word)
    return f"{written}: {clue}" if clue else written
