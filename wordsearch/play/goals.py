"""The words of a game, and where they lie."""

from functools import cached_property

from wordsearch.core.answers import is_legal, spelt_along
from wordsearch.core.grid import Path
from wordsearch.core.respelling import Respelling, may_be_respelt, respelling
from wordsearch.core.rules import Direction
from wordsearch.engine.findings import keys_as_found
from wordsearch.engine.own_places import OwnPlaces
from wordsearch.engine.solution import Solution
from wordsearch.play.terms import terms_of


class Goals:
    """What stays the same all through a game: the words to find, and where they lie."""

    def __init__(self, solution: Solution) -> None:
        self.solution, puzzle = solution, solution.puzzle
        self.words = tuple(n for n, word in enumerate(puzzle.words) if word in solution.found)
        self.own_places = OwnPlaces(puzzle, solution.found)
        self.every_cell, self.spanning = puzzle.every_cell, puzzle.spanning
        self.terms = terms_of(puzzle)
        self._word_set = frozenset(self.words)
        self._words_by_key: dict[str, list[int]] = {}
        keys = keys_as_found(puzzle.grid, solution.found)
        self._matches = {}  # of the words that were found through a question mark
        for word in self.words:
            if match := solution.matches.get(puzzle.words[word]):
                self._matches[word] = match
            else:
                self._words_by_key.setdefault(keys[puzzle.words[word]], []).append(word)

    def __contains__(self, word: int) -> bool:
        return word in self._word_set

    @cached_property
    def ways(self) -> tuple[Direction, ...]:
        """Return the directions in which a selection may run: every word's, from either end."""
        puzzle = self.solution.puzzle
        if puzzle.rule.bends:
            return tuple(puzzle.rule.directions)
        firsts = (puzzle.grid.direction_of(paths[0][:2]) for paths in self.solution.found.values())
        used = {*puzzle.ways, *firsts}
        return tuple(way for way in Direction if way in used or way.opposite in used)

    @cached_property
    def respelling(self) -> Respelling:
        """Tell how the grid differs from the list, if that is shown."""
        puzzle = self.solution.puzzle
        if not (puzzle.show_list and may_be_respelt(puzzle.words)):
            return Respelling()
        words = [puzzle.words[word] for word in self.words]
        return respelling(puzzle.grid, words, [self.own_places.of(word)[0] for word in self.words])

    def spelt_by(self, path: Path) -> list[int]:
        puzzle = self.solution.puzzle
        words = self._words_by_key.get(spelt_along(puzzle.grid, puzzle.rule, path), [])
        if self._matches and is_legal(puzzle.grid, puzzle.rule, path):
            return words + [word for word, match in self._matches.items() if match.allows(path)]
        return words
