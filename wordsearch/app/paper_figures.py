"""Boards and keys as figures in the page, which has a canvas to draw them on."""

import io
from collections.abc import Sequence
from zipfile import ZipFile

from wordsearch.app.page import Host
from wordsearch.app.paper_fonts import fonts_for
from wordsearch.app.paper_wording import load_wording
from wordsearch.core.answers import AnswerKey, Handout
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import stage
from wordsearch.core.letters import composed
from wordsearch.core.puzzle import Puzzle
from wordsearch.paper.drawing import Drawing, Typeface
from wordsearch.paper.page_setup import PageSetup
from wordsearch.paper.refusals import TooManyFigures

# The ZIP is held in memory, where the figures of this many cells take about 140 MB.
_MOST_ZIPPED_CELLS = 300 * 20 * 20
_PIXELS_AT_ONCE = 2_000_000  # far fewer than any phone's canvas takes


async def zip_of(
    host: Host, handouts: Sequence[Handout], setup: PageSetup, own_font: bytes | None
) -> bytes:
    """Return every puzzle and key as SVG, as PNG and as text."""
    grids = [handout.puzzle.grid for handout in handouts]
    if (cells := sum(len(grid.cells) for grid in grids)) > _MOST_ZIPPED_CELLS:
        raise TooManyFigures(cells, _MOST_ZIPPED_CELLS)
    await host.load_archive("paper")
    from wordsearch.paper.figure_zip import add_figure, figure_count, figures
    from wordsearch.paper.layout.looks import typefaces_of

    fonts = await fonts_for(
        host, _letters(grids), own_font, with_data=True, typefaces=typefaces_of(setup)
    )
    file, count = io.BytesIO(), figure_count(handouts)
    with ZipFile(file, "w") as archive:
        for done, figure in enumerate(figures(handouts, setup, fonts)):
            png = await _png_of(host, figure.drawing, figure.svg, done / count, (done + 1) / count)
            add_figure(archive, figure, png)
    return file.getvalue()


async def figure_file(
    host: Host, puzzle: Puzzle, key: AnswerKey | None, as_png: bool
) -> str | bytes:
    """Return one board or key. Its fonts go into it whole, since HarfBuzz may not be at hand."""
    fonts = await fonts_for(host, _letters([puzzle.grid]), typefaces=[Typeface.SANS])
    from wordsearch.paper.layout.figures import draw_figure
    from wordsearch.paper.svg import svg_file

    await load_wording(host, puzzle.language)
    drawing = draw_figure(puzzle, key, PageSetup(), fonts)
    await host.pause()
    svg = svg_file(drawing, fonts, subset=False)
    return await _png_of(host, drawing, svg, 0, 1) if as_png else svg


def _letters(grids: Sequence[Grid]) -> str:
    return composed(" ".join(set[str]().union(*(grid.cells for grid in grids))))


async def _png_of(host: Host, drawing: Drawing, svg: str, start: float, end: float) -> bytes:
    """Draw a figure strip by strip, as the stretch of the task from `start` to `end`."""
    from wordsearch.paper.png import GreyPng

    png = GreyPng(drawing.width, drawing.height)
    opened = await host.open_svg(svg, png.columns, png.rows)
    step = _PIXELS_AT_ONCE // png.columns
    for top in range(0, png.rows, step):
        bottom = min(top + step, png.rows)
        adding = png.add_rows(opened.pixels(top, bottom))
        await host.run(stage(adding, top / png.rows, bottom / png.rows), start, end)
    return png.finished()
