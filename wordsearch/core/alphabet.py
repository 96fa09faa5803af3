"""The edge where letters become codes.

A *key* is folded text. A *code* is the one character that stands for a cell: the cell's key, or a
private character where the key is longer (Qu, ß, कि). A *spelling* is a word written in codes. A
word can have several: CHATA, in a grid that has C, H and the tile CH.
"""

import re
from collections.abc import Iterable, Sequence

from wordsearch.core.letters import (
    CharacterTable,
    composed,
    fold,
    has_turkish_i,
    letters_of,
    plainer_forms,
    without_signs,
)
from wordsearch.core.limits import MAX_SPELLINGS
from wordsearch.core.notes import without_note
from wordsearch.core.refusals import TooManySpellings

BLANK = " "  # the code of a cell that matches nothing; no key holds a space
_PRIVATE_CODES = range(0x10FFFD, 0xE0FFF, -1)
# What German and Nordic grids write for a letter that they lack, unless it is the plain vowel.
WRITTEN_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"}
# Arabic letters that stand in for one another, by habit or from a Persian keyboard.
_STAND_INS = {"ة": "ه", "ى": "يی", "ي": "ی", "ی": "ي", "ك": "ک", "ک": "ك", "ؤ": "و", "ئ": "ي"}


def are_plain(words: Sequence[str]) -> bool:
    """Tell whether words are all in a to z, as a dictionary's are. Each is then its own key."""
    run = "".join(words)
    return run.isascii() and run.encode().isalpha() and run == run.lower()


class Alphabet:
    """The letters of one grid."""

    def __init__(self, cells: Iterable[str]) -> None:
        distinct = dict.fromkeys(cells)
        self.turkish = has_turkish_i("".join(distinct))
        self.has_sharp_s = "ß" in "".join(distinct).lower()
        keys = {cell: fold(cell, self.turkish) for cell in distinct}
        self.characters = characters = set("".join(keys.values()))
        spare = (code for code in map(chr, _PRIVATE_CODES) if code not in characters)
        self._code_of_key = {
            key: key if len(key) == 1 else next(spare)
            for key in dict.fromkeys(keys.values())
            if key
        }
        self.code_of = {cell: self._code_of_key.get(key, BLANK) for cell, key in keys.items()}

        tiles = {key: code for key, code in self._code_of_key.items() if len(key) > 1}
        self.has_tiles = bool(tiles)
        self._key_lengths = sorted({1, *map(len, tiles)})
        self._tile_pattern = re.compile("|".join(map(re.escape, [*tiles, *tiles.values()])))

        def nearest_in_grid(char: str) -> str:
            forms = [char, *plainer_forms(char)]
            near = [*forms, *_STAND_INS.get(char, "")]
            return next((form for form in near if form in characters), forms[-1])

        self._accents = CharacterTable(nearest_in_grid)
        lacking = {one: two for one, two in WRITTEN_OUT.items() if one not in characters}
        self._written_out = lacking | {one.upper(): two.title() for one, two in lacking.items()}

    def key(self, word: str) -> str:
        return self.keys([word])[0]

    def keys(self, words: Sequence[str]) -> list[str]:
        """Fold each word, and drop the accents and the signs, such as &, that this grid lacks."""
        if are_plain(words):
            return list(words)
        text = "\n".join(words)
        if text.count("\n") >= len(words):
            text = "\n".join(word.replace("\n", "") for word in words)
        text = without_signs(fold(text, self.turkish), self.characters)
        if not text.isascii():
            text = text.translate(self._accents)
        return text.split("\n") if words else []

    def length(self, text: str) -> int:
        """Count the letters of a text's key. In a grid that has ß, that is one and not two."""
        sharp = text.lower().count("ß") if self.has_sharp_s else 0
        return len(letters_of(self.key(text))) - sharp

    def may_vary(self, text: str) -> bool:
        """Tell whether any part of a text has two `variants`. A long list takes no time."""
        return not text.isascii() and any(map(composed(text).__contains__, self._written_out))

    def variants(self, text: str) -> list[str]:
        """List the ways to spell a text here. With no Ä: Baer, and then Bär, whose key is bar."""
        if not self.may_vary(text):
            return [text]
        return [composed(text).translate(str.maketrans(self._written_out)), text]

    def drops_accents(self, word: str) -> bool:
        """Tell whether a word loses accents to match this grid."""
        text = without_note(word)
        return self.key(text) != without_signs(fold(text, self.turkish), self.characters)

    def spellings(self, key: str) -> list[str]:
        """List every way to write a key in this grid's codes."""
        if not self.has_tiles or not self._tile_pattern.search(key):
            return [key]
        tails: dict[int, list[str]] = {len(key): [""]}
        for start in reversed(range(len(key))):
            tails[start] = [
                code + tail
                for length in self._key_lengths
                if (code := self._code_of_key.get(key[start : start + length]))
                for tail in tails.get(start + length, ())
            ]
            if len(tails[start]) > MAX_SPELLINGS:
                raise TooManySpellings(key, MAX_SPELLINGS)
        return tails[0]

    def split(self, key: str) -> list[tuple[str, str]]:
        """Cut a key into (letter, code) pairs, tiles first, even if the grid lacks a letter."""
        letters = letters_of(key)
        pairs = []
        start = 0
        while start < len(letters):
            ends = range(min(len(letters), start + self._key_lengths[-1]), start + 1, -1)
            end = next(
                (e for e in ends if "".join(letters[start:e]) in self._code_of_key), start + 1
            )
            letter = "".join(letters[start:end])
            pairs.append((letter, self._code_of_key.get(letter, BLANK)))
            start = end
        return pairs
