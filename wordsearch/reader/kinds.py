"""Each line classified once, by its own looks. The layout decides later what it is for."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordsearch.formats.fields import whole_field
from wordsearch.reader import vocabulary
from wordsearch.reader.lines import is_empty

_LONGEST_LABEL = 300
_WIDEST_GAP = 3
_QUOTED_WORD = re.compile(r'"(?:[^",]|"")*+"$|"(?:[^"]|"")*+": ')
_DRAWN = re.compile(r"[\s,;|+:]*+(?:[-=_*#~–—\u2500-\u257f][\s,;|+:]*+)++|```\w*\s*")


class Kind(Enum):
    TEXT = auto()  # anything else: rows, words, clues, an unmarked title
    DRAWN = auto()  # a border, an underline, a code fence
    EXPORT_SETTING = auto()  # "#separator:tab"
    TITLE = auto()  # "# Pets" or "Title: Pets"
    LABEL = auto()  # "Words:" or "Word bank"
    HEADING = auto()  # any other line that ends in a colon
    ANSWERS = auto()  # "Answer key"
    NUMBER = auto()
    PROSE = auto()  # an instruction, a line to fill in, a footer


class Line(NamedTuple):
    at: int  # its index in the text
    text: str
    kind: Kind
    gap: int  # how many empty or drawn lines stand right above it


def classified(lines: Sequence[str], start: int, end: int) -> Iterator[Line]:
    """Yield each line of a stretch that is not empty."""
    gap = 0
    for at in range(max(start - _WIDEST_GAP, 0), min(end, len(lines))):
        kind = None if is_empty(lines[at]) else kind_of(lines[at])
        if kind and at >= start:
            yield Line(at, lines[at], kind, min(gap, _WIDEST_GAP))
        gap = gap + 1 if kind in (None, Kind.DRAWN) else 0


def kind_of(line: str) -> Kind:
    if _DRAWN.fullmatch(line):
        return Kind.DRAWN
    if vocabulary.EXPORT_SETTING.fullmatch(line.rstrip(" ")):
        return Kind.EXPORT_SETTING
    if is_quoted(line):
        return Kind.TEXT
    text = bare(line)
    label, colon, rest = text[:_LONGEST_LABEL].partition(":")
    label = label.strip("* ")
    if vocabulary.ANSWERS.fullmatch(label) and (not rest or "key" in label.lower()):
        return Kind.ANSWERS
    if len(text) > _LONGEST_LABEL:
        return Kind.TEXT
    if vocabulary.LABEL.fullmatch(label) and not rest:
        return Kind.LABEL
    if vocabulary.MARKED_TITLE.fullmatch(line.strip()):
        return Kind.TITLE
    if vocabulary.PROSE.fullmatch(text) and not (rest and vocabulary.LEAD.match(text)):
        return Kind.PROSE
    if text.endswith(":") and (not rest or not label) and colon:
        return Kind.HEADING
    return Kind.NUMBER if text.isdecimal() else Kind.TEXT


def is_quoted(line: str) -> bool:
    """Tell whether a line is a word in quotes that no spreadsheet needed, and perhaps its clue."""
    return _QUOTED_WORD.match(line) is not None


def bare(line: str) -> str:
    """Strip a line of the empty cells, the quotes and the emphasis around it."""
    text = line.strip(" \t,;|")
    if text.count('"') == 2 + text.count('""') * 2:
        text = whole_field(text)
    return text.strip("#* ").removeprefix("__").removesuffix("__") if "___" not in text else text


def title_of(line: str) -> str:
    """Return the title that a line gives, without the marks that make it one."""
    if marked := vocabulary.MARKED_TITLE.fullmatch(line.strip()):
        return whole_field(marked["hashed"] or marked["labelled"] or "")
    return " ".join(bare(line).rstrip(":*").split())


def is_sentence(text: str) -> bool:
    """Tell whether a text is prose, and not a phrase or several words between commas."""
    words, clauses = text.count(" ") + 1, text.count(",") + text.count(";") + 1
    return words > 3 and words > 2 * clauses and text.endswith((".", "!", "?", "…"))


def case_of(text: str) -> str:
    """Return "A" for a text in capitals, "a" for one that starts small, and else "Aa"."""
    if text.isupper():
        return "A"
    first = next(filter(str.isalpha, text[:20]), "")
    return "Aa" if first.isupper() else "a"
