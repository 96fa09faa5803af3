"""The languages that a puzzle can be in, from `data/languages.json`."""

from dataclasses import dataclass
from functools import cache

from wordsearch.core.package_data import data_values


@dataclass(frozen=True)
class Language:
    code: str  # as in HTML's `lang`; it is stored, so it never changes
    name: str  # in the language itself
    letters: str = ""  # the small letters that its words use, unless they are too many to list


@cache
def languages() -> dict[str, Language]:
    return {code: Language(code, **facts) for code, facts in data_values("languages").items()}
