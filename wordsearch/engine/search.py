"""Where words are, under any rule."""

from collections.abc import Sequence
from itertools import chain

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, batches, finish, stage
from wordsearch.core.readings import keys_to_try
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.findings import Findings, Found
from wordsearch.engine.snake import find_bending
from wordsearch.engine.straight import find_straight


def search(
    grid: Grid, words: Sequence[str], rule: Rule, *, exact: bool = False, in_order: bool = True
) -> Job[Findings]:
    """Find words and their paths. To have them `in_order` costs a pass over the list.

    A straight rule gives every occurrence in reading order; a bending rule gives one path.
    Unless the search is `exact`, a bending word that takes too long is left undecided.
    A word is found in the first of its `readings` that the grid holds.
    """
    if not grid.cells:
        return Findings({}, [])
    alphabet = grid.alphabet
    keys: list[str] = []
    reading_keys: dict[int, list[str]] = {}  # of the words with several readings, by index
    for _, batch in batches(words, 2_000):
        yield 0
        of_batch = keys_to_try(batch, alphabet)
        reading_keys |= {len(keys) + at: some for at, some in of_batch.items()}
        keys += alphabet.keys(batch)

    spellings = list(dict.fromkeys(chain(keys, *reading_keys.values()))) if reading_keys else keys
    key_of: dict[str, str] = {}
    if alphabet.has_tiles:
        for _, batch in batches(spellings, 500):
            yield 0
            key_of.update((spelling, key) for key in batch for spelling in alphabet.spellings(key))
        spellings = list(key_of)

    if rule.bends:
        found, unsettled = yield from stage(find_bending(grid, spellings, rule, exact), 0, 0.95)
    else:
        found = yield from stage(find_straight(grid, spellings, rule), 0, 0.95)
        unsettled = []
    if alphabet.has_tiles:
        by_spelling, found = found, {}
        for spelling, paths in by_spelling.items():
            known = found.setdefault(key_of[spelling], [])
            if not (known and rule.bends):
                known += paths
    if not rule.bends:
        for key, paths in found.items():
            if len(paths) > 1:
                found[key] = yield from in_reading_order(grid, paths)

    open_keys = {key for one in unsettled if (key := key_of.get(one, one)) not in found}
    for index, some in reading_keys.items():
        keys[index] = next((key for key in some if key in found or key in open_keys), keys[index])
    undecided = []
    if open_keys:
        undecided = [word for word, key in zip(words, keys, strict=True) if key in open_keys]
    if not in_order and keys == words:
        return Findings(found, undecided)
    located: Found = {}
    for start in range(0, len(words), 20_000):
        yield 1
        pairs = zip(words[start : start + 20_000], keys[start : start + 20_000], strict=True)
        located |= {word: found[key] for word, key in pairs if key in found}
    return Findings(located, undecided)


def locate(grid: Grid, words: Sequence[str], rule: Rule) -> Job[Found]:
    """Return just what `search` finds, for callers that conclude nothing about the other words."""
    return (yield from search(grid, words, rule)).found


def paths_of(grid: Grid, word: str, rule: Rule) -> list[Path]:
    """Find one word's paths, however long that takes."""
    return finish(search(grid, [word], rule, exact=True)).found.get(word, [])


def in_reading_order(grid: Grid, paths: list[Path]) -> Job[list[Path]]:
    """Sort paths by start and then direction, with the two readings of a palindrome as one."""
    ranks = {way.value: number for number, way in enumerate(Direction)}

    def rank(path: Path) -> int:
        if len(path) == 1:
            return 0
        (row, col), (next_row, next_col) = grid.position(path[0]), grid.position(path[1])
        return ranks[next_row - row, next_col - col]

    ordered: dict[tuple[int, int], Path] = {}
    by_start: dict[int, list[Path]] = {}
    for _, batch in batches(paths, 5_000):
        yield 0.95
        for path in batch:
            by_start.setdefault(path[0], []).append(path)
    for _, starts in batches(sorted(by_start), 500):
        yield 0.95
        for start in starts:
            for path in sorted(by_start[start], key=rank):
                ordered.setdefault((min(start, path[-1]), max(start, path[-1])), path)
    return list(ordered.values())
