"""The fonts of some drawings as CSS, for a file that needs no other."""

import base64
from collections.abc import Iterable, Iterator

from wordsearch.paper.drawing import Drawing, Letters, Text, Typeface
from wordsearch.paper.font import Font
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.svg_text import distinct_cells


def font_faces(drawings: Iterable[Drawing], fonts: Fonts, subset: bool = True) -> str:
    """Return a rule for each font that is used. A subset has only the glyphs that are needed."""
    characters: dict[Font, set[str]] = {}
    for text, typeface in dict.fromkeys(_texts(drawings)):
        for font in fonts.stack(text, typeface):
            characters.setdefault(font, set()).update(text)
    return "".join(
        _font_face(font.family, font.subset("".join(used)) if subset else font.data)
        for font, used in characters.items()
    )


def _texts(drawings: Iterable[Drawing]) -> Iterator[tuple[str, Typeface]]:
    for drawing in drawings:
        for mark in drawing.marks:
            if isinstance(mark, Text):
                yield from ((line, mark.typeface) for line in mark.lines)
            elif isinstance(mark, Letters):
                yield "".join(distinct_cells(mark)), mark.typeface


def _font_face(family: str, data: bytes) -> str:
    # Without `swap`, text that is drawn before its font has been decoded is invisible.
    source = f"url(data:font/ttf;base64,{base64.b64encode(data).decode()})"
    return f"@font-face {{ font-family: {family}; font-display: swap; src: {source}; }}\n"
