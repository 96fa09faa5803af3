"""Where words are, under any rule."""

from collections.abc import Sequence
from itertools import chain

from wordsearch.core.alphabet import Alphabet, are_plain
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, batches, finish, stage
from wordsearch.core.readings import keys_to_try
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.findings import Findings, Found
from wordsearch.engine.snake import find_bending
from wordsearch.engine.straight import find_straight

KeysByWord = dict[int, list[str]]  # the keys of the readings of each word that has several


def search(grid: Grid, words: Sequence[str], rule: Rule, *, exact: bool = False) -> Job[Findings]:
    """Find words and their paths, in the order of the list.

    A straight rule gives every occurrence in reading order; a bending rule gives one path.
    Unless the search is `exact`, a bending word that takes too long is left undecided.
    A word is found in the first of its `readings` that the grid holds.
    """
    if not grid.cells:
        return Findings({}, [])
    keys, reading_keys = yield from keys_of(words, grid.alphabet)
    sought = list(dict.fromkeys(chain(keys, *reading_keys.values()))) if reading_keys else keys
    found, open_keys = yield from _find_keys(grid, sought, rule, exact)
    if reading_keys:
        keys = list(keys)
        for at, some in reading_keys.items():
            keys[at] = next((key for key in some if key in found or key in open_keys), keys[at])
    undecided = []
    if open_keys:
        undecided = [word for word, key in zip(words, keys, strict=True) if key in open_keys]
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


def keys_of(words: Sequence[str], alphabet: Alphabet) -> Job[tuple[Sequence[str], KeysByWord]]:
    """Give each word's key, and the keys of the readings of those that have several."""
    yield 0
    if are_plain(words):
        return words, {}
    keys: list[str] = []
    reading_keys: KeysByWord = {}
    for _, batch in batches(words, 2_000):
        yield 0
        reading_keys |= {len(keys) + at: some for at, some in keys_to_try(batch, alphabet).items()}
        keys += alphabet.keys(batch)
    return keys, reading_keys


def _find_keys(
    grid: Grid, keys: Sequence[str], rule: Rule, exact: bool
) -> Job[tuple[Found, set[str]]]:
    """Return the paths of the keys that are found, and the keys that are undecided."""
    alphabet, spellings = grid.alphabet, keys
    key_of: dict[str, str] = {}
    if alphabet.has_tiles:
        for _, batch in batches(keys, 500):
            yield 0
            key_of.update((spelling, key) for key in batch for spelling in alphabet.spellings(key))
        spellings = list(key_of)

    if rule.bends:
        job = find_bending(grid, spellings, rule, exact)
        found, undecided = yield from stage(job, 0, 0.95)
    else:
        found = yield from stage(find_straight(grid, spellings, rule), 0, 0.95)
        undecided = []
    if alphabet.has_tiles:
        by_spelling, found = found, {}
        for spelling in sorted(by_spelling):
            known = found.setdefault(key_of[spelling], [])
            if not (known and rule.bends):
                known += by_spelling[spelling]
    if not rule.bends:
        for key, paths in found.items():
            if len(paths) > 1:
                found[key] = yield from in_reading_order(grid, paths)
    return found, {key for one in undecided if (key := key_of.get(one, one)) not in found}
