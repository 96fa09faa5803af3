"""The text of the Grid and Words boxes: written so that it reads back, and changed in place."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, repeat

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, finish
from wordsearch.core.limits import MAX_SIDE, check_grid_size
from wordsearch.formats.fields import quoted_field
from wordsearch.formats.puzzle_text import WORDS_HEADING, write_quoted_grid, write_spaced_grid
from wordsearch.reader.account import NO_CHOICES, Choices
from wordsearch.reader.exact.literals import is_literal, read_literal
from wordsearch.reader.grid_layouts.finding import FoundGrid, size_and_lines
from wordsearch.reader.grid_layouts.layout import layout_of
from wordsearch.reader.grid_layouts.rows import LONGEST_ROW
from wordsearch.reader.grid_layouts.whole_proposals import of_stated_size, on_one_line, rows_of
from wordsearch.reader.line_kinds import Kind, kind_of
from wordsearch.reader.lines import lines_of
from wordsearch.reader.lists import read_words
from wordsearch.reader.refusals import LinesBesideGrid
from wordsearch.reader.telltales import LEAD

_PART = r"[^\W\d_]++(?:[-'’][^\W\d_]++)*+"  # such as "l'œuf" or "arc-en-ciel"
_PLAIN = re.compile(rf"(?=\S\S){_PART}(?: {_PART}){{0,2}}")
# This is left without quotes only where it is seen to read back.
_PHRASE = re.compile(rf"{_PART}(?: {_PART})*+(?: ?\([^()\t:]++\))?")
_UNMARKED = re.compile(r"[^ -@\[-`{-~\u2010-\u27bf\uf000-\uf0ff，、；：،・]+")  # in any script
_CHECKED = 60  # a list's first words, which decide how all are read


def read_grid(text: str) -> Job[Grid]:
    """Read a text that holds a grid and nothing else, so that no line is a word."""
    if is_literal(text):
        return (yield from read_literal(text)).puzzle.grid
    texts = yield from lines_of(text)
    size, every = yield from size_and_lines(texts)
    lines = [line for line in every if line.kind not in (Kind.DRAWN, Kind.EXPORT_SETTING)]
    whole = [
        *(of_stated_size(texts, every, size) if size else ()),
        *on_one_line(lines),
    ]
    if whole and (others := sum(line.at not in whole[0].indices for line in lines)):
        raise LinesBesideGrid(others)
    if whole:
        return FoundGrid(whole[0], size).grid()
    if not lines:
        return Grid(0, 0, ())
    longest = max(len(line.text) for line in lines)
    if longest > LONGEST_ROW or len(lines) > 2 * MAX_SIDE:
        check_grid_size(sum(map(bool, texts)), longest)
    rows = yield from rows_of(lines)
    return FoundGrid(layout_of(rows, every), size).grid()


def write_grid(grid: Grid) -> str:
    """Write spaced rows or, if they would be read as anything else, the size and quoted cells."""
    spaced = write_spaced_grid(grid)
    are_letters = all(len(cell) < 2 and (cell.isalpha() or not cell) for cell in set(grid.cells))
    if (are_letters and grid.cols > 1) or _reads_as(spaced, grid):
        return spaced
    return write_quoted_grid(grid)


def retype_cell(text: str, grid: Grid, cell: int, letter: str) -> str:
    """Change one cell in the text of a grid, and keep its layout if that can be done."""
    wanted, old = grid.with_cell(cell, letter), grid.cells[cell]
    if old and len(grid.cells) <= 5_000:
        *before, after = text.split(old, grid.cells[: cell + 1].count(old))
        if _reads_as(changed := old.join(before) + letter + after, wanted):
            return changed
    return write_grid(wanted)


def _reads_as(text: str, grid: Grid) -> bool:
    with suppress(InputError):
        return finish(read_grid(text)) == grid
    return False


def write_words(words: Sequence[str], clues: Sequence[str] = ()) -> str:
    """Write words one to a line, in quotes where one could be read as anything else."""
    first_words, first_clues = tuple(words[:_CHECKED]), tuple(clues[:_CHECKED])
    for bare in (_PHRASE, _PLAIN):
        lines = list(map(_written, first_words, clues or repeat(""), repeat(bare)))
        read = finish(read_words("\n".join(lines)))
        loses_clues = any(first_clues) and read.clues != first_clues
        if read.words == first_words and not (loses_clues or read.account.doubts):
            break
    else:
        lines = list(map(_written, first_words, clues or repeat(""), repeat(None)))
        if finish(read_words("\n".join(lines))).words != first_words:
            lines.insert(0, WORDS_HEADING)  # a first "Word" in quotes could still be a header
    rest = words[_CHECKED:]
    if not clues and "".join(rest).isalpha():
        return "\n".join([*lines, *rest])  # quick, which a link with 100,000 words needs
    return "\n".join([*lines, *map(_written, rest, clues[_CHECKED:] or repeat(""))])


def _written(word: str, clue: str, bare: re.Pattern[str] | None = _PLAIN) -> str:
    """Write an entry. `bare` matches the words that need no quotes; with None, all get them."""
    could_be_a_label = kind_of(word) is not Kind.TEXT or LEAD.match(word + ":")
    if not bare or could_be_a_label or not (bare.fullmatch(word) or _UNMARKED.fullmatch(word)):
        word = quoted_field(word)
    return f"{word}: {clue}" if clue else word


def retype_word(text: str, word: str, new: str, choices: Choices = NO_CHOICES) -> str:
    """Change one word in the text of a list, and keep its layout if that can be done."""
    typed = finish(read_words(text, choices))
    pattern = rf"(?<!\w){re.escape(word)}(?!\w)"

    def changed(entry: str) -> str:
        return re.sub(pattern, lambda _: new, entry)

    if word in typed.words:
        words, clues = tuple(new if one == word else one for one in typed.words), typed.clues
    else:  # the grid showed it to be one of several in an entry or its clue
        words, clues = tuple(map(changed, typed.words)), tuple(map(changed, typed.clues))
    plain = write_words(words, clues)
    wanted = finish(read_words(plain))
    # The same letters may stand in a title, a clue or a longer phrase.
    for match in islice(re.finditer(pattern, text), 5):
        edited = text[: match.start()] + new + text[match.end() :]
        read = finish(read_words(edited, choices))
        if (read.words, read.clues) == (wanted.words, wanted.clues):
            return edited
    return f"Title: {typed.title}\n{plain}" if typed.title else plain
