"""The words and phrases in a line of text, without what is printed or misread around them."""

import re
from collections.abc import Container, Sequence

from wordsearch.core.letters import fold, letters_of, script_of

_TICK_BOXES = ("CJ", "LJ", "OJ", "Oo", "oO", "OO", "Cl", "CI", "Ll", "DO")  # as they are read
_MISREADINGS = {"l": "I", "I": "l", "0": "O", "1": "Il", "|": "Il", "5": "S"}  # read: meant
_TELLING_CYRILLIC = "АаБбЕеЁё"
_LABEL = re.compile(
    r"name|date|no|page|puzzle|words?|word ?(?:list|bank|search)|words to find"
    r"|(?:find|circle) (?:the|these|all) .*|www\..*|.*\.(?:com|org|net)"
    r"|datum|klasse|wörter|wortliste|suchsel|buchstabensalat|nombre|fecha|palabras|sopa de letras"
    r"|nom|prénom|mots|mots (?:mêlés|cachés)|nome|palavras|caça.palavras"
    r"|имя|фамилия|дата|слова|найди(?:те)? слова|филворд|όνομα|ονομα|λέξεις|λεξεις|κρυπτ[όο]λεξο",
    re.IGNORECASE,
)


def phrases_in(text: str) -> list[str]:
    """Split a line at its commas, and drop bullets, numbers, tick boxes and drawn lines."""
    phrases = []
    for part in re.split("[,;]", text.rpartition(":")[2]):
        tokens = [re.sub(r"^[\W_]+|[\W_]+$", "", token) for token in part.split()]
        while tokens and (_is_stray(tokens[0]) or (tokens[1:] and tokens[0] in _TICK_BOXES)):
            del tokens[0]
        while tokens and _is_stray(tokens[-1]):
            del tokens[-1]
        phrase = " ".join(tokens)
        # A drawn line is read as dashes and a stray letter or two, which any grid holds.
        if len(phrase) > 2 and 2 * len(letters_of(fold(phrase))) > len(phrase):
            phrases.append(phrase)
    return phrases


def in_even_case(phrases: Sequence[str], sample: Sequence[str]) -> list[str]:
    """Give Cyrillic phrases the case of a sample, since most letters look alike in both cases."""
    telling = [char for phrase in sample for char in phrase if char in _TELLING_CYRILLIC]
    in_capitals = 2 * sum(map(str.isupper, telling)) > len(telling)

    def evened(phrase: str) -> str:
        if script_of(phrase) != "CYRILLIC":
            return phrase
        own = [char.isupper() for char in phrase[1:] if char in _TELLING_CYRILLIC]
        if all(own) if own else in_capitals:
            return phrase.upper()
        return " ".join(word[0] + word[1:].lower() for word in phrase.split())

    return list(map(evened, phrases))


def is_two_letters(text: str) -> bool:
    """Tell whether it may be a word such as OX, which only its place can tell from a smudge."""
    return len(text) == 2 and text.isalpha() and text not in _TICK_BOXES


def is_label(phrase: str) -> bool:
    """Tell whether it is a worksheet's own wording, such as a heading or a web address."""
    return bool(_LABEL.fullmatch(phrase))


def spellings_of(phrase: str) -> list[str]:
    """Return the phrase as it was read, and with each common misreading put right."""
    spellings = [phrase]
    for read, letters in _MISREADINGS.items():
        spellings += [phrase.replace(read, meant) for meant in letters]
    return spellings


def hidden_words(phrase: str, in_grid: Container[str]) -> list[str]:
    """Return the word or words that a phrase stands for, if the grid bears it out."""
    for spelling in spellings_of(phrase):
        if spelling in in_grid:
            return [spelling]
    parts = phrase.split()
    found = [part for part in parts if len(part) > 2 and part in in_grid]
    long_found = [part for part in found if len(part) > 3]
    if len(long_found) == 1 and len(phrase) - len(long_found[0]) <= 3:
        return long_found  # the rest is a speck beside it
    # Words set close in a row are read as one line. So is a sentence, with short words by chance.
    is_mostly_found = len(long_found) >= 2 and 2 * len(found) > len(parts)
    if len(parts) > 2 and (found == parts or is_mostly_found):
        return parts
    return []


def _is_stray(token: str) -> bool:
    return sum(map(str.isalpha, token)) < 2
