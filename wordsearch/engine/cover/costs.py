"""The model: how unlikely each way to read some cells is.

A cost is minus the natural logarithm of a chance, so 0.7 more is half as likely, and 2.3 more a
tenth. The weights were set on the lists that `bench/cover.py` marks for tuning.
"""

from math import log

from wordsearch.engine.cover.lexicon import Lexicon

# The share of a puzzle's words that come from each band. A band's words divide it equally.
BAND_SHARES = {10: 0.16, 20: 0.22, 35: 0.45, 40: 0.045, 50: 0.08, 55: 0.012, 60: 0.014, 70: 0.02}
PIECE = 1.0  # for each word or name, since it could have begun anywhere
USUAL_SHORTEST = 4  # letters
TOO_SHORT = 5.0  # for each letter under that, unless the user has said how short words are
LETTER = 0.35  # for each letter over that, since there are more long words to choose from
ENDING = 2.2  # -ed, -ly or -est on another word: themes are mostly things
MILD_ENDING = 0.6  # -s or -ing
NO_PLURAL = 1.0  # so probably not a noun
SEVERAL_PLACES = 7.0  # a maker leaves each word one set of cells
CROSSING = 7.0  # and lets no two steps cross

NO_SPANNING = 6.0
PHRASE = 1.0  # as the spanning word
PHRASE_ELSEWHERE = 4.5
PHRASE_RARITY = 0.03  # for each step of band: phrases are made of commoner words than lists are
LINKING_WORD = 5.5
LONGEST_USUAL_PHRASE = 14  # letters
LONG_PHRASE = 1.0  # for each letter more
_LINKING_WORDS = "a all and at for go i in is it me my no of off on out the to up we you your"
LINKING_WORDS = frozenset(_LINKING_WORDS.split())

NAME = 5.0  # a word that the dictionary lacks, before the cost of its letters
STRAY = 6.5  # a cell that is in no word at all, as those of a message are


def rounded(cost: float) -> float:
    """Round to a binary fraction, so that sums are exact and every machine finds one cover."""
    return round(cost * 64) / 64


class WordCosts:
    def __init__(self, lexicon: Lexicon) -> None:
        self._band_of, self._is_english = lexicon.band_of, lexicon.is_english
        sizes = lexicon.band_sizes
        shares = BAND_SHARES if self._is_english else dict.fromkeys(sizes, 1 / max(len(sizes), 1))
        self._of_band = {band: log(max(size, 1) / shares[band]) for band, size in sizes.items()}

    def alone(self, key: str) -> float:
        """Return the cost of a word as a piece, whatever its place."""
        return PIECE + self._rarity(key) + self._form(key)

    def in_phrase(self, key: str) -> float:
        if self._is_english and key in LINKING_WORDS:
            return LINKING_WORD
        return self._rarity(key) + self._form(key) / 2 + PHRASE_RARITY * (self._band_of[key] - 20)

    def _rarity(self, key: str) -> float:
        return self._of_band[self._band_of[key]] + LETTER * (min(len(key), 10) - 6)

    def _form(self, key: str) -> float:
        """Judge by its spelling whether an English word names a thing."""
        words = self._band_of
        if not self._is_english or key + "s" in words or key + "es" in words:
            return MILD_ENDING if self._is_english and key.endswith("ing") else 0
        if key.endswith("y") and key[:-1] + "ies" in words:
            return 0
        if key.endswith(("ed", "ly", "est", "ier")):
            return ENDING
        return MILD_ENDING if key.endswith(("s", "ing")) else NO_PLURAL
