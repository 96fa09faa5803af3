"""A dictionary's finds, and a guess at an every-cell board, as plain text."""

from collections.abc import Iterator, Sequence

from wordsearch.core.grid import Grid
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.engine.cover.cover import Cover, Piece
from wordsearch.engine.finds import Find, Group
from wordsearch.engine.solution import Solution
from wordsearch.library.report import as_text, column_width, heading, unknown_cell_lines, where
from wordsearch.render import wildcards
from wordsearch.render.cover import cover_tally, other_cells
from wordsearch.render.solved import finds_tally

_UNEXPLAINED = "*"  # on the map, in place of a word's number
_NO_WORD = "·"  # a letter of the message, or one that is not yet revealed


def finds_report(puzzle: Puzzle, finds: Sequence[Find], list_report: str) -> str:
    """List the finds in groups, after the report on the puzzle's list if it has one."""
    tally = finds_tally(finds, puzzle.rule)
    if list_report:
        lines = [gettext("Other words, from the dictionary. {tally}.", tally=tally)]
    else:
        lines = list(heading(puzzle, tally))
    titles = {Group.RARER: gettext("Rarer words:"), Group.INSIDE: gettext("Inside longer words:")}
    width = column_width(find.word for find in finds)
    for group in Group:
        if members := [find for find in finds if find.group is group]:
            lines += ["", titles[group]] if group in titles else [""]
            lines += [f"{f.word:{width}}  {where(puzzle, f.word, f.paths)}" for f in members]
    return "\n\n".join(filter(None, [list_report, as_text(lines)]))


def cover_report(solution: Solution, cover: Cover, unrevealed: int) -> str:
    """Number the words, and draw the board with each cell's number beside its letter."""
    puzzle, grid = solution.puzzle, solution.puzzle.grid
    if unrevealed:
        tally = ngettext(
            "{count:,} more word is still hidden",
            "{count:,} more words are still hidden",
            unrevealed,
        )
    else:
        tally = cover_tally(cover, grid)
    lines = [*heading(puzzle, tally), ""]
    digits = len(str(len(cover.pieces)))
    width = column_width(piece.text for piece in cover.pieces)
    for number, piece in enumerate(cover.pieces, 1):
        lines.append(f"{number:{digits}}  {piece.text:{width}}  {_about(solution, piece)}")
    lines += ["", *_map(grid, cover, digits)]
    if remark := other_cells(cover, grid):
        lines += ["", f"{_UNEXPLAINED} {remark}" if cover.unexplained else remark]
    return as_text([*lines, *unknown_cell_lines(solution)])


def _about(solution: Solution, piece: Piece) -> str:
    match = solution.matches.get(piece.text)
    course = wildcards.place_as_read(solution.puzzle.grid, match, piece.path)
    if piece.is_spanning:
        course = gettext("{places}, touching two opposite sides", places=course)
    if piece.is_kept:
        return gettext("kept: {places}", places=course)
    return gettext("a guess: {places}", places=course)


def _map(grid: Grid, cover: Cover, digits: int) -> Iterator[str]:
    labels = dict.fromkeys(cover.unexplained, _UNEXPLAINED)
    for number, piece in enumerate(cover.pieces, 1):
        labels |= dict.fromkeys(piece.path, str(number))
    texts = [
        letter + labels.get(cell, _NO_WORD) if letter else ""
        for cell, letter in enumerate(grid.cells)
    ]
    width = digits + max(map(len, grid.cells))
    for start in range(0, len(texts), grid.cols):
        yield "  ".join(text.ljust(width) for text in texts[start : start + grid.cols]).rstrip()
