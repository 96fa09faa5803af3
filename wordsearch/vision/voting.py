"""From the recogniser's readings to letters. Glyphs of one shape are one letter, so they vote.

A line is a shuffled run of glyphs of known length, so a dropped or doubled letter shows.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from wordsearch.core.jobs import Job
from wordsearch.vision.adapters import Symbol
from wordsearch.vision.alphabets import PrintedAlphabet, tells_case
from wordsearch.vision.glyphs import PATCH, Glyph, distance
from wordsearch.vision.ink import Bitmap
from wordsearch.vision.symbols import body_of, with_whole_letters

UNREAD = "?"
_LINE_LENGTH = 12
_GAP = 7  # pixels between the letters of a line
_MARGIN = 20
_READINGS_A_SHAPE = 4
_SURE_SHARE = 0.74  # of a shape's votes
_SURE_WEIGHT = 1.7  # about two confident readings
_FAINTEST_VOTE = 0.25  # with no more than this, a shape is left unread
_KIN = 9  # a distance at which shapes are still likely to be one letter


class VotedShape(NamedTuple):
    """What the glyphs of one shape were read as."""

    glyphs: dict[int, Glyph]  # by cell
    body: str  # or UNREAD
    is_sure: bool


class Ballot:
    """Chooses the glyphs to read, and counts each reading as a vote for its shape's letter."""

    def __init__(
        self, glyphs: Sequence[Glyph | None], groups: list[list[int]], alphabet: PrintedAlphabet
    ) -> None:
        self.glyphs = {index: glyph for index, glyph in enumerate(glyphs) if glyph}
        self._groups, self._alphabet = groups, alphabet
        self._group_of = {index: number for number, group in enumerate(groups) for index in group}
        self._votes = [dict[str, float]() for _ in groups]
        self._confidences: list[float] = []
        self._lead_of_small_letters = 0.0
        self._rng = Random(0)

    @property
    def confidence(self) -> float:
        """Give the mean over all that was asked; a letter that was not read counts as 0."""
        return sum(self._confidences) / max(len(self._confidences), 1)

    @property
    def seems_lower_case(self) -> bool:
        """Tell whether more was read as small letters than as capitals, where the two differ."""
        return self._lead_of_small_letters > 0

    def next_lines(self, most: int) -> list[list[int]]:
        """Choose at most so many lines of cells to read, from the shapes that are not settled."""
        for number, votes in enumerate(list(self._votes)):
            if sum(weight > 0.5 for weight in votes.values()) > 1 and self._groups[number][1:]:
                self._split(number)
        samples = [
            group[:2] + self._rng.sample(group[2:], min(len(group[2:]), _READINGS_A_SHAPE - 2))
            for group, votes in zip(self._groups, self._votes, strict=True)
            if not _is_sure(votes)
        ]
        turns = [
            [sample[turn % len(sample)] for sample in samples if turn < max(len(sample), 2)]
            for turn in range(_READINGS_A_SHAPE)
        ]
        asked = [index for turn in turns for index in self._rng.sample(turn, len(turn))]
        del asked[most * _LINE_LENGTH :]
        # Doubtful shapes read better among others than with only their like.
        asked_a_line = 5 if self._confidences else _LINE_LENGTH
        count = min(most, math.ceil(len(asked) / asked_a_line))
        lines = [asked[start::count] for start in range(count)]
        for line in lines:
            while len(line) < _LINE_LENGTH:
                line.insert(self._rng.randint(0, len(line)), self._rng.choice(list(self.glyphs)))
        return lines

    def record(self, line: list[int], middles: list[float], symbols: list[Symbol]) -> None:
        """Count the symbols that were read in a line whose glyphs have these middles."""
        symbols = with_whole_letters([s for s in symbols if s.text.strip()], self._alphabet)
        if len(symbols) == len(line):
            pairs = list(zip(line, symbols, strict=True))
            weight = 1.0
        else:
            nearest = [min(range(len(line)), key=lambda n: abs(middles[n] - s.x)) for s in symbols]
            pairs = [
                (line[n], s) for n, s in zip(nearest, symbols, strict=True) if nearest.count(n) == 1
            ]
            weight = 0.35  # the recogniser's boxes are rough
        self._confidences += [0] * (len(line) - len(pairs))
        for index, symbol in pairs:
            letter = body_of(symbol.text, self._alphabet)
            if letter == "l" and self.glyphs[index].is_accented:
                letter = "i"  # it has a dot
            if tells_case(symbol.text):
                self._lead_of_small_letters += 1 if symbol.text.islower() else -1
            self._confidences.append(symbol.confidence**4 if letter else 0)
            if letter:
                votes = self._votes[self._group_of[index]]
                votes[letter] = votes.get(letter, 0) + weight * symbol.confidence**6

    def result(self) -> Job[list[VotedShape]]:
        """Tell what each shape was read as."""
        shapes, leaders = [], [self.glyphs[group[0]] for group in self._groups]
        for number, group in enumerate(self._groups):
            yield number / len(leaders)
            votes = self._with_kin(number, leaders)
            body = _winner(votes) if sum(votes.values()) > _FAINTEST_VOTE else UNREAD
            glyphs = {cell: self.glyphs[cell] for cell in group}
            shapes.append(VotedShape(glyphs, body, _is_sure(votes)))
        return shapes

    def _with_kin(self, number: int, leaders: list[Glyph]) -> dict[str, float]:
        """Return a shape's votes. One that is unsure gets a vote from each sure shape like it."""
        votes = defaultdict(float, self._votes[number])
        if not _is_sure(votes):
            for leader, others in zip(leaders, self._votes, strict=True):
                if _is_sure(others) and distance(leaders[number], leader) <= _KIN:
                    votes[_winner(others)] += 1
        return votes

    def _split(self, number: int) -> None:
        """Let each glyph vote alone, since a shape that was read as two letters may be two."""
        first, *others = self._groups[number]
        self._groups[number], self._votes[number] = [first], {}
        for index in others:
            self._group_of[index] = len(self._groups)
            self._groups.append([index])
            self._votes.append({})


def set_in_line(glyphs: Sequence[Glyph]) -> tuple[Bitmap, list[float]]:
    """Set the glyphs side by side like a word, and give the x of each one's middle."""
    middles, x = [], _MARGIN
    for glyph in glyphs:
        middles.append(x + glyph.strip.width / 2)
        x += glyph.strip.width + _GAP
    gap, margin = b"\xff" * _GAP, b"\xff" * _MARGIN
    rows = (
        margin + gap.join(glyph.strip.row(y) for glyph in glyphs) + margin for y in range(PATCH)
    )
    return Bitmap(x - _GAP + _MARGIN, PATCH, b"".join(rows)), middles


def _winner(votes: dict[str, float]) -> str:
    return max(votes, key=lambda letter: votes[letter])


def _is_sure(votes: dict[str, float]) -> bool:
    most = max(votes.values(), default=0)
    return most >= _SURE_WEIGHT and most >= _SURE_SHARE * sum(votes.values())
