"""Picture clues in rows, each above its caption and the blanks for its word."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from wordsearch.core.letters import letters_of
from wordsearch.paper.drawing import BLACK, POINT, Align, Mark, Point, Purpose, Stroke, Text
from wordsearch.paper.layout.blocks import THIN, Block, level_line
from wordsearch.paper.layout.entries import PictureCard
from wordsearch.paper.layout.pens import Pen

# In ems of the list's type.
_PICTURE, _LARGEST_PICTURE = 3.0, 4.2
_GAP = 0.9  # between cards
_WIDEST_CAPTION = 9  # a longer one wraps
_BLANK, _NARROWEST_BLANK = 1.25, 0.75  # with the gap after it
_WRITING = 1.3  # the height above the blanks
_BELOW_BLANKS = 0.8  # more than between other rows, so that they belong to the picture above
_ROW_GAP = 0.6

# In ems of the pictures' own font.
_PICTURE_WIDTH, _PICTURE_BASELINE = 1.27, 0.85
_INKED = 0.78  # of a blank's width
_MOST_TO_A_ROW = 8
_MOST_BLANKS = 14  # that widen every card; any more are set closer


@dataclass(frozen=True)
class PictureRows:
    cards: Sequence[PictureCard]
    pen: Pen
    width: float
    has_answer_lines: bool = False  # in the place of blanks, or to copy a word that is shown

    @property
    def height(self) -> float:
        return self._height_with(_PICTURE * self.pen.em)

    def draw(self, spare: float = 0) -> Block:
        """Draw the cards, with larger pictures if there is height to spare."""
        em, marks, top = self.pen.em, list[Mark](), 0.0
        size = min(
            _PICTURE * em + max(spare, 0) / len(self._rows),
            _LARGEST_PICTURE * em,
            max(self._room / _PICTURE_WIDTH, _PICTURE * em),
        )
        for row in self._rows:
            first = (self.width - (len(row) - 1) * self._pitch) / 2  # a short row is centred
            for place, card in enumerate(row):
                marks += self._marks(card, first + place * self._pitch, top, size, row)
            top += self._row_height(row, size)
        return Block(self.width, self._height_with(size), tuple(marks))

    def _height_with(self, size: float) -> float:
        below = _BELOW_BLANKS * self.pen.em if any(map(self._is_written, self._rows[-1])) else 0
        return sum(self._row_height(row, size) for row in self._rows) - below

    @cached_property
    def _rows(self) -> list[Sequence[PictureCard]]:
        """Take the fewest rows in which every card has room, and fill them evenly."""
        widest = max(map(self._least_width, self.cards)) + _GAP * self.pen.em
        most = max(1, min(_MOST_TO_A_ROW, int(self.width / widest)))
        count = math.ceil(len(self.cards) / math.ceil(len(self.cards) / most))
        return [self.cards[start : start + count] for start in range(0, len(self.cards), count)]

    @property
    def _pitch(self) -> float:
        return self.width / len(self._rows[0])

    @property
    def _room(self) -> float:
        return self._pitch - _GAP * self.pen.em

    def _least_width(self, card: PictureCard) -> float:
        pen = self.pen
        longest_word = max(map(pen.width, card.caption.split()), default=0)
        return max(
            _PICTURE_WIDTH * _PICTURE * pen.em,
            min(pen.width(card.caption), max(longest_word, _WIDEST_CAPTION * pen.em)),
            min(_places(card.lengths), _MOST_BLANKS) * _NARROWEST_BLANK * pen.em
            if self._is_written(card)
            else 0,
        )

    def _is_written(self, card: PictureCard) -> bool:
        return self.has_answer_lines or not card.shows_word

    def _caption(self, card: PictureCard) -> list[str]:
        return self.pen.wrap(card.caption, self._room) if card.caption else []

    def _captions_height(self, row: Sequence[PictureCard]) -> float:
        return max(len(self._caption(card)) for card in row) * self.pen.leading

    def _row_height(self, row: Sequence[PictureCard], size: float) -> float:
        writing = _WRITING + _BELOW_BLANKS if any(map(self._is_written, row)) else 0
        return size + self._captions_height(row) + (writing + _ROW_GAP) * self.pen.em

    def _marks(
        self, card: PictureCard, middle: float, top: float, size: float, row: Sequence[PictureCard]
    ) -> Iterator[Mark]:
        pen, top = self.pen, top + _ROW_GAP * self.pen.em / 3
        # Several pictures shrink to fit their card, and stand on the same ground as the others.
        own_size = min(size, self._room / _PICTURE_WIDTH / len(letters_of(card.picture)))
        baseline = top + size - (1 - _PICTURE_BASELINE) * own_size
        yield Text(
            middle,
            baseline,
            (card.picture,),
            pen.typeface,
            own_size / POINT,
            align=Align.CENTRE,
            purpose=Purpose.ENTRY,
        )
        if caption := self._caption(card):
            yield pen.write(caption, middle, top + size, Align.CENTRE, Purpose.ENTRY)
        line = top + size + self._captions_height(row) + _WRITING * pen.em
        if self.has_answer_lines:
            yield level_line(middle - self._room / 2, middle + self._room / 2, line, THIN, BLACK)
        elif not card.shows_word and card.lengths:
            yield Stroke(tuple(self._blanks(card.lengths, middle, line)), THIN, BLACK)

    def _blanks(
        self, lengths: Sequence[int], middle: float, y: float
    ) -> Iterator[tuple[Point, ...]]:
        step = min(_BLANK * self.pen.em, self._room / _places(lengths))
        x = middle - step * (_places(lengths) - 1 + _INKED) / 2
        for length in lengths:
            for _ in range(length):
                yield (x, y), (x + _INKED * step, y)
                x += step
            x += step


def _places(lengths: Sequence[int]) -> int:
    """Count the blanks, and the places that are left empty between words."""
    return sum(lengths) + len(lengths) - 1
