"""Text with a position on a page: letters, gathered into lines, words and phrases."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from wordsearch.core.letters import composed, is_right_to_left, letters_of
from wordsearch.vision.averages import median

# Distances are in ems.
_SAME_LINE = 0.3
_WORD_GAP = 0.17
_NUMBER_GAP = 0.4  # between a list's number and its entry, with no space typed
_COLUMN_GAP = 0.6  # with no space typed
_WIDEST_SPACE = 1.0
_WIDEST_LETTER_GAP = 3.0

_MIRRORED = str.maketrans("()[]", ")(][")


@dataclass(eq=False, slots=True)
class Span:
    """A letter, a word or a phrase. Lengths are in points, and run rightwards and downwards."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    order: int  # in which it was drawn
    follows_space: bool = False
    letters: Sequence["Span"] = ()  # of a word or a phrase, from left to right

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def is_one_letter(self) -> bool:
        return len(self.text) == 1 or (len(self.text) < 12 and len(letters_of(self.text)) == 1)

    def is_sized_like(self, other: "Span") -> bool:
        return abs(self.size - other.size) <= 0.12 * other.size


def joined(letters: Sequence[Span], text: str) -> Span:
    """Return the span that covers these letters."""
    first = letters[0]
    return Span(
        composed(text),
        first.left,
        max(letter.right for letter in letters),
        first.baseline,
        size=median(letter.size for letter in letters),
        order=min(letter.order for letter in letters),
        follows_space=first.follows_space,
        letters=letters,
    )


def in_lines(spans: Iterable[Span]) -> list[list[Span]]:
    """Sort spans into lines from the top down, each from left to right."""
    lines: list[list[Span]] = []
    for span in sorted(spans, key=lambda span: span.baseline):
        first = lines[-1][0] if lines else None
        if first and span.baseline - first.baseline <= _SAME_LINE * min(span.size, first.size):
            lines[-1].append(span)
        else:
            lines.append([span])
    return [sorted(line, key=lambda span: span.left) for line in lines]


def with_marks_attached(letters: Iterable[Span]) -> list[Span]:
    """Join accents to their letters, and bring raised or lowered letters onto their line."""
    kept: list[Span] = []
    for letter in _with_marks_last(letter for letter in letters if letter.text):
        last = kept[-1] if kept else letter
        is_level = abs(letter.baseline - last.baseline) < 0.7 * max(letter.size, last.size)
        if kept and _is_mark(letter) and abs(letter.middle - last.middle) < 1.5 * last.size:
            last.text += letter.text
            last.right = max(last.right, letter.right)
            continue
        if is_level and abs(letter.left - last.right) < _WORD_GAP * last.size:
            letter.baseline = last.baseline
        kept.append(letter)
    return kept


def _with_marks_last(letters: Iterable[Span]) -> Iterator[Span]:
    """Put each letter before its marks. Hebrew and Arabic are drawn from the left, marks first."""
    marks: list[Span] = []
    for letter in letters:
        if _is_mark(letter):
            marks.append(letter)
            continue
        yield from (mark for mark in marks if not _lies_on(mark, letter))
        yield letter
        yield from (mark for mark in reversed(marks) if _lies_on(mark, letter))
        marks = []
    yield from marks


def _is_mark(letter: Span) -> bool:
    return unicodedata.category(letter.text[0]).startswith("M")


def _lies_on(mark: Span, letter: Span) -> bool:
    """Tell whether a mark belongs to a letter of a right-to-left script."""
    is_level = abs(mark.baseline - letter.baseline) < 0.7 * letter.size
    is_within = letter.left <= mark.left + 0.02 * letter.size < letter.right
    return is_level and is_within and bool(_runs_leftward(letter.text))


def words_of(line: Sequence[Span]) -> list[Span]:
    """Gather a line of letters into words."""
    groups: list[list[Span]] = []
    follows_space = False
    for letter in line:
        last = groups[-1][-1] if groups else None
        if letter.text == " ":
            follows_space = True
        elif last and letter.text == last.text and letter.left - last.left < 0.3 * letter.width:
            continue  # drawn twice, to look bold or outlined
        elif last and not follows_space and letter.left - last.right < _WORD_GAP * letter.size:
            groups[-1].append(letter)
        else:
            letter.follows_space, follows_space = follows_space, False
            groups.append([letter])
    return [_word(letters) for letters in _parted_if_cells(groups)]


