"""Which cells can stand for which parts of a word.

Here a *spelling* is a key cut into *parts*, one for each cell. A wildcard is one letter, so the
tile Qu takes the part "qu", "q?", "?u" or "??", and never "?".
"""

from collections.abc import Iterator, Sequence

from wordsearch.core.alphabet import BLANK
from wordsearch.core.grid import Grid
from wordsearch.core.letters import is_sign, letters_of
from wordsearch.core.limits import MAX_SPELLINGS
from wordsearch.core.refusals import TooManySpellings
from wordsearch.core.wildcards import QUESTION_MARKS, WILDCARD

Spelling = Sequence[str]  # the key itself, if each of its characters is a part

UNKNOWN = WILDCARD  # the code of an unknown cell, which no other cell has
_SHARP_S = "ß"  # folds to "ss", but may lie in one unknown cell


class Speller:
    """Cuts keys into parts for one grid."""

    def __init__(self, grid: Grid) -> None:
        self._grid, alphabet = grid, grid.alphabet
        code_of = alphabet.code_of | dict.fromkeys(QUESTION_MARKS, UNKNOWN)
        self.codes = "".join(map(code_of.__getitem__, grid.cells))
        self._letters_of_code = {
            code_of[cell]: list(filter(None, alphabet.keys(letters_of(cell))))
            for cell in alphabet.code_of
            if code_of[cell] not in (BLANK, UNKNOWN)
        }
        self._code_of_key = {"".join(held): code for code, held in self._letters_of_code.items()}
        self._tiles = [letters for letters in self._letters_of_code.values() if len(letters) > 1]
        self._key_lengths = set(map(len, self._code_of_key))

    def spellings(self, key: str, has_sharp_s: bool = False) -> list[Spelling]:
        """List the ways to cut a key. The grid need not have a cell for each part."""
        alphabet = self._grid.alphabet
        has_tile = alphabet.has_tiles and (WILDCARD in key or alphabet.spellings(key) != [key])
        if not (has_tile or has_sharp_s) and (key.isascii() or len(letters_of(key)) == len(key)):
            return [key] if key else []
        letter_at, start = {}, 0
        for letter in letters_in(key):
            letter_at[start] = letter
            start += len(letter)
        tails: dict[int, list[tuple[str, ...]]] = {len(key): [()]}
        for start in reversed(range(len(key))):
            parts = {part: len(part) for part in self._parts_at(key, start)}
            if start in letter_at:
                parts[letter_at[start]] = len(letter_at[start])
            if has_sharp_s and key.startswith("ss", start):
                parts[_SHARP_S] = 2
            tails[start] = [
                (part, *tail) for part, length in parts.items() for tail in tails[start + length]
            ]
            if len(tails[start]) > MAX_SPELLINGS:
                raise TooManySpellings(key, MAX_SPELLINGS)
        return sorted(tails[0], key=len)

    def codes_for(self, part: str) -> set[str]:
        """Return the codes of all cells that a part may lie on."""
        codes = {UNKNOWN} if len(letters_in(part)) == 1 else set()
        if WILDCARD in part:
            codes.update(code for code in self._letters_of_code if self.fits(part, code))
        elif part in self._code_of_key:
            codes.add(self._code_of_key[part])
        return codes

    def fits(self, part: str, code: str) -> bool:
        if code == UNKNOWN:
            return len(part) == 1 or len(letters_in(part)) == 1
        return _length_matched(self._letters_of_code.get(code, []), part, 0) == len(part)

    def _parts_at(self, key: str, start: int) -> Iterator[str]:
        """Yield the parts that begin here and that a known cell could take."""
        for length in sorted(self._key_lengths):
            if (part := key[start : start + length]) in self._code_of_key:
                yield part
        for letters in self._tiles:
            if length := _length_matched(letters, key, start):
                yield key[start : start + length]


def letters_in(key: str) -> list[str]:
    """Cut a key into letters. A wildcard is one, even before a vowel sign."""
    spaced = key.replace(WILDCARD, f"\n{WILDCARD}\n")
    return [letter for letter in letters_of(spaced) if letter != "\n"]


def _length_matched(letters: Sequence[str], key: str, start: int) -> int:
    """Return how much of a key a cell's letters take up, or 0 if they do not match there."""
    end = start
    for letter in letters:
        if key.startswith(letter, end):
            end += len(letter)
        elif key.startswith(WILDCARD, end) and not all(map(is_sign, letter)):
            end += 1
        else:
            return 0
    return end - start
