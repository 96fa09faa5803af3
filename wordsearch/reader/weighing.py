"""Small helpers for weighing evidence.

A weight means something only beside the others of its sum. `python -m bench.reading` shows what a
change to one does.
"""

from collections.abc import Iterable, Sequence

Sign = tuple[float, object]  # a weight, and whether the sign is there


def weight_of(*signs: Sign) -> float:
    """Add up the weights of the signs that are there."""
    return sum(weight for weight, is_there in signs if is_there)


def mean(values: Iterable[float]) -> float:
    """Return the mean, or 0 for no values. `statistics` would add 27 KB to a first visit."""
    listed = list(values)
    return sum(listed) / max(len(listed), 1)


def share(answers: Iterable[object]) -> float:
    """Return the share of the answers that are yes, or 0 if there are none."""
    return mean(map(bool, answers))


def nearly_all(answers: Iterable[object]) -> bool:
    return share(answers) >= 0.8


def usual_gap(gaps: Sequence[int]) -> int:
    """Return the gap between most lines. It leans to the smaller, since headings add gaps."""
    return sorted(gaps)[(len(gaps) - 1) // 3] if gaps else 0
