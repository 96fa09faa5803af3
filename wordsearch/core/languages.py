"""The languages that a puzzle can be in, from `data/languages.json`."""

import re
from dataclasses import dataclass
from functools import cache

from wordsearch.core.package_data import data_values

_TAG = re.compile("([a-z]{2,3})(?:[-_][a-z0-9]{1,8}){0,6}")
_OTHER_CODES = {"nb": "no", "nn": "no", "tl": "fil", "iw": "he", "in": "id"}


@dataclass(frozen=True)
class Language:
    code: str  # as in HTML's `lang`; it is stored, so it never changes
    name: str  # in the language itself
    letters: str = ""  # the small letters that its words use, unless they are too many to list
    newspapers_drop_accents: bool = False  # in their puzzles' grids, as `remove_accents` does


@cache
def languages() -> dict[str, Language]:
    return {code: Language(code, **facts) for code, facts in data_values("languages").items()}


def known_language(tag: object) -> str:
    """Give the code that a tag such as `DE` or `de-AT` stands for, or "" if it is not known."""
    parts = _TAG.fullmatch(tag.strip().lower()) if isinstance(tag, str) else None
    code = _OTHER_CODES.get(parts[1], parts[1]) if parts else ""
    return code if code and code in languages() else ""
