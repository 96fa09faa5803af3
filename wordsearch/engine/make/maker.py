"""A recipe made into a puzzle, or refused with the reason and changes that work."""

from wordsearch.core.answers import AnswerKey
from wordsearch.core.errors import DoesNotFit
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.message import unused_cells
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe
from wordsearch.engine.echoes import words_with_echoes
from wordsearch.engine.leftovers import are_few
from wordsearch.engine.make.boards import FULL_BUDGET, BoardSearch
from wordsearch.engine.make.ingredients import Ingredients, distinct_and_repeated
from wordsearch.engine.make.lettering import lettering_of
from wordsearch.engine.make.refusals import NoDirection, SizeOutOfRange, WordsTooShort
from wordsearch.engine.make.remedies import find_remedies
from wordsearch.engine.make.scattering import scattered


def make(
    recipe: Recipe, offensive: str, seek_remedies: bool = True, most_steps: int | None = None
) -> Job[Puzzle]:
    """Return the puzzle that a recipe gives, with its answers, or raise `DoesNotFit`.

    `offensive` is the text that `offensive.py` describes.
    `most_steps` gives up sooner, but never leads to another puzzle.
    """
    if recipe.every_cell:
        from wordsearch.engine.make.every_cell.maker import make_every_cell  # few pages need it

        return (yield from make_every_cell(recipe, offensive, seek_remedies, most_steps))
    ingredients = Ingredients(recipe, offensive)
    _check(recipe)
    # For an exact message several boards are tried, and some are much harder than they look.
    has_many_boards = ingredients.is_exact and not isinstance(recipe.size, tuple)
    budget = 3 * FULL_BUDGET if has_many_boards else FULL_BUDGET
    search = BoardSearch(ingredients, most_steps or budget)
    done = yield from stage(search.as_asked(), 0, 0.9)
    if not (done and done.grid):
        if not seek_remedies:
            raise DoesNotFit(search.reason)
        remedies = yield from stage(find_remedies(ingredients, offensive), 0.9, 0.9)
        raise DoesNotFit(search.reason, remedies)
    grid, places = yield from stage(scattered(ingredients, done.grid, done.places), 0.9, 0.9)
    return _puzzle(ingredients, grid, places)


def _check(recipe: Recipe) -> None:
    if not recipe.ways:
        raise NoDirection
    if (
        isinstance(recipe.size, tuple)
        and not 1 <= min(recipe.size) <= max(recipe.size) <= MAX_MADE_SIDE
    ):
        raise SizeOutOfRange


def _puzzle(ingredients: Ingredients, grid: Grid, places: list[Path]) -> Puzzle:
    """Return the puzzle of a filled grid, given each word's place in it."""
    recipe, unused = ingredients.recipe, unused_cells(grid, places)
    return Puzzle(
        grid,
        ingredients.words,
        rule=recipe.rule,
        title=recipe.title,
        clues=ingredients.clues,
        directions=() if recipe.ways == recipe.rule.directions else recipe.ways,
        message=" ".join(recipe.message.split()),
        # A little filler must not be taken for a message later.
        guess_message=bool(ingredients.message) or not are_few(len(unused), grid),
        answers=tuple(places),
        recipe=recipe,
        language=recipe.language,
    )


def repeated_words(recipe: Recipe) -> list[str]:
    """Return the words that a recipe's puzzle uses once although they were typed again."""
    _, repeated = distinct_and_repeated(recipe, lettering_of(recipe))
    return [recipe.words[index] for index in repeated]


def name_of_guessed_language(recipe: Recipe) -> str:
    """Name the language in which a recipe's words are spelt, if it is in doubt and matters."""
    language = lettering_of(recipe).guessed_language
    return language.name if language else ""


def words_that_risk_the_message(puzzle: Puzzle) -> list[str]:
    """Return a made puzzle's words that spoil its message if they are ringed inside another."""
    if not puzzle.message:
        return []
    key = AnswerKey(puzzle, tuple((answer,) for answer in puzzle.answers))
    return [puzzle.words[word] for word in words_with_echoes(key)]


def short_words(recipe: Recipe) -> list[str]:
    """Return the words that a recipe's puzzle leaves out, as each has only one cell."""
    try:
        return Ingredients(recipe, offensive="").short_words
    except WordsTooShort as refusal:
        return refusal.words
