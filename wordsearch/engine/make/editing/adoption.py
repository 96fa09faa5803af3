"""Making a puzzle from a file, a link or Solve ready to be edited."""

from dataclasses import dataclass, replace

from wordsearch.core.answers import AnswerKey
from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job
from wordsearch.core.kinds import with_true_kind
from wordsearch.core.letters import letters_of
from wordsearch.core.message import find_message, unused_cells
from wordsearch.core.puzzle import Puzzle, recipe_of
from wordsearch.core.recipe import Recipe, at_level
from wordsearch.core.wildcards import has_question_mark
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.make.editing.paths import runs_as_allowed
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.solver import solve


@dataclass(frozen=True)
class Adoption:
    puzzle: Puzzle
    left_out: tuple[str, ...]  # listed words that are not in the grid, or have only one letter
    has_lost_message: bool = False  # it named one that its unused letters do not spell


def adopt(puzzle: Puzzle) -> Job[Adoption]:
    """Give a puzzle the answers and the recipe that edits need. Only its unknown cells may change.

    A puzzle that the maker made comes back as it is. In another, a few leftover letters become the
    message, as they do in a game, and a fault such as a second copy of a word blocks no edit.
    One that only claims to use every cell becomes a classic puzzle.
    Raises `InputError` if no word is in the grid, or if there are more than the maker takes.
    """
    if has_question_mark(puzzle.words, puzzle.grid.cells):
        # Few puzzles need it.
        from wordsearch.engine.wildcards.filling_in import with_letters_filled_in

        puzzle = yield from with_letters_filled_in(puzzle)
    key = yield from answer_key(puzzle, wildcards=False)
    first_places, left_out = {}, []
    for word, places in zip(puzzle.words, key.places, strict=True):
        if places and len(letters_of(puzzle.grid.key_along(places[0]))) >= 2:
            first_places[word] = places[0]
        else:
            left_out.append(word)
    present = replace(puzzle, words=tuple(first_places), answers=tuple(first_places.values()))
    own_recipe = puzzle.recipe if puzzle.recipe and _describes(puzzle.recipe, puzzle) else None
    recipe = own_recipe or recipe_of(replace(present, recipe=None))
    hidden = replace(recipe, words=present.words, clues=(), message="", pick=0)
    ingredients = Ingredients(hidden, offensive="", edited=present)  # this drops the repeats
    indices = [puzzle.words.index(word) for word in ingredients.words]
    clues = tuple(puzzle.clues[index] for index in indices) if puzzle.clues else ()
    answers = _one_place_each(key, indices)
    truly = with_true_kind(puzzle, [key.places[index] for index in indices])
    if truly != puzzle:
        return (yield from adopt(truly))

    message = puzzle.message
    if not (message or own_recipe):
        message = yield from _guessed_message(puzzle)
    place = find_message(replace(puzzle, message=message), answers)
    if not place:
        message = ""
    has_filler = place is not None and len(place.cells) < len(unused_cells(puzzle.grid, answers))
    if has_filler or not own_recipe:
        recipe = replace(recipe, filler_after_message=has_filler)
    if message != " ".join(recipe.message.split()):
        recipe = replace(recipe, message=message)
    if left_out or not own_recipe:
        recipe = replace(recipe, words=ingredients.words, clues=clues, pick=0)
    recipe = _with_labels_of(puzzle, without_idle_settings(recipe))
    adopted = replace(puzzle, words=ingredients.words, clues=clues, message=message)
    adopted = replace(adopted, answers=answers, recipe=recipe)
    return Adoption(adopted, tuple(left_out), bool(puzzle.message) and not place)


def without_idle_settings(recipe: Recipe) -> Recipe:
    """Reset what an every-cell puzzle ignores, so that recipes for the same one are equal."""
    if not recipe.every_cell:
        return recipe
    size = "auto" if recipe.size == "smallest" else recipe.size
    return replace(at_level(recipe, "classic"), size=size, filler_after_message=False)


def _describes(recipe: Recipe, puzzle: Puzzle) -> bool:
    """Tell whether a recipe still suits a puzzle that may have been changed since it was made."""
    has_its_words = set(recipe.words).issuperset(puzzle.words)
    is_its_kind = (recipe.every_cell, recipe.spanning) == (puzzle.every_cell, puzzle.spanning)
    has_its_rule = (recipe.rule, recipe.ways) == (puzzle.rule, puzzle.ways)
    return has_its_words and has_its_rule and is_its_kind


def _with_labels_of(puzzle: Puzzle, recipe: Recipe) -> Recipe:
    """Give a recipe the title, clues and language of its puzzle, which Solve can change."""
    shown = {word: puzzle.clue(index) for index, word in enumerate(puzzle.words)}
    asked = recipe.clues or ("",) * len(recipe.words)
    # A word that was typed again keeps its own clue, so only its first line takes the puzzle's.
    clues = tuple(shown.pop(word, clue) for word, clue in zip(recipe.words, asked, strict=True))
    clues = recipe.clues if clues == asked else clues
    return replace(recipe, title=puzzle.title, clues=clues, language=puzzle.language)


def _one_place_each(key: AnswerKey, words: list[int]) -> tuple[Path, ...]:
    """Choose for each word a place that no other has, in an allowed direction if there is one."""
    puzzle = key.puzzle
    chosen: list[Path] = []
    taken: set[frozenset[int]] = set()
    for word in words:
        places = list(key.places[word])
        codes = [puzzle.grid.codes[cell] for cell in places[0]]
        if codes == codes[::-1]:
            places += [place[::-1] for place in places]
        place = min(
            places, key=lambda path: (frozenset(path) in taken, not runs_as_allowed(puzzle, path))
        )
        chosen.append(place)
        taken.add(frozenset(place))
    return tuple(chosen)


def _guessed_message(puzzle: Puzzle) -> Job[str]:
    if not puzzle.guess_message:
        return ""
    solution = yield from solve(puzzle, wildcards=False)
    is_sure = solution.is_complete and not solution.leftovers.path_dependent
    return solution.leftover_text if is_sure and solution.leaves_few else ""
