"""The words that Find them all may ask for: those that a player would accept on seeing them.

SCOWL gives every form of a word the band of the word itself, so ROTTENER and LUCKS are "common".
How often each form is really said tells them apart. The rest still earn a bonus.
"""

from collections.abc import Mapping

from sitebuild.non_words import odd_words
from sitebuild.offensive_lists import OffensiveLists
from sitebuild.wordnet import WordNet
from wordsearch.core.dictionary import Dictionary
from wordsearch.engine.cover.glossary import stems

# By band, how often a word must be said. The higher the band, the less its word can be trusted.
_LEAST_COUNT = {10: 8, 20: 12, 35: 20}
_COUNT_BEYOND_DOUBT = 100
_LEAST_SHARE_OF_ROOT = 1 / 100  # a form that is rarer than this is mostly a slip or a joke


def well_known_words(
    dictionary: Dictionary, english: OffensiveLists, wordnet: WordNet, counts: Mapping[str, int]
) -> list[str]:
    count_of = {word.lower(): count for word, count in counts.items()}
    unfit = english.double_meaning | english.delicate

    def is_well_known(word: str, band: int) -> bool:
        count, roots = count_of.get(word, 0), _roots(word, wordnet)
        if count < _LEAST_COUNT[band] or unfit.intersection([word, *roots]):
            return False
        if word not in counts and band == max(_LEAST_COUNT):
            # It mostly has a capital, so its count may be that of a name, as with PETER.
            return _is_plain_thing(word, wordnet)
        said_as_root = max((count_of.get(root, 0) for root in roots), default=0)
        return count >= min(_COUNT_BEYOND_DOUBT, _LEAST_SHARE_OF_ROOT * said_as_root)

    bands = dictionary.bands
    words = {word for band in _LEAST_COUNT for word in bands[band] if is_well_known(word, band)}
    return sorted(words - odd_words())


def _roots(word: str, wordnet: WordNet) -> list[str]:
    """List the words of which this is a regular form. BUTTER is none: BUTT is no adjective."""
    parts_of_speech = "a" if word.endswith(("er", "est")) else "nv" if word.endswith("s") else "v"
    return [
        stem for stem, _ in stems(word) if any(wordnet.is_a(part, stem) for part in parts_of_speech)
    ]


def _is_plain_thing(word: str, wordnet: WordNet) -> bool:
    """Tell whether a word's chief meaning is a thing that needs no capital, as with OTTER."""
    senses = wordnet.senses_of.get(word)
    return bool(senses and senses[0].is_a_thing and word in senses[0].words)
