"""How a list's letters compare with the boards, quickly enough to be shown at each keystroke."""

from collections import Counter
from dataclasses import dataclass

from wordsearch.core.errors import InputError
from wordsearch.core.limits import MAX_EVERY_CELL_LETTERS, MAX_MADE_SIDE
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe, Size
from wordsearch.engine.make.every_cell import refusals
from wordsearch.engine.make.every_cell.boards import BlankBoard, possible_boards, shapes_to_span
from wordsearch.engine.make.every_cell.choosing import WordChoice, words_to_pick
from wordsearch.engine.make.every_cell.refusals import NearBoard
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.refusals import LongerThanBoard, MessageTooLong, SizeOutOfRange


@dataclass(frozen=True)
class LetterCount:
    letters: int  # of the words and the message
    size: Size | None = None  # None if no board fits, or if it depends on the words chosen
    above: NearBoard | None = None  # the nearest board with more cells than there are letters
    below: NearBoard | None = None  # and with fewer
    chooses_words: bool = False  # only some of the words will be used
    refusal: InputError | None = None  # why the letters fit no board

    @property
    def fits(self) -> bool:
        """Tell whether the numbers agree. The words may still be refused for what they spell."""
        return self.refusal is None


def count_letters(recipe: Recipe) -> LetterCount:
    """Count a recipe's letters, and say which board they fill. It never raises."""
    try:
        pool = Ingredients(recipe, offensive="")
    except InputError as refusal:
        return LetterCount(0, refusal=refusal)
    return count_pool(pool)


def count_pool(pool: Ingredients) -> LetterCount:
    """Do as `count_letters` does, for a recipe whose words have been read."""
    recipe, letters = pool.recipe, pool.total + len(pool.message)
    given = recipe.size if isinstance(recipe.size, tuple) else None
    if given and not 1 <= min(given) <= max(given) <= MAX_MADE_SIDE:
        return LetterCount(letters, refusal=SizeOutOfRange())
    if given and (area := _truest_area(recipe, given)) > MAX_EVERY_CELL_LETTERS:
        return LetterCount(letters, refusal=refusals.TooManyCells(area))

    boards = possible_boards(recipe, letters)
    larger = [NearBoard(b.size, b.area - letters) for b in boards if b.area > letters]
    smaller = [NearBoard(b.size, letters - b.area) for b in boards if b.area < letters]
    above = min(larger, key=lambda near: near.difference, default=None)
    below = min(smaller, key=lambda near: near.difference, default=None)
    fitting = boards_to_fill(pool, WordChoice(pool, range(len(pool.words))))
    if not fitting:
        return LetterCount(letters, None, above, below, refusal=_why_none(pool, above, below))
    if fitting[0].area == letters:
        return LetterCount(letters, fitting[0].size, above, below)
    return LetterCount(letters, given, above, below, chooses_words=True)


def boards_to_fill(pool: Ingredients, choice: WordChoice) -> list[BlankBoard]:
    """List the boards that the words, or a choice of them, fill exactly. The best comes first."""
    recipe, letters = pool.recipe, pool.total + len(pool.message)
    has_size, natural = isinstance(recipe.size, tuple), choice.natural_area
    boards = _filled(possible_boards(recipe, natural), choice)
    if recipe.shape and recipe.spanning and not has_size:
        # If the word can span no drawing at all, the search says that it is too short.
        spanned = shapes_to_span(recipe.shape, natural, crossing=len(pool.letters[0]))
        boards = _filled(spanned, choice) or boards
    if words_to_pick(pool):
        return boards if has_size else sorted(boards, key=lambda board: abs(board.area - natural))
    if recipe.shape and not has_size:
        return sorted(boards, key=lambda board: -board.area)
    # No word is left out if all can be used, nor for the sake of a size that nobody asked for.
    if not has_size or any(board.area == letters for board in possible_boards(recipe, letters)):
        return [board for board in boards if board.area == letters]
    return boards


def left_out(puzzle: Puzzle) -> list[str]:
    """Return the words that were not chosen for a puzzle, but for repeats and single letters."""
    if not (puzzle.recipe and puzzle.recipe.every_cell):
        return []
    listed = Ingredients(puzzle.recipe, offensive="").words
    return list(Counter(listed) - Counter(puzzle.words))


def _filled(boards: list[BlankBoard], choice: WordChoice) -> list[BlankBoard]:
    return [one for one in boards if one.area <= MAX_EVERY_CELL_LETTERS and choice.fills(one.area)]


def _truest_area(recipe: Recipe, size: Size) -> int:
    return possible_boards(recipe, size[0] * size[1])[0].area


def _why_none(pool: Ingredients, above: NearBoard | None, below: NearBoard | None) -> InputError:
    recipe, message = pool.recipe, len(pool.message)
    letters, pick = pool.total + message, words_to_pick(pool)
    if isinstance(recipe.size, tuple):
        area = _truest_area(recipe, recipe.size)
        if letters < area:
            return refusals.TooFewLetters(letters, area, bool(message))
        shortest = min(range(len(pool.words)), key=lambda word: len(pool.letters[word]))
        if (length := len(pool.letters[shortest])) > area:
            return LongerThanBoard(pool.words[shortest], length, area, others=[])
        if message + length > area:
            return MessageTooLong(message)
        if recipe.spanning and len(pool.letters[0]) > area - message:
            return refusals.SpanningWordTooLong(pool.words[0], len(pool.letters[0]), area - message)
        if pick:
            return refusals.NoPickFits(pick, area - message)
        spanning_word = pool.words[0] if recipe.spanning else ""
        return refusals.NoChoiceFits(pool.total, area - message, spanning_word)
    if pick:
        return refusals.NoPickFitsAnyBoard(pick)
    if letters > MAX_EVERY_CELL_LETTERS:
        return refusals.TooManyLetters(letters)
    return refusals.NoBoardFits(letters, bool(message), above, below)
