"""A blank for each letter of the hidden message, with its punctuation printed between them."""

from wordsearch.core.letters import letters_of
from wordsearch.core.puzzle import Puzzle
from wordsearch.paper.drawing import BLACK, Mark, Point, Stroke
from wordsearch.paper.layout.blocks import THIN, Block, stacked
from wordsearch.paper.layout.looks import Look
from wordsearch.paper.layout.pens import one_line
from wordsearch.paper.page_setup import Style

_BLANK, _WIDE_BLANK = 7, 9.5  # with the gap after it; the second is for large handwriting
_BLANK_GAP = 1.4
_WORD_GAP = 5
_ROW = 9


def message_blanks(puzzle: Puzzle, look: Look, width: float) -> Block | None:
    if not puzzle.message:
        return None
    pen = look.text()
    label = look.setup.label("message_start" if puzzle.has_filler else "message")
    blank = _WIDE_BLANK if look.setup.style in (Style.CLASSROOM, Style.LARGE_PRINT) else _BLANK
    blanks: list[tuple[Point, ...]] = []
    marks: list[Mark] = []
    x, y = 0.0, float(_ROW)
    for word in one_line(puzzle.message).split():
        pieces = _pieces(word, puzzle)
        widths = [pen.width(piece) + _BLANK_GAP if piece else blank for piece in pieces]
        if x and x + sum(widths) > width:
            x, y = 0, y + _ROW
        for piece, piece_width in zip(pieces, widths, strict=True):
            if x + piece_width > width:
                x, y = 0, y + _ROW
            if piece:
                marks.append(pen.write([piece], x, y - pen.baseline))
            else:
                blanks.append(((x + THIN, y), (x + blank - _BLANK_GAP, y)))
            x += piece_width
        x += _WORD_GAP
    rows = Block(width, y + 0.3 * pen.em, (*marks, Stroke(tuple(blanks), THIN, BLACK)))
    lines = pen.wrap(label, width)
    heading = Block(width, len(lines) * pen.leading, (pen.write(lines, 0),))
    return stacked([heading, rows], 0).mirrored(puzzle.grid.right_to_left)


def _pieces(word: str, puzzle: Puzzle) -> list[str]:
    """Give "" for each cell that a word of the message takes, and its other signs as they are."""
    pieces = []
    for letter in letters_of(word):
        cells = len(letters_of(puzzle.grid.alphabet.key(letter)))
        pieces += [""] * cells if cells else [letter]
    return pieces
