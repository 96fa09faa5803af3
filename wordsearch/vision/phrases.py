"""A page's lines as phrases, and what the grid says of each."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.rules import Rule
from wordsearch.engine.search import locate
from wordsearch.engine.typos.near_misses import NearMissFinder
from wordsearch.vision.cleaning import (
    hidden_words,
    in_even_case,
    is_label,
    is_two_letters,
    phrases_in,
    spellings_of,
)
from wordsearch.vision.lost_letters import with_lost_letters
from wordsearch.vision.text_lines import TextLine

MOST_WORDS = 3  # in one listed phrase


class Phrases(NamedTuple):
    lines: list[TextLine]  # one for each phrase
    hidden: dict[TextLine, list[str]]  # the words of the grid that a line stands for
    one_off: set[TextLine]  # lines that would be in the grid but for one letter


def phrases_alone(lines: Sequence[TextLine]) -> Phrases:
    """Give the phrases of a page for which there is no grid."""
    return Phrases(_in_even_case(_one_to_a_phrase(lines)), {}, set())


def phrases_by_grid(
    lines: Sequence[TextLine], grid: Grid, rule: Rule, language: str
) -> Job[Phrases]:
    """Look for each phrase in the grid."""
    if not grid.cells:
        return phrases_alone(lines)
    lines = _one_to_a_phrase(lines)
    spellings = yield from with_lost_letters([line.text for line in lines], grid, rule, language)
    lines = [replace(line, text=spellings.get(line.text, line.text)) for line in lines]
    lines = _in_even_case(lines)
    wanted = []
    for line in lines:
        wanted += spellings_of(line.text) + line.text.split()
    in_grid = yield from locate(grid, list(dict.fromkeys(wanted)), rule)
    hidden, one_off, finder = {}, set(), NearMissFinder(grid, rule)
    for line in lines:
        if is_two_letters(line.text):  # any grid holds it
            continue
        if words := hidden_words(line.text, in_grid):
            hidden[line] = words
        elif could_be_listed(line):
            misses, _ = yield from finder.find(line.text)
            if misses:
                one_off.add(line)
    return Phrases(lines, hidden, one_off)


def _one_to_a_phrase(lines: Sequence[TextLine]) -> list[TextLine]:
    """Make a line of each phrase. Those of one line keep its place on the page."""
    phrases = []
    for line in lines:
        text = line.text.strip()
        texts = [text] if is_two_letters(text) else phrases_in(text)
        phrases += [replace(line, text=phrase) for phrase in texts]
    return phrases


def _in_even_case(lines: Sequence[TextLine]) -> list[TextLine]:
    sample = [line.text for line in lines if line.is_confident]
    texts = in_even_case([line.text for line in lines], sample)
    return [replace(line, text=text) for line, text in zip(lines, texts, strict=True)]


def could_be_listed(line: TextLine) -> bool:
    words = line.text.split()
    return len(words) <= MOST_WORDS and max(map(len, words)) > 2 and not is_label(line.text)
