"""The letters and widths that a PDF's font gives to the bytes of a string.

pypdf's public text extraction tells where a string starts but not where its letters stand, so this
module alone uses its private `Font`. That is why pyproject.toml holds pypdf to one minor version.
"""

import re
import unicodedata
from typing import NamedTuple

from pypdf.generic import DictionaryObject
from pypdf.generic._font import Font

UNKNOWN_LETTER = "\ufffd"

_LIGATURES_AND_JOINED_FORMS = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]")
_SYMBOL_FONT_BULLETS = re.compile("[\uf020-\uf0ff]")  # as Word writes them
_NOT_TEXT = re.compile("[\0-\x1f\x7f-\x9f\ud800-\uf8ff\ufffe\uffff]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


class Character(NamedTuple):
    text: str
    width: float  # in ems
    takes_word_spacing: bool


class PdfFont:
    """Decodes the strings that are shown in one font."""

    def __init__(self, resource: DictionaryObject) -> None:
        self._font = Font.from_font_resource(resource)
        self._has_one_byte_codes = isinstance(self._font.encoding, dict)
        # Such codes only number the font's drawings, and say nothing of what is drawn.
        self._needs_map = not self._font.interpretable or (
            resource.get("/Encoding") in ("/Identity-H", "/Identity-V")
            and not isinstance(resource.get("/ToUnicode"), str)
        )
        if descendants := resource.get("/DescendantFonts"):
            # pypdf guesses in place of a default width of 0, which is that of accents.
            described = descendants.get_object()[0].get_object()
            self._font.character_widths["default"] = described.get("/DW", 1000)
        self._known: dict[str, Character] = {}

    def characters(self, data: bytes) -> list[Character]:
        """Return the characters of a string, in the order in which they are drawn."""
        return [self._known.get(code) or self._learn(code) for code in self._font.decode(data)]

    def _learn(self, code: str) -> Character:
        if self._needs_map and code not in self._font.character_map:
            text = UNKNOWN_LETTER
        else:
            text = plain_letters("".join(self._font.get_unicode_characters(code)))
        width = float(self._font.get_text_width(code)) / 1000
        self._known[code] = Character(text, width, self._has_one_byte_codes and code == " ")
        return self._known[code]


def plain_letters(text: str) -> str:
    """Write what a font draws as it would be typed: "fi" for its ligature, " " for any space."""
    if text.isspace():
        return " "
    text = _LIGATURES_AND_JOINED_FORMS.sub(lambda m: unicodedata.normalize("NFKC", m[0]), text)
    text = _SYMBOL_FONT_BULLETS.sub("•", _INVISIBLE.sub("", text)).replace("\xad", "-")
    return _NOT_TEXT.sub(UNKNOWN_LETTER, text)
