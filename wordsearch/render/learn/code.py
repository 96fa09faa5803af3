"""A line of the taught code, coloured."""

import keyword
import re

from wordsearch.render.html import Html, join, tag

# A string is matched only so that a "#" or a keyword inside it is left alone.
_STRING = r""" "(?:\\.|[^"\\])*"? | '(?:\\.|[^'\\])*'? """
_PIECE = re.compile(rf"({_STRING} | \#.* | \w+)", re.VERBOSE)


def coloured(line: str) -> Html:
    """Put keywords in `b` elements, and a comment in an `i`."""
    return join(map(_coloured_piece, _PIECE.split(line)), "\n")


def _coloured_piece(piece: str) -> str:
    if piece.startswith("#"):
        return tag("i", piece)
    return tag("b", piece) if keyword.iskeyword(piece) else piece
