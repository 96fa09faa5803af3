"""The glossary that every-cell boards are guessed with: see `engine/cover/glossary.py`."""

from collections.abc import Mapping
from math import log

from sitebuild.more_words import more_words
from sitebuild.offensive_lists import OffensiveLists
from sitebuild.topics import topics_of
from sitebuild.wordnet import WordNet
from wordsearch.core.dictionary import Dictionary
from wordsearch.engine.cover.glossary import Entry, Kind, parts_of, stems, write_glossary

_CONTRACTIONS = ("I'm", "I've", "don't", "here's", "that's", "there's", "what's", "who's", "you're")
_KINDS = {"n": Kind.NOUN, "v": Kind.VERB, "a": Kind.ADJECTIVE, "r": Kind.OTHER}


def english_glossary(
    dictionary: Dictionary, english: OffensiveLists, wordnet: WordNet, counts: Mapping[str, int]
) -> str:
    spoken = {word: round(log(count + 1)) for word, count in counts.items()}
    frequency_of = {word.lower(): frequency for word, frequency in spoken.items()}
    more = more_words(dictionary, english, wordnet, spoken)
    words = {word.lower() for word in (*more, *dictionary.words)}

    entries = {}
    for word in [*dictionary.words, *sorted(more)]:
        kind = Kind.NAME if word[0].isupper() else _kind(word, wordnet, words)
        # A compound is given the frequency of its rarest part.
        frequency = min(frequency_of.get(part, 0) for part in parts_of(word))
        if frequency or word in more or kind is Kind.THING:
            entries[word] = Entry(kind, frequency)
    in_use = [word for word, entry in entries.items() if entry.frequency and word.isalpha()]
    for word, topics in topics_of(wordnet, in_use).items():
        entries[word] = entries[word]._replace(topics=topics)
    added = {word: entries.pop(word) for word in more}
    for word in _CONTRACTIONS:
        added[word] = Entry(Kind.OTHER, frequency_of[word.partition("'")[0].lower()])
    return write_glossary(added, entries)


def _kind(word: str, wordnet: WordNet, words: set[str]) -> Kind:
    """Tell what a word most often is."""
    is_countable = wordnet.is_a("n", word) and word + "s" in words
    for stem, form in stems(word):
        if form is Kind.PLURAL:
            is_form = stem in words
        elif word.endswith(("er", "est")):
            is_form = wordnet.is_a("a", stem) and not is_countable
        else:
            is_form = wordnet.is_a("v", stem) and not is_countable
        if is_form:
            return form
    if not (senses := wordnet.senses_of.get(word)):
        return Kind.NOUN if word + "s" in words else Kind.OTHER
    if any(sense.is_a_thing for sense in senses[:2]):
        return Kind.THING
    return _KINDS[senses[0].id[0]]
