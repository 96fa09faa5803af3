"""What all edits share: the grid is made whole again around its words, and then checked."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.message import cells_for_message, message_cells, unused_cells
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe
from wordsearch.engine.leftovers import are_few
from wordsearch.engine.make.accidents import Accident, Harm, find_accidents
from wordsearch.engine.make.editing import refusals
from wordsearch.engine.make.editing.paths import filler_cells
from wordsearch.engine.make.filler import wider_filler
from wordsearch.engine.make.ingredients import Ingredients

_ROUNDS = 60
_ROUNDS_BEFORE_WIDENING = 12

ShownLetters = tuple[str, ...]  # a word's letters as the grid shows them


class Editor:
    """Holds a puzzle as it is before an edit, and judges what the edit makes of it."""

    def __init__(self, puzzle: Puzzle, offensive: str) -> None:
        has_answers = len(puzzle.answers) == len(puzzle.words) and all(puzzle.answers)
        if puzzle.recipe is None or not has_answers:
            raise ValueError("Only a puzzle with answers and a recipe can be edited: adopt it.")
        self.puzzle, self.recipe = puzzle, puzzle.recipe
        hidden = replace(self.recipe, words=puzzle.words, clues=puzzle.clues, pick=0)
        self.ingredients = Ingredients(hidden, offensive, edited=puzzle)
        # These come from the grid, since one from elsewhere may have tiles or lack accents.
        self.word_cells = [
            tuple(puzzle.grid.cells[cell] for cell in place) for place in puzzle.answers
        ]
        self._old_accidents: list[Accident] | None = None

    def refilled(
        self, ingredients: Ingredients, places: Sequence[Path], word_cells: Sequence[ShownLetters]
    ) -> Job[Grid]:
        """Return the grid with the words in these places, and as little other change as may be."""
        if self.recipe.every_cell:
            raise refusals.EveryCellIsUsed(())
        old = self.puzzle.grid
        unused = unused_cells(old, places)
        _check_room_for_message(ingredients, len(unused))
        message = cells_for_message(unused, len(ingredients.message))
        filler = set(unused).difference(message)
        cells = list(old.cells)
        for place, letters in zip(places, word_cells, strict=True):
            for cell, letter in zip(place, letters, strict=True):
                cells[cell] = letter
        for cell, letter in zip(message, ingredients.message, strict=True):
            cells[cell] = ingredients.cell(letter)

        is_filler = filler.__contains__
        changed = filler.difference(filler_cells(self.puzzle))
        to_draw = sorted(changed)
        rng = Random(f"{self.recipe.seed} {list(places)}")
        letters_to_draw = ingredients.filler
        for round_number in range(_ROUNDS):
            if round_number == _ROUNDS_BEFORE_WIDENING:
                letters_to_draw = wider_filler(letters_to_draw, ingredients.own_letters)
            shown = {letter: ingredients.cell(letter) for letter in set(letters_to_draw)}
            choices = [shown[letter] for letter in letters_to_draw]
            for cell in to_draw:
                # A cell never keeps its letter, so a word that has left leaves no trace.
                others = [letter for letter in choices if letter != old.cells[cell]]
                cells[cell] = rng.choice(others or choices)
            grid = Grid(old.rows, old.cols, tuple(cells))
            accidents = yield from accidents_in(grid, ingredients, places, message)
            mendable = [one for one in accidents if any(map(is_filler, one.path))]
            fixed = [one for one in accidents if not any(map(is_filler, one.path))]
            yield from self.refuse_new(fixed)
            if not mendable:
                return grid
            in_filler = [list(filter(is_filler, one.path)) for one in mendable]
            to_draw = _one_cell_of_each(in_filler, preferred=changed, rng=rng)
            changed.update(to_draw)
        yield from self.refuse_new(mendable)
        return grid

    def refuse_new(self, accidents: Sequence[Accident]) -> Job[None]:
        """Raise the refusal for the first of these accidents that the puzzle did not have."""
        if not accidents:
            return
        if self._old_accidents is None:
            old = self.puzzle
            job = accidents_in(old.grid, self.ingredients, old.answers, message_cells(old))
            self._old_accidents = yield from job
        known = set(map(_identity, self._old_accidents))
        for accident in accidents:
            if _identity(accident) not in known:
                raise _refusal_for(accident)

    def still_spared(self, grid: Grid) -> frozenset[Path]:
        """Return the places that a solver spared and that read the same in this grid."""
        old = self.puzzle
        return frozenset(path for path in old.spared if grid.text(path) == old.grid.text(path))

    def result(self, grid: Grid, places: Sequence[Path], recipe: Recipe) -> Puzzle:
        """Return the puzzle with this grid, and with all that follows from it up to date."""
        old = self.puzzle
        message = " ".join(recipe.message.split())
        return replace(
            old,
            grid=grid,
            answers=tuple(places),
            recipe=recipe,
            message=message,
            spared=self.still_spared(grid).difference(places),
            # A little filler must not be taken for a message later.
            guess_message=bool(message) or not are_few(len(unused_cells(grid, places)), grid),
        )


def accidents_in(
    grid: Grid, ingredients: Ingredients, places: Sequence[Path], message: Path
) -> Job[list[Accident]]:
    """Run the maker's own check on a grid, whatever letters have been typed into it."""
    offensive = ingredients.offensive_in(grid.alphabet.keys(list(set(grid.cells))))
    return (yield from find_accidents(grid, ingredients, places, message, offensive))


def _check_room_for_message(ingredients: Ingredients, unused: int) -> None:
    surplus = unused - len(ingredients.message)
    if surplus < 0:
        raise refusals.TooFewCellsForMessage((), -surplus)
    if surplus > 0 and ingredients.is_exact:
        raise refusals.CellsLeftAfterMessage((), surplus)


def _one_cell_of_each(groups: list[list[int]], preferred: set[int], rng: Random) -> list[int]:
    """Choose few cells that between them touch every group."""
    chosen: set[int] = set()
    for group in groups:
        if chosen.isdisjoint(group):
            chosen.add(rng.choice([cell for cell in group if cell in preferred] or group))
    return sorted(chosen)


def _identity(accident: Accident) -> tuple[Harm, str, frozenset[int]]:
    """Return what makes an accident the same one after an edit."""
    moves_with_edits = accident.harm in (Harm.SPOILT_MESSAGE, Harm.UNCERTAIN_PLACE)
    return accident.harm, accident.word, frozenset(() if moves_with_edits else accident.path)


def _refusal_for(accident: Accident) -> refusals.EditRefused:
    if accident.harm is Harm.SECOND_COPY:
        return refusals.SecondCopy(accident.path, accident.word)
    if accident.harm is Harm.UNCERTAIN_PLACE:
        return refusals.UncertainPlace(accident.path, accident.word)
    if accident.harm is Harm.OFFENSIVE:
        return refusals.SpellsOffensiveWord(())
    return refusals.MessageSpoilt(accident.path)
