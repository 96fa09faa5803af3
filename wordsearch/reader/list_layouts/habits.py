"""What most lines of a list do. A line that does otherwise may be no entry."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from wordsearch.reader.line_kinds import Case, Kind, Line, bare, case_of, is_quoted, is_sentence
from wordsearch.reader.list_layouts.pieces import SIGN_OF_HTML
from wordsearch.reader.list_layouts.wordliness import is_wordlike
from wordsearch.reader.markers import has_marker, have_bare_markers, without_marker
from wordsearch.reader.telltales import NUMBERED_TITLE
from wordsearch.reader.weighing import share, usual_gap

_NUMBERED_PHRASE = re.compile(r"\s*+\d+[.)]? +\w\S* (?:[^\W\d]\S* ?){2}")


@dataclass(frozen=True)
class Habits:
    gap: int  # empty lines between entries
    case: Case
    markers: bool
    bare_markers: bool
    sentences: bool
    wordy: bool  # the lines are numbered clues, with no words
    numbers: bool  # the words themselves are numbers
    html: bool
    headings: bool  # the list begins with a line such as "Pets:"
    subheadings: bool  # each paragraph begins with a line such as "Fruit"
    clues_below_from: int | None  # the index from which each word's clue is the next line


def habits_of(sample: Sequence[Line]) -> Habits:
    lines = [line for line in sample if line.kind is Kind.TEXT]
    texts = [line.text for line in lines]
    bare_markers = have_bare_markers(
        [line.text for line in sample if line.kind in (Kind.TEXT, Kind.HEADING)]
    )
    kinds = [line.kind for line in sample if line.kind is not Kind.DRAWN]
    # Of two cases that are as common, the later one is the entries' and not the title's.
    cases = Counter(case_of(without_marker(text, bare_markers)) for text in reversed(texts))
    case = max(cases, key=cases.__getitem__, default=Case.SMALL)
    return Habits(
        gap=usual_gap([line.gap for line in lines[1:]]) if len(lines) > 2 else 0,
        case=case,
        markers=share(has_marker(text, bare_markers) for text in texts) > 0.6,
        bare_markers=bare_markers,
        sentences=len(texts) > 1 and share(is_sentence(bare(text)) for text in texts) > 0.6,
        wordy=len(texts) > 2 and share(map(_NUMBERED_PHRASE.match, texts)) > 0.6,
        numbers=kinds.count(Kind.NUMBER) > len(texts),
        html=any(SIGN_OF_HTML.search(line.text) for line in sample),
        headings=kinds[:1] == [Kind.HEADING],
        subheadings=_have_subheadings(lines, case),
        clues_below_from=_start_of_pairs(lines),
    )


def is_subheading(text: str, usual: Case) -> bool:
    """Tell whether a line could head some entries, since it is written in a grander way."""
    text = bare(text)
    is_grander = case_of(text) is not Case.SMALL and case_of(text) is not usual
    return bool(is_grander or NUMBERED_TITLE.match(text)) and is_wordlike(text)


def _have_subheadings(lines: Sequence[Line], case: Case) -> bool:
    firsts = [line for line, below in pairwise(lines[1:]) if line.gap and not below.gap]
    others = [line for line in lines[1:] if not line.gap]
    return (
        len(others) > 2 * len(firsts) > 0
        and all(is_subheading(line.text, case) for line in firsts)
        and share(is_subheading(line.text, case) for line in others) < 0.2
        and (len(firsts) > 1 or (not lines[1].gap and is_subheading(lines[0].text, case)))
    )


def _start_of_pairs(lines: Sequence[Line]) -> int | None:
    """Find where words and longer texts begin to take turns: at the top, or under a title."""
    for pairs in (lines, lines[1:]):
        texts = [line.text for line in pairs]
        if len(texts) > 5 and all(map(_is_clue_below, texts[::2], texts[1::2])):
            return pairs[0].at
    return None


def _is_clue_below(first: str, second: str) -> bool:
    word = without_marker(first).strip()
    is_longer = second.strip().count(" ") > max(word.count(" "), 1)
    return is_wordlike(word) and is_longer and not (is_quoted(second) or has_marker(second))
