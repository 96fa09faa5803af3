"""Laying the loose threads of a patchwork on its free cells."""

from collections.abc import Iterable

from wordsearch.core.jobs import Job
from wordsearch.engine.bitboard import bits_of
from wordsearch.engine.make.every_cell.borrowing import borrowing
from wordsearch.engine.make.every_cell.lengths import can_be_shared, count_odd, totals_of
from wordsearch.engine.make.every_cell.patchwork import SPANNING_WORD, Patchwork, Place
from wordsearch.engine.make.every_cell.walks import walk_across, walk_through

_TRIES = 8  # to lay a thread, before a neighbour is lifted to make room
_TRIES_ACROSS = 20


def lay_threads(patchwork: Patchwork, setbacks: int, scatter: bool) -> Job[bool]:
    """Lay every loose thread, or give up after so many `setbacks`.

    With `scatter` the message is first spread over the free cells. Otherwise it plugs gaps.
    """
    rng, terrain = patchwork.rng, patchwork.terrain
    while patchwork.loose:
        yield 0
        if patchwork.ingredients.recipe.spanning and SPANNING_WORD in patchwork.loose:
            region, is_laid = patchwork.free, _lay_across(patchwork)
        elif scatter:
            yield from _scatter_message(patchwork)
            scatter = False
            continue
        else:
            region = min(terrain.regions(patchwork.free, patchwork.crossed), key=int.bit_count)
            is_laid = _lay_in(patchwork, region)
        if not is_laid:
            setbacks -= 1
            if setbacks < 0:
                return False
            neighbours = patchwork.threads_on(terrain.spread(region))
            for thread in rng.sample(neighbours, min(rng.randint(1, 2), len(neighbours))):
                patchwork.lift(thread)
    return True


def _lay_across(patchwork: Patchwork) -> bool:
    length = patchwork.lengths[SPANNING_WORD]
    walks = ((SPANNING_WORD, walk_across(patchwork, length)) for _ in range(_TRIES_ACROSS))
    return _lay_best(patchwork, walks)


def _lay_in(patchwork: Patchwork, region: int) -> bool:
    """Lay some thread through the cell of a region that is the most hemmed in."""
    rng, around, lengths = patchwork.rng, patchwork.terrain.around, patchwork.lengths
    area, totals = region.bit_count(), totals_of(lengths[thread] for thread in patchwork.loose)
    fitting = [
        thread
        for thread in patchwork.loose
        if lengths[thread] <= area and totals >> area - lengths[thread] & 1
    ]
    patchwork.steps += 5 + area // 2
    if not fitting:
        return False
    start = min(bits_of(region), key=lambda bit: (around[bit] & region).bit_count() + rng.random())
    # Long words are the hardest to fit into what is left at the end.
    threads = (max(rng.choices(fitting, k=2), key=lengths.__getitem__) for _ in range(_TRIES))
    walks = ((thread, walk_through(patchwork, start, lengths[thread])) for thread in threads)
    return _lay_best(patchwork, walks)


def _scatter_message(patchwork: Patchwork) -> Job[None]:
    """Lay the message's loose letters at random, and apart where there is room for that."""
    for thread in [thread for thread in patchwork.loose if thread in patchwork.message_threads]:
        yield 0
        apart = patchwork.free & ~patchwork.terrain.spread(patchwork.message_cells())
        bits = list(bits_of(apart or patchwork.free))
        patchwork.steps += len(bits) // 4
        _lay_best(patchwork, [(thread, [patchwork.rng.choice(bits)])])


def _lay_best(patchwork: Patchwork, walks: Iterable[tuple[int, list[int] | None]]) -> bool:
    """Lay a thread on the walk that borrows least and winds, among those that leave a way on."""
    best: tuple[int, int, Place] | None = None
    for thread, bits in walks:
        if bits and _leaves_a_way_on(patchwork, thread, place := patchwork.place_along(bits)):
            for way in (place, place.turned_round()):
                patchwork.put(thread, way)
                cost = 2 * borrowing(patchwork, thread) + patchwork.looks_poor(thread, way)
                if not cost:
                    return True
                patchwork.lift(thread)
                if not best or cost < best[0]:
                    best = cost, thread, way
    if best:
        patchwork.put(*best[1:])
    return bool(best)


def _leaves_a_way_on(patchwork: Patchwork, thread: int, place: Place) -> bool:
    """Tell whether, with a thread in this place, the other threads might cover the rest."""
    terrain = patchwork.terrain
    lengths = [patchwork.lengths[other] for other in patchwork.loose if other != thread]
    regions = list(
        terrain.regions(patchwork.free ^ place.cells, patchwork.crossed | place.junctions)
    )
    patchwork.steps += 15 + patchwork.free.bit_count() // 6
    return can_be_shared(regions, lengths) and (
        terrain.rule.diagonal or terrain.colour_surplus(regions) <= count_odd(lengths)
    )
