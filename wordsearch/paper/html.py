"""Pages as a web page that a browser prints, one to a sheet."""

from wordsearch.core.sentences import ENGLISH
from wordsearch.paper.drawing import Pages
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.page_setup import PAPERS
from wordsearch.paper.svg import TEXT_STYLE, page_markup
from wordsearch.paper.svg_fonts import font_faces
from wordsearch.paper.svg_text import fit_for_xml
from wordsearch.render.html import Html, tag

# A browser or a printer may choose other paper or add margins, so a page takes whatever room the
# sheet has. Only a chain of percentages tells that room: in WebKit, `vh` is the window's height.
_PAGE_RULES = """
.page > svg { display: block; width: 100%; height: 100%; }
@media screen {
  .page { background: #fff; box-shadow: 0 0 0 1px #0002, 0 3px 14px #0003; }
}
@media print {
  html, body { margin: 0; background: none; }
  :has(.page), .page { height: 100%; }
  .page { break-inside: avoid; overflow: hidden; }
  .page + .page { break-before: page; }
}
"""


def page_css(paper: str) -> str:
    """Return the rules that show and print pages of one of `PAPERS`."""
    return _page_css(*PAPERS[paper])


def html_file(pages: Pages, fonts: Fonts) -> str:
    """Return one file that needs no other."""
    first = pages.drawings[0]
    column = f"@media screen {{ .page {{ max-width: {first.width:g}mm; margin: 8mm auto; }} }}"
    css = font_faces(pages.drawings, fonts) + _page_css(first.width, first.height) + column
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width"),
        tag("title", fit_for_xml(pages.title)),
        tag("style", Html(css)),
    )
    markup = (page_markup(drawing, fonts) for drawing in pages.drawings)
    body = tag("body", tag("main", markup, class_="pages"))
    language, direction = pages.languages.labels or ENGLISH, "rtl" if pages.right_to_left else None
    return f"<!doctype html>\n{tag('html', head, body, lang=language, dir=direction)}\n"


def _page_css(width: float, height: float) -> str:
    return (
        f"@page {{ size: {width:g}mm {height:g}mm; margin: 0; }}\n"
        f".page {{ {TEXT_STYLE} }}\n"
        f"@media screen {{ .page {{ aspect-ratio: {width:g} / {height:g}; }} }}{_PAGE_RULES}"
    )
