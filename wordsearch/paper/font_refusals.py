"""Why text cannot be set, or a user's font cannot be used."""

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext, ngettext

_MOST_NAMED = 8


class MissingCharacters(InputError):
    def __init__(self, characters: str, has_own_font: bool = False) -> None:
        super().__init__(characters, has_own_font)
        self.characters, self.has_own_font = characters, has_own_font

    def __str__(self) -> str:
        named, count = " ".join(map(_visible, self.characters[:_MOST_NAMED])), len(self.characters)
        if self.has_own_font:
            cause = ngettext(
                "Neither your font nor the built-in ones have the character {named}.",
                "Neither your font nor the built-in ones have {count:,} characters, such as "
                "{named}.",
                count,
                named=named,
            )
        else:
            cause = ngettext(
                "The built-in fonts lack the character {named}.",
                "The built-in fonts lack {count:,} characters, such as {named}.",
                count,
                named=named,
            )
        if count <= _MOST_NAMED:
            remedy = ngettext(
                "Remove it, give a font file that has it, or print the pages from a browser.",
                "Remove them, give a font file that has them, or print the pages from a browser.",
                count,
            )
        else:
            remedy = gettext("Give a font file that has them, or print the pages from a browser.")
        return f"{cause} {remedy}"


def _visible(char: str) -> str:
    return char if char.isprintable() else f"U+{ord(char):04X}"


class UnusableFont(InputError):
    """The user's own font is refused."""


class NotAFont(UnusableFont):
    def __str__(self) -> str:
        return gettext(
            "This file is not a TrueType or OpenType font. Give a .ttf, .otf or .ttc file; web "
            "fonts (.woff, .woff2), Type 1 fonts and ZIP files cannot be used."
        )


class DamagedFont(UnusableFont):
    def __str__(self) -> str:
        return gettext(
            "This font is damaged and cannot be read. Download it again, or try another."
        )


class FontTooLarge(UnusableFont):
    def __init__(self, megabytes: int) -> None:
        super().__init__(megabytes)
        self.megabytes = megabytes

    def __str__(self) -> str:
        return gettext(
            "This font is over the limit of {megabytes} MB. Give a file with one weight for one "
            "language.",
            megabytes=self.megabytes,
        )


class FontNotPlainOutlines(UnusableFont):
    def __str__(self) -> str:
        return gettext(
            "This font holds coloured pictures or bitmaps, not plain outlines. Give a "
            "black-and-white font, such as Noto Emoji, or print the pages from a browser."
        )


class FontForbidsEmbedding(UnusableFont):
    def __str__(self) -> str:
        return gettext(
            "This font's licence does not let its letters be embedded in a document. Give another, "
            "such as one of the free Noto fonts."
        )
