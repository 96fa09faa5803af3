"""This stands in for `statistics`, which would add fractions and decimals to the site."""

from collections.abc import Iterable


def median(values: Iterable[float]) -> float:
    """Return the middle value, or the higher of the middle two."""
    ordered = sorted(values)
    return ordered[len(ordered) // 2]
