"""Picks the short cut that suits a list. What that leaves open goes to the search for paths."""

from collections.abc import Sequence

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, stage
from wordsearch.core.rules import Rule
from wordsearch.engine.bitboard import Bitboard
from wordsearch.engine.prefixes import sift
from wordsearch.engine.presence.glance import Glance
from wordsearch.engine.presence.sweep import can_sweep, sweep
from wordsearch.engine.search import keys_of, search
from wordsearch.engine.snake import find_bending, most_survive, sample_reaches

_Outcome = tuple[set[str], Sequence[str]]  # the spellings that are there, and those left open


def words_in(grid: Grid, words: Sequence[str]) -> Job[set[str]]:
    """Return the words that an exact search finds under the rule `snake`."""
    keys, reading_keys = yield from keys_of(words, grid.alphabet)
    if reading_keys or grid.alphabet.has_tiles or not grid.cells:
        return set((yield from search(grid, words, Rule.SNAKE, exact=True)).found)
    there, still_open = yield from stage(_by_short_cut(grid, keys), 0, 0.9)
    if still_open:
        job = find_bending(grid, still_open, Rule.SNAKE, exact=True)
        there.update((yield from stage(job, 0.9, 1)).found)
    if keys == words:
        return there
    return {word for word, key in zip(words, keys, strict=True) if key in there}


def _by_short_cut(grid: Grid, spellings: Sequence[str]) -> Job[_Outcome]:
    board = Bitboard(grid, Rule.SNAKE)
    sample = sample_reaches(board, spellings)
    if not most_survive(sample):
        return (yield from _by_glances(board, spellings))
    # A sweep is quick to show that a word is there, and slow to show that it is not.
    traced = (bool(next(board.trails(reach), None)) for reach in sample)
    if can_sweep(grid) and 3 * sum(traced) > 2 * len(sample):
        return (yield from sweep(grid, spellings))
    return set(), spellings


def _by_glances(board: Bitboard, spellings: Sequence[str]) -> Job[_Outcome]:
    has_path, there, still_open = Glance(board).has_path, set(), []
    for done, hopefuls in sift(board, spellings):
        yield done
        for spelling, reach, cells in hopefuls:
            if is_there := has_path(spelling, len(reach), cells):
                there.add(spelling)
            elif is_there is None:
                still_open.append(spelling)
    return there, still_open
