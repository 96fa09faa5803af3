"""What each spot and role is likely to cost in a good cover.

Every whole cover pays each price once, so prices never change which cover is cheapest. They make
half-made covers comparable: one that has dealt with an awkward corner gets the credit for it.

They come from iterative scaling. Each candidate starts with its chance as a weight, and for each
spot in turn the weights of all that could fill it are scaled to add up to one.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import exp, log

from wordsearch.core.jobs import Job, batches
from wordsearch.engine.bitboard import bits_of
from wordsearch.engine.cover import costs
from wordsearch.engine.cover.candidates import PHRASE, SPANNING, Candidate
from wordsearch.engine.cover.costs import rounded

FIRST_PRICE = 2.0  # of a spot
_ROUNDS = 10
_UNEXPLAINED = 1.0  # a spot's share of the cost of a name, on top of its letter
_MOST_GAIN = 50.0  # keeps a weight within what a float can hold


@dataclass(frozen=True)
class Prices:
    of_spot: dict[int, float]
    of_role: dict[int, float]  # by the number of its bit

    def of_trail(self, spots: Iterable[int]) -> float:
        return sum(map(self.of_spot.__getitem__, spots))

    def of_roles(self, roles: int) -> float:
        return sum(self.of_role.get(role, 0) for role in bits_of(roles)) if roles else 0

    def excess(self, candidate: Candidate) -> float:
        """Return what a candidate costs over the price of all that it takes."""
        return candidate.cost - self.of_trail(candidate.trail) - self.of_roles(candidate.roles)


def estimate_prices(
    candidates: Sequence[Candidate], letter_costs: Mapping[int, float], first: Prices | None = None
) -> Job[Prices]:
    """Price the spots of `letter_costs`, starting from an earlier estimate if there is one."""
    first = first or Prices(dict.fromkeys(letter_costs, FIRST_PRICE), {})
    # Here a role is one more thing to fill, and is told from a spot by its negative number.
    prices: dict[int, float] = defaultdict(float, first.of_spot)
    unfilled = {spot: cost + _UNEXPLAINED for spot, cost in letter_costs.items()}
    unfilled |= {-SPANNING.bit_length(): costs.NO_SPANNING, -PHRASE.bit_length(): 0}
    weights = [_weight(cost - prices[need]) for need, cost in unfilled.items()]
    fillers = defaultdict(list, {need: [number] for number, need in enumerate(unfilled)})
    for _, batch in batches(candidates, 1_000):
        yield 0
        for one in batch:
            for spot in one.trail:
                fillers[spot].append(len(weights))
            for role in bits_of(one.roles):
                fillers[~role].append(len(weights))
            weights.append(_weight(one.cost - first.of_trail(one.trail)))

    for done in range(_ROUNDS):
        for _, needs in batches(list(fillers), 16):
            yield done / _ROUNDS
            for need in needs:
                total = sum(map(weights.__getitem__, fillers[need])) or 1
                prices[need] -= log(total)
                for number in fillers[need]:
                    weights[number] /= total
    return Prices(
        {need: rounded(price) for need, price in prices.items() if need >= 0},
        {~need: rounded(price) for need, price in prices.items() if need < 0},
    )


def _weight(excess: float) -> float:
    return exp(min(-excess, _MOST_GAIN))
