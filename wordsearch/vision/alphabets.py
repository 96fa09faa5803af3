"""The languages that can be read: the recogniser's model for each, and the letters to expect.

A letter is a *body* with perhaps an *accent* above it. The recogniser is asked only for bodies,
since it takes È for É with full confidence. A cedilla or a stroke is a part of its body.
"""

import string
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property

from wordsearch.core.languages import languages
from wordsearch.core.letters import composed, lower, script_of, upper
from wordsearch.vision.refusals import LanguageNotReadable

# A model serves every language whose bodies it knows, or that `twins.py` can tell by shape.
MODELS = {
    "bg": "bul",
    "ca": "fra",
    "cs": "ces",
    "de": "deu",
    "el": "ell",
    "en": "eng",
    "es": "spa",
    "fi": "swe",
    "fil": "spa",
    "fr": "fra",
    "ga": "spa",
    "id": "eng",
    "it": "ita",
    "nl": "fra",
    "pl": "pol",
    "pt": "por",
    "ru": "ukr",
    "sl": "ces",
    "sv": "swe",
    "sw": "eng",
    "tr": "tur",
    "uk": "ukr",
}
DEFAULT_LANGUAGE = "en"  # for a puzzle that has none

# What some grids print, though their alphabet does not list it.
_ALSO_PRINTED = {"LATIN": string.ascii_lowercase, "GREEK": "ςάέήίόύώϊϋ"}
_SIDE_ACCENTED = "ďťΆΈΉΊΌΎΏ"  # the accent is beside the letter, and so a part of its body
_DOTTED = "ijі"  # the last is Cyrillic
# Small letters that look nothing like their capitals.
_TELLING = frozenset("abdefghnqrtабеαγδελμξσω")


class Accent(StrEnum):
    """Each value is the combining character."""

    GRAVE = "\u0300"
    ACUTE = "\u0301"
    CIRCUMFLEX = "\u0302"
    TILDE = "\u0303"
    BREVE = "\u0306"
    DOT = "\u0307"
    DIAERESIS = "\u0308"
    RING = "\u030a"
    CARON = "\u030c"


Forms = dict[Accent | None, str]  # the letters that have one body


@dataclass(frozen=True)
class PrintedAlphabet:
    """The letters that a language's grids print, in one case."""

    language: str
    lower_case: bool

    @cached_property
    def letters(self) -> str:
        own = languages()[self.language].letters
        small = own + _ALSO_PRINTED.get(script_of(own), "")
        return "".join(dict.fromkeys(self.in_case(small)))

    @cached_property
    def forms(self) -> dict[str, Forms]:
        """Give the letters by their bodies."""
        forms: dict[str, Forms] = {}
        for letter in self.letters:
            body, accent = parts_of(letter)
            forms.setdefault(body, {})[accent] = letter
        return forms

    def in_case(self, text: str) -> str:
        if self.lower_case:
            return lower(text)
        return upper(text, turkish=self.language == "tr")


@cache
def printed_alphabet(language: str, lower_case: bool) -> PrintedAlphabet:
    return PrintedAlphabet(language, lower_case)


def model_for(language: str) -> str:
    """Name the recogniser's model for a language, or raise `LanguageNotReadable`."""
    if language not in MODELS:
        raise LanguageNotReadable(languages()[language].name)
    return MODELS[language]


def parts_of(letter: str) -> tuple[str, Accent | None]:
    """Split a letter into its body and its accent. The body of í, i and ı is i."""
    if letter in _DOTTED:
        return letter, Accent.DOT
    if letter == "ı":
        return "i", None
    parts = unicodedata.normalize("NFD", letter)
    if letter in _SIDE_ACCENTED or parts[-1] not in tuple(Accent):
        return letter, None
    return composed(parts[:-1]), Accent(parts[-1])


def tells_case(letter: str) -> bool:
    """Tell whether a letter's shape shows its case, as that of a does and that of o does not."""
    return letter.lower() in _TELLING
