"""What the lengths of threads alone say about the cells that they can cover."""

from collections.abc import Iterable, Sequence

from wordsearch.engine.make.ingredients import Ingredients


def thread_lengths(ingredients: Ingredients) -> list[int]:
    """List the lengths of the threads: the words', and then 1 for each letter of the message."""
    return [*map(len, ingredients.letters), *[1] * len(ingredients.message)]


def totals_of(lengths: Iterable[int]) -> int:
    """Return a number in which bit n is set if some of the lengths add up to n."""
    totals = 1
    for length in lengths:
        totals |= totals << length
    return totals


def can_be_shared(regions: Sequence[int], lengths: Sequence[int]) -> bool:
    """Tell whether each region is as large as some threads together, and the longest has room."""
    areas, totals = [region.bit_count() for region in regions], totals_of(lengths)
    has_room = max(lengths, default=0) <= max(areas, default=0)
    return has_room and all(totals >> area & 1 for area in areas)


def count_odd(lengths: Iterable[int]) -> int:
    return sum(length % 2 for length in lengths)
