"""Alphabetical order, as the language of a list has it. Its letters tell which that is."""

from collections.abc import Callable, Sequence

from wordsearch.core.letters import composed, fold, has_turkish_i, without_accents

# Alphabets in which some accented letters have places of their own, each with the letters that
# give it away. Elsewhere an accent makes no difference.
_ALPHABETS = {
    "ıİğş": "abcçdefgğhıijklmnoöpqrsştuüvwxyz",  # Turkish
    "ąęłńśźż": "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",  # Polish
    "čřšž": "abcčdefghijklmnopqrřsštuvwxyzž",  # Czech, but for its ch
    "æø": "abcdefghijklmnopqrstuvwxyzæøå",  # Danish and Norwegian
    "å": "abcdefghijklmnopqrstuvwxyzåäö",  # Swedish
    "ñ": "abcdefghijklmnñopqrstuvwxyz",  # Spanish
    "ґєії": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",  # Ukrainian
}


def alphabetical_order(words: Sequence[str]) -> Callable[[str], list[tuple[int, str]]]:
    """Return the key by which to sort these words, without regard to case."""
    text = composed("".join(words))
    used, is_turkish = set(text + text.lower()), has_turkish_i(text)
    alphabet = next((letters for signs, letters in _ALPHABETS.items() if used & set(signs)), "")

    def key(word: str) -> list[tuple[int, str]]:
        letters = (
            char if char in alphabet else without_accents(char) for char in fold(word, is_turkish)
        )
        return [(alphabet.find(letter), letter) for letter in "".join(letters)]

    return key
