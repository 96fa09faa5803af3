"""Small font files, as a user might give them."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen


def font_of(characters, advance=900, rights=0, is_truetype=True):
    """A font that draws each of these characters as a triangle, `advance` thousandths wide."""
    names = {ord(char): f"u{ord(char):05X}" for char in characters}
    glyphs = [".notdef", *names.values()]
    builder = FontBuilder(1000, isTTF=is_truetype)
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap(names)
    if is_truetype:
        builder.setupGlyf({name: _triangle(TTGlyphPen(None)).glyph() for name in glyphs})
    else:
        shapes = {
            name: _triangle(T2CharStringPen(advance, None)).getCharString() for name in glyphs
        }
        builder.setupCFF("Triangles", {}, shapes, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (advance, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Triangles", "styleName": "Regular"})
    builder.setupOS2(fsType=rights)
    builder.setupPost()
    return builder.font


def file_of(font):
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def _triangle(pen):
    pen.moveTo((0, 0))
    pen.lineTo((400, 700))
    pen.lineTo((800, 0))
    pen.closePath()
    return pen
