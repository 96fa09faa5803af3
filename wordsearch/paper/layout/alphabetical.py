"""Alphabetical order, as the language of a list has it. With none given, its letters may tell."""

import re
from collections.abc import Callable, Sequence

from wordsearch.core.languages import Language, languages
from wordsearch.core.letters import composed, fold, has_turkish_i, lower, without_accents

# Languages in which some accented letters have places of their own, each with the letters that
# give it away. Elsewhere an accent makes no difference.
_TELLTALE_LETTERS = {
    "tr": "ıİğş",
    "pl": "ąęłńśźż",
    "cs": "čřšž",
    "da": "æø",
    "sv": "å",
    "es": "ñ",
    "uk": "ґєії",
}


def alphabetical_order(
    words: Sequence[str], code: str = ""
) -> Callable[[str], list[tuple[int, str]]]:
    """Return the key by which to sort these words of a language, without regard to case."""
    text = composed("".join(words))
    language = _language_of(text, code)
    alphabet = language.alphabet.split() if language else []
    is_turkish = has_turkish_i(text)
    if language and language.code == code:
        is_turkish |= language.dotless_i
    else:  # one Dvořák in a list is no reason to put Chopin after Handel
        alphabet = [letter for letter in alphabet if len(letter) == 1]
    place_of = {letter: place for place, letter in enumerate(alphabet)}
    # Some letters have several characters, such as the Czech ch.
    letter = re.compile("|".join([*sorted(alphabet, key=len, reverse=True), "."]))

    def key(word: str) -> list[tuple[int, str]]:
        chars = (
            char if char in place_of else without_accents(char) for char in fold(word, is_turkish)
        )
        return [(place_of.get(one, -1), one) for one in letter.findall("".join(chars))]

    return key


def _language_of(text: str, code: str) -> Language | None:
    """Take the given language, unless the text has letters that give away another."""
    known, used = languages(), set(text + lower(text))
    given = known.get(code)
    foreign = used.difference(given.letters + given.alphabet if given else "")
    if given and given.dotless_i:
        return given
    shown = (other for other, letters in _TELLTALE_LETTERS.items() if foreign & set(letters))
    return known.get(next(shown, code))
