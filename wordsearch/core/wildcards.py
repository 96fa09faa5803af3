"""Question marks: which of a word's are wildcards, and which cells are unknown.

A *wildcard* stands for any one letter, and a *pattern* is a word that has one. An *unknown cell*
holds a question mark, and matches any letter. Since a question mark can also be punctuation, a word
has several *senses*, which a search tries in turn. In a sense, each wildcard is a plain "?".
"""

import re
from collections.abc import Callable, Iterable, Sequence

from wordsearch.core.letters import letters_of
from wordsearch.core.notes import blank_note

WILDCARD = "?"
QUESTION_MARKS = frozenset("?？؟")  # as Latin, East Asian and Arabic keyboards type it
_AS_WILDCARDS = str.maketrans("？؟", "??")
_FULL_STOP = "."  # after question marks, it keeps them from closing the word
_AT_THE_END = re.compile(r"(?<=[^?\s])\s*+\?++(?!\.\s*$)(?=[^\w?]*+$)")
_BEFORE_MORE = re.compile(r"(?<=[^?\s])\s*+\?++(?=[\s!,\"”’»])")
_SIGN_OF_A_PHRASE = re.compile(r"[¿!！]|[^?\s]\?*+\s++[^?\s]")


def has_question_mark(*lists: Iterable[str]) -> bool:
    """Tell whether any of the words or cells has one. A long list takes no time."""
    text = "".join(map("".join, lists))
    return any(mark in text for mark in QUESTION_MARKS)


def senses_of(word: str) -> list[str]:
    """List the ways to take a word's question marks, the likeliest first.

    Those that close a word or a phrase are punctuation first: "What??", "Who? Me?". They are
    wildcards before a full stop, "CA?.", and wildcards first in a single word that has another,
    "?A?". In a note they are always punctuation.
    """
    if QUESTION_MARKS.isdisjoint(word):
        return [word]
    letters = letters_of(word.translate(_AS_WILDCARDS))
    text = "".join(outside := blank_note(letters))
    senses = [text, _AT_THE_END.sub("", text)]
    if is_phrase(text) or WILDCARD not in senses[1]:
        senses = [_BEFORE_MORE.sub("", senses[1]), senses[1], text]
    return list(dict.fromkeys(_with_note(sense, letters, outside) for sense in senses))


def _with_note(sense: str, letters: Sequence[str], outside: Sequence[str]) -> str:
    """Put a note back between the letters that stood around it."""
    if all(outside):
        return sense
    rest, parts = sense, []
    for letter, is_outside in zip(letters, outside, strict=True):
        if not is_outside:
            parts.append(letter.replace(WILDCARD, ""))
        elif rest.startswith(letter):
            parts.append(letter)
            rest = rest[len(letter) :]
    return "".join(parts)


def is_phrase(text: str) -> bool:
    """Tell whether a text has several words, or other punctuation that goes with a question."""
    return bool(_SIGN_OF_A_PHRASE.search(text.translate(_AS_WILDCARDS)))


def ends_in_question_mark(word: str) -> bool:
    return word[-1:] in QUESTION_MARKS


def with_closing_wildcards(word: str) -> str:
    """Write a word that ends in question marks so that they stand for letters."""
    return word + _FULL_STOP


def count_question_marks(text: str) -> int:
    return sum(map(text.count, QUESTION_MARKS))


def is_pattern(word: str) -> bool:
    """Tell whether a word has a wildcard in its likeliest sense."""
    return WILDCARD in senses_of(word)[0]


def has_pattern(words: Sequence[str]) -> bool:
    return has_question_mark(words) and any(map(is_pattern, words))


def key_of_sense(sense: str, key_of: Callable[[str], str]) -> str:
    """Fold a sense, and keep the wildcards that folding would drop."""
    return WILDCARD.join(map(key_of, sense.split(WILDCARD)))


def with_pattern_keys(
    words: Sequence[str], keys: list[str], key_of: Callable[[str], str]
) -> list[str]:
    """Put the wildcards back into the patterns' keys, so that ?AT and A?T are two words."""
    if not has_question_mark(words):
        return keys
    return [
        key_of_sense(senses_of(word)[0], key_of) if is_pattern(word) else key
        for word, key in zip(words, keys, strict=True)
    ]
