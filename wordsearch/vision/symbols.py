"""What to ask of the recogniser in an alphabet, and what its answers stand for."""

import re
import unicodedata
from dataclasses import replace

from wordsearch.core.letters import composed
from wordsearch.vision.adapters import Symbol
from wordsearch.vision.alphabets import PrintedAlphabet, parts_of

# Characters that a model gives for a letter that it lacks.
_STAND_INS = {"Ы": "ІЇії", "ы": "ІЇії", "ẞ": "ß", "Ή": "ἨἩ"}
# Twins vote as one, so that a model which wavers between them leaves no doubt.
_MEANT = {"Ἠ": "Ή", "Ἡ": "Ή", "0": "O"} | dict(zip("ÇçŞşĄąĘęЫы", "CcSsAaEeЬь", strict=True))
_MODERN_ACCENTS = str.maketrans("\u0300\u0342", "\u0301\u0301", "\u0304\u0313\u0314\u0345")
_HALVES_OF_YERU = "ЬьБбВвНн", "ІЇії"
# What Ukrainian's model writes for Russian letters. The flag of Ъ passes for an apostrophe.
_IN_RUSSIAN = {"['’][БЬ]": "Ъ", "['’][бь]": "ъ", "Е?ЄЕ?": "Е", "е?єе?": "е"}


def allowed_characters(alphabet: PrintedAlphabet) -> str:
    """List what the recogniser may answer. It takes many small letters for capitals."""
    letters = alphabet.letters + "".join(_STAND_INS.get(letter, "") for letter in alphabet.letters)
    if alphabet.lower_case:
        return letters + letters.upper()
    return "".join(letter for letter in letters if letter.islower() or not parts_of(letter)[1])


def with_whole_letters(symbols: list[Symbol], alphabet: PrintedAlphabet) -> list[Symbol]:
    """Put together each letter that was read as two. Russian's model reads Ы as Ь and І."""
    if "ы" not in alphabet.letters.lower():
        return symbols
    whole: list[Symbol] = []
    for symbol in symbols:
        if whole and whole[-1].text in _HALVES_OF_YERU[0] and symbol.text in _HALVES_OF_YERU[1]:
            whole[-1] = replace(whole[-1], text="Ы" if whole[-1].text.isupper() else "ы")
        else:
            whole.append(symbol)
    return whole


def text_of(symbols: list[Symbol], alphabet: PrintedAlphabet) -> str:
    """Write out a line of print. Greek's model also knows the ancient accents, and sees them."""
    text = "".join(symbol.text for symbol in with_whole_letters(symbols, alphabet))
    if alphabet.language == "ru":
        for read_as, letter in _IN_RUSSIAN.items():
            text = re.sub(read_as, letter, text)
    if alphabet.language != "el":
        return text
    return composed(unicodedata.normalize("NFD", text).translate(_MODERN_ACCENTS))


def body_of(text: str, alphabet: PrintedAlphabet) -> str:
    """Return the body that a character stands for, or "". Strokes and rings go by shape."""
    if text in ("l", "I", "|", "1"):
        text = "l" if alphabet.lower_case else "I"
    text = alphabet.in_case(_MEANT.get(text, text))
    body = parts_of(text)[0] if len(text) == 1 else ""
    return body if body in alphabet.forms else ""
