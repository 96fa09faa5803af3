"""The texts and letters of a drawing as PDF operators."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from wordsearch.core.jobs import Job
from wordsearch.paper.drawing import POINT, Align, Letters, Text, Typeface
from wordsearch.paper.font import Font
from wordsearch.paper.fonts import FontRun, Fonts
from wordsearch.paper.pdf_fonts import EmbeddedFont
from wordsearch.paper.pdf_shapes import fill_colour, position
from wordsearch.paper.pdf_shaping import shape_line


class _SetLine(NamedTuple):
    stretches: list[tuple[int, str]]  # each one's font number, and its codes as TJ takes them
    width: int  # in thousandths of the type size


class Typesetter:
    """Sets the text of one PDF, and keeps what its fonts must hold."""

    def __init__(self, fonts: Fonts) -> None:
        self.embedded: dict[Font, EmbeddedFont] = {}
        self._fonts = fonts
        # A book has tens of thousands of letters, but few different ones.
        self._set_line = cache(self._set_new_line)
        self._cell = cache(self._new_cell)

    def draw_text(self, text: Text, page_height: float) -> str:
        lines = []
        for number, line in enumerate(text.lines):
            set_line = self._set_line(line, text.typeface, text.right_to_left)
            start = position(text.x, text.y + number * text.leading, page_height)
            lines.append(f"1 0 0 1 {start} Tm {_shown(set_line, text.points, text.align)}")
        return f"{fill_colour(text.colour)} BT {' '.join(lines)} ET"

    def draw_letters(self, letters: Letters, page_height: float) -> Job[str]:
        """Set each cell by itself, so that neighbours neither join nor change places."""
        xs = [round(x / POINT, 2) for x in letters.xs]
        steps = [f"{x - before:.2f} 0 Td" for before, x in pairwise([0, *xs])]
        stack = tuple(self._fonts.stack("".join(map("".join, letters.rows)), letters.typeface))
        shown = {"": ""}
        rows = []
        for y, row in zip(letters.ys, letters.rows, strict=True):
            for cell in row:
                if cell not in shown:
                    points = letters.narrowed.get(cell, letters.points)
                    shown[cell] = self._cell(cell, letters.typeface, stack, points)
            cells = [step + shown[cell] for step, cell in zip(steps, row, strict=True)]
            rows.append(f"1 0 0 1 {position(0, y, page_height)} Tm {' '.join(cells)}")
            yield len(rows) / len(letters.rows)
        return f"{fill_colour(letters.colour)} BT {' '.join(rows)} ET"

    def _new_cell(self, cell: str, typeface: Typeface, stack: Sequence[Font], points: float) -> str:
        runs = self._fonts.cell_runs(cell, typeface, stack)
        return _shown(self._set_runs(runs, right_to_left=False), points, Align.CENTRE)

    def _set_new_line(self, line: str, typeface: Typeface, right_to_left: bool) -> _SetLine:
        return self._set_runs(self._fonts.runs(line, typeface), right_to_left)

    def _set_runs(self, runs: Sequence[FontRun], right_to_left: bool) -> _SetLine:
        stretches, width = [], 0
        for font, clusters in shape_line(runs, right_to_left):
            if not clusters:
                continue
            if font not in self.embedded:
                self.embedded[font] = EmbeddedFont(font, number=len(self.embedded) + 1)
            embedded, codes = self.embedded[font], ""
            for cluster in clusters:
                advance = embedded.advance(cluster)
                codes += f"{embedded.code(cluster):04x}"
                if advance < 0:  # which no glyph's width can be, so the pen is moved back
                    codes += f">{-advance}<"
                width += advance
            stretches.append((embedded.number, f"<{codes}>"))
        return _SetLine(stretches, width)


def _shown(line: _SetLine, points: float, align: Align) -> str:
    back = f"{line.width * align.share_left_of_x:.0f}" if align is not Align.LEFT else ""
    operators = ""
    for font_number, codes in line.stretches:
        operators += f"/F{font_number} {points:.2f} Tf[{back}{codes}]TJ"
        back = ""
    return operators
