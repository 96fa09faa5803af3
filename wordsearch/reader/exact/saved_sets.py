"""Puzzles that we saved together: JSON or links, one to a line, or texts one after another."""

import re
from itertools import pairwise

from wordsearch.core.jobs import Job
from wordsearch.core.rules import Rule
from wordsearch.formats.link import is_link
from wordsearch.formats.puzzle_text import WORDS_HEADING
from wordsearch.reader.exact.literals import is_json_puzzle
from wordsearch.reader.exact.own_files import read_own_file

_RULE = rf"Rule: (?:{'|'.join(Rule)})\r?\n"
# By itself, that line may be a word with its clue. A head has more lines, or an empty one above.
_HEAD = re.compile(
    rf"^Title: .*+\n{_RULE}|^{_RULE}(?=Kind: |Directions: |Recipe: )"
    rf"|(?:\A|(?<=\n\n)|(?<=\n\r\n)){_RULE}",
    re.MULTILINE,
)
_WORDS_HEADING = re.compile(rf"^{WORDS_HEADING}\r?$", re.MULTILINE)
_SAMPLE = 10_000  # characters that hold the head of one of our files


def split_saved(text: str) -> list[str]:
    """Return the text of each puzzle of a saved set. Any other text is returned whole.

    A damaged puzzle is still a part, so that it can be refused by its number.
    """
    trimmed = text.removeprefix("\ufeff").strip()
    if _fills_a_line(trimmed.partition("\n")[0]):
        parts = [line for line in trimmed.split("\n") if line.strip()]
        is_a_set = all(is_link(line) or line.startswith("{") for line in parts)
    elif _HEAD.search(trimmed, 0, _SAMPLE):
        starts = [head.start() for head in _HEAD.finditer(trimmed)]
        ends = pairwise([0, *starts[1:], len(trimmed)])  # remarks above go with the first
        parts = [trimmed[start:end].strip() for start, end in ends]
        is_a_set = bool(_WORDS_HEADING.search(parts[0]))
    else:
        return [text]
    return parts if is_a_set and len(parts) > 1 else [text]


def is_saved(text: str) -> Job[bool]:
    """Tell whether a text is one or more finished puzzles, in a form that we write."""
    if is_link(text) or is_json_puzzle(text) or len(split_saved(text)) > 1:
        return True
    return "rule:" in text[:_SAMPLE].lower() and (yield from read_own_file(text)) is not None


def _fills_a_line(line: str) -> bool:
    return is_link(line) or (line.rstrip().endswith("}") and is_json_puzzle(line))
