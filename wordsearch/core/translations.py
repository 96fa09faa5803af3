"""Where the site keeps each language's compiled sentences, and how they are read."""

import zlib
from gettext import GNUTranslations
from io import BytesIO

from wordsearch.core.sentences import add_translations

TRANSLATED_LANGUAGES = "languages/codes.txt"


def translations_path(language: str) -> str:
    return f"languages/{language}/sentences.mo.z"


def add_compiled(language: str, packed: bytes) -> None:
    """Add a language's sentences from its file, which is packed since hosts send `.mo` as it is."""
    add_translations(language, GNUTranslations(BytesIO(zlib.decompress(packed))))
