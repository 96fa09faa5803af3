"""One font file: the characters that it has, and how wide it sets them."""

import math
import unicodedata
from collections.abc import Callable, KeysView, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any


@dataclass(eq=False)
class Font:
    """HarfBuzz is imported only where it is needed, since the page fetches it on first use."""

    family: str  # its name in CSS, which no other weight shares
    read: Callable[[], bytes] = field(repr=False)
    advances: Mapping[str, float] = field(repr=False)  # each character's width, in ems
    kerning: Mapping[str, float] = field(default_factory=dict, repr=False)  # added for a pair
    is_shaped: bool = False  # whether only HarfBuzz can tell how wide a word is

    @property
    def characters(self) -> KeysView[str]:
        return self.advances.keys()

    def has(self, char: str) -> bool:
        return char in self.advances

    @cached_property
    def data(self) -> bytes:
        """The font as a TrueType or OpenType file."""
        return self.read()

    @cached_property
    def harfbuzz(self) -> Any:
        """The font as a `uharfbuzz.Font`."""
        import uharfbuzz

        return uharfbuzz.Font(uharfbuzz.Face(self.data))

    def width(self, text: str) -> float:
        """Return the width in ems of text that is set wholly in this font."""
        if self.is_shaped:
            return self._shaped_width(text)
        ems = [self.advances.get(char, 0) for char in text]
        if self.kerning:
            ems += [self.kerning.get(left + right, 0) for left, right in pairwise(text)]
        return math.fsum(ems)  # `sum` rounds differently from one version of Python to the next

    def shape(self, text: str, is_leftward: bool | None = None) -> Any:
        """Return a `uharfbuzz.Buffer` with the glyphs of text in one script, from left to right.

        Unless its direction is given, the text runs as its script does.
        """
        import uharfbuzz

        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        if is_leftward is not None:
            buffer.direction = "rtl" if is_leftward else "ltr"
        if is_leftward:  # PDF readers turn such text round by characters, so marks must stand alone
            buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
        buffer.language = "und"  # or else the machine's locale would choose among letter forms
        buffer.guess_segment_properties()
        uharfbuzz.shape(self.harfbuzz, buffer)
        return buffer

    def _shaped_width(self, text: str) -> float:
        units: int = sum(glyph.x_advance for glyph in self.shape(text).glyph_positions or ())
        return units / int(self.harfbuzz.face.upem)

    def subset(self, text: str) -> bytes:
        """Return a font file with only what this text needs, to embed in another file."""
        import uharfbuzz

        # Shaping may join a letter and its marks or take them apart, as it does Thai's sara am.
        text += "".join(unicodedata.normalize(form, text) for form in ("NFC", "NFD", "NFKD"))
        if any(unicodedata.category(char).startswith("M") for char in text):
            text += "◌"  # on which a mark that has no letter is set
        wanted = uharfbuzz.SubsetInput()
        wanted.unicode_set.update(set(map(ord, text)))
        return bytes(uharfbuzz.subset(self.harfbuzz.face, wanted).blob.data)


def embedding_rights(face: Any) -> int:
    """Return the bits of fsType, from the OS/2 table of a `uharfbuzz.Face`."""
    return int.from_bytes(face.reference_table("OS/2").data[8:10])
