"""The beam against a search of every cover."""

from itertools import combinations

import pytest

from tests.engine.test_cover import all_paths, random_case
from wordsearch.core.dictionary import own_dictionary
from wordsearch.core.jobs import finish
from wordsearch.engine.bitboard import bits_of
from wordsearch.engine.cover import costs
from wordsearch.engine.cover.beam import Beam
from wordsearch.engine.cover.board import Board
from wordsearch.engine.cover.candidates import SPANNING, single_words, with_spanning
from wordsearch.engine.cover.gaps import Gaps
from wordsearch.engine.cover.lexicon import fold_dictionary
from wordsearch.engine.cover.prices import estimate_prices
from wordsearch.engine.cover.tracing import trace_words


def patches(board, spots):
    while spots:
        patch, grown = 0, spots & -spots
        while grown != patch:
            patch = grown
            for spot in bits_of(patch):
                grown |= board.around[spot] & spots
        yield patch
        spots ^= patch


def cost_of(chosen, board, gaps):
    left = list(patches(board, board.spots - sum(one.spots for one in chosen)))
    names = [patch for patch in left if not gaps.is_stray(patch)]
    has_spanning = any(one.roles & SPANNING for one in chosen) or any(map(board.spans, names))
    crossings = sum((a.diagonals & b.diagonals).bit_count() for a, b in combinations(chosen, 2))
    return (
        sum(one.cost for one in chosen)
        + sum(map(gaps.cost, left))
        + costs.CROSSING * crossings
        + costs.MESSAGE * (names != left)
        + costs.NO_SPANNING * (not has_spanning)
    )


def every_cover(candidates):
    yield []
    for number, first in enumerate(candidates):
        later = candidates[number + 1 :]
        apart = [one for one in later if not (one.spots & first.spots or one.roles & first.roles)]
        for rest in every_cover(apart):
            yield [first, *rest]


@pytest.mark.parametrize("seed", range(70))
def test_every_path_is_traced_and_a_wide_beam_finds_the_cheapest_cover(seed):
    _, grid, rule, words = random_case(seed)
    board = Board(grid, rule)
    lexicon = finish(fold_dictionary(own_dictionary(words), grid.alphabet))
    places = finish(trace_words(board, lexicon))
    traced = [board.path(trail) for key in places for trail, _ in places[key]]
    assert sorted(traced) == sorted(p for p in all_paths(grid, rule, 5) if grid.text(p) in words)

    candidates = finish(single_words(board, places, lexicon, (), None))
    candidates = with_spanning(board, candidates)
    gaps = Gaps(board, lexicon.sample)
    prices = finish(estimate_prices(candidates, gaps.letter_costs))
    beam = Beam(board, candidates, gaps, prices, width=10_000, margin=1_000)
    chosen = [choice.candidate for choice in finish(beam.cheapest(board.spots, 0, 0))]
    cheapest = min(cost_of(cover, board, gaps) for cover in every_cover(candidates))
    assert cost_of(chosen, board, gaps) == cheapest
