"""The model: how unlikely each way to read some cells is.

A cost is minus the natural logarithm of a chance, so 0.7 more is half as likely, and 2.3 more a
tenth. The costs of words were fitted to the themes that `bench/cover.py` uses for tuning, and
then evened out, since other setters choose other words.
"""

from math import inf, log

from wordsearch.core.dictionary import LAST_COMMON_BAND
from wordsearch.engine.cover.lexicon import Lexicon

# A noun of six letters, by its band. Phrases are made of commoner words than lists are.
ALONE = {10: 9.1, 20: 9.0, 35: 9.2, 40: 9.8, 50: 10.3, 55: 11.1, 60: 11.5, 70: 12.6}
IN_PHRASE = {10: 8.4, 20: 9.2, 35: 10.3, 40: 11.0, 50: 12.0, 55: 12.6, 60: 13.0, 70: 14.3}
USUAL_LENGTH = 6  # letters
LETTER = 0.4  # for each one more, since there are many long words and few are used
USUAL_SHORTEST = 4
TOO_SHORT = 4.5  # for each letter under that, unless the user has said how short words are

# Themes are mostly things, so other kinds of word cost more.
VERB = 0.4
ADJECTIVE = 0.8
PLURAL = 1.2
NO_PLURAL = 1.1
ING = 2.0
ENDING = 3.0  # -ed, -er, -est or -ly

SEVERAL_PLACES = 7.0  # a maker leaves each word one set of cells
CROSSING = 7.0  # and lets no two steps cross

NO_SPANNING = 6.0  # for a cover in which no piece touches two opposite sides
ALSO_SPANS = 1.5  # for any further piece that does
SHORT_SPANNING = 0.5  # for each letter that a spanning word has under this many:
USUAL_SPANNING = 10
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
    length = LETTER * max(len(key) - USUAL_LENGTH, 0)
    return ALONE[lexicon.band_of[key]] + length + _of_form(key, lexicon)


def of_phrase_word(key: str, lexicon: Lexicon) -> float:
    if not lexicon.is_english:
        return _as_any_word(lexicon)
    if key in LINKING_WORDS:
        return LINKING_WORDS[key]
    length = LETTER * (max(len(key), USUAL_SHORTEST) - USUAL_LENGTH)
    return IN_PHRASE[lexicon.band_of[key]] + length + _of_form(key, lexicon) / 3


def of_phrase(keys: tuple[str, ...]) -> float:
    """Return what a phrase costs on top of its words."""
    main_words = sum(key not in LINKING_WORDS for key in keys)
    too_long = max(sum(map(len, keys)) - LONGEST_USUAL_PHRASE, 0)
    cost = LONG_PHRASE * too_long
    cost += THIRD_WORD * (len(keys) - 2) + THIRD_MAIN_WORD * max(main_words - 2, 0)
    cost += DANGLING * ((keys[0] in _NOT_FIRST) + (keys[-1] in _NOT_LAST))
    if keys[0].endswith("s") and not keys[0].endswith("ss") and keys[1] not in LINKING_WORDS:
        cost += PLURAL  # as in "flowers shop"
    if "the" in keys[1:-1] and keys[keys.index("the", 1) - 1] in LINKING_WORDS:
        cost += LINKED_THE
    return cost


def _as_any_word(lexicon: Lexicon) -> float:
    """Take a user's words as equally likely, and no rarer than common English ones."""
    return min(log(len(lexicon.band_of)), ALONE[35])


def _of_form(key: str, lexicon: Lexicon) -> float:
    """Judge by its spelling, and by its relatives in the dictionary, what kind of word this is."""
    words = lexicon.band_of
    if key.endswith("ing") and len(key) > USUAL_SHORTEST + 1:
        return NO_PLURAL if key + "s" in words else ING
    is_adjective = words.get(key + "ly", inf) <= LAST_COMMON_BAND or key + "ness" in words
    plurals = [key + "s", key + "es", key.removesuffix("y") + "ies"]
    if any(plural in words for plural in plurals):
        stems = [key, key.removesuffix("e"), key + key[-1]]
        is_verb = any(words.get(stem + "ing", inf) <= LAST_COMMON_BAND for stem in stems)
        return VERB * is_verb + ADJECTIVE * is_adjective
    if key.endswith(("ed", "er", "est", "ly")):
        return ENDING
    return PLURAL if key.endswith("s") else NO_PLURAL + ADJECTIVE * is_adjective
