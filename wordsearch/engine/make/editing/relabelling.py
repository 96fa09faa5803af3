"""An every-cell grid for a changed list. No cell is spare, so only its labels can change."""

from collections import Counter
from dataclasses import replace

from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe
from wordsearch.engine.make.editing.editor import Editor
from wordsearch.engine.make.ingredients import Ingredients


def with_words_in_grid(editor: Editor, recipe: Recipe) -> Recipe | None:
    """Cut a recipe to the words that the grid holds, or return None if it asks for other letters.

    Words may be respelt or put in another order, and those that were left out may go.
    """
    puzzle = editor.puzzle
    before, now = _whole_list(editor.recipe, puzzle), _whole_list(recipe, puzzle)
    in_grid = Counter(editor.ingredients.letters)
    if not in_grid <= Counter(now.letters) <= Counter(before.letters):
        return None
    if recipe.pick != editor.recipe.pick:
        return None
    if (now.message, now.message_lengths) != (before.message, before.message_lengths):
        return None
    if recipe.spanning and now.letters[0] != editor.ingredients.letters[0]:
        return None
    hidden = []
    for index, letters in enumerate(now.letters):
        if in_grid[letters]:
            in_grid[letters] -= 1
            hidden.append(index)
    words = tuple(now.words[index] for index in hidden)
    clues = tuple(now.clues[index] for index in hidden) if now.clues else ()
    return replace(recipe, words=words, clues=clues, pick=0)


def _whole_list(recipe: Recipe, puzzle: Puzzle) -> Ingredients:
    return Ingredients(replace(recipe, pick=0), offensive="", edited=puzzle)
