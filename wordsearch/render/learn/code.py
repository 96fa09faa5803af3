"""The taught code as it is shown: coloured, and with its comments in the user's language."""

import keyword
import re

from wordsearch.core.sentences import pgettext
from wordsearch.engine.trace.stepping import Kind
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


def with_translated_comments(lines: tuple[str, ...]) -> tuple[str, ...]:
    comments = {kind.value: comment for kind, comment in _comments().items()}
    parts = (line.partition("# ") for line in lines)
    return tuple(code + sign + comments.get(comment, comment) for code, sign, comment in parts)


def _comments() -> dict[Kind, str]:
    return {
        Kind.OFF: pgettext("comment in code", "off the board"),
        Kind.USED: pgettext("comment in code", "already used"),
        Kind.WRONG: pgettext("comment in code", "wrong letter"),
        Kind.ENTER: pgettext("comment in code", "step in"),
        Kind.FOUND: pgettext("comment in code", "word found"),
        Kind.BACK: pgettext("comment in code", "step back"),
        Kind.PRUNE: pgettext("comment in code", "prune"),
        Kind.STRIKE: pgettext("comment in code", "strike it"),
        Kind.MISSING: pgettext("comment in code", "not found"),
        Kind.DONE: pgettext("comment in code", "done"),
    }
