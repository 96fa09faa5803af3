"""A line that has been read as a row of cells, and what may stand in a cell."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from wordsearch.core.letters import letters_of
from wordsearch.core.limits import MAX_SIDE, MAX_TILE_LENGTH
from wordsearch.reader.line_kinds import Line
from wordsearch.reader.weighing import usual_gap

LONGEST_ROW = MAX_SIDE * (MAX_TILE_LENGTH + 4)  # in characters
LONGEST_TYPED_TILE = 3  # in characters
_PLAIN_SEPARATORS = str.maketrans("│┃║¦、，،；", "||||,,,;")
_ROW_NAME = re.compile(r"(?i)^\s*+row +(?=\d)")
_NUMBER = re.compile(r"\d{1,3}[.:)]?")


class Spacing(Enum):
    """What stands between a row's cells: nothing, spaces, or a delimiter such as a comma."""

    JOINED = auto()
    SPACED = auto()
    DELIMITED = auto()


class Row(NamedTuple):
    line: Line
    spacing: Spacing
    cells: Sequence[str]  # a delimited row's may still include words beside the grid
    aside: str = ""  # the words beside the grid
    outline: str = ""  # a spaced row's cells as they stand in the line
    is_cramped: bool = False  # a joined row with only one space before or after more text


Block = list[Row]  # rows on neighbouring lines that look alike


def gap_between(rows: Sequence[Row]) -> int:
    """Return how many empty lines stand between most of these rows."""
    return usual_gap([row.line.gap for row in rows[1:]])


def blocks_of(rows: Sequence[Row]) -> list[Block]:
    """Cut rows apart where more empty lines than usual stand between them."""
    gap, blocks = gap_between(rows), [[rows[0]]]
    for above, row in pairwise(rows):
        if row.line.gap > gap and row.line.at > above.line.at + 1:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def plain_text(line: Line) -> str:
    """Return a line with ASCII's separators, and spaces for the "Row" of "Row 1:"."""
    text = line.text[:LONGEST_ROW].translate(_PLAIN_SEPARATORS)
    return _ROW_NAME.sub(as_spaces, text)


def as_spaces(match: re.Match[str]) -> str:
    """Blank out a match, so that the letters after it keep their columns."""
    return " " * len(match[0])


def is_letter(token: str) -> bool:
    """Tell whether a token is one grapheme of any kind, or Qu."""
    if len(token) == 1 or token == "Qu":
        return True
    return len(token) <= MAX_TILE_LENGTH and len(letters_of(token)) == 1


def is_number(token: str) -> bool:
    """Tell whether a token could number a row or a column."""
    return _NUMBER.fullmatch(token) is not None


def is_letter_or_number(token: str) -> bool:
    return is_letter(token) or is_number(token)


def is_tile(token: str) -> bool:
    """Tell whether a token is short enough for a cell, or for a row's number."""
    return (len(token) <= LONGEST_TYPED_TILE and " " not in token) or is_letter_or_number(token)
