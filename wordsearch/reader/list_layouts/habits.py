"""What most lines of a list do. A line that does otherwise may be no entry."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch.reader.kinds import Case, Kind, Line, bare, case_of, is_quoted, is_sentence
from wordsearch.reader.list_layouts.pieces import SIGN_OF_HTML
from wordsearch.reader.list_layouts.wordliness import is_wordlike
from wordsearch.reader.markers import has_marker, have_bare_markers, without_marker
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
    clues_below: bool  # each word's clue is the next line


def habits_of(sample: Sequence[Line]) -> Habits:
    lines = [line for line in sample if line.kind is Kind.TEXT]
    texts = [line.text for line in lines]
    bare_markers = have_bare_markers(texts)
    kinds = [line.kind for line in sample if line.kind is not Kind.DRAWN]
    # Of two cases that are as common, the later one is the entries' and not the title's.
    cases = Counter(case_of(without_marker(text, bare_markers)) for text in reversed(texts))
    return Habits(
        gap=usual_gap([line.gap for line in lines[1:]]) if len(lines) > 2 else 0,
        case=max(cases, key=cases.__getitem__, default=Case.SMALL),
        markers=share(has_marker(text, bare_markers) for text in texts) > 0.6,
        bare_markers=bare_markers,
        sentences=len(texts) > 1 and share(is_sentence(bare(text)) for text in texts) > 0.6,
        wordy=len(texts) > 2 and share(map(_NUMBERED_PHRASE.match, texts)) > 0.6,
        numbers=kinds.count(Kind.NUMBER) > len(texts),
        html=any(SIGN_OF_HTML.search(line.text) for line in sample),
        headings=kinds[:1] == [Kind.HEADING],
        clues_below=len(texts) > 5 and all(map(_is_clue_below, texts[::2], texts[1::2])),
    )


def _is_clue_below(first: str, second: str) -> bool:
    word = without_marker(first).strip()
    is_longer = second.strip().count(" ") > max(word.count(" "), 1)
    return is_wordlike(word) and is_longer and not (is_quoted(second) or has_marker(second))
