"""A word that was found with the help of a question mark, its own or the grid's."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from wordsearch.core.grid import Grid, Path
from wordsearch.core.letters import letters_of, lower, upper
from wordsearch.core.wildcards import WILDCARD, key_of_sense
from wordsearch.engine.wildcards.spelling import UNKNOWN, Speller, Spelling, letters_in


@dataclass(frozen=True)
class Match:
    sense: str  # the one that was found, with its note only if the grid has that too
    spellings: list[Spelling]
    paths: list[Path]  # all equally good; a bending word is given the first
    are_all: bool  # a bending word may have too many paths to list
    grid: Grid = field(repr=False)
    speller: Speller = field(repr=False, compare=False)

    def allows(self, path: Path) -> bool:
        """Tell whether the word can be read along some cells as well as along its own."""
        is_as_well_known = len(self._unknown_cells(path)) <= len(self._unknown_cells(self.paths[0]))
        return is_as_well_known and bool(self._parts_along(path))

    def letters_given(self, path: Path) -> dict[int, str]:
        """Return the letter that the word puts in each unknown cell of a path."""
        if not (unknown := self._unknown_cells(path)):
            return {}
        is_lower_case = "".join(self.grid.cells[:2_000]).islower()
        turkish = self.grid.alphabet.turkish
        typed = lower(self.sense, turkish) if is_lower_case else self.sense
        parts = self._as_typed(self._parts_along(path), typed)
        return {
            cell: part if is_lower_case else upper(part, turkish)
            for cell, part in zip(path, parts, strict=True)
            if cell in unknown and part != WILDCARD
        }

    def read_along(self, path: Path) -> str:
        """Return the letters along a path, with those that the word gives to unknown cells."""
        given = self.letters_given(path)
        return "".join(given.get(cell, self.grid.cells[cell]) for cell in path)

    def readings_at(self, path: Path) -> Iterator[str]:
        """Yield what a place reads, and what it reads backwards if the word fits that way too."""
        yield (forwards := self.read_along(path))
        if self._parts_along(path[::-1]) and (backwards := self.read_along(path[::-1])) != forwards:
            yield backwards

    def under_wildcards(self, path: Path) -> list[str]:
        """Return the letter that each wildcard stands for along a path."""
        letters = []
        for cell, part in zip(path, self._parts_along(path), strict=True):
            pairs = zip(letters_of(self.grid.cells[cell]), letters_in(part), strict=False)
            letters += [letter for letter, wanted in pairs if wanted == WILDCARD]
        return letters

    def _unknown_cells(self, path: Path) -> set[int]:
        return {cell for cell in path if self.speller.codes[cell] == UNKNOWN}

    def _parts_along(self, path: Path) -> Spelling:
        codes = [self.speller.codes[cell] for cell in path]
        alike = (parts for parts in self.spellings if len(parts) == len(path))
        return next((parts for parts in alike if all(map(self.speller.fits, parts, codes))), ())

    def _as_typed(self, parts: Spelling, typed: str) -> Iterator[str]:
        """Undo the folding of each part that is one typed letter, such as Ñ, ς or ם."""
        key = self.grid.alphabet.key
        letters, start = {}, 0  # by where they start in the key, and what they fold to
        for letter in letters_in(typed):
            folded = key_of_sense(letter, key)
            letters[start, folded] = letter
            start += len(folded)
        start = 0
        for part in parts:
            folded = key_of_sense(part, key)  # a part may be ß
            yield letters.get((start, folded), part)
            start += len(folded)
