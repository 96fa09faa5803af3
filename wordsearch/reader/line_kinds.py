"""Each line classified once, by its own looks. The layout decides later what it is for."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordsearch.formats.fields import QUOTED, whole_field
from wordsearch.reader import telltales
from wordsearch.reader.lines import is_empty

_LONGEST_LABEL = 300
_WIDEST_GAP = 3
_QUOTED_WORD = re.compile(rf"{QUOTED}(?:$|: )")
_EMPTY_QUOTED_CELL = re.compile(r'(?<![^,;\t])""(?![^,;\t])')
_FIRST_WORD = re.compile(r"[^\W\d_][-']?[^\W\d_]+")
_WILDCARD_BEFORE_LETTER = re.compile(r"\?[^\W\d_]")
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


class Case(Enum):
    SMALL = auto()
    CAPITALISED = auto()
    CAPITALS = auto()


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
    if telltales.EXPORT_SETTING.fullmatch(line.rstrip(" ")):
        return Kind.EXPORT_SETTING
    text = bare(line)
    is_label_with_commas = "," in text and (
        text.lower().startswith("answer key:") or telltales.PROSE.fullmatch(text[:_LONGEST_LABEL])
    )
    if is_quoted(line) and not is_label_with_commas:  # a spreadsheet quotes such a line
        return Kind.TEXT
    label, colon, rest = text[:_LONGEST_LABEL].lstrip(": ").partition(":")
    rest = rest.strip(":* ")
    label = label.strip("* ")
    if telltales.ANSWERS.fullmatch(label) and (not rest or label.lower().startswith("answer")):
        return Kind.ANSWERS
    if len(text) > _LONGEST_LABEL:
        return Kind.TEXT
    if telltales.LABEL.fullmatch(label) and not rest:
        return Kind.LABEL
    if telltales.MARKED_TITLE.fullmatch(line.strip()):
        return Kind.TITLE
    if telltales.PROSE.fullmatch(text) and not (rest and telltales.LEAD.match(text)):
        return Kind.PROSE
    if colon and not rest:
        return Kind.HEADING
    return Kind.NUMBER if text.isdecimal() else Kind.TEXT


def opens_a_key(line: Line) -> bool:
    return line.kind is Kind.ANSWERS and line.gap > 0


def is_quoted(line: str) -> bool:
    """Tell whether a line is a word in quotes, alone or with a colon and its clue."""
    return _QUOTED_WORD.match(line) is not None


def bare(line: str) -> str:
    """Strip a line of the empty cells, the quotes and the emphasis around it."""
    text = line.strip(" \t,;|")
    if '""' in text:
        text = _EMPTY_QUOTED_CELL.sub("", text).strip(" \t,;|")
    if text.count('"') == 2 + text.count('""') * 2:
        text = whole_field(text)
    return text.strip("#* ").removeprefix("__").removesuffix("__") if "___" not in text else text


def title_of(line: str) -> str:
    """Return the title that a line gives, without the marks that make it one."""
    if marked := telltales.MARKED_TITLE.fullmatch(line.strip()):
        return whole_field(marked["hashed"] or marked["labelled"] or "")
    return " ".join(bare(line).rstrip(":*").split())


def is_sentence(text: str) -> bool:
    """Tell whether a text is prose, and not a phrase or several words between commas."""
    if not text.endswith((".", "!", "?", "…")):
        return False
    if text.endswith("?."):  # the last letter is unknown
        return False
    if text.endswith("?") and _WILDCARD_BEFORE_LETTER.search(text):  # C?T D?G H?N CO??
        return False
    lengths = [len(clause.split()) for clause in re.split("[,;]", text)]
    return max(lengths) > 3 or (len(lengths) > 1 and sum(lengths) > 2 * len(lengths))


def case_of(text: str) -> Case:
    """Tell how a text's first word is written. A script without capitals counts as small."""
    first = _FIRST_WORD.search(text[:99])
    word = first[0] if first else ""
    if word.isupper():
        return Case.CAPITALS
    return Case.CAPITALISED if word[:1].isupper() else Case.SMALL
