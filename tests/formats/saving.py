"""A puzzle in each form that we write, and read back."""

import base64
import zlib

from wordsearch.core.jobs import finish
from wordsearch.engine.solver import solve
from wordsearch.formats.link import Link, write_link
from wordsearch.formats.puzzle_json import write_json
from wordsearch.formats.puzzle_text import write_csv, write_text
from wordsearch.reader.puzzles import read_puzzle

WRITERS = {
    "text": write_text,
    "csv": write_csv,
    "json": lambda puzzle: write_json(finish(solve(puzzle))),
    "make": lambda puzzle: write_link("make", Link(puzzle)),
    "print": lambda puzzle: write_link("print", Link(puzzle)),
    "solve": lambda puzzle: write_link("solve", Link(puzzle)),
    "play": lambda puzzle: write_link("play", Link(puzzle)),
}


def read(text):
    return finish(read_puzzle(text)).puzzle


def reopened(puzzle, form):
    return read(WRITERS[form](puzzle))


def by_hand(text):
    packed = zlib.compress(text if isinstance(text, bytes) else text.encode(), wbits=-15)
    encoded = base64.b64encode(zlib.crc32(packed).to_bytes(4) + packed).decode().rstrip("=")
    return "#/play/v1/" + encoded.replace("z", "za").replace("+", "zb").replace("/", "zc")
