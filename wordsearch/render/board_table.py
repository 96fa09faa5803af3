"""A board as a table, to paste into a document."""

from wordsearch.core.grid import Grid
from wordsearch.core.languages import html_lang
from wordsearch.render.html import Html, tag


def board_table(grid: Grid, language: str = "") -> Html:
    """Write the grid with plain attributes, which word processors keep."""
    rows = (
        tag("tr", (tag("td", cell, width=28, height=28, align="center") for cell in row))
        for row in grid.to_rows()
    )
    direction, lang = "rtl" if grid.right_to_left else None, html_lang(language, grid.cells)
    return tag("table", rows, border=1, cellspacing=0, dir=direction, lang=lang)
