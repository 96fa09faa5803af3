"""The last long list that was read, so that typing in the grid does not read all of it again."""

from contextlib import suppress

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle
from wordsearch.reader.account import NO_CHOICES, Choices
from wordsearch.reader.list_layouts.choosing import SAMPLE_WIDTH
from wordsearch.reader.lists import read_words
from wordsearch.reader.opened import WordList

_LONG = 20_000  # characters
# The start of a list holds all of the sample from which the reader chooses its layout.
_START_LINES = 120

_last: list[tuple[object, WordList]] = []  # all that a reading depended on, and that reading


def read_words_box(text: str, choices: Choices, within: Puzzle) -> Job[WordList]:
    """Read a list. A long one is read again only if this grid reads its start in another way."""
    if len(text) < _LONG:
        return (yield from read_words(text, choices, within))
    key = yield from _key(text, choices, within)
    if not _last or _last[0][0] != key:
        listed = yield from read_words(text, choices, within)
        _last[:] = [(key, listed)]
    return _last[0][1]


def remember(text: str, within: Puzzle, listed: WordList) -> Job[None]:
    """Keep a list that was read, with no choices, while a paste was sorted out."""
    if len(text) >= _LONG:
        _last[:] = [((yield from _key(text, NO_CHOICES, within)), listed)]


def _key(text: str, choices: Choices, within: Puzzle) -> Job[object]:
    start = yield from stage(_read_start(text, choices, within), 0, 0)
    # Where phrases are split, the grid is asked about each one, however far down.
    asked = (within.grid, within.rule) if start.account.splits_phrases else None
    return text, choices, start, asked


def _read_start(text: str, choices: Choices, within: Puzzle) -> Job[WordList]:
    lines = text.split("\n", _START_LINES)[:_START_LINES]
    with suppress(InputError):  # code cannot be read in part, and never needs the grid
        start = "\n".join(line[:SAMPLE_WIDTH] for line in lines)
        return (yield from read_words(start, choices, within))
    return WordList()
