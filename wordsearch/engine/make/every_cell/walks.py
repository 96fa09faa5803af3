"""Random winding paths through the free cells of a patchwork."""

from collections.abc import Sequence

from wordsearch.engine.bitboard import bits_of
from wordsearch.engine.make.every_cell.patchwork import Patchwork

# A step goes to the cell with the fewest free neighbours, so that none is cut off. Against that:
_STRAIGHT_ON = 1.5  # counts as so many more neighbours
_WHIMS = (1.0, 3.0, 6.0)  # and up to so many are added at random; each walk takes one of these


class _Walk:
    """A path that grows at its last cell."""

    def __init__(self, patchwork: Patchwork, start: int) -> None:
        self._patchwork, self._whim = patchwork, patchwork.rng.choice(_WHIMS)
        self._free, self._crossed = patchwork.free ^ 1 << start, patchwork.crossed
        self.bits = [start]

    def step(self, allowed: int = -1) -> bool:
        """Go on to one of the `allowed` cells, and tell whether that was possible."""
        patchwork, free, here = self._patchwork, self._free, self.bits[-1]
        around, random = patchwork.terrain.around, patchwork.rng.random
        ahead = 2 * here - self.bits[-2] if len(self.bits) > 1 else None
        allowed &= free
        best = None
        for to, junction in patchwork.terrain.exits[here]:
            if allowed >> to & 1 and not junction & self._crossed:
                cost = (around[to] & free).bit_count() + self._whim * random()
                if to == ahead:
                    cost += _STRAIGHT_ON
                if not best or cost < best[0]:
                    best = cost, to, junction
        patchwork.steps += 3
        if not best:
            return False
        _, to, junction = best
        self.bits.append(to)
        self._free ^= 1 << to
        self._crossed |= junction
        return True

    def finish(self, length: int) -> list[int] | None:
        """Grow at both ends to the full length, and return the path in either direction."""
        rng = self._patchwork.rng
        turn_at = rng.choice([length, rng.randint(len(self.bits), length)])
        for until in (turn_at, length, length):
            while len(self.bits) < until and self.step():
                pass
            self.bits.reverse()
        if rng.random() < 0.5:
            self.bits.reverse()
        return self.bits if len(self.bits) == length else None


def walk_through(patchwork: Patchwork, start: int, length: int) -> list[int] | None:
    """Try once for a path of so many free cells, one of which is `start`."""
    return _Walk(patchwork, start).finish(length)


def walk_across(patchwork: Patchwork, length: int) -> list[int] | None:
    """Try once for a path of so many free cells that touches two opposite sides."""
    rng, terrain = patchwork.rng, patchwork.terrain
    side, goal = rng.sample(rng.choice(terrain.opposite_sides), 2)
    ripples = terrain.ripples(goal, patchwork.free, patchwork.crossed)[:length]
    patchwork.steps += len(ripples)
    if not (starts := list(bits_of(side & ripples[-1]))):
        return None
    walk = _Walk(patchwork, rng.choice(starts))
    while distance := _distance(walk.bits[-1], ripples):
        # The steps that must gain ground are spread along the word, so that all of it winds.
        steps_left = length - len(walk.bits)
        must_gain = rng.random() * steps_left < distance
        has_gained = must_gain and walk.step(ripples[distance - 1])
        if not (has_gained or walk.step(ripples[min(steps_left, len(ripples)) - 1])):
            return None
    return walk.finish(length)


def _distance(bit: int, ripples: Sequence[int]) -> int:
    return next(distance for distance, cells in enumerate(ripples) if cells >> bit & 1)
