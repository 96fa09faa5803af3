"""A line read as a row of letters that are run together."""

import re
from typing import NamedTuple

from wordsearch.core.letters import letters_of
from wordsearch.core.wildcards import QUESTION_MARKS
from wordsearch.reader.grid_layouts.rows import Row, Spacing, is_number, plain_text
from wordsearch.reader.line_kinds import Case, Line
from wordsearch.reader.markers import has_marker

_WIDEST_BOGGLE = 6
_TOKEN = re.compile(r'\d{1,3}[.)](?=[^\W\d])|[^\s,;|"]+')


class RowLook(NamedTuple):
    """What a joined row is like. Rows of one grid are alike."""

    case: Case | None  # None for digits
    is_cramped: bool


def look_of(row: Row) -> RowLook:
    text = "".join(row.cells).replace("Qu", "")
    is_mixed_phrase = "" in row.cells and not (text.isupper() or text.islower())
    if text.isdigit():
        case = None
    elif (text[:1].isupper() and text[1:].islower()) or text[-1:] in "!:" or is_mixed_phrase:
        case = Case.CAPITALISED
    else:  # a row of capitals may have its answers in small letters
        case = Case.SMALL if text.islower() else Case.CAPITALS
    return RowLook(case, row.is_cramped)


def is_all_unknown(row: Row) -> bool:
    """Tell whether a row is only question marks, and so has no look of its own."""
    return bool(row.cells) and QUESTION_MARKS.issuperset(row.cells)


def joined_widths(line: Line) -> set[int]:
    """Return how many cells a line may have, if its first or last token is a row."""
    tokens = _tokens(line)
    rows = [token[0] for token in tokens[:1] + tokens[-1:]]
    if 1 < len(tokens) < 6 and len({len(token[0]) for token in tokens}) == 1 and rows[0][2:]:
        rows.append("".join(token[0] for token in tokens))  # typed in groups, as in "TIGE RXQP"
    return {len(with_tile(letters_of(row))) for row in rows}


def joined_row(line: Line, width: int, words_first: bool = False) -> Row:
    """Read a line as `width` letters if that can be done, and else as a ragged row."""
    tokens = _tokens(line)
    if not tokens:
        return Row(line, Spacing.JOINED, ())
    for token in (tokens[-1], tokens[0]) if words_first else (tokens[0], tokens[-1]):
        if cells := cells_of_width(token[0], width):
            aside, gap = _beside(token, tokens)
            return Row(line, Spacing.JOINED, cells, aside, is_cramped=gap in (" ", ", "))

    text, run_together = tokens[0].string, "".join(token[0] for token in tokens)
    with_gaps = [letter.strip() for letter in letters_of(text)]  # as in "WE ARE OK"
    if len(with_gaps) == width and "".join(with_gaps) == run_together and not has_marker(text):
        return Row(line, Spacing.JOINED, with_gaps)
    if cells := cells_of_width(run_together, width):  # a stray space
        return Row(line, Spacing.JOINED, cells, is_cramped=True)
    nearest = min(tokens[0][0], run_together, key=lambda letters: abs(len(letters) - width))
    return Row(line, Spacing.JOINED, letters_of(nearest), is_cramped=len(tokens) > 1)


def cells_of_width(token: str, width: int) -> list[str] | None:
    """Cut a token into this many cells, with Qu as one if that is what it takes."""
    letters = letters_of(token)
    cuts = [with_tile(letters), letters]
    if width <= _WIDEST_BOGGLE:  # in a wider row, one letter too many is more likely a slip
        cuts += [with_tile(letters, "QU"), with_tile(letters, "qu")]
    return next((cells for cells in cuts if len(cells) == width), None)


def _tokens(line: Line) -> list[re.Match[str]]:
    """Cut a line at spaces and delimiters, without a row's number at either end."""
    tokens = list(_TOKEN.finditer(plain_text(line)))
    for end in (0, -1):
        if len(tokens) > 1 and is_number(tokens[end][0]):
            del tokens[end]
    return tokens


def _beside(token: re.Match[str], tokens: list[re.Match[str]]) -> tuple[str, str]:
    """Return the rest of the line beside its first or last token, and the gap between them."""
    text = token.string
    if len(tokens) == 1:
        return "", ""
    if token is tokens[0]:
        aside, gap = text[tokens[1].start() :], text[token.end() : tokens[1].start()]
    else:
        aside, gap = text[: tokens[-2].end()], text[tokens[-2].end() : token.start()]
    gap_took_a_quote = aside.count('"') % 2
    return aside.replace('"', "") if gap_took_a_quote else aside, gap


def with_tile(letters: list[str], tile: str = "Qu") -> list[str]:
    """Put the letters of a tile into one cell, wherever they follow one another."""
    if tile[0] not in letters:
        return letters
    return "\0".join(letters).replace("\0".join(tile), tile).split("\0")
