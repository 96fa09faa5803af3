"""A blank for each letter of the hidden message, with its punctuation printed between them."""

from dataclasses import dataclass

from wordsearch.core.answers import AnswerKey
from wordsearch.core.letters import letters_of
from wordsearch.core.message import is_written_out
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.echoes import words_with_echoes
from wordsearch.paper.drawing import BLACK, Mark, Point, Stroke
from wordsearch.paper.layout.blocks import THIN, Block, stacked
from wordsearch.paper.layout.entries import sheet_entries
from wordsearch.paper.layout.looks import Look
from wordsearch.paper.layout.pens import Pen, one_line
from wordsearch.paper.layout.wording import named_words
from wordsearch.paper.page_setup import PageSetup, Style

_BLANK, _WIDE_BLANK = 7, 9.5  # with the gap after it; the second is for large handwriting
_BLANK_GAP = 1.4
_WORD_GAP = 5
_ROW = 9
_MOST_WORDS_NAMED = 4


@dataclass(frozen=True)
class MessageGuide:
    """What a solver on paper must be told to get the message."""

    spacing: int = 1  # it is every nth unused letter
    # Ringed inside another word, one of these would leave its own letters among the unused.
    words_with_echoes: tuple[int, ...] = ()
    is_brief: bool = False  # a book in large type has little room, and explains at the front
    is_written_out: bool = False  # the grid has AE for its Ä


def guide_for(key: AnswerKey, is_brief: bool = False) -> MessageGuide:
    place = key.message_place
    if not place:
        return MessageGuide()
    return MessageGuide(
        place.spacing, tuple(words_with_echoes(key)), is_brief, is_written_out(key.puzzle, place)
    )


def message_blanks(
    puzzle: Puzzle, guide: MessageGuide, look: Look, width: float, points: float
) -> Block | None:
    if not puzzle.message:
        return None
    pen = look.text(points)
    blank = _WIDE_BLANK if look.setup.style in (Style.CLASSROOM, Style.LARGE_PRINT) else _BLANK
    blanks: list[tuple[Point, ...]] = []
    marks: list[Mark] = []
    x, y = 0.0, float(_ROW)
    for word in one_line(puzzle.message).split():
        pieces = _pieces(word, puzzle, guide)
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
    caution = _caution(puzzle, guide.words_with_echoes, look.setup)
    instruction = _instruction(puzzle, guide, look.setup)
    parts = [
        _wrapped(caution, look.bold(points), width) if caution else None,
        _wrapped(instruction, pen, width),
    ]
    leftward = puzzle.grid.right_to_left
    wording = stacked(parts, 0).mirrored(leftward or look.right_to_left)
    return stacked([wording, rows.mirrored(leftward)], 0)


def _wrapped(text: str, pen: Pen, width: float) -> Block:
    lines = pen.wrap(text, width)
    return Block(width, len(lines) * pen.leading, (pen.write(lines, 0),))


def _instruction(puzzle: Puzzle, guide: MessageGuide, setup: PageSetup) -> str:
    if guide.spacing == 1:
        return setup.label("message_start" if puzzle.has_filler else "message")
    name = "message_spaced_brief" if guide.is_brief else "message_spaced"
    return setup.filled_label(name, "{number}", str(guide.spacing))


def _caution(puzzle: Puzzle, words: tuple[int, ...], setup: PageSetup) -> str:
    """Name the words to find alone, unless they are many or the sheet keeps one of them secret."""
    if not words:
        return ""
    if len(words) > _MOST_WORDS_NAMED or not puzzle.show_list or any(map(puzzle.clue, words)):
        return setup.label("each_alone")
    names = [entry.text for entry in sheet_entries(puzzle, setup) if entry.index in words]
    return setup.filled_label("alone", "{words}", named_words(names, setup))


def _pieces(word: str, puzzle: Puzzle, guide: MessageGuide) -> list[str]:
    """Give "" for each cell that a word of the message takes, and its other signs as they are."""
    pieces, alphabet = [], puzzle.grid.alphabet
    for letter in letters_of(word):
        cells = alphabet.length(alphabet.variants(letter)[0] if guide.is_written_out else letter)
        pieces += [""] * cells if cells else [letter]
    return pieces
