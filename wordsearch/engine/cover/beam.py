"""The search for the cheapest cover.

A *draft* is a cover of all the spots before its lowest free one. It grows by a candidate that
begins there, or by leaving that spot unexplained. Drafts with the same lowest free spot compete,
and only the best few go on.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import count
from math import inf

from wordsearch.core.jobs import Job, batches
from wordsearch.engine.cover import costs
from wordsearch.engine.cover.board import Board, lowest
from wordsearch.engine.cover.candidates import FIRST_KEPT, MESSAGE, PHRASE, SPANNING, Candidate
from wordsearch.engine.cover.gaps import Gap, Gaps
from wordsearch.engine.cover.prices import Prices

_MARGIN = 20.0  # a draft that is this much dearer than the best is dropped
_CHOICES = 80  # of candidates, at one spot
_DONE = -1  # the lowest free spot of a whole cover

_Chain = tuple[()] | tuple[int, "_Chain"]  # the last candidate's number, and those before it
# Its cost over the prices, free spots, roles filled, diagonals, open gaps and candidates. It is a
# plain tuple because hundreds of thousands are made.
_Draft = tuple[float, int, int, int, tuple[Gap, ...], _Chain]


@dataclass(frozen=True)
class Choice:
    candidate: Candidate
    lead: float  # how much dearer the best cover without it was, of those that were seen


class Beam:
    def __init__(
        self,
        board: Board,
        candidates: Sequence[Candidate],
        gaps: Gaps,
        prices: Prices,
        width: int,
        margin: float = _MARGIN,
    ) -> None:
        self._board, self._candidates, self._gaps = board, candidates, gaps
        self._prices, self._width, self._margin = prices, width, margin
        self._options: dict[int, list[tuple[float, int, int, int, int]]] = defaultdict(list)
        self._drafts: dict[int, list[_Draft]] = defaultdict(list)  # by lowest free spot
        self._rivals: list[tuple[float, _Chain, _Chain]] = []  # a lead, its winner and its loser
        self._last_chance: dict[int, int] = {}  # to place each kept word, by its role

    def cheapest(self, free: int, roles: int, diagonals: int) -> Job[list[Choice] | None]:
        """Cover the free spots, or return None if every draft left out a kept word."""
        yield from self._sort_options()
        self._drafts[lowest(free)].append((0, free, roles, diagonals, (), ()))
        spots = [spot for spot in self._board.keys if free >> spot & 1]
        for done, spot in enumerate(spots):
            drafts = yield from self._best_drafts(spot, done / len(spots))
            for _, some in batches(drafts, 40):
                yield done / len(spots)
                for draft in some:
                    self._grow(draft, spot, bound=drafts[0][0] + self._margin)
        covers = yield from self._best_drafts(_DONE, 1)
        return self._choices(covers[0][-1]) if covers else None

    def _sort_options(self) -> Job[None]:
        for _, numbers in batches(range(len(self._candidates)), 1_000):
            yield 0
            for number in numbers:
                one = self._candidates[number]
                spot, excess = lowest(one.spots), self._prices.excess(one)
                self._options[spot].append((excess, one.spots, one.roles, one.diagonals, number))
                if kept := one.roles & -FIRST_KEPT:
                    self._last_chance[kept] = max(spot, self._last_chance.get(kept, 0))
        for options in self._options.values():
            options.sort()
            options[_CHOICES:] = [one for one in options[_CHOICES:] if one[2] >= FIRST_KEPT]

    def _grow(self, draft: _Draft, spot: int, bound: float) -> None:
        cost, free, roles, diagonals, gaps, chain = draft
        drafts, taken = self._drafts, ~free
        for excess, spots, its_roles, its_diagonals, number in self._options[spot]:
            if spots & taken or roles & its_roles:
                continue
            total = cost + excess
            if diagonals & its_diagonals:
                total += costs.CROSSING * (diagonals & its_diagonals).bit_count()
            if total <= bound or its_roles >= FIRST_KEPT:
                left = free ^ spots
                drafts[(left & -left).bit_length() - 1].append(
                    (
                        total,
                        left,
                        roles | its_roles,
                        diagonals | its_diagonals,
                        gaps,
                        (number, chain),
                    )
                )
        gaps, rise = self._gaps.grown(gaps, spot)
        cost += rise - self._prices.of_spot[spot]
        free ^= 1 << spot
        drafts[lowest(free)].append((cost, free, roles, diagonals, gaps, chain))

    def _best_drafts(self, spot: int, done: float) -> Job[list[_Draft]]:
        """List the cheapest drafts in order, and only one of those whose futures are the same."""
        due = sum(role for role, last in self._last_chance.items() if spot == _DONE or last < spot)
        heap = self._drafts.pop(spot, [])
        heapify(heap)
        best: dict[object, _Draft] = {}
        bound = inf
        for step in count():
            if not heap or len(best) == self._width or heap[0][0] > bound:
                break
            if not step % 24:
                yield done
            draft = heappop(heap)
            cost, free, roles, diagonals, gaps, _ = draft
            if due & ~roles:
                continue
            if (settled := self._settled(draft)) is not draft:
                heappush(heap, settled)
                continue
            future = free, roles, diagonals & self._board.crossable(free), gaps
            # Settling can lower a cost, so the first draft with a future need not be the best.
            other = best.setdefault(future, draft)
            if other is not draft:
                best[future], loser = sorted([other, draft])
                self._rivals.append((abs(cost - other[0]), best[future][-1], loser[-1]))
            bound = min(bound, cost + self._margin)
        return sorted(best.values())

    def _settled(self, draft: _Draft) -> _Draft:
        """Charge for the gaps that have closed and, in a whole cover, for the roles unfilled."""
        cost, free, roles, diagonals, gaps, chain = draft
        for gap in gaps:
            if not gap.around & free:
                cost += self._gaps.cost(gap.spots) - gap.estimate
                if self._gaps.is_stray(gap.spots):
                    cost += 0 if roles & MESSAGE else costs.MESSAGE
                    roles |= MESSAGE
                elif not roles & SPANNING and self._board.spans(gap.spots):
                    roles |= SPANNING
                    cost -= self._prices.of_roles(SPANNING)
                others = tuple(other for other in gaps if other is not gap)
                return cost, free, roles, diagonals, others, chain
        if not free and (unfilled := (SPANNING | PHRASE | MESSAGE) & ~roles):
            cost += costs.NO_SPANNING * (unfilled & SPANNING) - self._prices.of_roles(unfilled)
            return cost, free, roles | unfilled | MESSAGE, diagonals, gaps, chain
        return draft

    def _choices(self, chain: _Chain) -> list[Choice]:
        """Unroll the best cover, and see how narrowly each of its drafts beat another."""
        links = list(_links(chain))
        ancestors = set(map(id, links))
        leads = {link[0]: self._margin for link in links}
        for lead, winner, loser in self._rivals:
            if id(winner) in ancestors:
                shared = {self._reading(number) for number, _ in _links(loser)}
                for number, _ in _links(winner):
                    if self._reading(number) not in shared:
                        leads[number] = min(leads[number], lead)
        return [Choice(self._candidates[number], lead) for number, lead in leads.items()]

    def _reading(self, number: int) -> tuple[tuple[str, ...], int]:
        """Return what the user sees of a candidate: its words and spots, in any order and role."""
        return self._candidates[number].keys, self._candidates[number].spots


def _links(chain: _Chain) -> Iterator[tuple[int, _Chain]]:
    while chain:
        yield chain
        chain = chain[1]
