"""A dictionary, folded to a board's letters and ready to be asked about prefixes."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter

from wordsearch.core.alphabet import Alphabet
from wordsearch.core.dictionary import LAST_COMMON_BAND, Dictionary
from wordsearch.core.jobs import Job, batches
from wordsearch.engine.cover.glossary import NO_GLOSSARY, Entry, Glossary, parts_of

MORE_WORDS = 0  # the band of the glossary's names and compounds
_SAMPLE = 4_000  # words, which is enough to tell which letters follow which


@dataclass(frozen=True)
class Lexicon:
    word_of: dict[str, str]  # by key, as the dictionary writes it
    band_of: dict[str, int]  # by key
    by_initial: dict[str, list[str]]  # the keys, sorted
    sample: list[str]
    glossary: Glossary
    _topics: dict[str, frozenset[str]] = field(default_factory=dict)

    @property
    def is_english(self) -> bool:
        return bool(self.glossary.lines)

    def entry(self, key: str) -> Entry:
        return self.glossary.entry(self.word_of.get(key, key))

    def root(self, key: str) -> Entry:
        return self.glossary.root(self.word_of.get(key, key))

    def words(self, keys: tuple[str, ...]) -> list[str]:
        """Spell out a piece's words. A phrase such as "to ad" that makes a common word is that."""
        whole = "".join(keys)
        if whole in self.band_of and self.band_of[whole] <= LAST_COMMON_BAND:
            return [self.word_of[whole]]
        return [self.word_of.get(key, key) for key in keys]

    def parts(self, key: str) -> list[str]:
        """List the words of a compound, or the word alone."""
        return parts_of(self.word_of[key]) if self.band_of.get(key) == MORE_WORDS else [key]

    def topics(self, key: str) -> frozenset[str]:
        """Gather the topics of a word, of its root, and of its parts."""
        if key not in self._topics:
            entries = [self.entry(key), *map(self.root, self.parts(key))]
            self._topics[key] = frozenset(topic for entry in entries for topic in entry.topics)
        return self._topics[key]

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


def fold_dictionary(
    dictionary: Dictionary, alphabet: Alphabet, glossary: Glossary = NO_GLOSSARY
) -> Job[Lexicon]:
    word_of: dict[str, str] = {}
    band_of: dict[str, int] = {}
    by_initial: dict[str, list[str]] = defaultdict(list)
    sample: list[str] = []
    stride = sum(map(len, dictionary.bands.values())) // _SAMPLE + 1
    # The last word with a key has it: the commoner of two, or the glossary's.
    for band, listed in [*reversed(dictionary.bands.items()), (MORE_WORDS, glossary.more_words)]:
        for _, words in batches(listed, 3_000):
            yield 0
            keys = alphabet.keys(words)
            word_of.update(zip(keys, words, strict=True))
            band_of.update(dict.fromkeys(keys, band))
            sample += keys[::stride] if band != MORE_WORDS else []
            for initial, group in groupby(sorted(filter(None, keys)), itemgetter(0)):
                by_initial[initial] += group
    for keys in by_initial.values():
        yield 1
        keys.sort()
    return Lexicon(word_of, band_of, dict(by_initial), sample, glossary)
