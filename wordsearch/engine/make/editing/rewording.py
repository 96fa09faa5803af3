"""The same grid for another list: the words that stay in the list stay in their places."""

from dataclasses import replace
from os.path import commonprefix

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.message import message_cells
from wordsearch.core.puzzle import Puzzle, in_language
from wordsearch.core.recipe import Recipe
from wordsearch.engine.make.editing.editor import Editor, accidents_in
from wordsearch.engine.make.editing.placing import Placer
from wordsearch.engine.make.editing.refusals import EditRefused
from wordsearch.engine.make.editing.relabelling import with_words_in_grid
from wordsearch.engine.make.ingredients import Ingredients, WordLetters, drawn_words
from wordsearch.engine.make.lettering import case_changes_spelling


def with_words(puzzle: Puzzle, recipe: Recipe, offensive: str) -> Job[Puzzle | None]:
    """Return the puzzle changed to suit a recipe, or None if that takes a new grid.

    The recipe may have other words, clues, title, message, case, language or `pick`. A new grid is
    needed if any other setting differs, if the whole list is new, or if there is no room. A list
    that no grid could take raises the same `InputError` as in `make`. An every-cell grid has no
    room for other letters.
    """
    editor = Editor(puzzle, offensive)
    if not asks_for_same_board(editor.recipe, recipe):
        return None
    if recipe.language != editor.recipe.language:
        if not (yield from _suits_language(editor, recipe.language, offensive)):
            return None
        puzzle = in_language(puzzle, recipe.language)
        editor = Editor(puzzle, offensive)
    choose_words = with_words_in_grid if recipe.every_cell else _with_picked_words
    if not (hidden := choose_words(editor, recipe)):
        return None
    ingredients = Ingredients(hidden, offensive, edited=puzzle)
    if recipe.lower_case != editor.recipe.lower_case:
        recased = replace(editor.recipe, lower_case=recipe.lower_case)
        grid = _in_case_of(ingredients, puzzle.grid)
        editor = Editor(replace(puzzle, grid=grid, recipe=recased), offensive)

    kept = _kept_words(editor.ingredients, ingredients)
    if not kept and len(ingredients.words) > 1:
        return None
    has_same_words = len(kept) == len(puzzle.words) == len(ingredients.words)
    if has_same_words and _same_message(editor, ingredients):
        places = tuple(puzzle.answers[old] for old in kept.values())
        message = " ".join(recipe.message.split())
        edited = replace(editor.puzzle, answers=places, recipe=recipe, message=message)
    else:
        placer = Placer(editor, ingredients, kept, _vacated_places(editor, ingredients, kept))
        placed = yield from placer.run()
        if placed is None:
            return None
        edited = editor.result(placed.grid, placed.places, recipe)
    return replace(edited, words=ingredients.words, clues=ingredients.clues, title=recipe.title)


def asks_for_same_board(old: Recipe, new: Recipe) -> bool:
    """Tell whether two recipes differ only in what `with_words` can change."""
    return old == replace(
        new,
        words=old.words,
        clues=old.clues,
        title=old.title,
        message=old.message,
        filler_after_message=old.filler_after_message,
        lower_case=new.lower_case if case_changes_spelling(new) else old.lower_case,
        pick=old.pick,
        language=old.language,
    )


def _suits_language(editor: Editor, language: str, offensive: str) -> Job[bool]:
    """Tell whether another language spells a puzzle's words alike, and finds nothing rude in it."""
    old, puzzle = editor.ingredients.recipe, editor.puzzle
    new = replace(old, language=language)
    before, now = Ingredients(old, offensive), Ingredients(new, offensive)
    if _cells_of(before) != _cells_of(now):
        return False
    ingredients = Ingredients(new, offensive, edited=puzzle)
    accidents = yield from accidents_in(
        puzzle.grid, ingredients, puzzle.answers, message_cells(puzzle)
    )
    try:
        yield from editor.refuse_new(accidents)
    except EditRefused:
        return False
    return True


def _cells_of(ingredients: Ingredients) -> list[list[str]]:
    texts = (*ingredients.letters, ingredients.message)
    return [list(map(ingredients.cell, letters)) for letters in texts]


def _kept_words(old: Ingredients, new: Ingredients) -> dict[int, int]:
    """Give the old index of each word whose letters are in the grid already, by its new index."""
    free: dict[WordLetters, list[int]] = {}
    for index, letters in enumerate(old.letters):
        free.setdefault(letters, []).append(index)
    # Of words with the same letters, one whose text is unchanged has first claim to its place.
    old_index = {word: index for index, word in enumerate(old.words)}
    kept = {}
    for index in sorted(range(len(new.words)), key=lambda n: new.words[n] not in old_index):
        if candidates := free.get(new.letters[index]):
            own = old_index.get(new.words[index])
            kept[index] = own if own in candidates else candidates[0]
            candidates.remove(kept[index])
    return dict(sorted(kept.items()))


def _same_message(editor: Editor, ingredients: Ingredients) -> bool:
    """Tell whether the message is surely right as it lies. Its word breaks matter to the check."""
    old = editor.ingredients
    if ingredients.is_exact and not old.is_exact:
        return False
    return (old.message, old.message_lengths) == (ingredients.message, ingredients.message_lengths)


def _with_picked_words(editor: Editor, recipe: Recipe) -> Recipe:
    """Settle `pick`: words in the grid come first, then those just typed, then the usual draw."""
    if not 0 < recipe.pick < len(recipe.words):
        return recipe
    hidden, listed_before = set(editor.puzzle.words), set(editor.recipe.words)
    in_grid = [index for index, word in enumerate(recipe.words) if word in hidden]
    just_typed = [index for index, word in enumerate(recipe.words) if word not in listed_before]
    picked: dict[str, int] = {}
    for index in [*in_grid, *just_typed, *drawn_words(recipe), *range(len(recipe.words))]:
        if len(picked) == recipe.pick:
            break
        picked.setdefault(editor.ingredients.lettering.identity(recipe.words[index]), index)
    indices = sorted(picked.values())
    words = tuple(recipe.words[index] for index in indices)
    clues = tuple(recipe.clues[index] for index in indices) if recipe.clues else ()
    return replace(recipe, words=words, clues=clues, pick=0)


def _in_case_of(ingredients: Ingredients, grid: Grid) -> Grid:
    shown = {}
    for cell in set(grid.cells):
        recased = ingredients.cell("".join(ingredients.letters_in(cell)))
        has_case = cell.lower() != cell.upper()
        shown[cell] = recased if has_case else cell
    return Grid(grid.rows, grid.cols, tuple(shown[cell] for cell in grid.cells))


def _vacated_places(
    editor: Editor, ingredients: Ingredients, kept: dict[int, int]
) -> dict[int, Path]:
    """Give each new word the place of the removed word that it most likely replaces."""
    old_letters, staying = editor.ingredients.letters, set(kept.values())
    removed = [old for old in range(len(old_letters)) if old not in staying]
    vacated = {}
    for new, letters in enumerate(ingredients.letters):
        if new not in kept and removed:
            ranked = [
                (-_likeness(letters, old_letters[old]), abs(old - new), old) for old in removed
            ]
            *_, replaced = min(ranked)
            removed.remove(replaced)
            vacated[new] = editor.puzzle.answers[replaced]
    return vacated


def _likeness(one: WordLetters, other: WordLetters) -> int:
    """Count the letters that two words share at their starts and at their ends."""
    return len(commonprefix([one, other])) + len(commonprefix([one[::-1], other[::-1]]))
