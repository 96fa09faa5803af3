"""The one reader: any text that holds a puzzle. And our own text and CSV, which it reads back."""

import re
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from dataclasses import dataclass

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle
from wordsearch.formats.cells import NO_CELL
from wordsearch.formats.fields import csv_lines, quoted_field, unquoted
from wordsearch.formats.file_refusals import NoRowsOfLetters
from wordsearch.formats.grid_finding import find_grid, share_found
from wordsearch.formats.head_lines import read_head, with_head, write_head
from wordsearch.formats.labels import (
    HEADING,
    LEAD,
    is_heading,
    is_instruction,
)
from wordsearch.formats.link import is_link, read_link
from wordsearch.formats.literals import is_literal, read_literal
from wordsearch.formats.regrouping import regroup
from wordsearch.formats.rows import is_drawn_line, is_empty, lines_of
from wordsearch.formats.stated_size import Located
from wordsearch.formats.word_text import WordList, read_words, words_of_lines

WORDS_HEADING = "Words:"
TABLE_HEADER = ("Word", "Clue")

# No digit, space or punctuation of ASCII, and no other separator, bullet or border.
_BARE = r"[^\s!-@\[-`{-~،、，；：・–—•☐□▢✓◦▪‣●○❏➢①-⑳\uf0a7\uf0b7\u2500-\u257f]"
_BARE_PART = re.compile(f"{_BARE}++")
# A word or a short phrase that needs no quotes. Released files hold these, so it can only widen.
BARE_WORD = re.compile(f"{_BARE}{{2,}}+(?:[-' ]{_BARE}++){{0,2}}|{_BARE}")

_SEPARATED_ROW = re.compile(r"^\W{0,40}\w(?:[ ,;\t|\"]{1,4}\w){3,}\W{0,9}$", re.MULTILINE)
_GRID_HEADING = re.compile(r"[#* ]*(?:grid|board|letters|puzzle)[*]*:[*\s,;]*", re.IGNORECASE)


@dataclass(frozen=True)
class OpenedPuzzle:
    """A puzzle as it was read from a text."""

    puzzle: Puzzle
    names_rule: bool = False  # if not, the puzzle's rule is only the default
    skipped: tuple[str, ...] = ()  # lines taken for headings or instructions


def read_puzzle(text: str) -> Job[OpenedPuzzle]:
    if is_link(text):
        return OpenedPuzzle(read_link(text).puzzle, names_rule=True)
    if is_literal(text):
        return OpenedPuzzle((yield from read_literal(text)), names_rule='"rule"' in text)
    lines = yield from lines_of(text)
    head, used = read_head(lines)
    lines = [line for at, line in enumerate(lines) if at not in used]
    located = yield from stage(find_grid(lines), 0, 0.4)
    if not located:
        raise NoRowsOfLetters
    title, skipped, lines = _title_and_word_lines(located)
    listed = yield from stage(words_of_lines(lines), 0.4, 0.9)
    puzzle = Puzzle(located.grid, listed.words, clues=listed.clues, title=listed.title or title)
    puzzle = yield from stage(with_head(puzzle, head), 0.9, 0.9)
    if "rule" not in head:  # our own files name it, and their phrases are whole
        puzzle = yield from stage(regroup(puzzle), 0.9, 1)
    return OpenedPuzzle(puzzle, names_rule="rule" in head, skipped=(*skipped, *listed.skipped))


def read_word_source(text: str, is_file: bool = True) -> Job[WordList]:
    """Read the words of a text that is a word list, or a whole puzzle."""
    has_rows = len(_SEPARATED_ROW.findall(text[:20_000])) > 1
    if (
        is_link(text)
        or has_rows
        or (is_literal(text) and re.search(r"\[\s*\[|^\W?\{", text[:2_000]))
    ):
        with suppress(InputError) if has_rows else nullcontext():
            puzzle = (yield from read_puzzle(text)).puzzle
            if puzzle.words:
                return WordList(puzzle.words, puzzle.clues, puzzle.title)
    return (yield from read_words(text, may_have_title=is_file))


def is_word_list(text: str) -> bool:
    """Tell whether lines that make no grid are too uneven to have been meant for one."""
    lengths = [len(line.strip()) for line in text[:5_000].splitlines() if line.strip()]
    is_uneven = 5 * max(map(lengths.count, lengths), default=0) < 3 * len(lengths)
    return (
        (is_uneven or len(lengths) < 3)
        and not _SEPARATED_ROW.search(text[:5_000])
        and not (is_link(text) or is_literal(text))
    )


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


def write_quoted_grid(grid: Grid) -> str:
    """Write the size and quote every cell, so that none is taken for a number or a border."""
    return f"{grid.rows} x {grid.cols}\n{csv_lines(_written_rows(grid), quote_all=True)}".rstrip()


def is_bare_cell(cell: str) -> bool:
    """Tell whether a cell may stand in a row of our text without quotes."""
    is_letter = cell[:1].isalpha() and (len(cell) == 1 or not cell.isascii())
    return cell == NO_CELL or (is_letter and _BARE_PART.fullmatch(cell) is not None)


def _grid_lines(grid: Grid) -> str:
    if min(grid.rows, grid.cols) > 1 and all(map(is_bare_cell, set(grid.cells) - {""})):
        return "\n".join(" ".join(row) for row in _written_rows(grid))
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


def _title_and_word_lines(located: Located) -> tuple[str, list[str], list[str]]:
    """Return the title, the prose and the lines of words. The grid tells which is which."""
    grid = located.grid
    above, below = _texts(located.above, grid), _texts(located.below, grid)
    prose = [line.strip() for line in above[:9] if is_instruction(line)]
    above = [line for line in above[:9] if not is_instruction(line)] + above[9:]
    if not above or HEADING.fullmatch(above[0]) or LEAD.match(above[0]):
        return "", prose, above + below
    first, rest = above[0].strip(' \t,;"#*'), above[1:]
    is_found = share_found(grid, [first]) > 0
    commas = len(re.findall("[,;\t]", first))
    if below and not any(map(HEADING.fullmatch, rest[:9])) and share_found(grid, rest) < 0.5:
        is_title = not (commas > 1 and is_found)
        prose, rest = (prose + [line.strip() for line in rest], []) if is_title else (prose, rest)
    else:
        under = "".join(located.above[located.above.index(above[0]) + 1 :][:1])
        stands_apart = (
            is_empty(under) or is_drawn_line(under) or is_heading(under) or is_instruction(under)
        )
        is_marked = above[0].startswith("#") or HEADING.match(under)
        is_title = bool(is_marked) or (stands_apart and not commas and not is_found)
    return (first, prose, rest + below) if is_title else ("", prose, above + below)


def _texts(lines: list[str], grid: Grid) -> list[str]:
    """Drop the drawn lines and the counts that come first."""
    start = [
        line
        for line in lines[:40]
        if not (is_empty(line) or is_drawn_line(line) or _GRID_HEADING.fullmatch(line))
    ]
    has_digits = any(map(str.isdigit, set(grid.cells)))
    count = str(len(start) - 1 + sum(map(bool, lines[40:])))
    while start and start[0].strip().isdigit() and (not has_digits or start[0].strip() == count):
        del start[0]
    return start + lines[40:]
