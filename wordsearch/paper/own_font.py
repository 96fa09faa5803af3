"""A font file that the user gives, for characters that the built-in fonts lack."""

import struct
import zlib
from functools import lru_cache
from typing import Any

from wordsearch.paper.font import Font, embedding_rights
from wordsearch.paper.font_refusals import (
    DamagedFont,
    FontForbidsEmbedding,
    FontNotPlainOutlines,
    FontTooLarge,
    NotAFont,
)

FONT_MEGABYTES = 40
MOST_FONT_BYTES = FONT_MEGABYTES * 1_000_000
_COLLECTION = b"ttcf"
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", _COLLECTION)
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp", "name", "OS/2", "post"}
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_COLOUR_TABLES = {"CBDT", "sbix", "COLR", "SVG "}
_REGULAR_WEIGHT = 400
# The bits of fsType, in the OS/2 table.
_USAGE, _RESTRICTED, _NO_SUBSETS, _BITMAPS_ONLY = 0xE, 0x2, 0x100, 0x200


def check_font_file(data: bytes) -> None:
    """Refuse what can be refused without HarfBuzz."""
    if len(data) > MOST_FONT_BYTES:
        raise FontTooLarge(FONT_MEGABYTES)
    if not data.startswith(_SIGNATURES):
        raise NotAFont
    if _is_cut_short(data):
        raise DamagedFont


@lru_cache(maxsize=1)
def read_own_font(data: bytes) -> Font:
    """Return the font, or a collection's first. A variable font is fixed at its regular weight."""
    import uharfbuzz

    check_font_file(data)
    face = uharfbuzz.Face(data)
    _check_tables(face)
    plain = _as_plain_font(face) if data.startswith(_COLLECTION) or face.has_var_data else data
    # Its widths come from shaping, so the table only says which characters it has.
    advances = dict.fromkeys(map(chr, face.unicodes), 0.0)
    return Font(f"paper-own-{zlib.crc32(data):08x}", lambda: plain, advances, is_shaped=True)


def _is_cut_short(data: bytes) -> bool:
    """HarfBuzz would take half a file, and draw nothing for the letters that it lacks."""
    try:
        start = struct.unpack_from(">I", data, 12)[0] if data.startswith(_COLLECTION) else 0
        (count,) = struct.unpack_from(">H", data, start + 4)
        tables = [struct.unpack_from(">8xII", data, start + 12 + 16 * n) for n in range(count)]
    except struct.error:
        return True
    return any(offset + length > len(data) for offset, length in tables)


def _check_tables(face: Any) -> None:
    tables = set(face.table_tags)
    if tables & _COLOUR_TABLES or (tables and not tables & _OUTLINE_TABLES):
        raise FontNotPlainOutlines
    if not tables >= _NEEDED_TABLES or not face.unicodes:
        raise DamagedFont
    rights = embedding_rights(face)
    if rights & _USAGE == _RESTRICTED or rights & (_NO_SUBSETS | _BITMAPS_ONLY):
        raise FontForbidsEmbedding


def _as_plain_font(face: Any) -> bytes:
    import uharfbuzz

    wanted = uharfbuzz.SubsetInput()
    wanted.keep_everything()
    wanted.flags |= uharfbuzz.SubsetFlags.DOWNGRADE_CFF2  # which a PDF cannot hold
    wanted.pin_all_axes_to_default(face)
    wanted.pin_axis_location(face, "wght", _REGULAR_WEIGHT)
    try:
        return bytes(uharfbuzz.subset(face, wanted).blob.data)
    except RuntimeError as error:
        raise DamagedFont from error
