"""How much a text looks like something to hide in a grid."""

import re
from functools import lru_cache

from wordsearch.reader.telltales import ARTICLE

_BY_LENGTH = (1.0, 0.9, 0.75, 0.6, 0.5, 0.4)  # for a phrase of one word, two words, and so on
_LONGEST = 200  # characters that are looked at
_NOTE = re.compile(r"\([^()]*\)|\[[^][]*\]")
_STRAY_MARK = re.compile(
    r""",\S|,.*,|[;|\t<>=@#$%^*_{}~\\"()[\]]|:(?!\d)|//| [-–—] |  |[a-z][A-Z]\w*\d"""
)


@lru_cache(maxsize=2_000)
def wordliness(text: str) -> float:
    """Return 1 for a plain word, less for a long phrase, and about 0 for a sentence or a code."""
    if text.isalpha():
        return 1
    text = _NOTE.sub("", text[:_LONGEST]).strip() or text[:_LONGEST]
    if article := ARTICLE.match(text):
        text = text[article.end() :]
    words = text.split()
    score = _BY_LENGTH[min(max(len(words), 1), len(_BY_LENGTH)) - 1]
    if _STRAY_MARK.search(text):
        score -= 0.5
    if not any(map(str.isalpha, text)):
        score -= 0.3
    if len(words) > 1 and text.endswith((".", "?", "!")):
        score -= 0.15
    if len(words) > 2 and text[0].isupper() and text[1:].islower():
        score -= 0.15
    return max(score, 0)


def is_wordlike(text: str) -> bool:
    """Tell whether a text is a word, or a phrase of up to three."""
    return wordliness(text) > 0.7
