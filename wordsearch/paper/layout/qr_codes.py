"""A link as a QR code with its caption."""

from wordsearch.core.sentences import gettext
from wordsearch.formats.address import qr_obstacle
from wordsearch.paper.drawing import Align, QrCode
from wordsearch.paper.layout.blocks import Block
from wordsearch.paper.layout.looks import Look
from wordsearch.render.qr import QUIET, qr_runs

_MODULE = 0.508  # three dots at 150 dpi
_CAPTION_WIDTH = 45  # under a small code, so that the usual caption keeps to one line
_LONGEST_LINK = 718  # bytes: version 18, which has 89 modules a side


def why_no_qr_code(link: str) -> str:
    if len(link.encode()) > _LONGEST_LINK:
        return gettext("There is no QR code: it would be too dense for a phone to read on paper.")
    return qr_obstacle(link)


def qr_block(link: str, look: Look) -> Block | None:
    if not link or why_no_qr_code(link):
        return None
    modules, runs = qr_runs(link)
    room = qr_room(modules, look)
    code = QrCode((room.width - modules * _MODULE) / 2, QUIET * _MODULE, _MODULE, runs)
    return Block(room.width, room.height, (code, *room.marks))


def qr_room(modules: int, look: Look) -> Block:
    """Return the space that a code of so many modules a side takes, with only its caption."""
    side = (modules + 2 * QUIET) * _MODULE
    pen = look.text(max(8, look.least_letter_points))
    caption = pen.cut(look.setup.label("qr"), max(side, _CAPTION_WIDTH), 2)
    width, height = max(side, *map(pen.width, caption)), side + len(caption) * pen.leading
    return Block(width, height, (pen.write(caption, width / 2, side, Align.CENTRE),))
