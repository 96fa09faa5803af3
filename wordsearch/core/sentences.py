"""The one way from a whole English sentence to the words that a user reads.

Fields are named, as in `str.format`, so that a translation may put them in any order. Call these
when a sentence is needed and not on import, since the language is chosen later than that.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from string import Formatter
from typing import Any

ENGLISH = "en"
_RIGHT_TO_LEFT_LETTER = re.compile("[\u0590-\u08ff]")
# A letter of another script, or Python's way to write a cell: (0, 2).
_LEFT_TO_RIGHT_RUN = re.compile(r"[^\W\d\u0590-\u08ff]|\d,\s?-?\d+\)")

_translations: dict[str, NullTranslations] = {ENGLISH: NullTranslations()}
_language = ENGLISH
# What `speaking` has chosen. Each thread has its own, since a server may write two sheets at once.
_spoken: ContextVar[str] = ContextVar("spoken", default="")


def add_translations(language: str, translations: NullTranslations) -> None:
    _translations[language] = translations


def has_translations(language: str) -> bool:
    """Tell whether a language's sentences have been added."""
    return language in _translations


def use_language(language: str) -> None:
    """Word everything in this language from now on, if its sentences have been added."""
    global _language
    if has_translations(language):
        _language = language


def current_language() -> str:
    return _spoken.get() or _language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use a language for a while. Never yield or await inside, or other work would use it too."""
    before = _spoken.set(language if has_translations(language) else _spoken.get())
    try:
        yield
    finally:
        _spoken.reset(before)


def gettext(sentence: str, /, **fields: object) -> str:
    """Return the sentence in the user's language, with its fields filled in."""
    return _filled_in(_translations[current_language()].gettext(sentence), fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Return the form that suits `count`, which is also the field `{count}`."""
    form = _translations[current_language()].ngettext(singular, plural, count)
    return _filled_in(form, {"count": count, **fields})


def pgettext(context: str, sentence: str, /, **fields: object) -> str:
    """Return a short label whose translation depends on where it stands."""
    return _filled_in(_translations[current_language()].pgettext(context, sentence), fields)


def translated(text: str) -> str:
    """Return a text from one of our data files in the user's language. It has no fields."""
    return _translations[current_language()].gettext(text)


def written_number(number: float, form: str = ",") -> str:
    """Write a number as `format` does, with the marks of the user's language."""
    thousands, decimal = pgettext("between thousands", ","), pgettext("before decimals", ".")
    return format(number, form).translate({ord(","): thousands, ord("."): decimal})


class _LocalFields(Formatter):
    """Writes numbers in the language's way, and keeps each field in one piece."""

    def __init__(self, sentence: str) -> None:
        self._is_mirrored = bool(_RIGHT_TO_LEFT_LETTER.search(sentence))

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, int | float):
            return written_number(value, format_spec)
        text = format(value, format_spec)
        # Or else the sentence would draw away the field's own punctuation, as in "C++" or "a.txt:".
        if self._is_mirrored and _LEFT_TO_RIGHT_RUN.search(text):
            return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
        return text


def _filled_in(sentence: str, fields: dict[str, object]) -> str:
    if current_language() == ENGLISH or not fields:
        return sentence.format(**fields)  # which is much quicker
    return _LocalFields(sentence).format(sentence, **fields)
