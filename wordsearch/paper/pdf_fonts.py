"""The fonts that a PDF embeds: for each font of the pages, a new one with a glyph per cluster.

A PDF names the characters of each glyph, and shaping breaks that link: Devanagari draws some vowels
before their consonants, and Arabic draws dots apart from their letters. With one glyph to a
cluster, every reader copies and finds the text as it was typed.
"""

import re
from io import BytesIO
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from uharfbuzz import OTMetricsTag, OTNameIdPredefined

from wordsearch.core.jobs import Job
from wordsearch.paper.font import Font, embedding_rights
from wordsearch.paper.pdf_shaping import Cluster
from wordsearch.paper.refusals import LetterTooLarge

_EM = 1000  # a PDF gives widths in these parts of the type size
_CURVE_ERROR = 0.0005  # ems by which a TrueType curve may stray from an OpenType one
_FARTHEST_PART = 24_000  # font units, of the 32,767 to which a glyph can reach
_NO_DATE = 2_082_844_800  # the start of 1970, as fonts count time


class EmbeddedFont:
    """Gives codes to clusters as they are used, and at last writes the font that has them."""

    def __init__(self, font: Font, number: int) -> None:
        self.number = number  # by which pages name it
        self.codes: dict[Cluster, int] = {}
        self._font = font
        self._units = int(font.harfbuzz.face.upem)

    def code(self, cluster: Cluster) -> int:
        if cluster not in self.codes:
            places = (abs(length) for _, x, y in cluster.glyphs for length in (x, y))
            if max(cluster.advance, *places) > _FARTHEST_PART:
                raise LetterTooLarge(cluster.text)
            self.codes[cluster] = len(self.codes) + 1
        return self.codes[cluster]

    def advance(self, cluster: Cluster) -> int:
        return round(cluster.advance * _EM / self._units)

    def file(self) -> Job[bytes]:
        """Write a TrueType font, in which a cluster's glyph is numbered and named by its code."""
        outlines = {}
        numbers = sorted({number for cluster in self.codes for number, _, _ in cluster.glyphs})
        for index, number in enumerate(numbers):
            outlines[f"part{number}"] = self._outline(number)
            yield index / len(numbers)
        glyphs = {".notdef": TTGlyphPen(None).glyph()}
        advances = {}
        for cluster, code in self.codes.items():
            pen = TTGlyphPen(outlines)
            for number, x, y in cluster.glyphs:
                if outlines[f"part{number}"].numberOfContours:
                    pen.addComponent(f"part{number}", (1, 0, 0, 1, x, y))
            glyphs[glyph_name(code)] = pen.glyph()
            advances[glyph_name(code)] = max(cluster.advance, 0)
            yield 1.0
        return (yield from self._assemble(glyphs | outlines, advances))

    def _outline(self, number: int) -> Any:
        pen = TTGlyphPen(None)
        curves = Cu2QuPen(pen, max_err=_CURVE_ERROR * self._units)
        self._font.harfbuzz.draw_glyph_with_pen(number, curves)
        return pen.glyph(dropImpliedOnCurves=True)

    def _assemble(self, glyphs: dict[str, Any], advances: dict[str, int]) -> Job[bytes]:
        source = self._font.harfbuzz
        builder = FontBuilder(self._units)
        builder.updateHead(created=_NO_DATE, modified=_NO_DATE)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap({ord(" "): glyph_name(1)})  # unused, but fpdf2 insists on one
        builder.setupGlyf(glyphs)
        yield 1.0
        builder.setupHorizontalMetrics(
            {name: (advances.get(name, 0), glyph.xMin) for name, glyph in glyphs.items()}
        )
        extents = source.get_font_extents("ltr")
        builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
        builder.setupNameTable(self._names(), mac=False)
        capitals = source.get_metric_position_with_fallback(OTMetricsTag.CAP_HEIGHT)
        builder.setupOS2(sCapHeight=capitals, fsType=embedding_rights(source.face))
        builder.setupPost()
        file = BytesIO()
        builder.save(file)
        return file.getvalue()

    def _names(self) -> dict[str, str]:
        face = self._font.harfbuzz.face
        given = face.get_name(OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        name = re.sub("[^A-Za-z0-9-]", "", given) or self._font.family
        notice = face.get_name(OTNameIdPredefined.COPYRIGHT) or ""
        return {"familyName": name, "styleName": "Regular", "psName": name, "copyright": notice}


def glyph_name(code: int) -> str:
    return f"cluster{code}"
