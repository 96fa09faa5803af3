"""How a grid's words differ from their list, as their answers show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordsearch.core.alphabet import WRITTEN_OUT
from wordsearch.core.articles import may_have_article, without_article
from wordsearch.core.grid import Grid, Path
from wordsearch.core.languages import language_of_spelling
from wordsearch.core.letters import composed, lower, script_of, without_accents
from wordsearch.core.notes import without_note
from wordsearch.core.readings import reading_along

_TWO_FOR_ONE = WRITTEN_OUT | {"ß": "ss", "æ": "ae", "œ": "oe"}
_TWO_IN_ANY_READING = "ßæœ"  # the others may also become a plain vowel


@dataclass(frozen=True)
class Respelling:
    """What a player must be told, or else would look for letters that are not there."""

    drops_articles: bool = False
    two_for_one: str = ""  # such as "Ä = AE, ß = SS"


def may_be_respelt(words: Sequence[str]) -> bool:
    """Tell whether a list's answers are worth finding for a `respelling`."""
    text = "\n".join(words)
    if possible_two_for_one(text):
        return True
    plain = map(without_note, words)
    return may_have_article(text) and any(without_article(word) != word for word in plain)


def possible_two_for_one(text: str) -> str:
    """Give the most that a `respelling` could say of a text's letters, in both cases."""
    letters = set() if text.isascii() else set(lower(composed(text)))
    return _equations(letters, in_capitals=True) + _equations(letters, in_capitals=False)


def respelling(grid: Grid, words: Sequence[str], answers: Sequence[Path]) -> Respelling:
    drops_articles, doubled = False, set[str]()
    if not may_be_respelt(words):
        return Respelling()
    for word, reading, in_grid in _as_hidden(grid, words, answers):
        plain = without_note(word)
        whole = (*grid.alphabet.variants(word), *grid.alphabet.variants(plain))
        drops_articles |= reading not in whole
        lost = set(lower(composed(plain))).difference(in_grid)
        doubled |= lost.intersection(_TWO_IN_ANY_READING) | lost.difference(lower(reading))
    in_capitals = not "".join(grid.cells).islower()
    return Respelling(drops_articles, _equations(doubled, in_capitals))


def drops_accents(grid: Grid, words: Sequence[str], answers: Sequence[Path], language: str) -> bool:
    """Tell whether some answer has lost an accent, and none has one that the maker would remove."""
    text = "\n".join(words)
    if text.isascii():
        return False
    spelling = language_of_spelling(text, language)
    staying = spelling.alphabet + "".join(spelling.ligatures) if spelling else ""
    is_small = "".join(grid.cells).islower()

    def is_removable(char: str) -> bool:
        # Capitals of Greek have no stress, and marks that stand alone are only aids to reading.
        if char in staying or not char.isalpha() or (script_of(char) == "GREEK" and not is_small):
            return False
        return char == "ß" or without_accents(char) != char

    listed, hidden = set[str](), set[str]()
    for word, _, in_grid in _as_hidden(grid, words, answers):
        listed.update(lower(composed(without_note(word))))
        hidden.update(in_grid)
    return any(map(is_removable, listed)) and not any(map(is_removable, hidden))


def _as_hidden(
    grid: Grid, words: Sequence[str], answers: Sequence[Path]
) -> Iterator[tuple[str, str, str]]:
    """Yield each word that has an answer, with its reading and the small letters of its cells."""
    for word, path in zip(words, answers, strict=False):
        is_in_grid = path and max(path) < len(grid.cells)
        if is_in_grid and (reading := reading_along(word, grid, path)):
            yield word, composed(reading), lower(composed(grid.text(path)))


def _equations(letters: set[str], in_capitals: bool) -> str:
    """Keep ß small even among capitals, since that is how the list has it."""
    pairs = [(one, two) for one, two in _TWO_FOR_ONE.items() if one in letters]
    if in_capitals:
        pairs = [(one if one == "ß" else one.upper(), two.upper()) for one, two in pairs]
    return ", ".join(f"{one}\xa0=\xa0{two}" for one, two in pairs)
