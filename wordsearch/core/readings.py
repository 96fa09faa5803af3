"""The ways in which a grid may hold a listed word.

A *reading* is a text to look for. "der Bär (m)" may lie in a grid whole, without its note, or
without its article too; and, in a grid that has no Ä, with AE or with A. A search takes the first
reading that it finds. The longer come first, since they are less often there by chance.
"""

import re
from collections.abc import Sequence

from wordsearch.core.alphabet import Alphabet
from wordsearch.core.articles import may_have_article, without_article
from wordsearch.core.grid import Grid, Path
from wordsearch.core.notes import has_bracket, without_note

_WORD_BREAK = re.compile(r"[\s\-‐–]+")


def readings(word: str, alphabet: Alphabet) -> list[str]:
    """List a word's readings in the order in which to try them."""
    plain = without_note(word)
    parts = dict.fromkeys([word, plain, without_article(plain)])
    return list(dict.fromkeys(text for part in parts for text in alphabet.variants(part)))


def keys_to_try(words: Sequence[str], alphabet: Alphabet) -> dict[int, list[str]]:
    """Give the readings' keys of each word that has several, by its index.

    A plain list takes no time.
    """

    def may_have_several(text: str) -> bool:
        return has_bracket(text) or may_have_article(text) or alphabet.may_vary(text)

    if not may_have_several("\n".join(words)):
        return {}
    several = {}
    for index, word in enumerate(words):
        if may_have_several(word) and len(texts := readings(word, alphabet)) > 1:
            several[index] = alphabet.keys(texts)
    return several


def reading_along(word: str, grid: Grid, path: Path) -> str | None:
    """Give the first of a word's readings that these cells spell, if they spell any."""
    key, spelt = grid.alphabet.key, grid.key_along(path)
    return next((text for text in readings(word, grid.alphabet) if key(text) == spelt), None)


def is_spelt_otherwise(word: str, grid: Grid, path: Path) -> bool:
    """Tell whether these cells hold a word without its article, or with two letters for one."""
    reading = reading_along(word, grid, path)
    if reading is None:
        return False
    has_lost_sharp_s = "ß" in reading.lower() and "ß" not in grid.text(path).lower()
    return has_lost_sharp_s or reading not in (word, without_note(word))


def lengths_in_grid(word: str, grid: Grid, path: Path) -> list[int]:
    """Count the letters of each part of a word, as the grid holds it along a path, if any."""
    text = (reading_along(word, grid, path) if path else None) or word
    return list(filter(None, map(grid.alphabet.length, _WORD_BREAK.split(without_note(text)))))
