"""The languages that a puzzle can be in, from `data/languages.json`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from string import ascii_lowercase

from wordsearch.core.letters import composed, has_turkish_i, lower, script_of
from wordsearch.core.package_data import data_values
from wordsearch.core.sentences import current_language

_TAG = re.compile("([a-z]{2,3})(?:[-_][a-z0-9]{1,8}){0,6}")
_OTHER_CODES = {"nb": "no", "nn": "no", "tl": "fil", "iw": "he", "in": "id"}
_ONLY_IN_TURKISH = re.compile("[ğĞ]")  # beside its two letters I


@dataclass(frozen=True)
class Language:
    code: str  # as in HTML's `lang`; it is stored, so it never changes
    name: str  # in the language itself
    letters: str = ""  # the small letters that its words use, unless they are too many to list
    commonest: str = ""  # roughly in order; they make up the filler of a short list
    # Its letters in order, between spaces, where some with an accent or a second part have places
    # of their own. Those keep their accents when others lose them.
    alphabet: str = ""
    written_out: Mapping[str, str] = field(default_factory=dict)  # letters that lose their accents
    ligatures: Mapping[str, str] = field(default_factory=dict)  # these always take two cells
    dotless_i: bool = False  # I goes with ı, and İ with i
    newspapers_drop_accents: bool = False  # in their puzzles' grids, as `remove_accents` does
    articles: str = ""  # between commas
    not_articles: str = ""  # its own words that are articles in other languages
    # Patterns that give the language away in a text of its letters, and that speak against it.
    signs: str = ""
    counter_signs: str = ""


@cache
def languages() -> dict[str, Language]:
    return {code: Language(code, **facts) for code, facts in data_values("languages").items()}


def known_language(tag: object) -> str:
    """Give the code that a tag such as `DE` or `de-AT` stands for, or "" if it is not known."""
    parts = _TAG.fullmatch(tag.strip().lower()) if isinstance(tag, str) else None
    code = _OTHER_CODES.get(parts[1], parts[1]) if parts else ""
    return code if code and code in languages() else ""


def starting_language() -> str:
    """Give the language in which a page begins a new puzzle, which is the interface's."""
    return known_language(current_language())


def html_lang(code: str, letters: Iterable[str]) -> str | None:
    """Give HTML's `lang` for some letters of a puzzle, unless its language has another script."""
    if not code:
        return None
    own = languages()[code].letters if code in languages() else ""
    first = next((letter for letter in letters if letter[:1].isalpha()), "")
    return None if own and first and script_of(first) != script_of(own) else code


def language_of_spelling(text: str, given: str) -> Language | None:
    """Give the language whose rules spell a text: the one given, unless its letters show another.

    A teacher of German may well leave the language at English, for the wording of the sheet.
    """
    if text.isascii():
        return languages().get(given) if given else None
    text, known = composed(text), languages()
    if has_turkish_i(text) or _ONLY_IN_TURKISH.search(text):
        return known["tr"]
    small = lower(text)
    used = set(filter(str.isalpha, set(small))).difference(ascii_lowercase)
    if given in known and used.issubset(known[given].letters):
        return known[given]
    shown = (one for one in known.values() if used.issubset(one.letters) and _has_signs(small, one))
    return next(shown, known.get(given))


def _has_signs(text: str, language: Language) -> bool:
    if language.counter_signs and re.search(language.counter_signs, text):
        return False
    return bool(language.signs and re.search(language.signs, text))
