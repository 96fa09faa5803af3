"""A board as a table, to paste into a document."""

from wordsearch.core.grid import Grid
from wordsearch.render.html import Html, tag


def board_table(grid: Grid) -> Html:
    """Write the grid with plain attributes, which word processors keep."""
    rows = (
        tag("tr", (tag("td", cell, width=28, height=28, align="center") for cell in row))
        for row in grid.to_rows()
    )
    return tag("table", rows, border=1, cellspacing=0, dir="rtl" if grid.right_to_left else None)
