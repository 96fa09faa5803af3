"""Laying the loose threads of a patchwork on its free cells, whatever their letters."""

from wordsearch.core.jobs import Job
from wordsearch.engine.bitboard import bits_of
from wordsearch.engine.make.every_cell.patchwork import SPANNING_WORD, Patchwork, totals_of
from wordsearch.engine.make.every_cell.walks import walk_across, walk_through

_TRIES = 6  # to lay a thread, before a neighbour is lifted to make room
_TRIES_ACROSS = 20


def cover(patchwork: Patchwork, setbacks: int, scatter: bool) -> Job[bool]:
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
    return any(
        _lay(patchwork, SPANNING_WORD, walk_across(patchwork, length)) for _ in range(_TRIES_ACROSS)
    )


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
    for _ in range(_TRIES):
        # Long words are the hardest to fit into what is left at the end.
        thread = max(rng.choice(fitting), rng.choice(fitting), key=lengths.__getitem__)
        if _lay(patchwork, thread, walk_through(patchwork, start, lengths[thread])):
            return True
    return False


def _scatter_message(patchwork: Patchwork) -> Job[None]:
    """Lay the message's loose letters at random, and apart where there is room for that."""
    for thread in [thread for thread in patchwork.loose if thread in patchwork.message_threads]:
        yield 0
        apart = patchwork.free & ~patchwork.terrain.spread(patchwork.message_cells())
        bits = list(bits_of(apart or patchwork.free))
        patchwork.steps += len(bits) // 4
        _lay(patchwork, thread, [patchwork.rng.choice(bits)])


def _lay(patchwork: Patchwork, thread: int, bits: list[int] | None) -> bool:
    """Put a thread in a place, unless the other threads then surely cannot cover the rest."""
    if not bits:
        return False
    patchwork.put(thread, bits)
    if _might_be_covered(patchwork):
        return True
    patchwork.lift(thread)
    return False


def _might_be_covered(patchwork: Patchwork) -> bool:
    terrain, lengths = patchwork.terrain, [patchwork.lengths[loose] for loose in patchwork.loose]
    patchwork.steps += 15 + patchwork.free.bit_count() // 6
    totals, regions = totals_of(lengths), list(terrain.regions(patchwork.free, patchwork.crossed))
    areas = [region.bit_count() for region in regions]
    if max(lengths, default=0) > max(areas, default=0):
        return False
    if not all(totals >> area & 1 for area in areas):
        return False
    odd = sum(length % 2 for length in lengths)
    return terrain.rule.diagonal or sum(map(terrain.colour_surplus, regions)) <= odd
