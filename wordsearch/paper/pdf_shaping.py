"""A line of text as the glyphs that show it, from left to right."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection

from wordsearch.paper.font import Font
from wordsearch.paper.font_refusals import MissingCharacters
from wordsearch.paper.fonts import UNDRAWN, FontRun

# Joiners and variation selectors are not drawn, but they change how their neighbours are.
_SHAPERS = "\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef"
_IDLE = re.compile(f"(?![{_SHAPERS}]){UNDRAWN.pattern}")
# Unicode's bidirectional classes.
_TURN_LEFTWARD = {"R", "AL", "AN", "RLE", "RLO", "RLI", "FSI"}
_STAY_LEFTWARD = {"R", "AL", "NSM", "WS"}
_MISSING_GLYPH = 0


class Cluster(NamedTuple):
    """Glyphs that together show some characters, such as a syllable. Lengths are in font units."""

    text: str
    glyphs: tuple[tuple[int, int, int], ...]  # each one's number in the font, and its x and y
    advance: int


def shape_line(line: Sequence[FontRun], right_to_left: bool) -> list[tuple[Font, list[Cluster]]]:
    """Return the stretches of a line from left to right, each in one font and one direction."""
    runs = [(font, text) for font, text in line if font]
    classes = set(map(unicodedata.bidirectional, "".join(text for _, text in runs)))
    # Most lines run one way throughout, and the whole algorithm is slow.
    if not right_to_left and not classes & _TURN_LEFTWARD:
        stretches = [(font, text, False) for font, text in runs]
    elif right_to_left and classes <= _STAY_LEFTWARD:
        stretches = [(font, text, True) for font, text in reversed(runs)]
    else:
        stretches = _in_shown_order(runs, right_to_left)
    return [
        (font, _clusters(font, _IDLE.sub("", text), is_leftward))
        for font, text, is_leftward in stretches
    ]


def _in_shown_order(
    runs: list[tuple[Font, str]], right_to_left: bool
) -> list[tuple[Font, str, bool]]:
    """Cut runs where their direction changes. Each piece keeps its typing order."""
    line = "".join(text for _, text in runs)
    font_at = [font for font, text in runs for _ in text]
    direction = TextDirection.RTL if right_to_left else TextDirection.LTR
    shown = BidiParagraph(line, direction).get_reordered_characters()
    # The algorithm leaves out joiners, so each character reaches up to the next that it kept.
    kept = sorted(char.character_index for char in shown)
    end_of = dict(pairwise([*kept, len(line)]))
    stretches = []
    for (font, level), characters in groupby(
        shown, lambda char: (font_at[char.character_index], char.embedding_level)
    ):
        indices = [char.character_index for char in characters]
        stretches.append((font, line[min(indices) : end_of[max(indices)]], level % 2 == 1))
    return stretches


def _clusters(font: Font, text: str, is_leftward: bool) -> list[Cluster]:
    if not text:
        return []
    buffer = font.shape(text, is_leftward)
    glyphs: dict[int, list[tuple[int, int, int]]] = {}  # by where their cluster starts in the text
    advances: dict[int, int] = {}
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        start = glyph.cluster
        if glyph.codepoint == _MISSING_GLYPH:
            raise MissingCharacters(text[start])
        x = advances.get(start, 0)
        glyphs.setdefault(start, []).append((glyph.codepoint, x + place.x_offset, place.y_offset))
        advances[start] = x + place.x_advance
    end_of = dict(pairwise([*sorted(glyphs), len(text)]))
    return [
        Cluster(text[start : end_of[start]], tuple(glyphs[start]), advances[start])
        for start in glyphs
    ]
