"""In place of `statistics`, which would add fractions and decimals to every first visit."""

from collections.abc import Iterable


def median(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[len(ordered) // 2]
