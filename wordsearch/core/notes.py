"""A word's note: the part in brackets, as in "run (verb)", which is shown and not hidden.

The maker hides RUN. Other grids hold RUNVERB, so both are among the word's `readings`.
"""

from collections.abc import Sequence

from wordsearch.core.letters import fold, is_sign, letters_of

_CLOSERS = {"(": ")", "[": "]", "{": "}", "（": "）", "［": "］", "【": "】"}  # by opening bracket


def without_note(word: str) -> str:
    """Return the part of a word that the maker hides."""
    if not has_bracket(word):
        return word
    letters = blank_note(letters_of(word))
    return word if all(letters) else "".join(letters)


def blank_note(letters: Sequence[str]) -> list[str]:
    """Put "" for each letter of a note. A word that is all in brackets has none."""
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for at, letter in enumerate(letters):
        if letter in _CLOSERS:
            opened.append(at)
        elif opened and letter == _CLOSERS[letters[opened[-1]]]:
            start = opened.pop()
            while spans and spans[-1][0] > start:  # brackets within these
                spans.pop()
            spans.append((start, at + 1))
    kept = list(letters)
    for start, end in spans:
        kept[start:end] = [""] * (end - start)
    return list(letters) if all(map(is_sign, fold("".join(kept)))) else kept


def has_bracket(text: str) -> bool:
    return any(opener in text for opener in _CLOSERS)
