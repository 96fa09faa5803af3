"""Puzzles that we saved together: JSON or links, one to a line, or texts one after another."""

import re

from wordsearch.core.jobs import Job
from wordsearch.core.rules import Rule
from wordsearch.formats.link import is_link
from wordsearch.formats.puzzle_text import WORDS_HEADING
from wordsearch.reader.exact.literals import is_json_puzzle
from wordsearch.reader.exact.own_files import read_own_file

_HEAD = rf"(?:Title: .*+\n)?Rule: (?:{'|'.join(Rule)})\r?\n"
_STARTS_WITH_A_HEAD = re.compile(_HEAD)
_BEFORE_A_HEAD = re.compile(rf"\n\r?\n(?={_HEAD})")
_WORDS_HEADING = re.compile(rf"^{WORDS_HEADING}\r?$", re.MULTILINE)
_SAMPLE = 10_000  # characters that hold the head of one of our files


def split_saved(text: str) -> list[str]:
    """Return the text of each puzzle of a saved set. Any other text is returned whole."""
    trimmed = text.removeprefix("\ufeff").strip()
    if _STARTS_WITH_A_HEAD.match(trimmed):
        parts = _BEFORE_A_HEAD.split(trimmed)
        is_a_set = all(map(_WORDS_HEADING.search, parts))
    elif _fills_a_line(trimmed.partition("\n")[0]):
        parts = [line for line in trimmed.split("\n") if line.strip()]
        is_a_set = all(map(_fills_a_line, parts))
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
