"""Which of the text on a page is its word list.

The words that are in the grid show where the list is and how it is set. Any other line that has a
place in that list is a word too, so a misread letter makes a word missing, and does not drop it.
"""

from collections.abc import Sequence

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.rules import Rule
from wordsearch.vision.cleaning import (
    is_two_letters,
)
from wordsearch.vision.phrases import (
    MOST_WORDS,
    Phrases,
    could_be_listed,
    phrases_alone,
    phrases_by_grid,
)
from wordsearch.vision.text_lines import (
    TextLine,
    all_level,
    close_run,
    fills_gap,
    find_columns,
    is_between,
    is_near,
    usual_height,
)

_LEGIBLE = 0.3
_RARELY_FOUND = 4  # letters: a shorter word is often in a grid by chance
_RARELY_MISSED = 6  # letters: a shorter word is often one letter off by chance
_SHORTEST_COLUMN = 3  # lines that make a list with no help from the grid
_SHORTEST_PAGE = 4  # words that make a page a list
_ROUGH_SIZE = 0.5, 1.5  # letter heights, for a line that has a place among listed ones
_FLUSH = 0.3  # letter heights between two left edges
_SPACED_OUT = 1.2  # letter heights from one letter to the next, as in a grid and not in a word


def words_beside_grid(
    lines: Sequence[TextLine], grid: Grid, rule: Rule, language: str
) -> Job[list[str]]:
    """Return the list that is printed on a grid's page. There may be none."""
    text = _PageText((yield from phrases_by_grid(lines, grid, rule, language)))
    listed = yield from text.list_around_anchors()
    return text.words((yield from text.with_gaps_filled(listed)))


def words_for_grid(
    lines: Sequence[TextLine], grid: Grid, rule: Rule, language: str
) -> Job[list[str]]:
    """Return the words in a photo that the user says is a list, whatever the grid holds."""
    text = _PageText((yield from phrases_by_grid(lines, grid, rule, language)))
    listed = yield from text.list_around_anchors()
    listed |= yield from text.list_by_layout(listed or text.confident)
    if not listed:  # there are too few words to have a layout
        height = usual_height(text.confident)
        listed = {line for line in text.confident if line.has_size(height)} | set(text.hidden)
    return text.words((yield from text.with_gaps_filled(listed)))


def words_alone(lines: Sequence[TextLine]) -> Job[list[str]]:
    """Return the words of a page with no grid, if most of its text is a list."""
    text = _PageText(phrases_alone(lines))
    listed = yield from text.list_by_layout(text.confident)
    legible = [line for line in text.lines if line.is_confident and len(line.text) > 2]
    if len(listed) < max(_SHORTEST_PAGE, len(legible) / 2):
        return []
    return text.words((yield from text.with_gaps_filled(listed)))


class _PageText:
    """Picks the listed lines among a page's phrases."""

    def __init__(self, phrases: Phrases) -> None:
        self.lines, self.hidden, self.one_off = phrases
        self.possible = [
            line for line in self.lines if line in self.hidden or could_be_listed(line)
        ]
        self.confident = {line for line in self.possible if line.is_confident}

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
        height = usual_height(anchors)
        sized = [line for line in self.possible if line.has_size(height)]
        sized_anchors = [line for line in sized if line in anchors]
        if len(self.words(set(sized_anchors))) < 2:
            return set()
        listed = set(sized_anchors)
        # A rule or a thumb can make a word seem tall. A title is tall too, but stands apart.
        for line in anchors - listed:
            if any(is_near(line, other, height) for other in sized_anchors):
                listed.add(line)
        in_capitals = 2 * sum(map(_is_in_capitals, sized_anchors)) > len(sized_anchors)
        for column in (yield from find_columns(sized, sized_anchors, height)):
            yield 1
            column = self._without_odd_ends(column, in_capitals)
            others = [line for line in sized_anchors if line not in column]
            own = [line for line in column if line in anchors]
            # One anchor by itself may be a word of a logo, which the grid holds by chance.
            is_vouched_for = len(own) > 1 or (bool(own) and all_level(own, others, height))
            if is_vouched_for or self._continues(column, others, height):
                listed.update(column)
        return listed

    def list_by_layout(self, sample: set[TextLine]) -> Job[set[TextLine]]:
        """Find the columns that are set like the sample, and any last few words beside them."""
        height = usual_height(sample)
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
            if self.confident.intersection(column) and all_level(column, list(listed), height):
                listed.update(self._without_odd_ends(column, None))
        return listed

    def with_gaps_filled(self, listed: set[TextLine]) -> Job[set[TextLine]]:
        """Add each line that has a place in the list's rows and columns, however badly it reads."""
        height, filled = usual_height(listed), set(listed)
        least, most = _ROUGH_SIZE
        for line in self.possible + [line for line in self.lines if is_two_letters(line.text)]:
            yield 1
            if line in listed or not least < line.height / height < most:
                continue
            # A word's number or tick box is in its row too, but close before it.
            if fills_gap(line, listed, height) and close_run(line, self.lines) == [line]:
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
            if line.is_confident:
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
        return words > MOST_WORDS and 2 * letters_hidden < sum(len(part.text) for part in run)

    def _has_hidden_neighbour(self, line: TextLine) -> bool:
        return any(
            other != line and other.has_size(line.height) and is_near(line, other, line.height)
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
            return all_level(column[:_SHORTEST_COLUMN], anchors, height)
        if all(line in self.hidden or line in self.one_off for line in column):
            return all_level(column[:1], anchors, height)
        return all(is_between(line, anchors, height) for line in column)


def _is_in_capitals(line: TextLine) -> bool:
    """Tell whether most of it is, since a capital such as Ü or S may be read as a small letter."""
    return sum(map(str.isupper, line.text)) > sum(map(str.islower, line.text))
