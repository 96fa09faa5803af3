"""Topics, which words of like meaning share: *oboe* and *flute* are both woodwinds.

A word's topics are the classes that WordNet puts it in, and the nouns that define it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from sitebuild.wordnet import Sense, WordNet
from wordsearch.engine.cover.glossary import TOPICS

_SENSES = 4  # of a word
_GENERATIONS = 3  # of classes above a sense
_MOST_TOPICS = 10  # of a word
_MOST_WORDS = 600  # of a topic
_CLASS = ("@", "@i")
_KIN = ("#p", "#m", ";c", "&")  # its whole, its group, its field, and an adjective's near synonym


def topics_of(wordnet: WordNet, words: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Give each of these words the codes of its topics."""
    found = {word: list(dict.fromkeys(_topics(wordnet, word))) for word in words}
    sizes = Counter(topic for topics in found.values() for topic in topics)
    useful = [topic for topic, size in sizes.most_common() if size <= _MOST_WORDS]
    code_of = dict(zip(useful, TOPICS, strict=False))
    return {
        word: tuple(sorted([code_of[one] for one in topics if one in code_of][:_MOST_TOPICS]))
        for word, topics in found.items()
    }


def _topics(wordnet: WordNet, word: str) -> Iterator[str]:
    """Yield the most telling first."""
    senses = wordnet.senses_of.get(word.lower(), [])[:_SENSES]
    for sense in senses:
        yield sense.id
        yield from sense.linked(*_CLASS, *_KIN)[:3]
    level = senses
    for generation in range(_GENERATIONS):
        level = [wordnet.senses[id_] for sense in level for id_ in sense.linked(*_CLASS)]
        yield from (sense.id for sense in level)
        if generation < len(senses):  # the senses take turns with the classes above them
            yield from _defining_nouns(wordnet, senses[generation])


def _defining_nouns(wordnet: WordNet, sense: Sense) -> Iterator[str]:
    for word in re.findall("[a-z]{4,}", sense.definition.lower()):
        meanings = wordnet.senses_of.get(word) or wordnet.senses_of.get(word.removesuffix("s"))
        if meanings and meanings[0].id[0] == "n":
            yield meanings[0].id
