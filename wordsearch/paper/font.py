"""One font file: the characters that it has, and how wide it sets them."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any


class Font:
    """HarfBuzz is imported only where it is needed, since the page fetches it on first use."""

    def __init__(
        self, family: str, advances: Mapping[str, float], is_shaped: bool, read: Callable[[], bytes]
    ) -> None:
        self.family = family  # its name in CSS, which no other weight shares
        self.is_shaped = is_shaped  # whether a letter's width depends on its neighbours
        self.characters = advances.keys()
        self._advances = advances  # in ems
        self._read = read

    def __repr__(self) -> str:
        return f"<Font {self.family}>"

    def has(self, char: str) -> bool:
        return char in self._advances

    @cached_property
    def data(self) -> bytes:
        """The font as a TrueType or OpenType file."""
        return self._read()

    @cached_property
    def harfbuzz(self) -> Any:
        """The font as a `uharfbuzz.Font`."""
        import uharfbuzz

        return uharfbuzz.Font(uharfbuzz.Face(self.data))

    def width(self, text: str) -> float:
        """Return the width in ems of text that is set wholly in this font."""
        if not self.is_shaped:
            return sum(self._advances.get(char, 0) for char in text)
        import uharfbuzz

        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.language = "und"  # or else the machine's locale would choose among letter forms
        buffer.guess_segment_properties()
        uharfbuzz.shape(self.harfbuzz, buffer)
        units: int = sum(glyph.x_advance for glyph in buffer.glyph_positions or ())
        return units / int(self.harfbuzz.face.upem)

    def subset(self, text: str) -> bytes:
        """Return a font file with only what this text needs, to embed in another file."""
        import uharfbuzz

        wanted = uharfbuzz.SubsetInput()
        wanted.unicode_set.update({ord(char) for char in text})
        return bytes(uharfbuzz.subset(self.harfbuzz.face, wanted).blob.data)
