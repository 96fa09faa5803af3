"""What a search gives back."""

from typing import NamedTuple

from wordsearch.core.grid import Grid, Path
from wordsearch.core.readings import keys_to_try
from wordsearch.core.wildcards import has_question_mark, with_pattern_keys

Found = dict[str, list[Path]]


class Findings(NamedTuple):
    """The words found and those left undecided. Any other word is surely not in the grid."""

    found: Found
    undecided: list[str]  # the bending search ran out of budget on these


def keys_as_found(grid: Grid, found: Found) -> dict[str, str]:
    """Give each word's folded letters in the reading that the grid holds."""
    words = list(found)
    keys = grid.alphabet.keys(words)
    for index in keys_to_try(words, grid.alphabet):
        keys[index] = grid.key_along(found[words[index]][0])
    if has_question_mark(words):
        for index, word in enumerate(words):
            if has_question_mark([word]):
                keys[index] = grid.key_along(found[word][0])
    return dict(zip(words, keys, strict=True))


def whole_keys(grid: Grid, found: Found) -> list[str]:
    """Give each word's folded letters with its note and its wildcards, which tell words apart."""
    words = list(found)
    return with_pattern_keys(words, grid.alphabet.keys(words), grid.alphabet.key)
