"""The one way from a whole English sentence to the words that a user reads.

Fields are named, as in `str.format`, so that a translation may put them in any order. Call these
when a sentence is needed and not on import, since the language is chosen later than that.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations
from string import Formatter
from typing import Any

ENGLISH = "en"

_translations: dict[str, NullTranslations] = {ENGLISH: NullTranslations()}
_language = ENGLISH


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
    return _language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use a language for a while. Never yield or await inside, or other work would use it too."""
    usual = current_language()
    use_language(language)
    try:
        yield
    finally:
        use_language(usual)


def gettext(sentence: str, /, **fields: object) -> str:
    """Return the sentence in the user's language, with its fields filled in."""
    return _filled_in(_translations[_language].gettext(sentence), fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Return the form that suits `count`, which is also the field `{count}`."""
    form = _translations[_language].ngettext(singular, plural, count)
    return _filled_in(form, {"count": count, **fields})


def pgettext(context: str, sentence: str, /, **fields: object) -> str:
    """Return a short label whose translation depends on where it stands."""
    return _filled_in(_translations[_language].pgettext(context, sentence), fields)


def translated(text: str) -> str:
    """Return a text from one of our data files in the user's language. It has no fields."""
    return _translations[_language].gettext(text)


def written_number(number: float, form: str = ",") -> str:
    """Write a number as `format` does, with the marks of the user's language."""
    thousands, decimal = pgettext("between thousands", ","), pgettext("before decimals", ".")
    return format(number, form).translate({ord(","): thousands, ord("."): decimal})


class _WithLocalNumbers(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec and isinstance(value, int | float):
            return written_number(value, format_spec)
        return format(value, format_spec)


def _filled_in(sentence: str, fields: dict[str, object]) -> str:
    if _language == ENGLISH or not fields:
        return sentence.format(**fields)  # which is much quicker
    return _WithLocalNumbers().format(sentence, **fields)
