"""A whole puzzle from text."""

import re

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle
from wordsearch.formats.grid_text import read_grid
from wordsearch.formats.link import is_link, read_link
from wordsearch.formats.puzzle_json import read_json
from wordsearch.formats.word_text import read_words


def read_puzzle(text: str) -> Job[Puzzle]:
    """JSON, or a grid and then, after a blank line, its words."""
    if is_link(text):
        return read_link(text).puzzle
    if text.lstrip().startswith("{"):
        return read_json(text)
    grid_text, *word_text = re.split(r"\n\s*\n", text.strip(), maxsplit=1)
    grid = yield from read_grid(grid_text)
    if not grid.cells:
        raise InputError("There is no grid in the input.")
    return Puzzle(grid, (yield from read_words("".join(word_text))))
