"""What the grammars of our own text and CSV share."""

import re
from dataclasses import dataclass, field

from wordsearch.formats.head_lines import Head
from wordsearch.reader.account import Column, Role

LABEL = re.compile(r"\w+:")
LINES_A_STEP = 1_000
_SIZE = re.compile(r"([1-9][0-9]{0,5}) x ([1-9][0-9]{0,5})")


class NotOurs(Exception):
    """The text departs from our grammar."""


@dataclass
class FileParts:
    """What has been read of a file so far."""

    head: Head
    rows: list[list[str]] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    roles: dict[int, Role] = field(default_factory=dict)  # by the index of the line
    columns: tuple[Column, ...] = ()


def size_of_line(text: str) -> tuple[int, int] | None:
    """Read a size line such as `7 x 8`."""
    size = _SIZE.fullmatch(text)
    return (int(size[1]), int(size[2])) if size else None
