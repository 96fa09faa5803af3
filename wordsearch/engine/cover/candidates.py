"""The pieces that a cover may be made of, each with its cost."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from wordsearch.core.jobs import Job, batches
from wordsearch.engine.cover import costs
from wordsearch.engine.cover.board import Board, Trail
from wordsearch.engine.cover.costs import rounded
from wordsearch.engine.cover.lexicon import Lexicon
from wordsearch.engine.cover.tracing import Places

# A role is something that only one piece of a cover can be. Roles are bits, as spots are.
SPANNING = 1
PHRASE = 2
MESSAGE = 4  # taken by the first gap that is no name
FIRST_KEPT = 8  # each kept word is a role, from this bit up


class Candidate(NamedTuple):
    cost: float
    keys: tuple[str, ...]  # of its words
    trail: Trail
    spots: int
    diagonals: int
    roles: int = 0


def candidate(
    board: Board, cost: float, keys: tuple[str, ...], trail: Trail, spots: int
) -> Candidate:
    diagonals, crossings = board.diagonals(trail)
    return Candidate(rounded(cost + costs.CROSSING * crossings), keys, trail, spots, diagonals)


def single_words(
    board: Board,
    places: Places,
    lexicon: Lexicon,
    barred: Collection[str],
    min_length: int | None,
) -> Job[list[Candidate]]:
    found = []
    for done, keys in batches([key for key in places if key not in barred], 150):
        yield done
        for key in keys:
            if len(key) < (2 if min_length is None else min_length):
                continue
            cost = costs.of_word(key, lexicon)
            if min_length is None:
                cost += costs.TOO_SHORT * max(costs.USUAL_SHORTEST - len(key), 0)
            # A place that needs a `?` may not be there, so it casts no doubt on the others.
            sure = {spots for _, spots in places[key] if not spots & board.wild}
            for trail, spots in places[key]:
                doubt = costs.SEVERAL_PLACES if len(sure) > (spots in sure) else 0
                found.append(candidate(board, cost + doubt, (key,), trail, spots))
    return found


def with_spanning(board: Board, candidates: Iterable[Candidate]) -> list[Candidate]:
    """Offer twice each one that touches two opposite sides: as the spanning word, and not."""
    offered = []
    for one in candidates:
        if board.spans(one.spots) and board.is_narrow:
            offered.append(one._replace(roles=one.roles | SPANNING))
        elif board.spans(one.spots):
            cost = one.cost + costs.SHORT_SPANNING * max(costs.USUAL_SPANNING - len(one.trail), -2)
            offered.append(one._replace(cost=cost, roles=one.roles | SPANNING))
            one = one._replace(cost=one.cost + costs.ALSO_SPANS)
        offered.append(one)
    return offered
