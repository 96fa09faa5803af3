"""Kerning cut down to a short list of pairs, so that the page can add it up without HarfBuzz."""

import string
from itertools import product
from pathlib import Path

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.ttLib import TTFont

from wordsearch.paper.font import Font

# No space is among them, so that a line is as wide as its words and the spaces between them.
_KERNED = string.ascii_letters + ".,'’-áéíóú"
_LEAST_EMS = 0.015


def kerning_of(source: Path) -> dict[str, int]:
    """Return what a font adds to the width of each pair that it kerns, in its own units."""
    font = TTFont(source)
    em = font["head"].unitsPerEm
    shaper = Font(source.stem, source.read_bytes, {}, is_shaped=True)
    kerning = {}
    for left, right in product(_KERNED, repeat=2):
        ems = shaper.width(left + right) - shaper.width(left) - shaper.width(right)
        if abs(ems) >= _LEAST_EMS and left != "f":  # which may have made a ligature
            kerning[left + right] = round(ems * em)
    return kerning


def set_kerning(font: TTFont, kerning: dict[str, int]) -> None:
    """Make these pairs all the positioning that the font does."""
    glyphs = {chr(code): glyph for code, glyph in font.getBestCmap().items()}
    rules = [f"pos {glyphs[pair[0]]} {glyphs[pair[1]]} {units};" for pair, units in kerning.items()]
    features = f"""
        languagesystem DFLT dflt;
        languagesystem latn dflt;
        feature kern {{ {" ".join(rules)} }} kern;
    """
    addOpenTypeFeaturesFromString(font, features, tables=["GPOS"])
