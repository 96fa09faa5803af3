"""What the maker is asked for each list of a book."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch.core.recipe import BOOK_LEVELS, RISING, THREE_LEVELS, Recipe, at_level
from wordsearch.core.sentences import gettext, speaking
from wordsearch.reader.book_refusals import LevelOfEveryCell, UnknownLevel, UnknownShape
from wordsearch.reader.list_settings import BOOK_SHAPES, NO_SHAPE
from wordsearch.reader.opened import WordList
from wordsearch.reader.running_numbers import without_running_numbers


def book_recipes(lists: Sequence[WordList], base: Recipe, rising: bool = False) -> list[Recipe]:
    """Give each list the next seed, and the settings of `base` that it has none of its own for."""
    headings = headings_of(lists, base.language)
    _check_settings(lists, headings, base)
    titles = without_running_numbers(headings)
    recipes = []
    for index, listed in enumerate(lists):
        recipe = replace(
            base,
            words=listed.words,
            clues=listed.clues,
            title=titles[index],
            message=listed.message or base.message,
            seed=base.seed + index,
        )
        if level := listed.level or (RISING if rising else ""):
            recipe = at_level(recipe, _rising(index, len(lists)) if level == RISING else level)
        if listed.shape:
            shape = "" if listed.shape == NO_SHAPE else listed.shape
            recipe = replace(recipe, shape=shape, painted=())
        recipes.append(recipe)
    return recipes


def headings_of(lists: Sequence[WordList], language: str) -> list[str]:
    """Give each list's title as it was typed, or else one of its number, in the book's language."""
    with speaking(language):
        return [
            listed.title or gettext("Puzzle {number}", number=number)
            for number, listed in enumerate(lists, 1)
        ]


def _rising(index: int, count: int) -> str:
    """Give a list's level in a book that goes from easy to hard in even runs."""
    if index and index == count - 1:  # even a book of two ends with a hard one
        return THREE_LEVELS[-1]
    return THREE_LEVELS[index * len(THREE_LEVELS) // count]


def _check_settings(lists: Sequence[WordList], headings: Sequence[str], base: Recipe) -> None:
    for listed, heading in zip(lists, headings, strict=True):
        if listed.level and base.every_cell:
            raise LevelOfEveryCell(heading)
        if listed.level and listed.level not in BOOK_LEVELS:
            raise UnknownLevel(heading, listed.level, BOOK_LEVELS)
        if listed.shape and listed.shape not in BOOK_SHAPES:
            raise UnknownShape(heading, listed.shape, BOOK_SHAPES)
