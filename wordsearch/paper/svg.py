"""A drawing as SVG: within a web page, or as a file that needs no other."""

from collections.abc import Callable

from wordsearch.core.sentences import pgettext, speaking
from wordsearch.paper.drawing import (
    Drawing,
    Letters,
    Mark,
    Polygon,
    QrCode,
    Rectangle,
    Stroke,
    Text,
)
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.svg_fonts import font_faces
from wordsearch.paper.svg_outlines import outlined_letters
from wordsearch.paper.svg_shapes import (
    polygon_markup,
    qr_markup,
    rectangle_markup,
    stroke_markup,
    units,
)
from wordsearch.paper.svg_text import fit_for_xml, letters_markup, text_markup
from wordsearch.render.html import Child, Html, tag

# Letters keep the shapes and widths by which they were laid out, at any scale.
TEXT_STYLE = "font-synthesis: none; text-rendering: geometricPrecision;"


def page_markup(drawing: Drawing, fonts: Fonts) -> Html:
    """Write one page, for a web page that has the fonts and the rules of `html.page_css`."""
    svg = tag(
        "svg",
        _marks(drawing, fonts),
        class_="laid-out",
        viewBox=_view_box(drawing),
        direction="ltr",
        lang=drawing.languages.labels or None,
        role="group",
        aria_label=_name(drawing),
    )
    return tag("div", svg, class_="page")


def svg_file(drawing: Drawing, fonts: Fonts, subset: bool = True) -> str:
    """Write a file whose text is text, with its fonts. Only cutting them down needs HarfBuzz."""
    css = f"{font_faces([drawing], fonts, subset)}text {{ {TEXT_STYLE} }}"
    return _file(drawing, tag("style", Html(css)), _marks(drawing, fonts))


def outlined_svg_file(drawing: Drawing, fonts: Fonts) -> str:
    """Write a file whose grids need no font."""
    return _file(drawing, _marks(drawing, fonts, outlined_letters))


def _file(drawing: Drawing, *content: Child) -> str:
    svg = tag(
        "svg",
        tag("title", _name(drawing)),
        content,
        xmlns="http://www.w3.org/2000/svg",
        **{"xmlns:xlink": "http://www.w3.org/1999/xlink"},  # older programs know no plain `href`
        width=f"{drawing.width:g}mm",
        height=f"{drawing.height:g}mm",
        viewBox=_view_box(drawing),
        direction="ltr",
        lang=drawing.languages.labels or None,
    )
    return f"{svg}\n"


def _marks(
    drawing: Drawing,
    fonts: Fonts,
    write_letters: Callable[[Letters, Fonts, str], Html] = letters_markup,
) -> list[Html]:
    def markup(mark: Mark) -> Html:
        match mark:
            case Text():
                return text_markup(mark, fonts, drawing.languages.words)
            case Letters():
                return write_letters(mark, fonts, drawing.languages.words)
            case Stroke():
                return stroke_markup(mark)
            case Polygon():
                return polygon_markup(mark)
            case Rectangle():
                return rectangle_markup(mark)
            case QrCode():
                return qr_markup(mark)

    with speaking(drawing.languages.labels):  # for the name by which a grid is read aloud
        return list(map(markup, drawing.marks))


def _view_box(drawing: Drawing) -> str:
    return f"0 0 {units(drawing.width)} {units(drawing.height)}"


def _name(drawing: Drawing) -> str:
    with speaking(drawing.languages.labels):
        return fit_for_xml(drawing.name) or pgettext("paper", "Word search")
