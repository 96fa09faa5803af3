"""A text cut into lines."""

import re
from collections.abc import Sequence

from wordsearch.core.jobs import Job, batches
from wordsearch.core.letters import composed
from wordsearch.core.limits import MAX_CELLS, MAX_WORDS, check_size, check_word_count
from wordsearch.reader.account import Choices, Role
from wordsearch.reader.refusals import BinaryData, TooManyEntries

_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\u00ad\x1a]")
_MAIL_QUOTE = re.compile(r"(?m)^>(?: |\r?$)")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_WHOLE_LINES = re.compile(r"(?s).{1,60000}[^\r\n]*\r?\n?")
_EMPTY = re.compile(r'(?:[\s,;|]|"")*+')


def lines_of(text: str) -> Job[list[str]]:
    """Cut a text into lines, without the characters that cannot be seen."""
    check_size(len(text))
    if len(text) > 2**20:
        # Counted in C, so that a refusal is quick. Clues and empty lines may double the count.
        entries = sum(text.count(mark) - text.count(mark * 2) for mark in "\n,;")
        if entries > 2 * (MAX_WORDS + MAX_CELLS):
            raise TooManyEntries(MAX_CELLS, MAX_WORDS)
    if "\0" in text:
        raise BinaryData
    lines: list[str] = []
    for chunk in _WHOLE_LINES.finditer(text):
        yield 0
        seen = _ODD_SPACE.sub(" ", _UNSEEN.sub("", chunk[0]))
        lines += composed(_MAIL_QUOTE.sub("", seen)).splitlines()
    return lines


def check_line_count(lines: Sequence[str]) -> None:
    """Refuse too many words before any is read. Some lines may be headings or borders."""
    check_word_count(len(lines) - lines.count("") - 1_000)


def is_empty(line: str) -> bool:
    """Tell whether a line is blank, or is a table's row of empty cells."""
    rest = line.strip(" \t,;|")
    return not rest or _EMPTY.fullmatch(rest) is not None


def chosen_roles(lines: Sequence[str], choices: Choices) -> Job[dict[int, Role]]:
    """Return the roles that the user gave to lines, by index."""
    role_of = dict(choices.lines)
    chosen: dict[int, Role] = {}
    for _, indices in batches(range(len(lines) if role_of else 0), 20_000):
        yield 0
        chosen |= {at: role for at in indices if (role := role_of.get(lines[at].strip()))}
    return chosen
