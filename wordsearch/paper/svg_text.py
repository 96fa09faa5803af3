"""The texts and letters of a drawing as SVG text, which can be selected and read aloud."""

import re
from html import escape

from wordsearch.core.sentences import pgettext
from wordsearch.paper.drawing import BLACK, POINT, Align, Letters, Purpose, Text, Typeface
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.svg_shapes import units
from wordsearch.render.html import Html, tag

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ASKS_FOR_COLOUR = re.compile("\ufe0f(?!\u20e3)")  # we have no line drawings of keycaps
# SVG anchors a line by where its script starts, and not by left and right.
_ANCHORS = {Align.LEFT: None, Align.CENTRE: "middle", Align.RIGHT: "end"}
_RIGHT_TO_LEFT_ANCHORS = {Align.LEFT: "end", Align.CENTRE: "middle", Align.RIGHT: None}


def fit_for_xml(text: str) -> str:
    """Drop the characters that XML forbids even when they are escaped."""
    return _NOT_XML.sub("", text)


def distinct_cells(letters: Letters) -> list[str]:
    return sorted(set[str]().union(*letters.rows) - {""})


def text_markup(text: Text, fonts: Fonts, words_language: str = "") -> Html:
    """Give each line an element of its own, since browsers disagree on lines within one."""
    lines = (
        tag(
            "text",
            _as_drawn(line),
            x=units(text.x),
            y=units(text.y + number * text.leading),
            font_family=_families(line, text.typeface, fonts),
            **{"xml:space": None if line == " ".join(line.split()) else "preserve"},
        )
        for number, line in enumerate(text.lines)
    )
    anchors = _RIGHT_TO_LEFT_ANCHORS if text.right_to_left else _ANCHORS
    return tag(
        "g",
        Html(" ".join(lines)),
        class_=None if text.purpose is Purpose.OTHER else text.purpose,
        role="heading" if text.purpose is Purpose.TITLE else None,
        aria_level=2 if text.purpose is Purpose.TITLE else None,
        lang=words_language if words_language and text.purpose is Purpose.ENTRY else None,
        direction="rtl" if text.right_to_left else None,
        text_anchor=anchors[text.align],
        **_type_attributes(text),
    )


def letters_markup(letters: Letters, fonts: Fonts, language: str = "") -> Html:
    """Give each cell an element of its own, so that neighbours neither join nor change places."""
    cells = distinct_cells(letters)
    endings = {cell: _end_of_cell(cell, letters) for cell in cells}
    xs = [units(x) for x in letters.xs]
    elements = [
        f'<text x="{x}" y="{y}"{endings[cell]}'
        for y, row in zip(map(units, letters.ys), letters.rows, strict=True)
        for x, cell in zip(xs, row, strict=True)
        if cell
    ]
    return tag(
        "g",
        Html("".join(elements)),
        class_="letters",
        role="group",
        aria_label=pgettext("picture", "Letters"),
        lang=language or None,
        text_anchor="middle",
        font_family=_families("".join(cells), letters.typeface, fonts),
        **_type_attributes(letters),
    )


def _end_of_cell(cell: str, letters: Letters) -> str:
    size = f' font-size="{_size(letters.narrowed[cell])}"' if cell in letters.narrowed else ""
    return f"{size}>{escape(_as_drawn(cell), quote=False)}</text>"


def _as_drawn(text: str) -> str:
    """Drop emoji's selectors, for which a browser would put its own in our drawings' place."""
    return _ASKS_FOR_COLOUR.sub("", fit_for_xml(text))


def _families(text: str, typeface: Typeface, fonts: Fonts) -> str:
    system_font = "serif" if typeface is Typeface.SERIF_BOLD else "sans-serif"
    return ",".join([*(font.family for font in fonts.stack(text, typeface)), system_font])


def _type_attributes(mark: Text | Letters) -> dict[str, str | None]:
    return {
        "font_size": _size(mark.points),
        # This is for a system's font. Ours are bold already, and CSS forbids thickening them.
        "font_weight": "700" if mark.typeface.is_bold else None,
        "fill": None if mark.colour == BLACK else mark.colour,
    }


def _size(points: float) -> str:
    return str(units(points * POINT))
