"""The fonts that come with the site, and which of them each typeface may use.

Each face has a small Latin font, which the page keeps offline, and a full one with all its letters.
The build writes them, and a catalogue of their characters and widths.
"""

import json
import zlib
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from wordsearch.paper.drawing import Typeface
from wordsearch.paper.font import Font

CATALOGUE = "runtime/paper-fonts/catalogue.json"
SCRIPTS = ("hebrew", "arabic", "devanagari", "thai")
EMOJI = "emoji"  # as line drawings, in one weight


def font_path(name: str) -> str:
    """Return where a font lies in the site. It is compressed with zlib."""
    folder = "paper-fonts" if name.endswith("-latin") else "on-demand/fonts"
    return f"runtime/{folder}/{name}.ttf.z"


def alphabet_fonts(typeface: Typeface) -> list[str]:
    """Name a typeface's fonts for Latin, Greek and Cyrillic, the most preferred first."""
    weight = "-bold" if typeface.is_bold else ""
    # The face for early readers comes last for its arrows and mathematical signs.
    names = [f"{typeface}-latin", f"{typeface}-full", f"sans{weight}-full", f"early{weight}-full"]
    return list(dict.fromkeys(names))


def script_fonts(typeface: Typeface) -> list[str]:
    """Name a typeface's fonts for the other scripts, and for emoji."""
    return [*(f"{script}-bold" if typeface.is_bold else script for script in SCRIPTS), EMOJI]


def read_catalogue(catalogue: str, read_file: Callable[[str], bytes]) -> dict[str, Font]:
    """Return the fonts by name. `read_file` is given a path in the site when a font's is needed."""

    def unpack(name: str) -> bytes:
        return zlib.decompress(read_file(font_path(name)))

    fonts = {}
    for name, entry in json.loads(catalogue).items():
        characters = map(chr, accumulate(entry["code_steps"]))
        ems = [units / entry["em"] for units in entry["advances"]]
        advances = dict(zip(characters, ems, strict=True))
        kerning = {pair: units / entry["em"] for pair, units in entry["kerning"].items()}
        read = partial(unpack, name)
        fonts[name] = Font(f"paper-{name}", read, advances, kerning, entry["is_shaped"])
    return fonts
