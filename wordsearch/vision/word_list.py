"""Which of the text on a page is its word list.

The words that are in the grid show where the list is and how it is set. Any other line that has a
place in that list is a word too, so a misread letter makes a word missing, and does not drop it.
"""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.rules import Rule
from wordsearch.engine.search import locate
from wordsearch.engine.typos.near_misses import NearMissFinder
from wordsearch.vision.averages import median
from wordsearch.vision.cleaning import (
    hidden_words,
    in_even_case,
    is_label,
    is_two_letters,
    phrases_in,
    spellings_of,
)
from wordsearch.vision.lost_letters import with_lost_letters
from wordsearch.vision.text_lines import TextLine, close_run, find_columns

_CONFIDENT = 0.6
_LEGIBLE = 0.3
_MOST_WORDS = 3  # in one listed phrase
_RARELY_FOUND = 4  # letters: a shorter word is often in a grid by chance
_RARELY_MISSED = 6  # letters: a shorter word is often one letter off by chance
_SHORTEST_COLUMN = 3  # lines that make a list with no help from the grid
_SHORTEST_PAGE = 4  # words that make a page a list
_NEAR = 7  # letter heights
_ROUGH_SIZE = 0.5, 1.5  # letter heights, for a line that has a place among listed ones
_NEXT_LINE = 4  # letter heights
_FLUSH = 0.3  # letter heights between two left edges
_SPACED_OUT = 1.2  # letter heights from one letter to the next, as in a grid and not in a word


def words_beside_grid(
    lines: Sequence[TextLine], grid: Grid, rule: Rule, language: str
) -> Job[list[str]]:
    """Return the list that is printed on a grid's page. There may be none."""
    text = yield from _PageText.checked(lines, grid, rule, language)
    listed = yield from text.list_around_anchors()
    return text.words((yield from text.with_gaps_filled(listed)))


def words_for_grid(
    lines: Sequence[TextLine], grid: Grid, rule: Rule, language: str
) -> Job[list[str]]:
    """Return the words in a photo that the user says is a list, whatever the grid holds."""
    text = yield from _PageText.checked(lines, grid, rule, language)
    listed = yield from text.list_around_anchors()
    listed |= yield from text.list_by_layout(listed or text.confident)
    if not listed:  # there are too few words to have a layout
        height = _usual_height(text.confident)
        listed = {line for line in text.confident if line.has_size(height)} | set(text.hidden)
    return text.words((yield from text.with_gaps_filled(listed)))


def words_alone(lines: Sequence[TextLine]) -> Job[list[str]]:
    """Return the words of a page with no grid, if most of its text is a list."""
    text = _PageText(_in_even_case(_one_to_a_phrase(lines)), {}, set())
    listed = yield from text.list_by_layout(text.confident)
    legible = [line for line in text.lines if line.confidence > _CONFIDENT and len(line.text) > 2]
    if len(listed) < max(_SHORTEST_PAGE, len(legible) / 2):
        return []
    return text.words((yield from text.with_gaps_filled(listed)))


