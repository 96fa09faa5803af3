"""Small PDFs, written instruction by instruction as a puzzle generator writes them."""

from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    NumberObject,
)

from wordsearch.core.jobs import finish
from wordsearch.documents.pdf import read_pdf

ROWS = ("SHELLQ", "CRABXT", "WAVEZI", "SANDKD", "GULLYE", "PIERMW")
GRID = "\n".join(map(" ".join, ROWS))
HEIGHT = 842
PICTURE = "q 400 0 0 400 100 300 cm /Picture Do Q\n"


def text(x, y, words, size=12, font="Sans"):
    """Draw a string with its start `y` points from the top of the page."""
    return f"BT /{font} {size} Tf {x} {HEIGHT - y} Td <{words.encode('cp1252').hex()}> Tj ET\n"


def column(x, y, lines, step=16, **style):
    return "".join(text(x, y + n * step, line, **style) for n, line in enumerate(lines) if line)


def table(xs, y, rows, step=16, **style):
    """Draw cells a row at a time."""
    return "".join(
        text(x, y + n * step, cell, **style)
        for n, row in enumerate(rows)
        for x, cell in zip(xs, row, strict=False)
        if cell.strip()
    )


def grid(x, y, rows=ROWS, step=24, **style):
    """Draw each letter alone, at the left of its cell."""
    return table([x + n * step for n in range(max(map(len, rows)))], y, rows, step, **style)


def value(plain):
    if isinstance(plain, dict):
        return DictionaryObject({NameObject(f"/{k}"): value(v) for k, v in plain.items()})
    if isinstance(plain, list):
        return ArrayObject(map(value, plain))
    if isinstance(plain, str):
        return NameObject(f"/{plain}")
    return NumberObject(plain) if isinstance(plain, int) else plain


def stream(writer, instructions, **entries):
    made = DecodedStreamObject()
    made.set_data(instructions.encode("latin-1"))
    made.update(value(entries))
    return writer._add_object(made.flate_encode())


def pdf(*pages, forms=None, change=None):
    """Return a PDF with these instructions on its pages. `change` is given its writer."""
    writer = PdfWriter()
    latin = {"Type": "Font", "Subtype": "Type1", "Encoding": "WinAnsiEncoding"}
    fonts = {
        "Sans": {**latin, "BaseFont": "Helvetica"},
        "Mono": {**latin, "BaseFont": "Courier"},
        "Nameless": {"Type": "Font", "Subtype": "Type0", "Encoding": "Identity-H"},
    }
    picture = {"Width": 1, "Height": 1, "ColorSpace": "DeviceGray", "BitsPerComponent": 8}
    drawings = {"Picture": stream(writer, "\0", Subtype="Image", **picture)}
    for name, (instructions, matrix) in (forms or {}).items():
        box = [0, 0, 595, HEIGHT]
        drawings[name] = stream(writer, instructions, Subtype="Form", BBox=box, Matrix=matrix)
    resources = writer._add_object(value({"Font": fonts, "XObject": drawings}))
    for instructions in pages:
        page = writer.add_blank_page(595, HEIGHT)
        page.update(value({"Resources": resources, "Contents": stream(writer, instructions)}))
    if change:
        change(writer)
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def texts(data):
    return [leaf.text for leaf in finish(read_pdf(data)).leaves]


def read(*instructions, **options):
    """Return the text of the one leaf on a page."""
    (only,) = texts(pdf("".join(instructions), **options))
    return only
