"""Which lines of a column were broken only because they were full."""

import re
from itertools import pairwise

from wordsearch.documents.pdf_spans import Span
from wordsearch.reader.markers import BULLETS
from wordsearch.vision.averages import median

MARKED = re.compile(rf"(?:\(?(\d{{1,3}})[.)]|[a-z][.)]|[*–-]|_+)\s|[{BULLETS}]")  # an entry's start

_WORDS_IN_A_CLUE = 2.5  # on average, at least
_FULL_LINE = 28  # ems: a shorter line with nothing beside it was ended on purpose
_GUTTER = 2  # ems, at most

Phrases = list[Span]  # a column, from the top down


def holds_clues(column: Phrases) -> bool:
    words = sum(len(MARKED.sub("", phrase.text, count=1).split()) for phrase in column)
    return words >= _WORDS_IN_A_CLUE * len(column)


def line_lengths(columns: list[Phrases]) -> list[float]:
    """Estimate how long a line of each column may be before it wraps."""
    lefts = [min(phrase.left for phrase in column) for column in columns]
    size = columns[0][0].size
    lengths = [after - before - _GUTTER * size for before, after in pairwise(lefts)]
    lengths.append(median(lengths) if lengths else _FULL_LINE * size)
    return [
        max(length, *(phrase.width for phrase in column))
        for length, column in zip(lengths, columns, strict=True)
    ]


def is_wrapped(before: Span, after: Span, line_length: float) -> bool:
    """Tell whether the first word of a line would not have fitted on the line before."""
    first_word = after.width * len(after.text.split(" ")[0]) / len(after.text)
    return before.width + after.size + first_word > line_length


def unwrapped(lines: Phrases) -> str:
    """Join the lines of one entry. A hyphen stays, since the word may be spelt with one."""
    parts = [lines[0].text]
    for line in lines[1:]:
        if not re.fullmatch(r"\w-", parts[-1][-2:]):
            parts.append(" ")
        parts.append(line.text)
    return "".join(parts)
