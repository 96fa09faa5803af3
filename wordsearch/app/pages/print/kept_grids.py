"""The grids of a class set or a book, kept so that no later maker can change a printed sheet.

They stay in their stored form, so that opening and saving 300 of them takes no time. Words, clues
and title are left out, since the set or the book holds those once.
"""

from contextlib import suppress
from dataclasses import replace

from wordsearch.core.answers import known_answers
from wordsearch.core.grid import Grid
from wordsearch.core.puzzle import Puzzle, recipe_of
from wordsearch.core.recipe import Recipe
from wordsearch.formats.stored import Stored, read_stored_puzzle, write_puzzle

KeptGrid = Stored


def keep_grid(puzzle: Puzzle, listing: Recipe) -> KeptGrid:
    """Give what the maker added to a list of words."""
    recipe = replace(recipe_of(puzzle), words=(), clues=(), title="")
    kept = write_puzzle(replace(puzzle, words=(), clues=(), title="", recipe=recipe))
    hidden, repeats = set(puzzle.words), []
    for index, word in enumerate(listing.words):
        if word in hidden:
            hidden.remove(word)
        else:  # the maker hides a word once however often it is listed, and none of one cell
            repeats.append(index)
    return kept | {"repeats": repeats} if repeats else kept


def puzzle_of(kept: KeptGrid, listing: Recipe) -> Puzzle | None:
    """Put a grid and its list together again. None means that the grid is damaged."""
    try:
        puzzle, repeats = read_stored_puzzle(kept), set(kept.get("repeats", ()))
    except (ValueError, TypeError):
        return None
    hidden = [index for index in range(len(listing.words)) if index not in repeats]
    clues = tuple(listing.clues[index] for index in hidden if listing.clues)
    puzzle = replace(
        puzzle,
        words=tuple(listing.words[index] for index in hidden),
        clues=clues if any(clues) else (),
        title=listing.title,
    )
    return with_recipe(puzzle, listing) if known_answers(puzzle) else None


def with_recipe(puzzle: Puzzle, usual: Recipe) -> Puzzle:
    """Complete a kept puzzle's recipe. One from an earlier release was made as is `usual`."""
    recipe = puzzle.recipe or replace(usual, size=(puzzle.grid.rows, puzzle.grid.cols))
    recipe = replace(recipe, words=puzzle.words, clues=puzzle.clues, title=puzzle.title)
    return replace(puzzle, recipe=recipe)


def grid_of(kept: KeptGrid) -> Grid | None:
    with suppress(ValueError):
        return read_stored_puzzle(kept).grid
    return None


def checked_grids(value: object) -> tuple[KeptGrid, ...]:
    if not isinstance(value, list) or not all(isinstance(kept, dict) for kept in value):
        raise TypeError("Grids are a list of objects.")
    return tuple(value)
