"""The boards and words that a solution is tried on, all within LeetCode's constraints."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random
from string import ascii_letters, ascii_lowercase

from wordsearch.student.case import Case, Problem
from wordsearch.student.worker.checking.walks import Liberty, next_cells

Shape = tuple[int, int]  # height and width


@dataclass(frozen=True)
class _Plan:
    letters: str  # all that are allowed
    longest_word: int
    # With few letters there are many dead ends, and many words that are nearly there.
    alphabets: tuple[str, ...]
    cases_a_shape: int
    large_shapes: tuple[Shape, ...]


_SMALL_SHAPES = (*product(range(1, 5), range(1, 5)), (1, 5), (5, 1))
_PLANS = {
    Problem.ONE_WORD: _Plan(
        letters=ascii_letters,
        longest_word=15,
        alphabets=("ab", "ab", "aab", "aaab", "abc", "aAzZ"),
        cases_a_shape=40,
        large_shapes=((1, 6), (6, 1), (3, 6), (6, 3), (5, 5), (6, 6)),
    ),
    Problem.MANY_WORDS: _Plan(
        letters=ascii_lowercase,
        longest_word=10,
        alphabets=("ab", "ab", "aab", "abc", "abc", "abyz"),
        cases_a_shape=18,
        large_shapes=((1, 12), (12, 1), (3, 6), (6, 3), (6, 6), (12, 12)),
    ),
}
_CASES_A_LARGE_SHAPE = 2
_MOST_CELLS_WITH_FEW_LETTERS = 12  # beyond that, even a good search takes many steps


def cases(problem: Problem, seed: int = 0) -> Iterator[Case]:
    """Give different cases, the smallest boards first. A seed always gives the same ones."""
    plan, rng, given = _PLANS[problem], Random(seed), set()
    for shape in sorted((*_SMALL_SHAPES, *plan.large_shapes), key=lambda one: one[0] * one[1]):
        for case in _cases_of_shape(shape, problem, rng):
            if case not in given:
                given.add(case)
                yield case


def _cases_of_shape(shape: Shape, problem: Problem, rng: Random) -> Iterator[Case]:
    plan = _PLANS[problem]
    is_large = shape in plan.large_shapes
    for number in range(_CASES_A_LARGE_SHAPE if is_large else plan.cases_a_shape):
        board = _board(shape, plan, rng, is_varied=number % 6 == 0)
        words = _Words(board, plan.longest_word, rng)
        yield Case(board.rows, words.many() if problem is Problem.MANY_WORDS else (words.one(),))
    if shape == (1, 2):
        yield from _with_each_letter(problem)


def _board(shape: Shape, plan: _Plan, rng: Random, *, is_varied: bool) -> Case:
    """Make a board with no words. On a varied one, a word has only one path, and no way round."""
    height, width = shape
    count = height * width
    if is_varied:
        letters = rng.sample(plan.letters * (1 + count // len(plan.letters)), count)
    elif count <= _MOST_CELLS_WITH_FEW_LETTERS:
        letters = rng.choices(rng.choice(plan.alphabets), k=count)
    else:
        letters = rng.choices(plan.letters[: count // 5 + 1], k=count)
    text = "".join(letters)
    return Case(tuple(text[start : start + width] for start in range(0, count, width)), ())


def _with_each_letter(problem: Problem) -> Iterator[Case]:
    """Catch code that gives a letter a meaning of its own, as by marking cells with "X"."""
    for letter in _PLANS[problem].letters:
        row = "a" + letter
        if problem is Problem.MANY_WORDS:
            yield Case((row,), ("a", row, row + letter))
        else:
            yield from (Case((row,), (word,)) for word in (row, row + letter))


@dataclass(frozen=True)
class _Words:
    """Makes words that are on a board, or nearly."""

    board: Case
    longest: int
    rng: Random

    def one(self) -> str:
        chance = self.rng.random()
        if chance < 0.6:
            return self._walk()
        if chance < 0.85:
            return self._walk(self.rng.choice(list(Liberty)))
        return self._misspelt(self._walk())

    def many(self) -> tuple[str, ...]:
        """Make a list in which some words share letters with others, and so nodes of a trie."""
        words = [self.one()]
        for _ in range(self.rng.randint(0, 6)):
            is_related = self.rng.random() < 0.5
            words.append(self._relative(self.rng.choice(words)) if is_related else self.one())
        self.rng.shuffle(words)
        return tuple(dict.fromkeys(words))

    def _walk(self, liberty: Liberty | None = None) -> str:
        """Spell a random path. A long one is as likely as a short one, since it shows more."""
        board, rng = self.board, self.rng
        count = board.height * board.width
        most = min(count + (liberty is Liberty.REUSE), self.longest)
        length = rng.choice((most, rng.randint(1, most), rng.randint(min(2, most), min(4, most))))
        legal = next_cells(board.height, board.width)
        loose = next_cells(board.height, board.width, liberty)
        path = [rng.randrange(count)]
        while len(path) < length:
            here = path[-1]
            free = [cell for cell in legal[here] if cell not in path]
            if liberty is Liberty.REUSE:
                forbidden = [cell for cell in loose[here] if cell in path]
                # Any search that marks cells refuses the last two, so prefer one further back.
                forbidden += [cell for cell in forbidden if cell in path[:-2]] * 4
            else:
                forbidden = [cell for cell in loose[here] if cell not in (*path, *legal[here])]
            if forbidden and (not free or rng.randrange(length - len(path)) == 0):
                path.append(rng.choice(forbidden))
                liberty, loose = None, legal  # once, so that nothing else is wrong with the word
            elif free:
                path.append(rng.choice(free))
            else:
                break
        return board.spelling(tuple(path))

    def _misspelt(self, word: str) -> str:
        """Change or add one letter, most often at an end."""
        at = self.rng.choice((0, len(word) - 1, len(word), self.rng.randrange(len(word))))
        letter = self.rng.choice((*self.board.letters, word[-1].lower(), "c"))
        return (word[:at] + letter + word[at + 1 :])[: self.longest]

    def _relative(self, word: str) -> str:
        start = word[: self.rng.randint(1, len(word))]
        letter = self.rng.choice(self.board.letters)
        relatives = (start, word[:-1], start + letter, word + letter, word[::-1], word[1:])
        return self.rng.choice(relatives)[: self.longest] or word
