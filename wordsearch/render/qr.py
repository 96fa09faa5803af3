"""A link as a QR code."""

import re

from segno.encoder import encode

from wordsearch.core.sentences import gettext
from wordsearch.render.html import Html, tag

QUIET = 4  # modules of white that a scanner needs all round


def qr_runs(link: str) -> tuple[int, tuple[tuple[int, int, int], ...]]:
    """Return the modules a side, and each run of dark ones as its row, first column and length."""
    # Trying all eight masks is most of the work, and compressed data does about as well with any.
    matrix = encode(link, error="L", mask=2, micro=False).matrix
    runs = (
        (row, run.start(), len(run[0]))
        for row, modules in enumerate(matrix)
        for run in re.finditer(b"\x01+", modules)
    )
    return len(matrix), tuple(runs)


def qr_svg(link: str) -> Html:
    """Draw the code for a screen, with modules of one millimetre."""
    modules, dark = qr_runs(link)
    side = modules + 2 * QUIET
    runs = "".join(f"M{column + QUIET} {row + QUIET}.5h{length}" for row, column, length in dark)
    return tag(
        "svg",
        tag("rect", width=side, height=side, fill="#fff"),
        tag("path", d=runs, stroke="#000"),
        viewBox=f"0 0 {side} {side}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=gettext("QR code"),
        width=f"{side}mm",
    )
