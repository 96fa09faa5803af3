"""Phrases gathered into blocks: runs of lines that share their columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from wordsearch.core.jobs import Job
from wordsearch.documents.pdf_spans import Span, in_lines

# Distances are in ems, from one baseline to the next.
_FURTHEST_ROW = 4.5  # of a table with roomy cells
_FURTHEST_LINE = 2.0
_HALF_A_LINE = 0.9
_MOST_COLUMNS = 60


@dataclass
class Strip:
    """One column of a block, with its phrases from the top down."""

    left: float
    right: float
    phrases: list[Span] = field(default_factory=list)

    def overlaps(self, phrase: Span) -> bool:
        return phrase.left < self.right and phrase.right > self.left

    def lines_up_with(self, phrase: Span) -> bool:
        """Tell whether a phrase starts, ends or is centred where one of the last few does."""
        return any(
            min(abs(a - b) for a, b in zip(_edges(phrase), _edges(other), strict=True))
            < 0.25 * phrase.size
            for other in self.phrases[-3:]
        )


def _edges(phrase: Span) -> tuple[float, float, float]:
    return phrase.left, phrase.middle, phrase.right


class TextBlock:
    """A paragraph, a list or a table."""

    def __init__(self, line: Sequence[Span]) -> None:
        self.strips: list[Strip] = []
        self.lines: list[Sequence[Span]] = []
        self._widest_drop = 0.0
        self.add(line)

    @property
    def is_one_line(self) -> bool:
        return len(self.lines) == 1

    def add(self, line: Sequence[Span]) -> None:
        if self.lines:
            self._widest_drop = max(self._widest_drop, _drop(self.lines[-1], line))
        self.lines.append(line)
        for phrase in line:
            strips = self._strips_under(phrase) or [Strip(phrase.left, phrase.right)]
            strip = strips[0]
            if not strip.phrases:
                self.strips.append(strip)
            strip.left, strip.right = min(strip.left, phrase.left), max(strip.right, phrase.right)
            strip.phrases.append(phrase)
        self.strips.sort(key=lambda strip: strip.left)

    def goes_on_with(self, line: Sequence[Span], *, is_staggered: bool) -> bool:
        """Tell whether the next line belongs to this block.

        It `is_staggered` if another follows half a line lower, as in cells centred in height.
        """
        if len(self.strips) + len(line) > 2 * _MOST_COLUMNS:
            return False
        drop = _drop(self.lines[-1], line)
        under = [(phrase, self._strips_under(phrase)) for phrase in line]
        if any(len(strips) > 1 for _, strips in under):
            return False
        pairs = [(phrase, strips[0]) for phrase, strips in under if strips]
        if drop < _HALF_A_LINE:
            return True
        if not pairs:
            is_larger = line[0].size > 1.2 * self.lines[-1][0].size
            return len(self.strips) > 1 and drop < _FURTHEST_LINE and not is_larger
        if not all(phrase.is_sized_like(strip.phrases[-1]) for phrase, strip in pairs):
            return False
        if len(self.strips) == 1:
            return len(line) == 1 and drop < max(_FURTHEST_LINE, 1.2 * self._widest_drop)
        if len({id(strip) for _, strip in pairs}) < len(pairs) and self.is_one_line:
            return False  # a heading that reaches over several columns
        is_row = len(pairs) > 1 and all(strip.lines_up_with(phrase) for phrase, strip in pairs)
        if is_row or is_staggered:
            return drop < _FURTHEST_ROW
        if self.is_one_line:
            is_aligned = len(pairs) > 1 or pairs[0][1].lines_up_with(pairs[0][0])
            return is_aligned and drop < (_FURTHEST_ROW if len(pairs) > 1 else _FURTHEST_LINE)
        return drop < max(1.25 * self._widest_drop, 0.8 * _FURTHEST_LINE)

    def _strips_under(self, phrase: Span) -> list[Strip]:
        return [strip for strip in self.strips[: 2 * _MOST_COLUMNS] if strip.overlaps(phrase)]


def blocks_of(phrases: Iterable[Span]) -> Job[list[TextBlock]]:
    """Gather phrases into blocks, from the top down."""
    blocks: list[TextBlock] = []
    lines = in_lines(phrases)
    for number, line in enumerate(lines):
        yield 0
        following = lines[number + 1 : number + 2]
        is_staggered = any(_drop(line, lower) < _HALF_A_LINE for lower in following)
        if blocks and (
            blocks[-1].goes_on_with(line, is_staggered=is_staggered)
            or (blocks[-1].is_one_line and _is_spaced_list(lines[number - 1 : number + 2]))
        ):
            blocks[-1].add(line)
        else:
            blocks.append(TextBlock(line))
    return blocks


def _drop(upper: Sequence[Span], lower: Sequence[Span]) -> float:
    """Measure the ems from one line down to another."""
    return (lower[0].baseline - upper[0].baseline) / max(upper[0].size, lower[0].size)


def _is_spaced_list(lines: Sequence[Sequence[Span]]) -> bool:
    """Tell whether three lines are alike and evenly spaced, as in a list with room to write."""
    if len(lines) != 3 or any(len(line) > 1 for line in lines):
        return False
    first, second, third = (line[0] for line in lines)
    strip = Strip(second.left, second.right, [second])
    is_even = abs(first.baseline + third.baseline - 2 * second.baseline) < 0.1 * second.size
    return is_even and all(
        p.is_sized_like(second) and strip.lines_up_with(p) for p in (first, third)
    )
