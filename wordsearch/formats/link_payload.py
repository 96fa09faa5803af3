"""A link's text as compressed, checked letters and digits."""

import base64
import zlib

from wordsearch.core.limits import MAX_LINK_BYTES
from wordsearch.formats.refusals import DamagedLink, TooLargeForLink

# Letters and digits alone survive every chat app and Markdown, also at the end of a link.
ESCAPES = {"z": "za", "+": "zb", "/": "zc"}


def pack(letters: str, rest: str) -> str:
    """Return the payload for a grid's letters followed by the other fields."""
    parts = [text.encode(errors="replace") for text in (letters, rest)]
    if sum(map(len, parts)) > MAX_LINK_BYTES:
        raise TooLargeForLink
    # Grid and words often differ in case, and then each does better with a code table of its own.
    packed = min(_deflate(parts), _deflate([b"".join(parts)]), key=len)
    text = base64.b64encode(zlib.crc32(packed).to_bytes(4) + packed).decode().rstrip("=")
    return text.translate(str.maketrans(ESCAPES))


def unpack(payload: str) -> str:
    for plain, escaped in reversed(ESCAPES.items()):
        payload = payload.replace(escaped, plain)
    unpacker = zlib.decompressobj(wbits=-15)
    try:
        data = base64.b64decode(payload + "=" * (-len(payload) % 4), validate=True)
        is_intact = len(data) > 4 and zlib.crc32(data[4:]) == int.from_bytes(data[:4])
        inflated = unpacker.decompress(data[4:], MAX_LINK_BYTES + 1) if is_intact else b""
        text = inflated.decode() if len(inflated) <= MAX_LINK_BYTES else None
    except (ValueError, zlib.error) as error:
        raise DamagedLink from error
    if text is None:
        raise TooLargeForLink
    if not unpacker.eof:
        raise DamagedLink
    return text


def _deflate(parts: list[bytes]) -> bytes:
    packer = zlib.compressobj(9, wbits=-15)
    blocks = [packer.compress(part) + packer.flush(zlib.Z_BLOCK) for part in parts[:-1]]
    return b"".join([*blocks, packer.compress(parts[-1]), packer.flush()])
