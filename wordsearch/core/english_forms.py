"""The singular and plural of an English word, in British and American spelling."""

import re
from functools import lru_cache

_IRREGULAR = (
    "cactus cacti, child children, foot feet, fungus fungi, goose geese, man men, mouse mice, "
    "ox oxen, person people, tooth teeth, woman women, gray grey, airplane aeroplane"
)
_PAIRS = [frozenset(pair.split()) for pair in _IRREGULAR.split(",")]
# Each is a pattern, and what takes its place.
_OTHER_NUMBER = (
    (r"(?<=..[^s])s$", ""),
    (r"(?<=..[^s])$", "s"),
    (r"(?<=..[sxzho])es$", ""),
    (r"(?<=..[sxzho])$", "es"),
    (r"(?<=..o)s$", "es"),
    (r"(?<=..o)es$", "s"),
    (r"(?<=..)ies$", "y"),
    (r"(?<=..)y$", "ies"),
    (r"(?<=[al])ves$", "f"),
    (r"(?<=i)ves$", "fe"),
    (r"(?<=[ail])fe?$", "ves"),
)
_OTHER_SPELLING = (
    (r"(?<=...)our", "or"),
    (r"(?<=...)or", "our"),
    (r"(?<=..[tb])re(?=s?$)", "er"),
    (r"(?<=..[tb])er(?=s?$)", "re"),
)


@lru_cache(maxsize=64)
def forms_of(word: str) -> frozenset[str]:
    """Give a word and its other forms. Some are not words, which does a search no harm."""
    forms = {word}
    for changes in (_OTHER_SPELLING, _OTHER_NUMBER):
        forms |= {re.sub(pattern, other, form) for form in forms for pattern, other in changes}
    return frozenset(forms.union(*(pair for pair in _PAIRS if pair & forms)))
