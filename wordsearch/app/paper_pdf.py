"""Pages as a PDF, with the libraries for that fetched on first use."""

import asyncio
import warnings
from importlib import import_module

from wordsearch.app.page import Host
from wordsearch.app.paper_fonts import fonts_for
from wordsearch.paper.drawing import Letters, Pages, Text

_ARCHIVES = ("paper", "uharfbuzz", "fpdf2", "fonttools")
# Imported in one go, fpdf2 would freeze the page for a second. These are the parts that it loads.
_IMPORTS = (
    "uharfbuzz",
    "fontTools.ttLib",
    "fontTools.ttLib.tables.otTables",
    "fontTools.subset",
    "fontTools.varLib.instancer",
    "unittest.mock",
    "http.client",
    "urllib.request",
    "html.parser",
    "fpdf",
    "wordsearch.paper.pdf",
)
_FETCHED, _IMPORTED = 0.2, 0.4  # shares of the whole


async def pdf_of(host: Host, pages: Pages, text: str, own_font: bytes | None = None) -> bytes:
    """Write the pages. `text` has every character that they show, to choose the fonts by."""
    typefaces = {
        mark.typeface
        for drawing in pages.drawings
        for mark in drawing.marks
        if isinstance(mark, Text | Letters)
    }
    fonts, _ = await asyncio.gather(
        fonts_for(host, text, own_font, with_data=True, typefaces=typefaces),
        asyncio.gather(*map(host.load_archive, _ARCHIVES)),
    )
    await _import_writer(host)
    from wordsearch.paper.pdf import write_pdf

    return await host.run(write_pdf(pages, fonts), _IMPORTED, 1)


async def _import_writer(host: Host) -> None:
    for index, module in enumerate(_IMPORTS):
        host.show_progress(_FETCHED + (_IMPORTED - _FETCHED) * index / len(_IMPORTS))
        await host.pause()
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Pillow could not be imported")  # we draw no photos
            import_module(module)
