"""The words that the maker keeps out of a puzzle."""

from collections.abc import Iterable

from sitebuild.offensive_lists import OffensiveLists
from wordsearch.core.letters import letters_of, script_of, without_accents
from wordsearch.core.sentences import ENGLISH

Cells = tuple[str, ...]

# In these scripts a cell holds a syllable or more.
_SYLLABIC = ("DEVANAGARI", "THAI", "HANGUL", "HIRAGANA", "KATAKANA", "CJK")


def puzzle_filter(languages: list[OffensiveLists]) -> str:
    """Return the text that `wordsearch/engine/make/offensive.py` reads.

    Its lines hold the words that no grid may have in a straight line, those that may not be traced
    with bends either, and the short ones that count only in their own language.
    """
    straight = _spellings(w for one in languages for w in one.offensive | one.double_meaning)
    traced = _spellings(word for one in languages for word in one.gravest)
    straight = {word for word in straight if _reads_as_a_word(word)}
    traced = {word for word in traced if len(word) > 2}
    short = sorted(
        f"{one.code}:{''.join(word)}"
        for one in languages
        if one.code != ENGLISH  # it keeps to the general list, with which its dailies were made
        for word in _spellings(one.offensive | one.double_meaning | one.short) - straight
        if len(word) > 1
    )
    return f"{_line(straight)}\n{_line(traced)}\n{' '.join(short)}"


def _spellings(words: Iterable[str]) -> set[Cells]:
    """Cut each word into cells, and also without its accents if it has over three letters."""
    spellings = set(words)
    spellings |= {without_accents(word) for word in spellings if len(word) > 3}
    return {tuple(letters_of(word)) for word in spellings}


def _reads_as_a_word(word: Cells) -> bool:
    """Two letters of an alphabet turn up in any grid, and nobody reads them as a word."""
    shortest = 2 if script_of(word[0]) in _SYLLABIC else 3
    return len("".join(word)) >= shortest


def _line(words: set[Cells]) -> str:
    return " ".join(sorted("".join(word) for word in words if not _is_redundant(word, words)))


def _is_redundant(word: Cells, words: set[Cells]) -> bool:
    """Tell whether keeping out another word, which lies inside this one, keeps this one out too.

    The maker allows a word within one of the user's own, where a single letter of filler beside
    it could complete a longer one. So the word inside must be at least two letters shorter.
    """
    parts = (
        word[start : start + length]
        for length in range(2, len(word) - 1)
        for start in range(len(word) - length + 1)
    )
    return any(part in words or part[::-1] in words for part in parts)
