"""Which words of a longer list have exactly the letters that a board needs."""

from collections.abc import Sequence
from random import Random

from wordsearch.core.limits import MAX_EVERY_CELL_LETTERS
from wordsearch.engine.make.ingredients import Ingredients

_POSSIBLE_TOTALS = (2 << MAX_EVERY_CELL_LETTERS) - 1


def words_to_pick(pool: Ingredients) -> int:
    """Return how many of the words the recipe asks for, or 0 if it does not ask for fewer."""
    return pool.recipe.pick if 0 < pool.recipe.pick < len(pool.words) else 0


class WordChoice:
    """The ways to take some of the `candidates`, which are indices of the pool's words.

    The message and the spanning word are always taken, and the earlier candidates are preferred.
    """

    def __init__(self, pool: Ingredients, candidates: Sequence[int]) -> None:
        self._lengths = [len(letters) for letters in pool.letters]
        self._always = [0] if pool.recipe.spanning else []
        self._candidates = [word for word in candidates if word not in self._always]
        self._message = len(pool.message)
        self._fixed = self._message + sum(self._lengths[word] for word in self._always)
        # Without `pick` any number of words will do, so taking one is not counted.
        pick = words_to_pick(pool)
        self._has_pick = bool(pick)
        self._wanted = pick - len(self._always) if pick else 0
        # Bit n of `_totals[at][count]` is set if so many candidates from `at` on have n letters.
        self._totals = [[1] + [0] * self._wanted]
        for word in reversed(self._candidates):
            without, length = self._totals[-1], self._lengths[word]
            before = [0, *without[:-1]] if pick else without
            pairs = zip(without, before, strict=True)
            self._totals.append([old | new << length & _POSSIBLE_TOTALS for old, new in pairs])
        self._totals.reverse()

    @property
    def natural_area(self) -> int:
        """Count the letters of the preferred words, were there no board to fit."""
        words = self._candidates[: self._wanted] if self._has_pick else self._candidates
        return self._fixed + sum(self._lengths[word] for word in words)

    def fills(self, area: int) -> bool:
        """Tell whether at least one word can be taken so as to fill so many cells."""
        return area > self._message and self._reaches(0, self._wanted, area - self._fixed)

    def words_for(self, area: int) -> list[int]:
        """Return, in the list's order, the words that fill an area for which `fills` is true."""
        taken, count, letters = list(self._always), self._wanted, area - self._fixed
        for at, word in enumerate(self._candidates):
            count_after = count - 1 if self._has_pick else count
            if self._reaches(at + 1, count_after, letters - self._lengths[word]):
                taken.append(word)
                count, letters = count_after, letters - self._lengths[word]
        return sorted(taken)

    def _reaches(self, at: int, count: int, letters: int) -> bool:
        return count >= 0 and letters >= 0 and bool(self._totals[at][count] >> letters & 1)


def compatible_words(pool: Ingredients, rng: Random, hosts_first: bool) -> list[int]:
    """Shuffle the words, and drop some so that none can be read inside another.

    With `hosts_first` it is the inner word that goes; otherwise it may be either.
    """
    order = rng.sample(range(len(pool.words)), len(pool.words))
    containers = pool.containers
    if hosts_first:
        order.sort(key=lambda word: word in containers)
    if pool.recipe.spanning:
        order.sort(key=lambda word: word != 0)
    kept: list[int] = []
    hosts_of_kept: set[int] = set()
    for word in order:
        hosts = containers.get(word, [])
        if word not in hosts_of_kept and not any(host in kept for host in hosts):
            kept.append(word)
            hosts_of_kept.update(hosts)
    return kept
