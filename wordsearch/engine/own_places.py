"""Which of the places where a word can be read are its own."""

from wordsearch.core.answers import known_answers
from wordsearch.core.grid import Path
from wordsearch.core.limits import MAX_GAME_WORDS
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.echoes import is_stretch
from wordsearch.engine.findings import Found, keys_as_found

_MOST_PLACES = 200  # of one word, on an answer key


class OwnPlaces:
    """Works out the answer key from what a search found, for one word at a time."""

    def __init__(self, puzzle: Puzzle, found: Found) -> None:
        self._puzzle, self._found = puzzle, found
        self._answers = known_answers(puzzle)
        self._key_of = keys_as_found(puzzle.grid, found)

    def of(self, word: int) -> tuple[Path, ...]:
        """Return the word's answer or, without one, its places that are no echo and not spared."""
        if self._answers and self._answers[word]:
            return (self._answers[word],)
        paths = self._found.get(self._puzzle.words[word], [])
        struck = [path for path in paths if path not in self._puzzle.spared] or paths
        if len(struck) < 2 or len(self._found) > MAX_GAME_WORDS:  # nobody hid a dictionary's finds
            return tuple(struck[:_MOST_PLACES])
        own = [path for path in struck[:_MOST_PLACES] if not self.is_echo(word, path)]
        return tuple(own or struck[:1])

    def is_echo(self, word: int, path: Path) -> bool:
        """Tell whether these cells of a word that was found are part of a longer listed word."""
        key = self._key_of[self._puzzle.words[word]]
        for other, other_key in self._key_of.items():
            if len(other_key) > len(key) and key[:1] in other_key:
                longer = (outer for outer in self._found[other] if len(outer) > len(path))
                if is_stretch(path, longer):
                    return True
        return False
