"""Laid-out pages as a PDF, with their fonts embedded and their text as text."""

from pathlib import Path
from tempfile import TemporaryDirectory

from wordsearch.core.jobs import Job, stage
from wordsearch.paper.drawing import (
    Drawing,
    Letters,
    Pages,
    Polygon,
    QrCode,
    Rectangle,
    Stroke,
    Text,
)
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.pdf_file import PdfFile
from wordsearch.paper.pdf_shapes import draw_polygon, draw_qr_code, draw_rectangle, draw_stroke
from wordsearch.paper.pdf_text import Typesetter

_DRAWN = 0.8  # the share of the work that is done when the last page is drawn


def write_pdf(pages: Pages, fonts: Fonts) -> Job[bytes]:
    """Write the pages, or refuse them at once if no font has one of their characters."""
    characters: dict[str, None] = {}
    for drawing in pages.drawings:
        characters |= dict.fromkeys("".join(drawing.texts()))
        yield 0.0
    fonts.require("".join(characters))

    file, typesetter = PdfFile(pages), Typesetter(fonts)
    share = _DRAWN / len(pages.drawings)
    for index, drawing in enumerate(pages.drawings):
        operators = yield from stage(_draw(drawing, typesetter), index * share, (index + 1) * share)
        file.add_page(drawing, operators)

    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # fpdf2 reads fonts from files
        for index, font in enumerate(typesetter.embedded.values()):
            share = (1 - _DRAWN) / (len(typesetter.embedded) + 1)
            start = _DRAWN + index * share
            path = Path(folder, f"font{font.number}.ttf")
            path.write_bytes((yield from stage(font.file(), start, start + share)))
            file.add_font(font, path)
            yield start + share
        return file.to_bytes()


def _draw(drawing: Drawing, typesetter: Typesetter) -> Job[str]:
    operators, height = [], drawing.height
    for index, mark in enumerate(drawing.marks):
        done = index / len(drawing.marks)
        yield done
        match mark:
            case Text():
                operators.append(typesetter.draw_text(mark, height))
            case Letters():
                rows = stage(typesetter.draw_letters(mark, height), done, done)
                operators.append((yield from rows))
            case Stroke():
                operators.append(draw_stroke(mark, height))
            case Polygon():
                operators.append(draw_polygon(mark, height))
            case Rectangle():
                operators.append(draw_rectangle(mark, height))
            case QrCode():
                operators.append(draw_qr_code(mark, height))
    return "\n".join(operators)
