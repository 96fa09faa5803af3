"""A PNG file in shades of grey, without transparency, that states its size on paper.

A canvas can write only colour with transparency, which printers do not want, and at 96 dpi.
"""

import struct
import zlib

from wordsearch.core.jobs import Job
from wordsearch.paper.drawing import INCH

PRINT_DPI = 300
# Pixels. A board of more than 67 cells keeps its millimetres, and says that it has fewer dpi.
LONGEST_SIDE = 8_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _GREY, _BY_THE_METRE = 8, 0, 1
_UNFILTERED = b"\0"
_ROWS_A_STEP = 32


class GreyPng:
    """Is given a figure's rows from the top down, and keeps them only compressed."""

    def __init__(self, width: float, height: float) -> None:
        """The sides are in millimetres."""
        self._pixels_in_a_millimetre = min(PRINT_DPI / INCH, LONGEST_SIDE / max(width, height))
        self.columns = round(width * self._pixels_in_a_millimetre)
        self.rows = round(height * self._pixels_in_a_millimetre)
        self._compressor = zlib.compressobj()
        self._compressed = bytearray()

    def add_rows(self, rgba: bytes) -> Job[None]:
        """Add whole rows of grey pixels, each as the four bytes that a canvas gives."""
        row_size = 4 * self.columns
        for number, start in enumerate(range(0, len(rgba), row_size)):
            if number % _ROWS_A_STEP == 0:
                yield start / len(rgba)
            row = rgba[start : start + row_size : 4]
            self._compressed += self._compressor.compress(_UNFILTERED + row)

    def finished(self) -> bytes:
        in_a_metre = round(1000 * self._pixels_in_a_millimetre)
        chunks = {
            b"IHDR": struct.pack(">IIBB3x", self.columns, self.rows, _BITS, _GREY),
            b"pHYs": struct.pack(">IIB", in_a_metre, in_a_metre, _BY_THE_METRE),
            b"IDAT": bytes(self._compressed) + self._compressor.flush(),
            b"IEND": b"",
        }
        return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
