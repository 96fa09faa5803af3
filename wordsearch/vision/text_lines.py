"""Lines of text that have been read, and how they lie towards each other on the page.

Distances are measured in the height of the list's letters.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch.core.jobs import Job
from wordsearch.vision.averages import median

_CONFIDENT = 0.6
_SHORT_LETTERS = frozenset(
    "acemnorsuvwxz "
    "àáâãäåæèéêëěíîïıñňòóôõöœřśšùúûüůźżž"
    "авгеёжзиійклмнопстхчшъыьэюяєї"
    "αάεέιίκνοόπστυύωώ"
)
_SHORT_HEIGHT = 0.72  # of those, beside a capital
_WIDEST_STEP = 6  # from one line of a list to the next
_STEP_SLACK = 1.5  # times the usual step
_SPACE = 1.6  # the widest between the words of a sentence
_NEAR = 7
_NEXT_LINE = 4
_LEVEL_SLACK = 0.35
_SLOPE = 0.02  # that perspective may leave in a row


@dataclass(frozen=True)
class TextLine:
    """A run of text as the recogniser read it."""

    text: str
    confidence: float  # 0 to 1
    height: float  # of its tallest letter
    start: complex  # the middle of its left edge: along the text, and down
    width: float
    spacing: float  # the usual step from one letter to the next, in its own heights

    @property
    def is_confident(self) -> bool:
        return self.confidence > _CONFIDENT

    def has_size(self, height: float) -> bool:
        """Tell whether it is set in type whose tall letters have about this height."""
        is_short = _SHORT_LETTERS.issuperset(self.text)
        least = 0.7 * _SHORT_HEIGHT if is_short else 0.7
        return least < self.height / height < 1.3

    def is_level_with(self, other: "TextLine", height: float) -> bool:
        """Tell whether the two are in one row."""
        way = other.start - self.start
        return abs(way.imag) < _LEVEL_SLACK * height + _SLOPE * abs(way.real)

    def is_aligned_with(self, other: "TextLine", height: float) -> bool:
        """Tell whether their left edges, middles or right edges are above one another."""
        left = other.start.real - self.start.real
        right = left + other.width - self.width
        return min(abs(left), abs(left + right) / 2, abs(right)) < height


def close_run(line: TextLine, lines: Sequence[TextLine]) -> list[TextLine]:
    """Return the line with those that only spaces part from it, as a wide typeface leaves them."""
    row = [other for other in lines if other.is_level_with(line, line.height)]
    run: list[TextLine] = []
    for other in sorted(row, key=lambda other: other.start.real):
        if run and other.start.real - run[-1].start.real - run[-1].width > _SPACE * line.height:
            if line in run:
                break
            run = []
        run.append(other)
    return run


def find_columns(
    lines: Sequence[TextLine], sample: Sequence[TextLine], height: float
) -> Job[list[list[TextLine]]]:
    """Group lines that follow each other down the page, spaced as those of the sample are."""
    step = yield from _usual_step(sample, lines, height)
    columns: list[list[TextLine]] = []
    for line in sorted(lines, key=lambda line: line.start.imag):
        yield 0.5
        for column in columns:
            last = column[-1]
            is_next = line.start.imag - last.start.imag < _STEP_SLACK * step
            if is_next and line.is_aligned_with(last, height):
                column.append(line)
                break
        else:
            columns.append([line])
    return columns


def _usual_step(sample: Sequence[TextLine], lines: Sequence[TextLine], height: float) -> Job[float]:
    """Measure how far it usually is from a line of the sample to the nearest in its column."""
    steps = []
    for line in sample:
        yield 0
        gaps = [
            gap
            for other in lines
            if 0.5 * height
            < (gap := abs(other.start.imag - line.start.imag))
            < _WIDEST_STEP * height
            and line.is_aligned_with(other, height)
        ]
        if gaps:
            steps.append(min(gaps))
    return median(steps) if steps else 2.5 * height


def usual_height(lines: set[TextLine]) -> float:
    return median([line.height for line in lines] or [1])


def is_near(line: TextLine, other: TextLine, height: float) -> bool:
    return abs(line.start - other.start) < _NEAR * height or line.is_level_with(other, height)


def all_level(column: list[TextLine], listed: list[TextLine], height: float) -> bool:
    return all(any(line.is_level_with(other, height) for other in listed) for line in column)


def fills_gap(line: TextLine, listed: set[TextLine], height: float) -> bool:
    """Tell whether it is where a listed row and column cross, or between two lines of a column."""
    column = [other for other in listed if line.is_aligned_with(other, height)]
    if column and all_level([line], list(listed), height):
        return True
    steps = [other.start.imag - line.start.imag for other in column]
    return len({step > 0 for step in steps if abs(step) < _NEXT_LINE * height}) == 2


def is_between(line: TextLine, listed: list[TextLine], height: float) -> bool:
    """Tell whether its row has listed words both before and after it."""
    row = [other.start.real for other in listed if line.is_level_with(other, height)]
    return bool(row) and min(row) < line.start.real < max(row)
