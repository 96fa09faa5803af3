"""A PDF file, which fpdf2 puts together from our pages and fonts.

This module alone uses fpdf2's private parts, which is why pyproject.toml holds it to one minor
version. Its public calls cannot fill many rectangles as one shape or name a glyph's characters,
and they shape a letter anew each time, which would take seconds for a book.
"""

from datetime import UTC, datetime
from pathlib import Path

from fpdf import FPDF, ViewerPreferences
from fpdf.fonts import Glyph, TTFFont
from fpdf.output import OutputProducer, PDFInfo
from fpdf.syntax import Name

from wordsearch.paper.drawing import Drawing, Pages
from wordsearch.paper.pdf_fonts import EmbeddedFont, glyph_name


class PdfFile:
    """It has no bookmarks, links or transparency, which printers of books ask to be left out."""

    def __init__(self, pages: Pages) -> None:
        self._pdf = pdf = FPDF(unit="mm")
        pdf.viewer_preferences = ViewerPreferences(display_doc_title=True, print_scaling="None")
        if pages.right_to_left:  # fpdf2's own value for this is not one that PDF has
            pdf.viewer_preferences._direction = Name("R2L")  # type: ignore[assignment]
        pdf.set_display_mode("default")
        pdf.allow_images_transparency = False
        pdf.single_resources_object = True  # so every page may use every font
        pdf.set_creator("wordsearch")
        pdf.set_creation_date(datetime.fromtimestamp(0, UTC))  # it goes into the file's id
        if pages.title:
            pdf.set_title(_plain(pages.title))
        if pages.author:
            pdf.set_author(_plain(pages.author))
        if language := pages.languages.words or pages.languages.labels:
            pdf.set_lang(language)

    def add_page(self, drawing: Drawing, operators: str) -> None:
        self._pdf.add_page(format=(drawing.width, drawing.height))
        self._pdf._out(operators)

    def add_font(self, embedded: EmbeddedFont, file: Path) -> None:
        """Fonts must come in the order of their numbers, and their files must stay till the end."""
        self._pdf.add_font(file.stem, fname=file)
        font = self._pdf.fonts[file.stem]
        assert isinstance(font, TTFFont) and font.i == embedded.number
        font.ttfont.recalcBBoxes = False  # or else every outline is unpacked and packed again
        font.subset._char_id_per_glyph = {
            Glyph(
                glyph_id=code,
                unicode=tuple(map(ord, cluster.text)),
                glyph_name=glyph_name(code),
                glyph_width=max(embedded.advance(cluster), 0),
            ): code
            for cluster, code in embedded.codes.items()
        }

    def to_bytes(self) -> bytes:
        return bytes(self._pdf.output(output_producer_class=_Undated))


class _Undated(OutputProducer):
    """Leaves out the date, so that the same pages always give the same bytes."""

    def _add_info(self) -> PDFInfo:
        info = super()._add_info()
        info.creation_date = None  # type: ignore[assignment]
        return info


def _plain(text: str) -> str:
    """Put text on one line, without the half characters that no encoding can hold."""
    return " ".join(text.encode(errors="replace").decode().split())
