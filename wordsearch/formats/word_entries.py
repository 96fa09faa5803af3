"""Words with their clues, gathered so that each word stands once."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from wordsearch.core.jobs import Job, batches
from wordsearch.core.letters import fold, has_turkish_i
from wordsearch.core.limits import check_puzzle, check_word_count
from wordsearch.core.wildcards import has_question_mark, with_pattern_keys

CluedWord = tuple[str, str]  # a word and its clue, which may be empty


class DistinctEntries(NamedTuple):
    words: tuple[str, ...]
    clues: tuple[str, ...]  # none, or one for each word
    repeats: tuple[str, ...]


def distinct_entries(entries: Sequence[CluedWord]) -> Job[DistinctEntries]:
    """Gather entries, without those that have no letters, and with repeats once."""
    check_word_count(len(entries))
    kept: dict[str, CluedWord] = {}
    repeats: list[str] = []
    for done, batch in batches(entries, 4_000):
        yield done
        check_puzzle((), [word for word, _ in batch])
        text = "\n".join(word for word, _ in batch)
        folding = partial(fold, turkish=has_turkish_i(text))
        folded = folding(text).split("\n")
        if has_question_mark([text]):
            keys = with_pattern_keys([word for word, _ in batch], folded, folding)
            folded = [key if plain else "" for key, plain in zip(keys, folded, strict=True)]
        for entry, key in zip(batch, folded, strict=True):
            word = entry[0]
            if "ß" in word:  # folding alone would lose Masse beside Maße
                key += "ß"
            if key in kept:
                repeats.append(word)
            elif key:
                kept[key] = entry
    yield 1
    words = tuple([word for word, _ in kept.values()])
    yield 1
    clues = tuple([clue for _, clue in kept.values()])
    return DistinctEntries(words, clues if any(clues) else (), tuple(repeats))
