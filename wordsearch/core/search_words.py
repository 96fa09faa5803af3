"""What a search must know of a language to match words, from `data/search_words.json`.

A language that is not there is searched by whole words and their beginnings.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache

from wordsearch.core import english_forms
from wordsearch.core.package_data import data_values
from wordsearch.core.sentences import ENGLISH

_UNTYPED = re.compile("[\u0300-\u036f\u0640\u064b-\u065f\u0670]")  # accents, and Arabic's marks
_APOSTROPHE = re.compile("['’]")
_TYPED_AS = str.maketrans({"œ": "oe", "æ": "ae", "ة": "ه", "ى": "ي"})
_WORD = re.compile(r"\w+")
_SHORTEST_UNPREFIXED, _SHORTEST_INFLECTED = 2, 4  # letters


@dataclass(frozen=True)
class SearchWords:
    empty: str = ""  # words that say nothing of a subject, as in "word search about the sea"
    prefixes: str = ""  # that are joined to a word, as the Arabic article is
    endings: str = ""  # by which the forms of one word differ
    spellings: Mapping[str, str] = field(default_factory=dict)  # as Bär may be typed Baer
    compounds: bool = False  # whether words are run together, as in Haustiere
    elides: bool = False  # whether an apostrophe parts two words, as in l’école
    readers: Mapping[str, str] = field(default_factory=dict)  # what people call each audience


@cache
def search_words(language: str) -> SearchWords:
    return SearchWords(**data_values("search_words").get(language, {}))


@lru_cache(maxsize=4096)
def searchable(text: str, language: str) -> str:
    """Drop case, accents and punctuation, and leave a space on each side of every word."""
    text = _APOSTROPHE.sub(" " if search_words(language).elides else "", text.casefold())
    plain = _UNTYPED.sub("", unicodedata.normalize("NFKD", text)).translate(_TYPED_AS)
    return f" {' '.join(_WORD.findall(plain))} "


def words_in(text: str, language: str) -> list[str]:
    return searchable(text, language).split()


@lru_cache(maxsize=64)
def beginnings_of(typed: str, language: str) -> frozenset[str]:
    """Give a searchable word in each of its spellings, with each prefix and with none."""
    known, respelt = search_words(language), typed
    for letters, usual in known.spellings.items():
        respelt = respelt.replace(letters, usual)
    prefixes = ["", *words_in(known.prefixes, language)]
    bare = {word.removeprefix(prefix) for word in (typed, respelt) for prefix in prefixes}
    bare = {typed, *(word for word in bare if len(word) >= _SHORTEST_UNPREFIXED)}
    return frozenset(prefix + word for word in bare for prefix in prefixes)


@lru_cache(maxsize=64)
def forms_of(typed: str, language: str) -> frozenset[str]:
    """Give a searchable word and its other forms. Many are not words, which does no harm."""
    if language == ENGLISH:
        return english_forms.forms_of(typed)
    words = beginnings_of(typed, language)
    endings = ["", *words_in(search_words(language).endings, language)]
    inflected = (word for word in words if len(word) >= _SHORTEST_INFLECTED)
    stems = words | {word.removesuffix(ending) for word in inflected for ending in endings}
    return frozenset(stem + ending for stem in stems for ending in endings)
