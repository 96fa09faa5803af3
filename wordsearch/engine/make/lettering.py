"""How a recipe's texts are spelt in the cells of a grid. docs/make.md has the rules."""

import re
import unicodedata
from functools import cached_property, lru_cache

from wordsearch.core.articles import without_article
from wordsearch.core.grid import Grid
from wordsearch.core.languages import Language, language_of_spelling
from wordsearch.core.letters import (
    CharacterTable,
    composed,
    fold,
    has_turkish_i,
    script_of,
    upper,
    without_accents,
)
from wordsearch.core.notes import has_bracket, without_note
from wordsearch.core.recipe import Recipe

_GREEK = re.compile("[\u0370-\u03ff\u1f00-\u1fff]")
_GREEK_STRESS = re.compile("[\u0300\u0301\u0313\u0314\u0342]")  # and the old breathings
# Aids to reading that are no part of a spelling: Arabic's short vowels, and Russian stress.
_READING_AIDS = re.compile("[\u064b-\u0652\u0670]|(?<=[\u0400-\u04ff])[\u0300\u0301]")
_GEORGIAN_TITLE_LETTERS = re.compile("[\u1c90-\u1cbf]")
_FINAL_SIGMA = "ς"


class Lettering:
    """The spelling of one recipe. A grid that is being `edited` keeps the letters that it has."""

    def __init__(self, recipe: Recipe, edited: Grid | None = None) -> None:
        self._recipe = recipe
        has_notes = has_bracket("".join(recipe.words))  # a plain list takes no time
        words = map(without_note, recipe.words) if has_notes else recipe.words
        self._text = "\n".join([*words, recipe.message])
        self.language = language_of_spelling(self._text, recipe.language)
        self._in_grid = edited.alphabet.characters if edited else set()
        cells = "".join(edited.alphabet.code_of) if edited else ""
        self.turkish = bool(self.language and self.language.dotless_i)
        if "I" in cells and not has_turkish_i(cells + self._text) and "ğ" not in self._text.lower():
            self.turkish = False  # one İ would turn each I of the grid into another letter
        self._has_title_letters = bool(_GEORGIAN_TITLE_LETTERS.search(cells))
        self._table = CharacterTable(self._respelt)

    @property
    def guessed_language(self) -> Language | None:
        """Give the language that changes some cells, if the words may not be in it.

        It is either a guess, or a choice that may be left over from other words.
        """
        language, text = self.language, self._text
        if not language:
            return None
        if language.code == self._recipe.language and language_of_spelling(text, "") is language:
            return None
        if language.dotless_i:
            changed = "I" if self._recipe.lower_case else "i"
            return language if changed in text and not has_turkish_i(text) else None
        is_written_out = not set(language.written_out).isdisjoint(fold(text))
        return language if is_written_out and self._recipe.remove_accents else None

    def hidden_part(self, word: str) -> str:
        """Give a listed word without its note and, if that is asked for, its article."""
        text = without_note(word)
        return (
            without_article(text, self._recipe.language) if self._recipe.remove_articles else text
        )

    def identity(self, word: str) -> str:
        """Fold a word with its note and its marks. Two words that fold alike are repeats."""
        return fold(word.replace("\n", ""), self.turkish, sharp_s=True)

    def spelt(self, text: str) -> str:
        """Give the small letters that a text puts in the grid, still with marks such as &."""
        text = text.replace("\n", "")
        if text.isascii():
            return fold(text, self.turkish)
        has_final_sigma = self._recipe.lower_case and _GREEK.search(text)
        parts = text.lower().split(_FINAL_SIGMA) if has_final_sigma else [text]
        key = _FINAL_SIGMA.join(fold(part, self.turkish, sharp_s=True) for part in parts)
        key = _READING_AIDS.sub(lambda aid: aid[0] if aid[0] in self._in_grid else "", key)
        return key.translate(self._table)

    def shown(self, letter: str) -> str:
        """Give a small letter as the grid shows it."""
        if self._recipe.lower_case:
            return letter
        return letter.upper() if self._has_title_letters else upper(letter, self.turkish)

    def other_spellings(self, words: list[str]) -> list[str]:
        """Spell folded words as the grid would, and leave out those that stay the same."""
        if not (changed := self._changed_letters):
            return []
        marked = (word for word in words if not changed.isdisjoint(word))
        return [fold(self.spelt(word), self.turkish) for word in marked]

    @cached_property
    def _changed_letters(self) -> set[str]:
        """Give the letters that a grid spells otherwise. Finding them reads the whole list."""
        if self._text.isascii():
            return set()
        own = {*fold(self._text, self.turkish), *(self.language.letters if self.language else "")}
        return {char for char in own if fold(self.spelt(char), self.turkish) != char}

    def _respelt(self, char: str) -> str:
        language = self.language
        if language and char in language.ligatures and char not in self._in_grid:
            return language.ligatures[char]
        if self._recipe.remove_accents:
            if language and char in language.alphabet:
                return char
            if language and char in language.written_out:
                return language.written_out[char]
            return without_accents(char).replace("ß", "ss")
        if script_of(char) == "GREEK" and not self._recipe.lower_case and char not in self._in_grid:
            return composed(_GREEK_STRESS.sub("", unicodedata.normalize("NFD", char)))
        return char


@lru_cache(maxsize=1)  # it reads the whole list, and the maker's remarks want it again
def lettering_of(recipe: Recipe) -> Lettering:
    """Give the spelling of a recipe for a new grid."""
    return Lettering(recipe)


def case_changes_spelling(recipe: Recipe) -> bool:
    """Tell whether the words have letters in lower case that their capitals do not show."""
    return bool(_GREEK.search("".join([*recipe.words, recipe.message])))
