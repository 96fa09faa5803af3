"""What our own printed pages say beside the grid and the words.

The functions that take a `text` read any language. Those that take `lines` need them to have been
through `sheet_labels.in_english`.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.rules import Rule
from wordsearch.engine.search import locate
from wordsearch.formats.head_lines import MAX_HEAD_LINES
from wordsearch.reader.line_kinds import Kind, classified
from wordsearch.reader.lines import is_empty
from wordsearch.reader.sheet_labels import in_english, is_key_heading

_WORDS_BEND = "Words bend, and step"  # the rest may wrap
_DIRECTIONS = (_WORDS_BEND, "Words run in these")
_EVERY_CELL = ("Every letter is used once.", "Words share no letters, and")
_SPANNING = "One word touches two opposite sides."
_MARKED_ENTRY = re.compile(r"(?:•|\d+\.) ")
_CLUE = re.compile(r"\d+\. .*\(\d+(?:[,\-] ?\d+)*+\)")  # its number, and its answer's lengths
_NUMBER = re.compile(r"No\. \d+")
_COUNT = re.compile(r"(?:• )?Words to find: \d+")
_DIRECTIONS_OVER_A_ROW = re.compile(
    rf"^(?:{'|'.join(_DIRECTIONS)}).*+\n(?:.*+\n){{0,6}}\s*+\S(?:\s\S){{3}}", re.MULTILINE
)
_MOST_MESSAGE_LINES = 8
_ABOVE_BLANKS = re.compile(
    r"^ *+(?:The (?:first )?unused letters spell:|Find all the words first\. Then"
    r"|Count unused letters row|Careful! Find (?:“|each word))",
    re.MULTILINE,
)


def holds_a_worksheet(text: str) -> bool:
    return _DIRECTIONS_OVER_A_ROW.search(_in_english(text)) is not None


def asks_for_a_message(text: str) -> bool:
    english = _in_english(text)
    return bool(_DIRECTIONS_OVER_A_ROW.search(english) and _ABOVE_BLANKS.search(english))


def _in_english(text: str) -> str:
    return "\n".join(in_english(text.split("\n")).lines)


def _is_a_worksheet(lines: Sequence[str], rows: Collection[int]) -> bool:
    return _DIRECTIONS_OVER_A_ROW.search("\n".join(lines[: min(rows) + 1])) is not None


class SheetLines(NamedTuple):
    """The indices of the lines of a worksheet that hold no words. Any other text has none."""

    remarks: Sequence[int] = ()  # its number, how its grid is spelt, its count of unlisted words
    clues: Sequence[int] = ()
    blanks: Sequence[int] = ()  # these end it, and tell how to get its message


def sheet_lines(lines: Sequence[str], rows: Collection[int]) -> SheetLines:
    """Sort out the lines above and below the `rows` of a grid."""
    if not _is_a_worksheet(lines, rows):
        return SheetLines()
    above, below = range(min(rows)), range(max(rows) + 1, len(lines))

    def matching(form: re.Pattern[str], indices: range) -> list[int]:
        return [at for at in indices if form.fullmatch(lines[at].strip())]

    under_directions = takewhile(lambda at: not lines[at].startswith(_DIRECTIONS), reversed(above))
    spelling = [at for at in under_directions if not is_empty(lines[at])]
    from_blanks = dropwhile(lambda at: not _ABOVE_BLANKS.match(lines[at]), below)
    return SheetLines(
        remarks=[*matching(_NUMBER, above), *spelling, *matching(_COUNT, below)],
        clues=matching(_CLUE, below),
        # Another page may follow, but not before an empty line.
        blanks=list(takewhile(lambda at: not is_empty(lines[at]), from_blanks)),
    )


def title_line(lines: Sequence[str], rows: Collection[int], others: Collection[int]) -> int | None:
    """Find a worksheet's title, if no other line could be it. Its grid may well spell it."""
    if not _is_a_worksheet(lines, rows):
        return None
    above = (line for line in classified(lines, 0, min(rows)) if line.at not in others)
    match [line for line in above if line.kind in (Kind.TEXT, Kind.TITLE)]:
        case [line] if line.kind is Kind.TEXT and "\t" not in line.text:
            return line.at
    return None


def is_bending_key(lines: Sequence[str], grid: Grid, words: Sequence[str]) -> Job[bool]:
    """Tell whether a page is a key, which names no rule, and its words are there only if bent."""
    if not _is_key(lines) or len((yield from locate(grid, words, Rule.EIGHT))) == len(words):
        return False
    return len((yield from locate(grid, words, Rule.BOGGLE))) == len(words)


def bending_line(lines: Sequence[str]) -> int | None:
    """Return the index of the line on which a worksheet says that its words bend."""
    top = enumerate(lines[:MAX_HEAD_LINES])
    return next((at for at, line in top if line.lstrip().startswith(_WORDS_BEND)), None)


def kind_lines(lines: Sequence[str], bending_at: int) -> range:
    """Return the indices of an every-cell worksheet's own rules, which stand above its arrows."""
    starts = (at for at in range(bending_at) if lines[at].lstrip().startswith(_EVERY_CELL))
    return range(next(starts, bending_at), bending_at)


def says_spanning(lines: Iterable[str]) -> bool:
    return _SPANNING in " ".join(" ".join(lines).split())


def bending_rule(grid: Grid, words: Sequence[str]) -> Job[Rule]:
    """Tell the two bending rules apart by the words, since a page's arrows are not text."""
    by_sides = yield from locate(grid, words, Rule.SNAKE)
    by_corners_too = yield from locate(grid, words, Rule.BOGGLE)
    return Rule.SNAKE if by_sides and len(by_sides) >= len(by_corners_too) else Rule.BOGGLE


def message_lines(lines: Sequence[str], grid: Grid, last_row: int) -> Job[list[int]]:
    """Return the indices of the hidden message that ends a key's page, if there is one."""
    if not _is_key(lines):
        return []
    below = range(last_row + 1, len(lines))
    filled = [at for at in below if not is_empty(lines[at]) and not lines[at].strip().isdecimal()]
    last: list[int] = []
    for at in reversed(filled):
        if _MARKED_ENTRY.match(lines[at]) or (last and last[0] != at + 1):
            break
        if len(last) == _MOST_MESSAGE_LINES:
            return []
        last.insert(0, at)
    texts = [lines[at] for at in last]
    spelt, letters = grid.alphabet.key("".join(texts)), grid.alphabet.key("".join(grid.cells))
    in_reading_order = iter(letters)
    if not spelt or not all(letter in in_reading_order for letter in spelt):
        return []
    is_double_spaced = all(later > at + 1 for at, later in pairwise(filled))
    if last != filled and not is_double_spaced:
        return last
    # It could be a list, or its end. But a message is in line only where it starts, at the top.
    found = yield from locate(grid, texts, Rule.EIGHT)
    is_a_list = any(paths[0][0] >= grid.cols for paths in found.values())
    return [] if is_a_list else last


def _is_key(lines: Sequence[str]) -> bool:
    return any(map(is_key_heading, lines[:3]))
