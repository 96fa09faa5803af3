"""The worksheet that the browser's own Print command gives, on a page that shows a puzzle.

That command waits for nothing, so the layout and the usual fonts are fetched ahead of it.
"""

from dataclasses import dataclass

from wordsearch.app.markup import el, html_of
from wordsearch.app.page import Visit
from wordsearch.app.pages.print.settings import users_settings
from wordsearch.app.paper_fonts import fonts_at_hand
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.solver import solve
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.render.html import Html


@dataclass(frozen=True)
class Worksheet:
    title: str
    markup: Html
    css: str


def worksheet_at_once(puzzle: Puzzle, visit: Visit) -> Worksheet:
    """Lay out the pages that Print would show. `fonts_for` must have been awaited before."""
    from wordsearch.paper.html import page_css
    from wordsearch.paper.layout.worksheets import worksheets
    from wordsearch.paper.printable import without_missing
    from wordsearch.paper.svg import page_markup

    settings, fonts = users_settings(visit.store, visit.language), fonts_at_hand()
    setup = settings.page_setup(is_book=False)
    whole, _ = without_missing(finish(solve(puzzle)))
    qr_base = settings.qr_base(visit.site)
    handouts = finish(prepare_handouts([whole], qr_base=qr_base, qr_hints=settings.qr_hints))
    pages = finish(worksheets(handouts, setup, fonts))
    box = el("div", [page_markup(drawing, fonts) for drawing in pages.drawings], id="on-paper")
    return Worksheet(pages.title, html_of(box), page_css(setup.paper))