def _word(letters: Sequence[Span]) -> Span:
    return joined(letters, _in_typed_order([letter.text for letter in letters]))


def _parted_if_cells(groups: list[list[Span]]) -> list[list[Span]]:
    """Part wide letters that touch in a tight grid: they stand as far apart as the others."""
    steps = [b[0].middle - a[0].middle for a, b in pairwise(groups) if len(a) == len(b) == 1]
    if len(steps) < 2:
        return groups
    step = median(steps)
    parted = []
    for group in groups:
        if all(0.8 * step < b.middle - a.middle < 1.2 * step for a, b in pairwise(group)):
            parted += [[letter] for letter in group]
        else:
            parted.append(group)
    return parted


def phrases_of(words: Sequence[Span]) -> list[Span]:
    """Gather a line of words into phrases, which end at gaps that are wider than a space."""
    groups = [[words[0]]]
    for before, word in pairwise(words):
        if word.left - before.right > _widest_gap(before, word) * min(before.size, word.size):
            groups.append([])
        groups[-1].append(word)
    return [_phrase([letter for word in group for letter in word.letters]) for group in groups]


def _widest_gap(before: Span, word: Span) -> float:
    if not word.follows_space and before.text.isdigit() != word.text.isdigit():
        return _NUMBER_GAP
    if all(span.is_one_letter and span.text.isalpha() for span in (before, word)):
        return _WIDEST_LETTER_GAP
    return _WIDEST_SPACE if word.follows_space else _COLUMN_GAP


def _phrase(letters: list[Span]) -> Span:
    """Join letters, with a space wherever they stand further apart than their usual spacing."""
    gaps = [b.left - a.right for a, b in pairwise(letters) if not b.follows_space]
    usual_gap = sorted(gaps)[len(gaps) // 3] if len(gaps) > 1 else 0
    texts = [letters[0].text]
    for before, letter in pairwise(letters):
        allowed = min(max(usual_gap, 0), _COLUMN_GAP * letter.size) + _WORD_GAP * letter.size
        if letter.follows_space or letter.left - before.right > allowed:
            texts.append(" ")
        texts.append(letter.text)
    return joined(letters, _in_typed_order(texts))


def mirrored(span: Span) -> Span:
    """Flip a span, so that right-to-left text can be laid out like any other."""
    return replace(span, left=-span.right, right=-span.left)


def _in_typed_order(texts: list[str]) -> str:
    """Join letters that are listed from left to right, turning Hebrew and Arabic round."""
    whole = "".join(texts)
    if max(whole) < "\u0590":
        return whole
    is_leftward = is_right_to_left(whole)
    ways = [_runs_leftward(text) for text in texts]
    # Spaces and punctuation go the way of the letters on both sides, or else that of the whole.
    runs: list[tuple[bool, list[str]]] = []
    end = 0
    for way, group in groupby(ways):
        start, end = end, end + len(list(group))
        if way is None:
            is_enclosed = start > 0 and end < len(ways) and ways[start - 1] == ways[end]
            way = bool(ways[end]) if is_enclosed else is_leftward
        if not runs or runs[-1][0] != way:
            runs.append((way, []))
        runs[-1][1].extend(texts[start:end])
    parts = ["".join(run[::-1] if way else run) for way, run in runs]
    typed = "".join(parts[::-1] if is_leftward else parts)
    # Some programs name a bracket as it was typed, and others as it is drawn, which is mirrored.
    brackets = [char for char in typed if char in "()[]"]
    is_mirrored = len(brackets) > 1 and brackets[0] in ")]" and brackets[-1] in "(["
    return typed.translate(_MIRRORED) if is_mirrored else typed


def _runs_leftward(text: str) -> bool | None:
    """Tell which way a letter runs, or return None for one that has no way of its own."""
    kind = unicodedata.bidirectional(text[0])
    if kind in ("R", "AL"):
        return True
    return False if kind in ("L", "EN", "AN") else None
