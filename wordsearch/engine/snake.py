"""Bending search: one path for each spelling.

Sorted spellings are a trie that needs no building. Each prefix is pushed across the whole board
once, as a bitboard, and a prefix that reaches no cell takes all of its words with it. Only the
survivors are traced cell by cell.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.rules import Rule
from wordsearch.engine.bitboard import Bitboard

_AFTER_EVERY_CODE = "\U0010ffff"


def find_bending(grid: Grid, spellings: Sequence[str], rule: Rule) -> Job[dict[str, list[Path]]]:
    board = Bitboard(grid, rule)
    by_first: defaultdict[str, list[str]] = defaultdict(list)
    for _, batch in batches(spellings, 10_000):
        yield 0
        for spelling in batch:
            by_first[spelling[:1]].append(spelling)
    found: dict[str, list[Path]] = {}
    done = 0
    for first, group in by_first.items():
        start, done = done, done + len(group)
        if board.holding[first]:
            group.sort()
            yield from stage(
                _scan(board, group, found), start / len(spellings), done / len(spellings)
            )
    return found


def _scan(board: Bitboard, spellings: list[str], found: dict[str, list[Path]]) -> Job[None]:
    holding, spread = board.holding, board.spread
    longest = max(map(len, spellings))
    reach = [0] * longest  # reach[i]: where letter i of the current prefix can be
    beside = [-1] * (longest + 1)  # beside[i]: where the letter after the first i may be
    prefix, depth = "", 0
    index, count, visits = 0, len(spellings), 0
    while index < count:
        visits += 1
        if not visits & 63:
            yield index / count
        spelling = spellings[index]
        index += 1
        while not spelling.startswith(prefix):
            prefix = prefix[:-1]
            depth -= 1
        for code in spelling[depth:]:
            cells = beside[depth] & holding[code]
            if not cells:
                prefix = spelling[:depth]
                index = bisect_left(spellings, prefix + code + _AFTER_EVERY_CODE, index)
                break
            reach[depth] = cells
            depth += 1
            beside[depth] = spread(cells)
        else:
            prefix = spelling
            trail = next(board.trails(reach[:depth]), [])
            if trail is None:
                trail = yield from _trace_hard(board, spelling, index / count)
            if trail:
                found[spelling] = [board.path(reversed(trail))]


def _trace_hard(board: Bitboard, spelling: str, progress: float) -> Job[list[int]]:
    """A trail that did not come at once. What blocks it may be at either end, so race the two."""
    if any(board.holding[code].bit_count() < need for code, need in Counter(spelling).items()):
        return []
    masks = [board.holding[code] for code in spelling]
    from_last, from_first = board.trails(board.reach(masks)), board.trails(board.reach(masks[::-1]))
    for backwards, forwards in zip(from_last, from_first, strict=False):
        if backwards:
            return backwards
        if forwards:
            return forwards[::-1]
        yield progress
    return []
