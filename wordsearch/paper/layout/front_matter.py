"""A book's first pages: its title, copyright, contents and how to play."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsearch.core.answers import AnswerKey
from wordsearch.core.grid import Grid
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import ENGLISH, current_language
from wordsearch.core.wording import shortened
from wordsearch.paper.drawing import Align, Mark
from wordsearch.paper.layout import ornaments
from wordsearch.paper.layout.blocks import THIN, Block, level_line, stacked
from wordsearch.paper.layout.boards import PaperGrid
from wordsearch.paper.layout.headings import heading, title_underline
from wordsearch.paper.layout.key_boards import key_board
from wordsearch.paper.layout.looks import Look
from wordsearch.paper.layout.pens import Pen, one_line, starts_on_the_right
from wordsearch.paper.layout.wording import copyright_lines, example_rows, how_to_play
from wordsearch.paper.page_setup import FrontMatter, Style

_LONGEST_LINE = 200  # characters of a title, a subtitle or an author
_BELOW_HEADING = 6
_COLUMN_GAP = 8
_EXAMPLE_PATHS = (2, 3, 4, 5), (0, 8, 16, 24)


class _Spacing(NamedTuple):
    """In lines of the usual height."""

    line: float
    gap: float  # between paragraphs


_SPACINGS = _Spacing(1, 0.6), _Spacing(0.95, 0.4), _Spacing(0.86, 0.3)


class ContentsEntry(NamedTuple):
    number: str
    title: str
    folio: int


def title_page(front: FrontMatter, look: Look, width: float, height: float) -> Block:
    def centred(text: str, pen: Pen, most_height: float) -> Block | None:
        text = one_line(shortened(text, _LONGEST_LINE))
        if not text:
            return None
        # A word is not broken on a title page, if smaller type will prevent it.
        while pen.points > 12 and (
            max(map(pen.width, text.split())) > width
            or len(pen.wrap(text, width)) * pen.leading > most_height
        ):
            pen = pen.sized(pen.points - 2)
        return pen.paragraph(text, width, is_centred=True)

    points = max(16, look.body_points)
    underline = title_underline(look, 0.4 * width)
    is_classroom = look.setup.style is Style.CLASSROOM
    parts = [
        ornaments.magnifier(24, look.inks).centred(width) if is_classroom else None,
        centred(front.title.strip() or look.setup.label("title"), look.title(40), 0.3 * height),
        underline.centred(width) if underline else None,
        centred(front.subtitle, look.text(points), 0.15 * height),
    ]
    marks = stacked(parts, 6).at(0, 0.16 * height)
    if author := centred(front.author, look.bold(points), 0.12 * height):
        marks += author.at(0, 0.94 * height - author.height)
    return Block(width, height, marks)


def copyright_pages(front: FrontMatter, look: Look, width: float, height: float) -> list[Block]:
    """Set the notice at the foot of its page, as is the custom."""
    texts = copyright_lines(front, look.setup)
    lines = [line for text in texts for line in _line_blocks(text, look, width)]
    pages = _filled(lines, height)
    return [Block(width, height, page.at(0, height - page.height)) for page in pages]


def how_to_play_pages(
    front: FrontMatter, puzzles: Sequence[Puzzle], look: Look, width: float, height: float
) -> list[Block]:
    head = _headed(look.setup.label("how_to_play"), look, width)
    texts = how_to_play(front, puzzles, look.setup)
    paragraphs = [_line_blocks(text, look, width) for text in texts]

    def spaced(spacing: _Spacing) -> list[Block]:
        blocks, leading = list(head), look.text().leading
        for lines in paragraphs:
            blocks += [replace(line, height=spacing.line * leading) for line in lines]
            blocks.append(Block(width, spacing.gap * leading))
        return _filled(blocks, height)

    # A translation is often longer, and is set closer if that saves a page.
    is_translated = (look.setup.worded_in or current_language()) != ENGLISH
    pages = min(map(spaced, _SPACINGS if is_translated else _SPACINGS[:1]), key=len)
    is_usual = not front.instructions.strip() and not any(puzzle.rule.bends for puzzle in puzzles)
    if is_usual and (rows := example_rows(look.setup)):
        illustrated = stacked([pages[-1], _example(Grid.from_rows(rows), look).centred(width)], 4)
        if illustrated.height <= height:
            pages[-1] = illustrated
    return pages


def _example(grid: Grid, look: Look) -> Block:
    words = tuple("".join(grid.cells[cell] for cell in path) for path in _EXAMPLE_PATHS)
    key = AnswerKey(Puzzle(grid, words), tuple((path,) for path in _EXAMPLE_PATHS))
    paper_grid = PaperGrid(grid, look, is_key=True)
    return key_board(paper_grid, paper_grid.scale_of_cell(max(10, 1.7 * look.text().em)), key, {})


def contents_pages(
    entries: Sequence[ContentsEntry], look: Look, width: float, height: float
) -> list[Block]:
    """List the entries, in two columns if they are many and short. Their pages change no length."""
    pen = look.text()
    head = _headed(look.setup.label("contents"), look, width)
    from_the_right = sum(starts_on_the_right(entry.title) for entry in entries)
    is_mirrored = look.right_to_left or from_the_right > len(entries) / 2
    indent = look.bold().width("0" * max(len(entry.number) for entry in entries)) + 0.6 * pen.em
    rows = [_contents_row(entry, indent, look, width) for entry in entries]
    room = height - sum(block.height for block in head)
    half = (width - _COLUMN_GAP) / 2
    halves = [_contents_row(entry, indent, look, half) for entry in entries]
    is_long = sum(row.height for row in rows) > room
    wrapped = sum(row.height > 2 * pen.leading for row in halves)
    is_cut = any(
        len(pen.wrap(entry.title, half - indent - _folio_room(pen))) > 2 for entry in entries
    )
    across = 2 if is_long and not is_cut and 5 * wrapped < len(entries) else 1
    rows = halves if across == 2 else rows

    # Columns of about one length leave no entry alone on the last page.
    count = math.ceil(len(_filled(rows, room)) / across) * across
    even_share = sum(row.height for row in rows) / count
    columns = _filled(rows, min(room, even_share + max(row.height for row in rows)))
    pages = []
    for first in range(0, len(columns), across):
        beside = enumerate(columns[first : first + across])
        marks = [mark for n, column in beside for mark in column.at(n * (half + _COLUMN_GAP), 0)]
        pages.append(stacked([*head, Block(width, room, tuple(marks)).mirrored(is_mirrored)], 0))
    return pages


def _contents_row(entry: ContentsEntry, indent: float, look: Look, width: float) -> Block:
    pen = look.text()
    lines = pen.cut(entry.title, width - indent - _folio_room(pen), 2)
    last_top, end = (len(lines) - 1) * pen.leading, indent + pen.width(lines[-1])
    marks: list[Mark] = []
    if entry.number:
        marks.append(look.bold().write([entry.number], indent - 0.6 * pen.em, 0, Align.RIGHT))
    marks += (
        pen.write(lines, indent),
        level_line(
            end + 2, width - pen.width("000 "), last_top + pen.baseline, THIN, look.inks.faint
        ),
        pen.write([str(entry.folio)], width, last_top, Align.RIGHT),
    )
    return Block(width, len(lines) * pen.leading + 0.1 * pen.em, tuple(marks))


def _folio_room(pen: Pen) -> float:
    return pen.width("000 ") + 3  # with a stub of the leader


def _headed(title: str, look: Look, width: float) -> list[Block]:
    return [heading(title, "", 0, look, width), Block(width, _BELOW_HEADING)]


def _line_blocks(paragraph: str, look: Look, width: float) -> list[Block]:
    """Make a block of each line, so that a page can end after any of them."""
    pen, right_to_left = look.text(), starts_on_the_right(paragraph)
    is_mirrored = look.right_to_left or right_to_left
    blocks = []
    for line in pen.wrap(paragraph, width):
        mark = replace(pen.write([line], 0), right_to_left=right_to_left)
        blocks.append(Block(width, pen.leading, (mark,) if line else ()).mirrored(is_mirrored))
    return blocks


def _filled(blocks: Sequence[Block], height: float) -> list[Block]:
    """Stack blocks on as many pages as they need. Empty space does not begin a page."""
    pages: list[list[Block]] = [[]]
    used = 0.0
    for block in blocks:
        if block.marks and pages[-1] and used + block.height > height:
            pages.append([])
            used = 0
        pages[-1].append(block)
        used += block.height
    return [stacked(page, 0) for page in pages]
