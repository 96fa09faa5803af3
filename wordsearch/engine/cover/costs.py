"""The model: how unlikely each way to read some cells is.

A cost is minus the natural logarithm of a chance, so 0.7 more is half as likely, and 2.3 more a
tenth. The costs of words were fitted to the themes that `bench/cover.py` uses for tuning, and
then evened out, since other setters choose other words.
"""

from itertools import pairwise
from math import log

from wordsearch.engine.cover.glossary import Kind
from wordsearch.engine.cover.lexicon import MORE_WORDS, Lexicon

# A familiar word of six letters, by its kind. Themes are mostly things.
KIND = {
    Kind.THING: 8.4,
    Kind.NAME: 8.9,
    Kind.NOUN: 9.1,
    Kind.VERB: 9.3,
    Kind.ADJECTIVE: 9.7,
    Kind.OTHER: 10.8,
}
ENDING = {Kind.PLURAL: 0.4, Kind.ING: 1.5, Kind.INFLECTED: 2.5}  # on top of its root's kind
RARE_PLURAL = 0.5  # for each step of frequency that it is below its singular, as "wheats" is
BAND = {10: 0.4, 20: 0.1, 35: 0, 40: 0.2, 50: 0.4, 55: 0.9, 60: 1.1, 70: 1.8, MORE_WORDS: 0.3}
FREQUENCY = (2.8, 2.3, 1.7, 1.0, 0.6, 0.3, 0.1, 0, 0, 0.2, 0.4, 0.8, 1.5)  # the last, and any above
COMPOUND = 2.5
USUAL_LENGTH = 6  # letters
LETTER = 0.4  # for each one more, since there are many long words and few are used
USUAL_SHORTEST = 4
TOO_SHORT = 4.5  # for each letter under that, unless the user has said how short words are

# How the words of one puzzle agree: see `theme.py`.
MEANING = 1.2  # the weight of these three:
UNRELATED = 0.6  # how much likelier a word is than usual, beside one with no topic in common
SHARED_TOPIC = 150  # and how much more for a topic in common,
TOPIC_FADING = 0.65  # over the number of words that have it, to this power
USUAL_SHARE = {
    Kind.NOUN: 0.6,
    Kind.PLURAL: 0.15,
    Kind.NAME: 0.07,
    Kind.VERB: 0.08,
    Kind.ADJECTIVE: 0.05,
    Kind.ING: 0.02,
    Kind.INFLECTED: 0.015,
    Kind.OTHER: 0.015,
}
MIXED_KINDS = 4  # words' worth of belief that a puzzle has the usual shares

SEVERAL_PLACES = 7.0  # a maker leaves each word one set of cells
CROSSING = 7.0  # and lets no two steps cross

NO_SPANNING = 6.0  # for a cover in which no piece touches two opposite sides
ALSO_SPANS = 1.5  # for any further piece that does
SHORT_SPANNING = 0.5  # for each letter that a spanning word has under this many:
USUAL_SPANNING = 10
PHRASE_WORD = 14.0  # a thing that nobody says; phrases are made of commoner words than lists are
COMMONER = 0.75  # less, for each step of frequency up to this one:
COMMONEST = 13
EARLY_PLURAL = 1.5  # as in "flowers shop"
PHRASE = 1.0  # as the spanning word
PHRASE_ELSEWHERE = 4.0  # where it has only two words
THIRD_WORD = 1.2  # and the fourth
THIRD_MAIN_WORD = 2.0  # on top of that, unless one of the three is a linking word
LONGEST_USUAL_PHRASE = 13  # letters
LONG_PHRASE = 1.0  # for each letter more
LINKING_WORDS = {
    **dict.fromkeys(["a", "and", "in", "it", "of", "on", "the", "to", "up"], 4.5),
    **dict.fromkeys(["all", "at", "for", "go", "i", "is", "me", "my", "off", "out", "you"], 6.0),
}
DANGLING = 3.0  # a linking word at an end, with nothing to link
_NOT_FIRST = ("and", "is", "me", "of")
_NOT_LAST = ("a", "and", "i", "my", "of", "the")
LINKED_THE = -2.0  # "of the" and "in the" are far likelier than their words apart

NAME = 5.0  # a word that the dictionary lacks, before the cost of its letters
LETTERS_A_NAME = 7
STRAY = 6.0  # a cell that is in no word at all
MESSAGE = 4.0  # once, if there are any such cells: few puzzles hide a message


def rounded(cost: float) -> float:
    """Round to a binary fraction, so that sums are exact and every machine finds one cover."""
    return round(cost * 64) / 64


def of_word(key: str, lexicon: Lexicon) -> float:
    """Return the cost of a word as a piece, whatever its place."""
    if not lexicon.is_english:
        return _as_any_word(lexicon)
    frequency = min(lexicon.entry(key).frequency, len(FREQUENCY) - 1)
    rarity = BAND[lexicon.band_of[key]] + FREQUENCY[frequency]
    return _of_kind(key, lexicon) + rarity + _of_length(key, lexicon)


def of_phrase_word(key: str, lexicon: Lexicon) -> float:
    if not lexicon.is_english:
        return _as_any_word(lexicon)
    if key in LINKING_WORDS:
        return LINKING_WORDS[key]
    rarity = PHRASE_WORD - COMMONER * min(lexicon.entry(key).frequency, COMMONEST)
    kind = (_of_kind(key, lexicon) - KIND[Kind.THING]) / 2  # it matters less here
    compound = COMPOUND * (len(lexicon.parts(key)) > 1)  # again, for it makes a longer phrase
    return rarity + kind + compound + _of_length(key, lexicon)


def of_phrase(keys: tuple[str, ...], lexicon: Lexicon) -> float:
    """Return what a phrase costs on top of its words."""
    main_words = sum(key not in LINKING_WORDS for key in keys)
    too_long = max(sum(map(len, keys)) - LONGEST_USUAL_PHRASE, 0)
    cost = LONG_PHRASE * too_long
    cost += THIRD_WORD * (len(keys) - 2) + THIRD_MAIN_WORD * max(main_words - 2, 0)
    cost += DANGLING * ((keys[0] in _NOT_FIRST) + (keys[-1] in _NOT_LAST))
    for word, following in pairwise(keys):
        if following not in LINKING_WORDS:
            cost += EARLY_PLURAL * (lexicon.entry(word).kind is Kind.PLURAL)
    if "the" in keys[1:-1] and keys[keys.index("the", 1) - 1] in LINKING_WORDS:
        cost += LINKED_THE
    return cost


def _as_any_word(lexicon: Lexicon) -> float:
    """Take a user's words as equally likely, and no rarer than common English ones."""
    return min(log(len(lexicon.band_of)), KIND[Kind.NOUN])


def _of_kind(key: str, lexicon: Lexicon) -> float:
    entry, root = lexicon.entry(key), lexicon.root(key)
    cost = KIND.get(root.kind, KIND[Kind.NOUN]) + ENDING.get(entry.kind, 0)
    if entry.kind is Kind.PLURAL:
        cost += RARE_PLURAL * max(root.frequency - entry.frequency, 0)
    return cost


def _of_length(key: str, lexicon: Lexicon) -> float:
    return LETTER * max(len(key) - USUAL_LENGTH, 0) + COMPOUND * (len(lexicon.parts(key)) > 1)
