"""Text in one typeface and size: how wide it is, where it breaks, and its marks."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordsearch.core.letters import composed, letters_of
from wordsearch.paper.drawing import BLACK, POINT, Align, Purpose, Text, Typeface
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.layout.blocks import Block

_LEADING = 1.36  # ems; Thai and Devanagari need it
_BASELINE = 1.02  # ems below the top of a line
_ROUNDING = 1e-6
_NO_BREAK_SPACE = re.compile("[\xa0\u202f]")
_ISOLATE_STEPS = {"LRI": 1, "RLI": 1, "FSI": 1, "PDI": -1}
_THAI_VOWELS_BEFORE, _THAI_VOWELS_AFTER = set("เแโใไ"), set("ะาๅ")


@dataclass(frozen=True)
class Pen:
    fonts: Fonts
    typeface: Typeface
    points: float
    colour: str = BLACK

    @property
    def em(self) -> float:
        return self.points * POINT

    @property
    def leading(self) -> float:
        return self.em * _LEADING

    @property
    def baseline(self) -> float:
        return self.em * _BASELINE

    def width(self, line: str) -> float:
        return self.fonts.width(line, self.typeface) * self.em

    def wrap(self, text: str, width: float) -> list[str]:
        """Break a text at spaces, and inside a word only if that is wider than a line."""
        if self._fits(whole := one_line(text), width):
            return [whole]
        lines = [""]
        for word in self._unbroken(text, width):
            longer = f"{lines[-1]} {word}".lstrip()
            if self._fits(longer, width):
                lines[-1] = longer
            elif self._fits(word, width):
                lines.append(word)
            else:
                lines[-1] = longer.removesuffix(word)
                self._add_by_letter(lines, word, width)
        return [line.rstrip() for line in lines]

    def _unbroken(self, text: str, width: float) -> Iterator[str]:
        """Yield the words. No-break spaces, as in French « mot », join those that fit a line.

        They come out as plain spaces, which every font has.
        """
        for part in re.split("[^\\S\xa0\u202f]+", text):
            joined = one_line(part)
            if _NO_BREAK_SPACE.search(part) and joined and self._fits(joined, width):
                yield joined
            else:
                yield from joined.split()

    def _add_by_letter(self, lines: list[str], word: str, width: float) -> None:
        for letter in _unbreakable_parts(word):
            if not lines[-1] or self._fits(lines[-1] + letter, width):
                lines[-1] += letter
            else:
                lines.append(letter)

    def _fits(self, line: str, width: float) -> bool:
        return self.width(line) <= width + _ROUNDING

    def cut(self, text: str, width: float, most_lines: int) -> list[str]:
        """Wrap a text that is only a label, and end it with "…" if it needs more lines."""
        lines = self.wrap(text, width)
        if len(lines) <= most_lines:
            return lines
        last = letters_of(lines[most_lines - 1])
        while last and not self._fits("".join([*last, "…"]), width):
            last.pop()
        return [*lines[: most_lines - 1], "".join([*last, "…"])]

    def write(
        self,
        lines: list[str],
        x: float,
        top: float = 0,
        align: Align = Align.LEFT,
        purpose: Purpose = Purpose.OTHER,
    ) -> Text:
        return Text(
            x,
            top + self.baseline,
            tuple(lines),
            self.typeface,
            self.points,
            leading=self.leading,
            align=align,
            right_to_left=starts_on_the_right(" ".join(lines)),
            colour=self.colour,
            purpose=purpose,
        )

    def paragraph(self, text: str, width: float, *, is_centred: bool = False) -> Block:
        """Set a text from the side at which its script begins."""
        lines = self.wrap(text, width)
        mark = self.write(lines, width / 2, 0, Align.CENTRE) if is_centred else self.write(lines, 0)
        return Block(width, len(lines) * self.leading, (mark,)).mirrored(mark.right_to_left)

    def sized(self, points: float) -> "Pen":
        return replace(self, points=points)


def _unbreakable_parts(word: str) -> list[str]:
    """Cut a word into letters, but keep a Thai vowel with the consonant that it stands beside."""
    parts: list[str] = []
    for letter in letters_of(word):
        if parts and (parts[-1] in _THAI_VOWELS_BEFORE or letter in _THAI_VOWELS_AFTER):
            parts[-1] += letter
        else:
            parts.append(letter)
    return parts


def one_line(text: str) -> str:
    """Return a text with single spaces, and without control characters, which no font draws."""
    if not text.isprintable():
        text = "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join(composed(text).split())


def starts_on_the_right(text: str) -> bool:
    """Tell a paragraph's direction by its first letter outside any isolate, as browsers do."""
    depth, first_isolated = 0, ""
    for kind in map(unicodedata.bidirectional, text):
        depth = max(0, depth + _ISOLATE_STEPS.get(kind, 0))
        if kind in ("L", "R", "AL"):
            if not depth:
                return kind != "L"
            first_isolated = first_isolated or kind
    return first_isolated in ("R", "AL")
