"""The offensive words that one puzzle is kept free of.

The build writes them folded, between spaces. The first line has those that may never run straight,
and the second those that may never be traced. The third has the short words that are offensive only
in one language, each after its code and a colon.
"""

from functools import lru_cache
from typing import NamedTuple

from wordsearch.core.recipe import Recipe
from wordsearch.engine.make.lettering import Lettering


class Offensive(NamedTuple):
    """The words that may never run in a straight line, and those that may never be traced."""

    straight: list[str]
    bending: list[str]


def offensive_for(text: str, recipe: Recipe, lettering: Lettering) -> Offensive:
    """Give every language's words and the short ones of the puzzle's, as its grid spells them."""
    general = read_offensive(text)
    codes = dict.fromkeys([recipe.language, lettering.language.code if lettering.language else ""])
    own = [word for code in codes for word in _own_words(text, code)]

    def in_every_spelling(words: list[str]) -> list[str]:
        others = lettering.other_spellings(words)
        return list(dict.fromkeys([*words, *others])) if others else words

    return Offensive(in_every_spelling(general.straight + own), in_every_spelling(general.bending))


@lru_cache(maxsize=1)
def read_offensive(text: str) -> Offensive:
    """Give the words that every puzzle is kept free of."""
    straight, bending, *_ = f"{text}\n".split("\n")
    return Offensive(straight.split(), bending.split())


def _own_words(text: str, language: str) -> list[str]:
    entries = (entry.partition(":") for line in text.split("\n")[2:] for entry in line.split())
    return [word for code, _, word in entries if code == language]
