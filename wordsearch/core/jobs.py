"""Long work as a generator that yields how far it is, from 0 to 1, and returns its result.

The page runs a job in slices between frames and can drop it; everything else calls `finish`.
A job should yield at least every few milliseconds.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import TypeVar, cast

T = TypeVar("T")
Job = Generator[float, None, T]


def finish(job: Job[T]) -> T:
    """Run a job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        return cast(T, stop.value)


def stage(job: Job[T], start: float, end: float) -> Job[T]:
    """Run a job as the stretch from `start` to `end` of a larger one."""
    try:
        while True:
            yield start + (end - start) * next(job)
    except StopIteration as stop:
        return cast(T, stop.value)


def batches(items: Sequence[T], size: int) -> Iterator[tuple[float, Sequence[T]]]:
    """Slices of `items`, each with the share that comes before it."""
    for start in range(0, len(items), size):
        yield start / len(items), items[start : start + size]
