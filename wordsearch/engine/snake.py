"""Bending search: one path for each spelling.

`prefixes` rules out most of a list on bitboards, and only the rest is traced cell by cell. Where
nearly every word survives that rules nothing out, and `trie_walk` goes first.
"""

import math
from collections import Counter
from collections.abc import Sequence

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_DEAD_ENDS_A_SEARCH, MAX_DEAD_ENDS_A_WORD
from wordsearch.core.rules import Rule
from wordsearch.engine.bitboard import DEAD_ENDS_A_PAUSE, Bitboard
from wordsearch.engine.findings import Findings, Found
from wordsearch.engine.prefixes import sift
from wordsearch.engine.trie_walk import walk_trie

_MANY = 2_000
_SAMPLE = 24
_TRACED_A_STEP = 16


def find_bending(grid: Grid, spellings: Sequence[str], rule: Rule, exact: bool) -> Job[Findings]:
    """Find one path for each spelling that has any.

    An `exact` search has no budget: it leaves nothing undecided, and may never end.
    """
    board = Bitboard(grid, rule)
    found: Found = {}
    if most_survive(sample_reaches(board, spellings)):
        spellings = yield from stage(walk_trie(grid, spellings, rule, found), 0, 0.9)

    slow: dict[str, None] = {}  # a set that keeps its order
    for progress, hopefuls in sift(board, spellings):
        yield progress
        for count, (spelling, begun, cells) in enumerate(hopefuls, 1):
            reach = _whole_reach(board, spelling, [*begun, cells])
            trail = board.first_trail(reach) if reach else []
            if trail is None or not count % _TRACED_A_STEP:
                yield progress
            if trail is None:
                trail = next(board.trails(reach), [])
            if trail:
                found[spelling] = [board.path(trail[::-1])]
            elif trail is None and _has_enough_letters(board, spelling):
                slow[spelling] = None

    undecided = []
    for done, spelling in enumerate(slow):
        yield done / len(slow)
        budget = (
            math.inf if exact else min(MAX_DEAD_ENDS_A_WORD, MAX_DEAD_ENDS_A_SEARCH / len(slow))
        )
        trail = yield from _race(board, spelling, budget, done / len(slow))
        if trail:
            found[spelling] = [board.path(trail[::-1])]
        elif trail is None:
            undecided.append(spelling)
    return Findings(found, undecided)


def sample_reaches(board: Bitboard, spellings: Sequence[str]) -> list[list[int]]:
    """Give the reach of a few spellings of a long list, and nothing for a short one."""
    sample = spellings[:: len(spellings) // _SAMPLE] if len(spellings) >= _MANY else ()
    return [board.reach([board.holding[code] for code in one]) for one in sample if one]


def most_survive(reaches: list[list[int]]) -> bool:
    return 2 * sum(bool(reach[-1]) for reach in reaches) > len(reaches)


def _whole_reach(board: Bitboard, spelling: str, reach: list[int]) -> list[int]:
    """Carry a reach on to the spelling's end. Return [] if it dies on the way."""
    for code in spelling[len(reach) :]:
        if not (cells := board.spread(reach[-1]) & board.holding[code]):
            return []
        reach.append(cells)
    return reach


def _has_enough_letters(board: Bitboard, spelling: str) -> bool:
    return all(board.holding[code].bit_count() >= need for code, need in Counter(spelling).items())


def _race(board: Bitboard, spelling: str, budget: float, progress: float) -> Job[list[int] | None]:
    """Return a trail, [] if there is none, or None after `budget` dead ends.

    What blocks a word may be at either of its ends, so a search from each takes turns.
    """
    masks = [board.holding[code] for code in spelling]
    from_last, from_first = board.trails(board.reach(masks)), board.trails(board.reach(masks[::-1]))
    for backwards, forwards in zip(from_last, from_first, strict=False):
        if backwards:
            return backwards
        if forwards:
            return forwards[::-1]
        budget -= 2 * DEAD_ENDS_A_PAUSE
        if budget <= 0:
            return None
        yield progress
    return []
