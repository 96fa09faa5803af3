"""How Play's games write a theme in a grid: as the newspapers of its language would."""

from dataclasses import replace

from wordsearch.catalogue import Theme
from wordsearch.core.languages import languages
from wordsearch.core.recipe import Recipe
from wordsearch.core.sentences import ENGLISH
from wordsearch.engine.make.ingredients import Ingredients, WordLetters


def in_its_spelling(recipe: Recipe, theme: Theme) -> Recipe:
    if theme.language == ENGLISH:  # its dailies were released with no language, and cannot change
        return recipe
    drops_accents = languages()[theme.language].newspapers_drop_accents and not theme.keeps_accents
    return replace(recipe, language=theme.language, remove_accents=drops_accents)


def cells_of_texts(theme: Theme) -> dict[str, WordLetters]:
    """Give the letters, one for each cell, of every word and message of a theme."""
    letters_in = Ingredients(in_its_spelling(Recipe(theme.words), theme), "").letters_in
    return {text: letters_in(text) for text in (theme.spanning, *theme.words, *theme.messages)}
