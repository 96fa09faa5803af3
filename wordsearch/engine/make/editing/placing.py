"""Finding places for new words among words that may not move."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.engine.make.bending import BendingLayout
from wordsearch.engine.make.editing.editor import Editor, ShownLetters
from wordsearch.engine.make.editing.paths import (
    path_from,
    runs_as_allowed,
    shifted_path,
)
from wordsearch.engine.make.editing.refusals import EditRefused, SecondCopy
from wordsearch.engine.make.ingredients import Ingredients
from wordsearch.engine.make.layout import Bits, Layout
from wordsearch.engine.make.outlines import outline_of
from wordsearch.engine.make.packing import CROSSING_ODDS
from wordsearch.engine.make.straight import StraightLayout

_TRIES = 60
_ROOMY_TRIES = 10  # then words are packed tightly
_BUDGET = 400_000  # steps
_STEPS_A_CHECKED_CELL = 40
_WALKS = 12  # from the end of a bending word that grows


@dataclass(frozen=True)
class Placed:
    grid: Grid
    places: list[Path]


class Placer:
    """Lays the words of `ingredients` that the editor's puzzle lacks.

    `kept` gives the old index of each word that stays. `vacated` gives, for a new word, the place
    of the word that it replaces.
    """

    def __init__(
        self,
        editor: Editor,
        ingredients: Ingredients,
        kept: dict[int, int],
        vacated: dict[int, Path],
    ) -> None:
        self._editor, self._ingredients, self._puzzle = editor, ingredients, editor.puzzle
        self._word_cells: list[ShownLetters] = [
            editor.word_cells[kept[word]] if word in kept else tuple(map(ingredients.cell, letters))
            for word, letters in enumerate(ingredients.letters)
        ]
        self._layout = self._layout_of(kept)
        new_words = [word for word in self._layout.listed if word not in kept]
        # A word that replaces another goes first, so that no other takes its place.
        self._new_words = sorted(
            new_words, key=lambda word: (word not in vacated, -len(ingredients.letters[word]))
        )
        self._wishes = {word: self._paths_near(word, place) for word, place in vacated.items()}

    def run(self) -> Job[Placed | None]:
        """Return the grid with every word in it, or None if no room is found."""
        layout = self._layout
        for number in range(_TRIES if self._new_words else 1):
            is_laid = yield from self._lay_new_words(is_roomy=number < _ROOMY_TRIES)
            in_the_way: Path = ()
            if is_laid:
                places = [layout.board.path(layout.placed[word]) for word in layout.listed]
                try:
                    job = self._editor.refilled(self._ingredients, places, self._word_cells)
                    return Placed((yield from job), places)
                except EditRefused as refusal:
                    in_the_way = refusal.cells
                    self._learn_from(refusal)
            if layout.steps > _BUDGET:
                break
            self._lift_new_words(in_the_way)
        return None

    def _layout_of(self, kept: dict[int, int]) -> Layout:
        grid, ingredients = self._puzzle.grid, self._ingredients
        outline = outline_of((grid.rows, grid.cols), grid.cells)
        rng = Random(f"{ingredients.recipe.seed} {ingredients.letters}")
        kind = BendingLayout if self._puzzle.rule.bends else StraightLayout
        layout = kind(outline, ingredients, rng)
        for word, old in kept.items():
            cells = self._word_cells[word]
            layout.words[word] = tuple("".join(ingredients.letters_in(cell)) for cell in cells)
            layout.put(word, tuple(map(layout.board.bit, self._puzzle.answers[old])))
        if isinstance(layout, BendingLayout):
            layout.excuse_second_paths()
        return layout

    def _lay_new_words(self, is_roomy: bool) -> Job[bool]:
        layout = self._layout
        for word in self._new_words:
            if word not in layout.placed:
                yield min(layout.steps / _BUDGET, 1)
                bits = self._wished_place(word) or self._any_place(word, is_roomy)
                if not bits:
                    return False
                layout.put(word, bits)
        return True

    def _wished_place(self, word: int) -> Bits | None:
        layout = self._layout
        for path in self._wishes.get(word, ()):
            if not path or len(path) != len(layout.words[word]):
                continue
            bits = tuple(map(layout.board.bit, path))
            pairs = zip(bits, layout.words[word], strict=True)
            fits = all(layout.letter_at[bit] in ("", letter) for bit, letter in pairs)
            if fits and runs_as_allowed(self._puzzle, path) and layout.is_clean(word, bits):
                return bits
        return None

    def _any_place(self, word: int, is_roomy: bool) -> Bits | None:
        layout, chance = self._layout, self._layout.rng.random()
        if is_roomy:
            crossing = chance < CROSSING_ODDS[self._ingredients.recipe.overlap]
            return layout.roomy_place(word, crossing)
        # An exact message may need cells to be used up rather than saved.
        return layout.tight_place(word, sharing=not self._ingredients.is_exact or chance < 0.5)

    def _learn_from(self, refusal: EditRefused) -> None:
        """Count the check's work. A new word that others already spell had better lie there."""
        self._layout.steps += _STEPS_A_CHECKED_CELL * len(self._puzzle.grid.cells)
        if isinstance(refusal, SecondCopy):
            word = self._ingredients.words.index(refusal.word)
            cells = map(self._layout.board.bit, refusal.cells)
            if word in self._new_words and all(word not in self._layout.users[b] for b in cells):
                self._wishes[word] = iter([refusal.cells])
                self._layout.lift(word)

    def _lift_new_words(self, in_the_way: Path) -> None:
        """Lift the new words on these cells or, if there are none and none is lifted, all."""
        layout = self._layout
        laid = [word for word in self._new_words if word in layout.placed]
        users = {word for cell in in_the_way for word in layout.users[layout.board.bit(cell)]}
        culprits = [word for word in laid if word in users]
        if not culprits and (not in_the_way or len(laid) == len(self._new_words)):
            culprits = laid
        for word in culprits:
            bits = layout.lift(word)
            if word in users or len(self._new_words) == 1:
                layout.spoilt.append((word, bits))

    def _paths_near(self, word: int, vacated: Path) -> Iterator[Path | None]:
        """Yield paths for a word, from the most like a vacated place to the least."""
        puzzle, length = self._puzzle, len(self._layout.words[word])
        yield vacated[:length]
        yield vacated[-length:]
        if puzzle.rule.bends:
            for _ in range(_WALKS):
                yield self._walk_on(vacated[:length], length)
        elif direction := puzzle.grid.direction_of(vacated):
            for back in range(length):
                start = shifted_path(
                    puzzle, vacated[:1], -back * direction.down, -back * direction.across
                )
                if start:
                    yield path_from(puzzle, start[0], direction, length)
        for way in puzzle.ways:
            yield path_from(puzzle, vacated[0], way, length)

    def _walk_on(self, path: Path, length: int) -> Path | None:
        """Lengthen a path at random over free cells, or return None at a dead end."""
        layout = self._layout
        while len(path) < length:
            last = layout.board.bit(path[-1])
            free = [last + step for step in layout.offsets if layout.free >> last + step & 1]
            cells = [cell for cell in layout.board.path(free) if cell not in path]
            if not cells:
                return None
            path = (*path, layout.rng.choice(cells))
        return path
