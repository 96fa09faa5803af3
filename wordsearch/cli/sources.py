"""Input named on the command line."""

import sys

from wordsearch.core.limits import MAX_BYTES
from wordsearch.formats.decoding import decode


def read_text(name: str) -> str:
    """A file's text, or standard input's for `-`."""
    if name == "-":
        return decode(sys.stdin.buffer.read(MAX_BYTES + 1))
    with open(name, "rb") as file:
        return decode(file.read(MAX_BYTES + 1))


def notice(text: str) -> None:
    """Say how the input was taken, apart from the results."""
    print(f"wordsearch: {text}", file=sys.stderr)
