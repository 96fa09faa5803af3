"""How the games spell each language in a grid, worked out with no code from the engine."""

import re
import unicodedata

WITHOUT_ACCENTS = {"es", "fr", "pt"}  # as in their newspapers, but for ñ
ONE_SHARP_S = "þ"  # stands in for ß, which Python would fold to two letters


def in_cells(text, theme):
    """Give a text as one small letter for each cell."""
    text = text.lower().replace("ß", ONE_SHARP_S).replace("œ", "oe").replace("æ", "ae")
    if theme.language in WITHOUT_ACCENTS and not theme.keeps_accents:
        parts = unicodedata.normalize("NFD", text)
        text = unicodedata.normalize("NFC", re.sub("(?<!n)\u0303|[^\\w\u0303]", "", parts))
    return "".join(filter(str.isalpha, text))
