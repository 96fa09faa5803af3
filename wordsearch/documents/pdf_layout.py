"""The letters of a page as leaves of text: a title, a grid in spaced rows, and a list."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from wordsearch.core.jobs import Job
from wordsearch.core.picture_clues import is_picture
from wordsearch.core.wording import shortened
from wordsearch.documents.document import Leaf
from wordsearch.documents.pdf_blocks import blocks_of
from wordsearch.documents.pdf_grids import PrintedGrid, find_grids
from wordsearch.documents.pdf_lists import block_lines
from wordsearch.documents.pdf_sharing import shared_out
from wordsearch.documents.pdf_spans import Span, in_lines, phrases_of, with_marks_attached, words_of

_LONGEST_NAME = 80
_LEAST_HEADING_SIZE = 16  # points
_LEAST_FULL_HEADING = 15  # ems: a shorter line was ended on purpose
_LIST_SPACING = 2.2  # ems from one line of a list to the next, at most


def leaves_of(letters: Sequence[Span]) -> Job[list[Leaf]]:
    """Lay out upright letters as a leaf for each grid, or as one leaf if they have no grid."""
    lines = []
    for line in in_lines(with_marks_attached(letters)):
        yield 0
        lines.append(words_of(line))
    grids = yield from find_grids(lines)
    # Beside a grid of letters, emoji are picture clues: not words, nor a grid for being in rows.
    of_letters = [grid for grid in grids if not any(map(_is_picture, grid.cells.values()))]
    if of_letters:
        grids = [grid for grid in grids if not all(map(_is_picture, grid.cells.values()))]
    in_grids = {letter for grid in grids for letter in grid.cells.values()}
    phrases = []
    for line in lines:
        yield 0
        if words := [word for word in line if word not in in_grids]:
            phrases += [one for one in phrases_of(words) if not (of_letters and _is_picture(one))]
    if not grids:
        paragraphs = yield from _paragraphs(phrases, has_grid=False)
        return [Leaf(_text(paragraphs), _heading(_in_large_type(phrases)))] if phrases else []
    leaves = []
    for grid, its_phrases in shared_out(grids, phrases):
        leaves.append((yield from _puzzle_leaf(grid, its_phrases)))
    return leaves


def _is_picture(span: Span) -> bool:
    return is_picture(span.text)


def _puzzle_leaf(grid: PrintedGrid, phrases: list[Span]) -> Job[Leaf]:
    """Write what is above the grid, the grid, and then what is beside and below it."""
    numbers = _numbers_on(grid, phrases)
    others = [phrase for phrase in phrases if phrase not in numbers]
    left = _beside(grid, others, [phrase for phrase in others if phrase.right < grid.left])
    right = _beside(grid, others, [phrase for phrase in others if phrase.left > grid.right])
    others = [phrase for phrase in others if phrase not in left and phrase not in right]
    above = [phrase for phrase in others if phrase.baseline < grid.top]
    below = [phrase for phrase in others if phrase.baseline >= grid.top]

    paragraphs = yield from _paragraphs(above, has_grid=True)
    paragraphs.append(grid.rows())
    for part in (left, right, below):
        paragraphs += yield from _paragraphs(list(part), has_grid=True)
    if numbers:
        paragraphs.append([" ".join(n.text for line in in_lines(numbers) for n in line)])
    return Leaf(_text(paragraphs), _heading(above or _in_large_type(below)), has_grid=True)


def _numbers_on(grid: PrintedGrid, phrases: list[Span]) -> set[Span]:
    """Pick the numbers of rows and columns, and those that an answer key sets among the letters."""
    in_lists: set[Span] = set()
    for line in in_lines(phrases):
        for before, after in pairwise(line):
            if after.left - before.right < 2 * before.size and not (
                _is_number(before) and _is_number(after)
            ):
                in_lists.update((before, after))
    return {
        phrase
        for phrase in filter(_is_number, phrases)
        if grid.holds(phrase, margin=0.1 if phrase in in_lists else 1)
    }


def _is_number(phrase: Span) -> bool:
    return phrase.text.replace(" ", "").isdigit()


def _beside(grid: PrintedGrid, phrases: list[Span], to_one_side: list[Span]) -> set[Span]:
    """Pick the phrases that are level with the grid, and the rest of a list that runs past it."""
    beside = {phrase for phrase in to_one_side if grid.top <= phrase.baseline <= grid.bottom}
    if not beside:
        return beside
    # A line that goes on under the grid is no part of the list.
    outside = set(to_one_side)
    lines = [line for line in in_lines(phrases) if outside.issuperset(line)]
    top, bottom = min(p.baseline for p in beside), max(p.baseline for p in beside)
    for line in lines:
        if 0 < line[0].baseline - bottom < _LIST_SPACING * line[0].size:
            beside.update(line)
            bottom = line[0].baseline
    for line in reversed(lines):
        if 0 < top - line[0].baseline < _LIST_SPACING * line[0].size:
            beside.update(line)
            top = line[0].baseline
    return beside


def _paragraphs(phrases: list[Span], *, has_grid: bool) -> Job[list[list[str]]]:
    paragraphs = []
    for block in (yield from blocks_of(_with_heading_unwrapped(phrases))):
        yield 0
        paragraphs.append(block_lines(block, has_grid=has_grid))
    return paragraphs


def _with_heading_unwrapped(phrases: list[Span]) -> list[Span]:
    """Join the two or three lines of a long heading."""
    if not phrases:
        return phrases
    largest = max(phrases, key=lambda phrase: phrase.size)
    lines = sorted((p for p in phrases if p.is_sized_like(largest)), key=lambda p: p.baseline)
    first, last = lines[0], lines[-1]
    drop = (last.baseline - first.baseline) / first.size
    is_full = first.size >= _LEAST_HEADING_SIZE and first.width > _LEAST_FULL_HEADING * first.size
    is_close = len(lines) - 1 <= drop < 1.4 * (len(lines) - 1)
    if len(lines) > 3 or not is_full or not is_close:
        return phrases
    heading = replace(first, text=" ".join(line.text for line in lines))
    return [heading, *(phrase for phrase in phrases if phrase not in lines)]


def _in_large_type(phrases: list[Span]) -> list[Span]:
    """Pick the phrases that stand out, so that a list's first word is not taken for a heading."""
    sizes = sorted(phrase.size for phrase in phrases)
    return [phrase for phrase in phrases if phrase.size > 1.1 * sizes[(len(sizes) - 1) // 2]]


def _heading(phrases: list[Span]) -> str:
    """Return the first line that is set in the largest type."""
    lines = [line for line in in_lines(phrases) if any(map(str.isalnum, line[0].text))]
    if not lines:
        return ""
    line = max(lines, key=lambda line: round(max(phrase.size for phrase in line)))
    return shortened(" ".join(phrase.text for phrase in line), _LONGEST_NAME)


def _text(paragraphs: list[list[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs)
