"""Every-cell puzzles of lists that nobody wrote to fit a board: themes, and those of a book."""

from contextlib import suppress
from dataclasses import replace

from wordsearch.core.errors import DoesNotFit, InputError
from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe, Size
from wordsearch.engine.make.every_cell.boards import possible_boards
from wordsearch.engine.make.every_cell.choosing import WordChoice
from wordsearch.engine.make.every_cell.search import FULL_BUDGET
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.maker import make
from wordsearch.engine.make.sizes import LARGEST_SIZE, fits

_SIZES_TRIED = 10
_STEPS_FOR_A_SIZE = FULL_BUDGET // 5


def make_of_words_that_fit(
    recipe: Recipe, offensive: str, largest: Size = LARGEST_SIZE
) -> Job[Puzzle]:
    """Fill the largest board that some of the words can. If none will do, say why not all fit."""
    for size in fitting_sizes(recipe, largest)[:_SIZES_TRIED]:
        with suppress(DoesNotFit):
            sized = replace(recipe, size=size)
            job = make(sized, offensive, seek_remedies=False, most_steps=_STEPS_FOR_A_SIZE)
            return (yield from stage(job, 0, 0))
    return (yield from make(recipe, offensive))


def cut_to_fill(words: tuple[str, ...], message: str, cells: int) -> tuple[str, ...]:
    """Choose the first word and early others to fill so many cells, or keep all if none do."""
    try:
        pool = Ingredients(Recipe(words, message=message, spanning=True), offensive="")
    except InputError:  # the maker says why
        return words
    choice = WordChoice(pool, range(len(pool.words)))
    if not choice.fills(cells):
        return words
    return tuple(pool.words[word] for word in choice.words_for(cells))


def fitting_sizes(recipe: Recipe, largest: Size = LARGEST_SIZE) -> list[Size]:
    """List the sizes that some of the words fill, the fullest first. A given size has none."""
    if isinstance(recipe.size, tuple):
        return []
    try:
        pool = Ingredients(recipe, offensive="")
    except InputError:  # the maker says why
        return []
    choice = WordChoice(pool, range(len(pool.words)))
    longest_crossing = len(pool.letters[0]) if recipe.spanning else MAX_MADE_SIDE
    # A shape's boards are drawn for a number of letters, and the smaller ones are wanted too.
    counts = [choice.natural_area * eighths // 8 for eighths in (8, 4, 2)]
    boards = [
        board
        for letters in (counts if recipe.shape else counts[:1])
        for board in possible_boards(recipe, letters)
        if fits(board.size, largest)
        if min(board.size) <= longest_crossing and choice.fills(board.area)
    ]
    boards.sort(key=lambda board: abs(board.area - choice.natural_area))
    return list(dict.fromkeys(board.size for board in boards))
