"""What is known of English words beyond their spelling. It is used only for guessing.

Its file has a line for each word: the word, its kind, its frequency and its topics, with tabs
between. Words that the dictionary lacks come first, and an empty line follows them.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from wordsearch.core.jobs import Job, batches


class Kind(StrEnum):
    THING = "t"  # a noun for what can be touched: an animal, a food, a tool
    NOUN = "n"  # any other
    NAME = "m"
    VERB = "v"
    ADJECTIVE = "a"
    OTHER = "o"
    PLURAL = "s"  # or a verb that ends like one
    ING = "g"
    INFLECTED = "d"  # -ed, -er or -est


class Entry(NamedTuple):
    kind: Kind
    frequency: int  # the natural logarithm of its uses in 50 million words of speech
    topics: tuple[str, ...] = ()  # some of `TOPICS`; words of like meaning share them


# The codes of the topics. The one that most words have comes first.
TOPICS = tuple(map("".join, product(map(chr, range(ord("!"), ord("~") + 1)), repeat=2)))
_RANK_OF_TOPIC = {topic: rank for rank, topic in enumerate(TOPICS)}


_ENDINGS = {
    "s": Kind.PLURAL,
    "es": Kind.PLURAL,
    "ing": Kind.ING,
    "ed": Kind.INFLECTED,
    "er": Kind.INFLECTED,
    "est": Kind.INFLECTED,
}


@dataclass(frozen=True, eq=False)
class Glossary:
    more_words: list[str] = field(default_factory=list)  # names, and compounds like "ice cream"
    lines: dict[str, str] = field(default_factory=dict)  # by word; most are never looked at

    def entry(self, word: str) -> Entry:
        if word not in self.lines:
            return Entry(next((k for stem, k in stems(word) if stem in self.lines), Kind.OTHER), 0)
        kind, frequency, codes = self.lines[word].split("\t")
        topics = tuple(codes[at : at + 2] for at in range(0, len(codes), 2))
        return Entry(Kind(kind), int(frequency), topics)

    def root(self, word: str) -> Entry:
        """Return the entry of the word without its ending: that of "goat" for "goats"."""
        entry = self.entry(word)
        roots = (stem for stem, kind in stems(word) if kind is entry.kind and stem in self.lines)
        return self.entry(next(roots, word))


def topic_size(topic: str) -> float:
    """Estimate how many words have a topic. As with words in a text, that falls with its rank."""
    return 70_000 / (_RANK_OF_TOPIC[topic] + 120)


def parts_of(word: str) -> list[str]:
    """Split a compound, in small letters."""
    return word.lower().replace("-", " ").split()


def stems(word: str) -> Iterator[tuple[str, Kind]]:
    """Yield each word that this may be a regular form of, and which form. Most are not words."""
    for ending, kind in _ENDINGS.items():
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2 or word.endswith("ss"):
            continue
        if kind is not Kind.PLURAL:
            yield stem + "e", kind
        yield stem, kind
        if ending != "s" and stem[-1] == "i":
            yield stem[:-1] + "y", kind
        if ending != "s" and stem[-1] == stem[-2]:
            yield stem[:-1], kind


NO_GLOSSARY = Glossary()


def read_glossary(text: str) -> Job[Glossary]:
    more, _, rest = text.partition("\n\n")
    lines: dict[str, str] = {}
    more_lines = more.splitlines()
    for done, batch in batches(more_lines + rest.splitlines(), 5_000):
        yield done
        for line in batch:
            word, _, facts = line.partition("\t")
            lines[word] = facts
    return Glossary(list(lines)[: len(more_lines)], lines)


def write_glossary(more: Mapping[str, Entry], known: Mapping[str, Entry]) -> str:
    """Write the entries of the words that the dictionary lacks, and of those that it has."""
    return "\n\n".join(
        "\n".join(
            f"{word}\t{kind}\t{frequency}\t{''.join(topics)}"
            for word, (kind, frequency, topics) in sorted(entries.items())
        )
        for entries in (more, known)
    )
