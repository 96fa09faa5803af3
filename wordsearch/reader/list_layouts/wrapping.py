"""Whether a line with no clue of its own is the rest of the clue above it, or more words."""

from itertools import islice
from typing import NamedTuple

from wordsearch.reader.line_kinds import Line, bare
from wordsearch.reader.list_layouts.layout import ListLayout
from wordsearch.reader.list_layouts.pieces import words_in
from wordsearch.reader.list_layouts.wordliness import is_wordlike
from wordsearch.reader.telltales import ARTICLE, SMALL_WORD
from wordsearch.reader.weighing import weight_of

_ENOUGH = 0.55  # evidence that a line goes on with a clue
_CLOSE = 0.4  # evidence this near to enough leaves a doubt
_STOPS = (".", "!", "?")
_MOST_WORDS_TRIED = 20


class Wrapping(NamedTuple):
    goes_on: bool
    is_sure: bool


def wrapping_of(line: Line, above: Line, clue: str, layout: ListLayout) -> Wrapping:
    """Weigh the signs that a line goes on with the `clue` that the line above ends in."""
    text, parts = bare(line.text), clue.split()
    lacks_its_marker = layout.habits.markers
    starts_midway = text[:1].islower() and not is_wordlike(text)
    words = list(islice(words_in(text), _MOST_WORDS_TRIED))
    could_be_words = all(map(is_wordlike, words)) and not text.endswith(_STOPS)
    evidence = weight_of(
        (0.7 if lacks_its_marker else 0.6, lacks_its_marker or starts_midway),
        (0.6, _breaks_off(clue)),
        (0.6, _indent(line) > _indent(above)),
        (0.3, len(parts) > 3),
        (0.3, text.endswith(_STOPS)),
        (-0.6, len(parts) == 1),  # so short a line had room for more
        (-0.4, could_be_words),
        (-0.3, could_be_words and len(words) > 1),
    )
    goes_on = (lacks_its_marker or starts_midway) and evidence >= _ENOUGH
    is_sure = evidence >= _ENOUGH + _CLOSE if goes_on else evidence <= _ENOUGH - _CLOSE
    return Wrapping(goes_on, is_sure)


def _breaks_off(clue: str) -> bool:
    """Tell whether a clue ends as "Swims in" does, and not as "to go"."""
    before, _, last = clue.rpartition(" ")
    ends_small = before and SMALL_WORD.fullmatch(last) and not ARTICLE.fullmatch(f"{before} ")
    return bool(ends_small) or clue.endswith(",")


def _indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())