class _PageText:
    """A page's phrases, and what the grid says of each."""

    def __init__(
        self, lines: list[TextLine], hidden: dict[TextLine, list[str]], one_off: set[TextLine]
    ) -> None:
        self.lines = lines
        self.hidden = hidden  # the words of the grid that a line stands for
        self.one_off = one_off  # lines that would be in the grid but for one letter
        self.possible = [line for line in lines if line in hidden or _could_be_listed(line)]
        self.confident = {line for line in self.possible if line.confidence > _CONFIDENT}

    @classmethod
    def checked(
        cls, lines: Sequence[TextLine], grid: Grid, rule: Rule, language: str
    ) -> Job["_PageText"]:
        """Look for each phrase in the grid."""
        lines = _one_to_a_phrase(lines)
        if not grid.cells:
            return cls(_in_even_case(lines), {}, set())
        spellings = yield from with_lost_letters(
            [line.text for line in lines], grid, rule, language
        )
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
            elif _could_be_listed(line):
                misses, _ = yield from finder.find(line.text)
                if misses:
                    one_off.add(line)
        return cls(lines, hidden, one_off)

    def words(self, listed: set[TextLine]) -> list[str]:
        """Return the words of these lines, in the page's order."""
        words = []
        for line in self.lines:
            if line in listed:
                words += self.hidden.get(line, [line.text])
        return list(dict.fromkeys(words))

    def list_around_anchors(self) -> Job[set[TextLine]]:
        """Find the lines that the grid vouches for, and those set in one list with them."""
        anchors = yield from self._anchors()
        height = _usual_height(anchors)
        sized = [line for line in self.possible if line.has_size(height)]
        sized_anchors = [line for line in sized if line in anchors]
        if len(self.words(set(sized_anchors))) < 2:
            return set()
        listed = set(sized_anchors)
        # A rule or a thumb can make a word seem tall. A title is tall too, but stands apart.
        for line in anchors - listed:
            if any(_is_near(line, other, height) for other in sized_anchors):
                listed.add(line)
        in_capitals = 2 * sum(map(_is_in_capitals, sized_anchors)) > len(sized_anchors)
        for column in (yield from find_columns(sized, sized_anchors, height)):
            yield 1
            column = self._without_odd_ends(column, in_capitals)
            others = [line for line in sized_anchors if line not in column]
            own = [line for line in column if line in anchors]
            # One anchor by itself may be a word of a logo, which the grid holds by chance.
            is_vouched_for = len(own) > 1 or (bool(own) and _all_level(own, others, height))
            if is_vouched_for or self._continues(column, others, height):
                listed.update(column)
        return listed

    def list_by_layout(self, sample: set[TextLine]) -> Job[set[TextLine]]:
        """Find the columns that are set like the sample, and any last few words beside them."""
        height = _usual_height(sample)
        sized = [
            line for line in self.possible if line.has_size(height) and line.spacing < _SPACED_OUT
        ]
        columns = yield from find_columns(sized, list(sample), height)
        listed: set[TextLine] = set()
        for column in columns:
            if len(self.confident.intersection(column)) >= _SHORTEST_COLUMN:
                listed.update(self._without_odd_ends(column, None))
        for column in columns:
            yield 1
            if self.confident.intersection(column) and _all_level(column, list(listed), height):
                listed.update(self._without_odd_ends(column, None))
        return listed

    def with_gaps_filled(self, listed: set[TextLine]) -> Job[set[TextLine]]:
        """Add each line that has a place in the list's rows and columns, however badly it reads."""
        height, filled = _usual_height(listed), set(listed)
        least, most = _ROUGH_SIZE
        for line in self.possible + [line for line in self.lines if is_two_letters(line.text)]:
            yield 1
            if line in listed or not least < line.height / height < most:
                continue
            # A word's number or tick box is in its row too, but close before it.
            if _fills_gap(line, listed, height) and close_run(line, self.lines) == [line]:
                filled.add(line)
        return filled

    def _anchors(self) -> Job[set[TextLine]]:
        """Pick the lines whose match with the grid is unlikely to be chance."""
        anchors = {line for line in self.one_off if len(line.text) >= _RARELY_MISSED}
        anchors &= self.confident
        for line in self.hidden:
            yield 0
            if self._is_in_sentence(line):
                continue
            if line.confidence > _CONFIDENT:
                if len(line.text) >= _RARELY_FOUND or self._has_hidden_neighbour(line):
                    anchors.add(line)
            elif len(line.text) > _RARELY_FOUND:
                anchors.add(line)
        return anchors

    def _is_in_sentence(self, line: TextLine) -> bool:
        """Tell whether it is part of a longer text, most of which is not in the grid."""
        run = close_run(line, self.lines)
        words = sum(len(part.text.split()) for part in run)
        letters_hidden = sum(len(part.text) for part in run if part in self.hidden)
        return words > _MOST_WORDS and 2 * letters_hidden < sum(len(part.text) for part in run)

    def _has_hidden_neighbour(self, line: TextLine) -> bool:
        return any(
            other != line and other.has_size(line.height) and _is_near(line, other, line.height)
            for other in self.confident.intersection(self.hidden)
        )

    def _without_odd_ends(self, column: list[TextLine], in_capitals: bool | None) -> list[TextLine]:
        """Drop a heading or a smudge from the top and the bottom of a column."""

        def belongs(line: TextLine) -> bool:
            if line in self.hidden or line in self.one_off:
                return True
            is_print = line.confidence > _LEGIBLE or any(
                abs(line.start.real - other.start.real) < _FLUSH * other.height
                for other in self.confident.intersection(column)
            )
            return is_print and in_capitals in (None, _is_in_capitals(line))

        kept = [number for number, line in enumerate(column) if belongs(line)]
        return column[kept[0] : kept[-1] + 1] if kept else []

    def _continues(self, column: list[TextLine], anchors: list[TextLine], height: float) -> bool:
        """Tell whether a column with no anchor goes on with the list's rows, as a logo does not."""
        if len(self.confident.intersection(column)) >= _SHORTEST_COLUMN:
            return _all_level(column[:_SHORTEST_COLUMN], anchors, height)
        if all(line in self.hidden or line in self.one_off for line in column):
            return _all_level(column[:1], anchors, height)
        return all(_is_between(line, anchors, height) for line in column)


def _one_to_a_phrase(lines: Sequence[TextLine]) -> list[TextLine]:
    """Make a line of each phrase. Those of one line keep its place on the page."""
    phrases = []
    for line in lines:
        text = line.text.strip()
        texts = [text] if is_two_letters(text) else phrases_in(text)
        phrases += [replace(line, text=phrase) for phrase in texts]
    return phrases


def _in_even_case(lines: Sequence[TextLine]) -> list[TextLine]:
    sample = [line.text for line in lines if line.confidence > _CONFIDENT]
    texts = in_even_case([line.text for line in lines], sample)
    return [replace(line, text=text) for line, text in zip(lines, texts, strict=True)]


def _could_be_listed(line: TextLine) -> bool:
    words = line.text.split()
    return len(words) <= _MOST_WORDS and max(map(len, words)) > 2 and not is_label(line.text)


def _is_in_capitals(line: TextLine) -> bool:
    """Tell whether most of it is, since a capital such as Ü or S may be read as a small letter."""
    return sum(map(str.isupper, line.text)) > sum(map(str.islower, line.text))


def _usual_height(lines: set[TextLine]) -> float:
    return median([line.height for line in lines] or [1])


def _is_near(line: TextLine, other: TextLine, height: float) -> bool:
    return abs(line.start - other.start) < _NEAR * height or line.is_level_with(other, height)


def _all_level(column: list[TextLine], listed: list[TextLine], height: float) -> bool:
    return all(any(line.is_level_with(other, height) for other in listed) for line in column)


def _fills_gap(line: TextLine, listed: set[TextLine], height: float) -> bool:
    """Tell whether it is where a listed row and column cross, or between two lines of a column."""
    column = [other for other in listed if line.is_aligned_with(other, height)]
    if column and _all_level([line], list(listed), height):
        return True
    steps = [other.start.imag - line.start.imag for other in column]
    return len({step > 0 for step in steps if abs(step) < _NEXT_LINE * height}) == 2


def _is_between(line: TextLine, listed: list[TextLine], height: float) -> bool:
    """Tell whether its row has listed words both before and after it."""
    row = [other.start.real for other in listed if line.is_level_with(other, height)]
    return bool(row) and min(row) < line.start.real < max(row)
