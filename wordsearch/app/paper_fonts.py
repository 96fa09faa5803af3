"""The fonts of paper, fetched as a text needs them."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from wordsearch.app.page import Host
from wordsearch.core.errors import InputError
from wordsearch.paper.drawing import Typeface

if TYPE_CHECKING:
    from wordsearch.paper.font import Font
    from wordsearch.paper.fonts import Fonts

_files: dict[str, bytes] = {}  # all that has been fetched, by its path in the site


async def fonts_for(
    host: Host,
    text: str,
    own_font: bytes | None = None,
    with_data: bool = False,
    typefaces: Iterable[Typeface] = Typeface,
) -> "Fonts":
    """Return fonts for any line of this text's characters, once the browser can draw with them.

    A preview makes do without a font that cannot be fetched. `with_data` is for writing a file,
    which cannot: it fetches HarfBuzz too, and is refused if anything fails to come.
    """
    await host.load_archive("paper")
    from wordsearch.paper.font_catalogue import CATALOGUE, font_path
    from wordsearch.paper.fonts import Fonts

    await _fetch(host, CATALOGUE)
    built_in = _built_in(_files[CATALOGUE])
    own = None if own_font is None else await load_own_font(host, own_font)
    paths = {font: font_path(name) for name, font in built_in.items()}
    unfetched: list[Font] = []
    for typeface in typefaces:
        # When a font fails to come, the next in line may be needed in its place.
        while failed := [
            font
            for font in Fonts(built_in, unfetched=unfetched).needed_for(text, typeface)
            if not await _load(host, font, paths[font], with_data)
        ]:
            unfetched += failed
    return Fonts(built_in, own, unfetched)


def fonts_at_hand() -> "Fonts":
    """Return at once what `fonts_for` has fetched, and leave other scripts to the browser."""
    from wordsearch.paper.font_catalogue import CATALOGUE, font_path
    from wordsearch.paper.fonts import Fonts

    built_in = _built_in(_files[CATALOGUE])
    lacking = [f for name, f in built_in.items() if f.is_shaped or font_path(name) not in _files]
    return Fonts(built_in, unfetched=lacking)


async def load_own_font(host: Host, data: bytes) -> "Font":
    """Read a user's font and give it to the browser, or refuse it."""
    await host.load_archive("paper")
    from wordsearch.paper.font_refusals import DamagedFont
    from wordsearch.paper.own_font import check_font_file, read_own_font

    check_font_file(data)
    await host.load_archive("uharfbuzz")
    font = read_own_font(data)
    if not await host.add_font(font.family, font.data):
        raise DamagedFont
    return font


async def _load(host: Host, font: "Font", path: str, with_data: bool) -> bool:
    """Make a built-in font ready for use, and tell whether that worked."""
    try:
        await _fetch(host, path)
        if with_data or font.is_shaped:
            await host.load_archive("uharfbuzz")
    except InputError:
        if with_data:
            raise
        return False
    await host.add_font(font.family, font.data)
    return True


async def _fetch(host: Host, path: str) -> None:
    if path not in _files:
        _files[path] = await host.fetch_bytes(path)


@cache
def _built_in(catalogue: bytes) -> "dict[str, Font]":
    from wordsearch.paper.font_catalogue import read_catalogue

    return read_catalogue(catalogue.decode(), _files.__getitem__)
