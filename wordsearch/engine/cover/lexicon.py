"""A dictionary, folded to a board's letters and ready to be asked about prefixes."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from wordsearch.core.alphabet import Alphabet
from wordsearch.core.dictionary import ENGLISH_BANDS, Dictionary
from wordsearch.core.jobs import Job, batches

_SAMPLE = 4_000  # words, which is enough to tell which letters follow which


@dataclass(frozen=True)
class Lexicon:
    word_of: dict[str, str]  # by key, as the dictionary writes it
    band_of: dict[str, int]  # by key
    is_english: bool
    by_initial: dict[str, list[str]]  # the keys, sorted
    sample: list[str]

    def has_prefix(self, prefix: str) -> bool:
        keys = self.by_initial.get(prefix[0], ())
        at = bisect_left(keys, prefix)
        return at < len(keys) and keys[at].startswith(prefix)

    def letters_after(self, prefix: str) -> list[str]:
        if not prefix:
            return sorted(self.by_initial)
        keys, letters = self.by_initial[prefix[0]], []
        at = bisect_left(keys, prefix + "\0")
        while at < len(keys) and keys[at].startswith(prefix):
            letters.append(keys[at][len(prefix)])
            at = bisect_left(keys, prefix + letters[-1] + "\U0010ffff", at + 1)
        return letters


def fold_dictionary(dictionary: Dictionary, alphabet: Alphabet) -> Job[Lexicon]:
    word_of: dict[str, str] = {}
    band_of: dict[str, int] = {}
    by_initial: dict[str, list[str]] = defaultdict(list)
    sample: list[str] = []
    stride = sum(map(len, dictionary.bands.values())) // _SAMPLE + 1
    for band in reversed(dictionary.bands):  # so that the commoner of two words has their key
        for _, words in batches(dictionary.bands[band], 3_000):
            yield 0
            keys = alphabet.keys(words)
            word_of.update(zip(keys, words, strict=True))
            band_of.update(dict.fromkeys(keys, band))
            sample += keys[::stride]
            for initial, group in groupby(sorted(filter(None, keys)), itemgetter(0)):
                by_initial[initial] += group
    for keys in by_initial.values():
        yield 1
        keys.sort()
    is_english = tuple(dictionary.bands) == ENGLISH_BANDS
    return Lexicon(word_of, band_of, is_english, dict(by_initial), sample)
