"""Help for a missing word: it is usually one typo in the grid, or the wrong rule."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.letters import fold, letters_of, script_of, upper
from wordsearch.core.rules import Rule
from wordsearch.engine.bitboard import Bitboard, bits_of, mask_of, shifted
from wordsearch.engine.search import locate
from wordsearch.engine.solver import Solution

_SHORTEST_ADVISED = 3  # two letters are one letter off almost anywhere
_LONGEST_ADVISED = 60
_CANDIDATES = 20  # paths (or pauses) looked at for each place in the word
_PATIENCE = 2_000  # job steps spent on another rule
_AS_LATIN = str.maketrans("авекмнорстухіѕјαβεζηικμνορτυχ", "abekmhopctyxisjabezhikmnoptyx")
_LOOSER_RULES = {
    Rule.FOUR: (Rule.EIGHT, Rule.SNAKE, Rule.BOGGLE),
    Rule.EIGHT: (Rule.SNAKE, Rule.BOGGLE),
    Rule.SNAKE: (Rule.EIGHT, Rule.BOGGLE),
    Rule.BOGGLE: (),
}


@dataclass(frozen=True)
class NearMiss:
    """The word would lie along `path` if `cell` held `letter`."""

    path: Path
    cell: int
    letter: str


@dataclass(frozen=True)
class LookAlike(NearMiss):
    """The cell and the word's `letter` look the same, but belong to different scripts."""

    grid_is_wrong: bool


@dataclass(frozen=True)
class Advice:
    near_miss: NearMiss | None
    other_rule: Rule | None


def advise(solution: Solution, words: list[str]) -> Job[dict[str, Advice]]:
    if not words:
        return {}
    grid, rule = solution.puzzle.grid, solution.puzzle.rule
    board = Bitboard(grid, rule)
    yield 0
    anywhere = mask_of([board.bit(cell) for cell, letter in enumerate(grid.cells) if letter])
    yield 0
    unused = mask_of([board.bit(cell) for cell in solution.leftovers.cells])
    other_rules: dict[str, Rule] = {}
    for other in _LOOSER_RULES[rule]:
        job = locate(grid, [word for word in words if word not in other_rules], other)
        try:
            for _ in range(_PATIENCE + 8 * (grid.rows + grid.cols)):
                next(job)
                yield 0
        except StopIteration as done:
            other_rules |= dict.fromkeys(done.value, other)
    look_alikes = yield from _look_alikes(grid, rule, words)
    advice = {}
    for word in words:
        # Changing a cell that no found word uses cannot lose one, so those come first.
        near_miss: NearMiss | None = look_alikes.get(word)
        near_miss = near_miss or (yield from _near_miss(grid, board, rule, word, unused))
        near_miss = near_miss or (yield from _near_miss(grid, board, rule, word, anywhere))
        advice[word] = Advice(near_miss, other_rules.get(word))
    return advice


def _look_alikes(grid: Grid, rule: Rule, words: list[str]) -> Job[dict[str, LookAlike]]:
    """The words that are found once Cyrillic and Greek letters are read as their Latin twins."""
    letters = "".join(grid.alphabet.code_of)
    if fold(text := letters + "".join(words)).translate(_AS_LATIN) == fold(text):
        return {}
    twins = {cell: fold(cell).translate(_AS_LATIN) for cell in grid.alphabet.code_of}
    plain = Grid(grid.rows, grid.cols, tuple(map(twins.__getitem__, grid.cells)))
    spelt = {word: grid.alphabet.key(word).translate(_AS_LATIN) for word in words}
    found = yield from locate(plain, list(spelt.values()), rule)
    scripts = Counter(script_of(cell) for cell in grid.cells[:2_000] if cell)
    slips = {}
    for word, key in spelt.items():
        path = found.get(key, [()])[0]
        for cell, letter in zip(path, letters_of(grid.alphabet.key(word)), strict=False):
            if fold(grid.cells[cell]) != letter:
                cased = letter if grid.cells[cell].islower() else upper(letter)
                slips[word] = LookAlike(
                    path,
                    cell,
                    cased,
                    scripts[script_of(letter)] > scripts[script_of(grid.cells[cell])],
                )
    return slips


def _near_miss(
    grid: Grid, board: Bitboard, rule: Rule, word: str, suspects: int
) -> Job[NearMiss | None]:
    pairs = grid.alphabet.split(grid.alphabet.key(word))
    if not _SHORTEST_ADVISED <= len(pairs) <= _LONGEST_ADVISED:
        return None
    masks = [board.holding[code] for _, code in pairs]
    for index, (letter, _) in enumerate(pairs):
        yield 1
        loosened = [*masks[:index], suspects, *masks[index + 1 :]]
        for path in islice(_paths(board, rule, loosened), _CANDIDATES):
            if path:
                cell = path[index]
                is_lower = grid.cells[cell].islower() or grid.text(path).islower()
                cased = letter if is_lower else upper(letter, grid.alphabet.turkish)
                return NearMiss(path, cell, cased)
            yield 1
    return None


def _paths(board: Bitboard, rule: Rule, masks: list[int]) -> Iterator[Path | None]:
    if rule.bends:
        for trail in board.trails(board.reach(masks)):
            yield board.path(reversed(trail)) if trail else None
        return
    for offset in map(board.offset, rule.directions):
        starts = -1
        for index, mask in enumerate(masks):
            starts &= shifted(mask, -index * offset)
        for start in bits_of(starts):
            yield board.path(range(start, start + len(masks) * offset, offset))
